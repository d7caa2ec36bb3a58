package glfx

import (
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// A treatment is what respell does with a word.
type treatment uint8

const (
	keep      treatment = iota
	drop                // a qualifier that means nothing in GLSL
	structTag           // struct, which C repeats before the name of a type
	synonym             // a type, qualifier or function that GLSL spells another way
	reserved            // an everyday name in HLSL that GLSL keeps for itself
	saturate
	multiply
	helper   // a function that needs a definition
	resource // an HLSL type that has no translation
	method   // a method of one
)

// respellings lists words, with "=" and their GLSL where that is a word or a definition.
var respellings = [...]struct {
	treatment treatment
	words     string
}{
	{drop, "static inline"},
	{structTag, "struct"},
	{synonym, "float2=vec2 float3=vec3 float4=vec4 int2=ivec2 int3=ivec3 int4=ivec4 uint2=uvec2 uint3=uvec3 uint4=uvec4 " +
		"bool2=bvec2 bool3=bvec3 bool4=bvec4 float2x2=mat2 float3x3=mat3 float4x4=mat4 ddx=dFdx ddy=dFdy rsqrt=inversesqrt " +
		"lerp=mix frac=fract atan2=atan groupshared=shared"},
	{reserved, "input output"},
	{saturate, "saturate"},
	{multiply, "mul"},
	{helper, "asfloat asint asuint GroupMemoryBarrierWithGroupSync"},
	{resource, "Texture1D Texture1DArray Texture2D Texture2DArray Texture2DMS Texture2DMSArray Texture3D TextureCube TextureCubeArray " +
		"RWTexture1D RWTexture1DArray RWTexture2D RWTexture2DArray RWTexture3D Buffer RWBuffer StructuredBuffer RWStructuredBuffer " +
		"AppendStructuredBuffer ConsumeStructuredBuffer ByteAddressBuffer RWByteAddressBuffer InputPatch OutputPatch"},
	{method, "Sample SampleLevel SampleGrad SampleBias SampleCmp SampleCmpLevelZero Gather Load GetDimensions"},
}

// respell turns the spellings of C and HLSL that effects use into GLSL. A name
// that the file defines at top level is left alone.
func (v *view) respell(tokens []token.Token) []token.Token {
	names := v.stream.Names
	treatments, synonyms := make([]treatment, names.Len()), map[intern.ID]string{}
	for _, row := range respellings {
		for entry := range strings.FieldsSeq(row.words) {
			word, glsl, _ := strings.Cut(entry, "=")
			if id := names.Lookup(word); id != 0 {
				treatments[id], synonyms[id] = row.treatment, glsl
			}
		}
	}
	v.keepDefined(tokens, treatments)

	// A call of saturate or mul changes what its ',' and ')' become.
	type call struct {
		treatment treatment
		depth     int
	}
	var calls []call
	w, helpers := writer{view: v, tokens: make([]token.Token, 0, len(tokens))}, writer{view: v}
	depth := 0
	for i, t := range tokens {
		depth += bracketStep(t.Kind)
		if n := len(calls) - 1; n >= 0 && depth < calls[n].depth {
			if w.at(t.Pos); calls[n].treatment == saturate {
				w.code(", 0.0 , 1.0")
			} else {
				w.code(")")
			}
			calls = calls[:n]
		} else if n >= 0 && depth == calls[n].depth && t.Kind == token.Comma && calls[n].treatment == multiply {
			w.at(t.Pos).code(") * (")
			continue
		}
		if t.Kind != token.Ident || treatments[t.Text] == keep {
			w.tokens = append(w.tokens, t)
			continue
		}
		c := cursor{view: v, tokens: tokens[i+1:]}
		next, member := c.peek(0).Kind, i > 0 && tokens[i-1].Kind == token.Dot
		called := next == token.LParen && !member
		switch how := treatments[t.Text]; {
		case how == drop && next == token.Ident, how == structTag && next == token.Ident && c.peek(1).Kind == token.Ident:
			continue
		case how == synonym && (called || next == token.Ident || next == token.Greater && i > 0 && tokens[i-1].Kind == token.Less):
			t.Text = names.Intern(synonyms[t.Text])
		case how == reserved:
			name := v.word(t) + "_"
			for id := names.Lookup(name); id != 0 && int(id) < len(treatments); id = names.Lookup(name) {
				name += "x"
			}
			t.Text = names.Intern(name)
		case how == saturate && called:
			t.Text, calls = names.Intern("clamp"), append(calls, call{how, depth + 1})
		case how == multiply && called:
			t.Kind, t.Text, calls = token.LParen, 0, append(calls, call{how, depth + 1})
		case how == helper && called:
			treatments[t.Text] = keep
			helpers.at(t.Pos).defineHelper(v.word(t))
		case how == resource && (next == token.Ident || next == token.Less && c.peek(1).Kind == token.Ident && c.peek(2).Kind != token.RParen && c.peek(2).Kind != token.Semicolon):
			v.diags.Errorf(t.Pos, "the HLSL resource type '%s' is not supported; declare a GLSL sampler, image or buffer instead", v.word(t))
		case how == method && member && next == token.LParen:
			v.diags.Errorf(t.Pos, "the HLSL method '%s' is not supported; call a GLSL function such as texture or texelFetch instead", v.word(t))
		}
		w.tokens = append(w.tokens, t)
	}
	if len(helpers.tokens) == 0 {
		return w.tokens
	}
	return append(helpers.tokens, w.tokens...)
}

// keepDefined cancels the treatment of words that name the file's own functions and types.
func (v *view) keepDefined(tokens []token.Token, treatments []treatment) {
	depth := 0
	for i := 0; i < len(tokens)-1; i++ {
		t := tokens[i]
		depth += bracketStep(t.Kind)
		if t.Kind != token.Ident || treatments[t.Text] <= structTag || depth > 0 || i == 0 {
			continue
		}
		before, next := tokens[i-1].Kind, tokens[i+1].Kind
		if (before == token.Ident || before == token.RBracket) && (next == token.LParen || next == token.LBrace) && treatments[t.Text] != method {
			treatments[t.Text] = keep
		}
	}
}

// defineHelper writes an HLSL function that is not simply one of GLSL's.
func (w *writer) defineHelper(name string) {
	const float, signed, unsigned = 0, 1, 2
	result := float
	switch name {
	case "asint":
		result = signed
	case "asuint":
		result = unsigned
	case "GroupMemoryBarrierWithGroupSync":
		w.code("void " + name + " ( ) { memoryBarrierShared ( ) ; barrier ( ) ; }")
		return
	}
	casts := [3][3]string{
		float:    {signed: "intBitsToFloat", unsigned: "uintBitsToFloat"},
		signed:   {float: "floatBitsToInt"},
		unsigned: {float: "floatBitsToUint"},
	}
	for _, types := range [...][3]string{{"float", "int", "uint"}, {"vec2", "ivec2", "uvec2"}, {"vec3", "ivec3", "uvec3"}, {"vec4", "ivec4", "uvec4"}} {
		for from, parameter := range types {
			cast := casts[result][from]
			if cast == "" {
				cast = types[result]
			}
			w.code(types[result] + " " + name + " ( " + parameter + " bits ) { return " + cast + " ( bits ) ; }")
		}
	}
}
