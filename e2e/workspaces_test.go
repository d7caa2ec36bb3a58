//go:build bazel

// The tests here start servers of their own, so their file sorts after those that share one.

package e2e

import (
	"crypto/rand"
	"fmt"
	"net"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"github.com/rules-shader/rules_shader/internal/judge"
	"github.com/rules-shader/rules_shader/internal/workspace"
)

// nginxConfig serves the workspaces' disk cache, so that the compiler need not be built again.
const nginxConfig = `daemon off; master_process off; pid nginx.pid; error_log stderr crit;
events {}
http {
	access_log off;
	client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
	server {
		listen %s;
		root %q;
		rewrite ^/(ac|cas)/(..)([^/]+)$ /$1/$2/$2$3;
		dav_methods PUT; create_full_put_path on; client_max_body_size 0;
	}
}
`

func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

// startServer runs a program until the test ends, and waits for it to listen.
func startServer(t *testing.T, address, program string, args ...string) {
	t.Helper()
	server := exec.Command(program, args...)
	server.Stderr = os.Stderr
	check(t, server.Start())
	t.Cleanup(func() {
		server.Process.Signal(syscall.SIGTERM)
		server.Wait()
	})
	for range 600 {
		if connection, err := net.Dial("tcp", address); err == nil {
			connection.Close()
			return
		}
		time.Sleep(50 * time.Millisecond)
	}
	t.Fatalf("%s does not listen on %s", program, address)
}

// uncachedFlags make a build that no cache has seen, with the debug information that could leak paths.
func uncachedFlags() []string {
	return []string{"--config=cache-shaders", "--disk_cache=", "--@rules_shader//rules:debug=on",
		"--@rules_shader//rules:copts=-DRUN_" + rand.Text(), "//app:lit", "//app:values"}
}

// secondCheckout returns the consumer at another path, with an empty output base.
func secondCheckout(t *testing.T) module {
	m := consumerAt(t, "another/checkout")
	m.bazel("clean")
	return m
}

func onlyCacheHits(t *testing.T, log workspace.Log) {
	t.Helper()
	if runners := log.Runners(); len(runners) != 1 || runners["remote cache hit"] < 2*4 {
		t.Errorf("the second client's actions ran as %v", runners)
	}
}

// startNginx returns the URL of a remote cache.
func startNginx(t *testing.T) string {
	dir, address := t.TempDir(), freeAddress(t)
	config := judge.WriteFile(t, dir, "nginx.conf", fmt.Appendf(nil, nginxConfig, address, workspace.Cache("disk")))
	startServer(t, address, judge.Tool(t, "nginx"), "-e", "stderr", "-p", dir, "-c", config)
	return "http://" + address
}

func TestSecondCheckoutAndRemoteCache(t *testing.T) {
	flags := append(uncachedFlags(), "--remote_cache="+startNginx(t))

	first := consumer(t)
	check(t, first.RemoveOutputs("app"))
	log := first.build(flags...)
	if log.Runners()["worker"] < 2*3 {
		t.Errorf("the first client's actions ran as %v", log.Runners())
	}
	want := first.results(log)

	second := secondCheckout(t)
	log = second.build(flags...)
	onlyCacheHits(t, log)
	equal(t, "outputs from the cache", second.results(log), want)

	check(t, second.RemoveOutputs("app"))
	log = second.build(append(flags, "--modify_execution_info=Shader.*=+no-cache")...)
	if log.Runners()["worker"] < 2*4 {
		t.Errorf("the second checkout's own actions ran as %v", log.Runners())
	}
	equal(t, "outputs built in the second checkout", second.results(log), want)
}

func TestExamples(t *testing.T) {
	withExamples(consumer(t)).bazel("test", "//examples/...", "--test_output=errors")
}
