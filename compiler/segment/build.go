package segment

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
)

// A Builder lists the segments of each stage, in the order of their code.
type Builder struct {
	// Version, such as "410" or "300 es", is for stages whose templates have no
	// #version. The default is 330, and 430 for a compute stage.
	Version                   string
	Vertex, Fragment, Compute []*Segment
}

// Build assembles the stages. An error is an *Error. Build changes no segment,
// and does not check the GLSL.
func (b *Builder) Build() (*Shader, error) {
	if _, ok := pp.ParseVersion(b.Version); !ok && b.Version != "" {
		return nil, place{}.errorf("unknown GLSL version '%s': write it as in 410 or 300 es", b.Version)
	}
	shader := &Shader{linker: linker{instances: map[*Segment]*instance{}}}
	stages := [...]struct {
		segments []*Segment
		result   **Source
		version  string
	}{{b.Vertex, &shader.Vertex, "330"}, {b.Fragment, &shader.Fragment, "330"}, {b.Compute, &shader.Compute, "430"}}
	for _, stage := range stages {
		for _, s := range stage.segments {
			in, err := shader.linker.visit(s, 0, place{})
			if err != nil {
				return nil, err
			}
			in.direct = true
		}
	}
	if err := shader.linker.link(); err != nil {
		return nil, err
	}
	for _, stage := range stages {
		if len(stage.segments) == 0 {
			continue
		}
		r := newRenderer(&shader.linker, stage.segments)
		for _, s := range stage.segments {
			in := shader.linker.instances[s]
			if err := r.render(in, in.template.parts, nil, 0, 0); err != nil {
				return nil, err
			}
		}
		*stage.result = r.finish(cmp.Or(b.Version, stage.version))
	}
	return shader, nil
}

// A renderer writes one stage.
type renderer struct {
	text      []byte
	pieces    []Piece
	steps     int
	versioned *Template // the first with a #version
}

// newRenderer makes room for the segments and what they insert, once each.
func newRenderer(l *linker, segments []*Segment) *renderer {
	var pending []*instance
	for _, s := range segments {
		pending = append(pending, l.instances[s])
	}
	bytes, parts, seen := 0, 1, make([]bool, len(l.ordered))
	for i := 0; i < len(pending); i++ {
		if in := pending[i]; !seen[in.number] {
			seen[in.number] = true
			bytes, parts = bytes+len(in.template.text), parts+len(in.template.parts)
			for _, inserted := range in.inserts {
				pending = append(pending, inserted...)
			}
		}
	}
	// A quarter more allows for longer names and for repeats. The first piece is the #version line's.
	const most = 1 << 20
	return &renderer{text: make([]byte, 0, min(bytes+bytes/4, most)), pieces: make([]Piece, 1, min(parts+parts/4, most/stepBytes))}
}

// stepBytes is what each part counts for beside its text, so that the limit on
// size bounds time and memory too.
const stepBytes = 16

func (t *Template) versionLine() string {
	return strings.Join(strings.Fields(t.text[t.version.start:t.version.end]), " ")
}

// render writes parts of a segment's template. Within a repeat, listed are the
// keys of its marker, which take the element at index.
func (r *renderer) render(in *instance, parts []part, listed []int, index, depth int) *Error {
	t := in.template
	if t.version != nil && t != r.versioned {
		if r.versioned = cmp.Or(r.versioned, t); r.versioned.versionLine() != t.versionLine() {
			return t.at(t.version.start).errorf("this stage already has '%s', from %s", r.versioned.versionLine(), r.versioned.path)
		}
	}
	for i := 0; i < len(parts); i++ {
		p := &parts[i]
		if r.steps++; len(r.text)+r.steps*stepBytes > limit.SourceBytes {
			return t.at(p.start).errorf("the stage grows beyond %d MiB here", limit.SourceBytes>>20)
		}
		var err *Error
		switch p.kind {
		case textPart:
			r.write(t.text[p.start:p.end], Piece{Template: t, From: p.start})
		case keyPart:
			_, isListed := slices.BinarySearch(listed, p.key)
			err = r.writeKey(in, p, isListed, index)
		case insertPart:
			err = r.insert(in, p, depth)
		case repeatPart:
			err = r.repeat(in, p, parts[i+1:i+1+p.body], depth)
			i += p.body
		}
		if err != nil {
			return err
		}
	}
	r.steps++
	return nil
}

func (r *renderer) write(text string, p Piece) {
	p.Offset = len(r.text)
	r.text, r.pieces = append(r.text, text...), append(r.pieces, p)
}

func (r *renderer) writeKey(in *instance, p *part, listed bool, index int) *Error {
	t, s := in.template, &in.slots[p.key]
	switch {
	case t.markers[p.key]:
		return t.at(p.start).errorf("'%s' is where code is inserted, so it cannot be a name too", s.ref.key)
	case s.isList && !listed:
		return t.at(p.start).errorf("'%s' is a list, so it must be in a $repeat that names it", s.ref)
	case s.isList:
		s = s.root.elements[index]
	}
	r.write(s.root.name, Piece{Template: t, From: p.start, Key: t.keys[p.key]})
	return nil
}

func (r *renderer) insert(in *instance, p *part, depth int) *Error {
	at := in.template.at(p.start)
	if in.inserts[p.key] == nil {
		return at.errorf("nothing is inserted at '%s'; to leave it empty, insert an empty list", in.slots[p.key].ref)
	}
	if depth >= limit.IncludeDepth {
		return at.errorf("inserts are nested more than %d deep", limit.IncludeDepth)
	}
	for _, inserted := range in.inserts[p.key] {
		if err := r.render(inserted, inserted.template.parts, nil, 0, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (r *renderer) repeat(in *instance, p *part, body []part, depth int) *Error {
	length := func(key int) int {
		if s := &in.slots[key]; s.isList {
			return len(s.root.elements)
		}
		return 1
	}
	count := length(p.keys[0])
	for _, key := range p.keys {
		if r.steps++; length(key) != count {
			return in.template.at(p.start).errorf("the lists of this $repeat differ in length: '%s' has %d, and '%s' has %d",
				in.slots[p.keys[0]].ref, count, in.slots[key].ref, length(key))
		}
	}
	for i := range count {
		if err := r.render(in, body, p.keys, i, depth); err != nil {
			return err
		}
	}
	return nil
}

// finish puts the #version line first.
func (r *renderer) finish(version string) *Source {
	v, _ := pp.ParseVersion(version)
	line, first := "#version "+v.String()+"\n", Piece{}
	if t := r.versioned; t != nil {
		line, first = t.text[t.version.start:t.version.end]+"\n", Piece{Template: t, From: t.version.start}
	}
	for i := range r.pieces {
		r.pieces[i].Offset += len(line)
	}
	r.pieces[0] = first
	return &Source{Text: line + string(r.text), Pieces: r.pieces}
}
