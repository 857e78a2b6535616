package export_test

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/builtin"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/graph/internal/layout"
)

// boundsOf returns the rectangle round the points in an element of Graphviz's SVG.
func boundsOf(element string) layout.Rect {
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for _, point := range regexp.MustCompile(`(-?[\d.]+),(-?[\d.]+)`).FindAllStringSubmatch(element, -1) {
		x, _ := strconv.ParseFloat(point[1], 64)
		y, _ := strconv.ParseFloat(point[2], 64)
		left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
	}
	return layout.Rect{X: left, Y: top, W: right - left, H: bottom - top}
}

func TestGraphvizKeepsPicturesClearOfOutlines(t *testing.T) {
	need(t, "dot")
	const clearance = 4 // what a rounded corner cuts off, and half a line
	shape := regexp.MustCompile(`<(?:path|polygon) [^>]*>`)
	for name, o := range map[string]graph.Options{"farmer": {StopAtGoal: true}, "wolves": {}, "klotski": {Depth: graph.AtMost(2)}} {
		for _, placing := range []string{diagram.Layered, diagram.Stress} {
			cells := 0
			for _, node := range strings.Split(throughDot(t, graphOf(t, builtin.Open(name), o, diagram.Style{Layout: placing})), `class="node `)[1:] {
				node, _, _ = strings.Cut(node, "</a>")
				shapes := shape.FindAllString(node, -1)
				room := boundsOf(shapes[0]).Grow(-clearance) // the inner outline comes first
				for _, element := range shapes[1:] {
					cell := boundsOf(element)
					if strings.Contains(element, `fill="none"`) || cell.H <= 2 { // an outline, or the mark of a cut
						continue
					}
					cells++
					if !room.Contains(layout.Point{X: cell.X, Y: cell.Y}) || !room.Contains(layout.Point{X: cell.Right(), Y: cell.Bottom()}) {
						t.Fatalf("%s, %s: the cell %v is not within %v in %.20s", name, placing, cell, room, node)
					}
				}
			}
			if cells == 0 {
				t.Errorf("%s, %s: no cell was found", name, placing)
			}
		}
	}
}
