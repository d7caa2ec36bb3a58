package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
)

// matrix times the same 10,000-line program, written in each language, to each target.
func (b *bench) matrix() error {
	const lines = 10_000
	languages := []struct{ name, file, text string }{
		{"GLSL", "large.frag", largeGLSL(lines)},
		{"glfx", "large.glfx", largeEffect(lines)},
		{"Segments", "large.segments.json", `{"templates": {"t": {"src": "large.frag", "keys": ["f0", "b"]}}, "segments": {"s": "t"}, "fragment": ["s"]}`},
		{"BuildLang", "large.bld", largeBuildLang(lines)},
		{"FDSSL", "large.fdssl", largeFDSSL(lines)},
	}
	targets := strings.Fields("spirv glsl essl hlsl wgsl msl c")
	files := map[string]string{"src/BUILD": `exports_files(glob(["*"]))`}
	for _, l := range languages {
		files["src/"+l.file] = l.text
		for _, target := range targets {
			files["matrix/"+l.name+"/"+target+"/BUILD"] = fmt.Sprintf(
				`shader_binary(name = "s", srcs = ["//src:%s"], hdrs = ["//src:large.frag"], targets = [%q])`, l.file, target)
		}
	}
	if err := b.layOut(files); err != nil {
		return err
	}
	dir := b.workspace.Path("src")

	b.printf("| Wall time for 10,000 lines | Through | %s |\n|---|---|%s\n", strings.Join(targets, " | "), strings.Repeat("--:|", len(targets)))
	for _, l := range languages {
		rows := []string{"| " + l.name + " | the Go API |", "| | shadec |", "| | the rules |"}
		for _, target := range targets {
			actions := 3
			if target == "spirv" {
				actions++
			}
			contenders := []contender{
				inProcess("", os.DirFS(dir), []string{l.file}, compiler.Options{Targets: []string{target}}),
				commands("", dir, 1, [][]string{{b.shadec, l.file, "--target=" + target, "-o", b.scratch + "/"}}),
				b.rebuild("", "matrix/"+l.name+"/"+target, actions, 0),
			}
			if _, refusal := contenders[0].run(); refusal != nil {
				fmt.Fprintf(os.Stderr, "%s to %s: %.300s\n", l.name, target, refusal)
				for i := range rows {
					rows[i] += " refused |"
				}
				continue
			}
			costs, err := b.medians(contenders)
			if err != nil {
				return err
			}
			for i, c := range costs {
				rows[i] += " " + duration(c.Wall) + " |"
			}
		}
		b.printf("%s\n", strings.Join(rows, "\n"))
	}
	return nil
}
