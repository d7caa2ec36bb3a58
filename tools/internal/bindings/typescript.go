package bindings

import (
	"fmt"
	"slices"
	"strings"
)

const typeScriptSupport = `
/** One compiled stage. */
export interface File {
    readonly name: string;
    readonly target: string;
    readonly stage: string;
    readonly entry: string;
    readonly code: Uint32Array | string;
}
`

const typeScriptLookup = `export function lookup(query: string): File | undefined {
    const conditions = query.split(",");
    const matches = ROWS.filter(([key]) => conditions.every((c) => c === "" || key.includes("," + c + ",")));
    const found = matches[0]?.[1];
    return matches.every(([, file]) => file === found) ? found : undefined;
}`

// longestTuple is the longest array whose length is part of its type.
const longestTuple = 4

func writeTypeScript(m *model) Output {
	t := text(banner + "\n")
	for _, c := range m.constants {
		t.line("export const %s = %d;", c.name.upper(), c.value)
	}
	for _, r := range m.records {
		t.typeScriptRecord(r, m.names.claim(r.name.with("size")))
	}
	t.line(typeScriptSupport)
	for _, f := range m.files {
		t.line("export const %s: File & { readonly code: %s } = {\n    name: %s,\n    target: %s,\n    stage: %s,\n    entry: %s,",
			f.name.upper(), map[bool]string{true: "Uint32Array", false: "string"}[f.isSPIRV()],
			bracedString(f.path), bracedString(f.target), bracedString(f.stage), bracedString(f.entry))
		if f.isSPIRV() {
			t.line("    code: new Uint32Array([")
			t.words(f.code)
			t.line("    ]),\n};\n")
		} else {
			t.line("    code: %s,\n};\n", bracedString(string(f.code)))
		}
	}
	t.line("const ROWS: readonly (readonly [string, File])[] = [")
	for _, r := range m.rows {
		t.line("    [%s, %s],", bracedString(r.key()), m.files[r.file].name.upper())
	}
	t.line("];\n")
	t.comment("//", "This "+lookupDoc)
	t.line(typeScriptLookup)
	return Output{Source: t}
}

// typeScriptRecord writes an interface and a function that stores it, as the language has no structs.
func (t *text) typeScriptRecord(r *record, size name) {
	var stores text
	t.line("\nexport const %s = %d;\n\nexport interface %s {", size.upper(), r.size, r.name.camel())
	for i, name := range fieldNames(r, "__proto__") {
		if f := r.fields[i]; !f.isPadding {
			t.line("    %s: %s;", name, typeScriptType(f.hostType))
			stores.line("    %s;", typeScriptStore(f.hostType, "value."+name, fmt.Sprint("at + ", f.offset)))
		}
	}
	t.line("}\n\nexport function write%s(view: DataView, at: number, value: %[1]s): void {\n%s}", r.name.camel(), stores)
	if r.defaults != nil {
		t.line("\n/** The shader's initial values. */\nexport const %s: Readonly<%s> = %s;", r.initial.upper(), r.name.camel(), typeScriptLiterals().defaults(r))
	}
}

func typeScriptLiterals() literalSyntax {
	return literalSyntax{
		array:  func(_ hostType, parts string) string { return "[" + parts + "]" },
		record: func(_ *record, parts string) string { return "{ " + parts + " }" },
		labels: func(r *record) []string { return suffixed(fieldNames(r, "__proto__"), ": ") },
		integer: func(t hostType, number string) string {
			if isBigInt(t) {
				return number + "n"
			}
			return number
		},
		float: func(_ hostType, number string) string { return strings.Replace(number, "Inf", "Infinity", 1) },
	}
}

func isBigInt(t hostType) bool { return t.scalar == "i64" || t.scalar == "u64" }

func typeScriptType(t hostType) string {
	spelling := "number"
	if t.record != nil {
		spelling = t.record.name.camel()
	} else if isBigInt(t) {
		spelling = "bigint"
	}
	for _, count := range slices.Backward(t.counts) {
		if count <= longestTuple {
			spelling = "readonly [" + strings.Repeat(spelling+", ", count-1) + spelling + "]"
		} else {
			spelling = "ReadonlyArray<" + spelling + ">"
		}
	}
	return spelling
}

func typeScriptStore(t hostType, value, at string) string {
	if depth := len(t.counts); depth > 0 {
		count := t.counts[0]
		t.counts = t.counts[1:]
		if count > longestTuple {
			value += fmt.Sprintf(".slice(0, %d)", count)
		}
		store := typeScriptStore(t, fmt.Sprint("e", depth), fmt.Sprintf("%s + i%d * %d", at, depth, t.size()))
		return fmt.Sprintf("%s.forEach((e%d, i%[2]d) => %s)", value, depth, store)
	}
	if t.record != nil {
		return fmt.Sprintf("write%s(view, %s, %s)", t.record.name.camel(), at, value)
	}
	method, littleEndian := words(longScalar(t.scalar)).camel(), ", true"
	if isBigInt(t) {
		method = "Big" + method
	} else if t.size() == 1 {
		littleEndian = ""
	}
	return fmt.Sprintf("view.set%s(%s, %s%s)", method, at, value, littleEndian)
}
