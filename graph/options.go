package graph

import "runtime"

// Options controls an exploration. The zero value explores everything, with no
// limit, on every processor.
type Options struct {
	Limits Limits
	// Depth leaves out the states that are more moves from the start. A graph
	// keeps every move between the states that remain.
	Depth Bound
	// StopAtGoal leaves the goals of a graph unexpanded, and so cut.
	StopAtGoal bool
	// From, if not nil, is a legal state that takes the place of the start.
	From State
	// Unreachable adds to a graph the legal states that the start cannot reach.
	// The puzzle must be Enumerable.
	Unreachable bool
	// Workers is the most goroutines to use; 0 means one for each processor.
	Workers int
	// Progress, if not nil, is called often, on the caller's goroutine, with how
	// many of the unit (such as "state") are done.
	Progress func(done int64, unit string)
}

// Report passes progress on to the caller, if it asked.
func (o *Options) Report(done int64, unit string) {
	if o.Progress != nil {
		o.Progress(done, unit)
	}
}

// Origin returns the state at which exploring begins.
func (o *Options) Origin(p Puzzle) State {
	if o.From != nil {
		return o.From
	}
	return p.Start()
}

// Forks returns p and a fork of it for each further worker, if it has forks.
func Forks(p Puzzle, workers int) []Puzzle {
	const mostWorkers = 64
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	forks := []Puzzle{p}
	if f, ok := p.(Forkable); ok {
		for len(forks) < min(workers, mostWorkers) {
			forks = append(forks, f.Fork())
		}
	}
	return forks
}

// Bound is an optional upper bound. The zero value allows everything.
type Bound struct {
	most int
	set  bool
}

// AtMost returns the Bound that allows up to n.
func AtMost(n int) Bound { return Bound{most: n, set: true} }

// Value returns the bound, and whether there is one.
func (b Bound) Value() (most int, set bool) { return b.most, b.set }

// IsSet reports whether there is a bound.
func (b Bound) IsSet() bool { return b.set }

// Allows reports whether n is within the bound.
func (b Bound) Allows(n int) bool { return !b.set || n <= b.most }

// And returns the tighter of two bounds.
func (b Bound) And(c Bound) Bound {
	if c.set && b.Allows(c.most) {
		return c
	}
	return b
}
