// Worker carries out the actions of the Bazel rules, as a multiplex persistent worker or as a plain
// process. It is private to the rules: use shadec to compile by hand.
//
// A request is a verb, the worker's flags (see request.go), "--", and flags for the compiler or the
// validator. A plain process takes it as "@FILE", one argument a line.
package main

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
)

func main() {
	// Little outlives a request, so a larger heap costs few pages and saves most collections.
	debug.SetGCPercent(400)

	args := os.Args[1:]
	if slices.Contains(args, "--persistent_worker") {
		if err := serve(os.Stdin, os.Stdout, perform); err != nil {
			fmt.Fprintln(os.Stderr, "worker:", err)
			os.Exit(1)
		}
		return
	}
	// A shader_test is this program under another name, and Bazel lets no rule give a test arguments.
	if request := os.Getenv("RULES_SHADER_REQUEST"); request != "" {
		args = slices.Insert(args, 0, "@"+request)
	}
	if len(args) == 0 || !strings.HasPrefix(args[0], "@") {
		fmt.Fprintln(os.Stderr, "usage: worker --persistent_worker | worker @FILE")
		os.Exit(2)
	}
	text, err := os.ReadFile(args[0][1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "worker:", err)
		os.Exit(1)
	}
	args = append(strings.Split(strings.TrimSuffix(string(text), "\n"), "\n"), args[1:]...)
	response := respond(context.Background(), workRequest{Arguments: args}, perform)
	os.Stderr.WriteString(response.Output)
	os.Exit(response.ExitCode)
}
