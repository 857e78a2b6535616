package diagram

import (
	"fmt"
	"strconv"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/trace"
)

// replay replays an iteration on the nodes of a figure, so that each shows what
// the search knew at the time.
type replay struct {
	it   *trace.Iteration
	node func(graph.NodeID) *Node
}

// arrive shows a node as it is when it has just been generated.
func (g replay) arrive(id graph.NodeID) {
	n := g.node(id)
	n.Hidden, n.Tag, n.Badge, n.Remark = false, g.it.Tag(id), "", ""
	if n.Tag == graph.Duplicate {
		n.Tag = graph.Valid // until it is known to be one
	}
	n.Cut = n.Tag == graph.Valid
	switch g.it.Fate(id) {
	case trace.FateRepeat:
		g.supersede(id, fmt.Sprintf("repeats a node at depth %d", g.it.Depth(g.it.Earlier(id))))
	case trace.FateReplaces:
		g.supersede(g.it.Earlier(id), "replaced in OPEN by a cheaper node")
	case trace.FateReopens:
		n.Remark = "reopens its state"
	case trace.FateBeyond:
		n.Remark = "beyond the bound"
	}
}

// supersede makes a node a duplicate. A goal keeps its tag.
func (g replay) supersede(id graph.NodeID, why string) {
	n := g.node(id)
	if n.Cut, n.Remark = false, why; n.Tag != graph.Goal {
		n.Tag = graph.Duplicate
	}
}

func (g replay) apply(c trace.Change) {
	if c.Outcome == trace.Dropped {
		g.supersede(c.Node, "dropped: its state was closed while it waited")
		return
	}
	n := g.node(c.Node)
	n.Badge, n.Cut = strconv.FormatInt(c.Number, 10), g.it.Cut(c.Node)
	if n.Remark = "taken at step " + n.Badge; c.Tie {
		n.Remark += ", by the rule for ties"
	}
	for _, child := range c.Children {
		g.arrive(child)
	}
}
