// Shadec compiles shaders. Run `shadec help` for its verbs and flags.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/tools/internal/files"
	"github.com/rules-shader/rules_shader/tools/internal/flags"
)

// version is set by a release build.
var version = "development"

// Exit statuses.
const (
	exitInput = 1
	exitUsage = 2
)

func main() {
	postponeCollection()
	os.Exit(execute(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// postponeCollection lets most runs end before the garbage collector first starts.
func postponeCollection() {
	usual := debug.SetGCPercent(800)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}

// collectEarly suits many small compiles, for which reusing memory costs less than touching new pages.
func collectEarly() { debug.SetGCPercent(200) }

// A command is one run of the program.
type command struct {
	ctx            context.Context
	verb           *verb
	stdin          io.Reader
	stdout, stderr io.Writer
	// diagnostics is the value of --diagnostics, and collected what waits to be printed as JSON.
	diagnostics string
	collected   []compiler.Diagnostic
	// inputs are the files that it is known to read.
	inputs files.Inputs
	// listed is the flags that help last showed.
	listed []flags.Flag
}

var (
	// errReported ends a run whose errors have been printed.
	errReported = errors.New("failed")
	// errHelped ends a run that only printed its help.
	errHelped = errors.New("helped")
)

func execute(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := &command{ctx: ctx, stdin: stdin, stdout: stdout, stderr: stderr}
	args, err := flags.ExpandFiles(args)
	if err == nil {
		c.verb, args = chooseVerb(args)
		err = c.verb.run(c, args)
	}
	defer c.flush()
	return c.report(err)
}

// flush prints the diagnostics that wait to be JSON, as one line.
func (c *command) flush() {
	if c.diagnostics == "json" {
		text, _ := json.Marshal(append([]compiler.Diagnostic{}, c.collected...))
		fmt.Fprintf(c.stderr, "%s\n", text)
		c.collected = nil
	}
}

// untilInterrupted runs a verb that ends only when told to, which is no failure.
func (c *command) untilInterrupted(run func() error) error {
	ctx, stop := signal.NotifyContext(c.ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	c.ctx = ctx
	if err := run(); ctx.Err() == nil {
		return err
	}
	return nil
}

// report prints an error, if there is one, and returns the exit status that it calls for.
func (c *command) report(err error) int {
	var inSource *compiler.Error
	switch {
	case err == nil || err == errHelped:
		return 0
	case errors.As(err, &inSource):
		c.print(inSource.Diagnostics)
	case err != errReported:
		c.print([]compiler.Diagnostic{{Path: "shadec", Severity: "error", Text: err.Error()}})
	}
	if isUsageError(err) {
		return exitUsage
	}
	return exitInput
}

func isUsageError(err error) bool {
	var inOptions *compiler.UsageError
	var inFlags *flags.Error
	return errors.As(err, &inOptions) || errors.As(err, &inFlags)
}

// print prints errors and warnings in the form that --diagnostics asks for.
func (c *command) print(diagnostics []compiler.Diagnostic) {
	if c.diagnostics == "json" {
		c.collected = append(c.collected, diagnostics...)
		return
	}
	for _, d := range diagnostics {
		c.stderr.Write(d.Append(nil))
	}
}

// parse reads the arguments of a verb that compiles, with its own flags. Its inputs
// are then paths of files.Host.
func (c *command) parse(args []string, own ...flags.Flag) (*flags.Arguments, error) {
	own = append(own, flags.Text("--diagnostics", "json", "print errors and warnings as one JSON array", &c.diagnostics))
	if c.helps(args, own, new(flags.Arguments).Flags()) {
		return nil, errHelped
	}
	a, err := flags.Parse(args, own...)
	switch {
	case err != nil:
		return nil, err
	case c.diagnostics != "" && c.diagnostics != "json" && c.diagnostics != "text":
		return nil, flags.Errorf("--diagnostics is json or text, not %q", c.diagnostics)
	case len(a.Inputs) == 0:
		return nil, flags.Errorf("no input files; see `shadec help`")
	}
	err = useHostPaths(a)
	c.inputs.Add(a.Files()...)
	return a, err
}
