package graph

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/dustin/go-humanize"

	"github.com/stategraph/stategraph/graph/text"
)

// Limits stop work that grows too large. A limit of 0 is none.
type Limits struct {
	States int64 // legal states
	Memory int64 // bytes in the tables that grow with the work
	Nodes  int64 // nodes of a tree
	Steps  int64 // moves tried by a search that stores little
}

// DefaultLimits returns the limits that the command starts with.
func DefaultLimits() Limits {
	return Limits{States: 50_000_000, Memory: 4 << 30, Nodes: 2_000_000, Steps: 4_000_000_000}
}

// Limit names a field of Limits.
type Limit string

// The limits.
const (
	LimitStates Limit = "states"
	LimitMemory Limit = "memory"
	LimitNodes  Limit = "nodes"
	LimitSteps  Limit = "steps"
	// LimitNumbering is the most nodes or edges that one graph can number.
	LimitNumbering Limit = "nodes or edges"
)

// LimitError says that work stopped at a limit.
type LimitError struct {
	Limit Limit
	Value int64
	// Size is the puzzle's number of states, if that alone showed that the work
	// would not fit.
	Size *big.Int
}

func (e *LimitError) Error() string {
	limit := fmt.Sprintf("the limit of %s %s", text.Number(e.Value), e.Limit)
	if e.Limit == LimitMemory {
		limit = fmt.Sprintf("the limit of %s of memory", humanize.IBytes(uint64(e.Value)))
	}
	if e.Size != nil {
		return fmt.Sprintf("the puzzle has %s states, too many for %s", text.Big(e.Size), limit)
	}
	return "stopped at " + limit
}

// Stopped reports whether err is a limit or the end of a context. A result that
// comes with such an error holds what was found until then.
func Stopped(err error) bool {
	_, limited := errors.AsType[*LimitError](err)
	return limited || errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled)
}

// Meter counts the steps of a search against Limits.Steps, and looks at the
// context now and then.
type Meter struct {
	ctx     context.Context
	options *Options
	steps   int64
	pause   int64 // the count at which to look next
}

// NewMeter returns a Meter at zero.
func NewMeter(ctx context.Context, o *Options) *Meter { return &Meter{ctx: ctx, options: o} }

// Steps returns the count so far.
func (m *Meter) Steps() int64 { return m.steps }

// Spend counts n steps. It returns an error if the search must stop.
func (m *Meter) Spend(n int) error {
	if m.steps += int64(n); m.steps > m.pause {
		return m.look()
	}
	return nil
}

func (m *Meter) look() error {
	limit := m.options.Limits.Steps
	if limit > 0 && m.steps > limit {
		return &LimitError{Limit: LimitSteps, Value: limit}
	}
	if err := m.ctx.Err(); err != nil {
		return err
	}
	if m.pause = m.steps + 1<<14; limit > 0 {
		m.pause = min(m.pause, limit)
	}
	m.options.Report(m.steps, "step")
	return nil
}
