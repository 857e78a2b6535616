package graph

// Options is a question about a puzzle, with the limits under which to answer it. The
// zero value asks about everything that the start reaches, with no limit.
type Options struct {
	Limits Limits

	// From, if not nil, is a legal state that takes the place of the start.
	From State
	// Depth leaves out the states that are more moves from the start. A graph
	// keeps every move between the states that remain.
	Depth Bound
	// StopAtGoal leaves the goals of a graph unexpanded, and so cut.
	StopAtGoal bool
	// Unreachable makes [Explore] add the legal states that the start cannot reach.
	// The puzzle must be an [Enumerator].
	Unreachable bool
}

// Origin returns the state at which exploring begins.
func (o *Options) Origin(p Puzzle) State {
	if o.From != nil {
		return o.From
	}
	return p.Start()
}

// Bound is an optional upper bound. The zero value allows everything.
type Bound struct {
	most int
	set  bool
}

// AtMost returns the Bound that allows up to n.
func AtMost(n int) Bound { return Bound{most: n, set: true} }

// Value returns the bound, and whether there is one.
func (b Bound) Value() (most int, set bool) { return b.most, b.set }

// IsSet reports whether there is a bound.
func (b Bound) IsSet() bool { return b.set }

// Allows reports whether n is within the bound.
func (b Bound) Allows(n int) bool { return !b.set || n <= b.most }

// And returns the tighter of two bounds.
func (b Bound) And(c Bound) Bound {
	if c.set && b.Allows(c.most) {
		return c
	}
	return b
}
