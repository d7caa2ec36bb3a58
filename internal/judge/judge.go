// Package judge lets tests put the compiler's output before independent tools:
// validators, other compilers and software drivers. A missing tool fails the test.
package judge

import (
	"bytes"
	"crypto/sha256"
	"fmt"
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

// BuildC compiles a C program and returns its path. The program is kept under
// the digest of its source and flags, so all test packages share one build.
func BuildC(t testing.TB, name, source string, flags ...string) string {
	t.Helper()
	cache, err := CacheDir("runners")
	if err != nil {
		t.Fatal(err)
	}
	digest := sha256.Sum256([]byte(source + strings.Join(flags, " ")))
	program := filepath.Join(cache, fmt.Sprintf("%s-%x", name, digest[:8]))
	if _, err := os.Stat(program); err == nil {
		return program
	}
	dir, err := os.MkdirTemp(cache, "build")
	if err != nil {
		t.Fatal(err)
	}
	defer os.RemoveAll(dir)
	WriteFile(t, dir, "main.c", []byte(source))
	Run(t, dir, "gcc", append([]string{"-O1", "-o", name, "main.c"}, flags...)...)
	if err := os.Rename(filepath.Join(dir, name), program); err != nil {
		t.Fatal(err)
	}
	return program
}
