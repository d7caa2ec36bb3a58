// Bench times rules_shader beside glslc, SPIRV-Cross and naga, and prints Markdown tables.
//
//	go run ./tools/bench -corpus FOLDER [-runs N] [SUITE...]
//
// The folder holds real GLSL shaders, named by stage as in "sky.frag". Each comparison uses the
// shaders that both sides accept, and gives the median of the runs. glslc, spirv-val and
// spirv-cross must be on PATH; naga is used if it is.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/internal/workspace"
)

type suite struct {
	name, summary string
	run           func(*bench) error
}

var suites = []suite{
	{"bazel", "the corpus through the rules, against one action a shader", (*bench).bazelCorpus},
	{"variants", "1,024 variants through the rules", (*bench).bazelVariants},
	{"matrix", "every language to every target, through the rules, the command and the Go API", (*bench).matrix},
	{"command", "the corpus, one process a shader and all in one", (*bench).commandCorpus},
	{"heavy", "the largest shaders of a corpus, with their headers", (*bench).heavyShaders},
	{"text", "the corpus to text targets, against glslc with SPIRV-Cross or naga", (*bench).textTargets},
	{"large", "generated shaders of 10,000 and 100,000 lines", (*bench).largeInputs},
	{"api", "the corpus through the Go API", (*bench).api},
	{"packages", "the Go benchmarks of BuildLang, the evaluator, effects, segments and the watcher", (*bench).packages},
	{"scale", "generated monorepos of 500 and 5,000 shaders; slow, so run only when named", (*bench).bazelScale},
}

// A bench holds what the suites share.
type bench struct {
	corpusDir, heavyDir, env string
	runs, half               int

	checkout, scratch, shadec string
	hasNaga                   bool
	loaded                    *corpus
	workspace                 *workspace.Workspace
	report
}

func main() {
	if len(os.Args) > 1 && os.Args[1] == measureVerb {
		os.Exit(measureChild(os.Args[2:]))
	}
	b := &bench{}
	flag.StringVar(&b.corpusDir, "corpus", "", "a `folder` of GLSL shaders")
	flag.StringVar(&b.heavyDir, "heavy", "", "another `folder` for the heavy suite")
	flag.IntVar(&b.half, "half", 0, "use only half 1 or half 2 of the shaders: one to tune on, and one to report")
	flag.StringVar(&b.env, "target-env", "vulkan1.2", "the `environment` for which real shaders are compiled")
	flag.IntVar(&b.runs, "runs", 3, "how often to repeat each measurement")
	write := flag.Bool("write", false, "put the results in docs/performance.md, and draw docs/speed.svg")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: bench [flags] [SUITE...]")
		flag.PrintDefaults()
		for _, s := range suites {
			fmt.Fprintf(os.Stderr, "%-9s %s\n", s.name, s.summary)
		}
		os.Exit(2)
	}
	flag.Parse()
	chosen := slices.DeleteFunc(slices.Clone(suites), func(s suite) bool {
		return !slices.Contains(flag.Args(), s.name) && (flag.NArg() > 0 || s.name == "scale")
	})
	if b.runs < 1 || b.half < 0 || b.half > 2 || len(chosen) < flag.NArg() {
		flag.Usage()
	}
	err := b.run(chosen)
	if *write && b.checkout != "" {
		err = errors.Join(err, b.save(filepath.Join(b.checkout, "docs")))
	}
	if err != nil {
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

	// One suite's failure does not cost the others' figures.
	for _, s := range chosen {
		b.begin(s.name, fmt.Sprintf("%s. Median of %d runs.", machine(), b.runs))
		if suiteErr := s.run(b); suiteErr != nil {
			b.printf("This suite did not finish.\n")
			err = errors.Join(err, fmt.Errorf("%s: %w", s.name, suiteErr))
		}
	}
	return err
}

func machine() string {
	info, _ := os.ReadFile("/proc/cpuinfo")
	_, rest, _ := strings.Cut(string(info), "model name\t: ")
	model, _, _ := strings.Cut(rest, "\n")
	return fmt.Sprintf("%d cores of %s, %s", runtime.NumCPU(), cmp.Or(model, runtime.GOARCH), runtime.GOOS)
}
