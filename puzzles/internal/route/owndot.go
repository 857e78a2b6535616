package route

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/puzzles/internal/route/internal/dot"
)

// isOwnDOT reports whether stategraph wrote the graph, as a figure or as plain DOT.
func isOwnDOT(g *dot.Graph) bool {
	return g.Name == "stategraph" && slices.ContainsFunc(g.Nodes, func(n dot.Node) bool {
		return among("valid goal blank", strings.Split(n.Text("class"), " ")[0])
	})
}

// readOwn reads stategraph's DOT. Its IDs are serial numbers, a node's class holds its
// tags, and of an edge's numbers only cost and backcost are about the moves.
func (d *dotReader) readOwn() error {
	d.about = "stategraph's DOT"
	cut := false
	for n, node := range d.source.Nodes {
		class := node.Text("class")
		if among(class, "blank") {
			return errors.New("this is a worksheet, which names no places; draw the map filled in")
		}
		d.placeOf[n] = noPlace
		if class == "" || among(class, "illegal") {
			continue
		}
		name, _, _ := strings.Cut(tooltip(node.Attributes), "\n") // a figure's label may be wrapped or absent
		place, err := d.place(cmp.Or(name, node.Text("label")))
		if err != nil {
			return fmt.Errorf("node %.60q: %w", node.ID, err)
		}
		d.placeOf[n], cut = place, cut || among(class, "cut")
		if among(class, "start") {
			d.starts = []int32{place}
		}
		if among(class, "goal") {
			d.goals = append(d.goals, place)
		}
	}
	if cut {
		d.remarks = append(d.remarks, "the drawing shows only a part of its map")
	}
	for _, e := range d.source.Edges {
		if d.placeOf[e.Tail] != noPlace && d.placeOf[e.Head] != noPlace {
			if err := d.readOwnEdge(e); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *dotReader) readOwnEdge(e dot.Edge) error {
	r := road{from: d.placeOf[e.Tail], to: d.placeOf[e.Head]}
	dir, cost, backCost := e.Text("dir"), e.Text("cost"), e.Text("backcost")
	// The tooltip has a line such as "to Sibiu, cost 140" for each move.
	move, undo, _ := strings.Cut(tooltip(e.Attributes), "\n")
	move, moveCost := d.cutMoveCost(move, r)
	_, target, _ := strings.Cut(move, movePrefix)
	isReversed := target == d.names[r.from]
	if cost == "" { // a figure of the first release has its costs only there
		cost = moveCost
		_, backCost = d.cutMoveCost(undo, r)
		if isReversed && backCost != "" {
			cost, backCost = backCost, cost
		}
	}
	if dir == "none" && undo != "" { // a line without arrowheads
		dir = "both"
	} else if dir == "none" && isReversed {
		dir = "back"
	}
	if dir == "back" {
		r.from, r.to = r.to, r.from
	} else if dir == "both" && backCost == "" {
		r.direction = twoWay
	}
	costs, l := d.attribute("cost", rankOf), line{number: e.Line}
	err := d.addRoad(r)
	if err == nil {
		d.setCost(costs, cost, l)
	}
	if err == nil && backCost != "" {
		err = d.addRoad(road{from: r.to, to: r.from})
		d.setCost(costs, backCost, l)
	}
	return err
}

// cutMoveCost splits a line of a tooltip, unless what looks like a cost ends a place's name.
func (d *dotReader) cutMoveCost(shown string, r road) (move, cost string) {
	move, cost, found := strings.CutLast(shown, ", cost ")
	if !found || strings.HasSuffix(shown, movePrefix+d.names[r.from]) || strings.HasSuffix(shown, movePrefix+d.names[r.to]) {
		return shown, ""
	}
	return move, cost
}

// tooltip undoes the second round of escapes that a tooltip has.
func tooltip(a dot.Attributes) string { return strings.ReplaceAll(a.Text("tooltip"), `\\`, `\`) }
