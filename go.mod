module github.com/rules-shader/rules_shader

// The project is built and tested with the toolchain below. Users' Bazel builds compile this module
// with rules_go's default SDK, Go 1.26, and Gazelle refuses a go.mod that asks for more.
go 1.26.0

toolchain go1.27.0

require (
	github.com/fsnotify/fsnotify v1.10.1
	github.com/google/go-cmp v0.7.0
)

require golang.org/x/sys v0.51.0 // indirect
