package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles"
	"github.com/stategraph/stategraph/puzzles/option"
)

// puzzleCommand describes a command that works on one puzzle.
type puzzleCommand struct {
	name, usage string
	examples    []string
	// flags are those besides the puzzle's and the limits, which every such command has.
	flags []cli.Flag
	// cheaper is a question to ask instead when a limit is reached.
	cheaper string
	run     func(*job) error
}

// job is one run of a puzzleCommand, with its puzzle open and its shared flags read.
type job struct {
	flags    *cli.Context
	ctx      context.Context
	name     string // of the puzzle, as typed
	settings option.Settings
	puzzle   graph.Puzzle
	options  graph.Options
	progress *progress
}

func (pc puzzleCommand) command() *cli.Command {
	return &cli.Command{
		Name:        pc.name,
		Usage:       pc.usage,
		UsageText:   "stategraph " + pc.name + " PUZZLE [option=value ...] [flags]",
		Description: examples(pc.examples...),
		Flags:       slices.Concat(pc.flags, puzzleFlags(), limitFlags()),
		Action: func(c *cli.Context) error {
			j, err := newJob(c)
			if err != nil {
				return err
			}
			timeout, err := readTimeout(c)
			if err != nil {
				return err
			}
			if timeout > 0 {
				var cancel context.CancelFunc
				j.ctx, cancel = context.WithTimeout(j.ctx, timeout)
				defer cancel()
			}
			j.progress = startProgress(os.Stderr)
			defer j.progress.stop()
			j.options.Progress = j.progress.update
			return advise(pc.run(j), pc.cheaper)
		},
	}
}

func newJob(c *cli.Context) (j *job, err error) {
	j = &job{flags: c, ctx: c.Context, settings: option.Settings{Options: map[string]string{}}}
	if j.options, err = readOptions(c); err != nil {
		return nil, err
	}
	if limit := j.options.Limits.Memory; limit > 0 {
		// Tables are counted against the limit; this makes the collector keep garbage near it too.
		debug.SetMemoryLimit(max(limit, 32<<20))
	}
	if err := j.readWords(c.Args().Slice()); err != nil {
		return nil, err
	}
	if j.settings.Start, err = stateText(c, "start"); err != nil {
		return nil, err
	}
	if j.settings.Goal, err = stateText(c, "goal"); err != nil {
		return nil, err
	}
	if err := j.spareInputs(outputPath(c)); err != nil {
		return nil, err
	}
	j.puzzle, err = puzzles.Open(j.name, j.settings)
	return j, err
}

// readWords reads the puzzle's name and its options.
func (j *job) readWords(words []string) error {
	for _, word := range words {
		name, value, isOption := strings.Cut(word, "=")
		if isOption && j.name == "" {
			_, err := os.Stat(word) // a rule file's path may hold a "=" too
			isOption = err != nil
		}
		_, repeated := j.settings.Options[name]
		switch {
		case isOption && repeated:
			return fmt.Errorf("the option %s is given twice; keep one", name)
		case isOption:
			j.settings.Options[name] = value
		case j.name == "":
			j.name = word
		default:
			return fmt.Errorf("%q is not an option of the form name=value; put quotes round a value that holds spaces", word)
		}
	}
	if j.name == "" {
		return errors.New("name a puzzle or a rule file; " + text.Suggest("", puzzles.Names()))
	}
	return nil
}

// stateText returns the text of --start or --start-file, or the same for the goal.
func stateText(c *cli.Context, role string) (typed string, err error) {
	const largestFile = 1 << 20
	flag := role
	switch {
	case c.IsSet(role) && c.IsSet(role+"-file"):
		return "", fmt.Errorf("--%s and --%s-file are both given; keep one", role, role)
	case c.IsSet(role):
		typed = c.String(role)
	case c.IsSet(role + "-file"):
		flag += "-file " + c.String(role+"-file")
		if typed, err = text.ReadFile(c.String(role+"-file"), largestFile); err != nil {
			return "", err
		}
	default:
		return "", nil
	}
	if strings.TrimSpace(typed) == "" {
		return "", fmt.Errorf("--%s is empty; give a state, or leave the flag out", flag)
	}
	return typed, nil
}

// note tells the user something on standard error.
func (j *job) note(format string, args ...any) {
	j.progress.clear(func() { fmt.Fprintln(os.Stderr, "note:", text.Printable(fmt.Sprintf(format, args...))) })
}
