package token

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/wire"
)

// The tokens file, where {x} is a count and then that many of x:
//
//	stream    = magic version profile versionPos vulkan {name} {token} {directive}
//	token     = kind flags text step
//	directive = kind index pos name value
//
// A step is the distance from the previous token's position, modulo 2^32.
const magic = "shadec tokens 1\n"

// MarshalBinary encodes the stream. It never fails.
func (s *Stream) MarshalBinary() ([]byte, error) {
	b := append(make([]byte, 0, 5*len(s.Tokens)+12*s.Names.Len()+64), magic...)
	b = wire.AppendUint(wire.AppendUint(b, s.Version), s.Profile)
	b = wire.AppendBool(wire.AppendUint(b, s.VersionPos), s.Vulkan)
	b = wire.AppendUint(b, s.Names.Len()-1)
	for id := 1; id < s.Names.Len(); id++ {
		b = wire.AppendString(b, s.Names.Text(intern.ID(id)))
	}
	b = wire.AppendUint(b, len(s.Tokens))
	var pos source.Pos
	for _, t := range s.Tokens {
		b = wire.AppendUint(wire.AppendUint(append(b, byte(t.Kind), byte(t.Flags)), t.Text), t.Pos-pos)
		pos = t.Pos
	}
	b = wire.AppendUint(b, len(s.Directives))
	for _, d := range s.Directives {
		b = wire.AppendUint(wire.AppendUint(wire.AppendUint(b, d.Kind), d.Index), d.Pos)
		b = wire.AppendString(wire.AppendString(b, d.Name), d.Value)
	}
	return b, nil
}

// UnmarshalBinary replaces the stream with the one that data encodes, having
// checked every kind and index, so that a parser can trust them.
func (s *Stream) UnmarshalBinary(data []byte) error {
	r := wire.NewReader(data, magic, "tokens")
	*s = Stream{
		Version: int(r.Uint32()), Profile: Profile(r.Below(int(ES) + 1)),
		VersionPos: source.Pos(r.Uint32()), Vulkan: r.Bool(), Names: new(intern.Table),
	}
	for i := range r.Count() {
		r.Require(s.Names.Intern(r.Text()) == intern.ID(i+1))
	}
	s.Tokens = make([]Token, r.Count())
	r.Require(len(s.Tokens) > 0)
	var pos source.Pos
	for i := range s.Tokens {
		t := Token{Kind: Kind(r.Below(int(KindCount))), Flags: Flags(r.Below(int(NoExpand) << 1)), Text: intern.ID(r.Below(s.Names.Len()))}
		pos += source.Pos(r.Uint32())
		t.Pos = pos
		r.Require((t.Kind == EOF) == (i == len(s.Tokens)-1) && (t.Text != 0 || t.Kind != Ident && t.Kind != Number))
		s.Tokens[i] = t
	}
	for range r.Count() {
		s.Directives = append(s.Directives, Directive{
			Kind: DirectiveKind(r.Below(int(Pragma) + 1)), Index: r.Below(len(s.Tokens)),
			Pos: source.Pos(r.Uint32()), Name: r.Text(), Value: r.Text(),
		})
	}
	return r.Close()
}
