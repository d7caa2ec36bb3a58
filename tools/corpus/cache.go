package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/rules-shader/rules_shader/internal/judge"
)

// cached returns what compute returned the last time that it ran for the key.
func cached[T any](key []byte, compute func() T) T {
	dir := must(judge.CacheDir("corpus"))
	path := filepath.Join(dir, fmt.Sprintf("%x", sha256.Sum256(key)))
	var value T
	if data, err := os.ReadFile(path); err == nil && gob.NewDecoder(bytes.NewReader(data)).Decode(&value) == nil {
		return value
	}
	value = compute()
	var data bytes.Buffer
	check(gob.NewEncoder(&data).Encode(value))
	check(os.WriteFile(path, data.Bytes(), 0o644))
	return value
}

// An outcome is what a tool printed. Failure is empty if the tool succeeded.
type outcome struct {
	Output  []byte
	Failure string
}

// filter runs a tool with the input on its standard input, or recalls an earlier run.
func filter(input []byte, tool string, args ...string) outcome {
	key := append([]byte(toolIdentity(tool)+strings.Join(args, " ")), input...)
	return cached(key, func() outcome {
		cmd := exec.Command(tool, args...)
		cmd.Stdin = bytes.NewReader(input)
		out, err := cmd.Output()
		if exit := (*exec.ExitError)(nil); errors.As(err, &exit) {
			return outcome{out, fmt.Sprintf("%s%s(%v)", exit.Stderr, out, exit)}
		}
		check(err)
		return outcome{Output: out}
	})
}

// toolIdentity changes when another build of the tool is installed.
func toolIdentity(tool string) string {
	info := must(os.Stat(must(exec.LookPath(tool))))
	return fmt.Sprint(tool, info.Size(), info.ModTime().Unix())
}
