package compiler_test

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"github.com/rules-shader/rules_shader/compiler"
)

// TestFilesAsSaved saves every file of a program in each way that editors do.
func TestFilesAsSaved(t *testing.T) {
	programs := map[string]sources{
		"a.frag": {
			"a.frag": "#version 450\n// Größe\n#include \"h.h\"\nlayout(location = 0) out vec4 c;\nvoid main() { c = vec4(HALF, __LINE__, 0, 1); }\n",
			"h.h":    "#pragma once\n#define HALF \\\n  0.5 // é\n",
		},
		"a.glfx": {
			"a.glfx": "#include \"h.h\"\nshader V() { gl_Position = vec4(HALF); } // é\nprogram P { vs(330) = V(); }\n",
			"h.h":    "#define HALF \\\n  0.5\n",
		},
		"a.segments.json": {
			"a.segments.json": "{\"templates\": {\"t\": {\"src\": \"t\", \"keys\": [\"k\"]}},\n\"segments\": {\"s\": \"t\"}, \"repeat\": {\"s.k\": 2}, \"fragment\": [\"s\"]}\n",
			"t":               "out vec4 c; // é\nvoid main() { c = vec4(1); }\n// $repeat:{k|\nuniform float k;\n// }$\n",
		},
		"a.bld": {
			"a.bld": "// Größe\nmod m;\n#[fragment]\nfn main(x: f64) -> vec4 {\n    vec4(m::half(x), 0.0, 0.0, 1.0)\n}\n",
			"m.bld": "pub fn half(x: f64) -> f64 { x * 0.5 }\n// é\n",
		},
		"a.fdssl": {
			"a.fdssl": "// Größe\ngrey : Float =\n  let g : Float = 0.5\n  (g * g)\nvert v : (Vec4 at) -> () = {\n  set gl_Position at\n}\n" +
				"frag f : () -> () = {\n  set gl_FragColor vec4 grey grey grey 1.0\n}\np : Prog = mkProg v f\n",
		},
	}
	asUTF16 := func(order binary.AppendByteOrder) func(string) string {
		return func(text string) string {
			var data []byte
			for _, unit := range utf16.Encode([]rune("\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"))) {
				data = order.AppendUint16(data, unit)
			}
			return string(data)
		}
	}
	ways := map[string]func(string) string{
		"CRLF":             strings.NewReplacer("\n", "\r\n").Replace,
		"CR":               strings.NewReplacer("\n", "\r").Replace,
		"Latin-1":          strings.NewReplacer("é", "\xe9", "ö", "\xf6", "ß", "\xdf").Replace,
		"byte order mark":  func(text string) string { return "\ufeff" + text },
		"no final newline": strings.TrimSpace,
		"UTF-16LE":         asUTF16(binary.LittleEndian),
		"UTF-16BE":         asUTF16(binary.BigEndian),
	}
	for main, clean := range programs {
		compile := func(way string, files sources) []compiler.File {
			result, err := compiler.Compile(t.Context(), files.fs(), []string{main}, compiler.Options{Targets: []string{"spirv", "glsl"}})
			if err != nil || len(result.Files) == 0 {
				t.Errorf("%s, %s: %v", main, way, err)
			}
			return result.Files
		}
		want := compile("clean", clean)
		for way, save := range ways {
			saved := sources{}
			for name, text := range clean {
				saved[name] = save(text)
			}
			if diff := cmp.Diff(want, compile(way, saved)); diff != "" {
				t.Errorf("%s, %s: %s", main, way, diff)
			}
		}
	}
}
