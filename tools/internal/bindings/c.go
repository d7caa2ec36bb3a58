package bindings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// cReserved has the words of C and C++, and the macros of common headers, that GLSL lets a member have.
const cReserved = `alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char char16_t char32_t
char8_t class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype
default delete do double dynamic_cast else enum errno explicit export extern false far float for friend goto if inline int
int16_t int32_t int64_t int8_t linux long mutable namespace near new noexcept not not_eq nullptr NULL offsetof operator or or_eq
private protected public register reinterpret_cast requires restrict return short signed size_t sizeof small static
static_assert static_cast struct switch template this thread_local throw true try typedef typeid typename typeof uint16_t
uint32_t uint64_t uint8_t union unix unsigned using virtual void volatile wchar_t while xor xor_eq`

// In these, % stands for the prefix.
const (
	cFileType = `/* One compiled stage. SPIR-V is word-aligned. Text ends in a NUL that size does not count. */
typedef struct %_file {
    const char *name, *target, *stage, *entry;
    const void *code;
    size_t size;
} %_file;
`
	cLookup = `static int %_meets_(const char *key, const char *query) {
    while (*query != '\0') {
        size_t length = strcspn(query, ",");
        const char *comma = key;
        while (length > 0 && (strncmp(comma + 1, query, length) != 0 || comma[1 + length] != ',')) {
            comma = strchr(comma + 1, ',');
            if (comma == NULL) return 0;
        }
        query += length + (query[length] == ',');
    }
    return 1;
}

const %_file *%_lookup(const char *query) {
    const %_file *found = NULL;
    for (size_t i = 0; i < sizeof %_rows / sizeof %_rows[0]; i++) {
        if (!%_meets_(%_rows[i].key, query)) continue;
        if (found != NULL && found != &%_files[%_rows[i].file]) return NULL;
        found = &%_files[%_rows[i].file];
    }
    return found;
}`
)

// cWriter writes C99 that is also C++.
type cWriter struct {
	*model
	prefix         name
	header, source text
}

func writeC(m *model, options Options) (Output, error) {
	if strings.ContainsAny(options.Header, "\"\\\r\n") {
		return Output{}, fmt.Errorf("%q cannot be included", options.Header)
	}
	w := cWriter{m, namer{}.claim(words(options.Namespace)), text(banner), text(banner)}
	guard := w.prefix.upper() + "_BINDINGS_H_"
	w.header.line("\n#ifndef %s\n#define %[1]s\n\n#include <stddef.h>\n#include <stdint.h>\n", guard)
	w.header.line("#ifdef __cplusplus\nextern \"C\" {\n#endif\n")
	w.source.line("\n#include \"%s\"\n\n#include <math.h>\n#include <string.h>\n", options.Header)
	for _, c := range m.constants {
		w.header.line("#define %s %d", slices.Concat(w.prefix, c.name).upper(), c.value)
	}
	for _, r := range m.records {
		w.record(r)
	}
	w.header.line("\n%s", w.expand(cFileType))
	w.header.comment("//", "This "+lookupDoc)
	w.header.line("%s\n", w.expand("const %_file *%_lookup(const char *query);"))
	for _, f := range m.files {
		w.code(f)
	}
	w.tables()
	w.header.line("\n#ifdef __cplusplus\n}\n#endif\n\n#endif")
	return Output{w.source, w.header}, nil
}

func (w *cWriter) expand(template string) string {
	return strings.ReplaceAll(template, "%", w.prefix.snake())
}

func (w *cWriter) spell(n name) string { return w.prefix.snake() + "_" + n.snake() }

func (w *cWriter) record(r *record) {
	// C99 has no static assertion, but an array of negative size is an error everywhere.
	var checks strings.Builder
	checks.WriteString(fmt.Sprintf("sizeof(%s) == %d", w.spell(r.name), r.size))
	w.header.line("\ntypedef struct %s {", w.spell(r.name))
	for i, name := range fieldNames(r, cReserved) {
		f := r.fields[i]
		element := strings.NewReplacer("float32_t", "float", "float64_t", "double").Replace(longScalar(f.scalar) + "_t")
		if f.record != nil {
			element = w.spell(f.record.name)
		}
		w.header.line("    %s %s%s;", element, name, dimensions(f.counts))
		if !f.isPadding {
			checks.WriteString(fmt.Sprintf(" &&\n    offsetof(%s, %s) == %d", w.spell(r.name), name, f.offset))
		}
	}
	w.header.line("} %s;\ntypedef char %[1]s_has_the_shaders_layout_[\n    %s ? 1 : -1];", w.spell(r.name), checks.String())
	if r.defaults != nil {
		w.header.line("\n/* The shader's initial values. */\nextern const %s %s;", w.spell(r.name), w.spell(r.initial))
		w.source.line("const %s %s = %s;\n", w.spell(r.name), w.spell(r.initial), cLiterals().defaults(r))
	}
}

func cLiterals() literalSyntax {
	return literalSyntax{
		array:   func(_ hostType, parts string) string { return "{" + parts + "}" },
		record:  func(_ *record, parts string) string { return "{" + parts + "}" },
		labels:  func(r *record) []string { return make([]string, len(r.fields)) },
		padding: "{0}",
		integer: func(t hostType, number string) string {
			if t.scalar[0] == 'u' {
				return number + "u"
			}
			return strings.Replace(number, "-9223372036854775808", "INT64_MIN", 1)
		},
		float: func(t hostType, number string) string {
			if t.scalar == "f32" && !strings.ContainsAny(number, "IN") {
				return number + "f"
			}
			return strings.NewReplacer("Inf", "INFINITY", "NaN", "NAN").Replace(number)
		},
	}
}

func (w *cWriter) code(f file) {
	declaration := fmt.Sprintf("const char %s[%d]", w.spell(f.name), len(f.code)+1)
	if f.isSPIRV() {
		declaration = fmt.Sprintf("const uint32_t %s[%d]", w.spell(f.name), len(f.code)/4)
	}
	w.header.line("extern %s;", declaration)
	w.source.line("%s = {", declaration)
	if f.isSPIRV() {
		w.source.words(f.code)
	} else {
		w.characters(f.code)
	}
	w.source.line("};\n")
}

// characters lists text a byte at a time, since compilers limit the length of a string literal.
func (w *cWriter) characters(code []byte) {
	for line := range slices.Chunk(append(slices.Clip(code), 0), 24) {
		w.source = append(w.source, "   "...)
		for _, c := range line {
			if c < 0x80 {
				w.source = append(strconv.AppendInt(append(w.source, ' '), int64(c), 10), ',')
			} else {
				w.source = fmt.Appendf(w.source, ` '\x%x',`, c)
			}
		}
		w.source.line("")
	}
}

func (w *cWriter) tables() {
	w.source.line("%s", w.expand("static const %_file %_files[] = {"))
	for _, f := range w.files {
		w.source.line("    {%s, %s, %s, %s, %s, %d},", cString(f.path), cString(f.target), cString(f.stage), cString(f.entry), w.spell(f.name), len(f.code))
	}
	w.source.line("};\n\n%s", w.expand("static const struct { const char *key; int file; } %_rows[] = {"))
	for _, r := range w.rows {
		w.source.line("    {%s, %d},", cString(r.key()), r.file)
	}
	w.source.line("};\n\n%s", w.expand(cLookup))
}

// cString escapes bytes in octal, which has a fixed length, and question marks, which make trigraphs.
func cString(s string) string {
	bytes := make([]rune, len(s))
	for i := range len(s) {
		bytes[i] = rune(s[i])
	}
	return strings.ReplaceAll(quote(string(bytes), `\%03o`), "?", `\?`)
}
