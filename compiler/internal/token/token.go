// Package token defines what the preprocessor hands to the GLSL parser.
package token

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
)

// A Token is twelve bytes without pointers. Punctuators have no Text.
type Token struct {
	Kind  Kind
	Flags Flags
	Text  intern.ID
	Pos   source.Pos
}

// Flags say how a token stood in its source.
type Flags uint8

// The flags of a token.
const (
	SpaceBefore Flags = 1 << iota // white space or a comment precedes it
	LineStart                     // it is the first on its line
	NoExpand                      // it names a macro but was met inside that macro
)

// A Profile is the word after the number in #version.
type Profile uint8

// The profiles. Version 100 is ES without saying so.
const (
	NoProfile Profile = iota
	Core
	Compatibility
	ES
)

// String returns the profile as #version spells it.
func (p Profile) String() string { return [...]string{"", "core", "compatibility", "es"}[p] }

// A DirectiveKind tells #extension from #pragma.
type DirectiveKind uint8

// The directives that outlive preprocessing.
const (
	Extension DirectiveKind = iota
	Pragma
)

// A Directive is an #extension or #pragma line.
//
//	#extension GL_EXT_x : require   Name "GL_EXT_x", Value "require"
//	#pragma shader_stage( vertex )  Name "shader_stage", Value "(vertex)"
//	#pragma STDGL invariant(all)    Name "STDGL", Value "invariant(all)"
//
// The preprocessor has checked that an extension's Value is require, enable,
// warn or disable. A pragma's Value has spaces only between words.
type Directive struct {
	Kind  DirectiveKind
	Index int        // of the first token after it
	Pos   source.Pos // of Name
	Name  string
	Value string
}

// A Stream is one preprocessed translation unit.
type Stream struct {
	Tokens     []Token // the last, and only the last, is EOF
	Names      *intern.Table
	Version    int // a version that exists: from #version, or the forced or default one
	Profile    Profile
	VersionPos source.Pos // the number in #version; zero if the source has none
	Vulkan     bool       // the dialect is Vulkan, not OpenGL
	Directives []Directive
}

// Spelling returns t as it is written in source; for EOF, "end of file".
func (s *Stream) Spelling(t Token) string {
	switch t.Kind {
	case Ident, Number, Other:
		return s.Names.Text(t.Text)
	case String:
		return `"` + s.Names.Text(t.Text) + `"`
	}
	return t.Kind.String()
}
