package bindings

import (
	"fmt"
	"go/format"
	"go/token"
)

const goSupport = `
// File is one compiled stage.
type File struct {
	Name, Target, Stage, Entry string
	// Code is text, or the bytes of SPIR-V.
	Code string
}

// Words returns SPIR-V code as the aligned words that Vulkan takes.
func (f *File) Words() []uint32 {
	words := make([]uint32, len(f.Code)/4)
	for i := range words {
		b := f.Code[4*i:]
		words[i] = uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 | uint32(b[3])<<24
	}
	return words
}
`

const goLookup = `func Lookup(query string) (found *File) {
	conditions := strings.Split(query, ",")
next:
	for _, row := range rows {
		for _, condition := range conditions {
			if condition != "" && !strings.Contains(row.key, ","+condition+",") {
				continue next
			}
		}
		if found != nil && found != row.file {
			return nil
		}
		found = row.file
	}
	return found
}
`

func writeGo(m *model, pkg string) (Output, error) {
	if !token.IsIdentifier(pkg) {
		return Output{}, fmt.Errorf("%q cannot be the name of a Go package", pkg)
	}
	t := text(banner)
	t.line("\npackage %s\n\nimport \"strings\"", pkg)
	if len(m.records) > 0 {
		t.line(`import "unsafe"`)
	}
	var records text
	literals, needsMath := goLiterals()
	for _, r := range m.records {
		if records.goRecord(r); r.defaults != nil {
			records.line("\n// %s returns the shader's initial values.\nfunc %[1]s() %s {\nreturn %s\n}", r.initial.camel(), r.name.camel(), literals.defaults(r))
		}
	}
	if *needsMath {
		t.line(`import "math"`)
	}
	t.line("\nconst (")
	for _, c := range m.constants {
		t.line("%s = %d", c.name.camel(), c.value)
	}
	t.line(")\n%s", records)
	t.line(goSupport)
	t.comment("//", "Lookup "+lookupDoc)
	t.line("%s\nvar rows = [...]struct{ key string; file *File }{", goLookup)
	for _, r := range m.rows {
		t.line("{%q, &%s},", r.key(), m.files[r.file].name.camel())
	}
	t.line("}\n")
	for _, f := range m.files {
		t.line("var %s = File{%q, %q, %q, %q, %+q}\n", f.name.camel(), f.path, f.target, f.stage, f.entry, f.code)
	}
	source, err := format.Source(t)
	return Output{Source: source}, err
}

func (t *text) goRecord(r *record) {
	var checks text
	checks.line("_ = [1]struct{}{}[unsafe.Sizeof(%s{})-%d]", r.name.camel(), r.size)
	t.line("\ntype %s struct {", r.name.camel())
	for i, name := range goFieldNames(r) {
		f := r.fields[i]
		if !f.isPadding {
			checks.line("_ = [1]struct{}{}[unsafe.Offsetof(%s{}.%s)-%d]", r.name.camel(), name, f.offset)
		}
		t.line("%s %s", name, goType(f.hostType))
	}
	t.line("}\n\n// These compile only if the layout is the shader's.\nvar (\n%s)", checks)
}

func goFieldNames(r *record) []string {
	taken, names := namer{}, make([]string, len(r.fields))
	for i, f := range r.fields {
		if names[i] = "_"; !f.isPadding {
			names[i] = taken.claim(words(f.name)).camel()
		}
	}
	return names
}

func goType(t hostType) string {
	if t.record != nil {
		return dimensions(t.counts) + t.record.name.camel()
	}
	return dimensions(t.counts) + longScalar(t.scalar)
}

// goLiterals also returns whether the values written so far need package math.
func goLiterals() (literalSyntax, *bool) {
	needsMath := new(bool)
	calls := map[string]string{"+Inf": "Inf(1)", "-Inf": "Inf(-1)", "NaN": "NaN()", "-0.0": "Copysign(0, -1)"}
	return literalSyntax{
		array:   func(t hostType, parts string) string { return goType(t) + "{" + parts + "}" },
		record:  func(r *record, parts string) string { return r.name.camel() + "{" + parts + "}" },
		labels:  func(r *record) []string { return suffixed(goFieldNames(r), ": ") },
		integer: asWritten,
		float: func(t hostType, number string) string {
			if calls[number] == "" {
				return number
			}
			*needsMath = true
			return goType(t) + "(math." + calls[number] + ")"
		},
	}, needsMath
}
