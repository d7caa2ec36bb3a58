// Package page compiles a program for WebGL, and writes the page that previews it.
package page

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"strings"
)

var (
	//go:embed page.html
	markup string
	//go:embed page.css
	style string
	//go:embed scene.js
	sceneScript string
	//go:embed renderer.js
	rendererScript string
	//go:embed page.js
	pageScript string
)

// JSON returns the snapshot as one line, which is safe inside a script element.
func (s *Snapshot) JSON() []byte {
	text, err := json.Marshal(s)
	if err != nil {
		panic(err) // a snapshot holds only what JSON can
	}
	return text
}

// HTML returns a page that needs no other file. Only a live one may connect, to
// its own server, for later snapshots.
func (s *Snapshot) HTML(live bool) []byte {
	script := sceneScript + rendererScript + pageScript
	connect, mode := "'none'", "still"
	if live {
		connect, mode = "'self'", "live"
	}
	policy := "default-src 'none'; img-src data:; connect-src " + connect + "; style-src " + digest(style) + "; script-src " + digest(script)
	return []byte(strings.NewReplacer(
		"{{policy}}", policy, "{{mode}}", mode, "{{style}}", style, "{{script}}", script, "{{snapshot}}", string(s.JSON()),
	).Replace(markup))
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
