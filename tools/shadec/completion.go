package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/rules-shader/rules_shader/tools/internal/flags"
)

// completionVerb prints a script. It takes each verb's flags from that verb's help, so the two cannot differ.
func completionVerb(c *command, args []string) error {
	if c.helps(args) {
		return nil
	}
	var names []string
	var bash, fish strings.Builder
	for _, v := range verbs() {
		helper := command{verb: &v, stdout: io.Discard}
		_ = v.run(&helper, []string{"--help"}) // it ends with errHelped
		var words []string
		for _, f := range helper.listed {
			words = append(words, f.Name)
		}
		pattern, condition := v.name, "__fish_seen_subcommand_from "+v.name
		if names = append(names, v.name); len(names) == 1 {
			pattern, condition = "default", "true"
		}
		fmt.Fprintf(&bash, "    %s) words='%s' ;;\n", pattern, strings.Join(words, " "))
		fmt.Fprintf(&fish, "complete -c shadec -n '%s; and string match -q -- \"-*\" (commandline -ct)' -a '%s'\n", condition, strings.Join(words, " "))
	}
	verbList := strings.Join(names, " ")
	script := fmt.Sprintf(bashCompletion, strings.Join(names[1:], "|"), &bash, verbList)
	switch strings.Join(args, " ") {
	case "bash":
	case "zsh":
		script = "autoload -U +X bashcompinit && bashcompinit\n" + script
	case "fish":
		script = fmt.Sprintf("complete -c shadec -n __fish_use_subcommand -a '%s'\n%s", verbList, &fish)
	default:
		return flags.Errorf("completion takes bash, zsh or fish")
	}
	_, err := io.WriteString(c.stdout, script)
	return err
}

const bashCompletion = `_shadec() {
  local word=${COMP_WORDS[COMP_CWORD]} verb=default words
  case ${COMP_WORDS[1]} in %s) verb=${COMP_WORDS[1]} ;; esac
  case $verb in
%s  esac
  if [[ $word == -* ]]; then
    COMPREPLY=($(compgen -W "$words" -- "$word"))
  elif [[ $COMP_CWORD == 1 ]]; then
    COMPREPLY=($(compgen -W '%s' -- "$word"))
  fi
}
complete -o default -F _shadec shadec
`
