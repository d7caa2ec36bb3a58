package hlsl

import (
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// checkModule refuses what no lowering can help.
func (e *emitter) checkModule() {
	m := e.M
	switch m.Entry.Stage {
	case stage.None, stage.Vertex, stage.Geometry, stage.Fragment, stage.Compute:
	default:
		e.Pos = m.Funcs[m.Entry.Func].Pos
		e.Refuse(m.Entry.Stage.String()+" shaders", "")
		return
	}
	for i := range m.Globals[1:] {
		g := &m.Globals[i+1]
		switch e.Pos = g.Pos; {
		case m.Types.Contains(g.Type, types.ID.IsPointer):
			e.Refuse("buffer references", "")
		case m.Types.Innermost(g.Type).Kind() == types.KindSubroutine:
			e.Refuse("subroutines", "")
		case m.Types.Innermost(g.Type) == types.AtomicCounter:
			e.Refuse("atomic counters", "")
		case g.Space == ir.Shared && m.Types.IsBlock(g.Type):
			e.Refuse("shared blocks", "")
		}
	}
	if m.Entry.Stage == stage.Compute {
		e.checkWorkgroup()
	}
}

// The limits of Direct3D, which its compilers enforce.
const (
	maxInvocations     = 1024
	maxWorkgroupDepth  = 64
	maxSharedBytes     = 32768
	maxSignatureRows   = 32
	maxGeometryScalars = 1024
	maxDistances       = 8
)

func (e *emitter) checkWorkgroup() {
	m, size := e.M, e.M.Entry.WorkgroupSize
	if e.Pos = m.Funcs[m.Entry.Func].Pos; int(size[0])*int(size[1])*int(size[2]) > maxInvocations || size[2] > maxWorkgroupDepth {
		e.Refuse("a workgroup of more than 1024 invocations, or 64 in z", "")
	}
	if m.Entry.Modes.Has(lower.ComputeDerivatives) {
		e.needs(66, "derivatives in compute shaders")
	}
	bytes := 0
	for i := range m.Globals {
		if g := &m.Globals[i]; g.Space == ir.Shared {
			if bytes += m.Types.Lanes(g.Type) * scalarBytes(m.Types.Innermost(g.Type)); bytes > maxSharedBytes {
				e.Pos = g.Pos
				e.Refuse("more than 32 KB of shared variables", "")
			}
		}
	}
	if !e.isLegacy() {
		return
	}
	lower.CheckBarriers(m, lower.BarrierRules{
		Waits: func(op intrinsic.Op) bool { return op == intrinsic.Barrier || op == intrinsic.ControlBarrier },
		Varies: func(g *ir.Global) bool {
			b := g.BuiltinID()
			isShared := size == [3]uint32{1, 1, 1} && m.Entry.WorkgroupSpec == [3]ir.GlobalID{}
			return !isShared && (b == intrinsic.LocalInvocationID || b == intrinsic.GlobalInvocationID || b == intrinsic.LocalInvocationIndex)
		},
		Report: func(barrier, _ source.Pos) {
			e.Pos = barrier
			e.needs(60, "a barrier that only some invocations may reach")
		},
	})
}

// scalarBytes returns the size of a component, or the usual one for a struct.
func scalarBytes(t types.ID) int {
	if t.IsNumeric() {
		return t.Bits() / 8
	}
	return 4
}

// checkSignature refuses inputs or outputs that cannot fit however they are packed.
func (e *emitter) checkSignature(elements []element, vertices int) {
	scalars, distances, wide := 0, 0, 0
	for _, el := range elements {
		if el.rank == rankGenerated {
			continue
		}
		if scalars += el.width; el.width > 2 {
			wide++
		}
		if strings.Contains(el.semantic, "Distance") {
			distances += el.width
		}
	}
	switch {
	case scalars > 4*maxSignatureRows || wide > maxSignatureRows:
		e.Refuse("more than 32 vectors of inputs or of outputs", "")
	case distances > maxDistances:
		e.Refuse("more than 8 clip and cull distances", "")
	case scalars*vertices > maxGeometryScalars:
		e.Refuse("more than 1024 output components from one geometry invocation", "")
	}
}
