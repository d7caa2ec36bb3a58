// Package e2e tests the rules with real Bazel, from the modules in this folder.
//
// Its tests carry the build tag "bazel". Run them with "tools/test bazel".
package e2e
