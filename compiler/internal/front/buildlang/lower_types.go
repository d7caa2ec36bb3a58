package buildlang

import (
	"encoding/binary"
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// irType returns the type that holds a value. The unit is a bool, and text is its
// number among the module's strings. An enum without fields is its tag; any other is
// a struct of the tag and of all its variants' fields, those not in use being zero.
func (l *lowerer) irType(t ty) types.ID {
	switch t = l.settled(t); {
	case t == unit || t == never:
		return types.Bool
	case t == str:
		return types.I32
	case t&compositeBit == 0 && l.narrow && t.id().Scalar() == types.F64:
		return t.id().WithScalar(types.F32)
	case t&compositeBit == 0:
		return t.id()
	}
	id, known := l.irTypes[t]
	if !known {
		id = l.compositeType(l.of(t))
		l.irTypes[t] = id
	}
	return id
}

func (l *lowerer) resultType(t ty) types.ID {
	if t == unit {
		return types.Void
	}
	return l.irType(t)
}

func (l *lowerer) compositeType(c *composite) types.ID {
	table := &l.b.M.Types
	switch c.form {
	case arrayForm, sliceForm:
		return table.ArrayOf(l.irType(c.elem), c.length)
	case structForm:
		members := l.members(nil, "", c.fields)
		if len(members) == 0 { // no target has an empty struct
			members = []types.Member{{Name: "empty", Type: types.I32}}
		}
		return table.NewStruct(types.Struct{Name: qualified(c.item), Members: members, Pos: c.item.pos})
	case enumForm:
		if len(c.fields) == 0 {
			return types.I32
		}
		members := []types.Member{{Name: "tag", Type: types.I32}}
		for _, v := range c.item.variants {
			members = l.members(members, v.name+"_", v.fields)
		}
		return table.NewStruct(types.Struct{Name: qualified(c.item), Members: distinct(members), Pos: c.item.pos})
	}
	members := l.members(nil, "", c.fields)
	var key []byte
	for _, m := range members {
		key = binary.AppendUvarint(key, uint64(m.Type))
	}
	if l.tuples[string(key)] == types.Invalid {
		l.tuples[string(key)] = table.NewStruct(types.Struct{Name: "Tuple" + strconv.Itoa(len(members)), Members: members})
	}
	return l.tuples[string(key)]
}

func (l *lowerer) members(members []types.Member, prefix string, fields []field) []types.Member {
	for _, f := range fields {
		name := prefix + f.name
		if name[0] <= '9' {
			name = "item" + name
		}
		members = append(members, types.Member{Name: name, Type: l.irType(f.t), Pos: l.Nodes[f.node].Pos})
	}
	return members
}

// distinct renames members whose names coincide, as those of A_b.c and A.b_c would.
func distinct(members []types.Member) []types.Member {
	seen := map[string]bool{}
	for i := range members {
		for m := &members[i]; seen[m.Name]; {
			m.Name += strconv.Itoa(i)
		}
		seen[members[i].Name] = true
	}
	return members
}

// fewLanes is the size up to which a repeated value is written out as a constant.
const fewLanes = 64

// anyValue returns a value for a path that is never taken. It may add a statement.
func (l *lowerer) anyValue(t types.ID) ir.ExprID {
	if l.b.M.Types.Lanes(t) <= fewLanes {
		return l.b.Zero(t)
	}
	return l.b.Local(l.b.Var("", t, 0))
}

// construct builds an array or a struct, and counts the constant that it may become.
func (l *lowerer) construct(t types.ID, parts []ir.ExprID) ir.ExprID {
	if l.tooLarge() {
		return l.b.Expr(ir.Expr{Kind: ir.Construct, Type: t})
	}
	e := l.b.Construct(t, parts...)
	if l.b.IsConstant(e) {
		l.size += l.b.M.Types.Lanes(t)
	}
	return e
}

// zero returns the value whose every number is zero, counting it as construct does.
func (l *lowerer) zero(t types.ID) ir.ExprID {
	if l.size += l.b.M.Types.Lanes(t); l.tooLarge() {
		return l.b.Expr(ir.Expr{Kind: ir.Construct, Type: t})
	}
	return l.b.Zero(t)
}
