package watch

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/tools/internal/files"
)

// A root is a directory or a file that the user named.
type root struct {
	given, absolute string
	isDirectory     bool
}

func newRoot(given string) (root, error) {
	info, err := os.Stat(given)
	if err != nil {
		return root{}, err
	}
	absolute, err := filepath.Abs(given)
	if err != nil {
		return root{}, err
	}
	if absolute = resolveDirectory(absolute); info.IsDir() {
		absolute, err = filepath.EvalSymlinks(absolute)
	}
	return root{given, absolute, info.IsDir()}, err
}

// A source is a file that may be the start of a program.
type source struct {
	// path is as the user would write it, and place its directory below the root.
	path, place string
	language    string
}

// scan brings the sources at and below an absolute path up to date.
func (s *session) scan(changed string) error {
	if _, known := s.sources[changed]; known {
		delete(s.sources, changed)
	} else if !strings.HasPrefix(filepath.Base(changed), files.TemporaryPrefix) && !s.written[changed] {
		for path := range s.sources {
			if isWithin(path, changed) {
				delete(s.sources, path)
			}
		}
	}
	for _, r := range s.roots {
		start := changed
		if isWithin(r.absolute, changed) {
			start = r.absolute
			// Its parent tells when the root is replaced.
			if _, err := s.notifier.watchNearest(filepath.Dir(r.absolute)); err != nil && !r.isDirectory {
				return err
			}
		} else if !isWithin(changed, r.absolute) {
			continue
		}
		if err := filepath.WalkDir(start, func(path string, entry fs.DirEntry, err error) error { return s.visit(r, path, entry, err) }); err != nil {
			return err
		}
	}
	return nil
}

func (s *session) visit(r root, path string, entry fs.DirEntry, err error) error {
	// What is gone already has an event on its way. Hidden names are editors' and tools' own.
	if err != nil || path != r.absolute && strings.HasPrefix(entry.Name(), ".") {
		if entry != nil && entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	}
	if entry.IsDir() {
		_, err := s.notifier.watchNearest(path)
		return err
	}
	below, _ := filepath.Rel(r.absolute, path)
	found := source{path: filepath.ToSlash(filepath.Join(r.given, below)), place: filepath.Dir(below)}
	if found.language = compiler.ProgramLanguage(files.Host{}, found.path); found.language == "" && !r.isDirectory {
		found.language = compiler.LanguageOf(found.path)
	}
	if found.language != "" {
		s.sources[path] = found
	}
	return nil
}
