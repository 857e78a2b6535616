// Package limit holds the error with which work stops at one of graph.Limits.
package limit

import (
	"fmt"
	"math/big"

	"github.com/dustin/go-humanize"

	"github.com/stategraph/stategraph/graph/text"
)

// Kind names what a limit bounds.
type Kind string

// The kinds of limit. All but Numbering are fields of graph.Limits.
const (
	States Kind = "states"
	Memory Kind = "memory"
	Nodes  Kind = "nodes"
	Steps  Kind = "steps"
	// Numbering is the most nodes or edges that one graph can number.
	Numbering Kind = "nodes or edges"
)

// Error says that work stopped at a limit.
type Error struct {
	Kind  Kind
	Value int64
	// Size is the puzzle's number of states, if that alone showed that the work
	// would not fit.
	Size *big.Int
}

func (e *Error) Error() string {
	limit := fmt.Sprintf("the limit of %s %s", text.Number(e.Value), e.Kind)
	if e.Kind == Memory {
		limit = fmt.Sprintf("the limit of %s of memory", humanize.IBytes(uint64(e.Value)))
	}
	if e.Size != nil {
		return fmt.Sprintf("the puzzle has %s states, too many for %s", text.Number(e.Size), limit)
	}
	return "stopped at " + limit
}
