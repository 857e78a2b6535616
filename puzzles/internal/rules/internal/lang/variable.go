package lang

import (
	"slices"
	"strconv"

	"go.starlark.net/syntax"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// Variable is a part of the state.
type Variable struct {
	Name   string
	Values *Domain
	Shape  []Dimension  // empty for a single value
	Cells  []*term.Cell // row by row

	index      int
	openValues bool // other params could give it other values
}

// Dimension is one direction of a variable's cells.
type Dimension struct {
	Len   int
	Words []string // the words that index it, if any
	keys  map[string]int
	open  bool // other params could give it another length
}

// Part returns those of some cells that have index i in this, their first dimension.
func (d Dimension) Part(cells []*term.Cell, i int) []*term.Cell {
	each := len(cells) / d.Len
	return cells[i*each : (i+1)*each]
}

// CellName returns a name such as a[1][2] for the cell with that number.
func (v *Variable) CellName(cell int) string { return v.indexed(cell, true) }

func (v *Variable) indexed(cell int, byWords bool) string {
	indexes := ""
	for _, d := range slices.Backward(v.Shape) {
		index := strconv.Itoa(cell % d.Len)
		if byWords && d.Words != nil {
			index = d.Words[cell%d.Len]
		}
		indexes, cell = "["+index+"]"+indexes, cell/d.Len
	}
	return v.Name + indexes
}

// Test returns the code of a condition: that the cell with that number has a code.
func (v *Variable) Test(cell int, code int64) string {
	if v.Values.words != nil {
		return v.indexed(cell, false) + " == " + syntax.Quote(v.Values.words[code], false)
	}
	return v.indexed(cell, false) + " == int(\"" + strconv.FormatInt(v.Values.Number(code), 10) + "\")"
}
