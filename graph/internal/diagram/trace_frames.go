package diagram

import (
	"context"
	"iter"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/appearance"
	"github.com/stategraph/stategraph/graph/internal/prose"
	"github.com/stategraph/stategraph/graph/internal/trace"
	"github.com/stategraph/stategraph/graph/internal/vector"
	"github.com/stategraph/stategraph/graph/internal/wording"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/graph/text"
)

// Animation is a picture for each kept step of a trace. No node ever moves, not even
// from one iteration to the next, and every page has the same size.
type Animation struct {
	// union is frozen, and has a node for each path that any iteration generates.
	// A node's ID is its index.
	union *Figure

	trace  *search.Trace
	places [][]int // by iteration and node: its index in union
	lines  int     // the most that a frame's own caption takes
}

// NewAnimation lays out the frames of t. It returns [ErrTooLarge] if the union of their
// trees is not [Figure.Drawable].
func NewAnimation(ctx context.Context, t *search.Trace, style Style) (*Animation, error) {
	a := &Animation{trace: t}
	size := a.numberNodes()
	if size > MaxDots || size > MaxNodes && style.Nodes != Dots {
		return nil, ErrTooLarge
	}
	style.Layout = Layered
	style = style.withDefaults(t.Puzzle, size)
	for i := range t.Iterations {
		if slices.Max(a.places[i]) < a.size() {
			continue
		}
		tree, err := traceTree(t, WholeIteration(t, i), style)
		if err != nil {
			return nil, err
		}
		a.merge(tree, a.places[i])
	}
	a.union.Caption = append(a.union.Caption, conventionsOf(t))
	if err := a.union.freeze(ctx); err != nil {
		return nil, err
	}
	a.fixLegend()
	return a, nil
}

// numberNodes gives nodes that the same moves lead to the same index, and returns how
// many indices there are.
func (a *Animation) numberNodes() int {
	type arrival struct {
		parent int
		move   graph.Move
	}
	known := map[arrival]int{}
	for _, it := range a.trace.Iterations {
		places := make([]int, it.Len())
		for n := graph.NodeID(1); int(n) < len(places); n++ {
			key := arrival{places[it.Parent(n)], it.Move(it.Arrival(n))}
			if known[key] == 0 {
				known[key] = len(known) + 1
			}
			places[n] = known[key]
		}
		a.places = append(a.places, places)
	}
	return len(known) + 1
}

func (a *Animation) size() int {
	if a.union == nil {
		return 0
	}
	return len(a.union.Nodes)
}

// merge adds the nodes of an iteration's tree that are new, with their edges.
func (a *Animation) merge(tree *Figure, places []int) {
	if a.union == nil {
		a.union = tree
	}
	a.union.Caption = tree.Caption[1:] // without its counts
	f, known := a.union, a.size()
	for i, n := range tree.Nodes {
		n.ID = graph.NodeID(places[i])
		if places[i] >= known {
			f.Nodes = append(f.Nodes, n)
		}
	}
	for _, e := range tree.Edges {
		e.From, e.To = places[e.From], places[e.To]
		if e.To >= known {
			e.ID = graph.EdgeID(e.To - 1)
			f.Edges = append(f.Edges, e)
		}
	}
	f.Unlabelled = f.Unlabelled || tree.Unlabelled
}

// fixLegend gives every frame the keys that any needs, and room for any caption.
func (a *Animation) fixLegend() {
	all := a.union.Clone()
	all.Keys = append(all.Keys, all.nodeKey(appearance.Role{Current: true}, wording.KeyJustTaken.Text()))
	all.Nodes = append(all.Nodes, Node{Cut: true})
	for _, it := range a.trace.Iterations {
		for tag, count := range it.TagCounts() {
			if count > 0 {
				all.Nodes = append(all.Nodes, Node{Tag: graph.Tag(tag)})
			}
		}
	}
	for f := range a.play(all) {
		a.lines = max(a.lines, len(f.Caption))
	}
	all.Route = wording.TreeSolution.Text() // its length would give the end away
	a.union.legend = all.Legend()
}

// Frames yields the number of each step with the tree after it. A search that
// ends before its first step has the one frame 0.
func (a *Animation) Frames() iter.Seq2[int64, *Figure] {
	return func(yield func(int64, *Figure) bool) {
		for f, step := range a.play(a.union.Clone()) {
			frame := f.Clone()
			frame.Caption = slices.Concat(f.Caption, slices.Repeat([]string{" "}, a.lines-len(f.Caption)), a.union.Caption)
			if !yield(step, frame) {
				return
			}
		}
	}
}

// play changes f step by step. A dropped node shows in the frame of the next step,
// or else in the last.
func (a *Animation) play(f *Figure) iter.Seq2[*Figure, int64] {
	return func(yield func(*Figure, int64) bool) {
		t := a.trace
		for i, it := range t.Iterations {
			place := func(n graph.NodeID) int { return a.places[i][n] }
			tree, lists := replay{it: it, node: func(n graph.NodeID) *Node { return &f.Nodes[place(n)] }}, it.NewLists()
			for n := range a.size() {
				f.Nodes[n].Hidden = true
			}
			tree.generate(0)
			show := func(c trace.Change) bool {
				if c.Number == t.Taken {
					f.markSolution(t, it.SolutionNodes(), place)
				}
				f.Caption, tree.node(c.Node).Current = a.caption(i, c, lists), true
				defer func() { tree.node(c.Node).Current = false }()
				return yield(f, c.Number)
			}
			var last trace.Change
			for c := range it.Changes() {
				tree.apply(c)
				lists.Apply(c)
				if c.Number == t.Taken {
					last = c
				} else if c.Outcome != trace.Dropped && !show(c) {
					return
				}
			}
			if last.Number == t.Taken {
				show(last)
				return
			}
		}
	}
}

// caption says what a step did, in lines that are too short for any writer to wrap.
func (a *Animation) caption(iteration int, c trace.Change, lists *trace.Lists) []string {
	const width, mostEntries = 470, 8
	t, it := a.trace, a.trace.Iterations[iteration]
	var lines, open []string
	if t.Strategy.Iterates() {
		lines = append(lines, IterationName(t, iteration, false)+".")
	}
	if c.Number > 0 {
		did := [...]wording.Message{trace.Expanded: wording.FrameExpand, trace.AtLimit: wording.FrameAtLimit, trace.Reached: wording.FrameGoal}
		template := wording.FrameStep
		if c.Tie {
			template = wording.FrameStepWithTie
		}
		step := template.Text(digits(c.Number), did[c.Outcome].Text(it.Text(c.Node)))
		for _, n := range lists.Open(mostEntries) {
			open = append(open, it.Text(n))
			if t.Strategy.Evaluates() {
				open[len(open)-1] += "(" + it.F(n).String() + ")"
			}
		}
		if more := lists.OpenLen - len(open); more > 0 {
			open = append(open, wording.FrameMore.Text(more))
		} else if open == nil {
			open = []string{wording.FrameEmpty.Text()}
		}
		lines = append(lines, step, wording.FrameOpen.Text(strings.Join(open, "; ")))
	}
	switch c.Number {
	case t.Taken:
		lines = append(lines, prose.Outcome(t))
	case t.Kept:
		lines = append(lines, wording.FrameLast.Text(t.Taken))
	}
	for i, line := range lines {
		lines[i] = text.Printable(line)
	}
	return a.union.Style.Family().Wrap(strings.Join(lines, "\n"), vector.Type{Size: CaptionSize}, width)
}
