package report

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/graph/internal/document"
	"github.com/stategraph/stategraph/graph/internal/wording"
	"github.com/stategraph/stategraph/graph/text"
)

// mostStateWidth is the longest text that names a state which has a picture.
const mostStateWidth = 48

// exampleStates names the states that an analysis mentions: by their label, or where that is
// long, by the number of a picture that follows the findings.
type exampleStates struct {
	puzzle   graph.Puzzle
	rows     [][]string // the name and the text of each state that is drawn
	pictures []graph.Picture
}

// name returns what to call s. If its label or picture is at fault, the text still names it.
func (e *exampleStates) name(s graph.State) string {
	whole := graph.Text(e.puzzle, s)
	label, err := ability.Label(e.puzzle, s)
	label = strings.ReplaceAll(strings.TrimSpace(label), "\n", " / ")
	if err != nil || label == "" {
		label = whole
	}
	if text.Width(label) <= mostStateWidth {
		return label
	}
	if i := slices.IndexFunc(e.rows, func(row []string) bool { return row[1] == whole }); i >= 0 {
		return e.rows[i][0]
	}
	picture, err := ability.Draw(e.puzzle, s, nil)
	if err != nil || len(picture) == 0 {
		return label
	}
	name := wording.ExampleDrawn.Text(strconv.Itoa(len(e.rows) + 1))
	e.rows, e.pictures = append(e.rows, []string{name, whole}), append(e.pictures, picture)
	return name
}

// list names some states, and leaves out the middle if they are many.
func (e *exampleStates) list(n int, state func(i int) graph.State) string {
	const mostDrawn = 3
	name := func(i int) string { return e.name(state(i)) }
	if e.rows != nil {
		return wording.Abridge(n, min(n, mostDrawn), 1, wording.ReportMiddle, name)
	}
	return abridgeToWidth(n, mostListWidth, name)
}

// addTo adds the pictures to a report, if there are any.
func (e *exampleStates) addTo(r *document.Document) {
	if e.rows != nil {
		r.Add(document.Table{
			Columns: []document.Column{{}, {Title: wording.SolveState.Text(), Long: true, Pictured: true}}, Rows: slices.All(e.rows),
			Picture: func(row int) (graph.Picture, error) { return e.pictures[row], nil },
		})
	}
}
