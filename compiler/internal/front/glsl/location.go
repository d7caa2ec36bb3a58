package glsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A slotKey names one location. Dual-source outputs have a second set.
type slotKey struct {
	space    ir.Space
	index    uint8
	location uint16
}

// A slot records what lies at one location.
type slot struct {
	components uint8 // a bit each
	scalar     types.ID
	flags      types.Flags
	name       string
	pos        source.Pos
}

// A locator hands out the locations of one variable or member.
type locator struct {
	slots map[slotKey]slot
	key   slotKey
	this  slot
	first int // component
}

// checkLocations refuses inputs, outputs, payloads and uniforms that overlap.
func (c *checker) checkLocations() {
	if c.options.Header {
		return
	}
	l := locator{slots: make(map[slotKey]slot, 8)}
	var others [ir.ShaderRecord + 1][]span
	var subroutines []span
	for id := 1; id < len(c.m.Globals); id++ {
		g := &c.m.Globals[id]
		this := span{g.Location.Int(), g.Location.Int() + 1, c.m.GlobalName(ir.GlobalID(id)), g.Pos}
		switch {
		case g.Space == ir.Input || g.Space == ir.Output:
			// Desktop OpenGL lets vertex inputs share a location.
			if c.env.Vulkan || c.env.ES || c.env.Stage != stage.Vertex || g.Space == ir.Output {
				c.claimVariable(&l, g, this.name)
			}
		case !g.Location.IsSet():
		case g.Space == ir.Uniform || g.Space == ir.TileImage:
			this.end = this.first + layout.UniformLocations(&c.m.Types, g.Type)
			if c.m.Types.Innermost(g.Type).Kind() == types.KindSubroutine {
				subroutines = append(subroutines, this)
			} else {
				others[g.Space] = append(others[g.Space], this)
			}
		default:
			others[g.Space] = append(others[g.Space], this)
		}
	}
	for _, spans := range others {
		c.checkOverlaps(spans, "location")
	}
	c.checkOverlaps(subroutines, "location")
	c.checkFragmentOutputs()
}

// checkFragmentOutputs applies ESSL's rule that one of several outputs needs a location.
func (c *checker) checkFragmentOutputs() {
	if !c.env.ES || c.env.Stage != stage.Fragment || c.options.AutoLocate {
		return
	}
	outputs, unplaced := 0, (*ir.Global)(nil)
	for id := range c.m.Globals {
		if g := &c.m.Globals[id]; g.Space == ir.Output && g.Builtin == 0 {
			if outputs++; !g.Location.IsSet() {
				unplaced = g
			}
		}
	}
	if outputs > 1 && unplaced != nil {
		c.errorf(unplaced.Pos, "'%s' needs layout(location = N), since there are several outputs", unplaced.Name)
	}
}

func (c *checker) claimVariable(l *locator, g *ir.Global, name string) {
	t := g.Type
	if c.m.IsArrayed(g) {
		t = c.m.Types.Array(t).Elem
	}
	claim := func(t types.ID, q *types.Qualifiers, name string, pos source.Pos) {
		if q.Location.Int()+layout.Locations(&c.m.Types, t) > maxLocation+1 {
			c.errorf(pos, "'%s' goes past location %d, the last there is", name, maxLocation)
			return
		}
		l.key = slotKey{g.Space, uint8(q.Index.Int()), uint16(q.Location.Int())}
		l.this, l.first = slot{flags: q.Flags & (types.Invariant - 1), name: name, pos: pos}, q.Component.Int()
		c.claim(l, t)
	}
	if g.Location.IsSet() {
		claim(t, &g.Qualifiers, name, g.Pos)
	} else if c.m.Types.IsBlock(t) {
		members := c.m.Types.Struct(c.m.Types.Innermost(t)).Members
		for i := range members {
			if m := &members[i]; m.Location.IsSet() {
				claim(m.Type, &m.Qualifiers, m.Name, m.Pos)
			}
		}
	}
}

// claim takes the next locations for a value of type t, and reports whether they were free.
func (c *checker) claim(l *locator, t types.ID) bool {
	if t.IsArray() || t.IsStruct() || t.IsMatrix() {
		for i := range c.m.Types.Len(t) {
			if !c.claim(l, c.m.Types.Part(t, i)) {
				return false
			}
		}
		return true
	}
	for mask := (1<<componentWidth(t) - 1) << l.first; mask != 0; mask >>= 4 {
		this := l.this
		this.components, this.scalar = uint8(mask&15), t.Scalar()
		other, taken := l.slots[l.key]
		why := ""
		switch {
		case !taken:
		case other.components&this.components != 0:
			why = "'%s' overlaps '%s' at location %d"
		case other.scalar.IsFloat() != this.scalar.IsFloat() || other.scalar.Bits() != this.scalar.Bits() || other.flags != this.flags:
			why = "'%s' and '%s' share location %d, so they must agree in component type and interpolation"
		}
		if why != "" {
			c.diags.Errorf(this.pos, why, this.name, other.name, l.key.location).Notef(other.pos, "'%s' is declared here", other.name)
			return false
		}
		this.components |= other.components
		l.slots[l.key] = this
		l.key.location++
	}
	return true
}
