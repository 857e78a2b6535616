package ability

import "github.com/stategraph/stategraph/graph"

// Position returns where p's method Position puts the state s in a figure, with x running
// right and y up, in any one unit. Known is false if p gives its states no places.
func Position(p graph.Puzzle, s graph.State) (x, y float64, known bool, err error) {
	if placer, ok := graph.As[positioner](p); ok {
		return placer.Position(s)
	}
	return 0, 0, false, nil
}

type positioner interface {
	Position(s graph.State) (x, y float64, known bool, err error)
}

// ShortMoveName returns the few characters that p's method ShortMoveName gives for a move,
// such as "+S", or "" if it gives none.
func ShortMoveName(p graph.Puzzle, from graph.State, m graph.Move) string {
	if namer, ok := graph.As[shortNamer](p); ok {
		return namer.ShortMoveName(from, m)
	}
	return ""
}

type shortNamer interface {
	ShortMoveName(from graph.State, m graph.Move) string
}

// Tracker is a puzzle whose pieces are told apart by their history, which no state holds.
type Tracker interface {
	// Track returns a text that [Parse] reads as s, and a picture of s, in which pieces keep
	// their names along a route. From is the state before and before the text that Track
	// gave for it, or they are nil and "".
	Track(s, from graph.State, before string) (text string, picture graph.Picture)
}
