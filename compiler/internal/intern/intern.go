// Package intern numbers strings, so that later stages compare and index by number.
package intern

import (
	"hash/maphash"
	"slices"
)

// An ID stands for a string of a Table. IDs count up from zero in order of
// first sight, so a slice can map them. Zero is the empty string.
type ID uint32

// A Table numbers strings without copying them. The zero value is ready. Any
// number of goroutines may read a Table that none changes.
type Table struct {
	texts []string // the text of ID i+1
	slots []slot   // open addressing; a power of two long, at most half full
	seed  maphash.Seed
}

type slot struct {
	hash uint32
	id   ID
}

const initialSlots = 256

// Intern returns the ID of text, adding it if it is new.
func (t *Table) Intern(text string) ID {
	if text == "" {
		return 0
	}
	if 2*len(t.texts) >= len(t.slots) {
		t.grow()
	}
	s, hash := t.find(text)
	if s.id == 0 {
		t.texts = append(t.texts, text)
		*s = slot{hash, ID(len(t.texts))}
	}
	return s.id
}

// Lookup returns the ID of text, or zero if the table lacks it.
func (t *Table) Lookup(text string) ID {
	if t.slots == nil {
		return 0
	}
	s, _ := t.find(text)
	return s.id
}

// Text returns the string that id stands for.
func (t *Table) Text(id ID) string {
	if id == 0 {
		return ""
	}
	return t.texts[id-1]
}

// Len returns one more than the highest ID.
func (t *Table) Len() int { return len(t.texts) + 1 }

// find returns the slot that holds text, or the free one where it belongs.
func (t *Table) find(text string) (*slot, uint32) {
	hash, mask := uint32(maphash.String(t.seed, text)), uint32(len(t.slots)-1)
	for i := hash; ; i++ {
		if s := &t.slots[i&mask]; s.id == 0 || s.hash == hash && t.texts[s.id-1] == text {
			return s, hash
		}
	}
}

func (t *Table) grow() {
	if t.slots == nil {
		t.seed = maphash.MakeSeed()
	}
	old := t.slots
	t.slots = make([]slot, max(initialSlots, 4*len(old)))
	t.texts = slices.Grow(t.texts, len(t.slots)/2-len(t.texts))
	mask := uint32(len(t.slots) - 1)
	for _, s := range old {
		if s.id == 0 {
			continue
		}
		i := s.hash
		for t.slots[i&mask].id != 0 {
			i++
		}
		t.slots[i&mask] = s
	}
}
