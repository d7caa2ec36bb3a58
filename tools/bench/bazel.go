package main

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/rules-shader/rules_shader/internal/workspace"
)

//go:embed testdata/material.frag
var material string

// peerRule is what a Bazel user writes today: one action a shader, with no shell and no validation.
const peerRule = `def _impl(ctx):
    out = ctx.actions.declare_file(ctx.label.name + ".spv")
    ctx.actions.run(
        executable = ctx.attr.tool,
        arguments = [ctx.file.src.path] + ctx.attr.flags + [out.path],
        inputs = [ctx.file.src] + ctx.files.hdrs,
        outputs = [out],
        mnemonic = "Peer",
    )
    return [DefaultInfo(files = depset([out]))]

peer = rule(_impl, attrs = {
    "flags": attr.string_list(),
    "hdrs": attr.label_list(allow_files = True),
    "src": attr.label(allow_single_file = True),
    "tool": attr.string(),
})
`

const loads = `load("@rules_shader//rules:defs.bzl", "shader_binary", "shader_library")
load("//:peer.bzl", "peer")
package(default_visibility = ["//visibility:public"])
`

// layOut replaces the workspace's sources. Each BUILD file gets the load statements.
func (b *bench) layOut(files map[string]string) (err error) {
	if b.workspace, err = workspace.New(b.checkout, "bench"); err != nil {
		return err
	}
	maps.Copy(files, map[string]string{"MODULE.bazel": workspace.Module(b.checkout), "peer.bzl": peerRule,
		"BUILD": `shader_binary(name = "first", srcs = ["first.comp"])`, "first.comp": "#version 450\nvoid main() {}\n"})
	for name, text := range files {
		if path.Base(name) == "BUILD" {
			text = loads + text
		}
		err = errors.Join(err, b.workspace.Write(name, text))
	}
	_, buildErr := b.workspace.Bazel("build", "//:first") // builds the worker
	return errors.Join(err, buildErr)
}

func (b *bench) stopBazel() error {
	if b.workspace == nil {
		return nil
	}
	_, err := b.workspace.Bazel("shutdown")
	return err
}

// timeBuild also returns how many processes the build ran.
func (b *bench) timeBuild(args ...string) (cost, int, error) {
	start := time.Now()
	log, err := b.workspace.Bazel(append([]string{"build"}, args...)...)
	processes := 0
	for _, count := range log.Runners() {
		processes += count
	}
	return cost{Wall: time.Since(start)}, processes, err
}

// warmUp is how long the JVM takes to compile the parts of Bazel that run actions. It matters only
// to builds of many short actions.
const warmUp = 45 * time.Second

// rebuild is a contender that builds a package with a warm server and none of its outputs.
// It makes sure that every action really ran.
func (b *bench) rebuild(name, pkg string, actions int, warming time.Duration) contender {
	build := func() (cost, error) {
		if err := b.workspace.RemoveOutputs(pkg); err != nil {
			return cost{}, err
		}
		c, processes, err := b.timeBuild("//" + pkg + "/...")
		if err == nil && processes != actions {
			err = fmt.Errorf("//%s ran %d actions, not %d", pkg, processes, actions)
		}
		return c, err
	}
	prepare := sync.OnceValue(func() error {
		_, _, err := b.timeBuild("--nobuild", "//"+pkg+"/...")
		for start := time.Now(); err == nil && time.Since(start) < warming; {
			_, err = build()
		}
		return err
	})
	return contender{name, func() (cost, error) {
		if err := prepare(); err != nil {
			return cost{}, err
		}
		return build()
	}}
}

func peerTarget(i int, tool, src, hdrs string, flags ...string) string {
	program, _ := exec.LookPath(tool)
	return fmt.Sprintf("peer(name = \"s%d\", tool = %q, src = %q, hdrs = [%s], flags = %s)\n", i, program, src, hdrs, list(flags))
}

func list(items []string) string {
	return strings.ReplaceAll(fmt.Sprintf("%q", items), `" "`, `", "`)
}

func (b *bench) bazelCorpus() error {
	c, err := b.corpus()
	if err != nil {
		return err
	}
	files := map[string]string{"src/BUILD": fmt.Sprintf(
		"exports_files(glob([\"**\"]))\nshader_library(name = \"headers\", srcs = %s, includes = [\".\"])\n", list(c.headers))}
	for _, name := range slices.Concat(c.shaders, c.headers) {
		text, err := os.ReadFile(filepath.Join(b.corpusDir, name))
		if err != nil {
			return err
		}
		files["src/"+name] = string(text)
	}
	for i, shader := range c.shaders {
		src := "//src:" + shader
		ours := fmt.Sprintf("shader_binary(name = \"s%d\", srcs = [%q], deps = [\"//src:headers\"], target_env = %q)\n", i, src, b.env)
		files["ours/BUILD"] += ours
		files["glslc/BUILD"] += peerTarget(i, "glslc", src, `"//src:headers"`, "--target-env="+b.env, "-Isrc", "-o")
		if slices.Contains(c.forNaga, shader) {
			files["fewer/BUILD"] += ours
			files["naga/BUILD"] += peerTarget(i, "naga", src, "", nagaFlags(shader)...)
		}
	}
	if err := b.layOut(files); err != nil {
		return err
	}
	const ours = "shader_binary, validated"
	n := len(c.shaders)
	err = b.compare(fmt.Sprintf("Bazel, %d shaders", n), fmt.Sprintf("Bazel build of %d real shaders, out of %d", n, c.found),
		b.rebuild(ours, "ours", 4*n, warmUp), b.rebuild("one glslc action each", "glslc", n, 0))
	if n = len(c.forNaga); err != nil || n == 0 {
		return err
	}
	return b.compare(fmt.Sprintf("Bazel, %d shaders", n), fmt.Sprintf("Bazel build of the %d that naga accepts", n),
		b.rebuild(ours, "fewer", 4*n, warmUp/4), b.rebuild("one naga action each", "naga", n, warmUp/4))
}

func (b *bench) bazelVariants() error {
	switches := strings.Fields("BASE_MAP VERTEX_COLOUR ALPHA_TEST SURFACE_MAP NORMAL_MAP SHADOWS ENVIRONMENT EMISSION FOG CLEAR_COAT")
	const sampled = 64
	count := 1 << len(switches)
	files := map[string]string{
		"src/material.frag": material,
		"src/BUILD":         `exports_files(["material.frag"])`,
		"ours/BUILD":        `shader_binary(name = "m", srcs = ["//src:material.frag"], variants = {k: ["0", "1"] for k in ` + list(switches) + "})",
	}
	for i := range sampled {
		var flags []string
		for bit, name := range switches {
			flags = append(flags, fmt.Sprintf("-D%s=%d", name, i*(count/sampled+1)>>bit&1))
		}
		files["glslc/BUILD"] += peerTarget(i, "glslc", "//src:material.frag", "", append(flags, "-o")...)
	}
	if err := b.layOut(files); err != nil {
		return err
	}
	peer := b.rebuild("", "glslc", sampled, 0)
	return b.compare("Bazel, 1,024 variants", fmt.Sprintf("Bazel build of 1,024 variants; the peer scaled from %d", sampled),
		b.rebuild("shader_binary, validated, in 4 actions", "ours", 4, 0),
		contender{"one glslc action each", func() (cost, error) {
			c, err := peer.run()
			return cost{Wall: c.Wall * time.Duration(count/sampled)}, err
		}})
}
