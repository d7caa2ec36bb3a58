package spirvtools

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// scalarBlock is valid only under the scalar block layout. It has one unused binding.
const scalarBlock = `OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpExecutionMode %main LocalSize 1 1 1
OpName %buffer "unusedBuffer"
OpDecorate %block BufferBlock
OpMemberDecorate %block 0 Offset 0
OpMemberDecorate %block 1 Offset 4
OpDecorate %buffer DescriptorSet 0
OpDecorate %buffer Binding 0
%void = OpTypeVoid
%fn = OpTypeFunction %void
%float = OpTypeFloat 32
%vec4 = OpTypeVector %float 4
%block = OpTypeStruct %float %vec4
%pointer = OpTypePointer Uniform %block
%buffer = OpVariable %pointer Uniform
%main = OpFunction %void None %fn
%entry = OpLabel
OpReturn
OpFunctionEnd
`

var scalarFlags = []string{"--target-env=vulkan1.0", "--scalar-block-layout"}

func find(t *testing.T, name string) Tool {
	t.Helper()
	tool, err := Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return tool
}

func assemble(t *testing.T) []byte {
	t.Helper()
	code, err := find(t, "spirv-as").run(t.Context(), []byte(scalarBlock), "--target-env", "vulkan1.0", "-", "-o", "-")
	if err != nil {
		t.Fatal(err)
	}
	return code
}

func TestValidateNamesTheBadModuleInABatchOfAnySize(t *testing.T) {
	code, validator := assemble(t), find(t, "spirv-val")
	for _, count := range []int{1, minBatch, 3 * minShare} {
		scratch := t.TempDir()
		modules := make([]Module, count)
		for i := range modules {
			modules[i] = Module{"m" + strconv.Itoa(i), code, scalarFlags}
		}
		if err := Validate(t.Context(), validator, modules, scratch); err != nil {
			t.Errorf("%d good modules: %v", count, err)
		}
		last := &modules[count-1]
		for _, bad := range []Module{{"truncated", code[:len(code)-4], scalarFlags}, {"misaligned", code, scalarFlags[:1]}} {
			*last = bad
			err := Validate(t.Context(), validator, modules, scratch)
			if err == nil || !strings.HasPrefix(err.Error(), bad.Name+": error: spirv-val") {
				t.Errorf("%s among %d modules: got %v", bad.Name, count, err)
			}
		}
		if left, _ := os.ReadDir(scratch); len(left) > 0 {
			t.Errorf("left behind %v", left)
		}
	}
}

func TestValidatorThatCrashesIsAFailure(t *testing.T) {
	crasher := filepath.Join(t.TempDir(), "spirv-val")
	if err := os.WriteFile(crasher, []byte("#!/bin/sh\nkill -KILL $$\n"), 0o777); err != nil {
		t.Fatal(err)
	}
	err := Validate(t.Context(), Tool{Path: crasher}, []Module{{"good", assemble(t), scalarFlags}}, "")
	if err == nil || !strings.Contains(err.Error(), "not validated") || !strings.Contains(err.Error(), "killed") {
		t.Errorf("got %v", err)
	}
}

func TestOptimizeKeepsTheInterfaceOnRequest(t *testing.T) {
	for _, keep := range []bool{false, true} {
		code, err := Optimize(t.Context(), find(t, "spirv-opt"), assemble(t), "-O", scalarFlags, keep)
		if err != nil {
			t.Fatal(err)
		}
		if kept := bytes.Contains(code, []byte("unusedBuffer")); kept != keep {
			t.Errorf("keepInterface = %v, but binding kept = %v", keep, kept)
		}
	}
}
