package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
)

// kernel is a compute shader that stores a number.
func kernel(number int) []byte {
	return fmt.Appendf(nil, "#version 450\n#include \"lib.glsl\"\nlayout(binding = 0) buffer B { int word; };\nvoid main() { word = twice(%d); }\n", number)
}

// newSandbox returns a folder of sources.
func newSandbox(t *testing.T, number int) string {
	dir := t.TempDir()
	judge.WriteFile(t, dir, "a.comp", kernel(number))
	judge.WriteFile(t, dir, "generated", []byte("int twice(int x) { return 2 * x; }\n"))
	if err := os.Symlink(judge.Tool(t, "spirv-val"), filepath.Join(dir, "val")); err != nil {
		t.Fatal(err)
	}
	return dir
}

const (
	preprocessRequest = "preprocess --label=//:a --tokens=tokens --file=a.comp --file=lib.glsl:generated --source=a.comp"
	checkRequest      = "check --tokens=tokens --ir=ir"
	emitRequest       = "emit --ir=ir --shader=a.spv --reflection=a.json -- --target=spirv"
	validateRequest   = "validate --tool=val --shader=a.spv --reflection=a.json --stamp=stamp"
)

func performAll(ctx context.Context, dir string, requests ...string) error {
	for _, request := range requests {
		if err := perform(ctx, dir, strings.Fields(request), io.Discard); err != nil {
			return err
		}
	}
	return nil
}

func TestFourStepsInASandbox(t *testing.T) {
	dir := newSandbox(t, 21)
	if err := performAll(t.Context(), dir, preprocessRequest, checkRequest, emitRequest, validateRequest); err != nil {
		t.Fatal(err)
	}
	code, _ := os.ReadFile(filepath.Join(dir, "a.spv"))
	buffer := judge.Resource{Kind: judge.StorageBuffer, Data: make([]byte, 4)}
	if got := judge.Compute(t, []judge.Dispatch{{Module: code, Inputs: judge.Inputs{Resources: []judge.Resource{buffer}}}})[0][0]; got != 42 {
		t.Errorf("the shader stores %d", got)
	}
}

func TestFaultsLeaveNoOutput(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	damage := func(name string) func(string) error {
		return func(dir string) error {
			data, _ := os.ReadFile(filepath.Join(dir, name))
			return os.WriteFile(filepath.Join(dir, name), data[:len(data)/8*4], 0o666)
		}
	}
	for _, test := range []struct {
		name           string
		ctx            context.Context
		before         []string
		fault          func(dir string) error
		request        string
		output, reason string
	}{
		{"cancelled", cancelled, nil, nil, preprocessRequest, "tokens", "canceled"},
		{"undeclared file", t.Context(), nil, func(dir string) error { return os.Rename(dir+"/generated", dir+"/lib.glsl") },
			strings.Replace(preprocessRequest, "--file=lib.glsl:generated", "", 1), "tokens", "srcs of //:a"},
		{"damaged tokens", t.Context(), []string{preprocessRequest}, damage("tokens"), checkRequest, "ir", "damaged"},
		{"damaged IR", t.Context(), []string{preprocessRequest, checkRequest}, damage("ir"), emitRequest, "a.spv", "damaged"},
		{"unwritable second output", t.Context(), []string{preprocessRequest, checkRequest}, nil,
			strings.Replace(emitRequest, "a.json", "absent/a.json", 1), "a.spv", "absent/a.json"},
		{"full disk", t.Context(), []string{preprocessRequest, checkRequest}, func(dir string) error { return os.Symlink("/dev/full", dir+"/a.json") },
			emitRequest, "a.spv", "no space left"},
		{"damaged module", t.Context(), []string{preprocessRequest, checkRequest, emitRequest}, damage("a.spv"), validateRequest, "stamp", "refuses"},
		{"missing validator", t.Context(), []string{preprocessRequest, checkRequest, emitRequest}, func(dir string) error { return os.Remove(dir + "/val") },
			validateRequest, "stamp", "not validated"},
	} {
		dir := newSandbox(t, 1)
		err := performAll(t.Context(), dir, test.before...)
		if err == nil && test.fault != nil {
			err = test.fault(dir)
		}
		if err != nil {
			t.Fatal(err)
		}
		if err := performAll(test.ctx, dir, test.request); err == nil || !strings.Contains(err.Error(), test.reason) {
			t.Errorf("%s: got %v, want %q", test.name, err, test.reason)
		}
		if _, err := os.Stat(filepath.Join(dir, test.output)); err == nil {
			t.Errorf("%s: %s was left behind", test.name, test.output)
		}
	}
}
