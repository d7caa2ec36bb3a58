package app

import (
	"bytes"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestRootpathsNameSPIRV(t *testing.T) {
	if flag.NArg() != 2 {
		t.Fatalf("got the paths %q", flag.Args())
	}
	for _, path := range flag.Args() {
		if code, err := os.ReadFile(path); !bytes.HasPrefix(code, []byte{0x03, 0x02, 0x23, 0x07}) {
			t.Errorf("%s is not SPIR-V: %v", path, err)
		}
	}
}

func TestRunfilesHoldOnlyWhatShips(t *testing.T) {
	var got []string
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && entry.Name() != "runfiles_test" {
			got = append(got, path)
		}
		return err
	})
	want := []string{"app/assets/vs.bin", "app/lit/lit.frag.spv", "app/lit/lit.vert.spv", "app/values/values.comp.spv"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
