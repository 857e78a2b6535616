package blocks

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph/text"
)

// noTarget is the target's letter under target=none.
const noTarget = 0

// findTarget returns the one piece that is named, in any letter case.
func (b board) findTarget(name string) (piece, error) {
	var exact, loose []piece
	var letters []string
	for _, p := range b.pieces() {
		letters = append(letters, string(p.letter))
		if string(p.letter) == name {
			exact = append(exact, p)
		} else if strings.EqualFold(string(p.letter), name) {
			loose = append(loose, p)
		}
	}
	if exact == nil {
		exact = loose
	}
	slices.Sort(letters)
	switch {
	case len(letters) == 0:
		return piece{}, errors.New("the board has no pieces; give each a letter")
	case strings.EqualFold(name, "none"):
		return piece{letter: noTarget}, nil
	case len(exact) == 0:
		return piece{}, fmt.Errorf("the target %s is not on the board; set target= to %s",
			text.Printable(name), text.Series(append(slices.Compact(letters), "none"), "or"))
	case len(exact) > 1:
		return piece{}, fmt.Errorf("the target %s is two pieces, at %s and at %s; give one another letter",
			name, b.Position(exact[0].cells[0]), b.Position(exact[1].cells[0]))
	}
	return exact[0], nil
}

// obviousTarget returns the target of a board for which none was named: X in Rush
// Hour's exit row, or else A, unless another piece is as likely to be meant. Shown
// holds the pieces of the goal, if that is a board.
func (f *family) obviousTarget(b board, shown []piece) (piece, error) {
	exitRow := (b.Rows - 1) / 2
	isCar := func(p piece) bool { return b.bounds(p).height == 1 }
	inExitRow := func(p piece) bool { return isCar(p) && b.bounds(p).top == exitRow }
	if x, err := b.findTarget("X"); f.lanes && err == nil && inExitRow(x) {
		return x, nil
	}
	a, err := b.findTarget("A")
	if err != nil || f.lanes && (inExitRow(a) || shown != nil) {
		return a, err
	}
	pieces := b.pieces()
	if shown != nil { // the target matters only if the goal tells it from its like
		alike := slices.ContainsFunc(pieces, func(p piece) bool { return p.letter != a.letter && len(p.cells) == len(a.cells) })
		if !alike || len(shown) == 1 && shown[0].letter == a.letter {
			return a, nil
		}
	}
	// A block's bulk is its cells; of two with as many, the squarer has more.
	bulk := func(p piece) int { return len(p.cells)*mostSide + min(b.bounds(p).height, b.bounds(p).width) }
	largest := slices.MaxFunc(pieces, func(p, q piece) int { return bulk(p) - bulk(q) })
	inRow := slices.IndexFunc(pieces, inExitRow)
	ask := func(reason string, rival rune) error {
		return fmt.Errorf("the target is not obvious, since %s; give target=%c, target=%c or target=none", reason, rival, a.letter)
	}
	switch {
	case !f.lanes && bulk(largest) > bulk(a):
		return a, ask(fmt.Sprintf("%c is smaller than %c", a.letter, largest.letter), largest.letter)
	case !f.lanes:
		return a, nil
	case inRow >= 0:
		return a, ask(fmt.Sprintf("%c is in the exit row (row %d) and %c is not", pieces[inRow].letter, exitRow+1, a.letter), pieces[inRow].letter)
	case slices.ContainsFunc(pieces, func(p piece) bool { return p.letter == 'X' && isCar(p) }):
		return a, ask(fmt.Sprintf("neither X nor %c is in the exit row (row %d)", a.letter, exitRow+1), 'X')
	case strings.Contains(string(b.cells[exitRow*b.Cols:][:b.Cols]), string([]rune{wall, wall})):
		return a, fmt.Errorf("the target is not obvious, since xx in the exit row (row %d) is a wall; write XX for the red car, or give target=%c", exitRow+1, a.letter)
	}
	return a, nil
}
