package report

import (
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/answer"
	"github.com/stategraph/stategraph/graph/internal/document"
	"github.com/stategraph/stategraph/graph/internal/prose"
	"github.com/stategraph/stategraph/graph/internal/wording"
	"github.com/stategraph/stategraph/graph/search"
)

// Check reports the grade of an answer, with its moves as they were read. Stop is
// the error that ended the search for the shortest solution, if any.
func Check(p graph.Puzzle, g search.Grade, stop error) *Report {
	if failed(stop) {
		return &Report{Stop: stop}
	}
	made := newSolutionJSON(p, &g.Path, "")
	r := document.New(p, wording.CheckSubject.Text(), gradeFacts(p, g)...)
	table := stepTable(p, g.Path, made)
	table.Picture = nil
	r.AddTable(table)
	switch {
	case g.Misstep != nil:
		r.Add(misstepBlocks(p, g.Walk)...)
	case g.AtGoal:
		r.Add(document.Paragraph(withLength(p, g.Path, wording.CheckReaches, wording.CheckReachesCost)))
	case g.Rest.Path != nil:
		r.Add(document.Notice(withLength(p, *g.Rest.Path, wording.CheckRemains, wording.CheckRemainsCost)))
	case g.Rest.Complete:
		r.Add(document.Notice(wording.CheckDeadEnd.Text()))
	default:
		r.Add(document.Notice(wording.CheckUnfinished.Text()))
	}
	if g.PassedGoal >= 0 {
		r.Add(document.Paragraph(wording.CheckPassesGoal.Text(g.PassedGoal)))
	}
	if g.Return > 0 {
		r.Add(document.Paragraph(wording.CheckReturns.Text(g.Return, g.Left)))
	}
	if stop != nil {
		r.Add(document.Notice(wording.CheckIncomplete.Text(prose.Stop(stop))))
	}
	r.JSON = document.JSONOf(newGradeJSON(p, g, made, stop))
	return finish(r, stop)
}

func gradeFacts(p graph.Puzzle, g search.Grade) (facts document.Facts) {
	if !g.Readable() {
		facts.Add(wording.CheckReadable, yesOrNo(false))
		return facts
	}
	facts.Add(wording.CheckLegal, yesOrNo(g.Misstep == nil))
	facts.Add(wording.CheckSolves, yesOrNo(g.Solved()))
	facts.Add(wording.CheckShortest, shortestVerdict(p, g))
	return facts
}

func yesOrNo(yes bool) string {
	if yes {
		return wording.Yes.Text()
	}
	return wording.No.Text()
}

// withLength fills in a path's length, and its cost if the puzzle has costs.
func withLength(p graph.Puzzle, path graph.Path, plain, weighted wording.Message) string {
	if p.Describe().Weighted {
		return weighted.Text(path.Len(), path.Cost)
	}
	return plain.Text(path.Len())
}

func shortestVerdict(p graph.Puzzle, g search.Grade) string {
	excess, best := g.Excess(), g.Best.Path
	switch {
	case excess != nil && *excess == 0:
		return wording.Yes.Text()
	case excess != nil && p.Describe().Weighted:
		return wording.CheckDearer.Text(*excess, best.Cost)
	case excess != nil:
		return wording.CheckLonger.Text(g.Path.Len()-best.Len(), best.Len())
	case g.Solved():
		return wording.CheckUnknown.Text()
	case best != nil:
		return withLength(p, *best, wording.CheckSolvable, wording.CheckSolvableCost)
	case g.Best.Complete:
		return wording.CheckUnsolvable.Text()
	}
	return wording.No.Text()
}

// misstepBlocks says why the walk stops, and what could have been done there.
func misstepBlocks(p graph.Puzzle, w search.Walk) []document.Block {
	m, reason := w.Misstep, w.Misstep.Reason()
	if m.Kind == answer.Illegal || m.NoState != nil {
		reason = strings.TrimRight(reason, ".?") // the puzzle's own words may end a sentence
	}
	verdict, choices := wording.CheckImpossible.Text(m.Number, m.Name, reason), wording.CheckInstead
	var advice []string
	switch {
	case !w.Readable():
		verdict, choices = wording.CheckUnreadable.Text(m.Name, reason), wording.CheckNextMoves
		advice = append(advice, wording.CheckNotGraded.Text())
	case m.Kind == answer.Illegal:
		verdict = wording.CheckIllegal.Text(m.Number, m.Name, reason)
		advice = append(advice, wording.CheckLeadsTo.Text(graph.Text(p, m.State)))
	}
	if len(m.Choices) == 0 {
		advice = append(advice, wording.CheckNoMove.Text())
	} else {
		advice = append(advice, choices.Text(moveSummary(m.Choices)))
	}
	return []document.Block{document.Notice(verdict), document.Paragraph(strings.Join(advice, " "))}
}

type gradeJSON struct {
	Complete   bool         `json:"complete"`
	Readable   bool         `json:"readable"`
	Legal      *bool        `json:"legal"`
	Solved     *bool        `json:"solved"`
	Shortest   *bool        `json:"shortest"`
	Length     int          `json:"length"`
	Cost       graph.Cost   `json:"cost"`
	LeastCost  *graph.Cost  `json:"least_cost"`
	Excess     *graph.Cost  `json:"excess"`
	Remaining  *graph.Cost  `json:"remaining"`
	Misstep    *misstepJSON `json:"misstep"`
	PassedGoal *int         `json:"passed_goal"`
	Return     *int         `json:"first_return"`
	States     []string     `json:"states"`
	Moves      []string     `json:"moves"`
}

type misstepJSON struct {
	Number   int      `json:"number"`
	Move     string   `json:"move"`
	Kind     string   `json:"kind"`
	Reason   string   `json:"reason"`
	State    *string  `json:"state"`
	Choices  []string `json:"choices"`
	Readings []string `json:"readings,omitempty"`
}

func newGradeJSON(p graph.Puzzle, g search.Grade, made solutionJSON, stop error) gradeJSON {
	data := gradeJSON{
		Complete: stop == nil, Readable: g.Readable(), Legal: orNull(g.Misstep == nil, g.Readable()), Solved: orNull(g.Solved(), g.Readable()),
		Length: g.Path.Len(), Cost: g.Path.Cost, Excess: g.Excess(),
		PassedGoal: orNull(g.PassedGoal, g.PassedGoal >= 0), Return: orNull(g.Return, g.Return > 0), States: made.States, Moves: made.Moves,
	}
	data.Shortest = orNull(data.Excess != nil && *data.Excess == 0, data.Excess != nil || g.Readable() && !g.Solved())
	if g.Best.Path != nil && g.Best.Complete {
		data.LeastCost = &g.Best.Path.Cost
	}
	if g.Rest.Path != nil {
		data.Remaining = &g.Rest.Path.Cost
	}
	if m := g.Misstep; m != nil {
		data.Misstep = &misstepJSON{
			Number: m.Number, Move: m.Name, Kind: string(m.Kind), Reason: m.Reason(),
			Choices: append([]string{}, m.Choices...), Readings: m.Readings,
		}
		if m.State != nil {
			data.Misstep.State = new(graph.Text(p, m.State))
		}
	}
	return data
}
