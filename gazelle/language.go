// Package gazelle is a Gazelle extension that writes and updates shader rules from their sources.
// It is a Go module of its own, so that the compiler's users do not depend on Gazelle.
package gazelle

import (
	"context"
	"log"
	"os"
	"path"

	"github.com/bazel-contrib/bazel-gazelle/v2/config"
	"github.com/bazel-contrib/bazel-gazelle/v2/label"
	"github.com/bazel-contrib/bazel-gazelle/v2/language"
	"github.com/bazel-contrib/bazel-gazelle/v2/resolve"
	"github.com/bazel-contrib/bazel-gazelle/v2/rule"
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
	includeDirs []string // from the root package's directives
	graph       *graph
}

var kinds = []string{binaryKind, libraryKind, techniqueKind, testKind}

// Gazelle passes over a method whose signature is not the one that it expects.
var _ interface {
	config.Configurer
	language.Generator
	resolve.Indexer
	resolve.Resolver
} = &shaders{}

// NewV2 is called by gazelle_binary.
func NewV2() language.Language { return &shaders{} }

func (*shaders) Name() string { return languageName }

func (*shaders) KnownDirectives() []string { return []string{includesDirective, targetEnvDirective} }

// Configure keeps each folder's target environment in its configuration, which folders inherit.
func (s *shaders) Configure(_ context.Context, args config.ConfigureArgs) error {
	c, rel, file := args.Config, args.Rel, args.File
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
	return nil
}

func (*shaders) Kinds() (infos []rule.KindInfo) {
	for _, kind := range kinds {
		info := rule.KindInfo{
			Name:           kind,
			LoadedFrom:     label.New("rules_shader", "rules", "defs.bzl"),
			NonEmptyAttrs:  map[string]bool{sourceAttr(kind): true},
			MergeableAttrs: map[string]bool{sourceAttr(kind): true},
			ResolveAttrs:   map[string]bool{"deps": true},
		}
		if kind == libraryKind {
			info.MergeableAttrs["includes"] = true
		}
		infos = append(infos, info)
	}
	return infos
}

func sourceAttr(kind string) string {
	if kind == techniqueKind {
		return "src"
	}
	return "srcs"
}
