package compiler

import (
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
)

// Options say how to compile. The zero value makes SPIR-V for Vulkan 1.0.
type Options struct {
	// Targets are spelled as in "spirv", "spirv:vulkan1.3", "essl:100" or "hlsl:6.0".
	Targets []string
	// Language is "glsl", "glfx", "segments", "buildlang" or "fdssl". By default the file name decides.
	Language string
	// Env is the API that the source is written for: "vulkan", "vulkan1.0" to "vulkan1.4", or "opengl".
	Env string
	// SPIRVVersion, "spv1.0" to "spv1.6", replaces the environment's own.
	SPIRVVersion string
	// Std, such as "450" or "310es", replaces #version.
	Std string
	// Stage, such as "frag" or "fragment", overrides #pragma shader_stage and the file's suffix.
	Stage string
	// Entry is the function to start from, by default main. In BuildLang and FDSSL it
	// selects one of several entry points or programs.
	Entry string
	// Technique selects one technique or program of an effect.
	Technique string
	// Drawable leaves out each program that is not a fragment stage, alone or after a vertex stage.
	Drawable bool
	// Library lets a GLSL file without a stage compile as a library of functions.
	// It always may when the only target is C.
	Library bool

	// Defines are NAME or NAME=VALUE.
	Defines []string
	// IncludeDirs are searched after the directory of the including file.
	IncludeDirs []string
	// Roots returns the directories that together are the root of a file's
	// repository. They are searched before IncludeDirs.
	Roots func(file string) []string
	// IncludeHint returns a note for an include or a module that is not found.
	IncludeHint func(includer, name string) string

	// Variants are macros with several values. Every combination is built, less
	// those that match all the conditions of some entry of Exclude, such as "A=1,B=0".
	Variants []Variant
	Exclude  []string

	// AutoBind and AutoLocate let the Vulkan dialect leave out bindings and locations.
	AutoBind, AutoLocate bool
	// GPUPrecision makes BuildLang's f64 a 32-bit float on the CPU too.
	GPUPrecision bool
	// NoWarnings drops warnings, and WarningsAsErrors fails on them.
	NoWarnings, WarningsAsErrors bool

	// Debug puts lines and source into SPIR-V, and LineDirectives #line into text.
	Debug, LineDirectives bool
	// FlipY negates the Y of the clip position.
	FlipY bool
	// ClipDepth, "zero-to-one" or "minus-one-to-one", converts the Z of the clip
	// position to that range from the other.
	ClipDepth string
	// HostDefaults says that the host gives uniforms their initial values, which ESSL cannot hold.
	HostDefaults bool
	// Reflect asks for Result.Manifests.
	Reflect bool

	// Cache, if not nil, spares scanning a header again in later compilations.
	Cache *Cache
}

// Cache keeps scanned text by its content, within a fixed size. The zero value is ready.
type Cache struct{ scanned pp.Cache }

// Validate returns the *UsageError that any compilation with these options would.
func (o Options) Validate() error {
	_, err := newJob(context.Background(), nil, o)
	return err
}

// A job is one call of the API, with its options understood. Its units share it, and only read it.
type job struct {
	ctx context.Context
	fs  fs.FS
	Options
	language   language
	targets    []target.Target
	stage      stage.Stage
	dialect    pp.Dialect
	std        pp.Version
	defines    []pp.Define
	variants   []combination
	emitConfig target.Options
	// evaluates says that the modules are for the evaluator.
	evaluates bool
}

func newJob(ctx context.Context, fsys fs.FS, options Options) (*job, error) {
	j := &job{ctx: ctx, fs: fsys, Options: options, stage: stage.Named(options.Stage)}
	if j.Stage != "" && j.stage == stage.None {
		return nil, usagef("unknown stage %q: the stages are vert, tesc, tese, geom, task, mesh, frag, comp, rgen, rint, rahit, rchit, rmiss and rcall", j.Stage)
	}
	if j.Std != "" {
		var ok bool
		if j.std, ok = pp.ParseVersion(j.Std); !ok {
			return nil, usagef("unknown GLSL version %q: write it as in 450, 450core or 310es", j.Std)
		}
	}
	for _, define := range j.Defines {
		name, value, _ := strings.Cut(define, "=")
		j.defines = append(j.defines, pp.Define{Name: name, Value: value})
	}
	for _, step := range [...]func() error{j.parseTargets, j.parseEmitOptions, j.parseVariants} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	if j.Cache == nil && len(j.variants) > 1 {
		j.Cache = new(Cache)
	}
	return j, nil
}

func (j *job) parseTargets() error {
	env, err := j.parseEnv()
	if err != nil {
		return err
	}
	names := j.Targets
	if len(names) == 0 {
		names = []string{"spirv"}
	}
	for _, name := range names {
		t, err := target.Parse(name)
		if err != nil {
			return usagef("%v", err)
		}
		if t.Language == target.SPIRV && !t.Versioned {
			t = env
		}
		if t.Versioned = false; !slices.Contains(j.targets, t) {
			j.targets = append(j.targets, t)
		}
	}
	return nil
}

// parseEnv sets the dialect, and returns what "spirv" means in it.
func (j *job) parseEnv() (target.Target, error) {
	name := j.Env
	switch name {
	case "", "vulkan":
		name = "vulkan1.0"
	case "opengl4.5":
		name = "opengl"
	}
	env, err := target.Parse("spirv:" + name)
	switch {
	case err != nil:
		return env, usagef("unknown target environment %q: the environments are vulkan1.0 to vulkan1.4, and opengl", j.Env)
	case j.Env != "" && env.Vulkan:
		j.dialect = pp.Vulkan
	case j.Env != "":
		j.dialect = pp.OpenGLSPIRV // as in glslc
	}
	return env, nil
}

func (j *job) parseEmitOptions() error {
	j.emitConfig = target.Options{Debug: j.Debug, LineDirectives: j.LineDirectives, FlipY: j.FlipY, HostDefaults: j.HostDefaults}
	depth := slices.Index([]string{"", "zero-to-one", "minus-one-to-one"}, j.ClipDepth)
	if depth < 0 {
		return usagef("unknown clip depth %q: it is zero-to-one or minus-one-to-one", j.ClipDepth)
	}
	j.emitConfig.Depth = target.DepthConversion(depth)
	if j.SPIRVVersion != "" {
		minor, ok := strings.CutPrefix(j.SPIRVVersion, "spv1.")
		if !ok || len(minor) != 1 || minor[0] < '0' || minor[0] > '6' {
			return usagef("unknown SPIR-V version %q: the versions are spv1.0 to spv1.6", j.SPIRVVersion)
		}
		j.emitConfig.SPIRVVersion = 10 + int(minor[0]-'0')
	}
	return nil
}

// keepsPositions reports whether positions reach an output.
func (j *job) keepsPositions() bool { return j.Debug || j.LineDirectives }

// TargetFor returns the target that a file's extension stands for, or nothing.
func TargetFor(file string) string {
	if l, ok := target.ForExtension(path.Ext(file)); ok {
		return l.String()
	}
	return ""
}
