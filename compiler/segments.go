package compiler

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/segment"
)

// segmentsLanguage makes one program of a *.segments.json file. The unit's data
// is its name table.
type segmentsLanguage struct{}

// An assembler reads one wiring file.
type assembler struct {
	*unit
	config *pp.Config
	files  map[string]*source.File
}

type assembledStage struct {
	stage stage.Stage
	*segment.Source
}

func (j *job) newAssembler(u *unit) *assembler {
	return &assembler{u, j.preprocessorConfig(u), map[string]*source.File{}}
}

func (a *assembler) read(name string) (*source.File, error) {
	if f := a.files[name]; f != nil {
		return f, nil
	}
	text, err := pp.ReadFile(a.config.FS, name)
	if a.visit(name, err == nil); err != nil {
		return nil, err
	}
	a.files[name] = a.set.Add(name, text, 0)
	return a.files[name], nil
}

// findTemplate seeks a template as a quoted #include in the wiring file would.
func (a *assembler) findTemplate(wiring, src string) (string, string, error) {
	for _, name := range a.config.Candidates(wiring, pp.Include{Name: strings.ReplaceAll(src, `\`, "/")}) {
		if f, err := a.read(name); err == nil {
			return f.Path, f.Text, nil
		} else if !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrInvalid) {
			return "", "", err
		}
	}
	if a.config.IncludeHint != nil {
		if hint := a.config.IncludeHint(wiring, src); hint != "" {
			return "", "", errors.New(hint)
		}
	}
	return "", "", fs.ErrNotExist
}

// assemble returns the stages that have segments, or none after an error.
func (a *assembler) assemble(file string) (stages []assembledStage) {
	f, err := a.read(path.Clean(file))
	if err != nil {
		a.diags.Errorf(0, "cannot read '%s': %v", file, err)
		return nil
	}
	var shader *segment.Shader
	wiring, err := segment.ParseWiring(f.Path, f.Text, func(src string) (string, string, error) { return a.findTemplate(f.Path, src) })
	if err == nil {
		if forced := a.config.ForceVersion; forced.Number != 0 {
			wiring.Version = forced.String()
		}
		shader, err = wiring.Build()
	}
	if fault := (*segment.Error)(nil); errors.As(err, &fault) {
		if in := a.files[fault.Path]; in != nil {
			f = in
		}
		a.diags.Errorf(f.Pos(min(fault.Offset, len(f.Text))), "%s", fault.Text)
		return nil
	}
	a.data, _ = json.Marshal(map[string]any{"names": shader.Names()}) // it holds only strings
	for _, s := range [...]assembledStage{{stage.Vertex, shader.Vertex}, {stage.Fragment, shader.Fragment}, {stage.Compute, shader.Compute}} {
		if s.Source != nil {
			stages = append(stages, s)
		}
	}
	return stages
}

func (segmentsLanguage) preprocess(j *job, u *unit, files []string) {
	a, wiring := j.newAssembler(u), path.Clean(files[0])
	if a.config.Dialect == pp.DefaultDialect {
		a.config.Dialect = pp.OpenGL
	}
	name := baseName(wiring)
	if strings.EqualFold(path.Ext(name), ".segments") {
		name = baseName(name)
	}
	for _, s := range a.assemble(wiring) {
		a.config.Stage, a.config.Text = s.stage, &s.Text
		a.config.Entered = func(assembled *source.File) {
			for _, p := range s.Pieces {
				if p.Template == nil {
					assembled.AddPiece(p.Offset, a.files[wiring].Pos(0), 0)
				} else {
					assembled.AddPiece(p.Offset, a.files[p.Template.Path()].Pos(p.From), len(p.Key))
				}
			}
		}
		u.streams = append(u.streams, stream{pp.Run(j.ctx, a.config, wiring, u.set, u.diags), name, s.stage})
	}
}

func (segmentsLanguage) check(j *job, u *unit, wanted side) []*program {
	programs := glslLanguage{}.check(j, u, wanted)
	programs[0].details = u.data
	return programs
}

// expand gives the assembled text. Of several stages, each follows a comment that names it.
func (segmentsLanguage) expand(j *job, u *unit, file string) (text []byte) {
	stages := j.newAssembler(u).assemble(file)
	for _, s := range stages {
		if j.stage == stage.None && len(stages) > 1 {
			text = append(text, "// "+s.stage.String()+" stage\n"...)
		}
		if j.stage == stage.None || j.stage == s.stage {
			text = append(text, s.Text...)
		}
	}
	if text == nil && !u.diags.HasErrors() {
		u.diags.Errorf(0, "%s has no %s stage", file, j.stage)
	}
	return text
}
