package c

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// hostTypes names the structs through which a host and a stage meet.
type hostTypes struct {
	prefix                             string
	resources, inputs, outputs, shared string
}

// gatherDiscards gives each function that discards a reason to take the invocation, and reports whether there is any.
func gatherDiscards(m *ir.Module) bool {
	var flag ir.GlobalID
	b := ir.NewBuilder(m, nil)
	b.EachFunc(func(ir.FuncID) {
		b.RewriteStmts(func(id ir.StmtID) {
			if kind := b.F.Stmts[id].Kind; kind == ir.Discard || kind == ir.TerminateInvocation {
				if flag == 0 {
					flag = m.AddGlobal(ir.Global{Name: "discarded", Type: types.Bool})
				}
				b.Store(b.Global(flag), b.Bool(true))
			}
			b.Keep(id)
		})
	})
	return flag != 0
}

func (e *emitter) discard() {
	if e.M.Entry.Stage == stage.None {
		e.Refuse("discard outside a fragment shader", "")
	}
	e.Line("longjmp(", e.self, "->", e.links.exit, ", 1);")
}

// links names the fields of an invocation that are no variable of the module.
type links struct{ resources, inputs, outputs, shared, exit, finished string }

// gatherState defines the structs that hold a stage's variables, and renames each variable to its field.
func (e *emitter) gatherState() (host hostTypes) {
	compute, unique := e.M.Entry.Stage == stage.Compute, e.Names.Unique
	if host.prefix = cmp.Or(e.Options.Name, "shader"); !compute {
		host.prefix += "_" + e.M.Entry.Stage.Suffix()
	}
	e.self = unique("self")
	e.links = links{unique("resources"), unique("in"), unique("out"), unique("shared"), unique("on_discard"), unique("finished")}
	groups := map[string][]string{}
	for id := ir.GlobalID(1); int(id) < len(e.M.Globals); id++ {
		g, link := &e.M.Globals[id], ""
		switch {
		case isStatic(e.M, g):
			continue
		case g.Space == ir.Input && !compute:
			link = e.links.inputs
			e.addSlot(id, "location", g.Location)
		case g.Space == ir.Output:
			link = e.links.outputs
			e.addSlot(id, "location", g.Location)
		case g.Space == ir.Shared:
			link = e.links.shared
		case g.IsInterface() && g.Builtin == 0:
			link = e.links.resources
			e.addSlot(id, "field", 0)
		}
		groups[link] = append(groups[link], e.variable(id))
		e.Names.Rename(id, strings.Replace(e.self+"->"+link+"->"+e.Names.Global(id), "->->", "->", 1))
	}
	var fields []string
	group := func(name, link, qualifier string) string {
		name = e.Helper(text.HelperKey{Name: name}, func(name string) { e.structure(name, groups[link]) })
		fields = append(fields, qualifier+name+" *"+link)
		return name
	}
	host.resources = group(host.prefix+"_resources", e.links.resources, "const ")
	if compute {
		host.shared = group("workgroup", e.links.shared, "")
		fields = append(fields, "bool "+e.links.finished)
	} else {
		host.inputs = group(host.prefix+"_inputs", e.links.inputs, "const ")
		host.outputs = group(host.prefix+"_outputs", e.links.outputs, "")
	}
	if e.discards {
		fields = append(fields, "jmp_buf "+e.links.exit)
	}
	e.invocationType = e.Helper(text.HelperKey{Name: "invocation"}, func(name string) { e.structure(name, append(fields, groups[""]...)) })
	return host
}

func (e *emitter) addSlot(id ir.GlobalID, kind string, index types.Number) {
	if g := &e.M.Globals[id]; !e.M.IsBuiltin(g) {
		e.slots = append(e.slots, target.Slot{Name: e.M.GlobalName(id), Spelling: e.Names.Global(id), Kind: kind, Index: int(index) - 1})
	}
}

// entry writes what the host calls, and returns its name.
func (e *emitter) entry(host hostTypes) string {
	switch {
	case e.M.Entry.Func == 0:
		return ""
	case e.M.Entry.Stage == stage.None:
		e.lines("int main(void) {", e.callEntry()+";", "return fflush(stdout) != 0;", "}")
		return "main"
	}
	e.defaults(host)
	if e.M.Entry.Stage == stage.Compute {
		return e.dispatch(host)
	}
	name := e.Names.Unique(host.prefix + "_run")
	e.lines("// Runs one invocation. Returns false if it was discarded.",
		"bool "+name+"(const "+host.resources+" *"+e.links.resources+", const "+host.inputs+" *"+e.links.inputs+", "+host.outputs+" *"+e.links.outputs+") {",
		e.invocationType+" "+e.self+"[1];")
	e.start(e.links.resources, e.links.inputs, e.links.outputs)
	if e.discards {
		e.Line("if (setjmp(", e.self, "->", e.links.exit, ")) return false;")
	}
	e.lines(e.callEntry()+";", "return true;", "}")
	return name
}

// lines writes whole lines, indenting between braces.
func (e *emitter) lines(lines ...string) {
	for _, line := range lines {
		if head, opens := strings.CutSuffix(line, " {"); opens {
			e.Write(head)
			e.OpenBrace()
		} else if line == "}" {
			e.endBlock()
		} else {
			e.Line(line)
		}
	}
}

func (e *emitter) callEntry() string {
	if id := e.M.Entry.Func; e.takesSelf[id] || e.waiters[id] != nil {
		return e.Names.Func(id) + "(" + e.self + ")"
	}
	return e.Names.Func(e.M.Entry.Func) + "()"
}

func (e *emitter) start(links ...string) {
	e.Line("memset(", e.self, ", 0, sizeof *", e.self, ");")
	for _, link := range links {
		e.Line(e.self, "->", link, " = ", link, ";")
	}
}

// defaults writes a function that gives loose uniforms the values in their declarations.
func (e *emitter) defaults(host hostTypes) {
	var ids []ir.GlobalID
	for id := range e.M.Globals {
		if g := &e.M.Globals[id]; g.Space == ir.Uniform && g.Init != 0 {
			ids = append(ids, ir.GlobalID(id))
		}
	}
	if ids == nil {
		return
	}
	e.lines("void " + e.Names.Unique(host.prefix+"_set_defaults") + "(" + host.resources + " *" + e.links.resources + ") {")
	for _, id := range ids {
		value := e.table(&e.M.Init.Exprs[e.M.Globals[id].Init])
		e.Line(strings.TrimPrefix(e.Names.Global(id), e.self+"->"), " = ", value, ";")
	}
	e.lines("}", "")
}

// dispatch writes the loops over workgroups and their invocations. Where these may wait, each in turn runs to its next barrier.
func (e *emitter) dispatch(host hostTypes) string {
	name, waits := e.Names.Unique(host.prefix+"_dispatch"), e.waiters[e.M.Entry.Func] != nil
	var size [3]string
	for i, spec := range e.M.Entry.WorkgroupSpec {
		if size[i] = strconv.Itoa(int(max(e.M.Entry.WorkgroupSize[i], 1))); spec != 0 {
			size[i] = "(uint32_t)" + e.macro(spec)
		}
	}
	// The locals here hide no name that is used here: the module's variables are behind self.
	states, state := "1", "states"
	if waits {
		states, state = "count", "states + index"
	}
	e.lines("// Runs x by y by z workgroups, one after another. Returns false if it lacks memory.",
		"bool "+name+"(const "+host.resources+" *"+e.links.resources+", uint32_t x, uint32_t y, uint32_t z) {",
		"const uint32_t groups[3] = {x, y, z}, size[3] = {"+strings.Join(size[:], ", ")+"}, count = size[0] * size[1] * size[2];",
		host.shared+" *"+e.links.shared+" = ("+host.shared+" *)calloc(1, sizeof *"+e.links.shared+");",
		e.invocationType+" *states = ("+e.invocationType+" *)calloc("+states+", sizeof *states);",
		"const bool allocated = "+e.links.shared+" && states;",
		"for (uint64_t n = 0; allocated && n < (uint64_t)x * y * z; n++) {",
		"const uint32_t group[3] = {(uint32_t)(n % x), (uint32_t)(n / x % y), (uint32_t)(n / x / y)};",
		"for (uint32_t index = 0; index < count; index++) {",
		"const uint32_t local[3] = {index % size[0], index / size[0] % size[1], index / size[0] / size[1]};",
		e.invocationType+" *"+e.self+" = "+state+";")
	e.start(e.links.resources, e.links.shared)
	e.setBuiltins()
	if finished := e.self + "->" + e.links.finished; waits {
		e.lines("}", "for (uint32_t running = count; running > 0;) {",
			"for ("+e.invocationType+" *"+e.self+" = states; "+e.self+" < states + count; "+e.self+"++) {",
			"if (!"+finished+" && !"+e.callEntry()+") {", finished+" = true;", "running--;", "}", "}")
	} else {
		e.Line(e.callEntry(), ";")
	}
	e.lines("}", "}", "free(states);", "free("+e.links.shared+");", "return allocated;", "}")
	return name
}

func (e *emitter) setBuiltins() {
	for id := range e.M.Globals {
		g, name := &e.M.Globals[id], e.Names.Global(ir.GlobalID(id))
		if g.Builtin == 0 || g.Space != ir.Input {
			continue
		}
		value := g.BuiltinID().Spelling(intrinsic.C)
		switch e.Pos = g.Pos; {
		case value == "":
			e.Refuse(g.Name, "")
		case g.Type.IsScalar():
			e.Line(name, " = ", value, ";")
		default:
			for i, component := range [...]string{".x", ".y", ".z"} {
				e.Line(name, component, " = ", strings.ReplaceAll(value, "[]", "["+strconv.Itoa(i)+"]"), ";")
			}
		}
	}
}
