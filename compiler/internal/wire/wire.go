// Package wire reads and writes the numbers and strings of the compiler's
// intermediate files. Numbers are varints; a string is its length, then its bytes.
package wire

import (
	"encoding/binary"
	"errors"
	"math"
	"strings"
)

// AppendUint appends a number.
func AppendUint[T ~uint8 | ~uint32 | ~int](b []byte, v T) []byte {
	return binary.AppendUvarint(b, uint64(v))
}

// AppendBool appends a truth value.
func AppendBool(b []byte, v bool) []byte {
	if v {
		return append(b, 1)
	}
	return append(b, 0)
}

// AppendString appends a string.
func AppendString(b []byte, s string) []byte {
	return append(AppendUint(b, len(s)), s...)
}

// A Reader consumes values. After its first fault every read gives zero, so
// a decoder asks for the error once, with Close.
type Reader struct {
	rest   string
	what   string
	failed bool
}

// NewReader reads data, which must begin with magic. What names the kind of
// file for the error message.
func NewReader(data []byte, magic, what string) *Reader {
	r := &Reader{what: what}
	var ok bool
	r.rest, ok = strings.CutPrefix(string(data), magic)
	r.Require(ok)
	return r
}

// Require records a fault unless ok holds, and reports whether all is well so far.
func (r *Reader) Require(ok bool) bool {
	if !ok {
		r.failed, r.rest = true, ""
	}
	return !r.failed
}

// Uint32 reads a number.
func (r *Reader) Uint32() uint32 {
	var v uint64
	for i := 0; i < binary.MaxVarintLen32 && i < len(r.rest); i++ {
		c := r.rest[i]
		v |= uint64(c&0x7f) << (7 * i)
		if c < 0x80 && v <= math.MaxUint32 {
			r.rest = r.rest[i+1:]
			return uint32(v)
		}
	}
	r.Require(false)
	return 0
}

// Below reads a number that must be less than limit.
func (r *Reader) Below(limit int) int {
	v := r.Uint32()
	if !r.Require(int64(v) < int64(limit)) {
		return 0
	}
	return int(v)
}

// Count reads the length of a list. Each element takes a byte at least, so a
// damaged length cannot cause a huge allocation.
func (r *Reader) Count() int { return r.Below(len(r.rest)) }

// Bool reads a truth value.
func (r *Reader) Bool() bool { return r.Below(2) == 1 }

// Text reads a string.
func (r *Reader) Text() string {
	n := r.Count()
	if !r.Require(n <= len(r.rest)) {
		return ""
	}
	s := r.rest[:n]
	r.rest = r.rest[n:]
	return s
}

// Close returns an error if any read failed or bytes remain.
func (r *Reader) Close() error {
	if !r.Require(r.rest == "") {
		return errors.New("the " + r.what + " file is damaged or comes from another version of the compiler")
	}
	return nil
}
