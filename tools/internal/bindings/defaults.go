package bindings

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
)

// initialValues holds, by its offset, each scalar of a block that has an initial value.
type initialValues map[int]string

// defaultsOf returns the initial values of a block's members, or nil if none has one.
func defaultsOf(members []compiler.Member) (values initialValues) {
	for _, member := range members {
		if len(member.Default) == 0 {
			continue
		}
		if values == nil {
			values = initialValues{}
		}
		values.place(member, 0, member.Offset, member.Default)
	}
	return values
}

// place takes the components of a member below some array dimensions, and returns those after them.
func (values initialValues) place(member compiler.Member, depth, at int, components []any) []any {
	switch {
	case depth < len(member.Array):
		for i := range member.Array[depth] {
			components = values.place(member, depth+1, at+i*member.ArrayStrides[depth], components)
		}
	case member.Scalar == "":
		for _, inner := range member.Members {
			components = values.place(inner, 0, at+inner.Offset, components)
		}
	default: // loose uniforms are column-major
		rows, size := max(member.Rows, 1), numericType(member).elementSize()
		for i := 0; i < rows*max(member.Columns, 1) && len(components) > 0; i++ {
			values[at+i/rows*member.MatrixStride+i%rows*size] = hostNumber(member.Scalar, components[0])
			components = components[1:]
		}
	}
	return components
}

// hostNumber spells a component as the number that the host stores for it.
func hostNumber(scalar string, component any) string {
	text := fmt.Sprint(component)
	switch number, _ := strconv.ParseFloat(text, 64); {
	case text == "true":
		return "1"
	case text == "false":
		return "0"
	case scalar == "f16":
		return strconv.Itoa(halfBits(number))
	}
	return text
}

// halfBits encodes a number that a 16-bit float holds exactly.
func halfBits(v float64) (bits int) {
	fraction, exponent := math.Frexp(math.Abs(v))
	switch {
	case math.IsNaN(v):
		return 0x7e00
	case math.IsInf(v, 0):
		bits = 0x7c00
	case v == 0 || exponent < -13:
		bits = int(math.Round(math.Abs(v) * (1 << 24)))
	default:
		bits = (exponent+13)<<10 + int(math.Round(fraction*(1<<11)))
	}
	if math.Signbit(v) {
		bits |= 0x8000
	}
	return bits
}

// A literalSyntax is how a language writes values.
type literalSyntax struct {
	// array and record enclose the parts, which are given with commas between them.
	array  func(t hostType, parts string) string
	record func(r *record, parts string) string
	// labels returns what precedes each field's value.
	labels func(r *record) []string
	// padding is the value of a padding field, whose length replaces any "N". Empty leaves the field out.
	padding string
	// integer and float spell a number. A float that is not finite is "+Inf", "-Inf" or "NaN".
	integer, float func(t hostType, number string) string
}

// defaults returns a record's initial value. What has none is zero.
func (s literalSyntax) defaults(r *record) string {
	return s.value(hostType{record: r}, r.defaults, 0)
}

func (s literalSyntax) value(t hostType, values initialValues, at int) string {
	var parts []string
	switch number, isSet := values[at]; {
	case len(t.counts) > 0:
		element := hostType{t.scalar, t.record, t.counts[1:]}
		for i := range t.counts[0] {
			parts = append(parts, s.value(element, values, at+i*element.size()))
		}
		return s.array(t, strings.Join(parts, ", "))
	case t.record != nil:
		for i, label := range s.labels(t.record) {
			if f := t.record.fields[i]; !f.isPadding {
				parts = append(parts, label+s.value(f.hostType, values, at+f.offset))
			} else if s.padding != "" {
				parts = append(parts, label+strings.ReplaceAll(s.padding, "N", strconv.Itoa(f.size())))
			}
		}
		return s.record(t.record, strings.Join(parts, ", "))
	case !isSet:
		return s.value(t, initialValues{at: "0"}, at)
	case t.scalar[0] != 'f':
		return s.integer(t, number)
	case strings.ContainsAny(number, ".eIN"):
		return s.float(t, number)
	default:
		return s.float(t, number+".0")
	}
}

func asWritten(_ hostType, number string) string { return number }

// suffixed returns each name with a suffix.
func suffixed(names []string, suffix string) []string {
	for i := range names {
		names[i] += suffix
	}
	return names
}

// withProgramUniforms returns a file whose block of loose uniforms has those of all the
// given stages, since one buffer serves them all.
func withProgramUniforms(info compiler.FileInfo, stages []*compiler.FileInfo) *compiler.FileInfo {
	if info.Uniforms == nil {
		return &info
	}
	resource, block := *info.Uniforms, *info.Uniforms.Block
	info.Uniforms, resource.Block, block.Members = &resource, &block, nil
	index := map[int]int{} // by offset
	for _, stage := range stages {
		if stage.Uniforms == nil {
			continue
		}
		block.Size = max(block.Size, stage.Uniforms.Block.Size)
		for _, member := range stage.Uniforms.Block.Members {
			if i, isKnown := index[member.Offset]; !isKnown {
				index[member.Offset], block.Members = len(block.Members), append(block.Members, member)
			} else if block.Members[i].Default == nil {
				block.Members[i].Default = member.Default
			}
		}
	}
	slices.SortFunc(block.Members, func(a, b compiler.Member) int { return a.Offset - b.Offset })
	return &info
}
