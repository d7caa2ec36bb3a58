package pp

import (
	"hash/maphash"
	"sync"

	"github.com/rules-shader/rules_shader/compiler/internal/intern"
)

// A Cache keeps the tokens of texts that are preprocessed again and again, such
// as shared headers and the source of variants. It goes by content, so it is
// never stale. The zero value is ready, and it is safe for concurrent use.
type Cache struct {
	mutex sync.Mutex
	seed  maphash.Seed
	texts map[uint64]*scannedText // by hash; nil for a text met only once
	bytes int
}

const (
	// cacheBytes bounds the text in a Cache, which is emptied when full. Tokens
	// take some four times the room of their text.
	cacheBytes = 8 << 20
	// cacheEntryBytes is the least that one text counts for.
	cacheEntryBytes = 256
)

// A scannedText holds the runs of a text that any preprocessor has needed.
// Their positions are offsets, and their IDs index spellings.
type scannedText struct {
	text string

	mutex     sync.Mutex
	names     intern.Table
	spellings []string // of names; only ever appended to, so a reader needs no lock
	runs      map[int]run
}

// find returns the entry for text, or nil the first time: keeping tokens costs
// more than it saves for a file that is compiled once.
func (c *Cache) find(text string) *scannedText {
	if c == nil || len(text) > cacheBytes/2 {
		return nil
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.texts == nil || c.bytes > cacheBytes {
		c.seed, c.texts, c.bytes = maphash.MakeSeed(), map[uint64]*scannedText{}, 0
	}
	hash := maphash.String(c.seed, text)
	entry, met := c.texts[hash]
	switch {
	case !met:
		c.bytes += cacheEntryBytes
	case entry == nil || entry.text != text:
		entry = &scannedText{text: text, runs: map[int]run{}}
		c.bytes += len(text) + 4*cacheEntryBytes // its tables, however short it is
	}
	c.texts[hash] = entry
	return entry
}

// scan is scanner.scan from memory. The caller must not change the results.
func (t *scannedText) scan(offset int, inDirective, commentsContinue bool) (run, []string) {
	key := offset << 2
	if inDirective {
		key |= 1
	}
	if commentsContinue {
		key |= 2
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	r, ok := t.runs[key]
	if !ok {
		r = scanner{t.text, commentsContinue}.scan(nil, offset, inDirective, &t.names, 0)
		t.runs[key] = r
		for id := len(t.spellings); id < t.names.Len(); id++ {
			t.spellings = append(t.spellings, t.names.Text(intern.ID(id)))
		}
	}
	return r, t.spellings
}
