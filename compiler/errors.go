package compiler

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
)

// Diagnostic is an error or a warning with its place. Its String is the text that
// shadec prints, and its JSON what --diagnostics=json does.
type Diagnostic = diag.Diagnostic

// Error says what is wrong with the sources.
type Error struct {
	// Diagnostics has the errors, and the warnings among them.
	Diagnostics []Diagnostic
}

func (e *Error) Error() string { return strings.TrimSuffix(diag.Render(e.Diagnostics), "\n") }

// UsageError says what is wrong with the options.
type UsageError struct{ text string }

func (e *UsageError) Error() string { return e.text }

func usagef(format string, args ...any) error { return &UsageError{fmt.Sprintf(format, args...)} }

// report returns the warnings of all units, or an error if there is any. A message
// that several variants share is given once, with a note that names them.
func (j *job) report(units []*unit) ([]Diagnostic, error) {
	if err := j.ctx.Err(); err != nil {
		return nil, err
	}
	type identity struct {
		path, text   string
		line, column int
	}
	var all []Diagnostic
	var variants [][]combination
	index := map[identity]int{}
	failed := false
	for _, u := range units {
		for _, d := range append(u.diags.Resolve(u.set), u.emitted...) {
			if d.Severity == diag.Warning && j.NoWarnings {
				continue
			}
			if j.WarningsAsErrors {
				d.Severity = diag.Error
			}
			failed = failed || d.Severity == diag.Error
			key := identity{d.Path, d.Text, d.Line, d.Column}
			i, seen := index[key]
			if !seen {
				if len(all) >= 2*diag.MaxMessages && (d.Severity != diag.Error || all[len(all)-1].Severity == diag.Error) {
					continue
				}
				i, index[key] = len(all), len(all)
				all, variants = append(all, d), append(variants, nil)
			}
			if n := len(variants[i]); n == 0 || !slices.Equal(variants[i][n-1], u.variant) {
				variants[i] = append(variants[i], u.variant)
			}
		}
	}
	for i := 0; i < len(all) && len(j.Variants) > 0; i++ {
		all[i].Notes = append(all[i].Notes, Diagnostic{Severity: diag.Note, Text: j.describeVariants(variants[i])})
	}
	if failed {
		return nil, &Error{all}
	}
	return all, nil
}

// Nearest returns the candidate that name is most likely a slip for, or nothing.
func Nearest(name string, candidates []string) string { return diag.Nearest(name, candidates) }
