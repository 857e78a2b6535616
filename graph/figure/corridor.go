package figure

import (
	"context"
	"errors"
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/search"
)

// corridor fences in the states on the solutions of a given, least length, for a
// puzzle whose levels are too large to explore that deep. Like IDA*, it turns to a
// sharper bound when the search has grown long enough to repay building it.
func corridor(ctx context.Context, p graph.Puzzle, bounds []graph.LowerBound, length int, o graph.Options) (*fence, error) {
	bounds = search.Affordable(bounds, o.Limits)
	w := &walker{meter: graph.NewMeter(ctx, &o), fence: newFence(p), next: make([]graph.Successors, length)}
	for i := 0; ; i++ {
		var err error
		if w.bound, err = bounds[i].Build(ctx); err != nil {
			return nil, err
		}
		if w.patience = -1; i+1 < len(bounds) {
			w.patience = bounds[i+1].After
		}
		if _, err = w.walk(o.Origin(p), nil, length); !errors.Is(err, errSharperBound) {
			return w.fence, err
		}
	}
}

var errSharperBound = errors.New("a sharper bound is due")

type walker struct {
	fence    *fence
	meter    *graph.Meter
	bound    func(graph.State) int
	patience int64              // the steps after which to give the bound up, or -1
	next     []graph.Successors // for each number of moves left
}

// walk reports whether a goal lies so many moves from s, and if so admits s. It
// recurses only as deep as a solution that IDA* could find.
func (w *walker) walk(s, before graph.State, left int) (found bool, err error) {
	p := w.fence.Puzzle
	if w.bound(s) > left {
		return false, nil
	}
	if rule, err := p.Breaks(s); err != nil || rule != graph.Legal {
		return false, err
	}
	if known, admitted := w.fence.deepest[keyOf(s)]; admitted { // with the moves that it has left
		return known == left, nil
	}
	if left == 0 {
		found, err = p.IsGoal(s)
	} else {
		found, err = w.walkOn(s, before, left)
	}
	if found && err == nil {
		w.fence.admit(slices.Clone(s), left)
	}
	return found, err
}

func (w *walker) walkOn(s, before graph.State, left int) (found bool, err error) {
	next := &w.next[left-1]
	next.Reset()
	if err := w.fence.Puzzle.Expand(s, next); err != nil {
		return false, err
	}
	if err = w.meter.Spend(next.Len()); err == nil && w.patience >= 0 && w.meter.Steps() > w.patience {
		err = errSharperBound
	}
	for words := next.Words; len(words) > 0 && err == nil; words = words[len(s):] {
		if child := graph.State(words[:len(s)]); !slices.Equal(child, before) {
			var leads bool
			leads, err = w.walk(child, s, left-1)
			found = found || leads
		}
	}
	return found, err
}
