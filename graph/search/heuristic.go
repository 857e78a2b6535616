package search

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

// FindHeuristic returns the heuristic of p with that name, in any letter case,
// or the first if name is empty. A [graph.Scriptable] puzzle takes an expression too.
func FindHeuristic(p graph.Puzzle, name string) (graph.Heuristic, error) {
	var names []string
	all := graph.Heuristics(p)
	for _, h := range all {
		names = append(names, h.Name)
	}
	if i := slices.Index(names, name); i >= 0 {
		return all[i], nil
	}
	if i := slices.IndexFunc(names, func(known string) bool { return name == "" || strings.EqualFold(known, name) }); i >= 0 {
		return all[i], nil
	}
	scriptable, ok := p.(graph.Scriptable)
	switch {
	case ok && name != "":
		h, err := scriptable.CompileHeuristic(name)
		if near := text.Nearest(name, names); err != nil && near != "" {
			err = fmt.Errorf("there is no heuristic %q; did you mean %q?", name, near)
		}
		return h, err
	case ok:
		return graph.Heuristic{}, fmt.Errorf("%s has no heuristic; give an expression as the heuristic, or choose bfs, dfs, ids or ucs", p.Describe().Name)
	case names == nil:
		return graph.Heuristic{}, fmt.Errorf("%s has no heuristic; choose the strategy bfs, dfs, ids or ucs", p.Describe().Name)
	}
	return graph.Heuristic{}, fmt.Errorf("%s has no heuristic %q; %s", p.Describe().Name, name, text.Suggest(name, names))
}

func (c Conventions) estimates() bool { return c.Strategy.Informed() || c.Ties == graph.TiesLowH }

func (c Conventions) heuristic(p graph.Puzzle) (graph.Heuristic, error) {
	h, err := FindHeuristic(p, c.Heuristic)
	if err != nil && c.Heuristic == "" && !c.Strategy.Informed() {
		err = fmt.Errorf("%s has no heuristic for the rule low-h to go by; choose another rule for ties", p.Describe().Name)
	}
	return h, err
}
