package analysis

import (
	"fmt"
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/inorder"
	"github.com/stategraph/stategraph/graph/search"
)

// Audit is what holds of a heuristic on every reachable legal state.
type Audit struct {
	Name string
	// Admissible says that it never exceeds the least cost to a goal.
	Admissible Verdict
	// Consistent says that no move lowers it by more than the move costs, and
	// that it is not above 0 at a goal.
	Consistent Verdict
	// Overestimate and Inconsistency are the shallowest counterexamples, or nil.
	Overestimate, Inconsistency *Counterexample
}

// Counterexample is a state at which a heuristic is too high.
type Counterexample struct {
	// Example leads from the start to the state.
	Example
	Estimate graph.Cost
	// Cost is that of a route from the state to a goal or, if there is a Step, of
	// that one move.
	Cost graph.Cost
	Step *Step
}

// Step is a move that lowers an estimate by more than it costs.
type Step struct {
	Move     graph.Move
	To       graph.State
	Estimate graph.Cost // at To
}

// heuristicsOf returns the heuristics of p, and then any others that are asked for.
func heuristicsOf(p graph.Puzzle, expressions []string) ([]graph.Heuristic, error) {
	heuristics := slices.Clip(graph.Heuristics(p))
	_, scriptable := p.(graph.Scriptable)
	for _, expression := range expressions {
		if len(heuristics) == 0 && (!scriptable || expression == "") {
			return nil, fmt.Errorf("%s has no heuristic %q to audit; only a rule file takes an expression", p.Describe().Name, expression)
		}
		h, err := search.FindHeuristic(p, expression)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(heuristics, func(known graph.Heuristic) bool { return known.Name == h.Name }) {
			heuristics = append(heuristics, h)
		}
	}
	return heuristics, nil
}

// statesPerJob is how many estimates a worker makes at a time.
const statesPerJob = 1 << 14

func (a *analyst) audit() error {
	if len(a.Heuristics) == 0 {
		return nil
	}
	budget := a.scratch()
	estimates, err := graph.Allocate[graph.Cost](budget, a.Len())
	if err != nil {
		return err
	}
	remaining, err := a.remaining(budget)
	if err != nil {
		return err
	}
	workers := a.options.Workers
	if a.Len() <= statesPerJob {
		workers = 1
	}
	var byWorker [][]graph.Heuristic
	for _, fork := range graph.Forks(a.Puzzle(), workers) {
		heuristics, err := heuristicsOf(fork, a.expressions)
		if err != nil {
			return err
		}
		byWorker = append(byWorker, heuristics)
	}
	for i := range a.Heuristics {
		if err := a.estimateAll(estimates, byWorker, i); err != nil {
			return err
		}
		audit := &a.Heuristics[i]
		audit.Overestimate, audit.Inconsistency = a.overestimate(estimates, remaining), a.inconsistency(estimates)
		audit.Admissible = claim(audit.Overestimate != nil, a.Graph.Complete())
		audit.Consistent = claim(audit.Inconsistency != nil, a.Graph.Complete())
	}
	return nil
}

// remaining returns the least cost from a node to a goal by the moves that were
// explored. The true cost is no more, so an estimate above it is too high.
func (o *outlook) remaining(budget *graph.Budget) (func(graph.NodeID) graph.Cost, error) {
	if !o.isWeighted() {
		return func(n graph.NodeID) graph.Cost {
			if o.toGoal[n] < 0 {
				return graph.Infinite
			}
			return graph.Cost(o.toGoal[n]) * graph.Unit
		}, nil
	}
	const bytesPerNode = 32
	if err := budget.Take(bytesPerNode * int64(o.Len())); err != nil {
		return nil, err
	}
	costs := search.Remaining(o.Space)
	return func(n graph.NodeID) graph.Cost { return costs[n] }, nil
}

// estimateAll stores heuristic i's estimate of each legal node. An illegal node
// gets one so high that no move to it is a counterexample.
func (a *analyst) estimateAll(estimates []graph.Cost, byWorker [][]graph.Heuristic, i int) error {
	type fault struct {
		node graph.NodeID
		err  error
	}
	faults := make([]fault, inorder.Slots(len(byWorker)))
	var first fault
	err := inorder.Run(len(byWorker), (a.Len()+statesPerJob-1)/statesPerJob,
		func(worker, slot, job int) {
			estimate, end := byWorker[worker][i].Estimate, graph.NodeID(min((job+1)*statesPerJob, a.Len()))
			for n := graph.NodeID(job * statesPerJob); n < end; n++ {
				var err error
				if a.Tag(n) == graph.Illegal {
					estimates[n] = graph.MaxCost
				} else if estimates[n], err = estimate(a.State(n)); err != nil {
					faults[slot] = fault{n, err}
					return
				}
			}
		},
		func(slot, job int) error {
			if first = faults[slot]; first.err != nil {
				return first.err
			}
			a.options.Report(int64(i)*int64(a.Len())+int64(job)*statesPerJob, "estimate")
			return a.ctx.Err()
		})
	if first.err != nil {
		return a.PathTo(first.node).Blame(a.Puzzle(), err)
	}
	return err
}

func (o *outlook) overestimate(estimates []graph.Cost, remaining func(graph.NodeID) graph.Cost) *Counterexample {
	for n := range o.nodes() {
		if cost := remaining(n); estimates[n] > cost {
			return &Counterexample{Example: discovery(o.Space, n), Estimate: estimates[n], Cost: cost}
		}
	}
	return nil
}

func (o *outlook) inconsistency(estimates []graph.Cost) *Counterexample {
	for n := range o.nodes() {
		here := estimates[n]
		if here > 0 && o.isGoal(n) {
			return &Counterexample{Example: discovery(o.Space, n), Estimate: here}
		}
		for e, end := o.Out(n); e < end; e++ {
			if next := o.Target(e); here > o.Cost(e)+estimates[next] {
				step := &Step{Move: o.Move(e), To: o.State(next), Estimate: estimates[next]}
				return &Counterexample{Example: discovery(o.Space, n), Estimate: here, Cost: o.Cost(e), Step: step}
			}
		}
	}
	return nil
}
