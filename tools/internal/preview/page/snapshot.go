package page

import (
	"context"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
)

// Snapshot is all that the page shows of one compilation. page.js describes it too.
type Snapshot struct {
	Title string `json:"title"`
	// WebGL is 1 or 2.
	WebGL       int                   `json:"webgl"`
	Programs    []Program             `json:"programs"`
	Diagnostics []compiler.Diagnostic `json:"diagnostics"`

	// Err is why there are no programs, and Sources is what they depend on.
	Err              error `json:"-"`
	compiler.Sources `json:"-"`
}

// Program is one thing to draw. Without a vertex stage, the page supplies one.
type Program struct {
	Name     string    `json:"name"`
	Vertex   *Stage    `json:"vertex"`
	Fragment *Stage    `json:"fragment"`
	Listings []Listing `json:"listings"`
}

// Stage is ESSL for WebGL, with its reflection.
type Stage struct {
	compiler.FileInfo
	Code string `json:"code"`
}

// Listing is a program's code for one target, or why it has none.
type Listing struct {
	Target string `json:"target"`
	Text   string `json:"text"`
}

var listedTargets = [...]string{"glsl", "hlsl", "wgsl", "msl"}

// Compile returns the snapshot of a source, or of a vertex and a fragment shader.
// The target is essl:300 unless options name essl:100.
func Compile(ctx context.Context, fsys fs.FS, files []string, options compiler.Options) *Snapshot {
	s := &Snapshot{Title: path.Base(files[len(files)-1]), WebGL: 2, Programs: []Program{}, Diagnostics: []compiler.Diagnostic{}}
	target := "essl:300"
	if slices.Contains(options.Targets, "essl:100") {
		s.WebGL, target = 1, "essl:100"
	}
	options.Reflect, options.AutoBind, options.AutoLocate, options.HostDefaults = true, true, true, true
	options.Drawable = true
	if len(files) == 1 && isShadertoy(fsys, files[0]) {
		wrapper := shadertoy{fsys, files[0]}
		fsys, files, options.Env, options.Stage = wrapper, []string{wrapper.name()}, "opengl", "frag"
	}
	compile := func(target string) (*compiler.Result, error) {
		options.Targets = []string{target}
		return compiler.Compile(ctx, fsys, files, options)
	}
	result, err := compile(target)
	if err != nil && options.Env == "" {
		// Shaders written for a page often have loose uniforms: take the dialect that fits better.
		options.Env = "opengl"
		if openGL, openGLErr := compile(target); len(diagnosticsOf(openGLErr)) < len(diagnosticsOf(err)) {
			result, err = openGL, openGLErr
		}
	}
	if s.Sources = result.Sources; err == nil {
		err = s.addPrograms(result, files[0])
	}
	if err != nil {
		s.Err, s.Diagnostics = err, diagnosticsOf(err)
		return s
	}
	// The target's own warnings are for a host.
	options.Targets = nil
	warnings, _ := compiler.Verify(ctx, fsys, files, options)
	s.Diagnostics = append(s.Diagnostics, warnings...)
	s.addListings(target, result, nil)
	for _, target := range listedTargets {
		result, err := compile(target)
		s.addListings(target, result, err)
	}
	return s
}

func diagnosticsOf(err error) []compiler.Diagnostic {
	var inSource *compiler.Error
	switch {
	case err == nil:
		return nil
	case errors.As(err, &inSource):
		return inSource.Diagnostics
	}
	return []compiler.Diagnostic{{Severity: "error", Text: err.Error()}}
}

func programName(p compiler.Program) string {
	var values []string
	for name, value := range p.Variant {
		values = append(values, name+"="+value)
	}
	slices.Sort(values)
	return strings.Join(append([]string{p.Name}, values...), " ")
}

// stageOf returns one stage of a program, or nil.
func stageOf(result *compiler.Result, p compiler.Program, stage string) *Stage {
	i := slices.IndexFunc(result.Files, func(f compiler.File) bool { return f.Name == p.Files[stage] })
	if i < 0 {
		return nil
	}
	return &Stage{result.Manifests[0].Files[i], string(result.Files[i].Code)}
}

func (s *Snapshot) addPrograms(result *compiler.Result, file string) error {
	for _, p := range result.Manifests[0].Programs {
		s.Programs = append(s.Programs, Program{Name: programName(p), Vertex: stageOf(result, p, "vert"), Fragment: stageOf(result, p, "frag")})
	}
	if len(s.Programs) == 0 {
		return &compiler.Error{Diagnostics: []compiler.Diagnostic{{Path: file, Severity: "error", Text: "there is nothing to preview: WebGL draws a fragment stage, alone or after a vertex stage"}}}
	}
	return nil
}

func (s *Snapshot) addListings(target string, result *compiler.Result, err error) {
	texts := map[string]string{}
	if err == nil {
		for _, p := range result.Manifests[0].Programs {
			for _, name := range [...]string{"vert", "frag"} {
				if stage := stageOf(result, p, name); stage != nil {
					texts[programName(p)] += "// " + stage.Name + "\n" + stage.Code + "\n"
				}
			}
		}
	}
	for i := range s.Programs {
		p := &s.Programs[i]
		listing := Listing{target, texts[p.Name]}
		if err != nil {
			listing.Text = err.Error()
		}
		p.Listings = append(p.Listings, listing)
	}
}
