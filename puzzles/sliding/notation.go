package sliding

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

// ReadNotation reads the number of the tile that slides: "6", "tile 6", or with the
// way that the tile goes, "6 down", "6D" or "6↓".
func (p *puzzle) ReadNotation(from graph.State, item string) []string {
	item = strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(item), "move "), "slide "), "tile ")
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
