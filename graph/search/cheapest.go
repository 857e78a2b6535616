package search

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/heap"
)

// label is a route that Dijkstra's search has settled or may yet.
type label struct {
	extent
	state   graph.NodeID
	parent  int32 // a settled label
	jump    int32 // an earlier one, in skew-binary steps, so that any is a few steps away
	ordinal int32 // the last move's place among its parent's
	move    graph.Move
}

// dijkstra solves a weighted puzzle without building its graph.
type dijkstra struct {
	puzzle  graph.Puzzle
	options graph.Options
	budget  *graph.Budget
	states  *graph.Index
	least   []extent // by state: the least extent that was offered
	fewest  []int32  // by state: the fewest moves among its settled labels
	settled []label
	open    heap.Heap[label]
	next    graph.Successors
	stats   Stats
	cutAt   graph.Cost // the least cost of a route that the depth left out
	cut     []graph.NodeID
}

func cheapestFirst(ctx context.Context, p graph.Puzzle, o graph.Options) (Result, error) {
	budget, start := graph.NewBudget(o.Limits.Memory), o.Origin(p)
	d := &dijkstra{puzzle: p, options: o, budget: budget, states: graph.NewIndex(len(start), budget), cutAt: graph.Infinite}
	d.open.Compare = d.compare
	d.stats.Generated = 1
	err := d.offer(start, label{parent: -1})
	var best *label
	for err == nil && len(d.open.Items) > 0 && (best == nil || d.open.Items[0].extent == best.extent) {
		l := d.open.Pop()
		// Under a depth, a dearer route is still worth having if it has fewer moves.
		if fewest := d.fewest[l.state]; l.moves >= fewest || fewest != math.MaxInt32 && !o.Depth.IsSet() {
			continue
		}
		d.fewest[l.state] = l.moves
		var goal bool
		switch goal, err = p.IsGoal(d.states.State(l.state)); {
		case err != nil:
			err = d.path(l).Blame(p, err)
		case goal && (best == nil || d.moveOrder(l, *best) < 0):
			best = &l
		case best == nil:
			err = cmp.Or(ctx.Err(), d.expand(l))
		}
	}
	return d.result(best, err)
}

func (d *dijkstra) result(best *label, err error) (Result, error) {
	r := Result{Stats: d.stats}
	switch {
	case err != nil:
		return r, err
	case best != nil && best.cost == graph.Overflow:
		return r, graph.ErrOverflow
	case best != nil:
		path := d.path(*best)
		r.Path, r.Complete = &path, d.cutAt >= best.cost
	default:
		unseen := func(n graph.NodeID) bool { return d.fewest[n] == math.MaxInt32 }
		if r.Complete = !slices.ContainsFunc(d.cut, unseen); r.Complete {
			r.Reason = exhausted(int64(d.states.Len()))
		}
	}
	return r, nil
}

func (d *dijkstra) expand(l label) error {
	if err := graph.Reserve(d.budget, &d.settled, 1); err != nil {
		return err
	}
	d.settled = append(d.settled, l)
	parent := int32(len(d.settled) - 1)
	jump := parent
	if near := d.settled[l.jump]; l.moves-near.moves == near.moves-d.settled[near.jump].moves {
		jump = near.jump
	}
	d.next.Reset()
	if err := d.puzzle.Expand(d.states.State(l.state), &d.next); err != nil {
		return d.path(l).Blame(d.puzzle, err)
	}
	d.stats.Expanded++
	d.stats.Generated += int64(d.next.Len())
	for i, move := range d.next.Moves {
		s := d.next.State(i)
		rule, err := d.puzzle.Breaks(s)
		if err != nil {
			return d.path(l).Then(move, s).Blame(d.puzzle, err)
		}
		if rule != graph.Legal {
			continue
		}
		child := label{extent: l.plus(extent{d.next.Cost(i), 1}), parent: parent, jump: jump, ordinal: int32(i), move: move}
		if err := d.offer(s, child); err != nil {
			return err
		}
	}
	d.stats.Frontier = max(d.stats.Frontier, int64(len(d.open.Items)))
	d.options.Report(int64(d.states.Len()), "state")
	return nil
}

func (d *dijkstra) offer(s graph.State, l label) error {
	n, fresh, err := d.states.Add(s)
	err = cmp.Or(err, graph.Reserve(d.budget, &d.least, 1), graph.Reserve(d.budget, &d.fewest, 1),
		graph.Reserve(d.budget, &d.open.Items, 1))
	if limit := d.options.Limits.States; limit > 0 && int64(d.states.Len()) > limit {
		err = &graph.LimitError{Limit: graph.LimitStates, Value: limit}
	}
	if err != nil {
		return err
	}
	if fresh {
		d.least, d.fewest = append(d.least, nowhere), append(d.fewest, math.MaxInt32)
	}
	l.state = n
	switch least := d.least[n]; {
	case least.compare(l.extent) < 0 && (l.moves >= least.moves || !d.options.Depth.IsSet()):
	case !d.options.Depth.Allows(int(l.moves)):
		d.cutAt, d.cut = min(d.cutAt, l.cost), append(d.cut, n)
	default:
		if l.compare(least) < 0 {
			d.least[n] = l.extent
		}
		d.open.Push(l)
	}
	return nil
}

// compare asks for move order, which takes time, only between routes to one state.
func (d *dijkstra) compare(a, b label) int {
	if c := cmp.Or(a.compare(b.extent), cmp.Compare(a.state, b.state)); c != 0 {
		return c
	}
	return d.moveOrder(a, b)
}

// moveOrder compares two routes of one length at the move where they part.
func (d *dijkstra) moveOrder(a, b label) int {
	for a.parent != b.parent {
		if a.jump != b.jump {
			a, b = d.settled[a.jump], d.settled[b.jump]
		} else {
			a, b = d.settled[a.parent], d.settled[b.parent]
		}
	}
	return cmp.Compare(a.ordinal, b.ordinal)
}

func (d *dijkstra) path(l label) graph.Path {
	path := graph.Path{States: make([]graph.State, l.moves+1), Moves: make([]graph.Move, l.moves), Cost: l.cost}
	for ; l.parent >= 0; l = d.settled[l.parent] {
		path.States[l.moves], path.Moves[l.moves-1] = d.states.State(l.state), l.move
	}
	path.States[0] = d.states.State(l.state)
	return path
}
