package sliding

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

// ReadNotation reads the number of the tile that slides: "6", "tile 6", or with the
// way that the tile goes, "6 down", "6D" or "6↓". It also reads the blank's way, as in
// "blank up", "north" or "up 2".
func (p *puzzle) ReadNotation(from graph.State, item string) []string {
	item = strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(item), "move "), "slide "), "tile ")
	if moves := p.readBlankWay(item); moves != nil {
		return moves
	}
	way := strings.TrimLeft(item, "0123456789")
	number, err := strconv.Atoi(item[:len(item)-len(way)])
	tiles := p.unpack(from)
	if err != nil || number == 0 || number >= len(tiles) {
		return nil
	}
	way = strings.TrimSpace(way)
	blankGoes := map[string]string{"up": "down", "down": "up", "left": "right", "right": "left"}[text.Direction(way)]
	if way != "" && blankGoes == "" {
		return nil
	}
	var next graph.Successors
	if err := p.Expand(from, &next); err != nil {
		return nil
	}
	for i, move := range next.Moves {
		name := p.MoveName(from, move)
		if int(p.unpack(next.State(i))[slices.Index(tiles, 0)]) == number && (way == "" || name == blankGoes) {
			return []string{name}
		}
	}
	return []string{"tile " + item}
}

// readBlankWay reads a direction and how many cells the blank goes that way.
func (p *puzzle) readBlankWay(item string) []string {
	item = strings.TrimPrefix(strings.TrimPrefix(item, "the "), "blank ")
	word := strings.TrimRight(item, "0123456789")
	count, err := strconv.Atoi(cmp.Or(item[len(word):], "1"))
	word = strings.TrimSpace(word)
	compass := map[string]string{"north": "up", "south": "down", "west": "left", "east": "right"}
	way := cmp.Or(text.Direction(word), compass[word])
	if way == "" || err != nil || count < 1 || count >= max(p.Rows, p.Cols) {
		return nil
	}
	return slices.Repeat([]string{way}, count)
}
