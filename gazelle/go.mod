module github.com/rules-shader/rules_shader/gazelle

go 1.24.0

require (
	github.com/bazelbuild/bazel-gazelle v0.47.0
	github.com/rules-shader/rules_shader v0.0.0
)

require (
	github.com/bazelbuild/buildtools v0.0.0-20250930140053-2eb4fccefb52 // indirect
	golang.org/x/mod v0.20.0 // indirect
	golang.org/x/sys v0.28.0 // indirect
	golang.org/x/tools/go/vcs v0.1.0-deprecated // indirect
)

replace github.com/rules-shader/rules_shader => ../
