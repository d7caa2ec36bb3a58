package compiler

import (
	"bytes"
	"encoding/binary"
	"io/fs"
	"path"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
)

// ReadSource returns a file's text as the compiler reads it: in UTF-8, with plain line ends.
func ReadSource(fsys fs.FS, file string) (string, error) { return pp.ReadFile(fsys, file) }

// IsOutput reports whether a file's content is SPIR-V, or text that this compiler wrote.
func IsOutput(content []byte) bool {
	const markerReach = 256
	return len(content) >= 4 && binary.LittleEndian.Uint32(content) == spv.Magic ||
		bytes.Contains(content[:min(len(content), markerReach)], []byte(text.Marker))
}

// ProgramLanguage returns the language of a file from which a program starts, and
// nothing for a header, an output or any other file.
func ProgramLanguage(fsys fs.FS, file string) string {
	if !IsSource(file) {
		return ""
	}
	if language := LanguageOf(file); language != "glsl" {
		return language
	}
	if !strings.EqualFold(path.Ext(file), ".glsl") {
		return "glsl"
	}
	content, err := ReadSource(fsys, file)
	if err != nil || IsOutput([]byte(content)) {
		return ""
	}
	switch Scan(file, []byte(content)).Kind {
	case StageSource:
		return "glsl"
	case EffectSource:
		return "glfx"
	}
	return ""
}
