package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// A report gathers what one judge finds in one folder.
type report struct {
	judge   string
	figures []string
	// faults groups the descriptions by their first line, less its names and numbers.
	faults map[string][]string
}

// figure adds a line to the summary.
func (r *report) figure(format string, args ...any) {
	r.figures = append(r.figures, fmt.Sprintf(format, args...))
}

var particulars = regexp.MustCompile(`^\S+:\d+:\d+:|'[^']*'|\d+`)

// fault records what went wrong with a shader.
func (r *report) fault(s *shader, what string) {
	lines := strings.Split(strings.TrimSpace(what), "\n")
	kind := particulars.ReplaceAllString(lines[0], "")
	if r.faults == nil {
		r.faults = map[string][]string{}
	}
	text := strings.Join(lines[:min(len(lines), 6)], "\n      ")
	r.faults[kind] = append(r.faults[kind], fmt.Sprintf("%s (%s): %s", s.Path, s.Mode.Env, text))
}

// print shows the figures and the faults, the commonest kind first, and returns how many faults there are.
func (r *report) print(all bool) (count int) {
	for _, figure := range r.figures {
		fmt.Printf("  %s: %s\n", r.judge, figure)
	}
	kinds := slices.Sorted(maps.Keys(r.faults))
	slices.SortStableFunc(kinds, func(a, b string) int { return len(r.faults[b]) - len(r.faults[a]) })
	for _, kind := range kinds {
		faults := r.faults[kind]
		count += len(faults)
		for i := 0; i == 0 || all && i < len(faults); i++ {
			fmt.Printf("    [%d] %s\n", len(faults), faults[i])
		}
	}
	return count
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }
