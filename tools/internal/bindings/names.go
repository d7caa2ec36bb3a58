package bindings

import (
	"slices"
	"strconv"
	"strings"
)

// A name is the words of an identifier, in lower-case ASCII. Each language joins them its own way.
type name []string

func isLower(c byte) bool { return 'a' <= c && c <= 'z' }
func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }
func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// words splits texts at punctuation and at the humps of camel case.
func words(texts ...string) (n name) {
	for _, text := range texts {
		start := 0
		for i := 0; i <= len(text); i++ {
			inWord := i < len(text) && (isLower(text[i]) || isUpper(text[i]) || isDigit(text[i]))
			isHump := inWord && i > 0 && isUpper(text[i]) && (isLower(text[i-1]) || i+1 < len(text) && isLower(text[i+1]))
			if inWord && !isHump {
				continue
			}
			if i > start {
				n = append(n, strings.ToLower(text[start:i]))
			}
			if start = i; !inWord {
				start++
			}
		}
	}
	return n
}

func (n name) with(texts ...string) name { return slices.Concat(n, words(texts...)) }

func (n name) snake() string { return strings.Join(n, "_") }
func (n name) upper() string { return strings.ToUpper(n.snake()) }

func (n name) camel() string {
	var text strings.Builder
	for _, word := range n {
		text.WriteString(strings.ToUpper(word[:1]) + word[1:])
	}
	return text.String()
}

// A namer hands out names that differ however they are joined.
type namer map[string]bool

func (taken namer) claim(n name) name {
	if len(n) == 0 || isDigit(n[0][0]) {
		n = slices.Concat(name{"n"}, n)
	}
	unique := n
	for i := 2; taken[strings.Join(unique, "")]; i++ {
		unique = n.with(strconv.Itoa(i))
	}
	taken[strings.Join(unique, "")] = true
	return unique
}

// fieldNames spells a record's fields as their author did, but for reserved words and for characters
// that no identifier has.
func fieldNames(r *record, reserved string) []string {
	taken := map[string]bool{}
	for word := range strings.FieldsSeq(reserved) {
		taken[word] = true
	}
	names := make([]string, len(r.fields))
	for i, f := range r.fields {
		spelling := strings.Map(func(c rune) rune {
			if c < 0x80 && (isLower(byte(c)) || isUpper(byte(c)) || isDigit(byte(c))) {
				return c
			}
			return '_'
		}, f.name)
		for taken[spelling] {
			spelling += "_"
		}
		taken[spelling], names[i] = true, spelling
	}
	return names
}
