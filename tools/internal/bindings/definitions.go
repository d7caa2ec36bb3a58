package bindings

import (
	"reflect"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
)

// definitions gathers what the files of all shaders say of each name. Stages, variants and passes
// mostly agree; where they do not, each meaning gets a name of its own.
type definitions struct {
	index map[string]*definition
	list  []*definition
}

type definition struct {
	name     name
	meanings []*meaning
}

// A meaning is a number or a block.
type meaning struct {
	number int
	block  *compiler.Block
	tags   []string // those that all its rows share
}

func (d *definitions) add(n name, m meaning) {
	def := d.index[n.snake()]
	if def == nil {
		if def = (&definition{name: n}); d.index == nil {
			d.index = map[string]*definition{}
		}
		d.index[n.snake()], d.list = def, append(d.list, def)
	}
	for _, known := range def.meanings {
		if known.number == m.number && sameLayout(known.block, m.block) {
			known.tags = slices.DeleteFunc(known.tags, func(tag string) bool { return !slices.Contains(m.tags, tag) })
			return
		}
	}
	m.tags = slices.Clone(m.tags)
	def.meanings = append(def.meanings, &m)
}

func sameLayout(a, b *compiler.Block) bool {
	return a == b || a != nil && b != nil && a.Size == b.Size && reflect.DeepEqual(a.Members, b.Members)
}

// collect notes what one file defines, in the row with the given tags.
func (d *definitions) collect(shader Shader, info *compiler.FileInfo, tags []string) {
	prefix := words(shader.Name)
	number := func(value int, texts ...string) { d.add(prefix.with(texts...), meaning{number: value, tags: tags}) }
	block := func(b *compiler.Block) {
		if b != nil {
			d.add(prefix.with(b.Name), meaning{block: b, tags: tags})
		}
	}

	resources := info.Resources
	if info.Uniforms != nil {
		resources = append(slices.Clip(resources), *info.Uniforms)
	}
	for _, r := range resources {
		number(r.Set, r.Name, "set")
		number(r.Binding, r.Name, "binding")
		block(r.Block)
	}
	block(info.PushConstants)
	for _, c := range info.SpecializationConstants {
		number(c.ID, c.Name, "id")
	}
	for axis, size := range info.WorkgroupSize {
		number(int(size), "workgroup size", "xyz"[axis:axis+1])
	}
	// The host sees only the two ends of a pipeline.
	for _, v := range map[string][]compiler.Varying{"vert": info.Inputs, "frag": info.Outputs}[info.Stage] {
		number(v.Location, v.Name, "location")
	}
	if target := shader.Manifest.Target; !strings.HasPrefix(target, "spirv") {
		for _, slot := range info.Slots {
			if slot.Index >= 0 && slot.Kind != "location" {
				number(slot.Index, slot.Name, slot.Role, targetWords(target).snake(), "slot")
			}
		}
	}
}

func (d *definitions) define(m *model) error {
	for _, def := range d.list {
		for _, one := range def.meanings {
			n := def.name.with(def.distinction(one)...)
			if one.block == nil {
				m.constants = append(m.constants, constant{m.names.claim(n), one.number})
			} else if err := m.addBlock(n, one.block); err != nil {
				return err
			}
		}
	}
	return nil
}

// distinction returns the conditions under which a name has one of its meanings.
func (def *definition) distinction(one *meaning) (conditions []string) {
	for _, tag := range one.tags {
		if !slices.ContainsFunc(def.meanings, func(other *meaning) bool { return !slices.Contains(other.tags, tag) }) {
			continue
		}
		switch key, value, _ := strings.Cut(tag, "="); key {
		case "program":
			// An effect's programs are named after their techniques and passes.
			if !slices.ContainsFunc(one.tags, func(t string) bool { return strings.HasPrefix(t, "technique=") }) {
				conditions = append(conditions, value)
			}
		case "target", "stage", "technique", "pass":
			conditions = append(conditions, value)
		default:
			conditions = append(conditions, tag)
		}
	}
	return conditions
}
