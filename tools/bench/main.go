// Bench times rules_shader beside glslc, SPIRV-Cross and naga, and prints a Markdown table.
//
//	go run ./tools/bench -corpus FOLDER [-runs N] [SUITE...]
//
// The folder holds real GLSL shaders, named by stage as in "sky.frag". Each comparison uses the
// shaders that both sides accept, and gives the median of the runs. glslc, spirv-val and
// spirv-cross must be on PATH; naga is used if it is.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/rules-shader/rules_shader/internal/workspace"
)

type suite struct {
	name, summary string
	run           func(*bench) error
}

var suites = []suite{
	{"bazel", "the corpus through the rules, against one action a shader", (*bench).bazelCorpus},
	{"variants", "1,024 variants through the rules", (*bench).bazelVariants},
	{"scale", "generated monorepos of 500 and 5,000 shaders", (*bench).bazelScale},
	{"command", "the corpus, one process a shader and all in one", (*bench).commandCorpus},
	{"text", "the corpus to each text target, against glslc and SPIRV-Cross", (*bench).textTargets},
	{"large", "generated shaders of 10,000 and 100,000 lines", (*bench).largeInputs},
	{"api", "the corpus through the Go API", (*bench).api},
}

// A bench holds what the suites share.
type bench struct {
	corpusDir, env string
	runs           int
	checkout       string
	scratch        string
	shadec         string
	hasNaga        bool
	loaded         *corpus
	workspace      *workspace.Workspace
}

func main() {
	if len(os.Args) > 1 && os.Args[1] == measureVerb {
		os.Exit(measureChild(os.Args[2:]))
	}
	b := &bench{}
	flag.StringVar(&b.corpusDir, "corpus", "", "a `folder` of GLSL shaders")
	flag.StringVar(&b.env, "target-env", "vulkan1.2", "the `environment` for which the corpus is compiled")
	flag.IntVar(&b.runs, "runs", 5, "how often to repeat each measurement")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: bench [flags] [SUITE...]")
		flag.PrintDefaults()
		for _, s := range suites {
			fmt.Fprintf(os.Stderr, "%-9s %s\n", s.name, s.summary)
		}
		os.Exit(2)
	}
	flag.Parse()
	chosen := slices.DeleteFunc(slices.Clone(suites), func(s suite) bool { return flag.NArg() > 0 && !slices.Contains(flag.Args(), s.name) })
	if b.runs < 1 || len(chosen) < flag.NArg() {
		flag.Usage()
	}
	if err := b.run(chosen); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(chosen []suite) (err error) {
	os.Setenv("PATH", os.Getenv("PATH")+string(filepath.ListSeparator)+workspace.Cache("judges", "bin"))
	_, err = exec.LookPath("naga")
	b.hasNaga = err == nil
	if b.checkout, err = workspace.Checkout(); err != nil {
		return err
	}
	if b.scratch, err = os.MkdirTemp("", "bench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.stopBazel(), os.RemoveAll(b.scratch)) }()
	b.shadec = filepath.Join(b.scratch, "shadec")
	if _, err := measure(b.checkout, "env", "CGO_ENABLED=0", "go", "build", "-o", b.shadec, "./tools/shadec"); err != nil {
		return err
	}

	fmt.Printf("%s/%s, %d processors, median of %d runs\n\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), b.runs)
	fmt.Println("| Work | By | Wall | CPU | Peak memory | Wall against ours | CPU against ours |\n|---|---|--:|--:|--:|--:|--:|")
	for _, s := range chosen {
		if err := s.run(b); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
	}
	return nil
}
