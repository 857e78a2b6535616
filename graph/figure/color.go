package figure

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/figure/canvas"
	"github.com/stategraph/stategraph/graph/internal/budget"
	"github.com/stategraph/stategraph/graph/internal/reach"
	"github.com/stategraph/stategraph/graph/limit"
	"github.com/stategraph/stategraph/graph/text"
)

// Finding is something about each state that its fill can show.
type Finding string

// The findings.
const (
	Distance  Finding = "distance" // moves to the nearest goal
	DeadEnds  Finding = "dead-ends"
	Component Finding = "component"
)

// mostToColor bounds the states that are explored only to colour a slice.
const mostToColor = 2_000_000

// plain is the value of a node that keeps the fill of its tag.
const plain = math.MinInt32

// Coloring is a Finding as colours, for the nodes of one slice.
type Coloring struct {
	theme  *Theme
	values []int32 // by node
	marks  map[int32]mark
	keys   []mark
	notes  []string
}

// mark is how the nodes with one value look.
type mark struct {
	fill              canvas.Color
	name, badge, note string
}

// Color works out a finding for a slice of a graph. Findings depend on what lies
// beyond a slice, so it explores the whole graph if that is cheap, and otherwise
// marks what it cannot know.
func (s *Slice) Color(ctx context.Context, finding Finding, style Style, o graph.Options) (*Coloring, error) {
	p := s.puzzle()
	if finding != Component && p.Describe().Goal == "" {
		return nil, fmt.Errorf("%s has no goal, so it has no distances or dead ends; give it a goal", p.Describe().Name)
	}
	g, err := s.widest(ctx, o)
	if err != nil {
		return nil, err
	}
	values, err := valuesOf(g, finding)
	if err != nil {
		return nil, err
	}
	c := &Coloring{theme: style.withDefaults(p, 0).Theme, marks: map[int32]mark{}}
	c.values = slices.Repeat([]int32{plain}, s.Space.Len())
	for n := range s.Nodes() {
		twin := n
		if g != s.graph {
			twin = g.Find(s.Space.State(n))
		}
		switch {
		case s.Space.Tag(n) == graph.Illegal:
		case twin == graph.NoNode:
			c.values[n] = reach.Unknown
		case finding != Distance || g.Reachable(twin):
			c.values[n] = values[twin]
		}
	}
	switch finding {
	case Distance:
		c.markDistances()
	case DeadEnds:
		if !c.markAll(reach.NoGoal, mark{fill: c.theme.kinds[1], name: "dead end: no goal can be reached", note: "dead end"}) {
			c.notes = append(c.notes, "No dead end was found among these states.")
		}
	case Component:
		c.markComponents(values, g.Complete())
	}
	c.markAll(reach.Unknown, mark{fill: c.theme.faint(c.theme.Line), name: "not known: too far to explore", badge: "?"})
	return c, nil
}

func valuesOf(g *graph.Graph, finding Finding) ([]int32, error) {
	if finding == Component {
		values, _, err := reach.Components(g.Space, budget.After(g))
		return values, err
	}
	values, err := reach.AllDistances(g.Space)
	if err != nil || finding == Distance {
		return values, err
	}
	dead, err := reach.DeadEnds(g.Space)
	for n := range dead {
		if values[n] == reach.NoGoal && !dead[n] { // lost, but no player gets there
			values[n] = plain
		}
	}
	return values, err
}

// widest returns the slice's graph if it is whole, and else as much as is cheap.
func (s *Slice) widest(ctx context.Context, o graph.Options) (*graph.Graph, error) {
	if s.graph.Complete() && !s.stitched {
		return s.graph, nil
	}
	o.Depth, o.StopAtGoal = graph.Bound{}, false
	if o.Limits.States == 0 || o.Limits.States > mostToColor {
		o.Limits.States = mostToColor
	}
	g, err := graph.Explore(ctx, s.puzzle(), o)
	if _, limited := errors.AsType[*limit.Error](err); !limited {
		return g, err
	}
	if !s.stitched && s.graph.Len() > g.Len() {
		return s.graph, nil
	}
	return g, nil
}

// markAll gives a value a mark and a key, if any node has it.
func (c *Coloring) markAll(value int32, m mark) bool {
	used := slices.Contains(c.values, value)
	if used {
		c.marks[value], c.keys = m, append(c.keys, m)
	}
	return used
}

func (c *Coloring) markDistances() {
	var nearest, furthest int32 = math.MaxInt32, 0
	for _, d := range c.values {
		if d > 0 {
			nearest, furthest = min(nearest, d), max(furthest, d)
		}
	}
	for d := nearest; d <= furthest; d++ {
		fill := c.theme.shade(float64(d-nearest) / float64(max(1, furthest-nearest)))
		c.marks[d] = mark{fill: fill, name: text.Count(d, "move") + " from a goal", badge: strconv.Itoa(int(d))}
	}
	if furthest > 0 {
		c.keys = append(c.keys, c.marks[nearest])
		for i, steps := int32(1), min(4, furthest-nearest); i <= steps; i++ {
			d := nearest + (furthest-nearest)*i/steps
			c.keys = append(c.keys, mark{fill: c.marks[d].fill, name: text.Number(d)})
		}
	}
	c.markAll(reach.NoGoal, mark{fill: c.theme.lost(), name: "no way to a goal"})
}

// markComponents numbers from 1 those of several states, in the order shown.
func (c *Coloring) markComponents(of []int32, exact bool) {
	sizes := make([]int32, max(slices.Max(of), 0)+1)
	for _, component := range of {
		if component >= 0 {
			sizes[component]++
		}
	}
	kinds := c.theme.kinds
	for _, component := range c.values {
		if _, known := c.marks[component]; component < 0 || sizes[component] == 1 || known {
			continue
		}
		i := len(c.marks)
		name := fmt.Sprintf("component %d (%s)", i+1, text.Count(sizes[component], "state"))
		c.marks[component] = mark{fill: kinds[i%len(kinds)], name: name, badge: strconv.Itoa(i + 1)}
		if i < len(kinds) {
			c.keys = append(c.keys, c.marks[component])
		}
	}
	c.notes = append(c.notes, "The states of a component can all reach each other. A state with no number is a component by itself.")
	if len(c.marks) > len(kinds) {
		c.notes = append(c.notes, fmt.Sprintf("Colours repeat among the %s.", text.Count(len(c.marks), "component")))
	}
	if !exact {
		c.notes = append(c.notes, "Moves that were not explored may join components.")
	}
}

// Fill returns the colour of node n, or "" if it keeps that of its tag.
func (c *Coloring) Fill(n graph.NodeID) canvas.Color { return c.marks[c.values[n]].fill }

// Caption explains the fills, for a format that has no legend.
func (c *Coloring) Caption() []string {
	var keys []string
	for _, key := range c.keys {
		keys = append(keys, string(key.fill)+" "+key.name)
	}
	if keys == nil {
		return c.notes
	}
	return append([]string{"Fills: " + strings.Join(keys, "; ") + "."}, c.notes...)
}

// Color puts the colours into the figure of their slice. A badge or a note says
// the same, so that nothing depends on colour alone.
func (f *Figure) Color(c *Coloring) {
	tint := func(fill canvas.Color) canvas.Color {
		if f.Style.Nodes == Dots {
			return fill
		}
		return c.theme.faint(fill) // text must be read on it
	}
	tints := map[canvas.Color]canvas.Color{"": ""}
	for i := range f.Nodes {
		n := &f.Nodes[i]
		m := c.marks[c.values[n.ID]]
		if _, known := tints[m.fill]; !known {
			tints[m.fill] = tint(m.fill)
		}
		n.Fill, n.Remark, n.Badge, n.Note, n.shade = tints[m.fill], m.name, m.badge, m.note, int(c.values[n.ID])
	}
	for _, key := range c.keys {
		f.Keys = append(f.Keys, Key{f.sign(), f.lookOf(&Node{Fill: tint(key.fill)}), key.name})
	}
	f.Caption = append(f.Caption, c.notes...)
}
