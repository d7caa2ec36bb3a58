package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

type variable struct {
	name, builtin, kind, block string
	source                     string // the Go spelling of its type
	length, precision, value   string
	flags                      []string
	gate                       gate
}

var (
	variableKinds = map[string]string{"in": "Input", "out": "Output", "uniform": "Uniform", "const": "ConstantValue"}
	variableFlags = map[string]string{
		"flat": "types.Flat", "patch": "types.Patch", "perprimitive": "types.PerPrimitive",
	}
	blocks = map[string]string{"block=vertex": "PerVertex", "block=primitive": "PerPrimitive"}
)

// parseVariable reads "NAME TYPE WORDS", where a constant has its value before the words.
func parseVariable(l line, builtin string) variable {
	words := strings.Fields(l.rest)
	v := variable{name: words[0], builtin: builtin, kind: variableKinds[l.keyword]}
	typeName, length, isArray := strings.Cut(strings.TrimSuffix(words[1], "]"), "[")
	if v.length = length; isArray && length == "" {
		v.length = "Unsized"
	}
	// The generated arrays must be constant, so types are written as numbers.
	v.source = fmt.Sprintf("%#x /* %s */", uint32(numericType(l, typeName)), typeName)
	if words = words[2:]; l.keyword == "const" {
		v.value, words = "[3]int32{"+words[0]+"}", words[1:]
	}
	var gateWords []string
	for _, word := range words {
		switch {
		case variableFlags[word] != "":
			v.flags = append(v.flags, variableFlags[word])
		case precisions[word] != "":
			v.precision = precisions[word]
		case blocks[word] != "":
			v.block = blocks[word]
		default:
			gateWords = append(gateWords, word)
		}
	}
	v.gate = parseGate(l, gateWords)
	return v
}

func (d *definitions) writeVariables(o *output, gates *gateTable) {
	names := entryNames(d.builtins)
	writeEnum(o, "built-in variables", "Builtin", names)
	o.line("var builtinNames = [BuiltinCount]string{\n\"\",\n%s}\n", quotedLines(names))

	members := map[string][]string{}
	for _, v := range d.variables {
		if !slices.Contains(members[v.block], v.name) {
			members[v.block] = append(members[v.block], v.name)
		}
	}
	o.line("var blockMembers = [...][]string{\nPerVertex: {\n%s},\nPerPrimitive: {\n%s},\n}\n",
		quotedLines(members["PerVertex"]), quotedLines(members["PerPrimitive"]))

	o.line("var variables = [...]Variable{")
	byName := func(a, b variable) int { return strings.Compare(a.name, b.name) }
	for _, v := range slices.SortedStableFunc(slices.Values(d.variables), byName) {
		o.line("%s,", fields("Name", strconv.Quote(v.name), "Builtin", v.builtin, "Kind", v.kind, "Block", v.block,
			"Type", v.source, "Length", v.length, "Precision", v.precision, "Flags", strings.Join(v.flags, "|"),
			"Gate", gates.pointer(v.gate), "Value", v.value))
	}
	o.line("}\n\nvar fixedFunction = [...]string{\n%s}", quotedLines(slices.Sorted(slices.Values(d.fixed))))
}

func quotedLines(names []string) (text string) {
	for _, name := range names {
		text += strconv.Quote(name) + ",\n"
	}
	return text
}
