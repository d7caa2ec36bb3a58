package main

import (
	"cmp"
	"strings"

	"github.com/rules-shader/rules_shader/tools/internal/files"
	"github.com/rules-shader/rules_shader/tools/internal/flags"
)

// dependencyFlags ask for a rule that tells Make or Ninja which files an output depends on.
type dependencyFlags struct {
	beside, only bool
	file, target string
}

func (d *dependencyFlags) flags() []flags.Flag {
	return []flags.Flag{
		flags.Switch("-MD", "also write the output's dependencies, to OUT.d", &d.beside),
		flags.Switch("-M", "print the dependencies, and compile nothing", &d.only),
		flags.Switch("-MM", "the same as -M", &d.only),
		flags.Text("-MF", "FILE", "write the dependencies to FILE", &d.file),
		flags.Text("-MT", "TARGET", "name TARGET as what depends on them", &d.target),
	}
}

func (d *dependencyFlags) check(groups int) error {
	switch named := d.file != "" || d.target != ""; {
	case named && !d.beside && !d.only:
		return flags.Errorf("-MF and -MT need -MD or -M")
	case named && groups > 1:
		return flags.Errorf("-MF and -MT name one file, but several are compiled")
	case d.beside && d.only:
		return flags.Errorf("give -M or -MD, not both")
	}
	return nil
}

// addDependencies returns a group's outputs with the rule that the flags ask for.
func (b *builder) addDependencies(g group, outputs []files.Output, inputs []string) []files.Output {
	d := &b.dependencies
	if !d.beside && !d.only {
		return outputs
	}
	targets := []string{objectName(g.files[0])}
	if d.beside && outputs[0].Path != "-" && (b.output != "" || outputs[0].Path != "a.spv") {
		targets = nil
		for _, output := range outputs {
			targets = append(targets, output.Path)
		}
	}
	// As in other compilers, -MT is taken as it stands.
	rule := cmp.Or(d.target, escapeForMake(targets)) + ": " + escapeForMake(inputs) + "\n"
	if d.only {
		return []files.Output{{Path: cmp.Or(d.file, b.textDestination()), Data: []byte(rule)}}
	}
	return append(outputs, files.Output{Path: cmp.Or(d.file, targets[0]+".d"), Data: []byte(rule)})
}

func escapeForMake(paths []string) string {
	escape := strings.NewReplacer(" ", `\ `, "#", `\#`, "$", "$$")
	var words []string
	for _, path := range paths {
		if path != files.StandardInput {
			words = append(words, escape.Replace(path))
		}
	}
	return strings.Join(words, " ")
}
