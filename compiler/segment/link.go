package segment

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/limit"
)

// An instance is a segment within one build.
type instance struct {
	*Segment
	number  int // by first place in the stages, so that the order of calls does not matter
	direct  bool
	open    bool // its inserts are being visited
	slots   []slot
	inserts [][]*instance // for each key; nil where nothing was inserted
}

// A slot is something that has a name: a key, or an element of a list.
type slot struct {
	ref     Ref
	owner   *instance
	order   int
	targets []target
	root    *slot // of all the slots that share its name, the one that gives it
	visited bool
	name    string
	wanted  bool // another slot is bound to it

	// For a key:
	isList   bool
	listedAt place
	repeated int // how many elements Repeat made, or -1
	elements []*slot
}

type target struct {
	*slot
	at place
}

// A linker gives every key of a build its name.
type linker struct {
	instances map[*Segment]*instance
	ordered   []*instance
	slots     int
}

// visit makes instances of s and of what is inserted into it.
func (l *linker) visit(s *Segment, depth int, at place) (*instance, *Error) {
	if s == nil || s.template == nil {
		return nil, at.errorf("a segment is nil, or does not come from Instantiate")
	}
	if in := l.instances[s]; in != nil {
		if in.open {
			return nil, at.errorf("%s is inserted into itself", s.label())
		}
		return in, nil
	}
	if depth > limit.IncludeDepth {
		return nil, at.errorf("inserts are nested more than %d deep", limit.IncludeDepth)
	}
	t := s.template
	if l.slots+len(t.keys) > limit.SegmentNames {
		return nil, at.errorf("the segments have more than %d names", limit.SegmentNames)
	}
	in := &instance{Segment: s, number: len(l.ordered), open: true, slots: make([]slot, len(t.keys)), inserts: make([][]*instance, len(t.keys))}
	l.instances[s], l.ordered = in, append(l.ordered, in)
	for i, key := range t.keys {
		in.slots[i] = slot{ref: s.Key(key), owner: in, order: l.slots, repeated: -1}
		l.slots++
	}
	chosen := make([]*insert, len(t.keys))
	for n := range s.inserts {
		ins := &s.inserts[n]
		i, err := t.key(ins.key, ins.at)
		if err != nil {
			return nil, err
		}
		if chosen[i] = ins; !t.markers[i] && len(ins.segments) > 0 {
			return nil, ins.at.errorf("the template %s has no line '// $insert{%s}'", t.path, ins.key)
		}
	}
	for i, ins := range chosen {
		if ins == nil {
			continue
		}
		in.inserts[i] = make([]*instance, len(ins.segments))
		for n, inserted := range ins.segments {
			var err *Error
			if in.inserts[i][n], err = l.visit(inserted, depth+1, ins.at); err != nil {
				return nil, err
			}
		}
	}
	in.open = false
	return in, nil
}

// keySlot returns the slot of the key that r is, or is an element of.
func (l *linker) keySlot(r Ref, at place) (*slot, *Error) {
	if r.segment == nil || r.segment.template == nil {
		return nil, at.errorf("the key '%s' is of a segment that is nil, or does not come from Instantiate", r.key)
	}
	t := r.segment.template
	i, err := t.key(r.key, at)
	in := l.instances[r.segment]
	switch {
	case err != nil:
		return nil, err
	case in == nil:
		return nil, at.errorf("'%s' belongs to %s, which is not in any stage: add it to one, or insert it", r, r.segment.label())
	case t.markers[i]:
		return nil, at.errorf("'%s' is where %s inserts code, so it has no name", r, t.path)
	case r.index < 0 || r.index >= limit.SegmentNames:
		return nil, at.errorf("the index of '%s' must be from 0 to %d", r, limit.SegmentNames-1)
	}
	return &in.slots[i], nil
}

// link joins whole keys, then makes the lists, then joins their elements.
func (l *linker) link() *Error {
	for _, step := range [...]func(*instance) *Error{l.bindKeys, l.settleKeys, l.growLists, l.bindElements} {
		for _, in := range l.ordered {
			if err := step(in); err != nil {
				return err
			}
		}
	}
	// An element may now stand behind a single key, so every root is found anew.
	var all []*slot
	for _, in := range l.ordered {
		for i := range in.slots {
			all = append(append(all, &in.slots[i]), in.slots[i].elements...)
		}
	}
	for n, s := range all {
		if s.order = n; !s.isList {
			s.root, s.visited = nil, false
		}
	}
	for _, s := range all {
		if err := s.settle(); err != nil {
			return err
		}
		if s.ref.indexed && s.ref.index >= s.repeated && len(s.targets) == 0 && !s.wanted {
			return s.listedAt.errorf("nothing is bound to '%s', though its list is longer", s.ref)
		}
	}
	l.name(all)
	return nil
}

func (l *linker) bindKeys(in *instance) *Error {
	for _, r := range in.repeats {
		s, err := l.keySlot(in.Key(r.key), r.at)
		if err != nil {
			return err
		}
		if r.count < 0 || r.count > limit.SegmentNames {
			return r.at.errorf("'%s' must repeat from 0 to %d times, not %d", s.ref, limit.SegmentNames, r.count)
		}
		s.isList, s.listedAt, s.repeated = true, r.at, r.count
	}
	for _, b := range in.binds {
		from, err := l.keySlot(b.from, b.at)
		if err != nil {
			return err
		}
		to, err := l.keySlot(b.to, b.at)
		if err != nil {
			return err
		}
		if b.from.indexed {
			from.isList, from.listedAt = true, b.at
		}
		if b.to.indexed && !to.isList {
			to.isList, to.listedAt = true, b.at
		}
		if !b.from.indexed && !b.to.indexed {
			from.targets = append(from.targets, target{to, b.at})
		}
	}
	return nil
}

// first returns the target that s takes its name from, whatever the order of the binds.
func (s *slot) first() *slot {
	return slices.MinFunc(s.targets, func(a, b target) int { return cmp.Compare(a.order, b.order) }).slot
}

// find returns the root of s. Slots that are bound in a ring take the earliest, a list before any other.
func (s *slot) find() *slot {
	var path []*slot
	for s.root == nil && !s.visited && len(s.targets) > 0 {
		s.visited, path = true, append(path, s)
		s = s.first()
	}
	root := cmp.Or(s.root, s)
	if s.root == nil && s.visited {
		for _, member := range path[slices.Index(path, s):] {
			if member.isList && !root.isList || member.isList == root.isList && member.order < root.order {
				root = member
			}
		}
	}
	for _, member := range append(path, s) {
		member.root = root
	}
	return root
}

// settle finds the root of s, and checks that all its binds agree.
func (s *slot) settle() *Error {
	root := s.find()
	for _, t := range s.targets {
		if t.find() != root {
			return t.at.errorf("'%s' is bound to both '%s' of %s and '%s' of %s", s.ref,
				s.first().ref, s.first().owner.template.path, t.ref, t.owner.template.path)
		}
	}
	return nil
}

func (l *linker) settleKeys(in *instance) *Error {
	for i := range in.slots {
		s := &in.slots[i]
		if err := s.settle(); err != nil {
			return err
		}
		if s.isList && !s.root.isList {
			return s.targets[0].at.errorf("'%s' is a list, so it cannot be bound to the single name '%s'", s.ref, s.targets[0].ref)
		}
		s.isList = s.root.isList
	}
	return nil
}

// growLists makes the elements that in's repeats and indexed binds ask for.
func (l *linker) growLists(in *instance) *Error {
	grow := func(list *slot, length int, at place) *Error {
		if l.slots += max(0, length-len(list.elements)); l.slots > limit.SegmentNames {
			return at.errorf("the segments have more than %d names", limit.SegmentNames)
		}
		for i := len(list.elements); i < length; i++ {
			list.elements = append(list.elements, &slot{ref: list.ref.At(i), owner: list.owner, repeated: list.repeated, listedAt: at})
		}
		return nil
	}
	for i := range in.slots {
		if s := &in.slots[i]; s.root == s {
			if err := grow(s, s.repeated, s.listedAt); err != nil {
				return err
			}
		}
	}
	for _, b := range in.binds {
		if from, _ := l.keySlot(b.from, b.at); b.from.indexed {
			if err := grow(from.root, b.from.index+1, b.at); err != nil {
				return err
			}
		}
		if to, _ := l.keySlot(b.to, b.at); b.to.indexed && to.root.repeated < 0 {
			if err := grow(to.root, b.to.index+1, b.at); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *linker) bindElements(in *instance) *Error {
	for i := range in.slots {
		if s := &in.slots[i]; s.root != s && s.repeated >= 0 && s.repeated != len(s.root.elements) {
			return s.listedAt.errorf("'%s' repeats %d times, but is bound to '%s', which has %d names", s.ref, s.repeated, s.root.ref, len(s.root.elements))
		}
	}
	for _, b := range in.binds {
		if !b.from.indexed && !b.to.indexed {
			continue
		}
		from, err := l.singleSlot(b.from, b.at)
		if err != nil {
			return err
		}
		to, err := l.singleSlot(b.to, b.at)
		if err != nil {
			return err
		}
		from.targets, to.wanted = append(from.targets, target{to, b.at}), true
	}
	return nil
}

// singleSlot returns the slot for r, which must be one name.
func (l *linker) singleSlot(r Ref, at place) (*slot, *Error) {
	s, err := l.keySlot(r, at)
	switch {
	case err != nil:
		return nil, err
	case !r.indexed && s.isList:
		return nil, at.errorf("'%s' is a list where one name is needed; give an index, as in '%s'", r, r.At(0))
	case !r.indexed:
		return s, nil
	case !s.isList:
		return nil, at.errorf("there is no '%s': '%s' is not a list", r, s.ref)
	case r.index >= len(s.root.elements):
		return nil, at.errorf("there is no '%s': the list has %d names", r, len(s.root.elements))
	}
	return s.root.elements[r.index], nil
}

// name spells each root as KEY_sSEGMENT or KEY_sSEGMENT_INDEX, or longer if a template has that word.
func (l *linker) name(all []*slot) {
	taken, seen := map[string]bool{}, map[*Template]bool{}
	for _, in := range l.ordered {
		if !seen[in.template] {
			seen[in.template] = true
			for word := range in.template.words {
				if strings.Contains(word, "_s") {
					taken[word] = true
				}
			}
		}
	}
	for _, s := range all {
		if s.root != s || s.isList {
			continue
		}
		s.name = strings.TrimRight(s.ref.key, "_") + "_s" + strconv.Itoa(s.owner.number)
		if s.ref.indexed {
			s.name += "_" + strconv.Itoa(s.ref.index)
		}
		for taken[s.name] {
			s.name += "x"
		}
		taken[s.name] = true
	}
}
