package diag

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
)

func TestRender(t *testing.T) {
	var set source.Set
	var list List
	for range 2 {
		f := set.Add("a.frag", "first\n\té \x1b x", 0)
		list.Warnf(f.Pos(12), "odd").Notef(f.Pos(0), "see").Notef(0, "hint")
	}
	want := "a.frag:2:7: warning: odd\n\té \ufffd x\n\t    ^\na.frag:1:1: note: see\nfirst\n^\nnote: hint\n"
	if diff := cmp.Diff(want, Render(list.Resolve(&set))); diff != "" || list.HasErrors() {
		t.Error(diff)
	}
}

func TestHugeLineAndText(t *testing.T) {
	var set source.Set
	var list List
	side := strings.Repeat("é", 100_000)
	list.Errorf(set.Add("a", side+"@"+side, 0).Pos(len(side)), "%s", side)
	d := list.Resolve(&set)[0]
	if text := d.String(); len(text) > 1000 || d.Source[d.Caret] != '@' || strings.Contains(text, "\ufffd") {
		t.Errorf("%.2000s", text)
	}
}

func TestCap(t *testing.T) {
	var list List
	for i := range 3 * MaxMessages {
		list.Warnf(0, "%d", i)
		list.Errorf(0, "again")
	}
	if list.Full() || len(list.Messages) != MaxMessages+1 {
		t.Fatalf("warnings and repeats left %d messages", len(list.Messages))
	}
	for i := range 3 * MaxMessages {
		list.Errorf(0, "%d", i).Notef(0, "a note")
	}
	if text := Render(list.Resolve(new(source.Set))); !list.Full() || len(list.Messages) != 2*MaxMessages || !strings.Contains(text, tooManyText) {
		t.Error(text)
	}
}

func TestNearest(t *testing.T) {
	candidates := []string{"normalize", "colour", "colours", "MVP", "x", "tex2", "tex1"}
	for name, want := range map[string]string{"nromalise": "normalize", "color": "colour", "mvp": "MVP", "y": "", "tex3": "tex1", "position": ""} {
		if got := Nearest(name, candidates); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
