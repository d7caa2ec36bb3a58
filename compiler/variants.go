package compiler

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
)

// Variant is a macro that takes each of several values in turn.
type Variant struct {
	Name   string
	Values []string
}

// A combination gives each variant macro one value, in the order of Options.Variants.
type combination []pp.Define

func (c combination) String() string {
	parts := make([]string, len(c))
	for i, d := range c {
		parts[i] = d.Name + "=" + d.Value
	}
	return strings.Join(parts, ",")
}

// holds reports whether c has every value of conditions.
func (c combination) holds(conditions combination) bool {
	return !slices.ContainsFunc(conditions, func(d pp.Define) bool { return !slices.Contains(c, d) })
}

// parseVariants lists the combinations, the last macro changing fastest. Without variants there is one.
func (j *job) parseVariants() error {
	count := 1
	for i, v := range j.Variants {
		switch {
		case v.Name == "" || len(v.Values) == 0:
			return usagef("a variant needs a name and values, as in SHADOWS=0,1")
		case slices.ContainsFunc(j.Variants[:i], func(other Variant) bool { return other.Name == v.Name }):
			return usagef("variant %s is given twice", v.Name)
		case len(slices.Compact(slices.Sorted(slices.Values(v.Values)))) < len(v.Values):
			return usagef("variant %s has a value twice", v.Name)
		}
		if count *= len(v.Values); count > limit.Variants {
			return usagef("the variants make more than %d combinations", limit.Variants)
		}
	}
	excluded, err := j.parseExclusions()
	if err != nil {
		return err
	}
	for n := range count {
		c := make(combination, len(j.Variants))
		for i, v := range slices.Backward(j.Variants) {
			c[i], n = pp.Define{Name: v.Name, Value: v.Values[n%len(v.Values)]}, n/len(v.Values)
		}
		if !slices.ContainsFunc(excluded, c.holds) {
			j.variants = append(j.variants, c)
		}
	}
	if len(j.variants) == 0 {
		return usagef("every combination of the variants is excluded")
	}
	return nil
}

func (j *job) parseExclusions() ([]combination, error) {
	excluded := make([]combination, len(j.Exclude))
	for i, text := range j.Exclude {
		for condition := range strings.SplitSeq(text, ",") {
			name, value, _ := strings.Cut(condition, "=")
			if !slices.ContainsFunc(j.Variants, func(v Variant) bool { return v.Name == name && slices.Contains(v.Values, value) }) {
				return nil, usagef("the exclusion %q names %q, which is no variant's value", text, condition)
			}
			excluded[i] = append(excluded[i], pp.Define{Name: name, Value: value})
		}
	}
	return excluded, nil
}

// describeVariants names some of the job's combinations briefly: by the values
// that they share, if those tell them from all the others.
func (j *job) describeVariants(some []combination) string {
	if len(some) == 1 {
		return "in the variant " + some[0].String()
	}
	shared := slices.Clone(some[0])
	for _, c := range some {
		shared = slices.DeleteFunc(shared, func(d pp.Define) bool { return !slices.Contains(c, d) })
	}
	matching := 0
	for _, c := range j.variants {
		if c.holds(shared) {
			matching++
		}
	}
	switch {
	case len(some) == len(j.variants):
		return fmt.Sprintf("in all %d variants", len(some))
	case matching == len(some):
		return fmt.Sprintf("in the %d variants with %s", len(some), shared)
	}
	const shown = 8
	var names []string
	for _, c := range some[:min(len(some), shown)] {
		names = append(names, c.String())
	}
	if len(some) > shown {
		names = append(names, fmt.Sprintf("and %d more", len(some)-shown))
	}
	return fmt.Sprintf("in %d variants: %s", len(some), strings.Join(names, "; "))
}
