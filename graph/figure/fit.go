package figure

import (
	"fmt"
	"slices"
	"sort"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/paths"
)

// isHandy leaves a fault of the puzzle for the figure itself to report.
func (s *Slice) isHandy(style Style) bool {
	if s.Len() > maxHandy || s.hasTooManyMoves() {
		return false
	}
	inWords := style
	inWords.Nodes = Texts
	f, err := New(s, inWords)
	return err != nil || f.Drawable() && f.QuickForGraphviz() && (s.Fits == nil || s.drawable(style))
}

// hasTooManyMoves tells, without making the figure, that it would not be
// [Figure.Drawable] with boxes for nodes. An edge stands for two moves at most.
func (s *Slice) hasTooManyMoves() bool { return s.MoveCount() > 2*maxEdges }

// drawable reports whether the slice can be drawn node by node in the format at hand.
func (s *Slice) drawable(style Style) bool {
	if s.Len() > MaxNodes || style.Nodes != Dots && s.hasTooManyMoves() {
		return false
	}
	f, err := New(s, style)
	return err == nil && f.Drawable() && (s.Fits == nil || s.Fits(f))
}

// handyDepth returns the greatest depth to which the slice is handy.
func (s *Slice) handyDepth(style Style) int {
	handyBySize := map[int]bool{} // depths that add no node give the same figure
	return sort.Search(maxHandy, func(depth int) bool {
		levels := s.firstLevels(depth + 1)
		size := levels.Len()
		if _, known := handyBySize[size]; !known {
			handyBySize[size] = levels.isHandy(style)
		}
		return !handyBySize[size]
	})
}

// firstLevels returns a copy of the slice that stops at a depth.
func (s *Slice) firstLevels(depth int) *Slice {
	c, end := *s, s.Space.Len()
	within := func(n int) bool { d := s.Space.Depth(graph.NodeID(n)); return d >= 0 && d <= depth }
	if !s.Space.IsTree() { // its nodes are in order of depth
		end = sort.Search(end, func(n int) bool { return !within(n) })
	}
	c.nodes, c.Route = make([]bool, end), nil
	for n := range c.nodes {
		c.nodes[n] = s.Shows(graph.NodeID(n)) && within(n)
	}
	c.Notes = []string{cutAt(depth)}
	return &c
}

// Alternatives returns flags that each give a smaller picture of a slice that is
// too large to draw.
func (s *Slice) Alternatives(style Style) []string {
	depth := s.handyDepth(style)
	flags := []string{fmt.Sprintf("--depth %d", depth)}
	if s.centred {
		flags[0] = fmt.Sprintf("--radius %d", depth)
	}
	if best, _ := paths.FindShortest(s.Space); best != nil && s.edges == nil {
		few := *s
		few.nodes = slices.Clone(s.nodes)
		if few.keepOptimum(best); few.drawable(style) {
			flags = append(flags, "--only shortest")
		}
	}
	if !s.centred && depth > 0 {
		flags = append(flags, fmt.Sprintf("--around STATE --radius %d", min(3, depth)))
	}
	dots := style
	if dots.Nodes = Dots; style.Nodes != Dots && (s.Fits == nil && s.Len() <= MaxDots || s.drawable(dots)) {
		flags = append(flags, "--nodes dot")
	}
	return flags
}
