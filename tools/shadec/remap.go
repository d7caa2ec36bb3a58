package main

import (
	"io"
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/compiler/remap"
	"github.com/rules-shader/rules_shader/tools/internal/files"
	"github.com/rules-shader/rules_shader/tools/internal/flags"
)

func remapVerb(c *command, args []string) error {
	var from, list string
	own := []flags.Flag{
		flags.Text("--from", "OUT.glsl", "take the file table from GLSL written with --line-directives", &from),
		flags.Text("--files", "A,B", "take these as files 0, 1 and so on", &list),
	}
	if c.helps(args, own) {
		return nil
	}
	a, err := flags.Parse(args, own...)
	switch {
	case err != nil:
		return err
	case (from == "") == (list == "") || len(a.Inputs) > 1:
		return flags.Errorf("remap takes one of --from and --files, and one log at most")
	}
	rewrite := func(log string) string { return remap.Log(log, strings.Split(list, ",")) }
	if from != "" {
		glsl, err := compiler.ReadSource(files.Host{}, from)
		if err != nil {
			return err
		}
		if len(remap.Files(glsl)) == 0 {
			return flags.Errorf("%s has no file table; compile it with --line-directives", from)
		}
		rewrite = func(log string) string { return remap.LogOf(log, glsl) }
	}
	name := files.StandardInput
	if len(a.Inputs) > 0 && a.Inputs[0].Path != "-" {
		name = a.Inputs[0].Path
	}
	log, err := compiler.ReadSource(files.Host{}, name)
	if err == nil {
		_, err = io.WriteString(c.stdout, rewrite(log))
	}
	return err
}
