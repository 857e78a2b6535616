package graph

import (
	"context"
	"errors"

	"github.com/stategraph/stategraph/graph/internal/progress"
	"github.com/stategraph/stategraph/graph/limit"
)

// Limits bound what work may use, whatever the question. A limit of 0 is none. Work
// that reaches one stops with a *[limit.Error].
type Limits struct {
	States int64 // legal states
	Memory int64 // bytes in the tables that grow with the work
	Nodes  int64 // nodes of a tree
	Steps  int64 // moves tried by a search that stores little
	// Workers is the most goroutines to use; 0 is one for each processor. Results do
	// not depend on it.
	Workers int
}

// DefaultLimits returns the limits that the command starts with.
func DefaultLimits() Limits {
	return Limits{States: 50_000_000, Memory: 4 << 30, Nodes: 2_000_000, Steps: 4_000_000_000}
}

// And returns the tighter of each pair of limits.
func (l Limits) And(m Limits) Limits {
	return Limits{
		States: tighter(l.States, m.States), Memory: tighter(l.Memory, m.Memory), Nodes: tighter(l.Nodes, m.Nodes),
		Steps: tighter(l.Steps, m.Steps), Workers: tighter(l.Workers, m.Workers),
	}
}

func tighter[N int | int64](a, b N) N {
	if a == 0 || b == 0 {
		return a + b
	}
	return min(a, b)
}

// Stopped reports whether err is a limit or the end of a context. A result that
// comes with such an error holds what was found until then.
func Stopped(err error) bool {
	_, limited := errors.AsType[*limit.Error](err)
	return limited || errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled)
}

// WithProgress returns a context under which long work calls report often, on the
// caller's goroutine, with how many of the unit (such as "state") are done.
func WithProgress(ctx context.Context, report func(done int64, unit string)) context.Context {
	return progress.With(ctx, report)
}
