package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/tools/internal/files"
	"github.com/rules-shader/rules_shader/tools/internal/flags"
	"github.com/rules-shader/rules_shader/tools/internal/watch"
)

func watchVerb(c *command, args []string) (err error) {
	var config watch.Config
	var script string
	b := &builder{command: c}
	b.Arguments, err = c.parse(args,
		flags.Text("-o", "DIR/", "write into DIR, not beside the sources", &config.Output),
		flags.Switch("-c", "do not link GLSL stages of one name", &config.Separately),
		flags.Text("--exec", "COMMAND", "run a shell command after each success; $SHADEC_OUTPUTS lists what changed", &script))
	if err != nil {
		return err
	}
	if len(b.Options.Targets) > 1 {
		return flags.Errorf("watch writes one target")
	}
	if err := b.Options.Validate(); err != nil {
		return err
	}
	config.Roots = b.Files()
	config.Compile = func(paths []string, cache *compiler.Cache) (*compiler.Result, error) {
		options := b.Options
		options.Cache = cache
		result, err := compiler.Compile(c.ctx, files.Host{}, paths, options)
		if err == nil {
			err = b.finishSPIRV(result.Files)
		}
		return result, err
	}
	config.Report = func(round watch.Round) {
		c.print(round.Warnings)
		for _, err := range round.Errors {
			c.report(err)
		}
		for _, path := range round.Written {
			fmt.Fprintln(c.stdout, "wrote", path)
		}
		if script != "" && len(round.Errors) == 0 {
			c.report(c.runScript(script, round.Written))
		}
		c.flush()
		fmt.Fprintf(c.stdout, "%d built, %d failed; watching\n", round.Built-len(round.Errors), len(round.Errors))
	}
	return c.untilInterrupted(func() error { return watch.Run(c.ctx, config) })
}

// runScript runs the user's command. File names reach it only as data, in its environment.
func (c *command) runScript(script string, written []string) error {
	shell := exec.CommandContext(c.ctx, "/bin/sh", "-c", script)
	if runtime.GOOS == "windows" {
		shell = exec.CommandContext(c.ctx, "cmd", "/C", script)
	}
	// Systems bound one variable; past that, the list is left empty.
	const longestList = 30_000
	list := strings.Join(written, "\n")
	if len(list) > longestList {
		list = ""
	}
	shell.Env = append(os.Environ(), "SHADEC_OUTPUTS="+list)
	shell.Stdout, shell.Stderr = c.stdout, c.stderr
	if err := shell.Run(); err != nil {
		return fmt.Errorf("--exec: %w", err)
	}
	return nil
}
