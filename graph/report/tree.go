package report

import (
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/graph/internal/document"
	"github.com/stategraph/stategraph/graph/internal/prose"
	"github.com/stategraph/stategraph/graph/text"
)

// Tree reports how many nodes of a tree have each tag. As text it draws the tree,
// without the nodes that have the hidden tags.
func Tree(t *graph.Tree, o graph.Options, stop error, hidden ...graph.Tag) *Report {
	if t == nil {
		return &Report{Stop: stop}
	}
	counts := t.TagCounts()
	r := document.New(t.Puzzle(), string(t.Strategy())+" search tree", document.Fact{Name: "Nodes", Value: text.Number(t.Len()) + ": " + tagCounts(t, document.Terminal{})})
	o.StopAtGoal = false // a tree never goes past a goal
	incomplete := document.Notice(prose.Incomplete(o, stop))
	if !isWhole(t) {
		r.Add(incomplete)
	}
	r.Text = func(out document.Terminal) error {
		err := drawTree(out, t, hidden)
		if !isWhole(t) {
			out.Notify(incomplete)
		}
		return err
	}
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
	}{isWhole(t), t.Len(), tags{counts[graph.Valid], counts[graph.Illegal], counts[graph.Duplicate], counts[graph.Goal]}})
	return finish(r, stop)
}

func isWhole(t *graph.Tree) bool { return t.Complete() && t.FromStart() }

func tagStyle(tag graph.Tag) document.Style {
	return [...]document.Style{graph.Valid: "", graph.Illegal: document.Red, graph.Duplicate: document.Blue, graph.Goal: document.Green}[tag]
}

func tagCounts(t *graph.Tree, out document.Terminal) string {
	var parts []string
	for tag, count := range t.TagCounts() {
		parts = append(parts, out.Paint(tagStyle(graph.Tag(tag)), text.Number(count)+" "+graph.Tag(tag).String()))
	}
	return text.Series(parts, "and")
}

// drawTree draws a tree with line characters, a node to a line, leaving out the
// nodes with the hidden tags.
func drawTree(out document.Terminal, t *graph.Tree, hidden []graph.Tag) error {
	if err := out.Render(document.New(t.Puzzle(), string(t.Strategy())+" search tree")); err != nil {
		return err
	}
	out.Put("\n")
	if err := drawBranches(out, t, hidden); err != nil {
		return err
	}
	out.Put("\n", text.Count(t.Len(), "node"), ": ", tagCounts(t, out), ".\n")
	for _, tag := range hidden {
		out.Notify(document.Notice("The " + tag.String() + " nodes are not drawn."))
	}
	return nil
}

func drawBranches(out document.Terminal, t *graph.Tree, hidden []graph.Tag) error {
	// Past this depth the margin stops growing and says how deep it is, or a deep
	// tree's text would be quadratic.
	const deepest = 100
	type pending struct {
		node graph.NodeID
		last bool
	}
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
				margin += "depth " + text.Number(depth) + ": "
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
		line += "  [illegal: " + t.Puzzle().Describe().RuleName(t.Rule(n)) + "]"
	case tag != graph.Valid:
		line += "  [" + tag.String() + "]"
	case t.Cut(n):
		line += "  [cut]"
	}
	line = out.Paint(tagStyle(t.Tag(n)), text.Printable(line))
	if n == 0 {
		return line, err
	}
	return text.Printable(t.MoveName(t.Parent(n), t.Arrival(n))) + out.Paint(document.Faint, " → ") + line, err
}
