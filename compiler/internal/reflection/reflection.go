// Package reflection describes the interface of a module to the host, as plain data.
package reflection

import (
	"math"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Interface is what one stage shares with the host and with other stages.
type Interface struct {
	Inputs    []Varying  `json:"inputs,omitempty"`
	Outputs   []Varying  `json:"outputs,omitempty"`
	Resources []Resource `json:"resources,omitempty"`
	// Uniforms are the loose uniforms. Targets without them take a std140 block,
	// in which they have these offsets.
	Uniforms                *Resource  `json:"uniforms,omitempty"`
	PushConstants           *Block     `json:"pushConstants,omitempty"`
	SpecializationConstants []Constant `json:"specializationConstants,omitempty"`
	WorkgroupSize           []uint32   `json:"workgroupSize,omitempty"`
	// WorkgroupSizeIDs has the specialization constant of each axis, or -1.
	WorkgroupSizeIDs []int `json:"workgroupSizeIds,omitempty"`
}

// Shape is a type.
type Shape struct {
	// Type is the GLSL name, without array dimensions.
	Type string `json:"type"`
	// Array has the dimensions, outermost first; 0 is one that is sized at run time.
	Array []int `json:"array,omitempty"`
	// Scalar, such as "f32" or "bool", Rows and Columns describe a scalar, vector or
	// matrix. A buffer_reference is a "u64". A tensor has the Scalar of its elements, and a Rank.
	Scalar  string `json:"scalar,omitempty"`
	Rows    int    `json:"rows,omitempty"`
	Columns int    `json:"columns,omitempty"`
	Rank    int    `json:"rank,omitempty"`
}

// Varying is an input or output, or one member of a block of them.
type Varying struct {
	Name  string `json:"name"`
	Block string `json:"block,omitempty"`
	Shape
	Location  int `json:"location"`
	Component int `json:"component,omitempty"`
	Index     int `json:"index,omitempty"`
}

// Resource is a buffer or a handle.
type Resource struct {
	Name string `json:"name"`
	// Kind is uniformBuffer, storageBuffer, combinedSampler, texture, sampler,
	// storageImage, subpassInput, atomicCounter, accelerationStructure or tensor.
	Kind string `json:"kind"`
	Shape
	Set     int `json:"set"`
	Binding int `json:"binding"`
	// Heap says that it indexes a descriptor heap, so Set and Binding mean nothing.
	Heap bool `json:"heap,omitempty"`
	// Used says whether the stage's code touches it.
	Used bool `json:"used"`
	// Access is "read" or "write" where the author allows only that.
	Access          string `json:"access,omitempty"`
	Format          string `json:"format,omitempty"`
	InputAttachment *int   `json:"inputAttachment,omitempty"`
	Block           *Block `json:"block,omitempty"`
}

// Block is the layout of a buffer.
type Block struct {
	Name     string `json:"name"`
	Instance string `json:"instance,omitempty"`
	Packing  string `json:"packing"`
	// Size counts no element of an array that is sized at run time.
	Size    int      `json:"size"`
	Members []Member `json:"members"`
}

// Member is one member of a block, or of a struct in one.
type Member struct {
	Name string `json:"name"`
	Shape
	// Offset is from the start of the enclosing struct or block.
	Offset int `json:"offset"`
	Size   int `json:"size"`
	// ArrayStrides has a stride for each dimension.
	ArrayStrides []int    `json:"arrayStrides,omitempty"`
	MatrixStride int      `json:"matrixStride,omitempty"`
	RowMajor     bool     `json:"rowMajor,omitempty"`
	Members      []Member `json:"members,omitempty"`
	// Default has the components of a loose uniform's initial value.
	Default []any `json:"default,omitempty"`
}

// Constant is a specialization constant.
type Constant struct {
	Name string `json:"name"`
	Shape
	ID      int `json:"id"`
	Default any `json:"default"`
}

// Of describes a linked module.
func Of(m *ir.Module) Interface {
	d := describer{m: m, layouts: layout.New(&m.Types)}
	for id := 1; id < len(m.Globals); id++ {
		switch g := &m.Globals[id]; {
		case m.IsBuiltin(g):
		case g.Space == ir.Input:
			d.Inputs = d.appendVaryings(d.Inputs, g)
		case g.Space == ir.Output:
			d.Outputs = d.appendVaryings(d.Outputs, g)
		case g.Space == ir.PushConstant:
			d.PushConstants = d.block(g)
		case g.Space == ir.Specialization:
			d.SpecializationConstants = append(d.SpecializationConstants,
				Constant{g.Name, d.shape(g.Type), g.ConstantID.Int(), d.initialValue(g)[0]})
		case g.Space == ir.Uniform || g.Space == ir.Storage:
			if m.IsLoose(g) {
				d.addLoose(g)
			}
			d.addResources(g, m.InterfaceName(g), g.Type, g.Binding.Int())
		}
	}
	if stage.Workgroups.Has(m.Entry.Stage) {
		d.describeWorkgroup()
	}
	return d.Interface
}

type describer struct {
	Interface
	m       *ir.Module
	layouts *layout.Engine
}

func (d *describer) shape(t types.ID) Shape {
	var s Shape
	for ; t.IsArray(); t = d.m.Types.Part(t, 0) {
		s.Array = append(s.Array, d.m.Types.Len(t))
	}
	if s.Type = d.m.Types.Name(t); t.IsPointer() {
		t = types.U64
	}
	if t.IsNumeric() {
		s.Scalar, s.Rows, s.Columns = t.ScalarName(), t.Rows(), t.Columns()
	} else if t.IsTensor() {
		s.Scalar, s.Rank = t.TensorElement().ScalarName(), t.Rank()
	}
	return s
}

func (d *describer) appendVaryings(list []Varying, g *ir.Global) []Varying {
	table, t := &d.m.Types, g.Type
	if d.m.IsArrayed(g) {
		t = table.Part(t, 0)
	}
	if !t.IsStruct() || !table.IsBlock(t) {
		return append(list, Varying{d.m.InterfaceName(g), "", d.shape(t), g.Location.Int(), g.Component.Int(), g.Index.Int()})
	}
	next, block := g.Location.Int(), table.Struct(t)
	for _, member := range block.Members {
		if member.Location.IsSet() {
			next = member.Location.Int()
		}
		list = append(list, Varying{member.Name, block.Name, d.shape(member.Type), next, member.Component.Int(), 0})
		next += layout.Locations(table, member.Type)
	}
	return list
}

func (d *describer) block(g *ir.Global) *Block {
	l := d.layouts.Block(g.Type)
	return &Block{d.m.InterfaceName(g), g.Name, l.Rules.Packing.String(), l.Size, d.members(l)}
}

func (d *describer) members(l *layout.Layout) []Member {
	var members []Member
	for i, field := range l.Fields {
		if d.m.Types.Contains(field.Type, func(t types.ID) bool { return t.IsNumeric() || t.IsPointer() }) {
			members = append(members, d.member(d.m.Types.Struct(l.Type).Members[i].Name, field))
		}
	}
	return members
}

func (d *describer) member(name string, field layout.Field) Member {
	member := Member{Name: name, Shape: d.shape(field.Type), Offset: field.Offset, Size: field.Size}
	l := field.Layout
	for ; l.Elem != nil; l = l.Elem {
		member.ArrayStrides = append(member.ArrayStrides, l.Stride)
	}
	member.MatrixStride, member.RowMajor, member.Members = l.Stride, l.Type.IsMatrix() && l.Rules.RowMajor, d.members(l)
	return member
}

func (d *describer) addLoose(g *ir.Global) {
	if d.Uniforms == nil {
		d.Uniforms = &Resource{Name: "Uniforms", Kind: "uniformBuffer", Shape: Shape{Type: "Uniforms"}, Binding: d.m.Entry.UniformBinding.Int(),
			Block: &Block{Name: "Uniforms", Packing: types.Std140.String()}}
	}
	member := d.member(g.Name, layout.Field{Offset: g.Offset.Int(), Layout: d.layouts.Of(g.Type, layout.Rules{Packing: types.Std140})})
	member.Default = d.initialValue(g)
	block := d.Uniforms.Block
	block.Members, block.Size = append(block.Members, member), max(block.Size, member.Offset+member.Size)
	d.Uniforms.Used = d.Uniforms.Used || g.Read
}

// addResources adds a block or handle, or those inside a struct, and returns the next binding.
func (d *describer) addResources(g *ir.Global, name string, t types.ID, binding int) int {
	table := &d.m.Types
	inner := table.Innermost(t)
	r := Resource{Name: name, Shape: d.shape(t), Set: g.Set.Int(), Binding: binding, Used: g.Read || g.Written, Format: g.Format.String()}
	switch {
	case table.IsBlock(inner) && g.Space == ir.Storage:
		r.Kind, r.Block = "storageBuffer", d.block(g)
	case table.IsBlock(inner):
		r.Kind, r.Block = "uniformBuffer", d.block(g)
	case inner.IsStruct():
		// As on the targets, each handle in an array of structs becomes an array.
		for _, member := range table.Struct(inner).Members {
			binding = d.addResources(g, name+"."+member.Name, table.WithInnermost(t, member.Type), binding)
		}
		return binding
	case inner.IsImage():
		r.Kind = [...]string{"combinedSampler", "texture", "storageImage", "subpassInput"}[inner.Image().Class]
	case inner.Kind() == types.KindSampler:
		r.Kind = "sampler"
	case inner == types.AtomicCounter:
		r.Kind = "atomicCounter"
	case inner == types.AccelerationStructure:
		r.Kind = "accelerationStructure"
	case inner.IsTensor():
		r.Kind = "tensor"
	default:
		return binding
	}
	r.Heap = g.Flags.Has(types.InHeap)
	if flags := d.m.MemoryFlags(g); flags.Has(types.ReadOnly) {
		r.Access = "read"
	} else if flags.Has(types.WriteOnly) {
		r.Access = "write"
	}
	if index := g.Attachment.Int(); g.Attachment.IsSet() {
		r.InputAttachment = &index
	}
	d.Resources = append(d.Resources, r)
	return binding + max(table.Elements(t), 1)
}

func (d *describer) initialValue(g *ir.Global) []any {
	if v, ok := d.m.Constant(d.m.Init, g.Init); ok {
		return d.appendComponents(nil, v)
	}
	return nil
}

func (d *describer) appendComponents(list []any, v constant.Value) []any {
	switch {
	case !v.Type.IsScalar():
		for i := range d.m.Types.Len(v.Type) {
			list = d.appendComponents(list, d.m.ConstantPart(v, i))
		}
		return list
	case v.Type.IsBool():
		return append(list, v.Lanes[0] != 0)
	case v.Type.IsSigned():
		return append(list, int64(v.Lanes[0]))
	case v.Type.IsUnsigned():
		return append(list, v.Lanes[0])
	}
	switch f := constant.ToFloat(v.Type, v.Lanes[0]); {
	case math.IsNaN(f) || math.IsInf(f, 0): // JSON has no number for these
		return append(list, constant.Format(&d.m.Types, v))
	case v.Type == types.F64:
		return append(list, f)
	default:
		return append(list, float32(f))
	}
}

func (d *describer) describeWorkgroup() {
	entry := d.m.Entry
	d.WorkgroupSize = entry.WorkgroupSize[:]
	if entry.WorkgroupSpec == [3]ir.GlobalID{} {
		return
	}
	for _, id := range entry.WorkgroupSpec {
		d.WorkgroupSizeIDs = append(d.WorkgroupSizeIDs, int(d.m.Globals[id].ConstantID)-1)
	}
}
