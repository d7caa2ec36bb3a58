package diag

import "strings"

// maxNearName bounds the quadratic cost of comparing two names.
const maxNearName = 64

// Nearest returns the candidate that name is most likely a slip for, or "" if
// none is close. The answer does not depend on the order of the candidates.
func Nearest(name string, candidates []string) string {
	if len(name) > maxNearName {
		return ""
	}
	folded := strings.ToLower(name)
	best, least := "", len(name)/3
	for _, c := range candidates {
		if c == name || c == "" || max(len(c)-len(name), len(name)-len(c)) > least {
			continue
		}
		if d := distance(folded, strings.ToLower(c)); d < least || d == least && (best == "" || c < best) {
			best, least = c, d
		}
	}
	return best
}

// Suggest adds a note that offers the nearest candidate, if one is near. M may be nil.
func (m *Message) Suggest(name string, candidates []string) {
	if m == nil {
		return
	}
	if near := Nearest(name, candidates); near != "" {
		m.Notef(0, "did you mean '%s'?", near)
	}
}

// distance counts the insertions, deletions, replacements and swaps of
// neighbours that turn a into b.
func distance(a, b string) int {
	n := len(b) + 1
	rows := make([]int, 3*n)
	older, old, row := rows[:n], rows[n:2*n], rows[2*n:]
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, old, row = old, row, older
		row[0] = i
		for j := 1; j < n; j++ {
			replace := old[j-1]
			if a[i-1] != b[j-1] {
				replace++
			}
			row[j] = min(replace, old[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[n-1]
}
