// Package differential generates programs that are hard on a compiler and whose
// results the language defines, so that every route from source to result must agree.
package differential

import "slices"

// Line is one line of a generated program.
type Line struct {
	Text string
	// Span is how many lines, starting with this one, may be left out together
	// without making the program's result undefined. It is zero if none may.
	Span int
}

// Shrink leaves out all that it can while the program still fails. A candidate
// that does not compile must not count as failing.
func Shrink(lines []Line, fails func([]Line) bool) []Line {
	for shrunk := true; shrunk; {
		shrunk = false
		for i, line := range slices.Backward(lines) {
			if line.Span == 0 {
				continue
			}
			if candidate := without(lines, i); fails(candidate) {
				lines, shrunk = candidate, true
			}
		}
	}
	return lines
}

func without(lines []Line, first int) []Line {
	span := lines[first].Span
	rest := slices.Concat(lines[:first], lines[first+span:])
	for i := range rest[:first] {
		if i+rest[i].Span > first {
			rest[i].Span -= span
		}
	}
	return rest
}
