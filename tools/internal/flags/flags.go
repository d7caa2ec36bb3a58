// Package flags reads the compiler's arguments, which are glslc's and a few more.
// The command and the Bazel worker share it.
package flags

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
)

// Arguments is a parsed command line.
type Arguments struct {
	Options compiler.Options
	Inputs  []Input
	// Optimize is "-O", "-Os" or empty.
	Optimize string
	// KeepInterface makes optimisation keep unused bindings, inputs and outputs.
	KeepInterface bool
}

// Input is a file, with the -fshader-stage that came before it.
type Input struct{ Path, Stage string }

// Files returns the paths of the inputs.
func (a *Arguments) Files() []string {
	paths := make([]string, len(a.Inputs))
	for i, input := range a.Inputs {
		paths[i] = input.Path
	}
	return paths
}

// Flag is one flag. One with a Value takes it as the next argument or after "=";
// a one-letter flag, and -MF and -MT, also take it attached, as in -DNAME.
type Flag struct {
	Name, Value, Help string
	Set               func(value string)
}

// Switch returns a flag without a value that sets *p.
func Switch(name, help string, p *bool) Flag {
	return Flag{name, "", help, func(string) { *p = true }}
}

// Text returns a flag that stores its value in *p.
func Text(name, value, help string, p *string) Flag {
	return Flag{name, value, help, func(v string) { *p = v }}
}

// List returns a flag that may be repeated, and appends each value to *p.
func List(name, value, help string, p *[]string) Flag {
	return Flag{name, value, help, func(v string) { *p = append(*p, v) }}
}

// Error is a mistake in the arguments.
type Error struct{ text string }

func (e *Error) Error() string { return e.text }

// Errorf returns an *Error.
func Errorf(format string, args ...any) error { return &Error{fmt.Sprintf(format, args...)} }

// Flags returns the flags that every compilation takes, bound to a.
func (a *Arguments) Flags() []Flag {
	o := &a.Options
	level := func(name, help, level string) Flag { return Flag{name, "", help, func(string) { a.Optimize = level }} }
	return []Flag{
		List("--target", "T", "write spirv, glsl, essl, hlsl, wgsl, msl, c or reshade, as in essl:300", &o.Targets),
		Text("-x", "LANGUAGE", "read glsl, glfx, segments, buildlang or fdssl, whatever the file's name", &o.Language),
		List("-I", "DIR", "search DIR for includes and modules", &o.IncludeDirs),
		List("-D", "NAME[=VALUE]", "define a macro", &o.Defines),
		Text("--entry", "NAME", "start from this function, or choose this entry point", &o.Entry),
		Text("--technique", "NAME", "build one technique of an effect", &o.Technique),
		{"--variant", "NAME=A,B", "build once for each value of a macro", func(v string) {
			variant := compiler.Variant{Name: v}
			if name, values, ok := strings.Cut(v, "="); ok {
				variant = compiler.Variant{Name: name, Values: strings.Split(values, ",")}
			}
			o.Variants = append(o.Variants, variant)
		}},
		List("--exclude", "A=1,B=0", "leave out the variants with all these values", &o.Exclude),
		Text("--target-env", "ENV", "the source is for vulkan1.0 to vulkan1.4, or opengl", &o.Env),
		Text("--target-spv", "spv1.N", "write this version of SPIR-V", &o.SPIRVVersion),
		Text("-std", "VERSION", "use this version, such as 450 or 310es, in place of #version", &o.Std),
		Text("-fshader-stage", "STAGE", "the stage of the files that follow", &o.Stage),
		Switch("-fauto-bind-uniforms", "assign missing bindings", &o.AutoBind),
		Switch("-fauto-map-locations", "assign missing locations", &o.AutoLocate),
		Switch("--library", "let a GLSL file without a stage be a library of functions", &o.Library),
		Switch("--gpu-precision", "make BuildLang's f64 32 bits wide on the CPU too", &o.GPUPrecision),
		Switch("--flip-y", "negate the Y of the clip position", &o.FlipY),
		Text("--clip-depth", "RANGE", "convert clip depth to zero-to-one or minus-one-to-one", &o.ClipDepth),
		Switch("--host-defaults", "the host gives uniforms the initial values that ESSL cannot hold", &o.HostDefaults),
		Switch("-g", "put lines and source into SPIR-V", &o.Debug),
		Switch("--line-directives", "put #line into text outputs", &o.LineDirectives),
		level("-O", "optimise SPIR-V for speed, with spirv-opt", "-O"),
		level("-Os", "optimise SPIR-V for size, with spirv-opt", "-Os"),
		level("-O0", "do not optimise (the default)", ""),
		Switch("-fpreserve-bindings", "keep unused bindings, inputs and outputs when optimising", &a.KeepInterface),
		Switch("-w", "print no warnings", &o.NoWarnings),
		Switch("-Werror", "treat warnings as errors", &o.WarningsAsErrors),
	}
}

// Parse reads arguments. Extra flags are those of one verb or tool.
func Parse(args []string, extra ...Flag) (*Arguments, error) {
	a := &Arguments{}
	known := slices.Concat(extra, a.Flags())
	onlyFiles := false
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if onlyFiles || arg == "-" || !strings.HasPrefix(arg, "-") {
			a.Inputs = append(a.Inputs, Input{arg, a.Options.Stage})
			continue
		}
		if onlyFiles = arg == "--"; onlyFiles {
			continue
		}
		flag, value, hasValue := find(known, arg)
		switch {
		case flag == nil:
			return nil, unknown(arg, known)
		case flag.Value == "" && hasValue:
			return nil, Errorf("%s takes no value", flag.Name)
		case flag.Value != "" && !hasValue:
			if i++; i == len(args) {
				return nil, Errorf("%s needs a value, as in %s", flag.Name, flag.Usage())
			}
			value = args[i]
		}
		flag.Set(value)
	}
	return a, nil
}

func (f *Flag) takesAttached() bool { return f.Value != "" && len(f.Name) <= len("-MF") }

// Usage returns the flag as help shows it.
func (f *Flag) Usage() string {
	switch {
	case f.Value == "":
		return f.Name
	case f.takesAttached():
		return f.Name + " " + f.Value
	}
	return f.Name + "=" + f.Value
}

func find(known []Flag, arg string) (flag *Flag, value string, hasValue bool) {
	name, value, hasValue := strings.Cut(arg, "=")
	for i := range known {
		if known[i].Name == name {
			return &known[i], value, hasValue
		}
	}
	for i := range known {
		if value, ok := strings.CutPrefix(arg, known[i].Name); ok && known[i].takesAttached() {
			return &known[i], value, true
		}
	}
	return nil, "", false
}

// lacking lists the flags of glslc that have no counterpart here, by prefix, with what to do instead.
var lacking = [...]struct{ prefix, advice string }{
	{"-S", "run spirv-dis on the output"},
	{"-fentry-point", "use --entry"},
	{"-finvert-y", "use --flip-y"},
	{"-fhlsl", "HLSL is not an input language"},
	{"-fresource-set-binding", "HLSL is not an input language"},
	{"-fauto-combined-image-sampler", "HLSL is not an input language"},
	{"-fcbuffer-binding-base", "write the bindings in the source"},
	{"-fimage-binding-base", "write the bindings in the source"},
	{"-fsampler-binding-base", "write the bindings in the source"},
	{"-fssbo-binding-base", "write the bindings in the source"},
	{"-ftexture-binding-base", "write the bindings in the source"},
	{"-fuav-binding-base", "write the bindings in the source"},
	{"-fubo-binding-base", "write the bindings in the source"},
	{"-flimit", "the built-in limits are fixed"},
	{"--show-limits", "the built-in limits are fixed"},
	{"-fmax-id-bound", "the bound is the least that SPIR-V promises"},
	{"-fnan-clamp", "test with isnan in the source"},
}

func unknown(arg string, known []Flag) error {
	name, _, _ := strings.Cut(arg, "=")
	for _, flag := range lacking {
		if strings.HasPrefix(name, flag.prefix) {
			return Errorf("glslc's flag %s is not supported: %s", name, flag.advice)
		}
	}
	names := make([]string, len(known))
	for i := range known {
		names[i] = known[i].Name
	}
	if nearest := compiler.Nearest(name, names); nearest != "" {
		return Errorf("unknown flag %s; did you mean %s?", name, nearest)
	}
	return Errorf("unknown flag %s", name)
}
