package diagram

import (
	"slices"

	"github.com/stategraph/stategraph/graph/internal/layout"
	"github.com/stategraph/stategraph/graph/internal/vector"
)

// corner is a corner of a node. The zero value is the top left.
type corner struct{ right, bottom bool }

// BadgeBox returns the place of the badge of Nodes[i], on one of its corners.
func (f *Figure) BadgeBox(i int, face Face) layout.Rect {
	var at corner
	if f.badgeCorners != nil {
		at = f.badgeCorners[i]
	}
	return f.badgeOn(f.Box(i, face), face.Badge, at)
}

func (f *Figure) badgeOn(box layout.Rect, text string, at corner) layout.Rect {
	width := max(15, f.Style.Family().Width(text, vector.Type{Size: NoteSize, Bold: true})+5)
	out := layout.Size{W: 8, H: 10} // how far it stands out
	if f.Style.tight() {
		out = layout.Size{W: 2, H: tightBadgeRise}
	}
	badge := layout.Rect{X: box.X - out.W, Y: box.Y - out.H, W: width, H: 15}
	if at.right {
		badge.X = box.Right() + out.W - badge.W
	}
	if at.bottom {
		badge.Y = box.Bottom() + out.H - badge.H
	}
	return badge
}

// chooseBadgeCorners keeps each badge off the labels and the edges, where those
// arrive on every side or room is short. It takes the first corner that covers the fewest.
func (f *Figure) chooseBadgeCorners() {
	const mostNodes = 300 // since each looks at every edge
	if f.inRows() && !f.Style.tight() || f.board != nil || len(f.Nodes) > mostNodes || !slices.ContainsFunc(f.Nodes, func(n Node) bool { return n.Badge != "" }) {
		return
	}
	f.badgeCorners = make([]corner, len(f.Nodes))
	corners, clearance := []corner{{}, {right: true}, {bottom: true}, {right: true, bottom: true}}, 3.0
	if f.inRows() { // which leave room only above their nodes
		corners, clearance = corners[:2], 1
	}
	for i, box := range f.places.Nodes {
		fewest := -1
		for _, at := range corners {
			badge, covered := f.badgeOn(box, f.Nodes[i].Badge, at), 0
			for _, route := range f.places.Routes {
				if route.Label.W > 0 && route.Label.Overlaps(badge) {
					covered += 10
				}
				if route.Curve.Meets(badge.Grow(clearance)) {
					covered++
				}
			}
			if at.bottom && (badge.Bottom() > f.places.Size.H+overhang || at.right && f.Nodes[i].MarkedCut()) {
				covered += 5
			}
			if fewest < 0 || covered < fewest {
				f.badgeCorners[i], fewest = at, covered
			}
		}
	}
}
