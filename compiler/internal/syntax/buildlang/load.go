package buildlang

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
)

// A Dependency is a `mod name;` or an include!("name").
type Dependency struct {
	Name     string
	IsModule bool

	pos source.Pos
}

// Paths returns the relative paths at which the file may be, best first.
func (d Dependency) Paths() []string {
	if d.IsModule {
		return []string{d.Name + ".bld", d.Name + "/mod.bld"}
	}
	return []string{d.Name}
}

// Dependencies lists the files that text, from source.Decode, names.
func Dependencies(text string) []Dependency {
	return dependencies(new(source.Set).Add("", text, 0), new(diag.List))
}

func dependencies(file *source.File, diags *diag.List) []Dependency {
	if !mentions(file.Text, "mod") && !mentions(file.Text, "include") {
		return nil
	}
	var found []Dependency
	var last [3]parse.Lexeme
	names := language.NewNames()
	for s := parse.NewScanner(&language, names, file, diags); s.Token != parse.EOF; s.Next() {
		switch {
		case s.Token == parse.Semicolon && last[2].Token == parse.Name && last[1].Token == Mod:
			found = append(found, Dependency{names.Text(last[2].Name), true, last[1].Pos})
		case s.Token == parse.String && last[2].Token == parse.LParen && last[1].Token == parse.Bang && names.Text(last[0].Name) == "include":
			found = append(found, Dependency{names.Text(s.Name), false, last[0].Pos})
		}
		last = [3]parse.Lexeme{last[1], last[2], s.Lexeme}
	}
	return found
}

// mentions reports whether text has word other than as the start of a longer one,
// which spares most files a scan.
func mentions(text, word string) bool {
	for {
		_, after, found := strings.Cut(text, word)
		if !found || after == "" || after[0] < 'a' || after[0] > 'z' {
			return found
		}
		text = after
	}
}

// Load adds to set the file at name, and the files that it needs, which are sought
// as quoted includes are. A file named again is added again, without its text.
func Load(config *pp.Config, name string, set *source.Set, diags *diag.List) {
	l := loader{config: config, set: set, diags: diags, read: map[string]bool{path.Clean(name): true}}
	if config.Text != nil {
		l.add(path.Clean(name), *config.Text, 0, 0)
	} else if text, err := l.readFile(path.Clean(name)); err != nil {
		diags.Errorf(0, "cannot read '%s': %v", name, err)
	} else {
		l.add(path.Clean(name), text, 0, 0)
	}
}

type loader struct {
	config *pp.Config
	set    *source.Set
	diags  *diag.List
	read   map[string]bool
	bytes  int
}

func (l *loader) readFile(name string) (string, error) {
	text, err := pp.ReadFile(l.config.FS, name)
	if l.config.Visit != nil {
		l.config.Visit(name, err == nil)
	}
	return text, err
}

func (l *loader) exists(name string) bool {
	_, err := fs.Stat(l.config.FS, name)
	return err == nil
}

func (l *loader) add(name, text string, at source.Pos, depth int) {
	switch l.bytes += len(text); {
	case l.bytes > limit.SourceBytes:
		l.diags.Errorf(at, "the program has more than %d MiB of text", limit.SourceBytes>>20)
	case depth > limit.IncludeDepth:
		l.diags.Errorf(at, "modules and includes are nested more than %d deep", limit.IncludeDepth)
	default:
		file := l.set.Add(name, text, at)
		for _, d := range dependencies(file, l.diags) {
			if l.diags.Full() {
				return
			}
			l.follow(file, d, depth+1)
		}
	}
}

func (l *loader) follow(from *source.File, d Dependency, depth int) {
	var candidates []string
	for _, name := range l.config.Candidates(from.Path, pp.Include{Name: d.Paths()[0]}) {
		if candidates = append(candidates, name); d.IsModule {
			candidates = append(candidates, strings.TrimSuffix(name, ".bld")+"/mod.bld")
		}
	}
	for _, name := range candidates {
		if l.read[name] {
			l.set.Add(name, "", d.pos)
			return
		}
		text, err := l.readFile(name)
		if err == nil {
			l.read[name] = true
			l.add(name, text, d.pos, depth)
			return
		}
		if !errors.Is(err, fs.ErrNotExist) && l.exists(name) {
			l.diags.Errorf(d.pos, "cannot read '%s': %v", name, err)
			return
		}
	}
	what := "the included file"
	if d.IsModule {
		what = "the file of module"
	}
	m := l.diags.Errorf(d.pos, "cannot find %s '%s'", what, d.Name).Notef(0, "tried %s", strings.Join(candidates, ", "))
	if l.config.IncludeHint != nil {
		if hint := l.config.IncludeHint(from.Path, d.Paths()[0]); hint != "" {
			m.Notef(0, "%s", hint)
		}
	}
}
