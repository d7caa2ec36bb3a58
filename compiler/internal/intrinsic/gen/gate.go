package main

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/stage"
)

type gate struct {
	desktop, es int
	extensions  []string
	stages      uint16
	flags       []string
}

var gateFlags = map[string]string{
	"vulkan": "VulkanOnly", "opengl": "OpenGLOnly", "legacy": "Legacy", "derivative": "Derivative", "together": "AllExtensions",
}

// parseGate reads words such as "400 es310 ARB_gpu_shader5 frag". With neither
// a version nor an extension, every version has the feature.
func parseGate(l line, words []string) gate {
	var g gate
	for _, word := range words {
		version, isVersion := number(strings.TrimPrefix(word, "es"))
		switch {
		case isVersion && word[0] == 'e':
			g.es = version
		case isVersion:
			g.desktop = version
		case gateFlags[word] != "":
			g.flags = append(g.flags, gateFlags[word])
		case stage.Named(word) != stage.None:
			g.stages |= 1 << stage.Named(word)
		case strings.Contains(word, "_"):
			g.extensions = append(g.extensions, word)
		default:
			l.fail("unknown word %q", word)
		}
	}
	if g.desktop == 0 && g.es == 0 && g.extensions == nil {
		g.desktop, g.es = 110, 100
	}
	return g
}

// A gateTable holds each distinct gate once.
type gateTable struct{ literals []string }

func (t *gateTable) pointer(g gate) string {
	literal := fields("Desktop", g.desktop, "ES", g.es, "Extensions", list("Extension", g.extensions),
		"Stages", hex(g.stages), "Flags", strings.Join(g.flags, "|"))
	i := slices.Index(t.literals, literal)
	if i < 0 {
		i, t.literals = len(t.literals), append(t.literals, literal)
	}
	return "&gates[" + strconv.Itoa(i) + "]"
}

func (t *gateTable) write(o *output) {
	o.line("var gates = [...]Gate{\n%s,\n}", strings.Join(t.literals, ",\n"))
}

func writeEnum(o *output, what, typeName string, names []string) {
	o.line("// The %s.\nconst (\n_ %s = iota\n%s\n", what, typeName, strings.Join(names, "\n"))
	o.line("// %[1]sCount is one more than the largest %[1]s.\n%[1]sCount = int(iota)\n)\n", typeName)
}

func (d *definitions) writeExtensions(o *output) {
	var names []string
	for _, e := range d.extensions {
		names = append(names, e.name)
	}
	writeEnum(o, "extensions, in the order of their names", "Extension", names)
	o.line("var extensions = [ExtensionCount]extensionRow{\n{},")
	for _, e := range d.extensions {
		o.line("%s,", fields("name", strconv.Quote("GL_"+e.name), "desktop", e.desktop, "es", e.es,
			"flags", strings.Join(e.flags, "|"), "implies", list("Extension", e.extensions)))
	}
	o.line("}")
}
