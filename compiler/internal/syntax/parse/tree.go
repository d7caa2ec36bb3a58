package parse

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
)

// An ID names a node of a Tree. Zero is none.
type ID uint32

// A Kind says what a node is. Each language lists its own, with the fields they use.
type Kind uint8

// A Node is one piece of syntax.
type Node struct {
	Kind    Kind
	Op      Token
	Pos     source.Pos
	Name    intern.ID
	A, B, C ID
	List    List
}

// A List is a run of children. A number keeps its value in the same room.
type List struct{ first, count uint32 }

// Len returns the number of children.
func (l List) Len() int { return int(l.count) }

// Value returns what a number's Lexeme had.
func (n *Node) Value() uint64 { return uint64(n.List.first)<<32 | uint64(n.List.count) }

// A Tree holds the syntax of all the files of a program, without pointers.
type Tree struct {
	Nodes []Node
	Names *intern.Table

	children []ID
}

// List returns the children in a node's List.
func (t *Tree) List(id ID) []ID {
	l := t.Nodes[id].List
	return t.children[l.first : l.first+l.count : l.first+l.count]
}

// Budget returns how many expressions and numbers of constants lowering may make of a tree, when it copies code.
func Budget(t *Tree) int { return min(4*limit.ConstantLanes+64*len(t.Nodes), 2*limit.SyntaxNodes) }

// Text returns a node's Name.
func (t *Tree) Text(id ID) string { return t.Names.Text(t.Nodes[id].Name) }
