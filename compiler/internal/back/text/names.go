package text

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Words is a set of identifiers that costs nothing until it is first asked.
type Words struct {
	List string // separated by white space
	once sync.Once
	set  map[string]struct{}
}

// Has reports whether word is in the set.
func (w *Words) Has(word string) bool {
	w.once.Do(func() {
		w.set = make(map[string]struct{}, len(w.List)/8)
		for word := range strings.FieldsSeq(w.List) {
			w.set[word] = struct{}{}
		}
	})
	_, ok := w.set[word]
	return ok
}

// Role is what a name is declared as. Languages reserve different words for each.
type Role uint8

// The roles.
const (
	VariableName  Role = iota
	InterfaceName      // a variable or block that the host or another stage knows
	FunctionName
	TypeName
	MemberName
)

// maxName keeps a name, with a suffix, within the 1024 characters that GLSL allows.
const maxName = 1010

// Namer gives everything a legal name that nothing visible shares: the author's
// own wherever it can. The interface chooses first, and renamed things last.
type Namer struct {
	m      *ir.Module
	syntax *Syntax

	index   map[string]int32
	entries []nameEntry
	// scope lists the entries that the locals in scope hold.
	scope []heldName
	// usedIn says, by GlobalID, which function last referred to a global; function counts them.
	usedIn    []int32
	function  int32
	temporary int

	globals, funcs, structs []string
	members                 [][]string
	open                    []bool // by GlobalID
}

type nameEntry struct {
	module, local, wasLocal bool
	// shadowable is the global that has the name, if a local may hide it.
	shadowable ir.GlobalID
	// suffix is the last number that was tried after the name.
	suffix int32
}

// heldName is a local's entry, and the suffix that its stem returns to when the local leaves scope.
type heldName struct{ entry, stem, suffix int32 }

// Global returns the name of a global. It is empty for an open block. A built-in variable keeps
// the name it has in the module until Rename gives it another.
func (n *Namer) Global(id ir.GlobalID) string { return n.globals[id] }

// Rename replaces the name of a global by any text, such as a fixed spelling or "in.uv".
func (n *Namer) Rename(id ir.GlobalID, spelling string) { n.globals[id] = spelling }

// IsOpen reports whether a global is a block whose members are global names.
func (n *Namer) IsOpen(id ir.GlobalID) bool { return n.open[id] }

// Func returns the name of a function. The entry point's is "main", or its like where that is reserved.
func (n *Namer) Func(id ir.FuncID) string { return n.funcs[id] }

// RenameFunc replaces the name of a function.
func (n *Namer) RenameFunc(id ir.FuncID, spelling string) { n.funcs[id] = spelling }

// Struct returns the name of a struct, block, pointer or subroutine type.
func (n *Namer) Struct(t types.ID) string { return n.structs[t.TableIndex()] }

// RenameStruct replaces the name of a struct or block. It must come before the type is first spelled.
func (n *Namer) RenameStruct(t types.ID, spelling string) { n.structs[t.TableIndex()] = spelling }

// Member returns the name of a member.
func (n *Namer) Member(t types.ID, i int) string {
	names := &n.members[t.TableIndex()]
	if *names == nil {
		members := n.m.Types.Struct(t).Members
		own := Namer{syntax: n.syntax, index: make(map[string]int32, len(members))}
		*names = make([]string, len(members))
		for _, last := range [...]bool{false, true} {
			for k := range members {
				if members[k].Builtin != 0 {
					(*names)[k] = members[k].Name
				}
				own.assign(&(*names)[k], members[k].Name, MemberName, last)
			}
		}
	}
	return (*names)[i]
}

// Unique returns a new name at module scope, as near to want as it can be.
func (n *Namer) Unique(want string) string { return n.claim(want, FunctionName, false) }

// Local returns a new name that lasts until the current block ends. An empty want gives a temporary's.
func (n *Namer) Local(want string) string {
	if want == "" {
		n.temporary++
		want = "_t" + strconv.Itoa(n.temporary)
	}
	// Most names have been a local's before, which spares asking whether they are legal.
	if i, ok := n.index[want]; ok && n.entries[i].wasLocal && n.isFree(i, true) {
		n.entries[i].local, n.scope = true, append(n.scope, heldName{entry: i, stem: -1})
		return want
	}
	return n.claim(want, VariableName, true)
}

func (n *Namer) init(m *ir.Module, syntax *Syntax) {
	size := len(m.Globals) + len(m.Funcs) + 32
	*n = Namer{
		m: m, syntax: syntax,
		index: make(map[string]int32, size), entries: make([]nameEntry, 0, size),
		usedIn:  make([]int32, len(m.Globals)),
		open:    make([]bool, len(m.Globals)),
		globals: make([]string, len(m.Globals)), funcs: make([]string, len(m.Funcs)),
		structs: make([]string, len(m.Types.Structs)), members: make([][]string, len(m.Types.Structs)),
	}
	if m.Entry.Func != 0 {
		n.funcs[m.Entry.Func] = n.Unique("main")
	}
	for _, last := range [...]bool{false, true} {
		n.nameGlobals(true, last)
		for id := range m.Globals {
			if t := m.Types.Innermost(m.Globals[id].Type); m.Types.IsBlock(t) {
				n.assign(&n.structs[t.TableIndex()], m.Types.Struct(t).Name, InterfaceName, last)
			}
		}
		for i := range m.Types.Structs {
			n.assign(&n.structs[i], m.Types.Structs[i].Name, TypeName, last)
		}
		n.nameGlobals(false, last)
		n.nameFuncs(last)
	}
}

// assign fills an empty slot with want if that is free, and the last time with something like it.
func (n *Namer) assign(slot *string, want string, role Role, last bool) {
	if *slot == "" && (last || n.isLegal(want, role) && n.isFree(n.entry(want), false)) {
		*slot = n.claim(want, role, false)
	}
}

func (n *Namer) nameGlobals(interfaces, last bool) {
	role := VariableName
	if interfaces {
		role = InterfaceName
	}
	for id := ir.GlobalID(1); int(id) < len(n.globals); id++ {
		switch g := &n.m.Globals[id]; {
		case g.IsInterface() != interfaces || n.globals[id] != "":
		case n.m.IsBuiltin(g) && g.Name != "":
			n.globals[id] = g.Name
			n.entries[n.entry(g.Name)].module = true
		case g.Name == "" && g.Type.IsStruct() && n.m.Types.IsBlock(g.Type) && n.syntax.OpenBlock != nil && n.syntax.OpenBlock(g):
			n.open[id] = true
			members, names := n.m.Types.Struct(g.Type).Members, &n.members[g.Type.TableIndex()]
			if *names == nil {
				*names = make([]string, len(members))
			}
			for i := range members {
				n.assign(&(*names)[i], members[i].Name, role, last)
			}
		case g.Name != "":
			n.assign(&n.globals[id], g.Name, role, last)
			if n.globals[id] != "" && n.syntax.Shadowing && g.Space != ir.Constant && g.Space != ir.Specialization {
				n.entries[n.entry(n.globals[id])].shadowable = id
			}
		case last:
			n.globals[id] = n.claim(InstanceName(n.m.GlobalName(id)), VariableName, false)
		}
	}
}

// InstanceName invents a name for a global that has none: "camera" for the block Camera.
func InstanceName(block string) string {
	capitals := 0
	for capitals < len(block) && block[capitals] >= 'A' && block[capitals] <= 'Z' {
		capitals++
	}
	if capitals == 0 {
		return block + "_data"
	}
	return strings.ToLower(block[:capitals]) + block[capitals:]
}

func (n *Namer) nameFuncs(last bool) {
	// overloads holds the name that each source name got, and, with parameter types, the signatures taken.
	var overloads map[string]string
	if n.syntax.Overloads && len(n.funcs) > 3 {
		overloads = make(map[string]string, 2*len(n.funcs))
	}
	var signature []byte
	for id := 1; id < len(n.funcs); id++ {
		f := n.m.Funcs[id]
		if n.funcs[id] != "" {
			continue
		}
		if f.Declares != 0 {
			n.funcs[id] = n.Struct(f.Declares)
			continue
		}
		if overloads == nil || len(f.Implements) > 0 {
			n.assign(&n.funcs[id], f.Name, FunctionName, last)
			continue
		}
		signature = append(signature[:0], f.Name...)
		signature = append(signature, '(')
		for _, l := range f.Parameters() {
			signature = append(strconv.AppendUint(signature, n.overloadKey(l.Type), 36), ',')
		}
		if name := overloads[f.Name]; name != "" && overloads[string(signature)] == "" {
			n.funcs[id] = name
		} else if n.assign(&n.funcs[id], f.Name, FunctionName, last); name == "" {
			overloads[f.Name] = n.funcs[id]
		}
		if n.funcs[id] != "" {
			overloads[string(signature)] = n.funcs[id]
		}
	}
}

// overloadKey is equal for types that a target may not tell apart, as specialization may make arrays alike.
func (n *Namer) overloadKey(t types.ID) uint64 {
	if t.IsArray() {
		return 1<<32 | uint64(n.m.Types.Innermost(t))
	}
	return uint64(t)
}

func (n *Namer) entry(name string) int32 {
	i, ok := n.index[name]
	if !ok {
		i = int32(len(n.entries))
		n.index[name], n.entries = i, append(n.entries, nameEntry{})
	}
	return i
}

func (n *Namer) isFree(entry int32, local bool) bool {
	e := &n.entries[entry]
	return !e.local && (!e.module || local && e.shadowable != 0 && n.usedIn[e.shadowable] != n.function)
}

func (n *Namer) isLegal(name string, role Role) bool {
	if name == "" || len(name) > maxName || name[0] <= '9' {
		return false
	}
	for i := range len(name) {
		if !isAlphanumeric(name[i]) && name[i] != '_' {
			return false
		}
	}
	return !n.syntax.Reserved(name, role)
}

func isAlphanumeric(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' }

// claim takes want, or else its stem with "_" when want is illegal and "_1", "_2" and so on when it is taken.
func (n *Namer) claim(want string, role Role, local bool) string {
	name := want
	if !n.isLegal(want, role) {
		want = n.stem(want, role)
		if name = want; !n.isLegal(name, role) {
			name += "_"
		}
	}
	held := heldName{entry: n.entry(name), stem: -1}
	if !n.isFree(held.entry, local) {
		stem := n.stem(want, role)
		held.stem = n.entry(stem)
		held.suffix = n.entries[held.stem].suffix
		for !n.isFree(held.entry, local) || !n.isLegal(name, role) {
			n.entries[held.stem].suffix++
			name = stem + "_" + strconv.Itoa(int(n.entries[held.stem].suffix))
			held.entry = n.entry(name)
		}
	}
	if local {
		n.entries[held.entry].local, n.entries[held.entry].wasLocal = true, true
		n.scope = append(n.scope, held)
	} else {
		n.entries[held.entry].module = true
	}
	return name
}

// stem returns the letters and digits of a name, joined by single underscores, so that it can take a suffix.
func (n *Namer) stem(name string, role Role) string {
	stem := strings.Join(strings.FieldsFunc(name[:min(len(name), maxName/2)], func(r rune) bool {
		return r > 127 || !isAlphanumeric(byte(r))
	}), "_")
	if !n.isLegal(stem+"_", role) || stem == "" {
		return strings.TrimSuffix("v_"+stem, "_")
	}
	return stem
}

// enter starts the names of a function.
func (n *Namer) enter(f *ir.Func) {
	n.function++
	n.temporary = 0
	if n.syntax.Shadowing {
		for i := range f.Exprs {
			if e := &f.Exprs[i]; e.Kind == ir.GlobalRef {
				n.usedIn[e.Imm] = n.function
			}
		}
	}
}

// leave frees the locals that were named since the scope had the given length.
func (n *Namer) leave(mark int) {
	for _, held := range slices.Backward(n.scope[mark:]) {
		n.entries[held.entry].local = false
		if held.stem >= 0 {
			n.entries[held.stem].suffix = held.suffix
		}
	}
	n.scope = n.scope[:mark]
}
