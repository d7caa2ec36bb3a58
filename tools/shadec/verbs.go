package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/tools/internal/flags"
)

// A verb is one thing that the program does. Given --help, its run prints its help.
type verb struct {
	name, operands, summary, example string
	run                              func(c *command, args []string) error
}

// verbs returns them all. The first is the one that needs no name.
func verbs() []verb {
	return []verb{
		{"build", "FILE... [-o OUT]", "compile; the word may be left out", "shadec lit.vert lit.frag --target=hlsl -o out/", buildVerb},
		{"check", "FILE...", "report errors and write nothing; a header needs no main", "shadec check brdf.glsl", checkVerb},
		{"reflect", "FILE...", "print the interface as JSON", "shadec reflect lit.vert lit.frag", reflectVerb},
		{"run", "FILE", "run a program, function or compute shader on the CPU", "shadec run fog.bld", runVerb},
		{"test", "FILE...", "run a shader's tests on the CPU", "shadec test fog.bld", testVerb},
		{"watch", "DIR_OR_FILE...", "compile again whenever a source is saved", "shadec watch shaders --target=hlsl", watchVerb},
		{"preview", "FILE...", "show a program in the browser, live", "shadec preview plasma.frag", previewVerb},
		{"bindings", "FILE... -o OUT", "write host code that embeds the shaders and mirrors their blocks", "shadec bindings lit.vert lit.frag -o shaders.go", bindingsVerb},
		{"remap", "[LOG]", "put file names into a driver's log, read from LOG or standard input", "shadec remap --from lit.frag.glsl driver.log", remapVerb},
		{"completion", "bash|zsh|fish", "print a script that completes verbs and flags", "shadec completion bash", completionVerb},
		{"help", "[VERB]", "describe a verb and its flags", "shadec help check", helpVerb},
		{"version", "", "print the version", "shadec version", versionVerb},
	}
}

func findVerb(name string) *verb {
	all := verbs()
	for i := range all {
		if all[i].name == name {
			return &all[i]
		}
	}
	return nil
}

// chooseVerb returns the verb that args start with, and the arguments that are left.
func chooseVerb(args []string) (*verb, []string) {
	if len(args) > 0 {
		name := args[0]
		switch name {
		case "-h", "--help":
			name = "help"
		case "--version":
			name = "version"
		}
		if v := findVerb(name); v != nil {
			return v, args[1:]
		}
	}
	return &verbs()[0], args
}

func versionVerb(c *command, args []string) error {
	if c.helps(args) {
		return nil
	}
	_, err := fmt.Fprintln(c.stdout, "shadec", version)
	return err
}

func helpVerb(c *command, args []string) error {
	if len(args) > 0 && args[0] != "--help" {
		if c.verb = findVerb(args[0]); c.verb == nil {
			return flags.Errorf("there is no verb %q; see `shadec help`", args[0])
		}
		return c.verb.run(c, []string{"--help"})
	}
	fmt.Fprint(c.stdout, "shadec compiles GLSL, glfx, shader segments, BuildLang and FDSSL\nto SPIR-V, GLSL, ESSL, HLSL, WGSL, Metal and C.\n\n")
	for _, v := range verbs() {
		fmt.Fprintf(c.stdout, "  %-11s %s\n  %-11s   %s\n", v.name, v.summary, "", v.example)
	}
	fmt.Fprint(c.stdout, "\n`shadec help build` lists the flags. An argument @FILE stands for the arguments in FILE.\n")
	return nil
}

// helps describes the current verb and its groups of flags, if args ask for that.
func (c *command) helps(args []string, groups ...[]flags.Flag) bool {
	if !slices.Contains(args, "--help") && !slices.Contains(args, "-h") {
		return false
	}
	v := c.verb
	c.listed = slices.Concat(groups...)
	fmt.Fprintf(c.stdout, "usage: shadec %s %s\n\n%s%s. For example:\n\n  %s\n", v.name, v.operands, strings.ToUpper(v.summary[:1]), v.summary[1:], v.example)
	for _, group := range groups {
		fmt.Fprintln(c.stdout)
		for _, f := range group {
			fmt.Fprintf(c.stdout, "  %-24s %s\n", f.Usage(), f.Help)
		}
	}
	return true
}
