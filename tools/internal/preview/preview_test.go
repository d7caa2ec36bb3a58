package preview

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
	"github.com/rules-shader/rules_shader/tools/internal/files"
	"github.com/rules-shader/rules_shader/tools/internal/preview/page"
)

func save(t *testing.T, path, text string) {
	t.Helper()
	if err := files.Replace([]files.Output{{Path: path, Data: []byte(text)}}); err != nil {
		t.Fatal(err)
	}
}

func serve(t *testing.T, paths ...string) string {
	server, err := Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	ended := make(chan error)
	go func() {
		ended <- server.Serve(t.Context(), func() *page.Snapshot { return page.Compile(t.Context(), files.Host{}, paths, compiler.Options{}) })
	}()
	t.Cleanup(func() {
		if err := <-ended; err != context.Canceled {
			t.Error(err)
		}
	})
	return server.URL()
}

// pixel is the colour at a fraction of the picture's width and height, from the top left.
func pixel(x, y float64) string {
	return fmt.Sprintf(`(() => {
		const picture = document.getElementById("picture"), pen = new OffscreenCanvas(1, 1).getContext("2d");
		pen.drawImage(picture, -Math.floor(%g * picture.width), -Math.floor(%g * picture.height));
		return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
	})()`, x, y)
}

func enter(label, value string) string {
	return fmt.Sprintf(`(input => { input.value = %q; input.dispatchEvent(new Event("input")); input.dispatchEvent(new Event("change")); })(
		document.querySelector('[aria-label=%q]'))`, value, label)
}

const errorText = `document.getElementById("errors").innerText`

func TestLivePage(t *testing.T) {
	t.Chdir(t.TempDir())
	const name = "<img src=x onerror=window.hacked=1>.frag"
	save(t, "lib/green.glsl", "#define GREEN 0.0\n")
	save(t, name, `#version 330
#include "lib/green.glsl"
uniform float gain = 0.2;
in vec2 uv;
out vec4 colour;
void main() { colour = vec4(gain, GREEN, step(0.5, uv.y), 1.0); }`)
	b := judge.OpenBrowser(t, 640, 300)
	b.Visit(serve(t, name))
	b.Await(pixel(0.5, 0.1), "[51,0,255]")
	b.Await(pixel(0.5, 0.9), "[51,0,0]")

	b.Eval(enter("gain", "0.8"))
	b.Await(pixel(0.5, 0.9), "[204,0,0]")

	save(t, "lib/green.glsl", "#define GREEN 1.0\n")
	b.Await(pixel(0.5, 0.9), "[204,255,0]")

	save(t, "lib/green.glsl", "#define GREEN 0.0\nfloat x = broken; // </script><script>window.hacked=1</script>\n")
	b.Await(errorText+`.includes("lib/green.glsl:2:11")`, "true")
	b.Await(pixel(0.5, 0.9), "[204,255,0]")
	b.Eval("window.stale = true; location.reload()")
	b.Await(`!window.stale && `+errorText+`.includes("// </script><script>window.hacked=1</script>")`, "true")
	b.Await(pixel(0.5, 0.9), "[51,255,0]")
	b.Await(`[window.hacked, document.images.length, document.title.startsWith("<img")]`, "[null,0,true]")

	save(t, "lib/green.glsl", "#define GREEN 0.4\n")
	b.Await(pixel(0.5, 0.9), "[51,102,0]")
	b.Await(`document.getElementById("errors").hidden`, "true")
}

func TestEveryLanguageDraws(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "toy.glsl", `void mainImage(out vec4 c, in vec2 at) { c = vec4(step(0.25, at / iResolution.xy), texelFetch(iChannel0, ivec2(0), 0).a, 0); }`)
	save(t, "block.vert", `#version 450
layout(location=0) in vec3 inPos; layout(location=1) in vec3 inNormal; layout(location=0) out float outLength;
layout(binding=0) uniform Camera { mat4 projection, view, model; } camera;
void main() { outLength = length(inNormal); gl_Position = camera.projection * camera.view * camera.model * vec4(inPos, 1); }`)
	save(t, "block.frag", `#version 450
layout(location=0) in float inLength; layout(location=0) out vec4 c; layout(push_constant) uniform Push { vec3 tint; };
void main() { c = vec4(tint * vec3(inLength, 0.2, 0), 1); }`)
	save(t, "two.glfx", `shader Place(in vec3 position : 0) { gl_Position = vec4(position, 1); }
shader Red(out vec4 c) { c = vec4(1, 0, 0, 1); }
shader Blue(out vec4 c) { c = vec4(0, 0, 1, 1); }
shader Count() {}
technique Unseen { pass count { cs(430) = Count() : in(local_size_x = 1); } }
technique T { pass red { vs(330) = Place(); fs(330) = Red(); } pass blue { vs(330) = Place(); fs(330) = Blue(); } }`)
	save(t, "gain.frag", "uniform float amount = 0.6;\nout vec4 c;\nvoid main() { c = vec4(amount); }\n")
	save(t, "mix.segments.json", `{"templates": {"gain": {"src": "gain.frag", "keys": ["amount"]}}, "segments": {"g": "gain"}, "fragment": ["g"]}`)
	save(t, "flat.bld", "#[uniform(set = 1, binding = 2)] const level: f64 = 0.4;\n#[fragment]\nfn main() -> vec4 { vec4(level, 0.0, 1.0, 1.0) }\n#[compute] fn unseen() {}")
	save(t, "cube.fdssl", `uniform Mat4 uProjectionMatrix
uniform Mat4 uModelViewMatrix
uniform Float LightX
vert place : (Vec3 aVertPos) -> () = { set gl_Position uProjectionMatrix * uModelViewMatrix * (vec4 aVertPos[x] aVertPos[y] aVertPos[z] 1.0) }
frag paint : () -> () = { set gl_FragColor vec4 0.0 (LightX / 10.0) 0.0 1.0 }
demo : Prog = mkProg place paint`)
	const background = "[17,19,24]"
	b := judge.OpenBrowser(t, 800, 300)
	for _, c := range []struct{ files, target, centre, corner string }{
		{"toy.glsl", "essl", "[255,255,255]", "[0,255,255]"},
		{"block.vert block.frag", "essl", "[255,51,0]", background},
		{"mix.segments.json", "essl", "[153,153,153]", "[153,153,153]"},
		{"flat.bld", "essl", "[102,0,255]", "[102,0,255]"},
		{"cube.fdssl", "essl:100", "[0,255,0]", background},
		{"two.glfx", "essl", "[255,0,0]", "[255,0,0]"},
	} {
		b.Visit(stillPage(t, strings.Fields(c.files), c.target))
		b.Await(errorText, `""`)
		b.Await(pixel(0.5, 0.5), c.centre)
		b.Await(pixel(0.01, 0.01), c.corner)
	}
	b.Eval(enter("Technique and pass", "T.blue"))
	b.Await(pixel(0.5, 0.5), "[0,0,255]")
	b.Eval(`[...document.querySelectorAll("#targets button")].find(b => b.innerText == "hlsl").click()`)
	b.Await(`document.getElementById("code").innerText.includes("SV_Target")`, "true")
}

func TestNothingToDraw(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"a.comp": "#version 450\nvoid main() {}", "a.bld": "fn f() {}", "a.vert": "#version 450\nvoid main() {}"} {
		save(t, name, text)
		if err := page.Compile(t.Context(), files.Host{}, []string{name}, compiler.Options{}).Err; err == nil || !strings.Contains(err.Error(), "nothing to preview") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func stillPage(t *testing.T, paths []string, target string) string {
	t.Helper()
	snapshot := page.Compile(t.Context(), files.Host{}, paths, compiler.Options{Targets: []string{target}})
	if snapshot.Err != nil {
		t.Fatal(snapshot.Err)
	}
	path := filepath.Join(t.TempDir(), "page.html")
	save(t, path, string(snapshot.HTML(false)))
	return "file://" + path
}

func TestServesNothingElse(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("a.frag", []byte("void main() { gl_FragColor = vec4(1.0); }"), 0o666); err != nil {
		t.Fatal(err)
	}
	url := serve(t, "a.frag")
	for _, c := range []struct {
		path, host string
		status     int
	}{{"", "", 200}, {"", "localhost:1", 200}, {"a.frag", "", 404}, {"../a.frag", "", 404}, {"", "other.example", 403}, {"events", "127.0.0.1.other.example:80", 403}} {
		request, _ := http.NewRequest("GET", url+c.path, nil)
		request.Host = c.host
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		if response.Body.Close(); response.StatusCode != c.status {
			t.Errorf("%+v: got status %d", c, response.StatusCode)
		}
	}
}
