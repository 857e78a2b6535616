package report

import (
	"cmp"
	"fmt"
	"io"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/analysis"
	"github.com/stategraph/stategraph/graph/internal/document"
	"github.com/stategraph/stategraph/graph/internal/prose"
	"github.com/stategraph/stategraph/graph/text"
)

// What keeps an analysis to one screen. Its JSON leaves nothing out.
const (
	mostDepthBars  = 16
	mostListWidth  = 90 // columns
	mostRouteWidth = 200
	mostRuleFacts  = 8
	mostDigits     = 45
)

// Analysis reports every finding with an example, and whether the puzzle meets
// the view's requirements; or else it lists the states that the view asks for.
func Analysis(a *analysis.Analysis, view View, o graph.Options, stop error) *Report {
	if err := view.checkNames(); a == nil || err != nil {
		return &Report{Stop: cmp.Or(err, stop)}
	}
	for _, l := range listables(a) {
		if l.name == view.List {
			return stateList(a, l, o, stop)
		}
	}
	required := view.required(a)
	p, summary := a.Graph.Puzzle(), a.Graph.Summary()
	f := &findings{Analysis: a, puzzle: p, facts: document.SizeFacts(summary)}
	f.addMoves()
	r := document.New(p, "analysis", f.take()...)
	r.AddBars(depthBars(summary, mostDepthBars))

	if p.Describe().Goal != "" {
		f.addShortest()
		f.addCount("Dead ends", a.DeadEnds)
	}
	f.addCount("Stuck", a.Stuck)
	if a.Solvable == analysis.Yes {
		f.addFatal()
		f.addBottlenecks()
		f.addHardest()
	}
	f.addComponents()
	f.addUnreachable()
	for _, audit := range a.Heuristics {
		f.addAudit(audit)
	}
	r.Add(f.take())

	if !a.Complete {
		r.Add(document.Notice(prose.Incomplete(o, stop)))
	}
	for _, requirement := range required {
		f.add("Required", "%s", requirement.outcome())
	}
	if len(required) > 0 {
		r.Add(f.take())
	}
	r.JSON = func(w io.Writer) error { return document.JSONOf(newAnalysisJSON(a, required))(w) }
	return finish(r, stop)
}

// findings words an analysis, fact by fact.
type findings struct {
	*analysis.Analysis
	puzzle graph.Puzzle
	facts  document.Facts
}

func (f *findings) add(name, format string, values ...any) {
	f.facts = append(f.facts, document.Fact{Name: name, Value: fmt.Sprintf(format, values...)})
}

func (f *findings) take() document.Facts {
	facts := f.facts
	f.facts = nil
	return facts
}

// addExample adds a line with the state at which an example ends, and its moves.
func (f *findings) addExample(lead string, path analysis.Example) {
	f.add("", "%s %s", lead, f.reached(path))
}

func (f *findings) reached(path analysis.Example) string {
	state := graph.Text(f.puzzle, path.Last())
	if path.Len() == 0 {
		return state + ", the start"
	}
	return fmt.Sprintf("%s, after %s: %s", state, text.Count(path.Len(), "move"), f.moveNames(path))
}

func (f *findings) moveNames(path analysis.Example) string {
	return abridge(path.Len(), mostRouteWidth, path.MoveName)
}

func (f *findings) addMoves() {
	m := f.Moves
	if m == nil {
		return
	}
	f.addRules(m.Rules)
	if b := m.Branching; b != nil && b.Least == b.Most {
		f.add("Branching", "%s from each state", text.Count(b.Most, "legal move"))
	} else if b != nil {
		f.add("Branching", "%d to %s from a state, %.2f on average", b.Least, text.Count(b.Most, "legal move"), b.Mean)
	}
	f.add("Undo", "%s", verdictWord(m.Reversible, "every move can be undone",
		fmt.Sprintf("%s of the moves cannot be undone in one move", amount(int(m.OneWay), f.Graph.Complete())), notKnown))
	if path := m.OneWayExample; m.OneWay > 0 {
		last := path.Len() - 1
		f.addExample(fmt.Sprintf(`such as "%s" from`, path.MoveName(last)), path.First(last))
	}
	if len(m.Never) > 0 {
		f.add("Never made", "%s: %s", text.Count(len(m.Never), "move"), abridgeNames(m.Never))
	}
	if len(m.AlwaysIllegal) > 0 {
		f.add("Never legal", "%s: %s", text.Count(len(m.AlwaysIllegal), "move"), abridgeNames(m.AlwaysIllegal))
	}
}

func (f *findings) addRules(rules []analysis.RuleUse) {
	for i, rule := range rules {
		switch {
		case i == mostRuleFacts:
			f.add("Rule", "and %s more, which the JSON lists", text.Number(len(rules)-i))
			return
		case rule.Moves > 0:
			f.add("Rule", "%s: makes %s illegal", rule.Name, text.Count(rule.Moves, "move"))
			f.addExample("as in", rule.Example)
		case f.Graph.Complete():
			f.add("Rule", "%s: never broken", rule.Name)
		default:
			f.add("Rule", "%s: not broken so far", rule.Name)
		}
	}
}

func (f *findings) addShortest() {
	s := f.Shortest
	switch {
	case f.Solvable == analysis.No:
		f.add("Shortest", "none: the puzzle is unsolvable")
		if reason := f.Argument; reason != "" {
			f.add("", "%s", reason)
		}
		return
	case s == nil && f.Solvable == analysis.Yes:
		f.add("Shortest", "%s, but there is a solution", notKnown)
		f.addExample("such as the one that ends at", f.Goals.Example)
		return
	case s == nil:
		f.add("Shortest", "%s; there may be a solution", notKnown)
		return
	}
	length := text.Count(s.First.Len(), "move")
	if f.puzzle.Describe().Weighted {
		length = fmt.Sprintf("cost %v in %s", s.Cost, length)
	}
	count := verdictWord(f.Unique, "unique", "not unique", "whether it is unique is "+notKnown)
	if s.Count != nil && f.Unique == analysis.No {
		count += ": " + magnitude(s.Count) + " shortest solutions"
	}
	if f.add("Shortest", "%s; %s", length, count); s.First.Len() > 0 {
		f.add("", "%s", f.moveNames(s.First))
	}
}

func (f *findings) addCount(name string, found analysis.Finding) {
	if f.add(name, "%s", amount(len(found.Nodes), found.Exact)); len(found.Nodes) > 0 {
		f.addNearest(found)
	}
}

func (f *findings) addNearest(found analysis.Finding) {
	if found.Exact && len(found.Nodes) == 1 {
		f.addExample("namely", found.Example)
	} else {
		f.addExample("nearest", found.Example)
	}
}

func (f *findings) addFatal() {
	if len(f.Fatal) > 0 {
		f.add("Fatal", "%s of the first moves: %s", amount(len(f.Fatal), f.FatalExact), abridgeNames(fatalNames(f.Analysis)))
	} else if len(f.DeadEnds.Nodes) > 0 && f.FatalExact {
		f.add("Fatal", "none of the first moves")
	}
}

func fatalNames(a *analysis.Analysis) []string {
	names := make([]string, len(a.Fatal))
	for i, e := range a.Fatal {
		names[i] = a.Graph.MoveName(0, e)
	}
	return names
}

func (f *findings) addBottlenecks() {
	b := f.Bottlenecks
	if len(b.Nodes) == 0 {
		f.add("Bottlenecks", "%s", amount(0, b.Exact))
		return
	}
	f.add("Bottlenecks", "%s: %s", amount(len(b.Nodes), b.Exact),
		abridge(len(b.Nodes), mostListWidth, func(i int) string { return f.Graph.Text(b.Nodes[i]) }))
	f.addExample("first", b.Example)
}

func (f *findings) addHardest() {
	if !f.Hardest.Exact {
		f.add("Hardest", notKnown)
		return
	}
	f.add("Hardest", "%s, %s from a goal", text.Count(len(f.Hardest.Nodes), "state"), text.Count(f.Farthest, "move"))
	f.addNearest(f.Hardest)
}

func (f *findings) addComponents() {
	switch c := f.Components; {
	case c == nil:
		f.add("Components", notKnown)
	case c.Count == 1:
		f.add("Components", "1: every state can reach every other")
	default:
		f.add("Components", "%s; the largest has %s", text.Number(c.Count), text.Count(c.Largest, "state"))
		f.addExample("no way back from", c.NoReturn)
	}
}

func (f *findings) addUnreachable() {
	switch u := f.Unreachable; {
	case u == nil && f.Complete:
		f.add("Unreachable", "%s: the puzzle cannot count its states", notKnown)
	case u == nil:
		f.add("Unreachable", notKnown)
	case u.Example == nil:
		f.add("Unreachable", "none")
	default:
		f.add("Unreachable", "%s of the legal states, such as %s", magnitude(u.Count), graph.Text(f.puzzle, u.Example))
	}
}

func (f *findings) addAudit(audit analysis.Audit) {
	f.add("Heuristic", "%s: %s, %s", audit.Name,
		verdictWord(audit.Admissible, "admissible", "not admissible", "may be admissible"),
		verdictWord(audit.Consistent, "consistent", "not consistent", "may be consistent"))
	over, drop := audit.Overestimate, audit.Inconsistency
	if over != nil {
		f.addExample(fmt.Sprintf("says %v, yet a goal can be reached for %v, at", over.Estimate, over.Cost), over.Example)
	}
	// An inconsistency at a goal is an overestimate too, which has had its line.
	if drop != nil && drop.Step != nil {
		f.addExample(fmt.Sprintf(`"%s" costs %v, yet lowers it from %v to %v, at`,
			f.puzzle.MoveName(drop.Last(), drop.Step.Move), drop.Cost, drop.Estimate, drop.Step.Estimate), drop.Example)
	}
}
