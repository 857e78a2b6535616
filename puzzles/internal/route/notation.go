package route

import (
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph"
)

// ReadNotation reads a place, with or without "to", whether or not a road leads
// there. A bare place stands for the cheapest of parallel roads.
func (p *puzzle) ReadNotation(from graph.State, item string) []string {
	place, err := p.Parse(item)
	if err != nil {
		to, name, _ := strings.Cut(item, " ")
		if !strings.EqualFold(to, "to") {
			return nil
		}
		place, err = p.Parse(name)
		if err != nil {
			return nil
		}
		return []string{"to " + graph.Text(p, place)}
	}
	var next graph.Successors
	if err := p.Expand(from, &next); err != nil {
		return nil
	}
	name, least := "to "+graph.Text(p, place), graph.Overflow
	for i, move := range next.Moves {
		if slices.Equal(next.State(i), place) && next.Cost(i) < least {
			name, least = p.MoveName(from, move), next.Cost(i)
		}
	}
	return []string{name}
}
