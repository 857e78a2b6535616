package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// workshop builds the programs in a scratch folder.
type workshop struct {
	checkout, scratch string
}

func newWorkshop() (*workshop, error) {
	module, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/stategraph/stategraph").Output()
	if err != nil {
		return nil, fmt.Errorf("run this from the checkout, with go on the PATH: %w", err)
	}
	scratch, err := os.MkdirTemp("", "stategraph-bench")
	return &workshop{checkout: strings.TrimSpace(string(module)), scratch: scratch}, err
}

func (w *workshop) path(name string) string { return filepath.Join(w.scratch, name) }

func (w *workshop) model(name string) string {
	return filepath.Join(w.checkout, "cmd", "bench", "peers", name)
}

// do runs each command in the scratch folder.
func (w *workshop) do(commands ...[]string) error {
	for _, command := range commands {
		cmd := exec.Command(command[0], command[1:]...)
		cmd.Dir = w.scratch
		if output, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", command[0], err, output)
		}
	}
	return nil
}

// goProgram returns a prepare function for a package of this module. A word
// that starts with "./" is a file of the checkout.
func goProgram(pkg string, args ...string) func(*workshop) ([]string, error) {
	return func(w *workshop) ([]string, error) {
		command := append([]string{w.path(filepath.Base(pkg) + ".exe")}, args...)
		for i, arg := range command {
			if strings.HasPrefix(arg, "./") {
				command[i] = filepath.Join(w.checkout, arg)
			}
		}
		if _, err := os.Stat(command[0]); err == nil {
			return command, nil
		}
		return command, w.do([]string{"go", "build", "-C", w.checkout, "-o", command[0], pkg})
	}
}

// spin builds a verifier, whose building is not timed. Extra is how many set-up
// states its model has.
func spin(model, defines, flags, options string, extra int64) contender {
	return contender{name: "Spin", count: printed(`(\d+) states, stored`, extra), prepare: func(w *workshop) ([]string, error) {
		return append([]string{w.path("pan"), "-n"}, strings.Fields(options)...), w.do(
			slices.Concat([]string{"spin"}, strings.Fields(defines), []string{"-a", w.model(model)}),
			strings.Fields("gcc -O3 -march=native -w -DSAFETY -DNOREDUCE -DNOFAIR -DNOBOUNDCHECK -DNOCLAIM "+flags+" pan.c -o pan"))
	}}
}

// rumur builds a verifier with so many threads and 48 << size bytes of table.
func rumur(model, defines string, threads, size int) contender {
	return contender{name: "Rumur", count: printed(`(\d+) states, \d+ rules fired`, 0), prepare: func(w *workshop) ([]string, error) {
		return []string{w.path("verifier")}, w.do(
			slices.Concat(strings.Fields("cpp -x c -P -w "+defines), []string{w.model(model), "model.m"}),
			strings.Fields(fmt.Sprintf("rumur -q --deadlock-detection off --symmetry-reduction off --scalarset-schedules off "+
				"-t%d --counterexample-trace off -s %d -o model.c model.m", threads, int64(48)<<size)),
			strings.Fields("gcc -std=c11 -O3 -march=native -mcx16 -fwhole-program -w model.c -o verifier -lpthread"))
	}}
}

// igraph uses the first Python that has it.
func igraph() contender {
	return contender{name: "igraph", count: printed(`paths (\d+)`, 0), prepare: func(w *workshop) ([]string, error) {
		for _, python := range []string{"python3", "/usr/bin/python3"} {
			if w.do([]string{python, "-c", "import igraph"}) == nil {
				return []string{python, w.model("grid.py")}, nil
			}
		}
		return nil, exec.ErrNotFound
	}}
}

// graphviz renders the DOT that we write for the same arguments.
func graphviz(args string, count counter) contender {
	return contender{name: "`dot -Tsvg`", count: count, output: "theirs.svg", prepare: func(w *workshop) ([]string, error) {
		command, err := ours(args+" -o figure.dot", nothing).prepare(w)
		if err != nil {
			return nil, err
		}
		return strings.Fields("dot -Tsvg figure.dot -o theirs.svg"), w.do([]string{"dot", "-V"}, command)
	}}
}
