//go:build bazel && full && corpus

package e2e

import (
	"flag"
	"os"
	"strings"
	"testing"
)

var (
	corpusDir        = flag.String("corpus", "", "a folder of real shaders, for TestGazelleOnACorpus")
	corpusDirectives = flag.String("directives", "", "Gazelle directives for it, separated by commas; the folder is copied to src")
)

func TestGazelleOnACorpus(t *testing.T) {
	if *corpusDir == "" {
		t.Fatal("give -corpus FOLDER")
	}
	m := gazelleModule(t)
	check(t, os.CopyFS(m.Path("src"), os.DirFS(*corpusDir)))
	for directive := range strings.SplitSeq(*corpusDirectives, ",") {
		m.appendTo("BUILD.bazel", "\n# gazelle:"+directive+"\n")
	}
	written := m.gazelle()
	t.Logf("%d binaries and %d libraries", strings.Count(written, "\nshader_binary("), strings.Count(written, "\nshader_library("))
	equal(t, "a second run", m.gazelle(), written)
	m.bazel("build", "--keep_going", "//src/...")
}
