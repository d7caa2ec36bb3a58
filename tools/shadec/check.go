package main

import (
	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/tools/internal/files"
	"github.com/rules-shader/rules_shader/tools/internal/flags"
)

// checkVerb links its files if they can be one program, and otherwise checks each alone.
func checkVerb(c *command, args []string) error {
	var separately bool
	a, err := c.parse(args, flags.Switch("-c", "check each file alone", &separately))
	if err != nil {
		return err
	}
	a.Options.Library = true
	groups, err := groupInputs(a, separately || !formProgram(a.Files()))
	if err != nil {
		return err
	}
	return c.forEach(groups, func(g group) outcome {
		warnings, err := compiler.Verify(c.ctx, files.Host{}, g.files, g.options)
		return outcome{warnings: warnings, err: err}
	}, nil)
}

func reflectVerb(c *command, args []string) error {
	destination := "-"
	a, err := c.parse(args, flags.Text("-o", "FILE", "write to FILE, not to standard output", &destination))
	if err != nil {
		return err
	}
	if len(a.Options.Targets) > 1 {
		return flags.Errorf("reflect describes one target at a time")
	}
	a.Options.Reflect = true
	groups, err := groupInputs(a, false)
	if err != nil {
		return err
	}
	result, err := compiler.Compile(c.ctx, files.Host{}, groups[0].files, groups[0].options)
	if err != nil {
		return err
	}
	c.print(result.Warnings)
	return c.write([]files.Output{{Path: destination, Data: result.Manifests[0].JSON()}}, result.Inputs)
}
