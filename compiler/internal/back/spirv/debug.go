package spirv

import (
	"strings"
	"unicode/utf8"

	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
)

type debugState struct {
	strings map[string]id
	// The file and line of the last OpLine in the current block.
	lineFile id
	line     int
}

// cut splits text before it grows past n bytes, between characters.
func cut(text string, n int) (head, rest string) {
	if len(text) <= n {
		return text, ""
	}
	for n > 0 && !utf8.RuneStart(text[n]) {
		n--
	}
	return text[:n], text[n:]
}

func shortName(name string) string {
	name, _ = cut(name, maxText)
	return name
}

func (e *emitter) name(target id, name string) {
	if name != "" {
		e.names = writeText(e.names, spv.OpName, shortName(name), target)
	}
}

// cleanText makes text a valid SPIR-V string: UTF-8 without a zero byte.
func cleanText(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "?"), "\x00", " ")
}

func (e *emitter) stringID(text string) id {
	if e.strings[text] == 0 {
		if e.strings == nil {
			e.strings = make(map[string]id)
		}
		e.limit(len(text), maxText, "bytes in a string")
		e.strings[text] = e.newID(0)
		e.sources = writeText(e.sources, spv.OpString, shortName(cleanText(text)), e.strings[text])
	}
	return e.strings[text]
}

func (e *emitter) hasLines() bool { return e.o.Debug && e.o.Sources != nil }

// describeSource names the source language and, for debugging, gives the text of each file.
func (e *emitter) describeSource() {
	language, version := uint32(spv.SourceLanguageGLSL), uint32(450)
	if e.m.Entry.ES {
		language, version = uint32(spv.SourceLanguageESSL), 320
	}
	if !e.hasLines() {
		e.sources = write(e.sources, spv.OpSource, language, version)
		return
	}
	for _, file := range e.o.Sources.Files() {
		// What the command line defines has a file named in angle brackets.
		if e.strings[file.Path] != 0 || file.Text == "" || strings.HasPrefix(file.Path, "<command") {
			continue
		}
		path := e.stringID(file.Path)
		head, rest := cut(cleanText(file.Text), maxText)
		e.sources = writeText(e.sources, spv.OpSource, head, language, version, path)
		for rest != "" {
			head, rest = cut(rest, maxText)
			e.sources = writeText(e.sources, spv.OpSourceContinued, head)
		}
	}
}

// markLine ties the instructions that follow in a section to a position.
func (e *emitter) markLine(section *[]uint32, pos source.Pos) {
	if !e.hasLines() {
		return
	}
	at := e.o.Sources.Locate(pos)
	if at.File == nil {
		return
	}
	if file := e.stringID(at.Path); file != e.lineFile || at.Line != e.line {
		e.lineFile, e.line = file, at.Line
		*section = write(*section, spv.OpLine, file, uint32(at.Line), uint32(at.Column))
	}
}
