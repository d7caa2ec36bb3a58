// Package gazelle is a Gazelle extension that writes and updates shader rules from their sources.
// It is a Go module of its own, so that the compiler's users do not depend on Gazelle.
package gazelle

import (
	"cmp"
	"log"
	"os"
	"path"

	"github.com/bazelbuild/bazel-gazelle/config"
	"github.com/bazelbuild/bazel-gazelle/language"
	"github.com/bazelbuild/bazel-gazelle/rule"
)

const (
	languageName = "shader"

	binaryKind    = "shader_binary"
	libraryKind   = "shader_library"
	techniqueKind = "shader_technique"
	testKind      = "shader_test"

	includesDirective  = "shader_includes"
	targetEnvDirective = "shader_target_env"
)

type shaders struct {
	language.BaseLang
	includeDirs []string // from the root package's directives
	graph       *graph
}

// NewLanguage is called by gazelle_binary.
func NewLanguage() language.Language { return &shaders{} }

func (*shaders) Name() string { return languageName }

func (*shaders) KnownDirectives() []string { return []string{includesDirective, targetEnvDirective} }

// Configure keeps each folder's target environment in its configuration, which folders inherit.
func (s *shaders) Configure(c *config.Config, rel string, file *rule.File) {
	if file != nil {
		for _, directive := range file.Directives {
			switch {
			case directive.Key == targetEnvDirective:
				c.Exts[targetEnvDirective] = directive.Value
			case directive.Key == includesDirective && rel == "":
				s.includeDirs = append(s.includeDirs, path.Clean(directive.Value))
			case directive.Key == includesDirective:
				log.Printf("%s: # gazelle:%s belongs in the root package", file.Path, includesDirective)
			}
		}
	}
	if rel == "" {
		s.graph = scanRepository(os.DirFS(c.RepoRoot), s.includeDirs)
	}
}

func (*shaders) Kinds() map[string]rule.KindInfo {
	kinds := map[string]rule.KindInfo{}
	for _, kind := range []string{binaryKind, libraryKind, techniqueKind, testKind} {
		kinds[kind] = rule.KindInfo{
			NonEmptyAttrs:  map[string]bool{sourceAttr(kind): true},
			MergeableAttrs: map[string]bool{sourceAttr(kind): true},
			ResolveAttrs:   map[string]bool{"deps": true},
		}
	}
	kinds[libraryKind].MergeableAttrs["includes"] = true
	return kinds
}

func sourceAttr(kind string) string {
	if kind == techniqueKind {
		return "src"
	}
	return "srcs"
}

// ApparentLoads implements language.ModuleAwareLanguage.
func (*shaders) ApparentLoads(apparentName func(module string) string) []rule.LoadInfo {
	return []rule.LoadInfo{{
		Name:    "@" + cmp.Or(apparentName("rules_shader"), "rules_shader") + "//rules:defs.bzl",
		Symbols: []string{binaryKind, libraryKind, techniqueKind, testKind},
	}}
}
