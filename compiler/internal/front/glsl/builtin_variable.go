package glsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// builtinState is what the checker remembers of built-ins. A built-in variable
// becomes a global when the shader first names it.
type builtinState struct {
	globals        []ir.GlobalID
	redeclared     []redeclaration
	blocks         [len(builtinBlocks)]source.Pos // where each was redeclared
	transposed     [][2]ir.GlobalID               // a private copy, and the matrix that it transposes
	locationUses   []locationUse
	meshCounts     [][2]meshCount
	interlockCalls int
	derivative     source.Pos // of some call that takes derivatives
}

// declareBuiltin gives an undeclared gl_ name its meaning, and reports whether it
// is known. It declares nothing if the shader may not use the name.
func (c *checker) declareBuiltin(name intern.ID, pos source.Pos) bool {
	text := c.text(name)
	if c.declareBuiltinArray(name, pos) || c.refuseFixedFunction(text, pos) {
		return true
	}
	rows := intrinsic.VariablesNamed(text)
	if len(rows) == 0 {
		return false
	}
	row := c.chooseVariable(rows, pos)
	switch {
	case row == nil:
	case row.Kind == intrinsic.ConstantValue:
		lanes := make([]uint64, row.Type.Rows())
		for i := range lanes {
			lanes[i] = constant.FromInt(row.Type.Scalar(), int64(row.Value[i]))
		}
		id := c.m.AddConst(constant.Value{Type: row.Type, Lanes: lanes})
		c.declareGlobalSymbol(symbol{kind: constantSymbol, name: name, pos: pos, id: uint32(id)})
	case row.Block != intrinsic.NoBlock && c.builtins.blocks[plainPerVertex] != 0:
		c.diags.Errorf(pos, "'%s' is not a member of gl_PerVertex as this shader redeclares it", text).
			Notef(c.builtins.blocks[plainPerVertex], "it is redeclared here")
	default:
		c.declareVariable(name, pos, row, c.variableType(row))
	}
	return true
}

// chooseVariable returns the declaration that this stage and version see, or reports why there is none.
func (c *checker) chooseVariable(rows []intrinsic.Variable, pos source.Pos) *intrinsic.Variable {
	if rows[0].Name == "gl_InstanceID" && c.options.SharedSource && c.env.Vulkan && c.env.Stage == stage.Vertex {
		return &rows[0] // an effect's SV_InstanceID counts from zero on every API
	}
	var allowed, gated *intrinsic.Variable
	var stages stage.Set
	for i := range rows {
		row := &rows[i]
		own := row.Gate.Stages
		if row.Block != intrinsic.NoBlock {
			// Elsewhere it is reached through an array such as gl_in.
			if own &= builtinBlocks[plainPerVertex].stages; row.Kind == intrinsic.Input || own == 0 {
				continue
			}
		}
		stages |= own
		switch {
		case own != 0 && c.env.Stage != stage.None && !own.Has(c.env.Stage):
		case !c.env.InVersion(row.Gate):
			gated = row
		case allowed == nil || row.Kind == intrinsic.Output: // a header may write whatever some stage can
			allowed = row
		}
	}
	switch name := rows[0].Name; {
	case allowed != nil:
	case gated != nil:
		c.reportGatedVariable(gated, pos)
	case stages == 0:
		c.errorf(pos, "'%s' is a member of gl_MeshPrimitivesEXT", name)
	default:
		c.stageErrorf(pos, "'%s' needs %s", name, intrinsic.StageNames(stages))
	}
	return allowed
}

func (c *checker) reportGatedVariable(row *intrinsic.Variable, pos source.Pos) {
	instead := ""
	switch {
	case row.Builtin == intrinsic.VertexID && c.env.Vulkan:
		instead = "use gl_VertexIndex"
	case row.Builtin == intrinsic.InstanceID && c.env.Vulkan && c.env.Stage == stage.Vertex:
		instead = "use gl_InstanceIndex"
	case row.Builtin == intrinsic.FragColor || row.Builtin == intrinsic.FragData:
		instead = "declare an output, such as \"layout(location = 0) out vec4 color;\""
	default:
		c.requireWord(row.Gate, pos, row.Name)
		return
	}
	c.errorf(pos, "'%s' needs %s; %s instead", row.Name, c.env.Needs(row.Gate), instead)
}

func (c *checker) variableType(row *intrinsic.Variable) types.ID {
	switch {
	case row.Builtin == intrinsic.DepthRange:
		q := types.Qualifiers{Precision: c.builtinQualifiers(row).Precision}
		return c.m.Types.NewStruct(types.Struct{Name: "gl_DepthRangeParameters", Members: []types.Member{
			{Name: "near", Type: row.Type, Qualifiers: q},
			{Name: "far", Type: row.Type, Qualifiers: q},
			{Name: "diff", Type: row.Type, Qualifiers: q},
		}})
	case row.Builtin == intrinsic.FragData:
		return c.m.Types.ArrayOf(row.Type, intrinsic.Limit("gl_MaxDrawBuffers"))
	case row.Length == intrinsic.Unsized:
		return c.m.Types.ArrayOf(row.Type, types.Unsized)
	case row.Length > 0:
		return c.m.Types.ArrayOf(row.Type, row.Length)
	}
	return row.Type
}

func (c *checker) builtinQualifiers(row *intrinsic.Variable) types.Qualifiers {
	q := types.Qualifiers{Builtin: uint16(row.Builtin), Flags: row.Flags}
	if c.env.Stage != stage.Fragment {
		q.Flags &^= types.Flat
	}
	if c.env.ES {
		q.Precision = row.Precision
	}
	return q
}

func variableSpace(row *intrinsic.Variable) ir.Space {
	return [...]ir.Space{intrinsic.Input: ir.Input, intrinsic.Output: ir.Output, intrinsic.Uniform: ir.Uniform}[row.Kind]
}

// builtinGlobal returns the global of a built-in variable, or zero if the shader has not named it.
func (c *checker) builtinGlobal(b intrinsic.Builtin) ir.GlobalID {
	for _, id := range c.builtins.globals {
		if c.m.Globals[id].BuiltinID() == b {
			return id
		}
	}
	return 0
}

// declareVariable makes name mean a built-in variable, which another name may already do.
func (c *checker) declareVariable(name intern.ID, pos source.Pos, row *intrinsic.Variable, t types.ID) ir.GlobalID {
	isTransposed := t.IsMatrix() && t.Rows() > t.Columns()
	id := c.builtinGlobal(row.Builtin)
	if id == 0 {
		g := ir.Global{Name: row.Builtin.Spelling(intrinsic.GLSL), Type: t, Space: variableSpace(row), Qualifiers: c.builtinQualifiers(row), Pos: pos}
		if isTransposed {
			g.Type = types.Matrix(t.Scalar(), t.Rows(), t.Columns())
		}
		id = c.addGlobal(g)
		c.builtins.globals = append(c.builtins.globals, id)
	}
	if isTransposed {
		copied := c.addGlobal(ir.Global{Name: row.Builtin.String() + "3x4", Type: t, Pos: pos})
		c.builtins.transposed = append(c.builtins.transposed, [2]ir.GlobalID{copied, id})
		id = copied
	}
	c.declareGlobalSymbol(symbol{kind: globalSymbol, name: name, pos: pos, id: uint32(id)})
	return id
}

// builtinNames yields the built-in names that the shader can use.
func (c *checker) builtinNames(yield func(string)) {
	functions, variables := intrinsic.Functions(), intrinsic.Variables()
	for i := range functions {
		if c.env.Visible(&functions[i]) {
			yield(functions[i].Name)
		}
	}
	for i := range variables {
		if c.env.Allows(variables[i].Gate) {
			yield(variables[i].Name)
		}
	}
}

// finishBuiltins makes the checks of built-ins that need the whole shader.
func (c *checker) finishBuiltins() {
	c.checkLocationUses()
	c.checkMeshOutputs()
	c.checkDistances()
	if c.builtins.derivative != 0 && c.inStage(stage.Workgroups) && !c.options.Header &&
		!c.m.Entry.Modes.Has(ir.DerivativeGroupQuads|ir.DerivativeGroupLinear) {
		c.errorf(c.builtins.derivative, "derivatives in this stage need the layout derivative_group_quadsKHR or derivative_group_linearKHR")
	}
	if c.env.Stage == stage.Fragment {
		c.checkLegacyOutputs()
		c.trimFragData()
	}
	if len(c.builtins.transposed) > 0 && c.m.Entry.Func != 0 {
		b := ir.NewBuilder(c.m, c.m.Funcs[c.m.Entry.Func])
		b.Pos = b.F.Pos
		b.F.Body = b.Block(func() {
			for _, pair := range c.builtins.transposed {
				b.Store(b.Global(pair[0]), b.Op(intrinsic.Transpose, c.m.Globals[pair[0]].Type, b.Global(pair[1])))
			}
			b.Keep(b.F.List(b.F.Body)...)
		})
	}
}

// checkDistances holds the clip and cull distances of each direction to their limit.
func (c *checker) checkDistances() {
	var used [ir.Output + 1]int
	count := func(g *ir.Global, builtin uint16, t types.ID) {
		if b := intrinsic.Builtin(builtin); b != intrinsic.ClipDistance && b != intrinsic.CullDistance {
			return
		}
		most, before := intrinsic.Limit("gl_MaxCombinedClipAndCullDistances"), used[g.Space]
		if c.env.Vulkan { // glslc holds only each of the two to the limit
			used[g.Space], before = 0, 0
		}
		if used[g.Space] += c.m.Types.Len(t); before <= most && used[g.Space] > most {
			c.errorf(g.Pos, "gl_ClipDistance and gl_CullDistance may have at most %d elements together", most)
		}
	}
	for _, id := range c.builtins.globals {
		g := &c.m.Globals[id]
		count(g, g.Builtin, g.Type)
		// The members of an array such as gl_in have one element even when they are not used.
		if c.m.Types.IsBlock(g.Type) {
			for _, member := range c.m.Types.Struct(c.m.Types.Innermost(g.Type)).Members {
				if c.m.Types.Len(member.Type) > 1 {
					count(g, member.Builtin, member.Type)
				}
			}
		}
	}
}

// checkLegacyOutputs lets a shader write gl_FragColor, gl_FragData or outputs of its own, but only one of those.
func (c *checker) checkLegacyOutputs() {
	if c.builtinGlobal(intrinsic.FragColor) != 0 && (!c.env.ES || c.env.Enabled.Has(intrinsic.EXT_draw_buffers)) {
		c.m.Entry.Modes |= ir.BroadcastColor
	}
	if c.builtinGlobal(intrinsic.FragColor) == 0 && c.builtinGlobal(intrinsic.FragData) == 0 || c.options.SharedSource {
		return
	}
	var first, legacy *ir.Global
	for _, f := range c.m.Funcs[1:] {
		for id := range f.Exprs {
			if f.Exprs[id].Kind != ir.Assign {
				continue
			}
			g := &c.m.Globals[f.RootGlobal(f.Arg(ir.ExprID(id), 0))]
			if g.BuiltinID() == intrinsic.FragColor || g.BuiltinID() == intrinsic.FragData {
				legacy = g
			} else if g.Space != ir.Output || g.Builtin != 0 {
				continue
			}
			if first == nil {
				first = g
			}
			if legacy != nil && g != first {
				c.errorf(f.Exprs[id].Pos, "a shader that writes '%s' cannot also write '%s'", first.Name, g.Name)
				return
			}
		}
	}
	c.dropUnwrittenOutputs(legacy)
}

// dropUnwrittenOutputs frees the locations that gl_FragColor, gl_FragData and the
// author's outputs would share. Written is the built-in one that is written, if any.
func (c *checker) dropUnwrittenOutputs(written *ir.Global) {
	for i := range c.m.Globals {
		switch g := &c.m.Globals[i]; {
		case g == written || g.Space != ir.Output:
		case g.BuiltinID() == intrinsic.FragColor || g.BuiltinID() == intrinsic.FragData:
			g.Flags &^= types.Invariant // which alone would keep it
		case g.Builtin == 0 && written != nil:
			*g = ir.Global{Name: g.Name, Type: g.Type, Pos: g.Pos}
		}
	}
}

// trimFragData drops the elements of gl_FragData that come after the last one
// used, so that other targets do not declare colour outputs that nothing writes.
func (c *checker) trimFragData() {
	global := c.builtinGlobal(intrinsic.FragData)
	if global == 0 {
		return
	}
	var refs []*ir.Expr
	length, indexed := 1, 0
	for _, f := range c.m.Funcs[1:] {
		for id := range f.Exprs {
			switch e := &f.Exprs[id]; {
			case e.Kind == ir.GlobalRef && e.Global() == global:
				refs = append(refs, e)
			case e.Kind == ir.Index && f.RootGlobal(ir.ExprID(id)) == global && e.Type.IsVector():
				if i, ok := c.m.ConstantInt(f, f.Arg(ir.ExprID(id), 1)); ok {
					length, indexed = max(length, int(i)+1), indexed+1
				}
			}
		}
	}
	if g := &c.m.Globals[global]; indexed == len(refs) {
		g.Type = c.m.Types.ArrayOf(c.m.Types.Innermost(g.Type), length)
		for _, ref := range refs {
			ref.Type = g.Type
		}
	}
}
