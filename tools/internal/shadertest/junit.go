package shadertest

import (
	"fmt"
	"strings"
	"unicode"
)

// junit writes the report by hand, as package encoding/xml would add to the start-up of every compile.
func junit(suites []suite) []byte {
	text := []byte("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n")
	for _, s := range suites {
		text = fmt.Appendf(text, "  <testsuite name=\"%s\" tests=\"%d\" failures=\"%d\" errors=\"0\">\n", escape(s.file), len(s.results), s.failures())
		for _, r := range s.results {
			text = fmt.Appendf(text, "    <testcase name=\"%s\" classname=\"%s\">", escape(r.name), escape(s.file))
			if summary, _, _ := strings.Cut(r.failure, "\n"); r.failure != "" {
				text = fmt.Appendf(text, "<failure message=\"%s\">%s</failure>", escape(summary), escape(r.failure))
			}
			if r.output != "" {
				text = fmt.Appendf(text, "<system-out>%s</system-out>", escape(r.output))
			}
			text = append(text, "</testcase>\n"...)
		}
		text = append(text, "  </testsuite>\n"...)
	}
	return append(text, "</testsuites>\n"...)
}

func escape(text string) string {
	text = strings.Map(func(r rune) rune {
		if r < ' ' && r != '\n' && r != '\t' || r == 0xfffe || r == 0xffff {
			return unicode.ReplacementChar
		}
		return r
	}, text)
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;").Replace(text)
}
