//go:build bazel

package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
)

var update = flag.Bool("update", false, "rewrite docs/reference.md")

const referenceIntro = `# Rule reference

[Rules](rules.md) explains how these work together. This page is made from the docstrings by
` + "`go test -tags bazel ./e2e -run Reference -update`" + `.
`

type ruleClass struct {
	RuleName, DocString string
	Attribute           []struct {
		Name, DocString, Type, DefaultValue string
		Mandatory, NativelyDefined          bool
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func (r ruleClass) markdown() string {
	text := fmt.Sprintf("\n## %s\n\n%s\n\n| Attribute | Type | Default | Meaning |\n|---|---|---|---|\n", strings.TrimPrefix(r.RuleName, "_"), oneLine(r.DocString))
	for _, a := range r.Attribute {
		if a.DocString == "" || a.NativelyDefined || a.Name == "name" || a.Name[0] == '$' {
			continue
		}
		value := "`" + a.DefaultValue + "`"
		if a.Mandatory {
			value = "required"
		} else if strings.Contains(`[] {} "" None`, a.DefaultValue) {
			value = ""
		}
		text += fmt.Sprintf("| `%s` | %s | %s | %s |\n", a.Name, strings.ReplaceAll(strings.ToLower(a.Type), "_", " "), value, oneLine(a.DocString))
	}
	return text
}

func TestReferenceMatchesTheDocstrings(t *testing.T) {
	m := consumer(t)
	m.addPackage("reference", `load("@rules_shader//rules:defs.bzl", "shader_bindings", "shader_preview", "shader_test", "shader_toolchain")
load("@rules_shader//toolchains:defs.bzl", "metal_toolchain", "spirv_toolchain")
shader_library(name = "a")
shader_binary(name = "b", srcs = ["x"])
shader_technique(name = "c", src = "x")
shader_segment(name = "d", src = "x")
shader_assembly(name = "e", segments = {})
shader_import(name = "f", srcs = ["x"])
shader_bindings(name = "g", language = "c", shaders = ["x"])
shader_test(name = "h", srcs = ["x"])
shader_preview(name = "i", srcs = ["x"])
shader_toolchain(name = "j", worker = "x")
spirv_toolchain(name = "k")
metal_toolchain(name = "l", compiler = "x")
`, nil)
	page := referenceIntro
	for line := range strings.Lines(string(m.bazel("query", "//reference:all", "--output=streamed_jsonproto", "--proto:rule_classes", "--order_output=full"))) {
		var target struct {
			Rule struct{ RuleClassInfo *ruleClass }
		}
		if json.Unmarshal([]byte(line), &target) == nil && target.Rule.RuleClassInfo != nil {
			// Bazel lists the targets backwards.
			page = referenceIntro + target.Rule.RuleClassInfo.markdown() + page[len(referenceIntro):]
		}
	}
	for line := range strings.Lines(readCheckout(t, "rules/defs.bzl")) {
		if name, _, _ := strings.Cut(line, " = "); strings.HasPrefix(name, "shader_") {
			contains(t, page, "\n## "+name+"\n")
		}
	}
	if *update {
		check(t, os.WriteFile(filepath.Join(judge.Root(t), "docs", "reference.md"), []byte(page), 0o666))
	}
	equal(t, "docs/reference.md", readCheckout(t, "docs/reference.md"), page)
}

func readCheckout(t *testing.T, name string) string {
	text, err := os.ReadFile(filepath.Join(judge.Root(t), name))
	check(t, err)
	return string(text)
}

// TestManualQuotesTheExamples makes sure that each rule in the manual is one that TestExamples builds.
func TestManualQuotesTheExamples(t *testing.T) {
	examples := string(judge.Run(t, judge.Root(t), "find", "examples", "-name", "BUILD.bazel", "-exec", "cat", "{}", "+"))
	for _, page := range []string{"docs/rules.md", "docs/bindings.md"} {
		for _, block := range strings.Split(readCheckout(t, page), "```starlark\n")[1:] {
			block, _, _ = strings.Cut(block, "```")
			for statement := range strings.SplitSeq(strings.TrimSpace(block), "\n\n") {
				if !strings.Contains(examples, statement) {
					t.Errorf("no example has this, from %s:\n%s", page, statement)
				}
			}
		}
	}
}

// TestGettingStarted saves each of the page's files and runs each of its commands, in an empty module.
func TestGettingStarted(t *testing.T) {
	m := newModule(t, "consumer")
	switchServer(m.Workspace)
	bin := t.TempDir()
	check(t, os.WriteFile(filepath.Join(bin, "bazel"), fmt.Appendf(nil, "#!/bin/sh\nexec %q \"$@\"\n", filepath.Join(judge.Root(t), "tools", "bazel")), 0o777))
	env := []string{"PATH=" + bin + ":" + os.Getenv("PATH"), "CACHE=" + startNginx(t)}
	commands := 0
	for i, block := range strings.Split(readCheckout(t, "docs/start.md"), "```") {
		info, text, _ := strings.Cut(block, "\n")
		if _, path, isFile := strings.Cut(info, " path="); i%2 == 1 && isFile {
			check(t, m.Write(path, strings.ReplaceAll(text, "CHECKOUT", judge.Root(t))))
		} else if i%2 == 1 && info == "sh" {
			judge.Run(t, m.Dir, "env", append(env, "sh", "-ec", text)...)
			commands++
		}
	}
	equal(t, "blocks of commands", commands, 3)
}
