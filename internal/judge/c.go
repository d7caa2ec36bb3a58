package judge

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"path/filepath"
	"testing"
)

// StrictC returns the flags under which generated C and C++ must build.
func StrictC() []string { return []string{"-Wall", "-Wextra", "-Werror", "-pedantic"} }

// Sanitized returns the flags that end a program at any undefined behaviour.
func Sanitized() []string {
	return []string{"-fsanitize=undefined,float-cast-overflow", "-fno-sanitize-recover=all"}
}

// A Kernel is a compute shader as text, with one buffer.
type Kernel struct {
	Code []byte
	// Entry and Buffer are the names in Code of the entry point and of the buffer.
	Entry, Buffer string
	Words         int // the size of the buffer, which starts as zeros
	Size          [3]uint32
}

// RunC builds kernels as C99 with every warning and the sanitizer, and runs
// one workgroup of each. It returns their buffers. They must build as C++ too.
func RunC(t testing.TB, kernels []Kernel) [][]int32 {
	t.Helper()
	dir := t.TempDir()
	args := append(StrictC(), "-std=c99", "-o", "kernels", "main.c")
	declarations, calls := "#include <stdio.h>\n", ""
	var sources [][]byte
	for i, k := range kernels {
		resources := k.Entry[:len(k.Entry)-len("dispatch")] + "resources"
		driver := fmt.Sprintf(`void run%d(void) { static int32_t words[%d]; static %s resources;
			resources.%s.data = words; resources.%[4]s.size = sizeof words;
			if (%s(&resources, 1, 1, 1)) fwrite(words, 1, sizeof words, stdout); }`, i, k.Words, resources, k.Buffer, k.Entry)
		args = append(args, WriteFile(t, dir, fmt.Sprint(i, ".c"), fmt.Appendf(nil, "%s%s\n", k.Code, driver)))
		declarations, calls = declarations+fmt.Sprintf("void run%d(void);\n", i), calls+fmt.Sprintf("run%d();\n", i)
		sources = append(sources, k.Code)
	}
	WriteFile(t, dir, "main.c", []byte(declarations+"int main(void) {\n"+calls+"return 0; }\n"))
	Run(t, dir, "gcc", append(append(args, Sanitized()...), "-lm")...)
	CheckCpp(t, "g++", sources)
	return splitWords(t, Run(t, dir, filepath.Join(dir, "kernels")), kernels)
}

// CheckCpp has a C++ compiler check generated C. Each source gets a namespace, so
// that the headers are read once.
func CheckCpp(t testing.TB, compiler string, sources [][]byte) {
	t.Helper()
	var all []byte
	for _, header := range []string{"math", "setjmp", "stdbool", "stdint", "stdio", "stdlib", "string"} {
		all = fmt.Appendf(all, "#include <%s.h>\n", header)
	}
	for i, source := range sources {
		all = fmt.Appendf(all, "namespace n%d {\n%s}\n", i, bytes.ReplaceAll(source, []byte(`extern "C"`), []byte(`extern "C++"`)))
	}
	dir := t.TempDir()
	Run(t, dir, compiler, append(StrictC(), "-std=c++11", "-fsyntax-only", WriteFile(t, dir, "all.cpp", all))...)
}

// BuildProgram builds a CPU program as RunC builds kernels, and returns its path.
func BuildProgram(t testing.TB, code []byte) string {
	t.Helper()
	dir := t.TempDir()
	args := append(StrictC(), "-std=c99", "-O1", "-o", "program", WriteFile(t, dir, "program.c", code), "-lm")
	Run(t, dir, "gcc", append(args, Sanitized()...)...)
	return filepath.Join(dir, "program")
}

func splitWords(t testing.TB, output []byte, kernels []Kernel) [][]int32 {
	t.Helper()
	buffers, reader := make([][]int32, len(kernels)), bytes.NewReader(output)
	for i, k := range kernels {
		buffers[i] = make([]int32, k.Words)
		if err := binary.Read(reader, binary.LittleEndian, buffers[i]); err != nil {
			t.Fatalf("reading the buffer of %s: %v", k.Entry, err)
		}
	}
	return buffers
}
