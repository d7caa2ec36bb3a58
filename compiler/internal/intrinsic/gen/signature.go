package main

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

type signature struct {
	name           string
	params         []param
	result         param
	options, flags []string
	precision      string
	scalars        uint16
	sizes, columns uint8
	class          string
	images         uint64
	unspelled      bool // GLSL output does not use this name
	gate           gate
}

// A param holds the Go spelling of each field of an intrinsic.Param.
type param struct {
	mode, base, rows, columns, length string
}

var (
	signaturePattern = regexp.MustCompile(`^(\w+)\((.*)\) (\S+)(.*)$`)
	paramPattern     = regexp.MustCompile(`^(?:(\w+)([:?]))?(?:(const|out|memory) )?(\w+)(?:\.(?:(\w)x)?(\w))?(?:\[(\d)\])?$`)
	imagePattern     = regexp.MustCompile(`^(1D|2D|3D|Cube|2DRect|Buffer|ExternalOES)(MS)?(Array)?(Shadow)?$`)

	modes = map[string]string{"const": "Const", "out": "Out", "memory": "Memory"}
	bases = map[string]string{
		"S": "baseScalar", "SI": "baseSigned", "SU": "baseUnsigned", "Image": "baseImage",
		"void": "types.Void", "string": "types.String", "atomic_uint": "types.AtomicCounter",
		"accelerationStructureEXT": "types.AccelerationStructure", "rayQueryEXT": "types.RayQuery", "hitObjectEXT": "types.HitObject",
		"attachmentEXT": "types.Attachment", "iattachmentEXT": "types.SignedAttachment", "uattachmentEXT": "types.UnsignedAttachment",
	}
	extents = map[string]string{
		"2": "2", "3": "3", "4": "4", "N": "extentN", "C": "extentC", "A": "extentAxes", "L": "extentLayered",
		"P": "extentCoordinate", "Q": "extentProjective", "Z": "extentSize", "X": "extentTexel",
	}
	classes = map[string]string{
		"sampler": "types.Combined", "texture": "types.Texture", "image": "types.StorageImage", "subpassInput": "types.Subpass",
	}
	signatureFlags = map[string]string{"variadic": "Variadic", "subgroup": "SubgroupTypes", "splat": "SplatResult"}
	precisions     = map[string]string{"lowp": "types.Lowp", "mediump": "types.Mediump", "highp": "types.Highp"}
)

// parseSignatures reads a fn line. It gives two signatures if the last parameter is optional.
func parseSignatures(l line) []signature {
	m := signaturePattern.FindStringSubmatch(l.rest)
	if m == nil {
		l.fail("want name(parameters) result")
	}
	s := signature{name: m[1], sizes: 1 << 1, columns: 1 << 1}
	s.result, _, _ = parseParam(l, m[3])
	optional := false
	for text := range strings.SplitSeq(m[2], ",") {
		if text = strings.TrimSpace(text); text == "" {
			continue
		}
		var p param
		var option string
		p, option, optional = parseParam(l, text)
		s.params = append(s.params, p)
		if option != "" {
			s.options = append(s.options, "With"+option)
		}
		if p.rows == "extentN" {
			s.sizes = 0b11110
		}
	}
	s.parseWords(l, strings.Fields(m[4]))
	if !optional {
		return []signature{s}
	}
	short := s
	last := len(s.options) - 1
	if s.options[last] == "Projective" {
		last--
	}
	short.params, short.options = s.params[:len(s.params)-1], slices.Delete(slices.Clone(s.options), last, last+1)
	if s.options[last] == "WithBias" {
		s.gate.flags = slices.Compact(append(slices.Clone(s.gate.flags), "Derivative"))
	}
	return []signature{short, s}
}

func (s *signature) parseWords(l line, words []string) {
	var gateWords []string
	for _, word := range words {
		switch key, value, _ := strings.Cut(word, "="); {
		case key == "S":
			if s.scalars = parseScalars(value); s.scalars == 0 {
				l.fail("unknown scalar types %q", value)
			}
		case key == "N":
			s.sizes = parseSizes(value)
		case key == "C":
			s.columns = parseSizes(value)
		case classes[key] != "":
			s.class, s.images = classes[key], parseImages(l, value)
		case word == "projective":
			s.options = append(s.options, "Projective")
		case word == "unspelled":
			s.unspelled = true
		case signatureFlags[word] != "":
			s.flags = append(s.flags, signatureFlags[word])
		case precisions[word] != "":
			s.precision = precisions[word]
		default:
			gateWords = append(gateWords, word)
		}
	}
	if s.images != 0 && s.scalars == 0 {
		s.scalars = parseScalars("f32,i32,u32")
	}
	s.gate = parseGate(l, gateWords)
}

// parseSizes reads digits such as "234".
func parseSizes(digits string) (set uint8) {
	for _, digit := range digits {
		set |= 1 << (digit - '0')
	}
	return set
}

func parseImages(l line, names string) (set uint64) {
	for name := range strings.SplitSeq(names, ",") {
		m := imagePattern.FindStringSubmatch(name)
		if m == nil {
			l.fail("unknown image shape %q", name)
		}
		dim := types.Dim1D
		for dim.String() != m[1] {
			dim++
		}
		set |= 1 << (int(dim)<<3 | min(len(m[3]), 1)<<2 | min(len(m[2]), 1)<<1 | min(len(m[4]), 1))
	}
	return set
}

func parseParam(l line, text string) (p param, option string, optional bool) {
	m := paramPattern.FindStringSubmatch(text)
	if m == nil {
		l.fail("bad parameter %q", text)
	}
	p = param{mode: modes[m[3]], base: bases[m[4]], columns: extents[m[5]], rows: extents[m[6]], length: m[7]}
	if m[4] == "T" {
		p.base, p.rows = "baseScalar", "extentN"
	} else if p.base == "" {
		t := numericType(l, m[4])
		p.base = scalarSource(t)
		if !t.IsScalar() {
			p.rows = strconv.Itoa(t.Rows())
		}
		if t.IsMatrix() {
			p.columns = strconv.Itoa(t.Columns())
		}
	}
	return p, m[1], m[2] == "?"
}

// numericType returns the type with a GLSL name.
func numericType(l line, name string) types.ID {
	for scalar := types.I8; scalar <= types.LastScalar; scalar += types.U8 - types.I8 {
		for rows := 1; rows <= 4; rows++ {
			for columns := 1; columns <= 4; columns++ {
				t := types.Vector(scalar, rows)
				if columns > 1 {
					t = types.Matrix(scalar, columns, rows)
				}
				if t.String() == name {
					return t
				}
			}
		}
	}
	l.fail("unknown type %q", name)
	return types.Invalid
}

func scalarSource(t types.ID) string {
	if t.IsBool() {
		return "types.Bool"
	}
	return "types." + strings.ToUpper(t.ScalarName())
}

func (p param) String() string {
	return fields("Mode", p.mode, "base", p.base, "rows", p.rows, "columns", p.columns, "length", p.length)
}

var traits = map[string]string{"reads": "ReadsMemory", "writes": "Writes", "convergent": "Convergent"}

func (d *definitions) writeOps(o *output) {
	writeEnum(o, "operations", "Op", entryNames(d.ops))
	o.line("var ops = [OpCount]opRow{\n{},")
	for _, op := range d.ops {
		var effects []string
		for _, trait := range op.traits {
			if traits[trait] != "" {
				effects = append(effects, traits[trait])
			}
		}
		var places uint16
		if slices.Contains(op.traits, "place") {
			places = 1
		}
		for _, s := range op.signatures {
			for i, p := range s.params {
				if (p.mode == "Out" || p.mode == "Memory") && !slices.Contains(s.options, "WithSparse") {
					places |= 1 << i
				}
			}
		}
		o.line("%s,", fields("name", strconv.Quote(op.name), "effects", strings.Join(effects, "|"),
			"foldable", slices.Contains(op.traits, "folds"), "places", hex(places)))
	}
	o.line("}")
}

func entryNames(entries []*entry) (names []string) {
	for _, e := range entries {
		names = append(names, e.name)
	}
	return names
}

func (d *definitions) writeFunctions(o *output, gates *gateTable) {
	var lists []string // each distinct parameter list once
	byName := map[string][]string{}
	for _, op := range d.ops {
		for _, s := range op.signatures {
			var params []string
			for _, p := range s.params {
				params = append(params, p.String())
			}
			name := ""
			if literal := list("Param", params); literal != "" {
				if !slices.Contains(lists, literal) {
					lists = append(lists, literal)
				}
				name = "params" + strconv.Itoa(slices.Index(lists, literal))
			}
			byName[s.name] = append(byName[s.name], fields("Op", op.name, "Options", strings.Join(s.options, "|"),
				"Flags", strings.Join(s.flags, "|"), "Precision", s.precision, "Gate", gates.pointer(s.gate),
				"Params", name, "result", "Param"+s.result.String(), "scalars", hex(s.scalars),
				"sizes", hex(s.sizes), "columns", hex(s.columns), "class", s.class, "images", hex(s.images)))
		}
	}
	o.line("var functions = [...]Function{")
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		o.line("{%q, []Signature{\n%s,\n}},", name, strings.Join(byName[name], ",\n"))
	}
	o.line("}\n\nvar (")
	for i, literal := range lists {
		o.line("params%d = %s", i, literal)
	}
	o.line(")")
}

func (d *definitions) writeEvaluators(o *output) {
	o.line("package constant\n\nimport (\n\"math\"\n\n\"github.com/rules-shader/rules_shader/compiler/internal/intrinsic\"\n)\n")
	o.line("var evaluators = [intrinsic.OpCount]evaluator{")
	for _, op := range d.ops {
		for _, r := range op.rows["eval"] {
			o.line("intrinsic.%s: %s,", op.name, r.text)
		}
	}
	o.line("}")
}
