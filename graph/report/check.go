package report

import (
	"fmt"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/graph/text"
)

// Check reports the grade of an answer, with its moves as they were read. Stop is
// the error that ended the search for the shortest solution, if any.
func Check(p graph.Puzzle, g search.Grade, stop error) *Report {
	made := newSolutionJSON(p, &g.Path, "")
	r := New(p, "answer checked", Fact{"Legal", yesOrNo(g.Misstep == nil)}, Fact{"Solves", yesOrNo(g.Solved())},
		Fact{"Shortest", shortestVerdict(p, g)})
	table := steps(p, g.Path, made)
	table.Picture = nil
	r.Add(table)
	switch m := g.Misstep; {
	case m != nil:
		r.Add(Notice("M"+m.String()[1:]+fullStop(m.Reason)), Paragraph(choicesAt(p, m)))
	case g.AtGoal:
		r.Add(Paragraph("The answer reaches a goal " + effortOf(p, g.Path) + "."))
	case g.Rest.Path != nil:
		r.Add(Notice("The answer does not end at a goal. The nearest can be reached " + effortOf(p, *g.Rest.Path) + "."))
	case g.Rest.Complete:
		r.Add(Notice("The answer does not end at a goal, and none can be reached from its last state."))
	default:
		r.Add(Notice("The answer does not end at a goal."))
	}
	if g.PassedGoal >= 0 {
		r.Add(Paragraph("It is at a goal after " + text.Count(g.PassedGoal, "move") + ", and goes on."))
	}
	if g.Return > 0 {
		r.Add(Paragraph(fmt.Sprintf("Move %d comes back to the state of step %d.", g.Return, g.Left)))
	}
	if stop != nil {
		r.Add(Notice("Incomplete: the shortest solution is not known (" + stopReason(stop) + ")."))
	}
	r.JSON = JSONOf(newGradeJSON(p, g, made, stop))
	return r
}

func fullStop(sentence string) string {
	if strings.HasSuffix(sentence, "?") || strings.HasSuffix(sentence, ".") {
		return ""
	}
	return "."
}

func effortOf(p graph.Puzzle, path graph.Path) string {
	if p.Describe().Weighted {
		return fmt.Sprintf("in %s, at a cost of %v", text.Count(path.Len(), "move"), path.Cost)
	}
	return "in " + text.Count(path.Len(), "move")
}

func shortestVerdict(p graph.Puzzle, g search.Grade) string {
	excess, best := g.Excess(), g.Best.Path
	switch weighted := p.Describe().Weighted; {
	case excess != nil && *excess == 0:
		return "yes"
	case excess != nil && weighted:
		return fmt.Sprintf("no: it costs %v more than the least, %v", *excess, best.Cost)
	case excess != nil:
		return fmt.Sprintf("no: %s more than the shortest, %s", text.Count(g.Path.Len()-best.Len(), "move"), text.Number(best.Len()))
	case g.Solved():
		return "unknown"
	case best != nil:
		return "no: the puzzle can be solved " + effortOf(p, *best)
	case g.Best.Complete:
		return "no: the puzzle is unsolvable"
	}
	return "no"
}

func choicesAt(p graph.Puzzle, m *search.Misstep) string {
	sentence := ""
	if m.Illegal != nil {
		sentence = "It leads to " + graph.Text(p, m.Illegal) + ". "
	}
	if len(m.Choices) == 0 {
		return sentence + "No legal move can be made there."
	}
	return sentence + "Legal instead: " + moveSummary(m.Choices) + "."
}

type gradeJSON struct {
	Complete   bool         `json:"complete"`
	Legal      bool         `json:"legal"`
	Solved     bool         `json:"solved"`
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
	Number  int      `json:"number"`
	Move    string   `json:"move"`
	Kind    string   `json:"kind"`
	Reason  string   `json:"reason"`
	State   *string  `json:"state"`
	Choices []string `json:"choices"`
}

func newGradeJSON(p graph.Puzzle, g search.Grade, made solutionJSON, stop error) gradeJSON {
	data := gradeJSON{
		Complete: stop == nil, Legal: g.Misstep == nil, Solved: g.Solved(), Length: g.Path.Len(), Cost: g.Path.Cost, Excess: g.Excess(),
		PassedGoal: orNull(g.PassedGoal, g.PassedGoal >= 0), Return: orNull(g.Return, g.Return > 0), States: made.States, Moves: made.Moves,
	}
	data.Shortest = orNull(data.Excess != nil && *data.Excess == 0, data.Excess != nil || !g.Solved())
	if g.Best.Path != nil && g.Best.Complete {
		data.LeastCost = &g.Best.Path.Cost
	}
	if g.Rest.Path != nil {
		data.Remaining = &g.Rest.Path.Cost
	}
	if m := g.Misstep; m != nil {
		data.Misstep = &misstepJSON{Number: m.Number, Move: m.Name, Kind: m.Kind(), Reason: m.Reason, Choices: append([]string{}, m.Choices...)}
		if m.Illegal != nil {
			data.Misstep.State = new(graph.Text(p, m.Illegal))
		}
	}
	return data
}
