package link

import (
	"slices"
	"sort"
)

// numbers is a set of taken slots, kept as ordered runs that do not touch.
type numbers []run

type run struct{ first, end int }

func (n numbers) isFree(first, count int) bool {
	i := sort.Search(len(n), func(i int) bool { return n[i].end > first })
	return i == len(n) || n[i].first >= first+count
}

func (n *numbers) take(first, count int) {
	runs, joined := *n, run{first, first + count}
	from := sort.Search(len(runs), func(i int) bool { return runs[i].end >= first })
	to := from
	for ; to < len(runs) && runs[to].first <= joined.end; to++ {
		joined = run{min(joined.first, runs[to].first), max(joined.end, runs[to].end)}
	}
	*n = slices.Replace(runs, from, to, joined)
}

// takeLowest takes the lowest count free slots in a row, and returns the first.
func (n *numbers) takeLowest(count int) int {
	first := 0
	for _, r := range *n {
		if r.first >= first+count {
			break
		}
		first = r.end
	}
	n.take(first, count)
	return first
}
