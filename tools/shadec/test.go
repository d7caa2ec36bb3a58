package main

import (
	"errors"
	"os"

	"github.com/rules-shader/rules_shader/tools/internal/files"
	"github.com/rules-shader/rules_shader/tools/internal/flags"
	"github.com/rules-shader/rules_shader/tools/internal/shadertest"
)

func testVerb(c *command, args []string) error {
	config := shadertest.ConfigFrom(os.Getenv)
	var steps string
	a, err := c.parse(args,
		flags.Text("--filter", "PATTERNS", "run the tests whose names contain one of these, separated by commas; * is a wildcard", &config.Filter),
		flags.Text("--xml", "FILE", "write a JUnit report", &config.XMLPath),
		stepsFlag(&steps))
	if err != nil {
		return err
	}
	if config.Steps, err = positive("--max-steps", steps, 64); err != nil {
		return err
	}
	if c.inputs.Overwritten([]files.Output{{Path: config.XMLPath}}) != "" {
		return flags.Errorf("the report %s would replace an input", config.XMLPath)
	}
	err = shadertest.Run(c.ctx, files.Host{}, a.Files(), a.Options, config, c.stdout)
	if errors.Is(err, shadertest.ErrFailed) {
		return errReported
	}
	return err
}
