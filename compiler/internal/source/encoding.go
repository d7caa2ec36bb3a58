package source

import (
	"math"

	"github.com/rules-shader/rules_shader/compiler/internal/wire"
)

// The origins file, where {x} is a count and then that many of x:
//
//	origins   = magic {string} {file} {expansion}
//	file      = path text includedAt {offset line path}
//	expansion = macro use definition
//
// Paths, texts and macro names are indices into the strings, so a header
// included many times is stored once.
const magic = "shadec origins 1\n"

// MarshalBinary encodes the set. It never fails.
func (s *Set) MarshalBinary() ([]byte, error) {
	var texts, body []byte
	indices := map[string]int{}
	appendText := func(text string) {
		index, seen := indices[text]
		if !seen {
			index = len(indices)
			indices[text] = index
			texts = wire.AppendString(texts, text)
		}
		body = wire.AppendUint(body, index)
	}
	body = wire.AppendUint(body, len(s.files))
	for _, f := range s.files {
		appendText(f.Path)
		appendText(f.Text)
		body = wire.AppendUint(wire.AppendUint(body, f.IncludedAt), len(f.marks))
		for _, mark := range f.marks {
			body = wire.AppendUint(wire.AppendUint(body, mark.offset), mark.line)
			appendText(mark.path)
		}
	}
	body = wire.AppendUint(body, len(s.expansions))
	for _, e := range s.expansions {
		appendText(e.Macro)
		body = wire.AppendUint(wire.AppendUint(body, e.Use), e.Definition)
	}
	return append(append(wire.AppendUint([]byte(magic), len(indices)), texts...), body...), nil
}

// UnmarshalBinary replaces the set with the one that data encodes. Every link
// must point backwards, so that following includes or macros always ends.
func (s *Set) UnmarshalBinary(data []byte) error {
	*s = Set{}
	r := wire.NewReader(data, magic, "origins")
	texts := make([]string, r.Count())
	for i := range texts {
		texts[i] = r.Text()
	}
	readText := func() string {
		if i := r.Below(len(texts)); i < len(texts) {
			return texts[i]
		}
		return ""
	}
	for range r.Count() {
		path, text, includedAt := readText(), readText(), Pos(r.Uint32())
		if !r.Require(includedAt <= s.size && int64(s.size)+int64(len(text)) < math.MaxInt32) {
			break
		}
		f := s.Add(path, text, includedAt)
		for range r.Count() {
			f.marks = append(f.marks, lineMark{r.Below(len(text) + 1), int(r.Uint32()), readText()})
		}
	}
	for i := range r.Count() {
		macro, use, definition := readText(), Pos(r.Uint32()), Pos(r.Uint32())
		r.Require(use < expansionBit|Pos(i) && definition <= s.size)
		s.Expand(macro, use, definition)
	}
	if err := r.Close(); err != nil {
		*s = Set{}
		return err
	}
	return nil
}
