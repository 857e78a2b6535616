package blocks

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

// A move as typed is a piece and one or more legs, each a direction and a distance.
const legSyntax = `(?:[ -]*then)?[ -]*(up|down|left|right|[udlr↑↓←→上下左右]) *(?:by )?(\d{0,2})`

var (
	legPattern  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)` + legSyntax) })
	movePattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(?:move )?(r\d+c\d+|\S)((?:` + legSyntax + `)+)$`)
	})
)

// ReadNotation reads a piece and its way: "BU1", "B↑", "b up 1", "r4c2 DL". Any free
// way to a place is the move that goes there. Where a move is one step, a longer way
// is several moves.
func (p *puzzle) ReadNotation(from graph.State, item string) []string {
	piece, ways, legs := splitMove(p.withoutSign(item))
	piece = p.pieceNamed(piece)
	if piece == "" || len(ways) == 0 || p.lanes && legs > 1 && !strings.ContainsAny(item, "↑↓←→") {
		return nil // in "BU1 DL1" the second D is a vehicle
	}
	if slices.ContainsFunc(p.Describe().Options, func(o graph.Option) bool { return o.Name == "metric" && o.Value == "step" }) {
		return steps(piece, ways)
	}
	var next graph.Successors
	if err := p.Expand(from, &next); err != nil {
		return nil
	}
	reached := map[[2]int]string{{}: item}
	for _, move := range next.Moves {
		name := p.MoveName(from, move)
		if mover, way, _ := splitMove(name); mover == piece {
			reached[offset(way)] = name
		}
	}
	for i := range ways {
		if reached[offset(ways[:i+1])] == "" {
			return []string{item}
		}
	}
	return []string{reached[offset(ways)]}
}

// withoutSign spells out a vehicle's move in Fogleman's notation, in which A+2 goes
// right or down and A-2 left or up. It returns any other item as it is.
func (p *puzzle) withoutSign(item string) string {
	sign := strings.IndexAny(item, "+-")
	if !p.lanes || sign < 0 || sign+1 == len(item) || strings.Trim(item[sign+1:], "0123456789") != "" {
		return item
	}
	piece := p.pieceNamed(item[:sign])
	for _, c := range p.classes {
		if piece == "" || !strings.Contains(string(c.letters), piece) {
			continue
		}
		ways := map[byte]string{'-': "left", '+': "right"}
		if c.width == 1 {
			ways = map[byte]string{'-': "up", '+': "down"}
		}
		return piece + ways[item[sign]] + item[sign+1:]
	}
	return item
}

// splitMove returns the piece as typed, its direction at each step, and the number of legs.
func splitMove(item string) (piece string, ways []string, legs int) {
	parts := movePattern().FindStringSubmatch(item)
	if parts == nil {
		return "", nil, 0
	}
	for _, leg := range legPattern().FindAllStringSubmatch(parts[2], -1) {
		distance, err := strconv.Atoi(leg[2])
		if err != nil {
			distance = 1
		}
		ways = append(ways, slices.Repeat([]string{text.Direction(leg[1])}, distance)...)
		legs++
	}
	return parts[1], ways, legs
}

// pieceNamed returns a piece as moves name it, or "". A letter that pieces trade is
// no name, since the answer may mean the piece that had it at the start.
func (p *puzzle) pieceNamed(typed string) string {
	if len([]rune(typed)) > 1 && !p.lanes {
		return strings.ToLower(typed)
	}
	for _, letter := range []string{typed, strings.ToUpper(typed), strings.ToLower(typed)} {
		for _, c := range p.classes {
			if !slices.ContainsFunc(c.letters, func(r rune) bool { return string(r) == letter }) {
				continue
			}
			if !p.tradesLetters(c) {
				return letter
			}
			return ""
		}
	}
	return ""
}

// steps names each step of a way. A piece that is named by its cell changes its name.
func steps(piece string, ways []string) (names []string) {
	var row, column int
	_, err := fmt.Sscanf(piece, "r%dc%d", &row, &column)
	for i, way := range ways {
		if moved := offset(ways[:i]); err == nil {
			piece = fmt.Sprintf("r%dc%d", row+moved[0], column+moved[1])
		}
		names = append(names, piece+" "+way)
	}
	return names
}

// offset returns the rows and columns by which a way moves a piece.
func offset(ways []string) (moved [2]int) {
	for _, way := range ways {
		i := slices.Index([]string{"up", "down", "left", "right"}, way)
		moved[i/2] += i%2*2 - 1
	}
	return moved
}
