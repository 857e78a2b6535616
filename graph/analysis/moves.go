package analysis

import (
	"math"

	"github.com/stategraph/stategraph/graph"
)

// Moves sums up the moves that were explored.
type Moves struct {
	// Branching is nil if every state is cut.
	Branching *Branching
	// Reversible says whether each legal move can be undone by one move.
	Reversible Verdict
	// OneWay counts the moves that cannot, and OneWayExample ends in the first.
	OneWay        int64
	OneWayExample Example
	// Rules has an entry for each of the puzzle's rules.
	Rules []RuleUse
	// Never names the moves that no reachable state allows, and AlwaysIllegal those
	// that always break a rule. They are nil if the puzzle has no fixed list of
	// moves, or if a move that was left out could be one of them.
	Never, AlwaysIllegal []string
}

// Branching is the number of legal moves from a legal state that is not cut.
type Branching struct {
	Least int     `json:"min"`
	Mean  float64 `json:"mean"`
	Most  int     `json:"max"`
}

// RuleUse is how often a rule makes a move illegal.
type RuleUse struct {
	Name          string
	Moves, States int64
	// Example leads to the nearest state that breaks it, if there is one.
	Example Example
}

// use is what a move has been seen to do.
type use uint8

const (
	neverMade use = iota
	madeIllegally
	madeLegally
)

func (a *analyst) tallyMoves() error {
	d := a.Puzzle().Describe()
	m := &Moves{Rules: make([]RuleUse, len(d.Rules))}
	for i, name := range d.Rules {
		m.Rules[i].Name = name
	}
	uses := make([]use, len(d.Moves))
	branching, states, moves := Branching{Least: math.MaxInt}, 0, 0
	for n := range a.nodes() {
		if rule := a.Rule(n); rule != graph.Legal {
			r := &m.Rules[rule-1]
			if r.States++; r.States == 1 {
				r.Example = discovery(a.Space, n)
			}
			continue
		}
		legal := a.tallyMovesFrom(n, m.Rules, uses)
		if !a.Cut(n) {
			branching.Least, branching.Most = min(branching.Least, legal), max(branching.Most, legal)
			states, moves = states+1, moves+legal
		}
	}
	if states > 0 {
		branching.Mean = float64(moves) / float64(states)
		m.Branching = &branching
	}
	if d.Moves != nil {
		m.Never, m.AlwaysIllegal = idleMoves(d.Moves, uses)
		if !a.Graph.Complete() && len(m.Never)+len(m.AlwaysIllegal) > 0 {
			m.Never, m.AlwaysIllegal = nil, nil
		}
	}
	if err := a.findOneWay(m); err != nil {
		return err
	}
	a.Moves = m
	return nil
}

// tallyMovesFrom returns the number of legal moves from n.
func (o *outlook) tallyMovesFrom(n graph.NodeID, rules []RuleUse, uses []use) (legal int) {
	for e, end := o.Out(n); e < end; e++ {
		u := madeLegally
		if rule := o.Rule(o.Target(e)); rule == graph.Legal {
			legal++
		} else {
			rules[rule-1].Moves++
			u = madeIllegally
		}
		if len(uses) > 0 {
			uses[o.Move(e)] = max(uses[o.Move(e)], u)
		}
	}
	return legal
}

// idleMoves goes by name, since several of a puzzle's moves may share one.
func idleMoves(names []string, uses []use) (never, alwaysIllegal []string) {
	best := make(map[string]use, len(names))
	for i, name := range names {
		best[name] = max(best[name], uses[i])
	}
	never, alwaysIllegal = []string{}, []string{}
	for _, name := range names {
		switch best[name] {
		case neverMade:
			never = append(never, name)
		case madeIllegally:
			alwaysIllegal = append(alwaysIllegal, name)
		}
		best[name] = madeLegally // so that it is listed once
	}
	return never, alwaysIllegal
}

// findOneWay matches the edges into each node with the edges out of it.
func (o *outlook) findOneWay(m *Moves) error {
	if o.undoable {
		m.Reversible = Yes
		return nil
	}
	// backTo[n] is one more than the last node seen to have an edge to n.
	backTo, err := graph.Allocate[graph.NodeID](o.scratch(), o.Len())
	if err != nil {
		return err
	}
	first := graph.Arc{Edge: math.MaxInt32}
	for n := range o.nodes() {
		if o.Cut(n) || o.Tag(n) == graph.Illegal {
			continue
		}
		for _, target := range o.Targets(n) {
			backTo[target] = n + 1
		}
		for _, arc := range o.In(n) {
			if backTo[arc.From] != n+1 {
				if m.OneWay++; arc.Edge < first.Edge {
					first = arc
				}
			}
		}
	}
	if m.Reversible = claim(m.OneWay > 0, o.Complete()); m.OneWay > 0 {
		m.OneWayExample = Example{o.Space, append(o.RouteTo(first.From), first.Edge)}
	}
	return nil
}
