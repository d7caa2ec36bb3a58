package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/rules-shader/rules_shader/internal/judge"
)

// A shader is one input that glslc turns into valid SPIR-V.
type shader struct {
	Root string // the folder given on the command line, which is also the include path
	Path string // below Root
	Mode mode   // the first in which glslc succeeds
	Peer []byte // glslc's module
}

// A mode is a way to call either compiler.
type mode struct {
	Env  string // as --target-env spells it
	Auto bool   // -fauto-bind-uniforms and -fauto-map-locations
}

var modes = []mode{{"vulkan1.0", false}, {"vulkan1.3", false}, {"vulkan1.3", true}, {"opengl", true}}

var (
	shaderName      = regexp.MustCompile(`\.(vert|tesc|tese|geom|frag|comp|task|mesh|rgen|rint|rahit|rchit|rmiss|rcall)$`)
	vendorExtension = regexp.MustCompile(`(?m)^\s*#\s*extension\s+GL_(AMD|ARM|HUAWEI|IMG|INTEL|NV|NVX|QCOM)_`)
)

// loadShaders returns the shaders under root that glslc turns into valid SPIR-V, and how many there are in all.
func loadShaders(root string) (valid []shader, total int) {
	digest := sha256.New()
	fmt.Fprint(digest, toolIdentity("glslc"), toolIdentity("spirv-val"), modes)
	var paths []string
	check(fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			fmt.Fprint(digest, name, must(entry.Info()).Size(), must(entry.Info()).ModTime().Unix())
			if shaderName.MatchString(name) {
				paths = append(paths, name)
			}
		}
		return err
	}))
	valid = cached(digest.Sum(nil), func() []shader { return compileWithPeer(must(filepath.Abs(root)), paths) })
	for i := range valid {
		valid[i].Root = root
	}
	return valid, len(paths)
}

func (s *shader) source() []byte { return must(os.ReadFile(filepath.Join(s.Root, s.Path))) }

func compileWithPeer(root string, paths []string) (valid []shader) {
	for _, m := range modes {
		modules := map[string][]byte{}
		for _, batch := range batches(paths) {
			maps.Copy(modules, runPeer(root, m, batch))
		}
		env := strings.Replace(m.Env, "opengl", "opengl4.5", 1)
		refusals := must(judge.SPIRVRefusals([]string{"--target-env", env, "--scalar-block-layout"}, modules))
		paths = slices.DeleteFunc(paths, func(name string) bool {
			ok := modules[name] != nil && refusals[name] == ""
			if ok {
				valid = append(valid, shader{Path: name, Mode: m, Peer: modules[name]})
			}
			return ok
		})
	}
	slices.SortFunc(valid, func(a, b shader) int { return strings.Compare(a.Path, b.Path) })
	return valid
}

// batches groups the paths so that one glslc process, which is slow to start, compiles many.
// Their outputs' names differ within a batch.
func batches(paths []string) (all [][]string) {
	const size = 100
	for _, name := range paths {
		i := slices.IndexFunc(all, func(batch []string) bool {
			return len(batch) < size && !slices.ContainsFunc(batch, func(other string) bool { return peerOutput(other) == peerOutput(name) })
		})
		if i < 0 {
			i, all = len(all), append(all, nil)
		}
		all[i] = append(all[i], name)
	}
	return all
}

// peerOutput returns the name that glslc -c gives an output. It keeps only the older stages' suffixes.
func peerOutput(name string) string {
	if suffix := path.Ext(name); !strings.Contains(".vert.tesc.tese.geom.frag.comp", suffix) {
		name = strings.TrimSuffix(name, suffix)
	}
	return path.Base(name) + ".spv"
}

// runPeer returns the modules that glslc makes. If it crashes or hangs, the halves are tried apart.
func runPeer(root string, m mode, paths []string) map[string][]byte {
	dir := must(os.MkdirTemp("", "corpus"))
	defer os.RemoveAll(dir)
	args := []string{"-c", "-w", "-I", root, "--target-env=" + m.Env}
	if m.Auto {
		args = append(args, "-fauto-bind-uniforms", "-fauto-map-locations")
	}
	for _, name := range paths {
		args = append(args, filepath.Join(root, name))
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "glslc", args...)
	cmd.Dir = dir
	if err := cmd.Run(); cmd.ProcessState == nil {
		check(err)
	}
	if half := len(paths) / 2; !cmd.ProcessState.Exited() && half > 0 {
		modules := runPeer(root, m, paths[:half])
		maps.Copy(modules, runPeer(root, m, paths[half:]))
		return modules
	}
	modules := map[string][]byte{}
	for _, name := range paths {
		if module, err := os.ReadFile(filepath.Join(dir, peerOutput(name))); err == nil {
			modules[name] = module
		}
	}
	return modules
}
