package analysis

// Requirement is something that a designer may demand of a puzzle.
type Requirement struct {
	Name  string
	Judge func(*Analysis) Verdict
}

// Requirements lists them all.
func Requirements() []Requirement {
	return []Requirement{
		{"solvable", func(a *Analysis) Verdict { return a.Solvable }},
		{"unique", func(a *Analysis) Verdict { return a.Unique }},
		{"no-dead-ends", func(a *Analysis) Verdict { return claim(len(a.DeadEnds.Nodes) > 0, a.DeadEnds.Exact) }},
	}
}
