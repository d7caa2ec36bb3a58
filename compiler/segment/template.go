package segment

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// A Template is GLSL text with keys. It need not be a whole shader, nor even
// whole declarations.
type Template struct {
	path, text string
	keys       []string
	keyIndex   map[string]int
	parts      []part
	markers    []bool          // for each key, whether it has an insert marker
	words      map[string]bool // the identifiers that are not keys
	version    *part           // its #version line
}

type partKind uint8

const (
	textPart partKind = iota
	keyPart
	insertPart
	repeatPart
)

// A part is a stretch of a template's text.
type part struct {
	kind       partKind
	start, end int
	key        int
	// A repeat has the keys of its marker, sorted, and a body of that many following parts.
	keys []int
	body int
}

// Load reads a template from a file.
func Load(files fs.FS, path string, keys ...string) (*Template, error) {
	text, err := pp.ReadFile(files, path)
	if err != nil {
		return nil, &fs.PathError{Op: "read", Path: path, Err: err}
	}
	return Parse(path, text, keys...)
}

// Parse makes a template of text. The path is for messages.
func Parse(path, text string, keys ...string) (*Template, error) {
	t := &Template{
		path: path, text: source.Decode([]byte(text)), keys: slices.Clone(keys),
		keyIndex: map[string]int{}, markers: make([]bool, len(keys)), words: map[string]bool{},
	}
	if len(text) > limit.SourceBytes {
		return nil, place{path: path}.errorf("the template is larger than %d MiB", limit.SourceBytes>>20)
	}
	if err := t.indexKeys(); err != nil {
		return nil, place{path: path}.errorf("%s", err.Text)
	}
	if t.text != "" && !strings.HasSuffix(t.text, "\n") {
		t.text += "\n"
	}
	if err := t.split(); err != nil {
		return nil, err
	}
	return t, nil
}

// Path returns the path that the template was given.
func (t *Template) Path() string { return t.path }

// Text returns the template's text, with line feeds for line ends.
func (t *Template) Text() string { return t.text }

// Instantiate returns a new segment, in which every key has a fresh name.
func (t *Template) Instantiate() *Segment { return &Segment{template: t} }

func (t *Template) indexKeys() *Error {
	for i, key := range t.keys {
		if fault := keyFault(key); fault != "" {
			return &Error{Text: fault}
		}
		if _, again := t.keyIndex[key]; again {
			return &Error{Text: "the key '" + key + "' is listed twice"}
		}
		t.keyIndex[key] = i
	}
	return nil
}

// keyFault says why a string cannot be a key, or returns "".
func keyFault(key string) string {
	for l := range pp.Lexemes(key) {
		if l.Kind == token.Ident && l.Text == key {
			return ""
		}
	}
	return "the key '" + key + "' is not an identifier"
}

func (t *Template) at(offset int) place { return place{t.path, t.text, offset} }

// key returns the index of a key.
func (t *Template) key(name string, at place) (int, *Error) {
	i, ok := t.keyIndex[name]
	if ok {
		return i, nil
	}
	e := at.errorf("the template %s has no key '%s'", t.path, name)
	if near := diag.Nearest(name, t.keys); near != "" {
		e.Text += "; did you mean '" + near + "'?"
	} else if len(t.keys) > 0 {
		e.Text += "; its keys are " + strings.Join(t.keys, ", ")
	}
	return 0, e
}

// A splitter cuts a template into parts.
type splitter struct {
	*Template
	done int // the text before this is in parts
	open int // the index of the repeat that is not yet closed, or -1
}

// cut ends the current text at start and goes on from end.
func (s *splitter) cut(start, end int) {
	if start > s.done {
		s.parts = append(s.parts, part{start: s.done, end: start})
	}
	s.done = end
}

func (s *splitter) lineEnd(offset int) int {
	return offset + strings.IndexByte(s.text[offset:], '\n') + 1
}

func (t *Template) split() *Error {
	s := splitter{Template: t, open: -1}
	hash := -1 // the # of a directive whose name comes next
	skipTo := 0
	fields := fieldTracker{members: map[string]bool{}}
	for l := range pp.Lexemes(t.text) {
		isSwizzle := fields.next(l)
		switch key, isKey := t.keyIndex[l.Text]; {
		case l.Start < skipTo:
		case l.Kind == token.EOF:
			if err := s.marker(l); err != nil {
				return err
			}
		case l.Kind == token.Hash && l.LineStart:
			hash = l.Start
			continue
		case hash >= 0 && !l.LineStart:
			if l.Text == "version" || l.Text == "include" || l.Text == "extension" {
				skipTo = s.lineEnd(l.Start)
			}
			if l.Text == "version" && t.version == nil {
				// It moves to the top of the stage. A comment after it stays.
				line := t.text[hash : skipTo-1]
				line, _, _ = strings.Cut(line, "/")
				t.version = &part{start: hash, end: max(l.End, hash+len(line))}
				s.cut(hash, t.version.end)
			}
		case l.Kind != token.Ident || isSwizzle:
		case isKey:
			s.cut(l.Start, l.End)
			t.parts = append(t.parts, part{kind: keyPart, start: l.Start, end: l.End, key: key})
		default:
			t.words[l.Text] = true
		}
		hash = -1
	}
	if s.open >= 0 {
		return t.at(t.parts[s.open].start).errorf("this $repeat has no closing '// }$'")
	}
	s.cut(len(t.text), len(t.text))
	return nil
}

// A fieldTracker tells a swizzle from a key with the same spelling, such as rgb.
type fieldTracker struct {
	previous pp.Lexeme
	inRecord bool            // between the braces of a struct or a block
	members  map[string]bool // the words met there
}

// next is given each lexeme in turn, and reports whether it is a swizzle.
func (f *fieldTracker) next(l pp.Lexeme) bool {
	if l.Kind == token.EOF {
		return false
	}
	before := f.previous
	switch f.previous = l; {
	case l.Kind == token.LBrace || l.Kind == token.RBrace:
		f.inRecord = l.Kind == token.LBrace && before.Kind == token.Ident && before.Text != "else" && before.Text != "do"
	case l.Kind != token.Ident || len(l.Text) > len("xyzw"):
	case before.Kind == token.Dot:
		return !f.members[l.Text] && (strings.Trim(l.Text, "xyzw") == "" || strings.Trim(l.Text, "rgba") == "" || strings.Trim(l.Text, "stpq") == "")
	case f.inRecord:
		f.members[l.Text] = true
	}
	return false
}

// marker handles a comment if it is a marker.
func (s *splitter) marker(l pp.Lexeme) *Error {
	comment, at := s.text[l.Start:l.End], s.at(l.Start)
	_, keys, opens := strings.Cut(comment, "$repeat:{")
	_, key, inserts := strings.Cut(comment, "$insert{")
	closes := strings.Contains(comment, "}$") && (s.open >= 0 || strings.TrimSpace(comment[len("//"):]) == "}$")
	if !opens && !inserts && !closes {
		return nil
	}
	if !l.LineStart {
		return at.errorf("a marker must be alone on its line")
	}
	s.cut(max(s.done, len(strings.TrimRight(s.text[:l.Start], " \t"))), s.lineEnd(l.Start))
	switch p := (part{start: l.Start}); {
	case opens:
		list, _, ok := strings.Cut(keys, "|")
		if !ok {
			return at.errorf("the keys of $repeat must end in '|', as in '// $repeat:{a,b|'")
		} else if s.open >= 0 {
			return at.errorf("a $repeat cannot be inside another")
		}
		for name := range strings.SplitSeq(list, ",") {
			i, err := s.key(strings.TrimSpace(name), at)
			if err != nil {
				return err
			}
			p.keys = append(p.keys, i)
		}
		slices.Sort(p.keys)
		p.kind, s.open = repeatPart, len(s.parts)
		s.parts = append(s.parts, p)
	case inserts:
		name, _, ok := strings.Cut(key, "}")
		if !ok {
			return at.errorf("the key of $insert must end in '}', as in '// $insert{Key}'")
		}
		var err *Error
		if p.key, err = s.key(strings.TrimSpace(name), at); err != nil {
			return err
		}
		p.kind, s.markers[p.key] = insertPart, true
		s.parts = append(s.parts, p)
	case s.open < 0:
		return at.errorf("this '}$' closes no $repeat")
	default:
		s.parts[s.open].body, s.open = len(s.parts)-s.open-1, -1
	}
	return nil
}
