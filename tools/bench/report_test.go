package main

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
)

func TestSaveReplacesOnlyTheSuitesThatRan(t *testing.T) {
	docs := t.TempDir()
	page := judge.WriteFile(t, docs, "performance.md", []byte("# Method\n\n### bazel\n\nold\n\n### scale\n\nkept\n"))
	r := report{sections: []*section{{name: "bazel", text: "new\n"}, {name: "api", text: "added\n"}}, bars: []bar{{"a < b", "glslc", 10}}}
	if err := r.save(docs); err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(page); string(got) != "# Method\n\n### bazel\n\nnew\n\n### scale\n\nkept\n\n### api\n\nadded\n" {
		t.Errorf("the page is:\n%s", got)
	}
	svg, _ := os.ReadFile(filepath.Join(docs, "speed.svg"))
	if err := xml.Unmarshal(svg, new(struct{})); err != nil || !strings.Contains(string(svg), `x="380.0" y="56" width="150.0"`) {
		t.Errorf("the chart lacks a bar one decade long (%v):\n%s", err, svg)
	}
}
