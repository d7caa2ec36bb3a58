package pp

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// inclusionBytes is what an inclusion counts for beside its text, so that tiny
// files that include each other twice reach the limit soon.
const inclusionBytes = 256

// A file is a source that has been read, however often it is included.
type file struct {
	path, text string
	info       fs.FileInfo
	once       bool      // it has #pragma once
	guard      intern.ID // while this macro is defined, it yields nothing

	scanned *scannedText
	ids     []intern.ID // from the IDs of scanned to ours; zero until needed
}

// An Include is the operand of an #include.
type Include struct {
	Name   string // with slashes, even where the source has backslashes
	Angled bool
}

func newInclude(name string, angled bool) Include {
	return Include{strings.ReplaceAll(name, `\`, "/"), angled}
}

// ReadFile returns the decoded text of a source, refusing one that is too large.
func ReadFile(files fs.FS, name string) (string, error) {
	f, err := readFile(files, name)
	if err != nil {
		return "", err
	}
	return f.text, nil
}

var errDirectory = errors.New("it is a directory")

func readFile(files fs.FS, name string) (*file, error) {
	if files == nil {
		return nil, fs.ErrNotExist
	}
	opened, err := files.Open(name)
	if err != nil {
		return nil, withoutPath(err)
	}
	defer opened.Close()
	info, err := opened.Stat()
	if err != nil {
		return nil, withoutPath(err)
	}
	if info.IsDir() {
		return nil, errDirectory
	}
	// A device or a pipe reports no size, so the read is bounded too.
	data := bytes.NewBuffer(make([]byte, 0, min(max(info.Size(), 0), limit.SourceBytes)+2*bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(opened, limit.SourceBytes+1)); err != nil {
		return nil, readError{withoutPath(err)}
	}
	if data.Len() > limit.SourceBytes {
		return nil, readError{fmt.Errorf("it is larger than %d MiB", limit.SourceBytes>>20)}
	}
	return &file{path: name, text: source.Decode(data.Bytes()), info: info}, nil
}

// A readError concerns a file that exists.
type readError struct{ error }

// withoutPath drops the path from an error, since it may be the host's.
func withoutPath(err error) error {
	if pathError := (*fs.PathError)(nil); errors.As(err, &pathError) {
		return pathError.Err
	}
	return err
}

// read reads a file for the first time.
func (p *preprocessor) read(name string) (*file, error) {
	f, err := readFile(p.config.FS, name)
	p.files[name] = f
	if p.config.Visit != nil {
		p.config.Visit(name, f != nil)
	}
	if f != nil {
		f.scanned = p.config.Cache.find(f.text)
		// One file may have two paths, such as an absolute and a relative one.
		f.once = slices.ContainsFunc(p.onceFiles[f.text], func(other *file) bool { return os.SameFile(f.info, other.info) })
	}
	return f, err
}

func (p *preprocessor) loadMain(name string) *file {
	var f *file
	var err error
	if text := p.config.Text; text != nil {
		f = &file{path: name, text: *text, scanned: p.config.Cache.find(*text)}
	} else if f, err = p.read(path.Clean(name)); err != nil {
		p.fatalf(0, "cannot read '%s': %v", name, err)
		return nil
	}
	if p.bytes = len(f.text); p.bytes > limit.SourceBytes {
		p.fatalf(0, "'%s' is larger than %d MiB", name, limit.SourceBytes>>20)
		return nil
	}
	return f
}

// include obeys an #include whose keyword has been read.
func (p *preprocessor) include(pos source.Pos) {
	operand, pos, ok := p.includeOperand(pos)
	if !ok {
		return
	}
	f := p.resolve(operand, pos)
	if f == nil || f.once || p.symbols[f.guard].macro != nil {
		return
	}
	p.bytes += len(f.text) + inclusionBytes
	switch tooDeep := p.in.depth >= limit.IncludeDepth; {
	case !tooDeep && p.bytes <= limit.SourceBytes:
		p.enter(f, pos)
	case p.isOpen(f):
		p.fatalf(pos, "'%s' includes itself without end", f.path).Notef(0, "give it an include guard or #pragma once")
	case tooDeep:
		p.fatalf(pos, "includes are nested more than %d deep", limit.IncludeDepth)
	default:
		p.fatalf(pos, "the shader includes more than %d MiB of text", limit.SourceBytes>>20)
	}
}

func (p *preprocessor) isOpen(f *file) bool {
	for in := p.in; in != nil; in = in.parent {
		if in.file == f {
			return true
		}
	}
	return false
}

// includeOperand reads "name", <name>, or macros that expand to either.
func (p *preprocessor) includeOperand(pos source.Pos) (Include, source.Pos, bool) {
	s := p.scanner()
	start := s.skipSpace(p.in.offset, false)
	if name, end := s.headerName(start); name != "" {
		p.in.offset = end
		p.expectEnd("include", p.restOfLine())
		return newInclude(name, s.text[start] == '<'), p.in.source.Pos(start), true
	}
	switch line := p.expandAll(nil, p.restOfLine()); {
	case len(line) == 1 && line[0].Kind == token.String && line[0].Text != 0:
		return newInclude(p.names.Text(line[0].Text), false), p.in.source.Pos(start), true
	case len(line) > 2 && line[0].Kind == token.Less && line[len(line)-1].Kind == token.Greater:
		return newInclude(p.spell(line[1:len(line)-1]), true), p.in.source.Pos(start), true
	}
	p.fatalf(pos, `#include needs "file" or <file>`)
	return Include{}, pos, false
}

// resolve finds an included file, or reports that it cannot.
func (p *preprocessor) resolve(operand Include, pos source.Pos) *file {
	includer := p.in.file.path
	if p.in.source.IsAssembled() {
		includer = p.set.Locate(pos).Path
	}
	candidates := p.config.Candidates(includer, operand)
	for _, name := range candidates {
		if f := p.try(name, pos); f != nil || p.stopped {
			return f
		}
	}
	var written, otherCase string
	for i := 0; i < len(candidates) && otherCase == ""; i++ {
		written, otherCase = candidates[i], p.matchCase(candidates[i])
	}
	if otherCase != "" && p.config.IgnoreCase {
		if f := p.try(otherCase, pos); f != nil {
			p.files[written] = f
			return f
		}
	}
	m := p.fatalf(pos, "cannot find include file '%s'", operand.Name)
	if otherCase != "" && otherCase != written {
		m.Notef(0, "'%s' differs only in case", otherCase)
	} else if len(candidates) > 0 {
		m.Notef(0, "tried %s", strings.Join(candidates, ", "))
	}
	if p.config.IncludeHint != nil {
		if hint := p.config.IncludeHint(includer, operand.Name); hint != "" {
			m.Notef(0, "%s", hint)
		}
	}
	return nil
}

// try returns the file at a path, or nil if there is none.
func (p *preprocessor) try(name string, pos source.Pos) *file {
	f, known := p.files[name]
	if known {
		return f
	}
	f, err := p.read(name)
	if _, exists := err.(readError); exists || errors.Is(err, fs.ErrPermission) {
		p.fatalf(pos, "cannot read '%s': %v", name, err)
	}
	return f
}

// Candidates lists the paths at which a file's include may be, best first.
func (c *Config) Candidates(includer string, operand Include) []string {
	name := operand.Name
	if path.IsAbs(name) || len(name) > 2 && name[1:3] == ":/" {
		return []string{path.Clean(name)}
	}
	var roots, paths []string
	if c.Roots != nil {
		roots = c.Roots(includer)
	}
	add := func(dir string) {
		if joined := path.Join(dir, name); !slices.Contains(paths, joined) {
			paths = append(paths, joined)
		}
	}
	if !operand.Angled {
		add(path.Dir(includer))
		dir := path.Dir(relativeToRoots(includer, roots))
		for _, root := range roots {
			add(path.Join(root, dir))
		}
	}
	for _, dir := range slices.Concat(roots, c.IncludeDirs) {
		add(dir)
	}
	return paths
}

// relativeToRoots removes from name the longest root that it lies under.
func relativeToRoots(name string, roots []string) string {
	shortest := name
	for _, root := range roots {
		if rest, ok := strings.CutPrefix(name, path.Clean(root)+"/"); ok && len(rest) < len(shortest) {
			shortest = rest
		}
	}
	return shortest
}

// matchCase returns the existing path that equals name but for case, or "".
func (p *preprocessor) matchCase(name string) string {
	const mostElements = 256
	dir, base := path.Dir(name), path.Base(name)
	if p.config.FS == nil || strings.Count(name, "/") > mostElements {
		return ""
	}
	if _, err := fs.Stat(p.config.FS, name); err == nil || dir == name {
		return name
	}
	if dir = p.matchCase(dir); dir == "" {
		return ""
	}
	entries, _ := fs.ReadDir(p.config.FS, dir) // an unreadable directory has no match
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), base) {
			return path.Join(dir, entry.Name())
		}
	}
	return ""
}

// markOnce obeys #pragma once.
func (p *preprocessor) markOnce() {
	f := p.in.file
	if p.onceFiles == nil {
		p.onceFiles = map[string][]*file{}
	}
	if !f.once {
		f.once, p.onceFiles[f.text] = true, append(p.onceFiles[f.text], f)
	}
}
