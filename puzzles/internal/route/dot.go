package route

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles/internal/route/internal/dot"
)

const (
	maxDOTBytes = 64 << 20
	noPlace     = -1

	labelAttributes = "label xlabel headlabel taillabel"
	// drawingAttributes are Graphviz's for edges that say nothing about a road.
	drawingAttributes = "arrowsize class color colorscheme comment constraint decorate edgehref edgetarget edgetooltip edgeurl fillcolor " +
		"fontcolor fontname fontsize head_lp headclip headhref headport headtarget headtooltip headurl href id key labelangle " +
		"labeldistance labelfloat labelfontcolor labelfontname labelfontsize labelhref labeltarget labeltooltip labelurl layer lhead lp " +
		"ltail minlen nojustify penwidth pos radius samehead sametail showboxes style tail_lp tailclip tailhref tailport tailtarget " +
		"tailtooltip tailurl target tooltip url xlp dir arrowhead arrowtail"
)

// dotReader makes a map of a DOT graph.
type dotReader struct {
	*roadMap
	source  *dot.Graph
	placeOf []int32 // by node
}

// readDOT reads a graph whose edges may have costs and directions, and whose nodes
// may have start=true, goal=true and an estimate h.
func readDOT(content string, chosen choices) (*roadMap, error) {
	if strings.TrimSpace(content) == "" {
		return nil, errors.New("the file is empty; write a graph like digraph { S -> A [cost=2] }")
	}
	if len(content) > maxDOTBytes {
		return nil, errors.New("the DOT is over 64 MiB; give the map as rows of from, to and cost")
	}
	g, err := dot.Parse(content)
	if err != nil {
		return nil, err
	}
	m := &roadMap{choices: chosen, about: "DOT", undirected: !g.Directed, separator: ",", expected: len(g.Edges)}
	d := dotReader{roadMap: m, source: g, placeOf: make([]int32, len(g.Nodes))}
	edges := len(g.Edges)
	g.Edges = slices.DeleteFunc(g.Edges, func(e dot.Edge) bool { return isInvisible(e.Attributes) })
	if edges > len(g.Edges) {
		m.remarks = append(m.remarks, text.Count(edges-len(g.Edges), "invisible edge")+" skipped")
	}
	if isOwnDOT(g) {
		err = d.readOwn()
	} else {
		err = d.read()
	}
	if err != nil {
		return nil, err
	}
	if len(m.names) == 0 {
		return nil, errors.New("the graph has no nodes; add edges like S -> A [cost=2]")
	}
	return m, m.chooseCosts()
}

func isInvisible(a dot.Attributes) bool { return strings.Contains(a.Text("style"), "invis") }

// read takes the nodes as places and the edges as roads.
func (d *dotReader) read() error {
	pointedAt := d.findStartArrows()
	for n, node := range d.source.Nodes {
		if d.placeOf[n] == noPlace {
			continue
		}
		count := len(d.names)
		place, err := d.place(strings.TrimSpace(node.ID))
		if err == nil && len(d.names) == count {
			err = errors.New("another node's name differs only in the spaces round it; spell them alike")
		}
		if err != nil {
			return fmt.Errorf("node %.60q: %w", node.ID, err)
		}
		d.placeOf[n] = place
	}
	var estimates numbers
	for n, node := range d.source.Nodes {
		if place := d.placeOf[n]; place != noPlace {
			if err := d.readNode(place, node, &estimates); err != nil {
				return fmt.Errorf("node %q: %w", node.ID, err)
			}
		}
	}
	if err := estimates.checkPoints(","); err != nil {
		return err
	}
	if estimates.rounded {
		d.remarks = append(d.remarks, roundedDown)
	}
	d.readPositions()
	for _, n := range pointedAt {
		if !slices.Contains(d.starts, d.placeOf[n]) {
			d.starts = append(d.starts, d.placeOf[n])
		}
		d.remarks = append(d.remarks, fmt.Sprintf("the arrow into %q marks the start", d.names[d.placeOf[n]]))
	}
	// Where the chosen attribute is missing, these stand in for it, in this order.
	for _, name := range [...]string{"cost", "weight", "label", "xlabel"} {
		d.attribute(name, rankInDOT).fills = true
	}
	for name := range strings.FieldsSeq(labelAttributes) {
		d.attribute(name, rankInDOT).isLabel = true
	}
	for _, e := range d.source.Edges {
		if d.placeOf[e.Tail] != noPlace {
			if err := d.readEdge(e); err != nil {
				return err
			}
		}
	}
	return nil
}

// findStartArrows returns the nodes that an arrow from nowhere points at, as in the drawing
// of an automaton. It marks the tails of such arrows, and lone invisible nodes, as no places.
func (d *dotReader) findStartArrows() (heads []int32) {
	nodes := d.source.Nodes
	degree := make([]int32, len(nodes))
	for _, e := range d.source.Edges {
		degree[e.Tail]++
		degree[e.Head]++
	}
	for n, node := range nodes {
		if degree[n] == 0 && isInvisible(node.Attributes) {
			d.placeOf[n] = noPlace
		}
	}
	for _, e := range d.source.Edges {
		if degree[e.Tail] != 1 || !isNowhere(nodes[e.Tail]) || isNowhere(nodes[e.Head]) {
			continue
		}
		// Where places too are bare words, the word "start" is one of them.
		isRoad := !d.source.Directed || isBare(nodes[e.Head]) && shownText(nodes[e.Tail]) != "" && isBare(nodes[e.Tail])
		for a := range e.All() {
			isRoad = isRoad || rankInDOT(strings.ToLower(a.Name)) <= measureRank && looksNumeric(a.Text())
		}
		if !isRoad || strings.TrimSpace(nodes[e.Tail].ID) == "" {
			d.placeOf[e.Tail], heads = noPlace, append(heads, e.Head)
		}
	}
	return heads
}

// isNowhere reports whether a node is drawn as nothing, a point or the bare word "start".
func isNowhere(n dot.Node) bool {
	isBlank := isBare(n) && (shownText(n) == "" || strings.EqualFold(shownText(n), "start"))
	return n.Text("start")+n.Text("goal") == "" && (strings.TrimSpace(n.ID) == "" || n.Text("shape") == "point" || isInvisible(n.Attributes) || isBlank)
}

// isBare reports whether a node is drawn without an outline.
func isBare(n dot.Node) bool {
	return among("none plain plaintext", n.Text("shape")) || n.Text("width") == "0"
}

func shownText(n dot.Node) string {
	if label, ok := n.Get("label"); ok && label.Value != `\N` {
		return label.Text()
	}
	return strings.TrimSpace(n.ID)
}

func (d *dotReader) readNode(place int32, n dot.Node, estimates *numbers) error {
	for a := range n.All() {
		switch name, value := strings.ToLower(a.Name), a.Text(); name {
		case "start", "goal":
			switch value := strings.ToLower(value); {
			case among("false no 0", value):
			case !among("true yes 1", value):
				return fmt.Errorf("start and goal are true or false, not %q", value)
			case name == "start":
				d.starts = append(d.starts, place)
			default:
				d.goals = append(d.goals, place)
			}
		case "label":
			d.addLabel(strings.ReplaceAll(value, `\N`, n.ID), place)
		case "h":
			if err := d.addEstimate(place, value, estimates); err != nil {
				return err
			}
		case "heuristic", "estimate", "cost", "weight":
			d.markUnused("node " + name)
		}
	}
	return nil
}

// rankInDOT puts weight level with labels and distances, since it may only steer a
// layout. The length that neato aims for ranks below them.
func rankInDOT(name string) rank {
	switch {
	case among(drawingAttributes, name):
		return drawingRank
	case name == "weight" || among(labelAttributes, name):
		return measureRank
	case name == "len":
		return otherRank
	}
	return rankOf(name)
}

func (d *dotReader) readEdge(e dot.Edge) error {
	l := line{number: e.Line}
	r := road{from: d.placeOf[e.Tail], to: d.placeOf[e.Head]}
	switch dir := strings.ToLower(e.Text("dir")); {
	case dir == "":
	case dir == "both" || dir == "none":
		r.direction = twoWay
	case dir != "forward" && dir != "back":
		return l.errorf("dir=%.40s is not known; write forward, back, both or none", text.Printable(dir))
	default:
		if dir == "back" {
			r.from, r.to = r.to, r.from
		}
		if d.undirected {
			r.direction = oneWay
		}
	}
	if err := d.addRoad(r); err != nil {
		return err
	}
	for a := range e.All() {
		switch of := d.attribute(strings.ToLower(a.Name), rankInDOT); {
		case of.name == "arrowhead" && a.Value == "none" && r.direction != twoWay && !d.undirected:
			d.markUnused("arrowhead=none")
		case of.rank == drawingRank:
		case of.isLabel:
			d.readLabel(of, a.Text(), l)
		default:
			if err := d.set(of, a.Text(), l); err != nil {
				return err
			}
		}
	}
	return nil
}

// readLabel takes a label such as "5", "(5)", "5 km" or "cost: 5" as a cost. One such as
// "2M" or "(1,1)" names a move, and is a fault only if other labels are costs.
func (d *dotReader) readLabel(costs *attribute, label string, l line) {
	if !strings.ContainsAny(label, "0123456789") {
		return
	}
	name, number := costs.name, strings.TrimSpace(strings.Trim(label, "()[]"))
	if at := strings.IndexAny(number, "=: "); at > 0 && among(measureWords+" c w d", strings.ToLower(number[:at])) {
		number = strings.TrimLeft(number[at:], "=: ")
	}
	isChosen, hasComma := strings.EqualFold(d.costName, name), strings.Contains(number, ",")
	switch {
	case !isNumber(number) || !isChosen && (number[0] == '+' || hasComma && number != label):
		costs.fail(l.errorf("the %s %.40q is no cost; write it like 12 or 0.5", name, label))
	case hasComma && !isChosen:
		costs.count++
		costs.fail(l.errorf("the %s %.40q may be a cost or a pair; give cost=%[1]s", name, label))
	default:
		d.setCost(costs, number, l)
	}
}
