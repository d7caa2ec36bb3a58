// Package shadertest runs the tests in shader sources on the evaluator, for
// `shadec test` and for Bazel's shader_test.
package shadertest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/tools/internal/files"
)

// Config says which tests to run, and where to report them.
type Config struct {
	// Filter lists patterns, separated by commas or bars. A test runs if its name contains one.
	// In a pattern, * or .* stands for any text, and ^ and $ for the ends of the name.
	Filter string
	// XMLPath, if not empty, receives a JUnit report.
	XMLPath string
	// Steps is compiler.RunOptions.Steps.
	Steps int64
}

// ConfigFrom reads the environment that `bazel test` sets.
func ConfigFrom(getenv func(string) string) Config {
	return Config{Filter: getenv("TESTBRIDGE_TEST_ONLY"), XMLPath: getenv("XML_OUTPUT_FILE")}
}

// ErrFailed is the error of a run whose failures have been written to its output.
var ErrFailed error = failed{}

type failed struct{}

func (failed) Error() string { return "tests failed" }

// A suite is the results of one file. One that does not compile has a single failure.
type suite struct {
	file    string
	results []result
}

type result struct{ name, output, failure string }

// Run runs the tests of each file, and writes a line for each to out. Finding none is an error.
func Run(ctx context.Context, fsys fs.FS, paths []string, options compiler.Options, config Config, out io.Writer) error {
	options.Library = true
	var suites []suite
	var total, failures int
	for _, file := range paths {
		s, err := runFile(ctx, fsys, file, options, config, out)
		if err != nil {
			return err
		}
		suites, total, failures = append(suites, s), total+len(s.results), failures+s.failures()
	}
	if config.XMLPath != "" {
		if err := files.Replace([]files.Output{{Path: config.XMLPath, Data: junit(suites)}}); err != nil {
			return err
		}
	}
	switch {
	case total == 0 && config.Filter != "":
		return fmt.Errorf("no tests match the filter %q", config.Filter)
	case total == 0:
		return errors.New("no tests found: a test is `void test_NAME()` in GLSL, or a #[test] function in BuildLang")
	}
	_, err := fmt.Fprintf(out, "%d passed, %d failed\n", total-failures, failures)
	if failures > 0 {
		return ErrFailed
	}
	return err
}

func runFile(ctx context.Context, fsys fs.FS, file string, options compiler.Options, config Config, out io.Writer) (suite, error) {
	s := suite{file: file}
	var printed cappedBuffer
	record := func(name string, err error) {
		r := result{name: name, output: printed.String()}
		if printed.Reset(); err == nil {
			fmt.Fprintf(out, "ok    %s\n", name)
		} else {
			r.failure = err.Error()
			fmt.Fprintf(out, "FAIL  %s\n%s%s\n", name, r.output, r.failure)
		}
		s.results = append(s.results, r)
	}
	e, err := compiler.NewEvaluator(ctx, fsys, file, options, compiler.RunOptions{Output: &printed, Steps: config.Steps})
	if inSource := (*compiler.Error)(nil); errors.As(err, &inSource) {
		record(file, err)
		return s, nil
	} else if err != nil {
		return s, err
	}
	for _, warning := range e.Warnings {
		fmt.Fprint(out, warning)
	}
	for _, name := range e.Tests() {
		if ctx.Err() == nil && matches(config.Filter, name) {
			_, err := e.Call(ctx, name)
			record(name, err)
		}
	}
	return s, ctx.Err()
}

func (s suite) failures() (n int) {
	for _, r := range s.results {
		if r.failure != "" {
			n++
		}
	}
	return n
}

func matches(filter, name string) bool {
	patterns := strings.FieldsFunc(filter, func(r rune) bool { return r == ',' || r == '|' })
	for _, pattern := range patterns {
		pattern = "*" + strings.ReplaceAll(pattern, ".*", "*") + "*"
		if matched, _ := path.Match(strings.NewReplacer("*^", "", "$*", "").Replace(pattern), name); matched {
			return true
		}
	}
	return len(patterns) == 0
}

// A cappedBuffer keeps the start of what a test prints, so that a runaway loop cannot fill memory.
type cappedBuffer struct{ bytes.Buffer }

func (b *cappedBuffer) Write(text []byte) (int, error) {
	if b.Len() < 1<<20 {
		b.Buffer.Write(text)
	}
	return len(text), nil
}
