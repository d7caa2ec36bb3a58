// Package judge lets tests put the compiler's output before independent tools:
// validators, other compilers and software drivers. A missing tool fails the test.
package judge

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Tool returns the path of a program on PATH, or fails the test.
func Tool(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		t.Fatalf("%s is not on PATH: tools/test installs the judges", name)
	}
	return path
}

// Run runs a tool in dir and returns its standard output. It fails the test if the tool fails.
func Run(t testing.TB, dir, tool string, args ...string) []byte {
	t.Helper()
	cmd := exec.Command(Tool(t, tool), args...)
	cmd.Dir = dir
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s%s", tool, strings.Join(args, " "), err, out, stderr.Bytes())
	}
	return out
}

// WriteFile writes a file into dir and returns its path, or fails the test.
func WriteFile(t testing.TB, dir, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// CacheDir returns a folder that outlives the run, for what is slow to make.
func CacheDir(name string) (string, error) {
	root, err := os.UserCacheDir()
	if err != nil {
		root = os.TempDir()
	}
	dir := filepath.Join(root, "rules_shader", name)
	return dir, os.MkdirAll(dir, 0o755)
}

// BuildC is CProgram for a test, which it fails.
func BuildC(t testing.TB, name, source string, flags ...string) string {
	t.Helper()
	program, err := CProgram(name, source, flags...)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// CProgram compiles a C program and returns its path. The program is kept under
// the digest of its source and flags, so all test packages share one build.
func CProgram(name, source string, flags ...string) (string, error) {
	cache, err := CacheDir("runners")
	if err != nil {
		return "", err
	}
	digest := sha256.Sum256([]byte(source + strings.Join(flags, " ")))
	program := filepath.Join(cache, fmt.Sprintf("%s-%x", name, digest[:8]))
	if _, err := os.Stat(program); err == nil {
		return program, nil
	}
	partial := fmt.Sprintf("%s.%d", program, rand.Uint64())
	cmd := exec.Command("gcc", append([]string{"-O1", "-o", partial, "-x", "c", "-"}, flags...)...)
	cmd.Stdin = strings.NewReader(source)
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s with gcc: %v\n%s", name, err, out)
	}
	return program, os.Rename(partial, program)
}
