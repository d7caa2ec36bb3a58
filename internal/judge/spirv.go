package judge

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// ValidateSPIRV gives the modules to spirv-val with the flags, and reports each refusal as a test error.
func ValidateSPIRV(t testing.TB, flags []string, modules map[string][]byte) {
	t.Helper()
	Tool(t, "spirv-val")
	refusals, err := SPIRVRefusals(flags, modules)
	if err != nil {
		t.Fatal(err)
	}
	for name, refusal := range refusals {
		t.Errorf("spirv-val refuses %s: %s", name, refusal)
	}
}

// SPIRVRefusals returns what spirv-val says of each module that it refuses.
// One process checks them all; only if it fails are the halves tried apart.
func SPIRVRefusals(flags []string, modules map[string][]byte) (map[string]string, error) {
	names := make([]string, 0, len(modules))
	for name := range modules {
		names = append(names, name)
	}
	refusals := map[string]string{}
	var bisect func(names []string) error
	bisect = func(names []string) error {
		said, err := validate(flags, names, modules)
		if said == "" {
			return err
		}
		if len(names) == 1 {
			refusals[names[0]] = said
			return nil
		}
		return errors.Join(bisect(names[:len(names)/2]), bisect(names[len(names)/2:]))
	}
	if len(names) == 0 {
		return refusals, nil
	}
	return refusals, bisect(names)
}

// validate returns the validator's words, or "" if it accepts every named module.
func validate(flags, names []string, modules map[string][]byte) (string, error) {
	dir, err := os.MkdirTemp("", "spirv-val")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	for i, name := range names {
		if err := os.WriteFile(filepath.Join(dir, strconv.Itoa(i)+".spv"), modules[name], 0o644); err != nil {
			return "", err
		}
	}
	cmd := exec.Command("spirv-val", ".")
	for _, flag := range flags {
		cmd.Args = append(cmd.Args, strings.SplitN(flag, "=", 2)...) // it lacks spirv-opt's --flag=value
	}
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if exit := (*exec.ExitError)(nil); errors.As(err, &exit) {
		return fmt.Sprintf("%s(%v)", out, exit), nil
	}
	return "", err
}

// Disassemble returns a module as spirv-dis prints it.
func Disassemble(t testing.TB, module []byte) string {
	t.Helper()
	return string(Run(t, "", "spirv-dis", WriteFile(t, t.TempDir(), "module.spv", module)))
}
