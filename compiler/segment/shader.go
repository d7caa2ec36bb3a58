package segment

import (
	"sort"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/remap"
)

// A Shader is the result of a build. A stage without segments is nil.
type Shader struct {
	Vertex, Fragment, Compute *Source

	linker linker
}

// A Source is the GLSL of one stage, with its source map.
type Source struct {
	Text   string
	Pieces []Piece
}

// A Piece says where the text from its offset to that of the next came from.
type Piece struct {
	Offset   int
	Template *Template // nil for a #version line that no template has
	From     int       // the offset in the template's Text
	Key      string    // the key, if the piece is a name given to one
}

// Name returns the name that a key, or an element of a list, has in the GLSL.
func (s *Shader) Name(r Ref) (string, error) {
	slot, err := s.linker.singleSlot(r, place{})
	if err != nil {
		return "", err
	}
	return slot.root.name, nil
}

// Uniform returns the name in the GLSL for a name as templates write it. That is
// the name of the key, if exactly one segment of a stage has such a key, and the
// name itself if it is no key. Inserted segments count only when neither holds.
func (s *Shader) Uniform(name string) (string, error) {
	var direct, inserted []Ref
	plain := false
	for _, in := range s.linker.ordered {
		i, isKey := in.template.keyIndex[name]
		switch {
		case !isKey || in.template.markers[i]:
			plain = plain || in.template.words[name]
		case in.direct:
			direct = append(direct, in.Key(name))
		default:
			inserted = append(inserted, in.Key(name))
		}
	}
	if len(direct) == 0 && !plain {
		direct = inserted
	}
	switch len(direct) {
	case 0:
		return name, nil
	case 1:
		return s.Name(direct[0])
	}
	return "", place{}.errorf("'%s' is ambiguous: %d segments have that key; ask for it by segment", name, len(direct))
}

// Names returns the name table of the segments that have a Name: for each, its
// keys with their names in the GLSL, as a string or, for a list, a []string.
func (s *Shader) Names() map[string]map[string]any {
	table := map[string]map[string]any{}
	for _, in := range s.linker.ordered {
		if in.Name == "" {
			continue
		}
		names := map[string]any{}
		for i, key := range in.template.keys {
			if slot := &in.slots[i]; slot.isList {
				list := make([]string, len(slot.root.elements))
				for n, element := range slot.root.elements {
					list[n] = element.root.name
				}
				names[key] = list
			} else if !in.template.markers[i] {
				names[key] = slot.root.name
			}
		}
		table[in.Name] = names
	}
	return table
}

// Origin returns the template's path and line for a line of the text, or "" if it has none.
func (s *Source) Origin(line int) (path string, templateLine int) {
	offset := 0
	for text := range strings.Lines(s.Text) {
		if line--; line == 0 {
			p := s.Pieces[sort.Search(len(s.Pieces), func(i int) bool { return s.Pieces[i].Offset > offset })-1]
			if p.Template == nil {
				break
			}
			return p.Template.path, strings.Count(p.Template.text[:p.From+offset-p.Offset], "\n") + 1
		}
		offset += len(text)
	}
	return "", 0
}

// Remap rewrites a driver's log for the text so that it speaks of the templates'
// files, lines and keys.
func (s *Source) Remap(log string) string {
	keys := map[string]string{}
	for i, p := range s.Pieces {
		if p.Key == "" {
			continue
		}
		// A name is never last, since every template ends in a line feed.
		if name := s.Text[p.Offset:s.Pieces[i+1].Offset]; keys[name] == "" {
			keys[name] = p.Key
		}
	}
	log = source.ReplaceWords(log, func(word string) string { return keys[word] })
	return remap.LogFunc(log, func(_, line int) (string, int) { return s.Origin(line) })
}
