package main

import (
	"fmt"
	"log"
	"os"
	"strings"
)

// A line is one row of a definition file: a keyword and the rest.
type line struct {
	where, keyword, rest string
}

func (l line) fail(format string, args ...any) {
	log.Fatalf("%s: %s", l.where, fmt.Sprintf(format, args...))
}

// readLines drops comments and joins each line that starts with a backslash to the one before.
func readLines(path string) []line {
	data, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	var lines []line
	for i, text := range strings.Split(string(data), "\n") {
		keyword, rest, _ := strings.Cut(strings.TrimSpace(text), " ")
		switch {
		case keyword == "" || keyword[0] == '#':
		case keyword == `\`:
			lines[len(lines)-1].rest += " " + rest
		case keyword == "|":
			lines[len(lines)-1].rest += "\n" + rest
		default:
			lines = append(lines, line{fmt.Sprintf("%s:%d", path, i+1), keyword, strings.TrimSpace(rest)})
		}
	}
	return lines
}

// expand carries out "let" and "for".
func expand(lines []line) []line {
	var out []line
	for i := 0; i < len(lines); i++ {
		switch l := lines[i]; l.keyword {
		case "let":
			name, value, _ := strings.Cut(l.rest, " = ")
			return append(out, expand(substitute(lines[i+1:], []string{name}, []string{value}))...)
		case "for":
			end := loopEnd(lines, i)
			names, rows, _ := strings.Cut(l.rest, " in ")
			for row := range strings.SplitSeq(rows, ";") {
				if len(strings.Fields(row)) != len(strings.Fields(names)) {
					l.fail("%q does not match %q", row, names)
				}
				out = append(out, expand(substitute(lines[i+1:end], strings.Fields(names), strings.Fields(row)))...)
			}
			i = end
		default:
			out = append(out, l)
		}
	}
	return out
}

func loopEnd(lines []line, start int) int {
	depth := 0
	for i := start; i < len(lines); i++ {
		switch lines[i].keyword {
		case "for":
			depth++
		case "end":
			if depth--; depth == 0 {
				return i
			}
		}
	}
	lines[start].fail("for without end")
	return 0
}

// substitute replaces {name} by its value, where "-" stands for nothing.
func substitute(lines []line, names, values []string) []line {
	var pairs []string
	for i, name := range names {
		value := values[i]
		if value == "-" {
			value = ""
		}
		pairs = append(pairs, "{"+name+"}", value)
	}
	replacer := strings.NewReplacer(pairs...)
	out := make([]line, len(lines))
	for i, l := range lines {
		l.keyword, l.rest = replacer.Replace(l.keyword), replacer.Replace(l.rest)
		out[i] = l
	}
	return out
}
