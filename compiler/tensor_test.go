package compiler_test

import (
	"regexp"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/compiler/internal/reflection"
	"github.com/rules-shader/rules_shader/internal/judge"
)

const withTensors = "#extension GL_ARM_tensors : require\n"

// No driver on the CPU has tensors, so this reads the operands of each instruction.
func TestTensorInstructions(t *testing.T) {
	file := &sources{"a.comp": "#version 460\n" + withTensors + `
		#extension GL_KHR_memory_scope_semantics : require
		#pragma use_vulkan_memory_model
		layout(constant_id = 0) const uint axis = 1;
		layout(binding = 0) uniform tensorARM<float, 2> plain;
		layout(binding = 1) workgroupcoherent uniform tensorARM<int, 1> group;
		layout(binding = 2) nonprivate uniform tensorARM<int, 1> ordered;
		void put(tensorARM<int, 1> t) { tensorWriteARM(t, uint[](0), 7); }
		void main() {
			float row[3];
			int n;
			tensorReadARM(plain, uint[](0, 0), row);
			tensorReadARM(plain, uint[](0, 0), row[0], gl_TensorOperandsOutOfBoundsValueARM | gl_TensorOperandsNonTemporalARM, 5.0);
			tensorReadARM(group, uint[](tensorSizeARM(plain, axis)), n, gl_TensorOperandsOutOfBoundsValueARM, 9);
			tensorWriteARM(ordered, uint[](tensorSizeARM(plain, 1)), 8, gl_TensorOperandsNonTemporalARM);
			put(group);
		}`}.compile(t, compiler.Options{Env: "vulkan1.3"}).Files[0]
	batch := spirvBatch{}
	batch.add("a.comp", file)
	batch.validate(t)
	text := regexp.MustCompile(`%\d+`).ReplaceAllString(judge.Disassemble(t, file.Code), "%")
	got := regexp.MustCompile(`Op(Type)?Tensor.*`).FindAllString(text, -1)
	want := []string{
		"OpTensorQuerySizeARM %uint % %axis",
		"OpTensorQuerySizeARM %uint % %uint_1",
		"OpTensorReadARM %_arr_float_uint_3 % %",
		"OpTensorReadARM %float % % NontemporalARM|OutOfBoundsValueARM %float_5",
		"OpTensorReadARM %int % % OutOfBoundsValueARM|MakeElementVisibleARM|NonPrivateElementARM %int_9 %uint_2",
		"OpTensorWriteARM % % %int_7 MakeElementAvailableARM|NonPrivateElementARM %uint_2",
		"OpTensorWriteARM % % %int_8 NontemporalARM|NonPrivateElementARM",
		"OpTypeTensorARM %float %uint_2",
		"OpTypeTensorARM %int %uint_1",
	}
	if diff := cmp.Diff(want, slices.Sorted(slices.Values(got))); diff != "" {
		t.Error(diff)
	}
}

func TestTensorDeclarations(t *testing.T) {
	const array = withTensors + "#extension GL_EXT_nonuniform_qualifier : require\n" +
		"layout(set = 1, binding = 2) readonly uniform tensorARM<int, 1> t[4]; // here\nshared int n;\n"
	snippets := []snippet{
		{name: "constant.comp", source: array + "void main() { tensorReadARM(t[1], uint[](0), n); }",
			has:   []string{"OpCapability TensorsARM", `"SPV_ARM_tensors"`, "%t NonWritable", "%t DescriptorSet 1", "%t Binding 2"},
			lacks: []string{"Indexing"}},
		{name: "dynamic.comp", source: array + "void main() { tensorReadARM(t[n], uint[](0), n); }",
			has: []string{"StorageTensorArrayDynamicIndexingARM"}, lacks: []string{"NonUniform"}},
		{name: "nonuniform.comp", source: array + "void main() { tensorReadARM(t[nonuniformEXT(n)], uint[](0), n); }",
			has: []string{"StorageTensorArrayNonUniformIndexingARM", " NonUniform\n"}},
		{name: "opengl.comp", options: compiler.Options{Targets: []string{"spirv:opengl"}}, source: array + "void main() {}", refusal: "OpenGL has no tensors"},
	}
	for _, target := range []string{"glsl:460-vulkan", "essl:320", "hlsl", "wgsl", "msl", "c"} {
		snippets = append(snippets, snippet{name: "other.comp", options: compiler.Options{Targets: []string{target}},
			source: array + "void main() {}", refusal: "cannot express tensorARM<int, 1>"})
	}
	checkSPIRVSnippets(t, snippets)
}

func TestTensorReflection(t *testing.T) {
	result := sources{"a.comp": "#version 460\n" + withTensors + `
		layout(set = 1, binding = 2) writeonly uniform tensorARM<float, 3> outputs[2];
		layout(binding = 0) uniform tensorARM<bool, 1> idle;
		void main() { tensorWriteARM(outputs[1], uint[](0, 0, 0), 1.0); }`}.compile(t, compiler.Options{Reflect: true})
	want := []reflection.Resource{
		{Name: "outputs", Kind: "tensor", Shape: reflection.Shape{Type: "tensorARM<float, 3>", Array: []int{2}, Scalar: "f32", Rank: 3},
			Set: 1, Binding: 2, Used: true, Access: "write"},
		{Name: "idle", Kind: "tensor", Shape: reflection.Shape{Type: "tensorARM<bool, 1>", Scalar: "bool", Rank: 1}},
	}
	if diff := cmp.Diff(want, result.Manifests[0].Files[0].Resources); diff != "" {
		t.Error(diff)
	}
}
