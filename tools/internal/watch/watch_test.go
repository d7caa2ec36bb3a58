package watch

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/tools/internal/files"
)

func shader(include, value string) string {
	return fmt.Sprintf("#version 450\n#include %q\nlayout(location=0) out vec4 c;\nvoid main() { c = vec4(%s); }\n", include, value)
}

// A project is a folder under watch.
type project struct {
	testing.TB
	rounds chan Round
}

func newProject(t testing.TB) project {
	t.Chdir(t.TempDir())
	return project{t, make(chan Round, 16)}
}

func (p project) must(err error) {
	if p.Helper(); err != nil {
		p.Fatal(err)
	}
}

// save writes a file as many editors do: beside it, then by renaming.
func (p project) save(path, text string) {
	p.must(files.Replace([]files.Output{{Path: path, Data: []byte(text)}}))
}

func (p project) watch(target, output string, roots ...string) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() {
		ended <- Run(ctx, Config{Roots: roots, Output: output, Report: func(r Round) { p.rounds <- r },
			Compile: func(paths []string, cache *compiler.Cache) (*compiler.Result, error) {
				return compiler.Compile(ctx, files.Host{}, paths, compiler.Options{Targets: []string{target}, Cache: cache})
			}})
		close(ended)
	}()
	stop = func() {
		cancel()
		if err := <-ended; err != nil && err != context.Canceled {
			p.Error(err)
		}
	}
	p.Cleanup(stop)
	return stop
}

func (p project) next() Round {
	p.Helper()
	select {
	case round := <-p.rounds:
		return round
	case <-time.After(time.Minute):
		p.Fatal("nothing was rebuilt")
		return Round{}
	}
}

func (p project) expect(built int, written ...string) {
	p.Helper()
	if round := p.next(); round.Built != built || !slices.Equal(round.Written, written) || round.Errors != nil {
		p.Fatalf("got %+v, want %d built and %q written", round, built, written)
	}
}

func (p project) expectError(text string) {
	p.Helper()
	if round := p.next(); len(round.Errors) != 1 || !strings.Contains(round.Errors[0].Error(), text) {
		p.Fatalf("got %+v, want an error with %q", round, text)
	}
}

func (p project) holds(path, text string) {
	p.Helper()
	data, err := os.ReadFile(path)
	if p.must(err); !strings.Contains(string(data), text) {
		p.Fatalf("%s lacks %q:\n%s", path, text, data)
	}
}

func TestOnlyDependentsAreRebuilt(t *testing.T) {
	p := newProject(t)
	p.save("lib/a.glsl", "#define A 0.25\n")
	p.save("lib/b.glsl", "#define B 0.5\n")
	p.save("src/a.frag", shader("../lib/a.glsl", "A"))
	p.save("src/deep/b.frag", shader("../../lib/b.glsl", "B"))
	p.watch("hlsl", "out", "src")
	p.expect(2, "out/a.frag.hlsl", "out/deep/b.frag.hlsl")
	p.save("lib/a.glsl", "#define A 0.75\n")
	p.expect(1, "out/a.frag.hlsl")
	p.holds("out/a.frag.hlsl", "0.75")
	p.save("lib/a.glsl", "// the same\n#define A 0.75\n")
	p.expect(1)
	p.save("lib/a.glsl", "#define A broken\n")
	p.expectError("broken")
	p.holds("out/a.frag.hlsl", "0.75")
	p.must(os.Remove("lib/a.glsl"))
	p.expectError("a.glsl")
	p.save("lib/a.glsl", "#define A 0.125\n")
	p.expect(1, "out/a.frag.hlsl")
}

func TestFilesAndFoldersComeAndGo(t *testing.T) {
	p := newProject(t)
	p.save("src/a.frag", shader("../later/on/a.glsl", "A"))
	p.watch("spirv", "", "src")
	p.expectError("later/on/a.glsl")
	p.save("staging/on/a.glsl", "#define A 1\n")
	p.must(os.Rename("staging", "later"))
	p.expect(1, "src/a.frag.spv")

	p.save("staging/b.frag", shader("../../later/on/a.glsl", "A"))
	p.must(os.Rename("staging", "src/new"))
	p.expect(1, "src/new/b.frag.spv")
	p.must(os.Rename("src/new", "src/moved"))
	p.expect(1)
	p.save("src/moved/b.frag", shader("../../later/on/a.glsl", "A + 1"))
	p.expect(1, "src/moved/b.frag.spv")
	p.must(os.Rename("src/moved", "gone"))
	p.save("later/on/a.glsl", "#define A 2\n")
	p.expect(1, "src/a.frag.spv")
}

func TestOutputsAndPartsAreNoPrograms(t *testing.T) {
	p := newProject(t)
	p.save("part.frag", "const float A = 1.0;\n")
	p.save("a.frag", shader("part.frag", "A"))
	p.save("tone.bld", "mod curve;\n#[fragment]\nfn main(c: vec3) -> vec4 { vec4(curve::of(c.x), c.y, c.z, 1.0) }\n")
	p.save("curve.bld", "pub fn of(x: f64) -> f64 { x * x }\n")
	stop := p.watch("glsl", "", ".")
	p.expect(2, "a.frag.glsl", "tone.glsl")
	stop()
	p.watch("glsl", "", ".")
	p.expect(2)
	p.save("curve.bld", "pub fn of(x: f64) -> f64 { x * 0.375 }\n")
	p.expect(1, "tone.glsl")

	p.save("mine.frag.glsl", shader("part.frag", "A"))
	p.expectError("was not written by shadec")
	p.holds("mine.frag.glsl", "#include")
}

func TestMemoryIsFlat(t *testing.T) {
	p := newProject(t)
	p.save("a.frag", shader("shared.glsl", "A"))
	p.save("b.frag", shader("shared.glsl", "A"))
	const padding, saves = 20_000, 100
	header := func(n int) string { return fmt.Sprintf("#define A %d\n//%s\n", n, strings.Repeat("-", padding)) }
	p.save("shared.glsl", header(0))
	p.watch("spirv", "", ".")
	p.next()
	before := liveHeap()
	for n := 1; n <= saves; n++ {
		p.save("shared.glsl", header(n))
		p.expect(2, "a.frag.spv", "b.frag.spv")
	}
	if grown := liveHeap() - before; grown > padding*saves/4 {
		t.Errorf("the heap grew by %d bytes", grown)
	}
}

// manyShaders makes a thousand shaders, of which every hundredth includes few.glsl.
func manyShaders(t testing.TB) project {
	p := newProject(t)
	p.save("few.glsl", "#define A 0\n")
	p.save("most.glsl", "#define A 0\n")
	for i := range 1000 {
		header := "../most.glsl"
		if i%100 == 0 {
			header = "../few.glsl"
		}
		p.save(filepath.Join(fmt.Sprint(i/50), fmt.Sprint(i, ".frag")), shader(header, fmt.Sprint("A + ", i)))
	}
	p.watch("spirv", "", ".")
	p.next()
	return p
}

// BenchmarkSave times from saving a header until its outputs are replaced, and
// reports how much the live heap grew over all the saves.
func BenchmarkSave(b *testing.B) {
	for header, dependents := range map[string]int{"few.glsl": 10, "most.glsl": 990} {
		b.Run(fmt.Sprint(dependents, " of 1000"), func(b *testing.B) {
			p := manyShaders(b)
			before, saves := liveHeap(), 0
			for b.Loop() {
				saves++
				p.save(header, fmt.Sprint("#define A ", saves))
				if round := p.next(); len(round.Written) != dependents {
					b.Fatalf("%d outputs changed", len(round.Written))
				}
			}
			b.ReportMetric(float64(liveHeap()-before), "B-grown")
		})
	}
}

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}
