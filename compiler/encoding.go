package compiler

import (
	"cmp"
	"encoding/json"
	"errors"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
	"github.com/rules-shader/rules_shader/compiler/internal/wire"
)

// The files between the steps, where {x} is a count and then that many of x:
//
//	tokens    = magic language {unit}
//	unit      = data {name stage stream}
//	origins   = the source.Set of each unit
//	ir        = magic {name side feedsVertices code} {program}
//	program   = name side technique pass details {macro value} {name module}
//	positions = magic origins (unit positions)...     a pair for each module
const (
	tokensMagic    = "shadec units 1\n"
	buildMagic     = "shadec build 1\n"
	positionsMagic = "shadec build positions 1\n"
)

func appendBytes(b, data []byte) []byte { return append(wire.AppendUint(b, len(data)), data...) }

func appendStrings(b []byte, texts ...string) []byte {
	for _, text := range texts {
		b = wire.AppendString(b, text)
	}
	return b
}

func encodeUnit(u *unit) []byte {
	b := wire.AppendUint(appendBytes(nil, u.data), len(u.streams))
	for _, s := range u.streams {
		tokens, _ := s.MarshalBinary()
		b = appendBytes(wire.AppendUint(wire.AppendString(b, s.name), s.stage), tokens)
	}
	return b
}

func decodeUnit(data string, u *unit) error {
	r := wire.NewReader([]byte(data), "", "tokens")
	u.data = []byte(r.Text())
	for range r.Count() {
		s := stream{new(token.Stream), r.Text(), stage.Stage(r.Below(int(stage.Count)))}
		if !r.Require(s.UnmarshalBinary([]byte(r.Text())) == nil) {
			break
		}
		u.streams = append(u.streams, s)
	}
	return r.Close()
}

func encodeTokens(language string, units [][]byte) []byte {
	b := wire.AppendUint(wire.AppendString([]byte(tokensMagic), language), len(units))
	for _, u := range units {
		b = appendBytes(b, u)
	}
	return b
}

// decodeTokens sets the job's language, and returns the encoding of each unit.
func (j *job) decodeTokens(data []byte) ([]string, error) {
	r := wire.NewReader(data, tokensMagic, "tokens")
	r.Require(j.useLanguage(r.Text()) == nil)
	units := make([]string, r.Count())
	for i := range units {
		units[i] = r.Text()
	}
	if err := r.Close(); err != nil {
		return nil, err
	}
	if len(units) != len(j.variants) {
		return nil, errors.New("the sources were preprocessed for other variants")
	}
	return units, nil
}

func encodeOrigins(units []*unit) []byte {
	sets := make([]*source.Set, len(units))
	for i, u := range units {
		sets[i] = u.set
	}
	return source.EncodeSets(sets)
}

func decodeOrigins(data []byte, units []*unit) error {
	sets, err := source.DecodeSets(data)
	if err != nil {
		return err
	}
	if len(sets) != len(units) {
		return errors.New("the tokens and origins files do not belong together")
	}
	for i, u := range units {
		u.set = sets[i]
	}
	return nil
}

func (b *build) encode(keepPositions bool) (code, positions []byte) {
	if keepPositions {
		positions = appendBytes([]byte(positionsMagic), encodeOrigins(b.units))
	}
	code = wire.AppendUint([]byte(buildMagic), len(b.modules))
	for _, m := range b.modules {
		if m.code == nil {
			m.code, m.positions = m.module.Encode()
		}
		code = wire.AppendBool(wire.AppendUint(wire.AppendString(code, m.name), m.side), m.feedsVertices)
		if code = appendBytes(code, m.code); keepPositions {
			positions = appendBytes(wire.AppendUint(positions, m.units[0]), m.positions)
		}
	}
	code = wire.AppendUint(code, len(b.programs))
	for _, p := range b.programs {
		code = wire.AppendUint(wire.AppendString(code, p.name), p.side)
		code = wire.AppendUint(appendStrings(code, p.technique, p.pass, string(p.details)), len(p.variant))
		for _, d := range p.variant {
			code = appendStrings(code, d.Name, d.Value)
		}
		code = wire.AppendUint(code, len(p.files))
		for _, f := range p.files {
			code = wire.AppendUint(wire.AppendString(code, f.name), f.module)
		}
	}
	return code, positions
}

func decodeBuild(checked *Checked) (*build, error) {
	r := wire.NewReader(checked.IR, buildMagic, "IR")
	readSide := func() side { return side(r.Below(int(bothSides) + 1)) }
	b := &build{modules: make([]*builtModule, r.Count())}
	for i := range b.modules {
		m := &builtModule{units: []int{0}}
		m.name, m.side, m.feedsVertices, m.code = r.Text(), readSide(), r.Bool(), []byte(r.Text())
		b.modules[i] = m
	}
	for range r.Count() {
		p := builtProgram{program: &program{name: r.Text(), side: readSide(), technique: r.Text(), pass: r.Text(), details: []byte(r.Text())}}
		r.Require(len(p.details) == 0 || json.Valid(p.details))
		for range r.Count() {
			p.variant = append(p.variant, pp.Define{Name: r.Text(), Value: r.Text()})
		}
		for range r.Count() {
			p.files = append(p.files, builtFile{r.Text(), r.Below(len(b.modules))})
		}
		b.programs = append(b.programs, p)
	}
	if err := r.Close(); err != nil {
		return nil, err
	}
	if err := b.decodePositions(checked.Positions); err != nil {
		return nil, err
	}
	failures := make([]error, len(b.modules))
	inParallel(len(b.modules), func(i int) {
		m := b.modules[i]
		m.module, failures[i] = ir.Decode(m.code, m.positions)
	})
	return b, cmp.Or(failures...)
}

func (b *build) decodePositions(data []byte) error {
	sets := []*source.Set{new(source.Set)}
	if len(data) > 0 {
		r := wire.NewReader(data, positionsMagic, "positions")
		var err error
		sets, err = source.DecodeSets([]byte(r.Text()))
		r.Require(err == nil)
		for _, m := range b.modules {
			m.units[0], m.positions = r.Below(len(sets)), []byte(r.Text())
		}
		if err := r.Close(); err != nil {
			return err
		}
	}
	for _, set := range sets {
		b.units = append(b.units, &unit{set: set, diags: new(diag.List)})
	}
	return nil
}
