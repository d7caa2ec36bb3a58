package bindings

import (
	"fmt"
	"slices"
	"strings"
)

const rustReserved = `_ abstract as async await become box break const continue crate do dyn else enum extern false final fn for
gen if impl in let loop macro match mod move mut override priv pub ref return self Self static struct super trait true try
type typeof unsafe unsized use virtual where while yield`

const rustSupport = `
#[derive(Debug)]
pub enum Code {
    Spirv(&'static [u32]),
    Text(&'static str),
}

/// One compiled stage.
#[derive(Debug)]
pub struct File {
    pub name: &'static str,
    pub target: &'static str,
    pub stage: &'static str,
    pub entry: &'static str,
    pub code: Code,
}
`

const rustLookup = `pub fn lookup(query: &str) -> Option<&'static File> {
    let meets = |key: &str| query.split(',').all(|condition| key.split(',').any(|tag| tag == condition));
    let mut matches = ROWS.iter().filter(|row| meets(row.0)).map(|row| row.1);
    let found = matches.next()?;
    matches.all(|other| core::ptr::eq(found, other)).then_some(found)
}
`

// bracedString is a string literal of Rust or TypeScript.
func bracedString(s string) string { return quote(s, `\u{%x}`) }

func writeRust(m *model) Output {
	t := text(banner + "\n")
	for _, c := range m.constants {
		t.line("pub const %s: u32 = %d;", c.name.upper(), c.value)
	}
	for _, r := range m.records {
		t.rustRecord(r)
	}
	t.line(rustSupport)
	t.comment("///", "This "+lookupDoc)
	t.line("%s\nstatic ROWS: [(&str, &File); %d] = [", rustLookup, len(m.rows))
	for _, r := range m.rows {
		t.line("    (%s, &%s),", bracedString(r.key()), m.files[r.file].name.upper())
	}
	t.line("];")
	for _, f := range m.files {
		t.line("\npub static %s: File = File {\n    name: %s,\n    target: %s,\n    stage: %s,\n    entry: %s,",
			f.name.upper(), bracedString(f.path), bracedString(f.target), bracedString(f.stage), bracedString(f.entry))
		if f.isSPIRV() {
			t.line("    code: Code::Spirv(&[")
			t.words(f.code)
			t.line("    ]),\n};")
		} else {
			t.line("    code: Code::Text(%s),\n};", bracedString(string(f.code)))
		}
	}
	return Output{Source: t}
}

func (t *text) rustRecord(r *record) {
	var checks text
	checks.line("const _: () = assert!(core::mem::size_of::<%s>() == %d);", r.name.camel(), r.size)
	t.line("\n#[repr(C)]\n#[derive(Clone, Copy, Debug)]\n#[allow(non_snake_case)]\npub struct %s {", r.name.camel())
	for i, name := range fieldNames(r, rustReserved) {
		f := r.fields[i]
		spelling := f.scalar
		if f.record != nil {
			spelling = f.record.name.camel()
		}
		for _, count := range slices.Backward(f.counts) {
			spelling = fmt.Sprintf("[%s; %d]", spelling, count)
		}
		t.line("    pub %s: %s,", name, spelling)
		if !f.isPadding {
			checks.line("const _: () = assert!(core::mem::offset_of!(%s, %s) == %d);", r.name.camel(), name, f.offset)
		}
	}
	t.line("}\n%s", checks)
	value := "// SAFETY: every field is made of numbers.\n        unsafe { core::mem::zeroed() }"
	if r.defaults != nil {
		value = rustLiterals().defaults(r)
	}
	t.line("impl Default for %s {\n    fn default() -> Self {\n        %s\n    }\n}", r.name.camel(), value)
}

func rustLiterals() literalSyntax {
	return literalSyntax{
		array:   func(_ hostType, parts string) string { return "[" + parts + "]" },
		record:  func(r *record, parts string) string { return r.name.camel() + " { " + parts + " }" },
		labels:  func(r *record) []string { return suffixed(fieldNames(r, rustReserved), ": ") },
		padding: "[0; N]",
		integer: asWritten,
		float: func(t hostType, number string) string {
			return strings.NewReplacer("+Inf", t.scalar+"::INFINITY", "-Inf", t.scalar+"::NEG_INFINITY", "NaN", t.scalar+"::NAN").Replace(number)
		},
	}
}
