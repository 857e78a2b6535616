package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/stategraph/stategraph/puzzles"
)

// completionFlag ends a command line for which a shell wants the next word.
const completionFlag = "--generate-bash-completion"

func completionCommand() *cli.Command {
	return &cli.Command{
		Name:        "completion",
		Usage:       "print the completion script for bash, zsh or fish",
		UsageText:   "stategraph completion bash|zsh|fish",
		Description: "Load it from your shell's start-up file:\n   source <(stategraph completion bash)\n   stategraph completion fish | source",
		Action: func(c *cli.Context) error {
			script := completionScript(c.Args().First())
			if script == "" || c.NArg() > 1 {
				return errors.New("name one shell: bash, zsh or fish")
			}
			_, err := fmt.Fprint(c.App.Writer, script)
			return err
		},
	}
}

// completionScript asks with the words before the cursor, and a dash if a flag is begun.
func completionScript(shell string) string {
	const bash = `_stategraph() {
  local word=${COMP_WORDS[COMP_CWORD]} dash=
  [[ $word == -* ]] && dash=-
  COMPREPLY=($(compgen -W "$(stategraph "${COMP_WORDS[@]:1:COMP_CWORD-1}" $dash ` + completionFlag + ` 2>/dev/null)" -- "$word"))
  [[ ${COMPREPLY[0]} == *= ]] && compopt -o nospace 2>/dev/null
  return 0
}
complete -o default -F _stategraph stategraph
`
	switch shell {
	case "bash":
		return bash
	case "zsh":
		return `_stategraph() {
  local -a found
  found=(${(f)"$(stategraph "${(@)words[2,CURRENT-1]}" ${(M)PREFIX#-} ` + completionFlag + ` 2>/dev/null)"})
  compadd -- ${found:#*=}
  compadd -S '' -- ${(M)found:#*=}
  _files
}
compdef _stategraph stategraph
`
	case "fish":
		return `complete -c stategraph -a '(stategraph (commandline -opc)[2..] (string match -r -- "^-" (commandline -ct)) ` + completionFlag + ` 2>/dev/null)'
`
	}
	return ""
}

// complete prints the words that may follow args.
func complete(app *cli.App, args []string) error {
	_, err := fmt.Println(strings.Join(candidates(app, args), "\n"))
	return err
}

func candidates(app *cli.App, args []string) []string {
	if len(args) == 0 {
		return commandNames(app)
	}
	command, last := app.Command(args[0]), args[len(args)-1]
	if command == nil {
		return []string{"--help", "--version"}
	}
	if strings.HasPrefix(last, "-") {
		name := strings.TrimLeft(last, "-")
		if findFlag(command, name) == nil {
			return flagNames(command, "--")
		}
		if takesValue(app, args[:1], name) {
			return nil
		}
	}
	switch command.Name {
	case "list":
		return nil
	case "completion":
		return []string{"bash", "zsh", "fish"}
	}
	for _, word := range args[1:] {
		if names := optionNames(word); names != nil || slices.Contains(puzzles.Names(), word) {
			for i := range names {
				names[i] += "="
			}
			return names
		}
	}
	return puzzles.Names()
}
