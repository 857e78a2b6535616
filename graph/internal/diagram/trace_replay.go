package diagram

import (
	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/trace"
	"github.com/stategraph/stategraph/graph/internal/wording"
)

// replay applies the steps of an iteration to the nodes of a figure, so that each shows what
// the search knew at the time.
type replay struct {
	it   *trace.Iteration
	node func(graph.NodeID) *Node
}

// generate shows a node as it is when it has just been generated.
func (r replay) generate(id graph.NodeID) {
	n := r.node(id)
	n.Hidden, n.Tag, n.Badge, n.Remark = false, r.it.Tag(id), "", ""
	if n.Tag == graph.Duplicate {
		n.Tag = graph.Valid // until it is known to be one
	}
	n.Cut = n.Tag == graph.Valid
	switch r.it.Fate(id) {
	case trace.FateRepeat:
		r.markDuplicate(id, wording.NodeRepeats.Text(digits(r.it.Depth(r.it.Earlier(id)))))
	case trace.FateReplaces:
		r.markDuplicate(r.it.Earlier(id), wording.NodeReplaced.Text())
	case trace.FateReopens:
		n.Remark = wording.NodeReopens.Text()
	case trace.FateBeyond:
		n.Remark = wording.NodeBeyond.Text()
	}
}

// markDuplicate makes a node a duplicate. A goal keeps its tag.
func (r replay) markDuplicate(id graph.NodeID, why string) {
	n := r.node(id)
	n.Cut, n.Remark = false, why
	if n.Tag != graph.Goal {
		n.Tag = graph.Duplicate
	}
}

func (r replay) apply(c trace.Change) {
	if c.Outcome == trace.Dropped {
		r.markDuplicate(c.Node, wording.NodeDropped.Text())
		return
	}
	n := r.node(c.Node)
	n.Badge, n.Cut = digits(c.Number), r.it.Cut(c.Node)
	n.Remark = wording.NodeTaken.Text(n.Badge)
	if c.Tie {
		n.Remark = wording.NodeTakenByTie.Text(n.Badge)
	}
	for _, child := range c.Children {
		r.generate(child)
	}
}
