//go:build bazel

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
	"github.com/rules-shader/rules_shader/internal/workspace"
)

// startExecutor returns the flag that sends actions to it. It serves the workspaces' disk cache.
func startExecutor(t *testing.T) string {
	program, address := filepath.Join(t.TempDir(), "executor"), freeAddress(t)
	judge.Run(t, "executor", "go", "build", "-o", program, ".")
	startServer(t, address, program, "-listen", address, "-store", workspace.Cache("disk"))
	return "--remote_executor=grpc://" + address
}

// withExamples adds the examples to a consumer.
func withExamples(m module) module {
	check(m.t, os.CopyFS(m.Path("examples"), os.DirFS(filepath.Join(judge.Root(m.t), "examples"))))
	return m
}

func TestRemoteExecution(t *testing.T) {
	targets := []string{"//examples/...", "--build_tag_filters=-host", "--show_result=1000"}
	local := slices.Concat(uncachedFlags(), targets)
	remote := append(slices.Clip(local), startExecutor(t), "--spawn_strategy=remote", "--experimental_output_paths=strip")

	first := withExamples(consumer(t))
	first.build(targets...) // fills the disk cache with the worker
	log := first.build(append(slices.Clip(local), "--disk_cache="+workspace.Cache("disk"), "--modify_execution_info=Shader.*=+no-cache")...)
	want := first.results(log)

	check(t, first.RemoveOutputs("app"))
	check(t, first.RemoveOutputs("examples"))
	log = first.build(remote...)
	runners := log.Runners()
	if delete(runners, "remote cache hit"); len(runners) != 1 || runners["remote"] < len(emitted(log.Actions())) {
		t.Errorf("the actions ran as %v", log.Runners())
	}
	equal(t, "outputs", first.results(log), want)

	// Path mapping lets another configuration have the same entries.
	onlyCacheHits(t, first.build(append(slices.Clip(remote), "-c", "dbg", "--", "-//app:lit", "-//app:values")...))

	second := withExamples(secondCheckout(t))
	onlyCacheHits(t, second.build(append(slices.Clip(remote), "--remote_download_minimal")...))
	equal(t, "outputs of the second client", second.results(second.build(remote...)), want)
}
