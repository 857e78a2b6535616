package grid

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph/text"
)

// Direction is a step to a neighbouring cell.
type Direction struct {
	Name, Arrow  string
	Down, Across int
}

// Directions and Diagonals are in the order in which puzzles try moves by default.
var (
	Directions = [4]Direction{{"up", "↑", -1, 0}, {"down", "↓", 1, 0}, {"left", "←", 0, -1}, {"right", "→", 0, 1}}
	Diagonals  = [4]Direction{{"up-left", "↖", -1, -1}, {"up-right", "↗", -1, 1}, {"down-left", "↙", 1, -1}, {"down-right", "↘", 1, 1}}
)

// ParseDirection reads a name, a point of the compass, the initials of either, or an
// arrow, in any letter case: "up", "N", "north-east", "UR", "↗".
func ParseDirection(word string) (Direction, bool) {
	word = strings.NewReplacer("-", "", "_", "", " ", "").Replace(strings.ToLower(word))
	word = strings.NewReplacer("north", "u", "south", "d", "west", "l", "east", "r", "up", "u", "down", "d", "left", "l", "right", "r",
		"n", "u", "s", "d", "w", "l", "e", "r").Replace(cmp.Or(text.Direction(word), word))
	for _, d := range slices.Concat(Directions[:], Diagonals[:]) {
		first, second, _ := strings.Cut(d.Name, "-")
		if word == d.Arrow || word == first[:1]+second[:min(1, len(second))] {
			return d, true
		}
	}
	return Direction{}, false
}

// ParseOrder reads each of the directions once, as in left,up,right,down or l,u,r,d or
// LURD, and returns nil for anything else.
func ParseOrder(typed string, directions []Direction) (order []Direction) {
	words := strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(" \t,，、", r) })
	if len(words) == 1 {
		words = strings.Split(words[0], "")
	}
	for _, word := range words {
		d, _ := ParseDirection(word)
		if !slices.Contains(directions, d) || slices.Contains(order, d) {
			return nil
		}
		order = append(order, d)
	}
	if len(order) < len(directions) {
		return nil
	}
	return order
}

// Names returns the name of each direction.
func Names(directions []Direction) (names []string) {
	for _, d := range directions {
		names = append(names, d.Name)
	}
	return names
}

// WithArrows shortens the name of a move: "A down 2 then left" becomes "A↓2←".
func WithArrows(name string) (short string) {
	for word := range strings.FieldsSeq(name) {
		if i := slices.IndexFunc(Directions[:], func(d Direction) bool { return d.Name == word }); i >= 0 {
			short += Directions[i].Arrow
		} else if word != "then" {
			short += word
		}
	}
	return short
}
