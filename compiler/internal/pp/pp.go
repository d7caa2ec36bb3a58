// Package pp is the GLSL preprocessor.
//
// Text is scanned into tokens one run at a time (scan.go), a run being a
// directive's line or the code up to the next directive. Groups that a
// conditional leaves out are stepped over without making tokens, and a header
// with a guard is not looked at twice. Macros expand on an explicit stack
// (expand.go) by the rules of C.
package pp

import (
	"context"
	"io/fs"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// A Config says how to preprocess. Run does not change it. Every field may be zero.
type Config struct {
	// FS holds the sources. Paths given to it are clean and use slashes, but
	// may begin with / or ../ if the caller's paths or an #include do.
	FS fs.FS
	// Text, from source.Decode, stands in for the content of the main file.
	Text *string
	// Entered, if not nil, is given the main file before any of it is read.
	Entered func(main *source.File)
	Defines []Define

	// IncludeDirs are searched last, in order.
	IncludeDirs []string
	// Roots returns the directories that together form the repository of a
	// file, such as its source tree and its tree of generated files. A quoted
	// include is sought beside the includer in each; then any include from each.
	Roots func(includer string) []string
	// IncludeHint returns a note for an include that was not found, or "".
	IncludeHint func(includer, name string) string
	// IgnoreCase lets an include that is not found match in another case.
	IgnoreCase bool
	// Visit is told, once each, of the paths read and of those tried in vain.
	Visit func(path string, found bool)

	Dialect Dialect
	// ForceVersion overrides #version. DefaultVersion applies without either,
	// and is 110 if zero.
	ForceVersion, DefaultVersion Version
	// Stage decides which macro such as GL_FRAGMENT_SHADER is predefined.
	Stage stage.Stage
	// HasExtension reports whether the macro of the named extension is predefined.
	HasExtension func(name string, version int, es, vulkan bool) bool
	// Lenient accepts what C preprocessors do and GLSL does not: redefinition,
	// reserved names, variadic macros, ?: in conditions, #warning, text after a
	// directive, and a #version that is not first, which is ignored.
	Lenient bool

	// Cache shares scanned text between runs.
	Cache *Cache
}

// A Define is a macro given by the caller. Name may end in a parameter list.
// Of two with one name, the later holds.
type Define struct{ Name, Value string }

type preprocessor struct {
	ctx    context.Context
	config *Config
	set    *source.Set
	diags  *diag.List
	out    *token.Stream
	names  *intern.Table

	symbols []symbol // by intern.ID
	stack   []frame  // the bottom frame holds the current run of the current file
	pending token.Flags
	nesting int // of macro arguments being expanded
	args    []argument
	spare   [][]token.Token

	in         *input
	files      map[string]*file // by path; nil for a missing one
	onceFiles  map[string][]*file
	conditions []condition
	runBuffer  []token.Token
	lineBuffer []token.Token

	commentsContinue bool // a backslash carries a // comment on to the next line
	bytes            int  // counted against limit.SourceBytes
	work             int  // counted against limit.MacroTokens
	stopped          bool
}

// Run preprocesses the file at path, adding what it reads to set. The result is
// never nil, but it is fit to parse only if diags has no errors. Cancellation
// of ctx is reported as an error.
func Run(ctx context.Context, config *Config, path string, set *source.Set, diags *diag.List) *token.Stream {
	names := new(intern.Table)
	p := &preprocessor{
		ctx: ctx, config: config, set: set, diags: diags, names: names,
		out:   &token.Stream{Names: names},
		stack: make([]frame, 1, 8),
		files: map[string]*file{},
	}
	var end source.Pos
	if main := p.loadMain(path); main != nil {
		p.enter(main, 0)
		if config.Entered != nil {
			config.Entered(p.in.source)
		}
		end = p.in.source.Pos(len(main.text))
		p.out.Tokens = make([]token.Token, 0, min(len(main.text)/2+16, limit.Tokens/2))
		p.settleVersion()
		for _, d := range config.Defines {
			p.defineFromCaller(d)
		}
		p.copyOutput()
	}
	p.out.Tokens = append(p.out.Tokens, token.Token{Kind: token.EOF, Flags: token.LineStart, Pos: end})
	return p.out
}

// copyOutput moves every token, expanded, to the output.
func (p *preprocessor) copyOutput() {
	for !p.stopped {
		if len(p.stack) == 1 && p.pending == 0 {
			p.copyPlain()
		}
		switch t := p.nextExpanded(); {
		case t.Kind == token.EOF:
			if !p.leave() {
				return
			}
		case isStray(t.Kind):
			p.reportStray(t)
		case len(p.out.Tokens) >= limit.Tokens:
			p.fatalf(t.Pos, "the shader has more than %d tokens", limit.Tokens)
		default:
			p.reserve(1)
			p.out.Tokens = append(p.out.Tokens, t)
		}
	}
}

// copyPlain is the short path: it copies the current run up to its first macro.
func (p *preprocessor) copyPlain() {
	run, n := p.stack[0].tokens, 0
	for _, t := range run {
		if t.Kind == token.Ident && p.symbols[t.Text].macro != nil || isStray(t.Kind) {
			break
		}
		n++
	}
	n = min(n, limit.Tokens-len(p.out.Tokens))
	p.reserve(n)
	p.out.Tokens = append(p.out.Tokens, run[:n]...)
	p.stack[0].tokens = run[n:]
}

// reserve makes room for n more tokens. It doubles, where append would grow a
// long slice by a quarter and copy it five times as often.
func (p *preprocessor) reserve(n int) {
	if old := p.out.Tokens; len(old)+n > cap(old) {
		p.out.Tokens = append(make([]token.Token, 0, min(2*(len(old)+n), limit.Tokens+1)), old...)
	}
}

func isStray(k token.Kind) bool { return k == token.Other || k >= token.Hash }

// reportStray reports a token that GLSL has no use for, once for a row of them.
func (p *preprocessor) reportStray(t token.Token) {
	switch text := p.out.Spelling(t); text[0] {
	case 0:
		p.fatalf(t.Pos, "unexpected NUL byte: the file is binary, or UTF-16 without a byte order mark")
	case '"':
		p.errorf(t.Pos, "the string does not end on its line")
	case '\\':
		p.errorf(t.Pos, "unexpected '\\': to continue a line it must be the last character")
	case '#':
		p.errorf(t.Pos, "unexpected '%s': a directive must begin its line", text)
	default:
		p.errorf(t.Pos, "unexpected character %q", text)
	}
	for f := &p.stack[len(p.stack)-1]; len(f.tokens) > 0 && isStray(f.tokens[0].Kind); {
		f.tokens = f.tokens[1:]
	}
}

func (p *preprocessor) errorf(pos source.Pos, format string, args ...any) *diag.Message {
	if p.stopped {
		return nil
	}
	m := p.diags.Errorf(pos, format, args...)
	p.stopped = p.diags.Full()
	return m
}

// fatalf reports an error after which more could only be consequences.
func (p *preprocessor) fatalf(pos source.Pos, format string, args ...any) *diag.Message {
	m := p.errorf(pos, format, args...)
	p.stopped = true
	return m
}

func (p *preprocessor) checkCancelled() {
	if err := p.ctx.Err(); err != nil {
		p.fatalf(0, "%v", err)
	}
}

// spell returns tokens as text, with a space wherever the source had any.
func (p *preprocessor) spell(tokens []token.Token) string {
	var b strings.Builder
	for i, t := range tokens {
		if i > 0 && t.Flags&token.SpaceBefore != 0 {
			b.WriteByte(' ')
		}
		text := p.out.Spelling(t)
		if !p.spend(len(text), t.Pos) {
			break
		}
		b.WriteString(text)
	}
	return b.String()
}

// isWord reports whether t is the given identifier.
func (p *preprocessor) isWord(t token.Token, word string) bool {
	return t.Kind == token.Ident && p.names.Text(t.Text) == word
}
