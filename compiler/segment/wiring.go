package segment

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
)

// A Wiring is what a *.segments.json file describes. It may be changed further before Build.
type Wiring struct {
	Builder
	Segments map[string]*Segment
}

// LoadWiring reads a *.segments.json file and its templates, whose paths are relative to it.
func LoadWiring(files fs.FS, file string) (*Wiring, error) {
	text, err := pp.ReadFile(files, file)
	if err != nil {
		return nil, &fs.PathError{Op: "read", Path: file, Err: err}
	}
	return ParseWiring(file, text, func(src string) (string, string, error) {
		src = path.Join(path.Dir(file), strings.ReplaceAll(src, `\`, "/"))
		text, err := pp.ReadFile(files, src)
		return src, text, err
	})
}

// ParseWiring reads the text of a *.segments.json file. It calls read for the
// path and the text of each template's "src". An error is an *Error.
func ParseWiring(file, text string, read func(src string) (path, text string, err error)) (*Wiring, error) {
	p := &wiringParser{
		Wiring: Wiring{Segments: map[string]*Segment{}}, templates: map[string]*Template{},
		file: file, text: source.Decode([]byte(text)), read: read,
	}
	if p.parse(); p.err != nil {
		return nil, p.err
	}
	return &p.Wiring, nil
}

// A value is a piece of JSON, known to be well formed, with its place.
type value struct{ start, end int }

// A wiringParser keeps its first error, and after that reads only empty values.
type wiringParser struct {
	Wiring
	templates  map[string]*Template
	file, text string
	read       func(src string) (string, string, error)
	bytes      int // of the templates
	err        *Error
}

func (p *wiringParser) at(v value) place { return place{p.file, p.text, v.start} }

func (p *wiringParser) failf(v value, format string, args ...any) {
	if p.err == nil {
		p.err = p.at(v).errorf(format, args...)
	}
}

// unknown reports a name that is not among the candidates.
func (p *wiringParser) unknown(v value, kind, name string, candidates []string) {
	slices.Sort(candidates)
	if near := diag.Nearest(name, candidates); near != "" {
		p.failf(v, "unknown %s '%s'; did you mean '%s'?", kind, name, near)
	}
	p.failf(v, "unknown %s '%s'; the %[1]ss are: %[3]s", kind, name, strings.Join(candidates, ", "))
}

// items returns the elements of a list, or the names and values of an object in turn.
func (p *wiringParser) items(v value, open byte, what string) (items []value) {
	if p.err != nil || v == (value{}) {
		return nil
	}
	if p.text[v.start] != open {
		p.failf(v, "expected %s", what)
		return nil
	}
	d := json.NewDecoder(strings.NewReader(p.text[v.start:v.end]))
	_, err := d.Token()
	for err == nil && d.More() {
		start := v.end - len(strings.TrimLeft(p.text[v.start+int(d.InputOffset()):v.end], " \t\n,:"))
		if open == '{' && len(items)%2 == 0 {
			_, err = d.Token()
			items = append(items, value{start, v.start + int(d.InputOffset())})
			start = v.end - len(strings.TrimLeft(p.text[v.start+int(d.InputOffset()):v.end], " \t\n:"))
		}
		var raw json.RawMessage
		err = errors.Join(err, d.Decode(&raw))
		items = append(items, value{start, start + len(raw)})
	}
	return items
}

func (p *wiringParser) string(v value) (s string) {
	if p.err == nil && (p.text[v.start] != '"' || json.Unmarshal([]byte(p.text[v.start:v.end]), &s) != nil) {
		p.failf(v, "expected a string")
	}
	return s
}

// entries visits the members of an object in order, until there is an error.
func (p *wiringParser) entries(v value, visit func(name string, key, v value)) {
	items, seen := p.items(v, '{', "an object"), map[string]bool{}
	for i := 0; i+1 < len(items) && p.err == nil; i += 2 {
		name := p.string(items[i])
		if seen[name] {
			p.failf(items[i], "'%s' is given twice", name)
		}
		seen[name] = true
		visit(name, items[i], items[i+1])
	}
}

// fields returns the members of an object that may have only the known ones.
func (p *wiringParser) fields(v value, known ...string) map[string]value {
	fields := map[string]value{}
	p.entries(v, func(name string, key, v value) {
		if fields[name] = v; !slices.Contains(known, name) {
			p.unknown(key, "field", name, known)
		}
	})
	return fields
}

func (p *wiringParser) parse() {
	var syntax *json.SyntaxError
	if err := json.Unmarshal([]byte(p.text), new(json.RawMessage)); errors.As(err, &syntax) {
		p.failf(value{start: max(0, int(syntax.Offset)-1)}, "this is not JSON: %v", err)
		return
	}
	whole := value{len(p.text) - len(strings.TrimLeft(p.text, " \t\n")), len(p.text)}
	fields := p.fields(whole, "templates", "segments", "repeat", "bind", "insert", "vertex", "fragment", "compute", "version")
	p.entries(fields["templates"], p.template)
	p.entries(fields["segments"], func(name string, _, v value) {
		if t := p.templates[p.string(v)]; t != nil {
			p.Segments[name] = &Segment{Name: name, template: t}
		} else {
			p.unknown(v, "template", p.string(v), slices.Collect(maps.Keys(p.templates)))
		}
	})
	p.entries(fields["repeat"], func(_ string, key, v value) {
		r := p.wholeKey(key)
		count, err := strconv.Atoi(p.text[v.start:v.end])
		if err != nil {
			p.failf(v, "expected a whole number")
		}
		r.segment.repeats = append(r.segment.repeats, repeat{r.key, count, p.at(key)})
	})
	p.entries(fields["bind"], func(_ string, key, v value) {
		from := p.ref(key)
		to := Ref{segment: p.Segments[p.string(v)], key: from.key} // a segment alone means its key of the same name
		if to.segment == nil {
			to = p.ref(v)
		}
		from.segment.binds = append(from.segment.binds, bind{from, to, p.at(key)})
	})
	p.entries(fields["insert"], func(_ string, key, v value) {
		r := p.wholeKey(key)
		r.segment.inserts = append(r.segment.inserts, insert{r.key, p.segmentList(v), p.at(key)})
	})
	p.Vertex, p.Fragment, p.Compute = p.segmentList(fields["vertex"]), p.segmentList(fields["fragment"]), p.segmentList(fields["compute"])
	if len(p.Vertex)+len(p.Fragment)+len(p.Compute) == 0 {
		p.failf(whole, "no stage has a segment: list some under 'vertex', 'fragment' or 'compute'")
	}
	if v, given := fields["version"]; given {
		p.Version = strings.Trim(p.text[v.start:v.end], `"`)
		if _, ok := pp.ParseVersion(p.Version); !ok {
			p.failf(v, `unknown GLSL version: write it as in 410 or "300 es"`)
		}
	}
}

func (p *wiringParser) template(name string, _, v value) {
	fields := p.fields(v, "src", "keys")
	var keys []string
	for _, key := range p.items(fields["keys"], '[', "a list of keys") {
		keys = append(keys, p.string(key))
	}
	src, given := fields["src"]
	if !given {
		p.failf(v, "template '%s' needs a 'src'", name)
	}
	file := p.string(src)
	if p.err != nil {
		return
	}
	found, text, err := p.read(file)
	if p.bytes += len(text); err != nil {
		p.failf(src, "cannot read the template '%s': %v", file, err)
		return
	} else if p.bytes > limit.SourceBytes {
		p.failf(src, "the templates are larger than %d MiB in all", limit.SourceBytes>>20)
		return
	}
	p.templates[name], err = Parse(found, text, keys...)
	if fault := (*Error)(nil); errors.As(err, &fault) && fault.Line == 0 {
		p.failf(fields["keys"], "%s", fault.Text)
	} else {
		p.err = fault
	}
}

// segment returns the named segment. After an error it is one that nothing else has.
func (p *wiringParser) segment(v value, name string) *Segment {
	s := p.Segments[name]
	if s == nil {
		if p.err == nil {
			p.unknown(v, "segment", name, slices.Collect(maps.Keys(p.Segments)))
		}
		return new(Segment)
	}
	return s
}

func (p *wiringParser) segmentList(v value) (segments []*Segment) {
	for _, item := range p.items(v, '[', "a list of segments") {
		segments = append(segments, p.segment(item, p.string(item)))
	}
	return segments
}

// ref = segment "." key [ "[" index "]" ]
func (p *wiringParser) ref(v value) Ref {
	text := p.string(v)
	dot := strings.LastIndexByte(text, '.')
	key, index, indexed := strings.Cut(text[dot+1:], "[")
	index, closed := strings.CutSuffix(index, "]")
	n, err := strconv.ParseUint(index, 10, 31)
	if dot < 0 || indexed && (!closed || err != nil) {
		p.failf(v, "expected SEGMENT.KEY or SEGMENT.KEY[INDEX], found '%s'", text)
	}
	r := Ref{p.segment(v, text[:max(dot, 0)]), key, indexed, int(n)}
	if p.err == nil {
		_, p.err = r.segment.template.key(key, p.at(v))
	}
	return r
}

func (p *wiringParser) wholeKey(v value) Ref {
	r := p.ref(v)
	if r.indexed {
		p.failf(v, "only a bind can take an index")
	}
	return r
}
