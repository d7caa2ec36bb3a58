package source

import (
	"sort"
	"strings"
)

// A piece of an assembled file runs from its offset to the next piece.
type piece struct {
	offset  int
	origin  Pos
	renames int // the length of the name at origin that it stands for; 0 for a plain copy
}

// AddPiece says that the text from offset on came from origin, in a file added
// earlier. If renames is not zero, the piece is a generated name that stands for
// that many bytes there. Calls come in order of offset.
func (f *File) AddPiece(offset int, origin Pos, renames int) {
	f.pieces = append(f.pieces, piece{offset, origin, renames})
}

// IsAssembled reports whether the file was put together from pieces of others.
func (f *File) IsAssembled() bool { return len(f.pieces) > 0 }

// origin returns where a byte of an assembled file came from. It lies before the
// file, so following origins always ends.
func (f *File) origin(offset int) Pos {
	p := f.pieces[max(0, sort.Search(len(f.pieces), func(i int) bool { return f.pieces[i].offset > offset })-1)]
	if p.renames == 0 {
		p.origin += Pos(max(0, offset-p.offset))
	}
	return min(p.origin, f.base-1)
}

// AsWritten puts the author's names in place of the generated ones in a message.
// Of several names that stand for one, it takes the nearest to pos.
func (s *Set) AsWritten(message string, pos Pos) string {
	type choice struct {
		written  string
		distance Pos
	}
	var names map[string]choice
	pos = s.Site(pos)
	for _, f := range s.files {
		for i := 0; i+1 < len(f.pieces); i++ {
			p := f.pieces[i]
			if p.renames == 0 {
				continue
			}
			if names == nil {
				names = map[string]choice{}
			}
			generated, at := f.Text[p.offset:f.pieces[i+1].offset], f.Pos(p.offset)
			distance := max(at, pos) - min(at, pos)
			if old, ok := names[generated]; !ok || distance < old.distance {
				from := s.File(p.origin)
				written := from.Text[from.Offset(p.origin):]
				names[generated] = choice{written[:min(p.renames, len(written))], distance}
			}
		}
	}
	if names == nil {
		return message
	}
	return ReplaceWords(message, func(word string) string { return names[word].written })
}

// ReplaceWords replaces each identifier of text for which replacement returns anything.
func ReplaceWords(text string, replacement func(word string) string) string {
	const wordBytes = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"
	var b strings.Builder
	for {
		start := strings.IndexAny(text, wordBytes)
		if start < 0 {
			return b.String() + text
		}
		rest := strings.TrimLeft(text[start:], wordBytes)
		word := text[start : len(text)-len(rest)]
		if other := replacement(word); other != "" {
			word = other
		}
		b.WriteString(text[:start])
		b.WriteString(word)
		text = rest
	}
}
