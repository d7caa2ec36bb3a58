package main

import (
	"slices"
	"strconv"
	"strings"
)

var languages = []string{"glsl", "essl", "hlsl", "wgsl", "msl", "c"}

type definitions struct {
	ops        []*entry
	builtins   []*entry
	extensions []extension
	variables  []variable
	fixed      []string
}

// An entry is an operation or a built-in variable with its rows.
type entry struct {
	name       string
	traits     []string
	signatures []signature
	rows       map[string][]row // by column
}

// A row is one line of a target's column: "[conditions] text", then a helper's body.
type row struct {
	line
	conditions []string
	text, body string
}

type extension struct {
	name string
	gate // its extensions are the implied ones
}

func parse(lines []line) *definitions {
	d := &definitions{}
	for _, l := range lines {
		if l.keyword == "extension" {
			words := strings.Fields(l.rest)
			d.extensions = append(d.extensions, extension{words[0], parseGate(l, words[1:])})
		}
	}
	slices.SortFunc(d.extensions, func(a, b extension) int { return strings.Compare(a.name, b.name) })

	var current *entry
	for _, l := range lines {
		switch words := strings.Fields(l.rest); l.keyword {
		case "extension":
		case "op":
			current = open(&d.ops, words)
		case "var":
			current = open(&d.builtins, words)
		case "fn":
			current.signatures = append(current.signatures, parseSignatures(l)...)
		case "in", "out", "uniform":
			d.variables = append(d.variables, parseVariable(l, current.name))
		case "const":
			d.variables = append(d.variables, parseVariable(l, ""))
		case "fixed":
			d.fixed = append(d.fixed, words...)
		default:
			if l.keyword != "spirv" && l.keyword != "eval" && !slices.Contains(languages, l.keyword) {
				l.fail("unknown keyword %q", l.keyword)
			}
			if r := parseRow(l); r.text != "" {
				current.rows[l.keyword] = append(current.rows[l.keyword], r)
			}
		}
	}
	return d
}

// open returns the entry that words name, adding it if it is new.
func open(entries *[]*entry, words []string) *entry {
	for _, e := range *entries {
		if e.name == words[0] {
			return e
		}
	}
	e := &entry{name: words[0], traits: words[1:], rows: map[string][]row{}}
	*entries = append(*entries, e)
	return e
}

func parseRow(l line) row {
	r := row{line: l}
	r.text, r.body, _ = strings.Cut(l.rest, "\n")
	if rest, ok := strings.CutPrefix(r.text, "["); ok {
		conditions, text, _ := strings.Cut(rest, "]")
		r.conditions, r.text = strings.Fields(conditions), text
	}
	r.text = strings.TrimSpace(r.text)
	return r
}

// scalarNames are in the order of package types.
var scalarNames = []string{"i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64", "f16", "f32", "f64", "bool"}

var scalarSets = map[string]uint16{
	"signed": 0x055, "unsigned": 0x0aa, "integer": 0x0ff, "real": 0x700, "number": 0x7ff, "any": 0xfff,
}

// parseScalars reads a list such as "f32,signed". It returns zero for other text.
func parseScalars(text string) uint16 {
	var set uint16
	for name := range strings.SplitSeq(text, ",") {
		if i := slices.Index(scalarNames, name); i >= 0 {
			set |= 1 << i
		} else if scalarSets[name] == 0 {
			return 0
		}
		set |= scalarSets[name]
	}
	return set
}

func number(text string) (int, bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil
}
