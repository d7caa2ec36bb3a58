package pp

import (
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// maxIndent bounds the indentation that Print copies from the source.
const maxIndent = 80

// Print returns a stream as GLSL text that gives the same tokens again. It keeps
// the source's line breaks and indentation, and drops empty lines.
func Print(s *token.Stream, set *source.Set) []byte {
	b := append(make([]byte, 0, 5*len(s.Tokens)), "#version "+Version{s.Version, s.Profile}.String()...)
	directives, previous := s.Directives, ""
	for i, t := range s.Tokens {
		for ; len(directives) > 0 && directives[0].Index <= i; directives = directives[1:] {
			b, previous = appendDirective(append(b, '\n'), directives[0]), ""
		}
		if t.Kind == token.EOF {
			break
		}
		text := s.Spelling(t)
		if t.Flags&token.LineStart != 0 || previous == "" {
			line := set.Locate(t.Pos).LineText
			line = line[:min(len(line), maxIndent)]
			b = append(append(b, '\n'), line[:len(line)-len(strings.TrimLeft(line, " \t"))]...)
		} else if t.Flags&token.SpaceBefore != 0 || wouldJoin(previous, text) {
			b = append(b, ' ')
		}
		b, previous = append(b, text...), text
	}
	return append(b, '\n')
}

func appendDirective(b []byte, d token.Directive) []byte {
	if d.Kind == token.Extension {
		return append(b, "#extension "+d.Name+" : "+d.Value...)
	}
	b = append(b, "#pragma "+d.Name...)
	if d.Value != "" && d.Value[0] != '(' {
		b = append(b, ' ')
	}
	return append(b, d.Value...)
}

// wouldJoin reports whether two tokens need a space to stay two.
func wouldJoin(left, right string) bool {
	s := scanner{text: left + right[:1]}
	_, end, _ := s.token(0)
	return end > len(left) || left == "/" && (right[0] == '/' || right[0] == '*')
}
