// Package spirvtools runs Khronos's spirv-val and spirv-opt.
package spirvtools

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"strings"
)

// A Tool says how to start one of the SPIRV-Tools programs.
type Tool struct {
	// Path is the program.
	Path string
	// LibraryDir, if set, holds the program's shared libraries. The program then runs with none of
	// the caller's environment.
	LibraryDir string
	// Loader, if set, is the ELF dynamic loader that starts the program, in place of the host's.
	Loader string
}

// Find looks for a program on PATH.
func Find(name string) (Tool, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return Tool{}, fmt.Errorf("%s is not on PATH; install SPIRV-Tools (the package spirv-tools, or the Vulkan SDK)", name)
	}
	return Tool{Path: path}, nil
}

// A refusal is a tool's verdict on its input, as opposed to a failure of the tool itself.
type refusal string

func (r refusal) Error() string { return string(r) }

func (t Tool) command(ctx context.Context, args []string) *exec.Cmd {
	if t.Loader != "" {
		loading := []string{"--inhibit-rpath", "", "--library-path", t.LibraryDir, t.Path}
		cmd := exec.CommandContext(ctx, t.Loader, append(loading, args...)...)
		cmd.Env = []string{}
		return cmd
	}
	cmd := exec.CommandContext(ctx, t.Path, args...)
	if t.LibraryDir != "" {
		variable := "LD_LIBRARY_PATH="
		if runtime.GOOS == "darwin" {
			variable = "DYLD_LIBRARY_PATH="
		}
		cmd.Env = []string{variable + t.LibraryDir}
	}
	return cmd
}

// run returns the program's standard output.
func (t Tool) run(ctx context.Context, input []byte, args ...string) ([]byte, error) {
	cmd := t.command(ctx, args)
	cmd.Stdin = bytes.NewReader(input)
	output, err := cmd.Output()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	var exit *exec.ExitError
	switch {
	case err == nil:
		return output, nil
	case !errors.As(err, &exit):
		return nil, fmt.Errorf("cannot run %s: %w", t.Path, err)
	}
	message := strings.TrimSpace(string(exit.Stderr))
	if exit.ExitCode() == 1 && message != "" {
		return nil, refusal(message)
	}
	return nil, errors.New(strings.TrimSpace(fmt.Sprintf("%s failed (%v)\n%s", t.Path, err, message)))
}
