package source

import (
	"math"

	"github.com/rules-shader/rules_shader/compiler/internal/wire"
)

// The origins file, where {x} is a count and then that many of x:
//
//	origins   = magic {string} {set}
//	set       = {file} {expansion}
//	file      = path text includedAt {offset line path} {offset origin renames}
//	expansion = macro use definition
//
// Paths, texts and macro names are indices into the strings, so a header that is
// included many times, or by many variants, is stored once.
const magic = "shadec origins 2\n"

type encoder struct {
	texts, body []byte
	indices     map[string]int
}

func (e *encoder) text(text string) {
	index, seen := e.indices[text]
	if !seen {
		index = len(e.indices)
		e.indices[text], e.texts = index, wire.AppendString(e.texts, text)
	}
	e.numbers(index)
}

func (e *encoder) numbers(numbers ...int) {
	for _, n := range numbers {
		e.body = wire.AppendUint(e.body, uint32(n))
	}
}

// EncodeSets encodes sets together.
func EncodeSets(sets []*Set) []byte {
	e := encoder{indices: map[string]int{}}
	e.numbers(len(sets))
	for _, s := range sets {
		e.numbers(len(s.files))
		for _, f := range s.files {
			e.text(f.Path)
			e.text(f.Text)
			e.numbers(int(f.IncludedAt), len(f.marks))
			for _, mark := range f.marks {
				e.numbers(mark.offset, mark.line)
				e.text(mark.path)
			}
			e.numbers(len(f.pieces))
			for _, p := range f.pieces {
				e.numbers(p.offset, int(p.origin), p.renames)
			}
		}
		e.numbers(len(s.expansions))
		for _, x := range s.expansions {
			e.text(x.Macro)
			e.numbers(int(x.Use), int(x.Definition))
		}
	}
	return append(append(wire.AppendUint([]byte(magic), len(e.indices)), e.texts...), e.body...)
}

// DecodeSets is the inverse of EncodeSets. It checks that every link points
// backwards, so that following includes, macros or pieces always ends.
func DecodeSets(data []byte) ([]*Set, error) {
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
	sets := make([]*Set, r.Count())
	for i := range sets {
		sets[i] = decodeSet(r, readText)
	}
	if err := r.Close(); err != nil {
		return nil, err
	}
	return sets, nil
}

func decodeSet(r *wire.Reader, readText func() string) *Set {
	s := new(Set)
	for range r.Count() {
		path, text, includedAt := readText(), readText(), Pos(r.Uint32())
		if !r.Require(includedAt <= s.size && int64(s.size)+int64(len(text)) < math.MaxInt32) {
			return s
		}
		f := s.Add(path, text, includedAt)
		for range r.Count() {
			f.marks = append(f.marks, lineMark{r.Below(len(text) + 1), int(r.Uint32()), readText()})
		}
		for i := range r.Count() {
			p := piece{r.Below(len(text) + 1), Pos(r.Below(int(f.base))), r.Below(math.MaxInt32)}
			r.Require((p.origin != 0 || p.renames == 0) && (i == 0 || f.pieces[i-1].offset <= p.offset))
			f.pieces = append(f.pieces, p)
		}
	}
	for i := range r.Count() {
		macro, use, definition := readText(), Pos(r.Uint32()), Pos(r.Uint32())
		r.Require(use < expansionBit|Pos(i) && definition <= s.size)
		s.Expand(macro, use, definition)
	}
	return s
}
