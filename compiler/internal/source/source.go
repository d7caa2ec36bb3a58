// Package source holds the text of a compilation and gives each byte of it a
// 32-bit position. Lines and columns are worked out only when asked for.
package source

import (
	"sort"
	"strings"
	"sync"
)

// A Pos names a byte of a file, or one expansion of a macro, within a Set.
// Zero is no position. Positions in one file may be offset by adding to them.
type Pos uint32

// expansionBit marks a Pos whose other bits index Set.expansions.
const expansionBit Pos = 1 << 31

// IsExpansion reports whether p belongs to a token from the body of a macro.
func (p Pos) IsExpansion() bool { return p&expansionBit != 0 }

// A Set holds the files and macro expansions of a compilation. The zero value
// is empty and ready. Any number of goroutines may read a Set that none changes.
// Callers bound their input so that a Set holds less than 2 GiB of text.
type Set struct {
	files      []*File
	expansions []Expansion
	size       Pos // positions given to files so far
}

// A File is one inclusion of a source file.
type File struct {
	Path       string
	Text       string
	IncludedAt Pos // the #include that brought it in, or zero

	base       Pos
	marks      []lineMark
	pieces     []piece // if it was assembled from other files
	findLines  sync.Once
	lineStarts []uint32
}

// A lineMark records a #line directive: the line at offset is numbered line.
type lineMark struct {
	offset, line int
	path         string
}

// An Expansion is one use of a macro.
type Expansion struct {
	Macro      string
	Use        Pos // the macro's name where it was used: an expansion, if inside another macro
	Definition Pos // its name in the #define, or zero

	site Pos // kept, since following Use could take as long as the input
}

// A Location is a position as people read it.
type Location struct {
	Path     string // as #line last set it
	Line     int    // from 1, as #line last set it; 0 with a nil File for no position
	Column   int    // in bytes, from 1
	LineText string // without its line end
	File     *File
}

// Add records one inclusion of a file, whose text comes from Decode.
func (s *Set) Add(path, text string, includedAt Pos) *File {
	f := &File{Path: path, Text: text, IncludedAt: includedAt, base: s.size + 1}
	s.size += Pos(len(text)) + 1
	s.files = append(s.files, f)
	return f
}

// Files returns the inclusions in the order in which they were added.
func (s *Set) Files() []*File { return s.files }

// Expand records a use of a macro and returns the position of its body's tokens.
func (s *Set) Expand(macro string, use, definition Pos) Pos {
	s.expansions = append(s.expansions, Expansion{macro, use, definition, s.Site(use)})
	return expansionBit | Pos(len(s.expansions)-1)
}

// Expansion returns the macro use that p stands for, if it stands for one.
func (s *Set) Expansion(p Pos) (Expansion, bool) {
	if i := int(p &^ expansionBit); p.IsExpansion() && i < len(s.expansions) {
		return s.expansions[i], true
	}
	return Expansion{}, false
}

// Site returns the position in a file where the outermost macro behind p was
// used, or p itself when no macro is behind it.
func (s *Set) Site(p Pos) Pos {
	if p.IsExpansion() {
		e, _ := s.Expansion(p)
		return e.site
	}
	return p
}

// File returns the file that holds the Site of p, or nil.
func (s *Set) File(p Pos) *File {
	p = s.Site(p)
	if p == 0 || p > s.size {
		return nil
	}
	return s.files[sort.Search(len(s.files), func(i int) bool { return s.files[i].base > p })-1]
}

// Locate returns the file, line and column of the Site of p. For assembled
// text, they are those of the file that it came from.
func (s *Set) Locate(p Pos) Location {
	p = s.Site(p)
	f := s.File(p)
	if f == nil {
		return Location{}
	}
	offset := f.Offset(p)
	if len(f.pieces) > 0 {
		return s.Locate(f.origin(offset))
	}
	index := f.lineIndex(offset)
	start, end := int(f.lineStarts[index]), len(f.Text)
	if index+1 < len(f.lineStarts) {
		end = int(f.lineStarts[index+1]) - 1
	}
	at := Location{Path: f.Path, Line: index + 1, Column: offset - start + 1, LineText: f.Text[start:end], File: f}
	if n := sort.Search(len(f.marks), func(i int) bool { return f.marks[i].offset > offset }); n > 0 {
		mark := f.marks[n-1]
		at.Path, at.Line = mark.path, mark.line+index-f.lineIndex(mark.offset)
	}
	return at
}

// Pos returns the position of the byte at offset, which may be len(f.Text).
func (f *File) Pos(offset int) Pos { return f.base + Pos(offset) }

// Offset is the inverse of Pos.
func (f *File) Offset(p Pos) int { return int(p - f.base) }

// SetLine numbers the line that starts at offset, as #line does. An empty path
// keeps the current one. Calls come in order of offset.
func (f *File) SetLine(offset, line int, path string) {
	if path == "" {
		path = f.Path
		if n := len(f.marks); n > 0 {
			path = f.marks[n-1].path
		}
	}
	f.marks = append(f.marks, lineMark{offset, line, path})
}

// lineIndex counts the line ends before offset.
func (f *File) lineIndex(offset int) int {
	f.findLines.Do(func() {
		f.lineStarts = make([]uint32, 1, strings.Count(f.Text, "\n")+1)
		end := 0
		for line := range strings.Lines(f.Text) {
			end += len(line)
			if line[len(line)-1] == '\n' {
				f.lineStarts = append(f.lineStarts, uint32(end))
			}
		}
	})
	return sort.Search(len(f.lineStarts), func(i int) bool { return int(f.lineStarts[i]) > offset }) - 1
}
