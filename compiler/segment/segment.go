// Package segment assembles GLSL from reusable pieces, each of which may be used
// several times with uniforms of its own.
//
// A [Template] is GLSL text with keys: the identifiers to rename. A [Segment] is
// one use of a template, in which each key has a name of its own until it is
// bound to another segment's. A [Builder] joins segments into stages.
//
// Bind, Repeat and Insert only record what is asked, in any order; Build does the
// work and reports any fault. Templates may be shared between goroutines, and so
// may segments that are no longer being changed.
package segment

import (
	"fmt"
	"strconv"
	"strings"
)

// An Error is a fault in a template or in how segments are wired.
type Error struct {
	Path string
	// Line and Column count from 1. They are 0 for a fault in a call made from Go.
	Line, Column int
	// Offset is the same place in bytes from the start of the decoded text.
	Offset int
	Text   string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return strings.TrimPrefix(e.Path+": "+e.Text, ": ")
	}
	return fmt.Sprintf("%s:%d:%d: %s", e.Path, e.Line, e.Column, e.Text)
}

// A place is in a template or a wiring file. Without text it is only a path.
type place struct {
	path, text string
	offset     int
}

func (p place) errorf(format string, args ...any) *Error {
	e := &Error{Path: p.path, Offset: p.offset, Text: fmt.Sprintf(format, args...)}
	if p.text != "" {
		before := p.text[:p.offset]
		e.Line, e.Column = strings.Count(before, "\n")+1, len(before)-strings.LastIndexByte(before, '\n')
	}
	return e
}

// A Segment is one use of a template.
type Segment struct {
	// Name is what errors and the name table call the segment. It may be empty.
	Name string

	template *Template
	binds    []bind
	repeats  []repeat
	inserts  []insert
}

type bind struct {
	from, to Ref
	at       place
}

type repeat struct {
	key   string
	count int
	at    place
}

type insert struct {
	key      string
	segments []*Segment
	at       place
}

// A Ref is a key of a segment, or one element of a key that is a list.
type Ref struct {
	segment *Segment
	key     string
	indexed bool
	index   int
}

// Key refers to a key of s.
func (s *Segment) Key(key string) Ref { return Ref{segment: s, key: key} }

// At refers to the element of a list at index, counted from 0.
func (r Ref) At(index int) Ref {
	r.indexed, r.index = true, index
	return r
}

// String spells r as a wiring file does, or without the segment if that has no name.
func (r Ref) String() string {
	text := r.key
	if r.segment != nil && r.segment.Name != "" {
		text = r.segment.Name + "." + text
	}
	if r.indexed {
		text += "[" + strconv.Itoa(r.index) + "]"
	}
	return text
}

// Bind gives a key of s the name, or the list of names, that to has. It returns s.
// The other segment must be in a stage too, directly or by Insert.
func (s *Segment) Bind(key string, to Ref) *Segment {
	s.binds = append(s.binds, bind{s.Key(key), to, s.goCall()})
	return s
}

// BindAt gives one element of a key of s the name that to has. It makes the key
// a list, as long as is needed, and returns s.
func (s *Segment) BindAt(key string, index int, to Ref) *Segment {
	s.binds = append(s.binds, bind{s.Key(key).At(index), to, s.goCall()})
	return s
}

// Repeat makes each key a list of count fresh names, and returns s.
func (s *Segment) Repeat(count int, keys ...string) *Segment {
	for _, key := range keys {
		s.repeats = append(s.repeats, repeat{key, count, s.goCall()})
	}
	return s
}

// Insert puts the code of segments, of which there may be none, in place of
// the line "// $insert{key}". It replaces an earlier Insert, and returns s.
func (s *Segment) Insert(key string, segments ...*Segment) *Segment {
	s.inserts = append(s.inserts, insert{key, append([]*Segment{}, segments...), s.goCall()})
	return s
}

func (s *Segment) goCall() place {
	if s.template == nil {
		return place{}
	}
	return place{path: s.template.path}
}

// label names s in a message.
func (s *Segment) label() string {
	if s.Name == "" {
		return "a segment of " + s.template.path
	}
	return "segment '" + s.Name + "'"
}
