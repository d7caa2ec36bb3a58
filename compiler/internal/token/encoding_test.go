package token

import (
	"bytes"
	"testing"
	"unsafe"

	"github.com/google/go-cmp/cmp"
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
)

func TestEncoding(t *testing.T) {
	names := new(intern.Table)
	s := Stream{
		Tokens: []Token{{Ident, LineStart, names.Intern("a"), 300}, {Number, 0, names.Intern("1"), 1 << 31}, {Shl, SpaceBefore, 0, 7}, {Kind: EOF}},
		Names:  names, Version: 310, Profile: ES, VersionPos: 9, Vulkan: true, Directives: []Directive{{Pragma, 3, 5, "debug", "(on)"}},
	}
	data, _ := s.MarshalBinary()
	var got Stream
	sameNames := cmp.Comparer(func(a, b *intern.Table) bool {
		return a.Len() == b.Len() && a.Text(1) == b.Text(1) && a.Text(2) == b.Text(2)
	})
	if err := got.UnmarshalBinary(data); err != nil || !cmp.Equal(s, got, sameNames) {
		t.Errorf("%v: got %+v", err, got)
	}
	for i := range data {
		if got.UnmarshalBinary(data[:i]) == nil {
			t.Errorf("the first %d bytes decode", i)
		}
		for value := range 256 {
			damaged := bytes.Clone(data)
			if damaged[i] = byte(value); got.UnmarshalBinary(damaged) != nil {
				continue
			}
			for n, token := range got.Tokens {
				if got.Spelling(token); (token.Kind == EOF) != (n == len(got.Tokens)-1) {
					t.Errorf("byte %d as %d puts the end in the wrong place", i, value)
				}
			}
		}
	}
}

func TestSize(t *testing.T) {
	if size := unsafe.Sizeof(Token{}); size != 12 {
		t.Errorf("a token takes %d bytes", size)
	}
}
