package source

import (
	"bytes"
	"fmt"
	"testing"
)

// sample returns a set with one of everything, and the place of each position of interest.
func sample() (*Set, map[Pos]string) {
	s := new(Set)
	main := s.Add("main", "one\n#line\nthree key\n", 0)
	main.SetLine(10, 70, "other")
	header := s.Add("header", "\nx", main.Pos(4))
	assembled := s.Add("assembled", "three key_s0;", 0)
	assembled.AddPiece(0, main.Pos(10), 0)
	assembled.AddPiece(6, main.Pos(16), len("key"))
	assembled.AddPiece(12, header.Pos(1), 0)
	inner := s.Expand("B", s.Expand("A", main.Pos(2), header.Pos(1)), 0)
	return s, map[Pos]string{
		0: ":0:0 ", 1 << 20: ":0:0 ", main.Pos(3): "main:1:4 one", main.Pos(11): "other:70:2 three key", main.Pos(20): "other:71:1 ",
		header.Pos(2): "header:2:2 x", inner: "main:1:3 one", assembled.Pos(11): "other:70:7 three key", assembled.Pos(12): "header:2:1 x",
	}
}

func TestLocate(t *testing.T) {
	original, places := sample()
	decoded, err := DecodeSets(EncodeSets([]*Set{original, original}))
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range append(decoded, original) {
		for pos, want := range places {
			if at := s.Locate(pos); fmt.Sprintf("%s:%d:%d %s", at.Path, at.Line, at.Column, at.LineText) != want {
				t.Errorf("%d is at %+v, want %s", pos, at, want)
			}
		}
		if got := s.AsWritten("'key_s0' or key_s01", 0); got != "'key' or key_s01" {
			t.Error(got)
		}
	}
}

func TestTextIsStoredOnce(t *testing.T) {
	s, _ := sample()
	if n := bytes.Count(EncodeSets([]*Set{s, s}), []byte("#line")); n != 1 {
		t.Errorf("the text is stored %d times", n)
	}
}

// TestDamage changes each byte of an encoding. Whatever still decodes must be safe to use.
func TestDamage(t *testing.T) {
	s, places := sample()
	data := EncodeSets([]*Set{s})
	for i := range data {
		if _, err := DecodeSets(data[:i]); err == nil {
			t.Errorf("the first %d bytes decode", i)
		}
		for value := range 256 {
			damaged := bytes.Clone(data)
			damaged[i] = byte(value)
			sets, _ := DecodeSets(damaged)
			for _, s := range sets {
				for pos := range places {
					s.Locate(pos)
					s.AsWritten("key_s0", pos)
				}
			}
		}
	}
}
