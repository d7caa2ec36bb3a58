module github.com/rules-shader/rules_shader

go 1.24.0

require (
	github.com/fsnotify/fsnotify v1.9.0
	github.com/google/go-cmp v0.7.0
	golang.org/x/sys v0.13.0
)
