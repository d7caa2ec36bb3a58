package main

import (
	"fmt"
	"slices"
)

const manualIntroduction = `<!-- Generated from compiler/internal/intrinsic/defs. Do not edit. -->

# GLSL extensions

These are the extensions that ` + "`#extension`" + ` can enable. Any other is an error with
` + "`require`" + `, and a warning with ` + "`enable`" + `. The columns give the first versions that have
each one and define its macro. As in glslc, the Vulkan dialect accepts every name here in any version.

| Extension | GLSL | ESSL | Dialect |
|---|---|---|---|`

func (d *definitions) writeManual(o *output) {
	version := func(v int) string {
		if v == 0 {
			return ""
		}
		return fmt.Sprintf("%d.%02d", v/100, v%100)
	}
	o.line("%s", manualIntroduction)
	for _, e := range d.extensions {
		dialect := "both"
		if slices.Contains(e.flags, "VulkanOnly") {
			dialect = "Vulkan"
		} else if slices.Contains(e.flags, "OpenGLOnly") {
			dialect = "OpenGL"
		}
		o.line("| `GL_%s` | %s | %s | %s |", e.name, version(e.desktop), version(e.es), dialect)
	}
}
