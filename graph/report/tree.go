package report

import (
	"bufio"
	"io"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/graph/text"
)

// Tree reports how many nodes of a tree have each tag. Stop is the error that
// ended its growth, if any.
func Tree(t *graph.Tree, o graph.Options, stop error) *Report {
	counts := t.TagCounts()
	r := New(t.Puzzle(), string(t.Strategy())+" search tree", Fact{"Nodes", text.Number(t.Len()) + ": " + tagCounts(t, false)})
	if o.StopAtGoal = false; !isWhole(t) {
		r.Add(Incomplete(o, stop))
	}
	type tags struct {
		Valid     int `json:"valid"`
		Illegal   int `json:"illegal"`
		Duplicate int `json:"duplicate"`
		Goal      int `json:"goal"`
	}
	r.JSON = JSONOf(struct {
		Complete bool `json:"complete"`
		Nodes    int  `json:"nodes"`
		Tags     tags `json:"tags"`
	}{isWhole(t), t.Len(), tags{counts[graph.Valid], counts[graph.Illegal], counts[graph.Duplicate], counts[graph.Goal]}})
	return r
}

func isWhole(t *graph.Tree) bool { return t.Complete() && t.FromStart() }

func tagCode(tag graph.Tag) string {
	return [...]string{graph.Valid: "", graph.Illegal: "31", graph.Duplicate: "34", graph.Goal: "1;32"}[tag]
}

func tagCounts(t *graph.Tree, colour palette) string {
	var parts []string
	for tag, count := range t.TagCounts() {
		parts = append(parts, colour.paint(tagCode(graph.Tag(tag)), text.Number(count)+" "+graph.Tag(tag).String()))
	}
	return text.Series(parts, "and")
}

// DrawTree draws a tree with line characters, a node to a line, leaving out the
// nodes with the hidden tags.
func DrawTree(w io.Writer, t *graph.Tree, o graph.Options, hidden []graph.Tag, colour bool) error {
	out := terminal{page{bufio.NewWriter(w)}, palette(colour)}
	head := New(t.Puzzle(), string(t.Strategy())+" search tree")
	out.begin(head.Title)
	if err := renderBlocks(out, head.Blocks); err != nil {
		return err
	}
	out.put("\n")
	var hide [len(graph.Tags)]bool
	for _, tag := range hidden {
		hide[tag] = true
	}
	if err := out.branches(t, hide); err != nil {
		return err
	}
	out.put("\n", text.Count(t.Len(), "node"), ": ", tagCounts(t, out.palette), ".\n")
	for _, tag := range hidden {
		out.notice(Notice("The " + tag.String() + " nodes are not drawn."))
	}
	if o.StopAtGoal = false; !isWhole(t) {
		out.notice(Incomplete(o, nil))
	}
	return out.Flush()
}

func (out terminal) branches(t *graph.Tree, hide [len(graph.Tags)]bool) error {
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
		line, err := out.nodeLine(t, at.node)
		if err != nil {
			return err
		}
		if _, err := out.WriteString(out.paint(faint, margin) + line + "\n"); err != nil {
			return err
		}
		children, last := t.Targets(at.node), true
		for i := len(children) - 1; i >= 0; i-- {
			if !hide[t.Tag(children[i])] {
				stack, last = append(stack, pending{children[i], last}), false
			}
		}
	}
	return nil
}

func (out terminal) nodeLine(t *graph.Tree, n graph.NodeID) (string, error) {
	line, err := ability.Label(t.Puzzle(), t.State(n))
	switch tag := t.Tag(n); {
	case tag == graph.Illegal:
		line += "  [illegal: " + t.Puzzle().Describe().RuleName(t.Rule(n)) + "]"
	case tag != graph.Valid:
		line += "  [" + tag.String() + "]"
	case t.Cut(n):
		line += "  [cut]"
	}
	line = out.paint(tagCode(t.Tag(n)), text.Printable(line))
	if n == 0 {
		return line, err
	}
	return text.Printable(t.MoveName(t.Parent(n), t.Arrival(n))) + out.paint(faint, " → ") + line, err
}
