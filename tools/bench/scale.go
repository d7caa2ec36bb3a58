package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// monorepo has one package a library, each with ten shaders. The libraries form a binary tree.
func monorepo(libraries int) map[string]string {
	files := map[string]string{}
	for i := range libraries {
		pkg, deps, header, call := fmt.Sprintf("repo/p%d/", i), "", "", "x"
		if i > 0 {
			parent := (i - 1) / 2
			deps = fmt.Sprintf(`"//repo/p%d:lib"`, parent)
			header, call = fmt.Sprintf("#include \"repo/p%d/lib.glsl\"\n", parent), fmt.Sprintf("f%d(x)", parent)
		}
		files[pkg+"lib.glsl"] = header + fmt.Sprintf("vec3 f%d(vec3 x) { return normalize(%s + %d.0); }\n", i, call, i)
		files[pkg+"BUILD"] = fmt.Sprintf("shader_library(name = \"lib\", srcs = [\"lib.glsl\"], deps = [%s])\n", deps)
		for j := range 10 {
			files[pkg+fmt.Sprintf("s%d.frag", j)] = fmt.Sprintf("#version 450\n#include \"lib.glsl\"\nlayout(location = 0) in vec3 p;\n"+
				"layout(location = 0) out vec4 c;\nvoid main() { c = vec4(f%d(p), %d.0); }\n", i, j)
			files[pkg+"BUILD"] += fmt.Sprintf("shader_binary(name = \"s%d\", srcs = [\"s%[1]d.frag\"], deps = [\":lib\"])\n", j)
		}
	}
	return files
}

// workerPeak returns the most memory that a worker of the benchmark's server has used, on Linux.
func (b *bench) workerPeak() (peak int64) {
	log, _ := b.workspace.Bazel("info", "server_pid")
	words := strings.Fields(string(log))
	children, _ := exec.Command("pgrep", "-P", words[len(words)-1]).Output()
	for pid := range strings.FieldsSeq(string(children)) {
		status, _ := os.ReadFile("/proc/" + pid + "/status")
		if _, rest, ok := strings.Cut(string(status), "VmHWM:"); ok {
			kilobytes, _ := strconv.ParseInt(strings.Fields(rest)[0], 10, 64)
			peak = max(peak, kilobytes*1024)
		}
	}
	return peak
}

func (b *bench) bazelScale() error {
	for _, libraries := range []int{50, 500} {
		files := monorepo(libraries)
		if err := b.layOut(files); err != nil {
			return err
		}
		edits := 0
		appendTo := func(name, comment string) error {
			edits++
			return b.workspace.Write(name, fmt.Sprintf("%s%s %d\n", files[name], comment, edits))
		}
		// after is a contender that times a build after preparing for it.
		after := func(name string, prepare func() error, flags ...string) contender {
			return contender{name, func() (cost, error) {
				if err := prepare(); err != nil {
					return cost{}, err
				}
				c, _, err := b.timeBuild(append(flags, "//repo/...")...)
				return c, err
			}}
		}
		clean := b.rebuild("", "repo", 4*10*libraries, warmUp)
		cached := []string{"--config=cache-shaders", "--disk_cache=" + filepath.Join(b.scratch, "cache")}
		work := fmt.Sprintf("Monorepo of %d shaders", 10*libraries)
		err := b.compare("", work,
			contender{"no outputs; the worker's memory", func() (cost, error) {
				c, err := clean.run()
				c.PeakBytes = b.workerPeak()
				return c, err
			}},
			after("no change", func() error { return nil }),
			after("a comment in the header that all include", func() error { return appendTo("repo/p0/lib.glsl", "//") }),
			after("a comment in a header that ten include", func() error { return appendTo(fmt.Sprintf("repo/p%d/lib.glsl", libraries-1), "//") }),
			// Every package loads peer.bzl, so this has them all loaded and analysed again.
			after("loading and analysis alone", func() error { return appendTo("peer.bzl", "#") }, "--nobuild"))
		if err != nil {
			return err
		}
		err = b.compare("", work+", disk cache", after("no outputs", func() error {
			if err := b.workspace.RemoveOutputs("repo"); err != nil {
				return err
			}
			if _, _, err := b.timeBuild(append(cached, "//repo/...")...); err != nil {
				return err
			}
			return b.workspace.RemoveOutputs("repo")
		}, cached...))
		if err != nil {
			return err
		}
	}
	return nil
}
