//go:build corpus

package compiler_test

import (
	"flag"
	"io/fs"
	"os"
	"path"
	"regexp"
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
)

var (
	buildLangCorpus = flag.String("buildlang", "", "a `folder` to search for .bld files with a stage attribute")
	fdsslCorpus     = flag.String("fdssl", "", "a `folder` to search for .fdssl files")
)

// corpusFiles returns the files of a language under a folder, and the names of those that match.
func corpusFiles(t *testing.T, dir, extension, pattern string) (s sources, matching []string) {
	s = sources{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == extension {
			if s[name] = readText(t, dir, name); regexp.MustCompile(pattern).MatchString(s[name]) {
				matching = append(matching, name)
			}
		}
		return err
	})
	if err != nil || len(matching) == 0 {
		t.Fatalf("found no %s files in %q: %v", extension, dir, err)
	}
	t.Logf("%d files", len(matching))
	return s, matching
}

func TestBuildLangCorpus(t *testing.T) {
	s, files := corpusFiles(t, *buildLangCorpus, ".bld", `(?m)^#\[(vertex|fragment|compute)`)
	shaders := judgeBuildLang(t, s, files)
	for _, shader := range shaders {
		shader.Model = "6.0"
		shaders = append(shaders, shader)
	}
	verdicts, err := judge.CompileHLSL(shaders)
	if err != nil {
		t.Fatal(err)
	}
	for i, verdict := range verdicts {
		if !verdict.Accepted {
			t.Errorf("shader model %s: %s\n%s", shaders[i].Model, verdict.Text, shaders[i].Code)
		}
	}
}

func TestFDSSLCorpus(t *testing.T) {
	s, files := corpusFiles(t, *fdsslCorpus, ".fdssl", "")
	var texts []string
	for _, file := range files {
		texts = append(texts, s[file])
	}
	judgeFDSSL(t, texts)
}
