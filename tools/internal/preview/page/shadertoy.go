package page

import (
	"io/fs"
	"path"
	"regexp"
	"testing/fstest"

	"github.com/rules-shader/rules_shader/compiler"
)

// isShadertoy reports whether a GLSL file defines mainImage and no main.
func isShadertoy(fsys fs.FS, file string) bool {
	text, err := compiler.ReadSource(fsys, file)
	if err != nil || compiler.LanguageOf(file) != "glsl" {
		return false
	}
	text = regexp.MustCompile(`//.*|(?s:/\*.*?\*/)`).ReplaceAllString(text, " ")
	return regexp.MustCompile(`\bvoid\s+mainImage\b`).MatchString(text) && !regexp.MustCompile(`\bvoid\s+main\b`).MatchString(text)
}

// shadertoy is a file system with one more file, beside the source, that makes a whole shader of it.
type shadertoy struct {
	fs.FS
	source string
}

func (s shadertoy) name() string {
	return path.Join(path.Dir(s.source), "mainImage of "+path.Base(s.source))
}

func (s shadertoy) Open(name string) (fs.File, error) {
	if name != s.name() {
		return s.FS.Open(name)
	}
	text := `#version 450
uniform vec3 iResolution, iChannelResolution[4];
uniform float iTime, iTimeDelta, iFrameRate, iChannelTime[4];
uniform int iFrame;
uniform vec4 iMouse, iDate;
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
#include "` + path.Base(s.source) + `"
out vec4 shadertoyColor;
void main() {
    vec4 color = vec4(0.0);
    mainImage(color, gl_FragCoord.xy);
    shadertoyColor = vec4(color.rgb, 1.0);
}
`
	return fstest.MapFS{"wrapper": {Data: []byte(text)}}.Open("wrapper")
}
