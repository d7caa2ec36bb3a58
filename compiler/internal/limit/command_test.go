//go:build full && linux

package limit_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

const (
	mostBytes = 2 << 30
	// A run is killed after this much CPU time. It is far from the five seconds that
	// the log is read for, so that a slow machine does not fail the test.
	killSeconds = 20
)

var targets = []string{"spirv", "glsl", "essl:320", "hlsl", "wgsl", "msl", "c"}

type outcome struct {
	status  int
	message string
	cpu     time.Duration
	bytes   int64
}

func buildCommand(t *testing.T) string {
	command := filepath.Join(t.TempDir(), "shadec")
	judge.Run(t, judge.Root(t), "go", "build", "-o", command, "./tools/shadec")
	return command
}

// run runs shadec in a process of its own, so that its peak memory is known.
func run(t *testing.T, command, dir string, args ...string) outcome {
	t.Helper()
	script := fmt.Sprintf(`ulimit -t %d -v %d; exec "$0" "$@"`, killSeconds, 3*mostBytes>>10)
	cmd := exec.Command("bash", append([]string{"-c", script, command}, args...)...)
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	state := cmd.ProcessState
	if state == nil {
		t.Fatal(err)
	}
	o := outcome{state.ExitCode(), string(output), state.UserTime() + state.SystemTime(), state.SysUsage().(*syscall.Rusage).Maxrss << 10}
	if t.Logf("%.2f s %d MiB", o.cpu.Seconds(), o.bytes>>20); o.bytes > mostBytes {
		t.Errorf("it took %d MiB", o.bytes>>20)
	}
	return o
}

func (o outcome) wantRefusal(t *testing.T) {
	t.Helper()
	// A file that is too large to read has no line to point at.
	located := regexp.MustCompile(`(?m)^[^:\n]+:\d+:\d+: error: |^.*error: .*larger than \d+ MiB`)
	if o.status != 1 || !located.MatchString(o.message) || len(o.message) > 30_000 {
		t.Errorf("want a short error with a place, got status %d and %d bytes: %.300s", o.status, len(o.message), o.message)
	}
}

func newFolder(t *testing.T) string {
	dir := t.TempDir()
	for name, text := range segmentTemplates {
		judge.WriteFile(t, dir, name, []byte(text))
	}
	return dir
}

// TestGrowth judges memory, which does not depend on the machine, and logs the time.
func TestGrowth(t *testing.T) {
	for _, s := range ordinaryShapes() {
		for _, target := range targets {
			var bytes [2]uint64
			var cpu [2]time.Duration
			for i, lines := range []int{10_000, 100_000} {
				dir := newFolder(t)
				judge.WriteFile(t, dir, s.file, []byte(s.text(lines)))
				bytes[i], cpu[i] = cost(func() {
					if _, err := compiler.Compile(t.Context(), os.DirFS(dir), []string{s.file}, compiler.Options{Targets: []string{target}}); err != nil {
						t.Fatalf("%s for %s: %.300v", s.file, target, err)
					}
				})
			}
			growth := float64(bytes[1]) / float64(bytes[0])
			t.Logf("%s for %s: %.1f times the memory, %.1f times the CPU time (%.2f s)", s.file, target, growth, float64(cpu[1])/float64(cpu[0]), cpu[1].Seconds())
			// A slice that doubles may be caught just before its step at one size, and just after at the other.
			if growth > 15 {
				t.Errorf("%s for %s: ten times the lines take %.1f times the memory", s.file, target, growth)
			}
		}
	}
}

// cost returns the bytes that work allocates and its CPU time, without the collector's.
func cost(work func()) (uint64, time.Duration) {
	now := func() (uint64, time.Duration) {
		var memory runtime.MemStats
		var usage syscall.Rusage
		runtime.ReadMemStats(&memory)
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on wrong arguments
		return memory.TotalAlloc, time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	debug.FreeOSMemory()
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	bytes, cpu := now()
	work()
	bytesAfter, cpuAfter := now()
	return bytesAfter - bytes, cpuAfter - cpu
}

func TestShapes(t *testing.T) {
	command := buildCommand(t)
	for _, s := range slices.Concat(glslShapes(), buildLangShapes(), fdsslShapes(), effectShapes(), segmentShapes()) {
		t.Run(filepath.Ext(s.file)[1:]+" "+s.name, func(t *testing.T) {
			dir := newFolder(t)
			if s.over > 0 {
				t.Run("over", func(t *testing.T) {
					judge.WriteFile(t, dir, s.file, []byte(s.text(s.over)))
					run(t, command, dir, s.file, "-o", "out/").wantRefusal(t)
				})
			}
			if s.under == 0 {
				return
			}
			judge.WriteFile(t, dir, s.file, []byte(s.text(s.under)))
			for _, target := range targets {
				t.Run(target, func(t *testing.T) {
					defer os.RemoveAll(filepath.Join(dir, "out"))
					if o := run(t, command, dir, s.file, "--target="+target, "-o", "out/"); slices.Contains(strings.Fields(s.refusedBy), target) {
						o.wantRefusal(t)
					} else if o.status != 0 {
						t.Errorf("status %d: %.300s", o.status, o.message)
					}
				})
			}
		})
	}
}
