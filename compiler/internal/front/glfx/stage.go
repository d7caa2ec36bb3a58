package glfx

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// reach is a view's state for finding what code uses.
type reach struct {
	roots  []int // the declarations that every stage holds
	marks  []int // for each declaration, the last search that met it
	visits []int // the same for each name
	search int
	ids    []intern.ID // scratch for newStream; all zero between calls
	work   int         // tokens looked at, which count against the limit
	// These give the index of a stage in the effect, by all that a pass says of it and by its content.
	assigned map[assignedKey]int
	built    map[string]int
}

// reached returns, in order, those of the first visible declarations that are
// among the seeds, or that the seeds or the code use, however indirectly.
func (v *view) reached(visible int, seeds []int, code ...[]token.Token) []int {
	if v.marks == nil {
		v.marks, v.visits = make([]int, len(v.declarations)), make([]int, v.sourceNames)
	}
	v.search++
	var found []int
	add := func(indices []int) {
		for _, index := range indices {
			if index < visible && v.marks[index] != v.search {
				v.marks[index], found = v.search, append(found, index)
			}
		}
	}
	follow := func(tokens []token.Token) {
		v.work += len(tokens)
		for i, t := range tokens {
			if t.Kind == token.Ident && int(t.Text) < len(v.visits) && v.visits[t.Text] != v.search && (i == 0 || tokens[i-1].Kind != token.Dot) {
				v.visits[t.Text] = v.search
				add(v.declarers[t.Text])
			}
		}
	}
	add(seeds)
	for _, tokens := range code {
		follow(tokens)
	}
	for i := 0; i < len(found); i++ {
		follow(v.declarations[found[i]].tokens)
	}
	slices.Sort(found)
	return found
}

// buildStage returns the index in the effect of the stage that an assignment
// makes. previous is the stage before it in its pass.
func (l *loader) buildStage(v *view, a *assignment, visible prefix, previous supplier) (int, bool) {
	if a.shader == nil {
		v.reportMissing(a.name)
		return 0, false
	}
	early := writer{view: v}
	for _, layout := range v.layoutsOf(a, visible.layouts) {
		early.at(layout.pos).code("layout (").add(layout.qualifiers...).code(")")
		switch {
		case layout.depth:
			early.code("out float gl_FragDepth ;")
		case layout.out:
			early.code("out ;")
		default:
			early.code("in ;")
		}
	}
	l.tokens += len(early.tokens) + visible.layouts
	key := assignedKey{a.shader, a.stage, previous, a.version, visible.declarations, string(appendTokens(nil, early.tokens))}
	index, known := v.assigned[key]
	if !known {
		e := newEntry(v, a, previous)
		if index = -1; e.write(visible) {
			index = l.addStage(v, a, visible, early.tokens, e)
		}
		v.assigned[key] = index
	} else if index >= 0 {
		// Each pass links a copy of its own.
		l.tokens += len(l.effect.Stages[index].Stream.Tokens)
	}
	return index, index >= 0
}

type assignedKey struct {
	shader                *shader
	stage                 stage.Stage
	previous              supplier
	version, declarations int
	layouts               string
}

// addStage returns the index of the stage with these layouts and this entry, adding it if it is new.
func (l *loader) addStage(v *view, a *assignment, visible prefix, layouts []token.Token, e *entry) int {
	// Layouts come before any helper that needs them, but after the constants that they use.
	constants := v.reached(visible.declarations, nil, layouts)
	shared := v.reached(visible.declarations, v.roots, layouts, e.tokens)
	l.tokens, v.work = l.tokens+v.work, 0

	key := binary.AppendUvarint([]byte{byte(a.stage)}, uint64(a.version))
	key = appendTokens(appendTokens(binary.AppendUvarint(key, uint64(a.shader.ordinal)), layouts), e.tokens)
	for _, index := range shared {
		key = binary.AppendUvarint(key, uint64(index))
	}
	if index, known := v.built[string(key)]; known {
		return index
	}
	var parts [][]token.Token
	for _, index := range constants {
		parts = append(parts, v.declarations[index].tokens)
	}
	parts = append(parts, layouts)
	rest := slices.DeleteFunc(shared, func(index int) bool { _, found := slices.BinarySearch(constants, index); return found })
	stream := v.newStream(a.version, e.needs, parts, rest, e.tokens)
	l.tokens += len(stream.Directives)
	v.built[string(key)] = len(l.effect.Stages)
	l.effect.Stages = append(l.effect.Stages, Stage{Stage: a.stage, Shader: v.word(a.name), Stream: stream})
	return len(l.effect.Stages) - 1
}

func appendTokens(key []byte, tokens []token.Token) []byte {
	for _, t := range tokens {
		key = binary.AppendUvarint(append(key, byte(t.Kind)), uint64(t.Text))
	}
	return append(key, byte(token.EOF))
}

func (v *view) reportMissing(name token.Token) {
	m := v.diags.Errorf(name.Pos, "there is no shader '%s'", v.word(name))
	if later := v.shaders[name.Text]; later != nil {
		m.Notef(later.name.Pos, "it is defined here, too late for this pass")
	} else if declarers := v.declarersOf(name.Text); v.isFunction(name.Text) {
		m.Notef(v.declarations[declarers[0]].tokens[0].Pos, "this function lacks the keyword 'shader'")
	} else if m != nil {
		var names []string
		for _, s := range v.shaders {
			names = append(names, v.word(s.name))
		}
		m.Suggest(v.word(name), names)
	}
}

// needs lists the features that generated code, or an effect's HLSL habits, use. Where
// the version lacks one, its extension is enabled.
type needs uint8

const (
	needsAttributeLocations needs = 1 << iota
	needsVaryingLocations
	needsBindings
	needsConstantLayouts
	needsBraces // around an initializer
)

var extensions = [...]struct {
	need  needs
	since int
	name  string
}{
	{needsAttributeLocations, 330, "GL_ARB_explicit_attrib_location"},
	{needsVaryingLocations, 410, "GL_ARB_separate_shader_objects"},
	{needsBindings | needsBraces, 420, "GL_ARB_shading_language_420pack"},
	{needsConstantLayouts, 440, "GL_ARB_enhanced_layouts"},
}

// newStream joins parts, declarations and an entry into a stream with names of its own.
func (v *view) newStream(version int, needs needs, parts [][]token.Token, declarations []int, entry []token.Token) *token.Stream {
	for _, index := range declarations {
		d := &v.declarations[index]
		if parts = append(parts, d.tokens); d.binds {
			needs |= needsBindings
		}
	}
	end := v.stream.Tokens[len(v.stream.Tokens)-1]
	s := &token.Stream{
		Tokens: slices.Concat(append(parts, entry, []token.Token{end})...), Names: new(intern.Table),
		Version: version, Profile: versionOf(version).Profile, Vulkan: v.stream.Vulkan,
	}
	v.ids = append(v.ids, make([]intern.ID, v.stream.Names.Len()-len(v.ids))...)
	var met []intern.ID
	for i := range s.Tokens {
		t := &s.Tokens[i]
		if t.Text != 0 && v.ids[t.Text] == 0 {
			v.ids[t.Text], met = s.Names.Intern(v.stream.Names.Text(t.Text)), append(met, t.Text)
		}
		if t.Text = v.ids[t.Text]; t.Kind == token.Assign && s.Tokens[i+1].Kind == token.LBrace {
			needs |= needsBraces
		}
	}
	for _, id := range met {
		v.ids[id] = 0
	}
	if version >= 420 && !s.Vulkan && usesRemovedNames(s.Names) {
		s.Profile = token.Compatibility
	}
	for _, d := range v.stream.Directives {
		d.Index = 0
		s.Directives = append(s.Directives, d)
	}
	for _, e := range extensions {
		if needs&e.need != 0 && version < e.since && s.Profile != token.ES {
			s.Directives = append(s.Directives, token.Directive{Kind: token.Extension, Pos: s.Tokens[0].Pos, Name: e.name, Value: "enable"})
		}
	}
	return s
}

// usesRemovedNames reports whether code has names that the core profile dropped. An effect
// cannot ask for the compatibility profile, and lenient drivers take them without it.
func usesRemovedNames(names *intern.Table) bool {
	for name := range strings.FieldsSeq("gl_FragColor gl_FragData varying attribute texture1D texture2D texture3D textureCube " +
		"texture1DLod texture2DLod texture3DLod textureCubeLod texture2DProj shadow2D shadow2DProj") {
		if names.Lookup(name) != 0 {
			return true
		}
	}
	return false
}

// unreached returns the shared code that no stage holds, so that it is checked too.
func (l *loader) unreached() *token.Stream {
	v, version, visible := l.first, 0, 0
	for _, p := range l.first.passes {
		for _, a := range p.stages {
			if a != nil {
				version = max(version, a.version)
			}
		}
	}
	if len(l.used) > 0 {
		v = l.used[len(l.used)-1]
	}
	// Code after the last pass belongs to no stage at all.
	if visible = len(v.declarations); len(v.passes) > 0 {
		visible = 0
		for _, p := range v.passes {
			visible = max(visible, p.visible.declarations)
		}
	}
	// Another view may hold a declaration that this one does not, so they are matched by place.
	held := map[place]bool{}
	for _, other := range l.used {
		for index, search := range other.marks {
			if search != 0 {
				held[l.placeOf(other.declarations[index])] = true
			}
		}
	}
	var seeds []int
	for index, d := range v.declarations[:visible] {
		if !d.stageOwn && !held[l.placeOf(d)] {
			seeds = append(seeds, index)
		}
	}
	if len(seeds) == 0 {
		return nil
	}
	return v.newStream(cmp.Or(version, defaultVersion), 0, nil, v.reached(visible, append(seeds, v.roots...)), nil)
}

// A place is where a declaration starts, whichever view it is in.
type place struct {
	path   string
	offset int
}

func (l *loader) placeOf(d declaration) place {
	site := l.set.Site(d.tokens[0].Pos)
	f := l.set.File(site)
	return place{f.Path, f.Offset(site)}
}
