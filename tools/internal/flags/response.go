package flags

import (
	"os"
	"strings"
	"unicode"
)

const maxResponseDepth = 8

// ExpandFiles replaces each argument @FILE by the arguments in FILE. They are
// separated by white space; quotes group, and a backslash keeps a quote, a space or
// another backslash from meaning anything.
func ExpandFiles(args []string) ([]string, error) { return expandFiles(args, 0) }

func expandFiles(args []string, depth int) ([]string, error) {
	var expanded []string
	for _, arg := range args {
		name, ok := strings.CutPrefix(arg, "@")
		if !ok {
			expanded = append(expanded, arg)
			continue
		}
		if depth == maxResponseDepth {
			return nil, Errorf("%s: argument files are nested more than %d deep", name, maxResponseDepth)
		}
		text, err := os.ReadFile(name)
		if err != nil {
			return nil, Errorf("cannot read the arguments: %v", err)
		}
		words, closed := split(strings.TrimPrefix(string(text), "\uFEFF"))
		if !closed {
			return nil, Errorf("%s: a quote is not closed", name)
		}
		if words, err = expandFiles(words, depth+1); err != nil {
			return nil, err
		}
		expanded = append(expanded, words...)
	}
	return expanded, nil
}

func split(text string) (words []string, closed bool) {
	var word []byte
	var quote byte
	inWord := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && quote != '\'' && i+1 < len(text) && strings.IndexByte(`\"' `, text[i+1]) >= 0:
			i++
			word, inWord = append(word, text[i]), true
		case quote != 0 && c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote, inWord = c, true
		case quote == 0 && c < unicode.MaxASCII && unicode.IsSpace(rune(c)):
			if inWord {
				words, word, inWord = append(words, string(word)), word[:0], false
			}
		default:
			word, inWord = append(word, c), true
		}
	}
	if inWord {
		words = append(words, string(word))
	}
	return words, quote == 0
}
