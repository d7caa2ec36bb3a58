package remap

import (
	"slices"
	"strconv"
	"strings"
)

// LogOf rewrites the log that a driver gave for GLSL output with #line, using
// the file table in the output.
//
// Mesa 22 reports file 0 for any error in more than one token, whatever #line
// said. So for Mesa's file 0, every line of the output that has the reported
// number is a candidate, and the column and the names in the message choose
// between them. Where they cannot, the other files follow the message.
func LogOf(log, glsl string) string {
	files, lines := Files(glsl), numberLines(glsl)
	return rewrite(log, func(text string, p place) string {
		best := []int{p.file}
		if p.file == 0 && p.mesaColumn > 0 && len(lines[p.line]) > 0 {
			best = likeliestFiles(lines[p.line], p.mesaColumn, quotedNames(text[p.end:]))
		}
		message := strings.TrimRight(text, "\r\n")
		var result strings.Builder
		result.WriteString(p.replace(message, nameOf(files, best[0]), p.line))
		for _, file := range best[1:] {
			if name := nameOf(files, file); name != "" {
				result.WriteString(" (or in " + name + ":" + strconv.Itoa(p.line) + ")")
			}
		}
		return result.String() + text[len(message):]
	})
}

// A codeLine is a line of output, spaced as Mesa's preprocessor leaves it.
type codeLine struct {
	file int
	text string
}

// numberLines returns the code after the first #line, by the numbers that the directives give it.
func numberLines(glsl string) map[int][]codeLine {
	lines := map[int][]codeLine{}
	file, number, ahead, numbered := 0, 1, 0, false
	for text := range strings.Lines(glsl) {
		switch words := strings.Fields(text); {
		case len(words) == 0:
		case words[0] == "#version" && len(words) > 1:
			// Before GLSL 3.30, #line gives the number of its own line.
			if version, _, _ := cutNumber(words[1]); version > 100 && version < 300 {
				ahead = 1
			}
		case words[0] == "#line" && len(words) > 1:
			number, _, numbered = cutNumber(words[1])
			if number += ahead - 1; len(words) > 2 {
				file, _, _ = cutNumber(words[2])
			}
		case numbered:
			code := strings.Join(words, " ")
			if text[0] == ' ' || text[0] == '\t' {
				code = " " + code
			}
			lines[number] = append(lines[number], codeLine{file, code})
		}
		number++
	}
	return lines
}

// quotedNames returns what a message has in `name' or 'name'.
func quotedNames(message string) (names []string) {
	for i, part := range strings.Split(strings.ReplaceAll(message, "`", "'"), "'") {
		if name, _, _ := strings.Cut(part, "("); i%2 == 1 && name != "" {
			names = append(names, name)
		}
	}
	return names
}

// likeliestFiles returns, in order, the files of the candidates that fit a message best.
func likeliestFiles(candidates []codeLine, column int, names []string) (files []int) {
	best := -1
	for _, c := range candidates {
		score := 0
		if at := column - 1; at < len(c.text) && startsOperand(c.text, at) {
			score++
		}
		for _, name := range names {
			if slices.Contains(strings.FieldsFunc(c.text, isNotWord), name) {
				score += 2
			}
		}
		if score > best {
			best, files = score, files[:0]
		}
		if score == best {
			files = append(files, c.file)
		}
	}
	slices.Sort(files)
	return slices.Compact(files)
}

func isNotWord(r rune) bool {
	return r != '_' && (r < '0' || r > '9') && (r|0x20 < 'a' || r|0x20 > 'z')
}

// startsOperand reports whether an expression or a declaration could begin at an offset.
func startsOperand(code string, at int) bool {
	if isNotWord(rune(code[at])) {
		return strings.IndexByte("(+-!~", code[at]) >= 0
	}
	return at == 0 || isNotWord(rune(code[at-1]))
}
