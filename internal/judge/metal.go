package judge

import (
	"bytes"
	_ "embed"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// Apple's compiler runs on no other system, so Metal is compiled as C++ over a header of our own.

//go:embed testdata/metal/metal_stdlib
var metalHeader []byte

//go:embed testdata/metal/threads.c
var metalThreads []byte

var (
	functionConstant    = regexp.MustCompile(`\[\[function_constant\(\d+\)\]\]`)
	threadgroupVariable = regexp.MustCompile(`(?m)^    threadgroup ([^&\n]*;)$`)
	entryAttribute      = regexp.MustCompile(`(?m)^    .* \[\[(.*)\]\](?:,|\) \{)$`)
	clangError          = regexp.MustCompile(`(?m)^shader(\d+):\d+:\d+: (?:fatal )?(error|note): (.*)$|^\S+ (?:fatal )?error: (.*)$`)
)

func clangForMetal() []string {
	return []string{"-std=c++17", "-fdeclspec", "-fno-exceptions", "-I.", "-ferror-limit=0", "-Wno-everything",
		"-Werror=return-type", "-Werror=c++11-narrowing", "-Werror=missing-braces", "-Werror=literal-conversion"}
}

// asCpp puts a shader in a namespace, with the two meanings that no macro can give.
func asCpp(n int, code []byte, driver string) []byte {
	code = functionConstant.ReplaceAll(code, []byte("= {}"))
	code = threadgroupVariable.ReplaceAll(code, []byte("    static $1"))
	return fmt.Appendf(nil, "namespace shader%d {\n#line 1 \"shader%[1]d\"\n%s%s}\n", n, code, driver)
}

// MetalRefusals returns the first error that clang finds in each shader that has any.
func MetalRefusals(shaders map[string][]byte) (map[string]string, error) {
	dir, err := os.MkdirTemp("", "metal")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	names, all := slices.Sorted(maps.Keys(shaders)), []byte("#include <metal_stdlib>\n")
	for i, name := range names {
		all = append(all, asCpp(i, shaders[name], "")...)
	}
	if err := os.WriteFile(filepath.Join(dir, "metal_stdlib"), metalHeader, 0o644); err != nil {
		return nil, err
	}
	cmd := exec.Command("clang++", append(clangForMetal(), "-fsyntax-only", "-x", "c++", "-")...)
	cmd.Dir, cmd.Stdin = dir, bytes.NewReader(all)
	said, err := cmd.CombinedOutput()
	refusals, inHeader := map[string]string{}, ""
	for _, match := range clangError.FindAllStringSubmatch(string(said), -1) {
		// An error in a template of the header belongs to the shader that its note names.
		if match[1] == "" {
			inHeader = match[4]
			continue
		}
		if match[2] == "error" {
			inHeader = match[3]
		}
		if i, _ := strconv.Atoi(match[1]); inHeader != "" && refusals[names[i]] == "" {
			refusals[names[i]] = inHeader
		}
		inHeader = ""
	}
	if err != nil && (len(refusals) == 0 || inHeader != "") {
		return nil, fmt.Errorf("clang++: %w\n%s", err, said)
	}
	return refusals, nil
}

// CheckMetal reports each refusal as a test error.
func CheckMetal(t testing.TB, shaders map[string][]byte) {
	t.Helper()
	refusals, err := MetalRefusals(shaders)
	if err != nil {
		t.Fatal(err)
	}
	for name, refusal := range refusals {
		t.Errorf("%s: %s\n%s", name, refusal, shaders[name])
	}
}

// RunMetal runs one threadgroup of each kernel, and returns their buffers. Undefined behaviour fails the test.
func RunMetal(t testing.TB, kernels []Kernel) [][]int32 {
	t.Helper()
	all := []byte("#include <metal_stdlib>\nextern \"C\" void standin_run(void (*)(int), int, const void *, int);\n")
	var calls strings.Builder
	for i, k := range kernels {
		all = append(all, asCpp(i, k.Code, metalDriver(t, k))...)
		calls.WriteString(fmt.Sprintf("standin_run(shader%d::_Thread, %d, shader%[1]d::_Words, %[3]d);\n", i, k.Size[0]*k.Size[1]*k.Size[2], 4*k.Words))
	}
	dir := t.TempDir()
	WriteFile(t, dir, "metal_stdlib", metalHeader)
	WriteFile(t, dir, "threads.c", metalThreads)
	WriteFile(t, dir, "kernels.cpp", fmt.Appendf(all, "int main() {\n%s}\n", calls.String()))
	const undefined = "signed-integer-overflow,shift-exponent,alignment,return"
	Run(t, dir, "clang++", append(clangForMetal(), "-fsanitize="+undefined, "-fno-sanitize-recover=all", "-c", "kernels.cpp")...)
	Run(t, dir, "gcc", "-o", "kernels", "kernels.o", "threads.c", "-lm", "-lubsan")
	return splitWords(t, Run(t, dir, filepath.Join(dir, "kernels")), kernels)
}

// metalDriver calls a kernel with the argument that each parameter's attribute asks for.
func metalDriver(t testing.TB, k Kernel) string {
	local := fmt.Sprintf("uint3(_I %% %d, _I / %[1]d %% %d, _I / %[1]d / %[2]d)", k.Size[0], k.Size[1])
	arguments := map[string]string{
		"buffer(0)": "_Buffer{_Words}", "buffer(30)": "_Buffer{_Sizes}",
		"thread_position_in_grid": local, "thread_position_in_threadgroup": local, "thread_index_in_threadgroup": "_I",
		"threadgroups_per_grid": "uint3(1)", "threadgroup_position_in_grid": "uint3(0)",
	}
	var list []string
	for _, match := range entryAttribute.FindAllSubmatch(k.Code, -1) {
		if list = append(list, arguments[string(match[1])]); arguments[string(match[1])] == "" {
			t.Fatalf("no argument for %s in:\n%s", match[1], k.Code)
		}
	}
	return fmt.Sprintf(`alignas(16) int _Words[%d], _Sizes[] = {sizeof _Words};
		struct _Buffer { void *at; template <class T> operator T &() const { return *(T *)at; } };
		void _Thread(int _I) { %s(%s); }`, k.Words, k.Entry, strings.Join(list, ", "))
}
