package judge

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// A Case is a shader that states its right answer on an "// expect:" line.
// With neither Words nor ErrorLine, it must only compile to valid output.
type Case struct {
	Name   string // the file's name in CasesDir
	Source []byte
	// Words are the first words of the buffer at set 0, binding 0, after one
	// workgroup has run on CaseWords zeroed words.
	Words     []int32
	ErrorLine int // the line of the first error
}

// CaseWords is the size of the buffer that a Case writes.
const CaseWords = 64

// Root returns the folder of go.mod, above the test's own.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatal("the test does not run inside the module")
	return ""
}

// CasesDir returns the folder of the cases that every target shares.
func CasesDir(t testing.TB) string {
	return filepath.Join(Root(t), "compiler", "testdata", "cases")
}

// Cases returns the cases in CasesDir.
func Cases(t testing.TB) []Case { return CasesIn(t, CasesDir(t)) }

// CasesIn returns the cases in a folder, in name order. Every file directly in it must be one.
func CasesIn(t testing.TB, dir string) []Case {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil || len(entries) == 0 {
		t.Fatalf("no cases in %s: %v", dir, err)
	}
	expect := regexp.MustCompile(`// expect: ([^\r\n]+)`)
	var cases []Case
	for _, entry := range entries {
		if entry.IsDir() {
			continue
		}
		c := Case{Name: entry.Name()}
		if c.Source, err = os.ReadFile(filepath.Join(dir, c.Name)); err != nil {
			t.Fatal(err)
		}
		match := expect.FindSubmatch(c.Source)
		if match == nil {
			t.Fatalf("%s has no \"// expect:\" line", c.Name)
		}
		if err := c.parse(strings.TrimSpace(string(match[1]))); err != nil {
			t.Fatalf("%s: %v", c.Name, err)
		}
		cases = append(cases, c)
	}
	return cases
}

func (c *Case) parse(answer string) (err error) {
	if answer == "ok" {
		return nil
	}
	if line, ok := strings.CutPrefix(answer, "error "); ok {
		c.ErrorLine, err = strconv.Atoi(line)
		return err
	}
	for field := range strings.FieldsSeq(answer) {
		word, err := strconv.ParseInt(field, 0, 64)
		if err != nil {
			return err
		}
		c.Words = append(c.Words, int32(word))
	}
	return nil
}
