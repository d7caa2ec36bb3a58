package main

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/tools/internal/files"
	"github.com/rules-shader/rules_shader/tools/internal/flags"
)

type runFlags struct {
	call, groups, steps, length             string
	args, constants, values, buffers, saves []string
}

func stepsFlag(steps *string) flags.Flag {
	return flags.Text("--max-steps", "N", "stop after N loop iterations and calls", steps)
}

// positive reads the value of a flag that is a count. It is zero for a flag that was not given.
func positive(flag, text string, bits int) (int64, error) {
	n, err := strconv.ParseInt(text, 10, bits)
	if text != "" && (err != nil || n <= 0) {
		return 0, flags.Errorf("%s takes a positive number, not %q", flag, text)
	}
	return n, nil
}

func runVerb(c *command, args []string) error {
	var f runFlags
	a, err := c.parse(args,
		flags.Text("--call", "FUNCTION", "run this function, not main", &f.call),
		flags.List("--arg", "NUMBERS", "its next argument, such as 0.5 or 1,0,0", &f.args),
		flags.List("--constant", "NAME=VALUE", "set a specialization constant", &f.constants),
		flags.List("--set", "NAME=NUMBERS", "set an input, a uniform or a member of a block", &f.values),
		flags.List("--buffer", "BLOCK=FILE", "fill a block, given by name or binding, with the bytes of FILE", &f.buffers),
		flags.List("--save", "BLOCK=FILE", "write the bytes of a block to FILE, and print no results", &f.saves),
		flags.Text("--groups", "X[,Y[,Z]]", "the workgroups to dispatch (default 1)", &f.groups),
		flags.Text("--length", "N", "the elements of an unsized array that nothing fills (default: 64, or one an invocation)", &f.length),
		stepsFlag(&f.steps))
	if err != nil {
		return err
	}
	steps, err := positive("--max-steps", f.steps, 64)
	switch {
	case err != nil:
		return err
	case len(a.Inputs) > 1:
		return flags.Errorf("run takes one file")
	case f.call == "" && len(f.args) > 0:
		return flags.Errorf("--arg needs --call")
	}
	if a.Options.Library = f.call != ""; a.Inputs[0].Stage != "" {
		a.Options.Stage = a.Inputs[0].Stage
	}
	out := bufio.NewWriter(c.stdout)
	e, err := compiler.NewEvaluator(c.ctx, files.Host{}, a.Inputs[0].Path, a.Options, compiler.RunOptions{Output: out, Steps: steps})
	if err != nil {
		return err
	}
	c.print(e.Warnings)
	results, err := f.run(c, e)
	if errors.Is(err, compiler.ErrDiscarded) {
		fmt.Fprintln(out, "discarded")
		err = nil
	}
	for i := 0; i < len(results) && len(f.saves) == 0; i++ {
		if results[i].Name != "" {
			fmt.Fprint(out, results[i].Name, " = ")
		}
		fmt.Fprintln(out, results[i])
	}
	if err := errors.Join(err, out.Flush()); err != nil {
		return err
	}
	var saved []files.Output
	err = eachPair("--save", f.saves, func(block, path string) error {
		data, err := e.Buffer(block)
		saved = append(saved, files.Output{Path: path, Data: data})
		return err
	})
	if err != nil {
		return err
	}
	return c.write(saved, nil)
}

func (f *runFlags) run(c *command, e *compiler.Evaluator) ([]compiler.Value, error) {
	groups, err := f.prepare(e)
	switch {
	case err != nil:
		return nil, err
	case f.call != "":
		args := make([]any, len(f.args))
		for i, arg := range f.args {
			args[i] = arg
		}
		return e.Call(c.ctx, f.call, args...)
	case e.Stage() == "comp" || f.groups != "":
		err = e.Dispatch(c.ctx, groups[0], groups[1], groups[2])
	default:
		err = e.Run(c.ctx)
	}
	if err != nil {
		return nil, err
	}
	return e.Outputs(), nil
}

// prepare fills the evaluator's variables, and returns the workgroups to dispatch.
func (f *runFlags) prepare(e *compiler.Evaluator) (groups [3]uint32, err error) {
	set := func(name, value string) error { return e.Set(name, value) }
	if err := eachPair("--constant", f.constants, set); err != nil {
		return groups, err
	}
	err = eachPair("--buffer", f.buffers, func(block, path string) error {
		data, err := fs.ReadFile(files.Host{}, path)
		if err != nil {
			return err
		}
		return e.Bind(block, data)
	})
	if err == nil {
		err = eachPair("--set", f.values, set)
	}
	if err != nil {
		return groups, err
	}
	invocations := 1.0
	for i, text := range append(strings.SplitN(f.groups, ",", 3), "", "")[:3] {
		n, err := positive("--groups", text, 32)
		if err != nil {
			return groups, err
		}
		groups[i] = uint32(max(n, 1))
		invocations *= float64(groups[i]) * float64(e.WorkgroupSize()[i])
	}
	length, err := positive("--length", f.length, 32)
	if err != nil {
		return groups, err
	}
	if length == 0 {
		length = int64(min(max(invocations, 64), 1<<31-1))
	}
	return groups, e.Allocate(int(length))
}

func eachPair(flag string, pairs []string, use func(name, value string) error) error {
	for _, pair := range pairs {
		name, value, found := strings.Cut(pair, "=")
		if !found {
			return flags.Errorf("%s takes NAME=VALUE, not %q", flag, pair)
		}
		if err := use(name, value); err != nil {
			return err
		}
	}
	return nil
}
