package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/bundle"
	"github.com/stategraph/stategraph/graph/limit"
	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles"
	"github.com/stategraph/stategraph/puzzles/option"
)

// puzzleCommand describes a command that works on one puzzle.
type puzzleCommand struct {
	name, usage string
	examples    []string
	// flags are those besides the puzzle's and the limits.
	flags []cli.Flag
	// limits are those that its work consults besides memory and time.
	limits []limit.Kind
	// output says what the flags ask it to write. It is nil for a report.
	output func(*cli.Context) (output, error)
	// cheaper is a question to ask instead when a limit is reached.
	cheaper string
	run     func(*job) error
}

// job is one run of a puzzleCommand, with its puzzle open and its shared flags read.
type job struct {
	flags    *cli.Context
	ctx      context.Context
	untimed  context.Context // ctx without --timeout, for printing what was found in time
	name     string          // of the puzzle, as typed
	settings option.Settings
	puzzle   graph.Puzzle
	options  graph.Options
	progress *progress
	// underUlimit is set if ulimit, and no flag, decides the memory limit.
	underUlimit bool
}

func (pc puzzleCommand) command() *cli.Command {
	return &cli.Command{
		Name:        pc.name,
		Usage:       pc.usage,
		UsageText:   "stategraph " + pc.name + " PUZZLE [option=value ...] [flags]",
		Description: examples(pc.examples...),
		Flags:       slices.Concat(pc.flags, puzzleFlags(), limitFlags(pc.limits)),
		Action: func(c *cli.Context) error {
			out, err := pc.pickOutput(c)
			if err = cmp.Or(err, checkFlags(request{c, out})); err != nil {
				return err
			}
			return runJob(c, pc.cheaper, func(j *job) error {
				if err := j.openPuzzle(); err != nil {
					return err
				}
				return pc.run(j)
			})
		},
	}
}

func (pc puzzleCommand) pickOutput(c *cli.Context) (output, error) {
	if pc.output != nil {
		return pc.output(c)
	}
	f, _ := pickReportFormat(c, reportFormats()) // the command names a slip, with its own formats
	return reportOutput(f), nil
}

// runJob runs work under the limits that the flags set, with its inputs protected.
// Cheaper is a question to ask instead when a limit is reached.
func runJob(c *cli.Context, cheaper string, work func(*job) error) error {
	options, optionsErr := readOptions(c)
	timeout, err := readTimeout(c)
	if err = cmp.Or(optionsErr, err); err != nil {
		return err
	}
	j := &job{flags: c, options: options, progress: startProgress(os.Stderr)}
	defer j.progress.stop()
	j.limitMemory()
	if options.Limits.Workers > 0 {
		runtime.GOMAXPROCS(min(options.Limits.Workers, runtime.GOMAXPROCS(0)))
	}

	inputs := inputPaths(c)
	protected, abandon, outputErr := bundle.Protect(graph.WithProgress(c.Context, j.progress.update), outputPath(c), inputs...)
	untimed, cancel := onStopSignal(protected)
	defer cancel()
	j.ctx, j.untimed = untimed, untimed
	if timeout > 0 {
		timed, stopTimer := context.WithTimeout(untimed, timeout)
		defer stopTimer()
		j.ctx = timed
	}
	if err := cmp.Or(outputErr, requireRoomToRead(inputs, j.options.Limits.Memory)); err != nil {
		return j.advise(err, cheaper)
	}
	guard := watchdog{memory: j.options.Limits.Memory, cancel: cancel, cleanUp: abandon}
	return j.advise(guard.run(j.ctx, func() error { return work(j) }), cheaper)
}

func (j *job) openPuzzle() (err error) {
	j.settings.Options = map[string]string{}
	if err := j.readWords(j.flags.Args().Slice()); err != nil {
		return err
	}
	j.settings.Start, err = stateText(j.flags, "start")
	if err != nil {
		return err
	}
	j.settings.Goal, err = stateText(j.flags, "goal")
	if err != nil {
		return err
	}
	j.puzzle, err = puzzles.Open(j.name, j.settings)
	return err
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
	case isSet(c, role) && isSet(c, role+"-file"):
		return "", fmt.Errorf("--%s and --%s-file are both given; keep one", role, role)
	case isSet(c, role):
		typed = c.String(role)
	case isSet(c, role+"-file"):
		flag += "-file " + c.String(role+"-file")
		typed, err = text.ReadFile(c.String(role+"-file"), largestFile)
		if err != nil {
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
