package judge

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// ValidateGLSL reports each source that glslang refuses as a test error. See GLSLRefusals.
func ValidateGLSL(t testing.TB, vulkan bool, sources map[string][]byte) {
	t.Helper()
	refusals, err := GLSLRefusals(vulkan, sources)
	if err != nil {
		t.Fatal(err)
	}
	for name, refusal := range refusals {
		t.Errorf("glslang refuses %s: %s\n%s", name, refusal, sources[name])
	}
}

// GLSLRefusals returns what glslang says of each GLSL or ESSL source that it refuses, for OpenGL or
// for Vulkan. A source's name ends in its stage, as "a.frag" and "a.frag.glsl" do. One process checks them all.
func GLSLRefusals(vulkan bool, sources map[string][]byte) (map[string]string, error) {
	dir, err := os.MkdirTemp("", "glslang")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	names := map[string]string{} // by file
	for i, name := range slices.Sorted(maps.Keys(sources)) {
		file := "s" + strconv.Itoa(i) + path.Ext(strings.TrimSuffix(name, ".glsl"))
		if err := os.WriteFile(filepath.Join(dir, file), sources[name], 0o644); err != nil {
			return nil, err
		}
		names[file] = name
	}
	if len(names) == 0 {
		return nil, nil
	}
	// For Vulkan, glslang's own command would link all the files into one program.
	cmd := exec.Command("glslang")
	if vulkan {
		cmd = exec.Command("glslc", "-c", "-w", "--target-env=vulkan1.3")
	}
	cmd.Dir, cmd.Args = dir, append(cmd.Args, slices.Sorted(maps.Keys(names))...)
	out, err := cmd.CombinedOutput()
	refusals, current := map[string]string{}, ""
	for line := range strings.Lines(string(out)) {
		if file, _, _ := strings.Cut(strings.TrimSpace(line), ":"); names[file] != "" {
			current = names[file]
		}
		if current != "" && (strings.HasPrefix(line, "ERROR:") || strings.Contains(line, " error: ")) {
			refusals[current] += line
		}
	}
	if exit := (*exec.ExitError)(nil); err == nil || errors.As(err, &exit) && exit.Exited() && len(refusals) > 0 {
		return refusals, nil
	}
	return nil, fmt.Errorf("%s: %w\n%s", cmd.Args[0], err, out)
}
