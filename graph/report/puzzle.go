package report

import (
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/graph/internal/document"
	"github.com/stategraph/stategraph/graph/internal/wording"
)

type optionJSON struct {
	Name    string `json:"name"`
	Value   string `json:"value"`
	Default string `json:"default"`
	About   string `json:"about"`
}

type puzzleJSON struct {
	Name    string       `json:"name"`
	About   string       `json:"about"`
	Options []optionJSON `json:"options"`
}

func newPuzzleJSON(d *graph.Description) puzzleJSON {
	data := puzzleJSON{Name: d.Name, About: d.About, Options: []optionJSON{}}
	for _, o := range d.Options {
		data.Options = append(data.Options, optionJSON{o.Name, o.Value, o.Default, o.About})
	}
	return data
}

// Puzzles describes one puzzle in full, with its rules, options and start, or lists
// several, a line each.
func Puzzles(puzzles ...graph.Puzzle) *Report {
	if len(puzzles) == 1 {
		return describe(puzzles[0])
	}
	t := document.Table{Columns: []document.Column{{Title: wording.PuzzlesName.Text()}, {Title: wording.PuzzlesAbout.Text(), Long: true}}}
	var rows [][]string
	var data []puzzleJSON
	for _, p := range puzzles {
		d := p.Describe()
		rows, data = append(rows, []string{d.Name, d.About}), append(data, newPuzzleJSON(d))
	}
	t.Rows = slices.All(rows)
	r := &document.Document{Title: wording.PuzzlesTitle.Text()}
	r.AddTable(t)
	r.JSON = document.JSONOf(struct {
		Complete bool         `json:"complete"`
		Puzzles  []puzzleJSON `json:"puzzles"`
	}{true, data})
	return finish(r, nil)
}

func describe(p graph.Puzzle) *Report {
	d := p.Describe()
	heuristics := []string{}
	for _, h := range ability.Heuristics(p) {
		heuristics = append(heuristics, h.Name)
	}
	var facts document.Facts
	addList := func(name wording.Message, items []string) {
		const mostShown = 12
		if len(items) > 0 {
			facts.Add(name, wording.Abridge(len(items), mostShown, 0, wording.PuzzleMore, itemOf(items)))
		}
	}
	addList(wording.PuzzleMoves, d.Moves)
	addList(wording.PuzzleIllegal, d.Rules)
	addList(wording.PuzzleHeuristics, heuristics)
	r := document.New(p, d.About, facts...)
	picture, err := ability.Draw(p, p.Start(), nil)
	if tracker, ok := graph.As[ability.Tracker](p); ok {
		_, picture = tracker.Track(p.Start(), nil, "")
	}
	if picture != nil || err != nil {
		r.Add(document.Table{Columns: []document.Column{{}}, Rows: slices.All([][]string{{wording.PuzzleAtStart.Text()}}),
			Picture: func(int) (graph.Picture, error) { return picture, err }})
	}
	if len(d.Details) > 0 {
		r.Add(document.List(d.Details))
	}
	var options [][]string
	for _, o := range d.Options {
		options = append(options, []string{o.Name + "=" + o.Value, o.Default, o.About})
	}
	if len(d.Options) > 0 {
		r.AddTable(document.Table{Rows: slices.All(options), Columns: []document.Column{
			{Title: wording.PuzzleOption.Text()}, {Title: wording.PuzzleDefault.Text()}, {Title: wording.PuzzleMeaning.Text(), Long: true},
		}})
	}
	r.JSON = document.JSONOf(struct {
		Complete bool `json:"complete"`
		puzzleJSON
		endsJSON
		Details    []string `json:"details"`
		Notes      []string `json:"notes"`
		Moves      []string `json:"moves"`
		Illegal    []string `json:"illegal"`
		Heuristics []string `json:"heuristics"`
	}{true, newPuzzleJSON(d), newEndsJSON(p), d.Details, d.Notes, d.Moves, d.Rules, heuristics})
	return finish(r, nil)
}
