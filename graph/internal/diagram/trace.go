package diagram

import (
	"fmt"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/prose"
	"github.com/stategraph/stategraph/graph/internal/slice"
	"github.com/stategraph/stategraph/graph/internal/trace"
	"github.com/stategraph/stategraph/graph/internal/wording"
	"github.com/stategraph/stategraph/graph/search"
)

// TracePart is the part of a trace that one tree shows: the first Steps of the
// Iteration with that index, dropped nodes included.
type TracePart struct{ Iteration, Steps int }

// WholeIteration returns the part with every kept step of an iteration.
func WholeIteration(t *search.Trace, index int) TracePart {
	return TracePart{index, len(t.Iterations[index].Steps)}
}

// Len returns the number of nodes in the part's tree, which are the first of
// its iteration.
func (part TracePart) Len(t *search.Trace) int {
	it, nodes := t.Iterations[part.Iteration], 1
	for _, step := range it.Steps[:part.Steps] {
		nodes += len(it.Targets(step.Node))
	}
	return nodes
}

// Within returns as much of the part as has no more than so many steps and nodes.
func (part TracePart) Within(t *search.Trace, steps, nodes int) TracePart {
	it := t.Iterations[part.Iteration]
	for i, step := range it.Steps[:part.Steps] {
		if step.Outcome != trace.Dropped {
			steps--
		}
		nodes -= len(it.Targets(step.Node))
		if steps < 0 || nodes < 1 {
			return TracePart{part.Iteration, i}
		}
	}
	return part
}

// NewTrace makes the search tree of a trace. A node's badge is the step that
// takes it, and a node that still waits is cut. Like [New], it takes memory for
// each node.
func NewTrace(t *search.Trace, part TracePart, style Style) (*Figure, error) {
	f, err := traceTree(t, part, style)
	if err != nil {
		return nil, err
	}
	it := t.Iterations[part.Iteration]
	tree := replay{it: it, node: func(n graph.NodeID) *Node { return &f.Nodes[n] }}
	tree.generate(0)
	steps, last := 0, int64(0)
	for c := range it.Changes() {
		steps++
		if steps > part.Steps {
			break
		}
		tree.apply(c)
		last = max(last, c.Number)
	}
	ended := part.Steps == len(it.Steps) && it.Whole
	if ended {
		f.markSolution(t, it.SolutionNodes(), func(n graph.NodeID) int { return int(n) })
	}

	f.Caption[0] = f.counts(moveCounts{})
	switch {
	case style.Blank:
		f.extendCaption(wording.TreeNumberThem.Text())
	case style.Nodes != Dots:
		f.extendCaption(wording.TreeNumbers.Text())
	}
	if t.Strategy.Iterates() {
		f.Caption = append(f.Caption, IterationName(t, part.Iteration, style.Blank)+".")
	}
	switch {
	case !ended:
		f.Caption = append(f.Caption, wording.TreeCutAfter.Text(last))
	case !style.Blank && int64(part.Iteration) == t.Runs-1:
		f.Caption = append(f.Caption, prose.Outcome(t))
	}
	f.Caption = append(f.Caption, conventionsOf(t))
	return f, nil
}

// traceTree returns the nodes and edges of a part, with their scores.
func traceTree(t *search.Trace, part TracePart, style Style) (*Figure, error) {
	it := t.Iterations[part.Iteration]
	s := slice.FirstNodes(it.Tree, part.Len(t))
	s.Kind = slice.Say(t.Strategy.Title)
	f, err := New(s, style)
	if err != nil {
		return nil, err
	}
	for i := range f.Nodes {
		f.Nodes[i].Note = Scores(t, it, graph.NodeID(i))
	}
	return f, nil
}

// Scores gives those of g, h and f that tell more than the node's row does.
func Scores(t *search.Trace, it *trace.Iteration, n graph.NodeID) string {
	switch c := t.Conventions; {
	case it.Tag(n) == graph.Illegal:
		return ""
	case t.Strategy.UsesH && !t.Strategy.UsesG:
		return fmt.Sprintf("h=%v", it.H(n))
	case t.Strategy.UsesH:
		return fmt.Sprintf("g=%v h=%v f=%v", it.G(n), it.H(n), it.F(n))
	case c.Heuristic != "":
		return fmt.Sprintf("g=%v h=%v", it.G(n), it.H(n))
	case t.Strategy.Evaluates() || t.Puzzle.Describe().Weighted:
		return fmt.Sprintf("g=%v", it.G(n))
	}
	return ""
}

func conventionsOf(t *search.Trace) string {
	return wording.TreeConventions.Text(prose.ConventionsLine(t.Conventions, t.Depth))
}

// IterationName names the iteration with that index, and its limit. A blank name
// gives away neither how many there are nor a bound, since the last is the answer.
func IterationName(t *search.Trace, index int, blank bool) string {
	name := wording.TreeIterationOf.Text(index+1, t.Runs)
	if blank {
		name = wording.TreeIteration.Text(index + 1)
	}
	limit := fmt.Sprint(t.Iterations[index].Limit)
	switch {
	case t.Strategy.Deepening != trace.ByBound:
		return wording.TreeDepthLimit.Text(name, limit)
	case blank:
		limit = "____"
	}
	return wording.TreeBound.Text(name, limit)
}

// markSolution draws the way to the goal in bold, if there is one. Place gives a
// node's index.
func (f *Figure) markSolution(t *search.Trace, route []graph.NodeID, place func(graph.NodeID) int) {
	onRoute := make(map[int]bool, len(route))
	for _, n := range route {
		onRoute[place(n)] = true
		f.Route = wording.TreeSolutionOfLength.Text(slice.Length(t.Puzzle, *t.Path))
	}
	for i := range f.Edges {
		f.Edges[i].Bold = onRoute[f.Edges[i].To]
	}
}
