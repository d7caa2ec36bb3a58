package glsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A word is a keyword of some version of the language.
type word struct {
	keyword syntax.Keyword
	gate    *gate
	// From these versions on the word cannot be a name even where its gate is shut; zero for never.
	desktop, es int
	typ         types.ID
	also        *gate // a second gate of a type
}

// classify tells the parser what a name is under the current version and extensions.
func (c *checker) classify(name intern.ID) syntax.Keyword {
	w := lookupWord(c.text(name))
	switch {
	case w.keyword == 0:
		return syntax.Identifier
	case w.gate != nil && c.env.InVersion(w.gate) && (w.also == nil || c.env.InVersion(w.also)):
		if w.keyword == syntax.TypeName && c.names[name].memo == 0 {
			c.names[name].memo = uint32(w.typ)
			c.typeNames = append(c.typeNames, name)
		}
		return w.keyword
	case c.since(w.desktop, w.es):
		return w.keyword
	case w.keyword == syntax.TypeName || w.keyword == syntax.Reserved:
		return syntax.Identifier
	}
	return w.keyword | syntax.Soft
}

// requireKeyword reports whether a keyword may be used, and otherwise says what it needs.
func (c *checker) requireKeyword(w word, pos source.Pos, text string) bool {
	return c.requireWord(w.gate, pos, text) && (w.also == nil || c.requireWord(w.also, pos, text))
}

func keyword(k syntax.Keyword, g *gate) word { return word{keyword: k, gate: g} }

// reserved returns w as a word that cannot be a name from the given versions on.
func (w word) reserved(desktop, es int) word {
	w.desktop, w.es = desktop, es
	return w
}

func lookupWord(text string) word {
	if w := statementWord(text); w.keyword != 0 {
		return w
	}
	if w := qualifierWord(text); w.keyword != 0 {
		return w
	}
	unused := word{keyword: syntax.Reserved}
	switch text {
	case "asm", "class", "union", "enum", "typedef", "template", "this", "goto", "inline", "noinline", "public",
		"static", "extern", "external", "interface", "long", "short", "half", "fixed", "unsigned", "input", "output",
		"hvec2", "hvec3", "hvec4", "fvec2", "fvec3", "fvec4", "sampler3DRect", "sizeof", "cast", "namespace", "using":
		return unused.reserved(110, 100)
	case "image1DShadow", "image2DShadow", "image1DArrayShadow", "image2DArrayShadow":
		return unused.reserved(130, 0)
	case "superp":
		return unused.reserved(130, 100)
	case "common", "partition", "active", "filter":
		return unused.reserved(130, 300)
	case "resource":
		return unused.reserved(420, 300)
	}
	return typeWord(text)
}

func statementWord(text string) word {
	switch text {
	case "true":
		return keyword(syntax.KwTrue, &everywhere)
	case "false":
		return keyword(syntax.KwFalse, &everywhere)
	case "struct":
		return keyword(syntax.KwStruct, &everywhere)
	case "precision":
		return keyword(syntax.KwPrecision, &precisions).reserved(120, 100)
	case "if":
		return keyword(syntax.KwIf, &everywhere)
	case "else":
		return keyword(syntax.KwElse, &everywhere)
	case "for":
		return keyword(syntax.KwFor, &everywhere)
	case "while":
		return keyword(syntax.KwWhile, &everywhere)
	case "do":
		return keyword(syntax.KwDo, &everywhere)
	case "switch":
		return keyword(syntax.KwSwitch, &since130).reserved(110, 100)
	case "case":
		return keyword(syntax.KwCase, &since130)
	case "default":
		return keyword(syntax.KwDefault, &since130).reserved(110, 100)
	case "break":
		return keyword(syntax.KwBreak, &everywhere)
	case "continue":
		return keyword(syntax.KwContinue, &everywhere)
	case "return":
		return keyword(syntax.KwReturn, &everywhere)
	case "discard":
		return keyword(syntax.KwDiscard, &inFragment)
	case "demote":
		return keyword(syntax.KwDemote, &demotion)
	case "terminateInvocation":
		return keyword(syntax.KwTerminateInvocation, &termination)
	case "terminateRayEXT":
		return keyword(syntax.KwTerminateRay, &inAnyHit)
	case "ignoreIntersectionEXT":
		return keyword(syntax.KwIgnoreIntersection, &inAnyHit)
	}
	return word{}
}

func qualifierWord(text string) word {
	switch text {
	case "layout":
		return keyword(syntax.KwLayout, &layouts)
	case "subroutine":
		return keyword(syntax.KwSubroutine, &subroutines).reserved(400, 300)
	case "const":
		return keyword(syntax.KwConst, &everywhere)
	case "in":
		return keyword(syntax.KwIn, &everywhere)
	case "out":
		return keyword(syntax.KwOut, &everywhere)
	case "inout":
		return keyword(syntax.KwInout, &everywhere)
	case "attribute":
		return keyword(syntax.KwAttribute, &legacy).reserved(110, 100)
	case "varying":
		return keyword(syntax.KwVarying, &legacy).reserved(110, 100)
	case "uniform":
		return keyword(syntax.KwUniform, &everywhere)
	case "buffer":
		return keyword(syntax.KwBuffer, &storageBlocks)
	case "shared":
		return keyword(syntax.KwShared, &computeShaders)
	case "taskPayloadSharedEXT":
		return keyword(syntax.KwTaskPayload, &meshShaders)
	case "rayPayloadEXT":
		return keyword(syntax.KwRayPayload, &rayTracing)
	case "rayPayloadInEXT":
		return keyword(syntax.KwRayPayloadIn, &rayTracing)
	case "hitAttributeEXT":
		return keyword(syntax.KwHitAttribute, &rayTracing)
	case "callableDataEXT":
		return keyword(syntax.KwCallableData, &rayTracing)
	case "callableDataInEXT":
		return keyword(syntax.KwCallableDataIn, &rayTracing)
	case "hitObjectAttributeEXT":
		return keyword(syntax.KwHitObjectAttribute, &hitObjects)
	case "tileImageEXT":
		return keyword(syntax.KwTileImage, &tileImages)
	case "lowp":
		return keyword(syntax.KwLowp, &precisions).reserved(120, 100)
	case "mediump":
		return keyword(syntax.KwMediump, &precisions).reserved(120, 100)
	case "highp":
		return keyword(syntax.KwHighp, &precisions).reserved(120, 100)
	case "smooth":
		return keyword(syntax.KwSmooth, &since130)
	case "flat":
		return keyword(syntax.KwFlat, &since130).reserved(130, 100)
	case "noperspective":
		return keyword(syntax.KwNoPerspective, &noPerspective).reserved(130, 300)
	case "pervertexEXT":
		return keyword(syntax.KwPerVertex, &barycentrics)
	case "pervertexNV":
		return keyword(syntax.KwPerVertex, &barycentricsNV)
	case "centroid":
		return keyword(syntax.KwCentroid, &since120)
	case "sample":
		return keyword(syntax.KwSample, &perSample).reserved(400, 300)
	case "patch":
		return keyword(syntax.KwPatch, &tessellation).reserved(400, 300)
	case "perprimitiveEXT":
		return keyword(syntax.KwPerPrimitive, &meshShaders)
	case "invariant":
		return keyword(syntax.KwInvariant, &since120or100)
	case "precise":
		return keyword(syntax.KwPrecise, &shader5)
	case "nonuniformEXT":
		return keyword(syntax.KwNonUniform, &nonUniform)
	case "readonly":
		return keyword(syntax.KwReadOnly, &memoryQualifiers).reserved(420, 300)
	case "writeonly":
		return keyword(syntax.KwWriteOnly, &memoryQualifiers).reserved(420, 300)
	case "restrict":
		return keyword(syntax.KwRestrict, &memoryQualifiers).reserved(420, 300)
	case "volatile":
		return keyword(syntax.KwVolatile, &memoryQualifiers).reserved(110, 100)
	case "coherent":
		return keyword(syntax.KwCoherent, &memoryQualifiers).reserved(420, 300)
	case "devicecoherent":
		return keyword(syntax.KwDeviceCoherent, &memoryScopes)
	case "queuefamilycoherent":
		return keyword(syntax.KwQueueFamilyCoherent, &memoryScopes)
	case "workgroupcoherent":
		return keyword(syntax.KwWorkgroupCoherent, &memoryScopes)
	case "subgroupcoherent":
		return keyword(syntax.KwSubgroupCoherent, &memoryScopes)
	case "shadercallcoherent":
		return keyword(syntax.KwShaderCallCoherent, &rayTracing)
	case "nontemporal":
		return keyword(syntax.KwNonTemporal, &nonTemporal)
	case "spirv_instruction":
		return keyword(syntax.KwSPIRVInstruction, &rawSPIRV)
	case "spirv_execution_mode":
		return keyword(syntax.KwSPIRVExecutionMode, &rawSPIRV)
	case "spirv_by_reference":
		return keyword(syntax.KwSPIRVByReference, &rawSPIRV)
	case "spirv_literal":
		return keyword(syntax.KwSPIRVLiteral, &rawSPIRV)
	case "spirv_decorate", "spirv_decorate_id", "spirv_decorate_string":
		return keyword(syntax.KwSPIRVDecorate, &rawSPIRV)
	case "spirv_type", "spirv_storage_class", "spirv_execution_mode_id":
		return keyword(syntax.Unsupported, &rawSPIRV)
	case "nonprivate":
		return keyword(syntax.KwNonPrivate, &memoryScopes)
	}
	return word{}
}
