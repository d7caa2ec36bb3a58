package segment_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rules-shader/rules_shader/compiler/segment"
)

func parse(t testing.TB, path, text string, keys ...string) *segment.Template {
	t.Helper()
	template, err := segment.Parse(path, text, keys...)
	if err != nil {
		t.Fatal(err)
	}
	return template
}

func build(t testing.TB, fragment ...*segment.Segment) *segment.Shader {
	t.Helper()
	shader, err := (&segment.Builder{Fragment: fragment}).Build()
	if err != nil {
		t.Fatal(err)
	}
	return shader
}

func Example() {
	gain, _ := segment.Parse("gain.frag", "uniform float amount;\nfloat weigh(float x) { return x * amount; }", "amount", "weigh")
	sum, _ := segment.Parse("sum.frag", `// $insert{Gains}
out float total;
void main() {
  total = 0.0;
  // $repeat:{weigh|
  total += weigh(gl_FragCoord.x);
  // }$
}`, "Gains", "weigh")

	left, right := gain.Instantiate(), gain.Instantiate()
	main := sum.Instantiate().Insert("Gains", left, right)
	main.BindAt("weigh", 0, left.Key("weigh")).BindAt("weigh", 1, right.Key("weigh"))

	builder := segment.Builder{Fragment: []*segment.Segment{main}}
	shader, _ := builder.Build()
	fmt.Print(shader.Fragment.Text)
	fmt.Println(shader.Name(right.Key("amount")))
	// Output:
	// #version 330
	// uniform float amount_s1;
	// float weigh_s1(float x) { return x * amount_s1; }
	// uniform float amount_s2;
	// float weigh_s2(float x) { return x * amount_s2; }
	// out float total;
	// void main() {
	//   total = 0.0;
	//   total += weigh_s1(gl_FragCoord.x);
	//   total += weigh_s2(gl_FragCoord.x);
	// }
	// amount_s2 <nil>
}

func TestRenaming(t *testing.T) {
	template := parse(t, "a", "\ufeff// im $x\r\n #version 410 // v\r\n#include <im>\r\n#define line(x) im\r\ntime Im im /* im */ \"im\" 1.0f s.f im_s0 $ k_", "im", "f", "define", "unused", "k_")
	want := "#version 410 \n// im $x\n // v\n#include <im>\n#define line(x) im_s0x\ntime Im im_s0x /* im */ \"im\" 1.0f s.f_s0 im_s0 $ k_s0\n"
	if diff := cmp.Diff(want, build(t, template.Instantiate()).Fragment.Text); diff != "" {
		t.Error(diff)
	}
}

func TestSwizzlesAreNotKeys(t *testing.T) {
	template := parse(t, "a", "struct S { float a; }; c.rgb = rgb.rgb * s.a;", "rgb", "a")
	want := "#version 330\nstruct S { float a_s0; }; c.rgb = rgb_s0.rgb * s.a_s0;\n"
	if diff := cmp.Diff(want, build(t, template.Instantiate()).Fragment.Text); diff != "" {
		t.Error(diff)
	}
}

func TestBinds(t *testing.T) {
	one, many := parse(t, "one", "k", "k"), parse(t, "many", "// $repeat:{k| ignored\n[k]\n// }$", "k")
	for want, wire := range map[string]func(a, b, c, m, n *segment.Segment){
		"k_s2 k_s2 k_s2 [k_s3] [k_s4]": func(a, b, c, m, n *segment.Segment) {
			a.Bind("k", b.Key("k"))
			b.Bind("k", c.Key("k"))
			a.Bind("k", c.Key("k"))
		},
		"k_s0 k_s0 k_s2 [k_s3] [k_s4]": func(a, b, c, m, n *segment.Segment) { a.Bind("k", b.Key("k")); b.Bind("k", a.Key("k")) },
		"k_s0 k_s1 k_s2 [k_s4]":        func(a, b, c, m, n *segment.Segment) { m.Repeat(0, "k") },
		"k_s3_1 k_s1 k_s2 [k_s1] [k_s3_1] [k_s2] [k_s1] [k_s3_1] [k_s2]": func(a, b, c, m, n *segment.Segment) {
			n.Bind("k", m.Key("k")).BindAt("k", 2, c.Key("k"))
			m.BindAt("k", 0, b.Key("k")).Repeat(2, "k")
			a.Bind("k", n.Key("k").At(1))
		},
	} {
		all := []*segment.Segment{one.Instantiate(), one.Instantiate(), one.Instantiate(), many.Instantiate(), many.Instantiate()}
		wire(all[0], all[1], all[2], all[3], all[4])
		if got := strings.Join(strings.Fields(build(t, all...).Fragment.Text)[2:], " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// TestOrderDoesNotMatter makes random binds, rings and conflicts among them, in many orders.
func TestOrderDoesNotMatter(t *testing.T) {
	template := parse(t, "t", "a b\n// $repeat:{list|\nlist\n// }$", "a", "b", "list")
	random, built := rand.New(rand.NewPCG(5, 6)), 0
	for range 1000 {
		const count = 5
		var calls []func([]*segment.Segment)
		for i := range count {
			calls = append(calls, func(s []*segment.Segment) { s[i].Repeat(2, "list") })
		}
		for range 6 {
			from, to, i, j := random.IntN(count), random.IntN(count), random.IntN(2), random.IntN(2)
			calls = append(calls, []func([]*segment.Segment){
				func(s []*segment.Segment) { s[from].Bind("a", s[to].Key("a")) },
				func(s []*segment.Segment) { s[from].Bind("b", s[to].Key("list").At(j)) },
				func(s []*segment.Segment) { s[from].Bind("list", s[to].Key("list")) },
				func(s []*segment.Segment) { s[from].BindAt("list", i, s[to].Key("b")) },
				func(s []*segment.Segment) { s[from].BindAt("list", i, s[to].Key("list").At(j)) },
			}[random.IntN(5)])
		}
		var first string
		for round := range 6 {
			segments := make([]*segment.Segment, count)
			for _, i := range random.Perm(count) {
				segments[i] = template.Instantiate()
			}
			for _, i := range random.Perm(len(calls)) {
				calls[i](segments)
			}
			text := "refused"
			if shader, err := (&segment.Builder{Fragment: segments}).Build(); err == nil {
				text, built = shader.Fragment.Text, built+1
			}
			if round == 0 {
				first = text
			} else if text != first {
				t.Fatalf("one order gave\n%s\nand another\n%s", first, text)
			}
		}
	}
	if built < 2000 {
		t.Errorf("only %d wirings were valid", built)
	}
}

func TestTemplateErrors(t *testing.T) {
	for text, want := range map[string]string{
		"\n// $repeat:{key|":                 "t:2:1: this $repeat has no closing",
		"// $repeat:{key|\n// $repeat:{key|": "t:2:1: a $repeat cannot be inside another",
		"// $repeat:{key\n// }$":             "t:1:1: the keys of $repeat must end in '|'",
		"// $repeat:{key,kye|\n// }$":        "t:1:1: the template t has no key 'kye'; did you mean 'key'?",
		"// $insert{Other}":                  "t:1:1: the template t has no key 'Other'",
		"x; // $insert{key}":                 "t:1:4: a marker must be alone on its line",
		"  // }$":                            "t:1:3: this '}$' closes no $repeat",
	} {
		if _, err := segment.Parse("t", text, "key"); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestWiringErrors(t *testing.T) {
	one := parse(t, "one", "k", "k")
	host := parse(t, "host", "// $insert{In}\n// $repeat:{p,q|\np q\n// }$\nk", "In", "p", "q", "k")
	for want, wire := range map[string]func(h, a, b *segment.Segment){
		"host: the template host has no key 'x'":                                         func(h, a, b *segment.Segment) { h.Bind("x", a.Key("k")) },
		"host: the template one has no key 'p'":                                          func(h, a, b *segment.Segment) { h.Bind("p", a.Key("p")) },
		"host: 'k' is bound to both":                                                     func(h, a, b *segment.Segment) { h.Bind("k", a.Key("k")).Bind("k", b.Key("k")) },
		"host: 'p' is a list, so it cannot be bound to the single":                       func(h, a, b *segment.Segment) { h.Repeat(2, "p").Bind("p", a.Key("k")) },
		"host: 'q' is a list where one name is needed":                                   func(h, a, b *segment.Segment) { h.Repeat(1, "q").BindAt("p", 0, h.Key("q")) },
		"host: nothing is bound to 'p[0]'":                                               func(h, a, b *segment.Segment) { h.BindAt("p", 1, a.Key("k")) },
		"one: there is no 'p[2]': the list has 2 names":                                  func(h, a, b *segment.Segment) { a.Bind("k", h.Repeat(2, "p").Key("p").At(2)) },
		"host:2:1: the lists of this $repeat differ in length: 'p' has 2, and 'q' has 3": func(h, a, b *segment.Segment) { h.Repeat(2, "p").Repeat(3, "q") },
		"host:5:1: 'k' is a list, so it must be in a $repeat":                            func(h, a, b *segment.Segment) { h.Repeat(2, "k") },
		"host:1:1: nothing is inserted at 'In'":                                          func(h, a, b *segment.Segment) { h.Insert("In", a, b, host.Instantiate()) },
		"host: a segment of host is inserted into itself":                                func(h, a, b *segment.Segment) { h.Insert("In", host.Instantiate().Insert("In", h)) },
		"host: the template host has no line '// $insert{k}'":                            func(h, a, b *segment.Segment) { h.Insert("k", a) },
		"host: 'k' belongs to a segment of one, which is not in any":                     func(h, a, b *segment.Segment) { h.Bind("k", one.Instantiate().Key("k")) },
		"host: 'In' is where host inserts code":                                          func(h, a, b *segment.Segment) { h.Bind("In", a.Key("k")) },
		"host: a segment is nil":                                                         func(h, a, b *segment.Segment) { h.Insert("In", nil) },
		"host: 'p' must repeat from 0 to":                                                func(h, a, b *segment.Segment) { h.Repeat(1<<30, "p") },
		"host: the index of 'p[-1]'":                                                     func(h, a, b *segment.Segment) { h.BindAt("p", -1, a.Key("k")) },
		"grows beyond": func(h, a, b *segment.Segment) {
			for range 100 {
				inner := host.Instantiate().Insert("In")
				h.Insert("In", a, b, inner, inner)
				h = inner
			}
		},
		"nested more than": func(h, a, b *segment.Segment) {
			for range 10_000 {
				inner := host.Instantiate().Insert("In")
				h.Insert("In", inner)
				h = inner
			}
		},
	} {
		a, b := one.Instantiate(), one.Instantiate()
		h := host.Instantiate().Insert("In", a, b)
		wire(h, a, b)
		_, err := (&segment.Builder{Fragment: []*segment.Segment{h}}).Build()
		if fault := (*segment.Error)(nil); !errors.As(err, &fault) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestUniform(t *testing.T) {
	inner := parse(t, "inner", "deep shadowed twice own", "deep", "shadowed", "twice", "own")
	outer := parse(t, "outer", "// $insert{In}\nown shadowed plain", "In", "own", "list")
	twice := parse(t, "twice", "", "twice")
	shader := build(t, outer.Instantiate().Insert("In", inner.Instantiate()).Repeat(2, "list"), twice.Instantiate(), twice.Instantiate())
	for name, want := range map[string]string{"own": "own_s0", "deep": "deep_s1", "shadowed": "shadowed", "plain": "plain", "twice": "", "list": ""} {
		if got, err := shader.Uniform(name); got != want || (err != nil) != (want == "") {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
}

// volumes wires a renderer of n volumes, each of which is sampled, converted and accumulated.
func volumes(t testing.TB) func(n int) *segment.Builder {
	sampler := parse(t, "sampler", strings.Repeat("uniform mat4 toVolume; uniform sampler3D volume; // Some words.\n", 8)+
		strings.Repeat("float take(vec4 at) { return texture(volume, (toVolume * at).xyz).r; }\n", 16), "toVolume", "volume", "take", "hits")
	converter := parse(t, "converter", "uniform vec4 scale;\nvec4 paint(float v) { return scale * v; }", "scale", "paint")
	accumulator := parse(t, "accumulator", "if (seen) best = max(best, paint(take(at)));", "seen", "paint", "take")
	main := parse(t, "main", "// $insert{Helpers}\nvoid main() {\n// $repeat:{seen,hits|\nbool seen = hits();\n// }$\n// $insert{Steps}\n}", "Helpers", "Steps", "seen", "hits")
	return func(n int) *segment.Builder {
		m := main.Instantiate().Repeat(n, "seen")
		var helpers, steps []*segment.Segment
		for i := range n {
			s, c, a := sampler.Instantiate(), converter.Instantiate(), accumulator.Instantiate()
			m.BindAt("hits", i, s.Key("hits")).BindAt("seen", i, a.Key("seen"))
			helpers, steps = append(helpers, s, c), append(steps, a.Bind("take", s.Key("take")).Bind("paint", c.Key("paint")))
		}
		return &segment.Builder{Fragment: []*segment.Segment{m.Insert("Helpers", helpers...).Insert("Steps", steps...)}}
	}
}

func BenchmarkSixteenVolumes(b *testing.B) {
	wire := volumes(b)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := wire(16).Build(); err != nil {
			b.Fatal(err)
		}
	}
}
