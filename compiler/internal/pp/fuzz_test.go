package pp

import (
	"bytes"
	"math/rand/v2"
	"os"
	"sync"
	"testing"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
	"github.com/rules-shader/rules_shader/internal/judge"
)

// encoded returns all that a run produced.
func (r result) encoded() []byte {
	tokens, _ := r.stream.MarshalBinary()
	return append(append(tokens, source.EncodeSets([]*source.Set{r.set})...), diag.Render(r.diagnostics)...)
}

// FuzzRun checks that errors have a place, that a cache changes nothing, and
// that the results survive encoding and printing.
func FuzzRun(f *testing.F) {
	for _, c := range judge.Cases(f) {
		f.Add([]byte(c.Source), false)
	}
	g := generator{rand.New(rand.NewPCG(3, 4))}
	for range 20 {
		f.Add([]byte(g.program()), true)
	}
	f.Add([]byte("#version 310 es\n#define V(...) #__VA_ARGS__\n#pragma a(b)\n#line 3 \"f\"\nV(1,\"\")\n#include <h>"), true)
	tree := os.DirFS(judge.CasesDir(f))
	f.Fuzz(func(t *testing.T, data []byte, lenient bool) {
		text, config := source.Decode(data), Config{FS: tree, Lenient: lenient}
		Includes(text)
		r := runText(config, text)
		if len(r.stream.Tokens) > 100_000 {
			return
		}
		config.Cache = new(Cache)
		for range 3 {
			if !bytes.Equal(r.encoded(), runText(config, text).encoded()) {
				t.Fatal("the cache changed the result")
			}
		}
		for _, d := range r.diagnostics {
			if d.Path == "" {
				t.Fatalf("no place: %s", d)
			}
		}
		if len(r.diagnostics) > 0 {
			return
		}
		var stream token.Stream
		tokens, _ := r.stream.MarshalBinary()
		sets, err := source.DecodeSets(source.EncodeSets([]*source.Set{r.set}))
		if err != nil || stream.UnmarshalBinary(tokens) != nil || !bytes.Equal(r.encoded(), result{&stream, sets[0], nil}.encoded()) {
			t.Fatal("the result does not survive encoding")
		}
		printed := Print(r.stream, r.set)
		if again := runText(config, string(printed)); again.String() != r.String() && !hasPredefined(r) {
			t.Fatalf("printed as\n%s\nwhich gives %s\nnot %s", printed, again, r)
		}
	})
}

// hasPredefined reports whether the output has a name that a fresh run would expand.
func hasPredefined(r result) bool {
	p := preprocessor{config: &Config{}, out: r.stream, names: r.stream.Names}
	for _, t := range r.stream.Tokens {
		if t.Kind == token.Ident && p.predefined(p.names.Text(t.Text)) != nil {
			return true
		}
	}
	return false
}

func TestCacheShared(t *testing.T) {
	tree := files("h", lines(200, "#if V == %d %% 4\nint f%d = V;\n#endif"))
	var cache Cache
	var group sync.WaitGroup
	for _, v := range []string{"0", "1", "2", "3", "0", "1", "2", "3"} {
		group.Go(func() {
			config := Config{FS: tree, Defines: []Define{{"V", v}}}
			want := runText(config, `#include "h"`).encoded()
			config.Cache = &cache
			for range 5 {
				if !bytes.Equal(want, runText(config, `#include "h"`).encoded()) {
					t.Errorf("V=%s: the cache changed the result", v)
				}
			}
		})
	}
	group.Wait()
}

func BenchmarkRun(b *testing.B) {
	header := "#define SCALE(x) ((x) * 2.0)\n" + lines(500, `// Shades one light, the way that number %[1]d needs it.
vec3 shade%[1]d(vec3 normal, vec3 toLight, float roughness) {
    float facing = max(dot(normal, normalize(toLight)), 0.0);
#if QUALITY > 1
    facing = pow(facing, roughness) * shadow%[2]d(toLight);
#endif
    return lights[%[1]d].colour.rgb * SCALE(facing) / (1.0 + roughness * roughness);
}`)
	for name, cache := range map[string]*Cache{"scanned": nil, "cached": new(Cache)} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(header)))
			b.ReportAllocs()
			for b.Loop() {
				runText(Config{Cache: cache}, header)
			}
		})
	}
}
