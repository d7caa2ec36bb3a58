package main

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/tools/internal/files"
	"github.com/rules-shader/rules_shader/tools/internal/flags"
	"github.com/rules-shader/rules_shader/tools/internal/parallel"
)

// A builder compiles groups of inputs to the files that the flags ask for.
type builder struct {
	*command
	*flags.Arguments
	output, format   string
	separately       bool
	preprocessOnly   bool
	dependencies     dependencyFlags
	severalManifests bool
}

// An outcome is what compiling one group gave.
type outcome struct {
	outputs []files.Output
	compiler.Sources
	warnings []compiler.Diagnostic
	err      error
}

func buildVerb(c *command, args []string) (err error) {
	b := &builder{command: c}
	b.Arguments, err = c.parse(args, append([]flags.Flag{
		flags.Text("-o", "OUT", "write to the file OUT, into the directory OUT/, or with - to standard output", &b.output),
		flags.Switch("-c", "compile each file alone, and do not link them", &b.separately),
		flags.Switch("-E", "print the preprocessed text", &b.preprocessOnly),
		flags.Text("-mfmt", "FORMAT", "write SPIR-V as bin, as num (a list of words) or as c (the list in braces)", &b.format),
	}, b.dependencies.flags()...)...)
	if err != nil {
		return err
	}
	groups, err := b.plan()
	if err != nil {
		return err
	}
	if len(groups) > 1 {
		collectEarly()
	}
	written := map[string]bool{}
	return c.forEach(groups, b.compile, func(o outcome) error {
		for _, output := range o.outputs {
			if written[output.Path] && output.Path != "-" {
				return flags.Errorf("two outputs are both named %s", output.Path)
			}
			written[output.Path] = true
		}
		return c.write(o.outputs, o.Inputs)
	})
}

// plan checks the flags against each other, and groups the inputs.
func (b *builder) plan() ([]group, error) {
	textOnly := b.preprocessOnly || b.dependencies.only
	if t := compiler.TargetFor(b.output); len(b.Options.Targets) == 0 && t != "" && b.format == "" {
		b.Options.Targets = []string{t}
	}
	groups, err := groupInputs(b.Arguments, b.separately || textOnly)
	switch {
	case err != nil:
		return nil, err
	case !slices.Contains([]string{"", "bin", "num", "c"}, b.format):
		return nil, flags.Errorf("-mfmt is bin, num or c, not %q", b.format)
	case len(groups) > 1 && b.output != "" && !isDirectory(b.output) && !(textOnly && b.output == "-"):
		return nil, flags.Errorf("several files are compiled, so -o must name a directory, as in -o out/")
	}
	b.severalManifests = len(groups) > 1
	return groups, b.dependencies.check(len(groups))
}

// forEach works on groups in parallel, and reports on them in order. One that
// fails does not stop the others, unless the flags are at fault.
func (c *command) forEach(groups []group, work func(group) outcome, keep func(outcome) error) error {
	var failure error
	parallel.InOrder(len(groups), func(i int) outcome { return work(groups[i]) }, func(o outcome) {
		if failure != nil && failure != errReported {
			return
		}
		if c.print(o.warnings); o.err == nil && keep != nil {
			o.err = keep(o)
		}
		if isUsageError(o.err) {
			failure = o.err
		} else if c.report(o.err) != 0 {
			failure = errReported
		}
	})
	return failure
}

func (b *builder) compile(g group) (o outcome) {
	var result *compiler.Result
	if b.preprocessOnly || b.dependencies.only {
		var text []byte
		text, result, o.err = compiler.Expand(b.ctx, files.Host{}, g.files[0], g.options)
		o.outputs = []files.Output{{Path: b.textDestination(), Data: text}}
	} else {
		g.options.Reflect = b.wantsManifest(g)
		if result, o.err = compiler.Compile(b.ctx, files.Host{}, g.files, g.options); o.err == nil {
			o.err = b.finishSPIRV(result.Files)
		}
		if o.err == nil {
			o.outputs, o.err = b.place(g, result)
		}
	}
	if o.Sources, o.warnings = result.Sources, result.Warnings; o.err == nil {
		o.outputs = b.addDependencies(g, o.outputs, result.Inputs)
	}
	return o
}

func (b *builder) textDestination() string {
	if b.output == "" {
		return "-"
	}
	return b.output
}

// write writes outputs, none of which may be an input of this run. The path "-" is standard output.
func (c *command) write(outputs []files.Output, inputs []string) error {
	var toFiles []files.Output
	for _, output := range outputs {
		if output.Path != "-" {
			toFiles = append(toFiles, output)
		} else if _, err := c.stdout.Write(output.Data); err != nil {
			return err
		}
	}
	c.inputs.Add(inputs...)
	if path := c.inputs.Overwritten(toFiles); path != "" {
		return flags.Errorf("the output %s is also an input; choose another with -o", path)
	}
	return files.Replace(toFiles)
}
