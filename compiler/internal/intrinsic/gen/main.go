// Command gen turns defs/*.def into the tables of package intrinsic, the evaluators
// of package constant and docs/extensions.md. It runs in package intrinsic's directory.
package main

import (
	"bytes"
	"fmt"
	"go/format"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	paths, err := filepath.Glob("defs/*.def")
	if err != nil || len(paths) == 0 {
		log.Fatal("no defs/*.def here: run go generate in package intrinsic")
	}
	const operators = "defs/operators.def"
	paths = append([]string{operators}, slices.DeleteFunc(paths, func(path string) bool { return path == operators })...)
	aliases := readLines("defs/aliases.def")
	var lines []line
	for _, path := range paths {
		lines = append(lines, expand(slices.Concat(aliases, readLines(path)))...)
	}
	d := parse(lines)

	writeGo("ops_gen.go", d.writeOps)
	writeGo("extensions_gen.go", d.writeExtensions)
	gates := &gateTable{}
	writeGo("functions_gen.go", func(o *output) { d.writeFunctions(o, gates) })
	writeGo("variables_gen.go", func(o *output) { d.writeVariables(o, gates) })
	writeGo("gates_gen.go", gates.write)
	writeGo("spirv_gen.go", d.writeSPIRV)
	for _, language := range languages {
		writeGo(language+"_gen.go", func(o *output) { d.writeSpellings(o, language) })
	}
	var evaluators output
	d.writeEvaluators(&evaluators)
	writeFormatted("../constant/ops_gen.go", evaluators.Bytes())
	var page output
	d.writeManual(&page)
	write("../../../docs/extensions.md", page.Bytes())
}

type output struct{ bytes.Buffer }

func (o *output) line(format string, args ...any) { fmt.Fprintf(o, format+"\n", args...) }

func writeGo(path string, fill func(*output)) {
	var body, file output
	fill(&body)
	file.line("package intrinsic\n")
	var imports []string
	for _, name := range []string{"spv", "types"} {
		if bytes.Contains(body.Bytes(), []byte(" "+name+".")) {
			imports = append(imports, `"github.com/rules-shader/rules_shader/compiler/internal/`+name+`"`)
		}
	}
	if imports != nil {
		file.line("import (\n%s\n)\n", strings.Join(imports, "\n"))
	}
	writeFormatted(path, append(file.Bytes(), body.Bytes()...))
}

func writeFormatted(path string, code []byte) {
	const header = "// Code generated from intrinsic/defs by go generate. DO NOT EDIT.\n\n"
	source, err := format.Source(append([]byte(header), code...))
	if err != nil {
		log.Fatalf("%s: %v", path, err)
	}
	write(path, source)
}

func write(path string, data []byte) {
	if err := os.WriteFile(path, data, 0o644); err != nil {
		log.Fatal(err)
	}
}

// fields joins the "Name: value" pairs of a composite literal, leaving out zero values.
func fields(pairs ...any) string {
	var kept []string
	for i := 0; i < len(pairs); i += 2 {
		switch value := fmt.Sprint(pairs[i+1]); value {
		case "", `""`, "0", "0x0", "false":
		default:
			kept = append(kept, fmt.Sprint(pairs[i], ": ", value))
		}
	}
	return "{" + strings.Join(kept, ", ") + "}"
}

// list spells a slice literal, or nothing for an empty one.
func list(elem string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "[]" + elem + "{" + strings.Join(items, ", ") + "}"
}

func hex[T uint8 | uint16 | uint64](bits T) string { return fmt.Sprintf("%#x", bits) }
