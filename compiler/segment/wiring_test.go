package segment_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/compiler/segment"
	"github.com/rules-shader/rules_shader/internal/judge"
)

const wiringFile = "s/mixer.segments.json"

// example returns the files of examples/segments, with old replaced in each.
func example(t testing.TB, old, edited string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, name := range []string{"mixer.segments.json", "gain.frag", "mixer.frag", "quad.vert"} {
		data, err := os.ReadFile(judge.Root(t) + "/examples/segments/" + name)
		if err != nil {
			t.Fatal(err)
		}
		files["s/"+name] = &fstest.MapFile{Data: bytes.ReplaceAll(data, []byte(old), []byte(edited))}
	}
	return files
}

// compile goes through the three steps, as the rules do.
func compile(files fstest.MapFS, target string) (*compiler.Result, error) {
	ctx, options := context.Background(), compiler.Options{Targets: []string{target}}
	preprocessed, err := compiler.Preprocess(ctx, files, []string{wiringFile}, options)
	if err != nil {
		return nil, err
	}
	checked, err := compiler.Check(ctx, preprocessed, options)
	if err != nil {
		return nil, err
	}
	return compiler.Emit(ctx, checked, target, options)
}

func TestExampleRenders(t *testing.T) {
	result, err := compile(example(t, "", ""), "spirv")
	if err != nil {
		t.Fatal(err)
	}
	var details struct{ Names map[string]map[string]any }
	manifest := result.Manifests[0]
	if err := json.Unmarshal(manifest.Programs[0].Details, &details); err != nil {
		t.Fatal(err)
	}
	on := details.Names["m"]["on"].([]any)
	values := map[any]any{details.Names["g0"]["amount"]: float32(0.125), details.Names["g1"]["amount"]: float32(0.4), on[0]: uint32(0), on[1]: uint32(1)}
	block := manifest.Files[1].Uniforms
	uniforms := make([]byte, 16)
	for _, member := range block.Block.Members {
		copy(uniforms[member.Offset:], judge.Bytes(values[member.Name]))
	}
	pixels := judge.Render(t, []judge.Draw{{
		Vertex: result.Files[0].Code, Fragment: result.Files[1].Code, Width: 2, Height: 1,
		Inputs: judge.Inputs{Resources: []judge.Resource{{Kind: judge.UniformBuffer, Data: uniforms}}},
	}})[0]
	if want := []byte{51, 51, 51, 255, 153, 153, 153, 255}; judge.PixelDifference(want, pixels) > 1 {
		t.Errorf("got %v, want %v", pixels, want)
	}
}

// The names differ with the side that an element stands on, but the program must not.
func TestBindsReadEitherWay(t *testing.T) {
	const binds = `"m.weigh[0]": "g0.weigh", "m.weigh[1]": "g1.weigh"`
	functions := regexp.MustCompile(`weigh_\w+`)
	for _, edited := range []string{binds, `"g0.weigh": "m.weigh[0]", "g1.weigh": "m.weigh[1]"`, `"g1.weigh": "m.weigh[1]", "m.weigh[0]": "g0"`} {
		wiring, err := segment.LoadWiring(example(t, binds, edited), wiringFile)
		if err != nil {
			t.Fatal(err)
		}
		shader, err := wiring.Build()
		if err != nil {
			t.Fatal(err)
		}
		// Two definitions, and then a call of each in the same order.
		if names := functions.FindAllString(shader.Fragment.Text, -1); len(names) != 4 || names[0] == names[1] || !slices.Equal(names[:2], names[2:]) {
			t.Errorf("%s gives %v", edited, names)
		}
	}
}

func TestLoad(t *testing.T) {
	template, err := segment.Load(example(t, "\n", "\r\n"), "s/gain.frag", "amount")
	if err != nil {
		t.Fatal(err)
	}
	shader, err := (&segment.Builder{Fragment: []*segment.Segment{template.Instantiate()}}).Build()
	if err != nil || !strings.Contains(shader.Fragment.Text, "uniform float amount_s0;\n") {
		t.Errorf("got %v, %v", shader, err)
	}
	if _, err := segment.Load(example(t, "", ""), "s/none.frag"); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a missing file gives %v", err)
	}
}

func TestInterfacesAgree(t *testing.T) {
	wiring, err := segment.LoadWiring(example(t, "", ""), wiringFile)
	if err != nil {
		t.Fatal(err)
	}
	shader, err := wiring.Build()
	if err != nil {
		t.Fatal(err)
	}
	for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
		text, _, err := compiler.Expand(context.Background(), example(t, "\n", lineEnd), wiringFile, compiler.Options{Stage: "frag"})
		if diff := cmp.Diff(shader.Fragment.Text, string(text)); err != nil || diff != "" {
			t.Errorf("%q: %v %s", lineEnd, err, diff)
		}
	}
}

func TestErrorsNameWhatWasWritten(t *testing.T) {
	for _, c := range []struct{ old, edited, want string }{
		{"weigh(level);", "weigh(level) + nothing;", "s/mixer.frag:14:37: error: 'nothing' is not declared"},
		{"weigh(level);", "weigh(level, 1);", "s/mixer.frag:14:22: error: no function matches the call 'weigh(float, int)'"},
		{"uniform float amount;", "", "s/gain.frag:5:20: error: 'amount' is not declared"},
		{"uniform float amount;", "#include \"quad.vert\"\n#error amount", "s/gain.frag:3:2: error: #error amount"},
		{"// }$\n    colour", "colour", "s/mixer.frag:13:5: error: this $repeat has no closing"},
		{`"m.on": 2`, `"m.on": 3`, "s/mixer.frag:13:5: error: the lists of this $repeat differ in length: 'm.on' has 3, and 'm.weigh' has 2"},
		{`"m.on": 2`, `"m.on": 2.5`, "json:8:22: error: expected a whole number"},
		{`"m.on": 2`, `"m.on": 2, "m.on": 2`, "json:8:25: error: 'm.on' is given twice"},
		{`"m.on": 2`, `"m.on": 2,`, "json:8:24: error: this is not JSON"},
		{`"bind"`, `"binds"`, "json:9:3: error: unknown field 'binds'; did you mean 'bind'?"},
		{`"src": "quad.vert"`, `"Src": "quad.vert"`, "json:3:14: error: unknown field 'Src'"},
		{`"src": "quad.vert"`, `"src": "none"`, "json:3:21: error: cannot read the template 'none'"},
		{`"amount",`, `"a mount",`, "json:4:42: error: the key 'a mount' is not an identifier"},
		{`"g0": "gain"`, `"g0": "gian"`, "json:7:35: error: unknown template 'gian'"},
		{`"g1.weigh"`, `"g1.wiegh"`, "json:9:52: error: the template s/gain.frag has no key 'wiegh'; did you mean 'weigh'?"},
		{`"g1.weigh"`, `"g2"`, "json:9:52: error: expected SEGMENT.KEY"},
		{`["g0", "g1"]`, `["g0"]`, "json:9:38: error: 'g1.weigh' belongs to segment 'g1', which is not in any stage"},
		{`["g0", "g1"]`, `["g0", "m"]`, "json:10:14: error: segment 'm' is inserted into itself"},
		{`["q"]`, `"q"`, "json:11:13: error: expected a list of segments"},
		{`["q"]`, `["q"], "version": 333`, "json:11:31: error: unknown GLSL version"},
	} {
		_, err := compile(example(t, c.old, c.edited), "spirv")
		var failure *compiler.Error
		if !errors.As(err, &failure) || len(failure.Diagnostics) != 1 || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "_s") {
			t.Errorf("%s:\n got %v\nwant %s", c.edited, err, c.want)
		}
	}
}

func FuzzAssemble(f *testing.F) {
	files := example(f, "", "")
	f.Add(string(files[wiringFile].Data), string(files["s/mixer.frag"].Data))
	f.Add(`{"templates":{"t":{"src":"mixer.frag","keys":["a","b"]}},"segments":{"s":"t","r":"t"},"repeat":{"s.a":2},
		"bind":{"r.b":"s.a[1]","r.a":"s.a"},"compute":["s","r"],"version":"310 es"}`, "#version 450\n// $repeat:{a|\nint a = b;\n// }$")
	f.Fuzz(func(t *testing.T, wiring, template string) {
		files[wiringFile].Data, files["s/mixer.frag"].Data = []byte(wiring), []byte(template)
		if w, err := segment.LoadWiring(files, wiringFile); err == nil {
			if shader, err := w.Build(); err == nil && shader.Fragment != nil {
				if len(shader.Fragment.Text) > 1<<16 {
					return
				}
				shader.Fragment.Remap("0:1(1): a\n0:2(1): b\n0:9(1): c")
			}
		}
		_, err := compile(files, "spirv")
		if failure := (*compiler.Error)(nil); errors.As(err, &failure) {
			for _, d := range failure.Diagnostics {
				if d.Path == "" {
					t.Fatalf("no place: %s", d)
				}
			}
		} else if err != nil {
			t.Fatal(err)
		}
	})
}

func TestDriverErrorIsRemapped(t *testing.T) {
	wiring, err := segment.LoadWiring(example(t, "level * amount", "level * amount[0]"), wiringFile)
	if err != nil {
		t.Fatal(err)
	}
	wiring.Segments["g1"].Bind("amount", wiring.Segments["g0"].Key("amount"))
	shader, err := wiring.Build()
	if err != nil {
		t.Fatal(err)
	}
	logs, err := judge.GLLogs([]judge.GLProgram{{Stages: map[string][]byte{"frag": []byte(shader.Fragment.Text)}}})
	got := shader.Fragment.Remap(strings.Join(logs, ""))
	if err != nil || !strings.Contains(got, "s/gain.frag:5(") || !strings.Contains(got, "s/gain.frag:2(") || !strings.Contains(got, "`amount'") {
		t.Errorf("%v\n%s", err, got)
	}
}
