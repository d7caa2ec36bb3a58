//go:build bazel

package e2e

import (
	"encoding/json"
	"go/version"
	"regexp"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
)

// Air-gapped builds use the installed Go, so they cannot show this.
func TestRulesGoDefaultSDKCanBuildTheModule(t *testing.T) {
	release := regexp.MustCompile(`"rules_go", version = "(.*)"`).FindStringSubmatch(readCheckout(t, "MODULE.bazel"))[1]
	path := judge.Run(t, "/", "go", "list", "-m", "-f", "{{.GoMod}}", "github.com/bazelbuild/rules_go@v"+release)
	var theirs, ours struct{ Go, Toolchain string }
	check(t, json.Unmarshal(judge.Run(t, "/", "go", "mod", "edit", "-json", strings.TrimSpace(string(path))), &theirs))
	check(t, json.Unmarshal(judge.Run(t, judge.Root(t), "go", "mod", "edit", "-json"), &ours))
	if !version.IsValid(theirs.Toolchain) || version.Compare("go"+ours.Go, theirs.Toolchain) > 0 {
		t.Errorf("go.mod asks for Go %s, but the default SDK of rules_go %s is %q", ours.Go, release, theirs.Toolchain)
	}
}
