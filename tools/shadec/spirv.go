package main

import (
	"encoding/binary"
	"fmt"
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/tools/internal/flags"
	"github.com/rules-shader/rules_shader/tools/internal/spirvtools"
)

func isSPIRV(file compiler.File) bool { return strings.HasPrefix(file.Target, "spirv") }

// finishSPIRV applies -O and -mfmt to the files that are SPIR-V.
func (b *builder) finishSPIRV(results []compiler.File) error {
	for i := range results {
		file := &results[i]
		if !isSPIRV(*file) {
			if b.format != "" {
				return flags.Errorf("-mfmt applies to SPIR-V, not to %s", file.Target)
			}
			continue
		}
		if b.Optimize != "" {
			tool, err := spirvtools.Find("spirv-opt")
			if err != nil {
				return fmt.Errorf("%s needs spirv-opt: %w", b.Optimize, err)
			}
			if file.Code, err = spirvtools.Optimize(b.ctx, tool, file.Code, b.Optimize, file.ToolFlags, b.KeepInterface); err != nil {
				return fmt.Errorf("%s: %w", file.Name, err)
			}
		}
		switch b.format {
		case "num":
			file.Code = append(appendWords(nil, file.Code), '\n')
		case "c":
			file.Code = append(appendWords([]byte("{"), file.Code), "}\n"...)
		}
	}
	return nil
}

// appendWords lists a module's words as glslc does, four to a line.
func appendWords(text, code []byte) []byte {
	for at := 0; at < len(code); at += 4 {
		if at > 0 {
			text = append(text, ',')
		}
		if at > 0 && at%16 == 0 {
			text = append(text, '\n')
		}
		text = fmt.Appendf(text, "0x%08x", binary.LittleEndian.Uint32(code[at:]))
	}
	return text
}
