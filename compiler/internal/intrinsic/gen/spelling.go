package main

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

type spelling struct {
	template, body, extension string
	perComponent              bool
	version                   int
	operand                   typeSet
	result                    typeSet
}

type typeSet struct{ scalars, shapes uint16 }

var shapeSets = map[string]uint16{
	"scalar": 0x1, "vector": 0xe, "matrix": 0xeee0, "vec2": 0x2, "vec3": 0x4, "vec4": 0x8,
	"mat2": 0x20, "mat3": 0x400, "mat4": 0x8000, "2cols": 0xe0, "3cols": 0xe00, "4cols": 0xe000,
}

// add narrows the set by one word, and reports whether the word names types.
func (s *typeSet) add(word string) bool {
	s.scalars |= parseScalars(word)
	s.shapes |= shapeSets[word]
	return parseScalars(word)|shapeSets[word] != 0
}

func (s typeSet) String() string {
	if s == (typeSet{}) {
		return ""
	}
	return "typeSet{" + hex(s.scalars) + ", " + hex(s.shapes) + "}"
}

var bareName = regexp.MustCompile(`^[\w:]+$`)

// parseSpelling reads a row. It returns false for a glsl row whose versions leave out the language.
func parseSpelling(r row, language string) (spelling, bool) {
	s := spelling{template: r.text, body: r.body}
	if s.body == "" && bareName.MatchString(s.template) {
		s.template += "($*)"
	}
	versioned := false
	for _, word := range r.conditions {
		version, isVersion := number(strings.TrimPrefix(word, "es"))
		switch {
		case isVersion:
			if versioned = true; (word[0] == 'e') == (language == "essl") {
				s.version = version
			}
		case word == "each":
			s.perComponent = true
		case strings.HasPrefix(word, "->"):
			s.result.add(word[2:])
		case strings.HasPrefix(word, "GL_"):
			s.extension = word
		case !s.operand.add(word):
			r.fail("unknown condition %q", word)
		}
	}
	return s, !versioned || s.version != 0
}

// spellings returns the rows of an operation, best first. GLSL prefers its own
// function, then a row written for older versions, then an extension's function.
func (d *definitions) spellings(op *entry, language string) []spelling {
	var core, extended []spelling
	rows := op.rows[language]
	if language == "glsl" || language == "essl" {
		core, extended = d.ownNames(op, language == "essl")
		rows = op.rows["glsl"]
	}
	for _, r := range rows {
		if s, ok := parseSpelling(r, language); ok {
			core = append(core, s)
		}
	}
	return append(core, extended...)
}

func (d *definitions) ownNames(op *entry, es bool) (core, extended []spelling) {
	first := func(g gate) int {
		if es {
			return g.es
		}
		return g.desktop
	}
	add := func(list []spelling, s spelling) []spelling {
		if s.version == 0 || slices.Contains(list, s) {
			return list
		}
		return append(list, s)
	}
	for _, sig := range op.signatures {
		if sig.unspelled || sig.images != 0 {
			continue
		}
		s := spelling{template: sig.name + "($*)", version: first(sig.gate), result: typeSet{scalars: sig.scalarsOf(sig.result)}}
		if len(sig.params) > 0 {
			s.operand = sig.typesOf(sig.params[0])
		}
		core = add(core, s)
		for _, e := range d.extensions {
			if slices.Contains(sig.gate.extensions, e.name) {
				s.version, s.extension = first(e.gate), "GL_"+e.name
				if sig.gate.preferred(d, es) == e.name {
					extended = add(extended, s)
				}
			}
		}
	}
	return core, extended
}

// preferred returns the first of the gate's extensions that the profile has.
func (g gate) preferred(d *definitions, es bool) string {
	for _, name := range g.extensions {
		for _, e := range d.extensions {
			if e.name == name && (es && e.es != 0 || !es && e.desktop != 0) {
				return name
			}
		}
	}
	return ""
}

func (s *signature) scalarsOf(p param) uint16 {
	switch p.base {
	case "baseScalar":
		return s.scalars
	case "baseSigned":
		return scalarSets["signed"]
	case "baseUnsigned":
		return scalarSets["unsigned"]
	}
	return parseScalars(strings.ToLower(strings.TrimPrefix(p.base, "types.")))
}

func (s *signature) typesOf(p param) typeSet {
	set := typeSet{scalars: s.scalarsOf(p)}
	if p.rows == "extentN" && p.columns == "" && s.sizes == parseSizes("234") {
		set.shapes = shapeSets["vector"]
	}
	return set
}

func (d *definitions) writeSpellings(o *output, language string) {
	o.line("var %sSpellings = [OpCount][]Spelling{", language)
	for _, op := range d.ops {
		var rows []string
		for _, s := range d.spellings(op, language) {
			rows = append(rows, fields("Template", strconv.Quote(s.template), "Body", strconv.Quote(s.body),
				"Extension", strconv.Quote(s.extension), "PerComponent", s.perComponent,
				"version", s.version, "operand", s.operand, "result", s.result))
		}
		writeRows(o, op.name, rows)
	}
	o.line("}\n\nvar %sBuiltins = [BuiltinCount]string{", language)
	for _, b := range d.builtins {
		if language == "glsl" || language == "essl" {
			i := slices.IndexFunc(d.variables, func(v variable) bool { return v.builtin == b.name })
			o.line("%s: %q,", b.name, d.variables[i].name)
		} else if rows := b.rows[language]; rows != nil {
			o.line("%s: %q,", b.name, rows[0].text)
		}
	}
	o.line("}")
}

func writeRows(o *output, key string, rows []string) {
	if len(rows) == 1 {
		o.line("%s: {%s},", key, rows[0])
	} else if len(rows) > 1 {
		o.line("%s: {\n%s,\n},", key, strings.Join(rows, ",\n"))
	}
}
