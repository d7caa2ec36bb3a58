module github.com/rules-shader/rules_shader/gazelle

go 1.26.0

require (
	github.com/bazel-contrib/bazel-gazelle/v2 v2.0.0-beta.3
	github.com/rules-shader/rules_shader v0.0.0
)

require (
	github.com/bazelbuild/bazel-gazelle v0.55.0 // indirect
	github.com/bazelbuild/buildtools v0.0.0-20250930140053-2eb4fccefb52 // indirect
	github.com/bmatcuk/doublestar/v4 v4.9.1 // indirect
	github.com/pmezard/go-difflib v1.0.0 // indirect
	golang.org/x/mod v0.23.0 // indirect
	golang.org/x/sync v0.11.0 // indirect
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/tools/go/vcs v0.1.0-deprecated // indirect
)

replace github.com/rules-shader/rules_shader => ../

tool github.com/bazelbuild/bazel-gazelle/cmd/gazelle
