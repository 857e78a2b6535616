package analysis

import (
	"github.com/stategraph/stategraph/graph"
)

// Listing is a finding whose states can be listed.
type Listing struct {
	Name string
	Of   func(*Analysis) Finding
}

// Listings lists them all.
func Listings() []Listing {
	return []Listing{
		{"dead-ends", func(a *Analysis) Finding { return a.DeadEnds }},
		{"stuck", func(a *Analysis) Finding { return a.Stuck }},
		{"hardest", func(a *Analysis) Finding { return a.Hardest }},
		{"goals", func(a *Analysis) Finding { return a.Goals }},
		{"bottlenecks", func(a *Analysis) Finding { return a.Bottlenecks }},
	}
}

// Texts returns the texts of the states of a finding in g.
func (f Finding) Texts(g *graph.Graph) []string {
	texts := make([]string, len(f.Nodes))
	for i, n := range f.Nodes {
		texts[i] = g.Text(n)
	}
	return texts
}
