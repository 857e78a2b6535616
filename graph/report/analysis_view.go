package report

import (
	"fmt"
	"slices"

	"github.com/stategraph/stategraph/graph/analysis"
	"github.com/stategraph/stategraph/graph/internal/wording"
	"github.com/stategraph/stategraph/graph/text"
)

// listable is a finding whose states can be listed. Its name is also that in the JSON.
type listable struct {
	name    string
	title   wording.Message
	finding analysis.Finding
}

func listables(a *analysis.Analysis) []listable {
	return []listable{
		{"dead-ends", wording.ListDeadEnds, a.DeadEnds},
		{"stuck", wording.ListStuck, a.Stuck},
		{"hardest", wording.ListHardest, a.Hardest},
		{"goals", wording.ListGoals, a.Goals},
		{"bottlenecks", wording.ListBottlenecks, a.Bottlenecks},
	}
}

// requirement is something that a designer may demand of a puzzle.
type requirement struct {
	name    string
	verdict analysis.Verdict
}

func requirements(a *analysis.Analysis) []requirement {
	return []requirement{{"solvable", a.Solvable}, {"unique", a.Unique}, {"no-dead-ends", a.DeadEnds.None()}}
}

func (r requirement) outcome() string {
	return byVerdict(r.verdict, wording.RequirementHolds, wording.RequirementFails, wording.RequirementUnconfirmed).Text(r.name)
}

// Choices returns the names that List and Require can hold.
func (View) Choices() (lists, required []string) {
	var a analysis.Analysis
	for _, l := range listables(&a) {
		lists = append(lists, l.name)
	}
	for _, r := range requirements(&a) {
		required = append(required, r.name)
	}
	return lists, required
}

// Unmet words each requirement of v that a does not show to hold, its name first.
func (v View) Unmet(a *analysis.Analysis) (unmet []string) {
	for _, r := range v.required(a) {
		if r.verdict != analysis.Yes {
			unmet = append(unmet, r.outcome())
		}
	}
	return unmet
}

func (v View) required(a *analysis.Analysis) []requirement {
	return slices.DeleteFunc(requirements(a), func(r requirement) bool { return !slices.Contains(v.Require, r.name) })
}

// checkNames refuses a name that is not one of the choices.
func (v View) checkNames() error {
	lists, required := v.Choices()
	if v.List != "" && !slices.Contains(lists, v.List) {
		return fmt.Errorf("there is no list %q; %s", v.List, text.Suggest(v.List, lists))
	}
	for _, name := range v.Require {
		if !slices.Contains(required, name) {
			return fmt.Errorf("there is no requirement %q; %s", name, text.Suggest(name, required))
		}
	}
	return nil
}

func byVerdict(v analysis.Verdict, yes, no, undecided wording.Message) wording.Message {
	return [...]wording.Message{analysis.Yes: yes, analysis.No: no, analysis.Undecided: undecided}[v]
}
