package report

import (
	"cmp"
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/graph/internal/document"
	"github.com/stategraph/stategraph/graph/internal/prose"
	"github.com/stategraph/stategraph/graph/internal/wording"
	"github.com/stategraph/stategraph/graph/text"
)

// Tree reports how many nodes of a tree have each tag. As text it draws the tree with
// line characters, a node to a line, leaving out the nodes that have the hidden tags.
func Tree(t *graph.Tree, o graph.Options, stop error, hidden ...graph.Tag) *Report {
	if t == nil {
		return &Report{Stop: stop}
	}
	var notices []document.Block
	for _, tag := range hidden {
		notices = append(notices, document.Notice(lookOf(tag).hidden.Text()))
	}
	r := document.New(t.Puzzle(), wording.OutlineSubject.Text(t.Strategy()))
	head := r.Blocks[0]
	r.Add(document.Facts{{Name: wording.OutlineNodes.Text(), Value: tally(document.Terminal{}, t, wording.OutlineTally)}})
	whole := t.Complete() && t.FromStart()
	if !whole {
		o.StopAtGoal = false // no tree goes on from a goal
		incomplete := document.Notice(prose.Incomplete(o, stop))
		r.Add(incomplete)
		notices = append(notices, incomplete)
	}
	r.Text = func(out document.Terminal) error {
		out.Title(r.Title)
		if err := cmp.Or(out.Blocks(head), drawBranches(out, t, hidden)); err != nil {
			return err
		}
		out.Put("\n", tally(out, t, wording.OutlineTotal), "\n")
		return out.Blocks(notices...)
	}
	counts := t.TagCounts()
	type tags struct {
		Valid     int `json:"valid"`
		Illegal   int `json:"illegal"`
		Duplicate int `json:"duplicate"`
		Goal      int `json:"goal"`
	}
	r.JSON = document.JSONOf(struct {
		Complete bool `json:"complete"`
		Nodes    int  `json:"nodes"`
		Tags     tags `json:"tags"`
	}{whole, t.Len(), tags{counts[graph.Valid], counts[graph.Illegal], counts[graph.Duplicate], counts[graph.Goal]}})
	return finish(r, stop)
}

// tagLook is how the text of a tree shows a tag.
type tagLook struct {
	style         document.Style
	count, hidden wording.Message
}

func lookOf(tag graph.Tag) tagLook {
	return [...]tagLook{
		graph.Valid:     {"", wording.OutlineValidCount, wording.OutlineValidHidden},
		graph.Illegal:   {document.Red, wording.OutlineIllegalCount, wording.OutlineIllegalHidden},
		graph.Duplicate: {document.Blue, wording.OutlineDuplicateCount, wording.OutlineDuplicateHidden},
		graph.Goal:      {document.Green, wording.OutlineGoalCount, wording.OutlineGoalHidden},
	}[tag]
}

// tally fills in a message with the number of nodes, and then that of each tag.
func tally(out document.Terminal, t *graph.Tree, m wording.Message) string {
	counts := t.TagCounts()
	part := func(tag graph.Tag) string { return out.Paint(lookOf(tag).style, lookOf(tag).count.Text(counts[tag])) }
	return m.Text(t.Len(), part(graph.Valid), part(graph.Illegal), part(graph.Duplicate), part(graph.Goal))
}

func drawBranches(out document.Terminal, t *graph.Tree, hidden []graph.Tag) error {
	// Past this depth the margin stops growing and says how deep it is, or a deep
	// tree's text would be quadratic.
	const deepest = 100
	type pending struct {
		node graph.NodeID
		last bool
	}
	out.Put("\n")
	stack, margins := []pending{{0, true}}, []string{""}
	for len(stack) > 0 {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		depth, margin := t.Depth(at.node), ""
		if depth > 0 {
			joint, below := "├─ ", "│  "
			if at.last {
				joint, below = "└─ ", "   "
			}
			level := min(depth, deepest)
			margin, margins = margins[level-1]+joint, append(margins[:level], margins[level-1]+below)
			if depth >= deepest {
				margin += wording.OutlineDepth.Text(depth) + " "
			}
		}
		line, err := nodeLine(out, t, at.node)
		if err != nil {
			return err
		}
		if _, err := out.WriteString(out.Paint(document.Faint, margin) + line + "\n"); err != nil {
			return err
		}
		children, last := t.Targets(at.node), true
		for i := len(children) - 1; i >= 0; i-- {
			if !slices.Contains(hidden, t.Tag(children[i])) {
				stack, last = append(stack, pending{children[i], last}), false
			}
		}
	}
	return nil
}

func nodeLine(out document.Terminal, t *graph.Tree, n graph.NodeID) (string, error) {
	line, err := ability.Label(t.Puzzle(), t.State(n))
	switch tag := t.Tag(n); {
	case tag == graph.Illegal:
		line += "  " + wording.OutlineIllegal.Text(t.Puzzle().Describe().RuleName(t.Rule(n)))
	case tag == graph.Duplicate:
		line += "  " + wording.OutlineDuplicate.Text()
	case tag == graph.Goal:
		line += "  " + wording.OutlineGoal.Text()
	case t.Cut(n):
		line += "  " + wording.OutlineCut.Text()
	}
	line = out.Paint(lookOf(t.Tag(n)).style, text.Printable(line))
	if n == 0 {
		return line, err
	}
	return text.Printable(t.MoveName(t.Parent(n), t.Arrival(n))) + out.Paint(document.Faint, " → ") + line, err
}
