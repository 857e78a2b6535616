package maze

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles/internal/grid"
)

// The costs of entering a cell. Terrain runs on up to 9.
const (
	wall  = 0
	floor = 1
)

// terrain is a maze as its text gives it. Cells are numbered row by row, within a frame
// of walls, so that rows and columns count from 1.
type terrain struct {
	grid.Shape
	costs  []uint8 // by cell
	open   int     // the cells that are no walls
	rough  bool    // some cell costs more than 1
	starts []int
	marked []int // the goals
	// dots counts the food of a Pacman layout that has no one goal.
	dots  int
	notes []string
}

func (t *terrain) cell(row, col int) int { return row*(t.Cols+2) + col }

func (t *terrain) locate(cell int) (row, col int) { return cell / (t.Cols + 2), cell % (t.Cols + 2) }

// words names a cell in a sentence.
func (t *terrain) words(cell int) string {
	row, col := t.locate(cell)
	return fmt.Sprintf("row %d, column %d", row, col)
}

// readTerrain reads a maze. In one of Pacman's, as in Berkeley's CS188, the only dot is
// the goal, and G and o are ghosts and capsules, which do not block the way.
func readTerrain(content string) (*terrain, error) {
	rows, notes, err := readRows(content)
	if err != nil {
		return nil, err
	}
	t := &terrain{Shape: grid.Shape{Rows: len(rows), Cols: len(rows[0].cells)}, notes: notes}
	t.costs = make([]uint8, (t.Rows+2)*(t.Cols+2))
	dots, hasG := rows.count("."), rows.count("Gg") > 0
	isPacman := rows.count("%") > 0 && rows.count("P") > 0
	dotIsGoal := dots == 1 && (!hasG || isPacman && rows.count(" ") > 0)
	if isPacman && !hasG && dots > 1 {
		t.dots = dots
	}
	if dotIsGoal && hasG {
		t.notes = append(t.notes, "Read as a Pacman layout: the dot is the goal, and the ghosts are left out.")
	}
	for r, row := range rows {
		for c, mark := range []byte(row.cells) {
			cell, cost := t.cell(r+1, c+1), uint8(floor)
			switch {
			case mark == '#' || mark == '%':
				continue
			case mark == '.' && dotIsGoal, (mark == 'G' || mark == 'g') && !dotIsGoal:
				t.marked = append(t.marked, cell)
			case mark == '.' || mark == ' ' || mark == '_' || mark == 'G' || mark == 'o' && isPacman && (dotIsGoal || !hasG):
			case '1' <= mark && mark <= '9':
				cost = mark - '0'
			case strings.IndexByte("SsPp", mark) >= 0:
				t.starts = append(t.starts, cell)
			case mark == '0':
				return nil, row.errorf("0 is no cost; write digits from 1 to 9, or, if 0 and 1 are floor and wall, write . and #")
			default:
				return nil, row.refuseMark(c)
			}
			t.costs[cell] = cost
			t.open++
			t.rough = t.rough || cost > floor
		}
	}
	return t, nil
}

// findCells reads open cells, each a row and a column: r2c3 or 2,3 or (2, 3).
func (t *terrain) findCells(typed string) (cells []int, err error) {
	if strings.ContainsAny(typed, "#%SG") {
		return nil, errors.New("this looks like a maze, not a cell of one; give the maze with grid=FILE")
	}
	plain := strings.NewReplacer(" or ", " ", "row", " ", "column", " ").Replace(strings.ToLower(typed))
	numbers := strings.FieldsFunc(plain, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("rc,，;()[]", r) })
	notCell := fmt.Errorf("%.40q is no cell; write its row and then its column, like r2c3 or 2,3", strings.TrimSpace(typed))
	if len(numbers) == 0 || len(numbers)%2 != 0 || strings.HasPrefix(strings.TrimSpace(strings.ToLower(typed)), "c") {
		return nil, notCell
	}
	for pair := range slices.Chunk(numbers, 2) {
		row, rowErr := strconv.Atoi(pair[0])
		col, colErr := strconv.Atoi(pair[1])
		switch {
		case rowErr != nil || colErr != nil:
			return nil, notCell
		case row < 1 || row > t.Rows || col < 1 || col > t.Cols:
			return nil, fmt.Errorf("row %d, column %d is outside the maze's %s and %s; count from 1 at the top left",
				row, col, text.Count(t.Rows, "row"), text.Count(t.Cols, "column"))
		case t.costs[t.cell(row, col)] == wall:
			return nil, fmt.Errorf("row %d, column %d is a wall; choose an open cell, counting from 1 at the top left", row, col)
		}
		cells = append(cells, t.cell(row, col))
	}
	return cells, nil
}
