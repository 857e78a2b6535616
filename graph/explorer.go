package graph

import (
	"context"
	"errors"
	"math/big"

	"github.com/stategraph/stategraph/graph/inorder"
)

// keeping is what an exploration stores.
type keeping uint8

const (
	keepCounts keeping = iota
	keepRoutes         // the states, and the edges that discovered them
	keepGraph
)

// explorer is the one breadth-first loop. It goes a layer at a time: workers
// fill batches, and the caller's goroutine commits them in order.
type explorer struct {
	ctx     context.Context
	options Options
	keep    keeping
	budget  *Budget
	index   *Index
	space   *Space // nil when only counting
	summary Summary
	size    int // the legal states to expect, or 0

	depth    int // of the layer to expand next
	expanded int // the states before this number are done

	jobs    [][]uint64 // the states of each batch of a layer
	workers []worker
	batches []batch
	numbers []NodeID
	fresh   []int32
}

func newExplorer(ctx context.Context, p Puzzle, o Options, keep keeping, budget *Budget) (*explorer, error) {
	origin := o.Origin(p)
	if err := RequireLegal(p, "start", origin); err != nil {
		return nil, err
	}
	e := &explorer{
		ctx: ctx, options: o, keep: keep, budget: budget,
		index:   NewIndex(len(origin), NewBudget(0)),
		summary: Summary{States: 1, ByDepth: []int64{1}, Complete: true},
		workers: []worker{newWorker(ctx, p, o)},
		batches: make([]batch, 1),
	}
	// The start is free, so that there is a result under any limit.
	if _, _, err := e.index.Add(origin); err != nil {
		return nil, err
	}
	e.index.budget = budget
	if keep != keepCounts {
		e.space = newSpace(p)
		e.space.first, e.space.layers = []EdgeID{0}, []NodeID{0}
	}
	return e, nil
}

func newWorker(ctx context.Context, p Puzzle, o Options) worker {
	d := p.Describe()
	return worker{ctx: ctx, puzzle: p, keyer: newKeyer(p), hasRules: d.Rules != nil, hasGoal: d.Goal != "", stopAtGoal: o.StopAtGoal}
}

// run explores everything that the options allow.
func (e *explorer) run() error {
	err := e.expect()
	for err == nil && e.expanded < e.index.Len() {
		err = e.step()
	}
	return err
}

// expect refuses a puzzle that is known not to fit, and makes room for one that does.
func (e *explorer) expect() error {
	sized, ok := e.workers[0].puzzle.(Sized)
	if !ok || e.options.Depth.IsSet() {
		return nil
	}
	size := sized.Size()
	if size == nil {
		return nil
	}
	limit := e.options.Limits.States
	if limit > 0 && size.Cmp(big.NewInt(limit)) > 0 {
		return &LimitError{Limit: LimitStates, Value: limit, Size: size}
	}
	// No table holds a state in less than a bit, or numbers more than 2^31.
	if limit := e.options.Limits.Memory; limit > 0 && new(big.Int).Rsh(size, 3).Cmp(big.NewInt(limit)) > 0 {
		return &LimitError{Limit: LimitMemory, Value: limit, Size: size}
	}
	if e.keep == keepCounts {
		return nil
	}
	if size.BitLen() > 31 {
		return &LimitError{Limit: LimitNumbering, Value: 1<<31 - 1, Size: size}
	}
	e.size = int(size.Int64())
	err := e.space.reserveNodes(e.budget, e.size)
	if err == nil {
		err = Reserve(e.budget, &e.index.words, e.size*e.index.width)
	}
	if limited, ok := errors.AsType[*LimitError](err); ok {
		limited.Size = size
	}
	return err
}

// step expands one layer.
func (e *explorer) step() error {
	if !e.options.Unreachable {
		e.index.considerRanks(e.workers[0].keyer, e.keep != keepCounts)
	}
	end := e.index.Len()
	// In a long, thin graph the layers take more memory than the states.
	if err := Reserve(e.budget, &e.summary.ByDepth, 1); err != nil {
		return err
	}
	if s := e.space; s != nil {
		if err := Reserve(e.budget, &s.layers, 1); err != nil {
			return err
		}
		s.layers = append(s.layers, NodeID(end))
	}
	e.jobs = e.jobs[:0]
	for first, stride := e.expanded, e.batchStates(); first < end; {
		states := e.index.span(first, min(first+stride, end))
		e.jobs, first = append(e.jobs, states), first+len(states)/e.index.width
	}
	byRank, rim := e.index.byRank(), !e.options.Depth.Allows(e.depth+1)
	err := inorder.Run(e.hire(len(e.jobs)), len(e.jobs),
		func(worker, slot, job int) { e.workers[worker].fill(&e.batches[slot], e.jobs[job], byRank, rim) },
		func(slot, _ int) error {
			e.index.backlog.forget(e.expanded)
			b := &e.batches[slot]
			for {
				if err := e.commit(b, rim); err != nil || len(b.rest) == 0 {
					return err
				}
				e.workers[0].fill(b, b.rest, byRank, rim)
			}
		})
	clear(e.jobs) // they may point into a table that has since been outgrown
	e.depth++
	return err
}

// batchStates returns how many states make a batch whose successors stay in the
// cache, going by the branching so far.
func (e *explorer) batchStates() int {
	const batchWords = 8192
	branching := 1 + int((e.summary.Moves+e.summary.IllegalMoves)/int64(e.expanded+1))
	return max(1, batchWords/(branching*e.index.width))
}

// hire returns the number of workers for a layer. Waking others for a thin one
// would cost more than it saves.
func (e *explorer) hire(jobs int) int {
	if jobs < 3 {
		return 1
	}
	if len(e.workers) == 1 {
		for _, fork := range Forks(e.workers[0].puzzle, e.options.Workers)[1:] {
			e.workers = append(e.workers, newWorker(e.ctx, fork, e.options))
		}
		e.batches = append(e.batches, make([]batch, inorder.Slots(len(e.workers))-len(e.batches))...)
	}
	return len(e.workers)
}

// finish accounts for the states that an early stop left unexpanded.
func (e *explorer) finish() {
	for ; e.expanded < e.index.Len(); e.expanded++ {
		st, err := e.workers[0].judge(e.index.span(e.expanded, e.expanded+1))
		if err != nil {
			st = status(Valid)
		}
		if st.tag() != Illegal {
			st |= cut
		}
		e.tally([]status{st})
		if s := e.space; s != nil {
			s.status = append(s.status, st)
			s.first = append(s.first, EdgeID(len(s.targets)))
		}
	}
	e.summary.Depth = len(e.summary.ByDepth) - 1
}

// explain turns a batch's fault into a StateError.
func (e *explorer) explain(f *fault) error {
	p := e.workers[0].puzzle
	if e.space == nil {
		// A count keeps no routes, so it explores again to find the one it needs.
		again, err := newExplorer(e.ctx, p, e.options, keepRoutes, NewBudget(e.options.Limits.Memory))
		if err == nil {
			err = again.run()
		}
		if _, ok := errors.AsType[*StateError](err); ok {
			return err
		}
		return &StateError{State: Text(p, e.index.span(e.expanded, e.expanded+1)), Err: f.err}
	}
	e.space.words = e.index.words
	path := e.space.PathTo(NodeID(e.expanded))
	if f.successor != nil {
		path = path.Then(f.move, f.successor)
	}
	return path.Blame(p, f.err)
}
