// Package workspace drives real Bazel in scratch modules, for the end-to-end tests and the benchmark.
package workspace

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Workspace is a Bazel module outside the checkout.
type Workspace struct {
	// Dir is its root.
	Dir string
	// Env adds to the environment of Bazel's client.
	Env []string

	wrapper string
}

// Checkout returns the root of the rules_shader checkout that holds the working directory.
func Checkout() (string, error) {
	root, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		return "", fmt.Errorf("run this from a checkout of rules_shader: %w", err)
	}
	return strings.TrimSpace(string(root)), nil
}

// Cache returns a path in the folder where the scripts in tools keep what they install.
func Cache(names ...string) string {
	dir := os.Getenv("XDG_CACHE_HOME")
	if dir == "" {
		dir = filepath.Join(os.Getenv("HOME"), ".cache")
	}
	return filepath.Join(append([]string{dir, "rules_shader"}, names...)...)
}

// Module returns the lines of a MODULE.bazel that use the rules_shader in a folder.
func Module(checkout string) string {
	return fmt.Sprintf("bazel_dep(name = \"rules_shader\")\nlocal_path_override(module_name = \"rules_shader\", path = %q)\n", checkout)
}

// bazelrc keeps what rules_go builds in a disk cache that all workspaces share, and shaders out of it.
// With path mapping, Go's standard library would be built once more. The sandbox's own empty /tmp would hide a checkout that is there.
const bazelrc = `startup --max_idle_secs=1200
common --curses=no --color=no --show_progress_rate_limit=30
build '--disk_cache=%s' --sandbox_add_mount_pair=/tmp
build --modify_execution_info=(Shader|Peer).*=+no-cache,Go.*=-supports-path-mapping
build:cache-shaders --modify_execution_info=(Shader|Peer).*=-no-cache
`

// New makes a workspace that holds no sources. A name always gives the same folder, so the
// output base and server of an earlier run serve again.
func New(checkout, name string) (*Workspace, error) {
	w := At(checkout, Cache("workspaces", name))
	if err := os.MkdirAll(w.Dir, 0o777); err != nil {
		return nil, err
	}
	// The folder itself stays, since it may be a server's working directory.
	old, err := os.ReadDir(w.Dir)
	for _, entry := range old {
		if entry.Name() != "bazel-out" { // RemoveOutputs follows this link
			err = errors.Join(err, os.RemoveAll(w.Path(entry.Name())))
		}
	}
	return w, errors.Join(err, w.Write(".bazelrc", fmt.Sprintf(bazelrc, Cache("disk"))))
}

// At returns the workspace in an existing folder.
func At(checkout, dir string) *Workspace {
	return &Workspace{Dir: dir, wrapper: filepath.Join(checkout, "tools", "bazel")}
}

// Path returns the absolute path of a file in the workspace.
func (w *Workspace) Path(name string) string { return filepath.Join(w.Dir, name) }

// Write writes a file and the folders above it.
func (w *Workspace) Write(name, text string) error {
	if err := os.MkdirAll(filepath.Dir(w.Path(name)), 0o777); err != nil {
		return err
	}
	return os.WriteFile(w.Path(name), []byte(text), 0o666)
}

// RemoveOutputs deletes what was built for a package and those below it, so that Bazel builds it again.
func (w *Workspace) RemoveOutputs(pkg string) error {
	dirs, _ := filepath.Glob(w.Path(filepath.Join("bazel-out", "*", "bin", pkg)))
	for _, dir := range dirs {
		// Bazel makes output directories read-only.
		if err := errors.Join(exec.Command("chmod", "-R", "u+w", dir).Run(), os.RemoveAll(dir)); err != nil {
			return err
		}
	}
	return nil
}

// Bazel runs one command through tools/bazel.
func (w *Workspace) Bazel(args ...string) (Log, error) {
	cmd := exec.Command(w.wrapper, args...)
	cmd.Dir = w.Dir
	cmd.Env = append(cmd.Environ(), w.Env...)
	output, err := cmd.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("bazel %s: %w\n%s", strings.Join(args, " "), err, output)
	}
	return Log(output), err
}

// A Log is what Bazel printed.
type Log string

var (
	subcommand = regexp.MustCompile(`(?m)^SUBCOMMAND: # (?:\w+ rule target )?(\S+) .*mnemonic: (Shader\w+)`)
	summary    = regexp.MustCompile(`INFO: \d+ process(?:es)?: (.*)\.`)
)

// Actions lists the shader actions of a build run with --subcommands, as sorted "LABEL MNEMONIC".
func (l Log) Actions() []string {
	var actions []string
	for _, match := range subcommand.FindAllStringSubmatch(string(l), -1) {
		actions = append(actions, match[1]+" "+match[2])
	}
	slices.Sort(actions)
	return actions
}

// Runners counts the processes of a build by what ran them: "worker", "remote cache hit" and so on.
// It leaves out the actions that start no process.
func (l Log) Runners() map[string]int {
	runners := map[string]int{}
	if match := summary.FindStringSubmatch(string(l)); match != nil {
		for item := range strings.SplitSeq(match[1], ", ") {
			count, runner, _ := strings.Cut(item, " ")
			if runner != "internal" && runner != "action cache hit" {
				runners[runner], _ = strconv.Atoi(count)
			}
		}
	}
	return runners
}
