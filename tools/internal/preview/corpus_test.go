//go:build corpus

package preview

import (
	"flag"
	"path/filepath"
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
)

var fdssl = flag.String("fdssl", "", "a `folder` of .fdssl files")

// drawn says whether a twentieth of the picture differs from the background, without an error from
// WebGL. A vertex shader without inputs may put every vertex at one point, so it need not cover any.
const drawn = `(() => {
	const pen = new OffscreenCanvas(40, 40).getContext("2d");
	pen.drawImage(document.getElementById("picture"), 0, 0, 40, 40);
	const pixels = [...new Uint32Array(pen.getImageData(0, 0, 40, 40).data.buffer)];
	return state.now.frame > 1 && state.renderer.gl.getError() === 0 &&
		(state.renderer.inputs().length === 0 || pixels.filter((p) => p !== 0xff181311).length > pixels.length / 20);
})()`

func TestFDSSLCorpusDraws(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(*fdssl, "*.fdssl"))
	if len(paths) == 0 {
		t.Fatal("-fdssl must name a folder of .fdssl files")
	}
	b := judge.OpenBrowser(t, 800, 400)
	for _, path := range paths {
		b.Visit(stillPage(t, []string{path}, "essl:100"))
		b.Await(errorText, `""`)
		b.Await(drawn, "true")
		t.Log(filepath.Base(path), "draws")
	}
}
