package term

import "slices"

// Substitution returns a function that replaces, all at once, each read of some cells by a term.
func (b *Builder) Substitution(by map[*Cell]*Term) func(*Term) *Term {
	done := map[*Term]*Term{}
	var substitute func(t *Term) *Term
	substitute = func(t *Term) *Term {
		if !t.Wide && !slices.ContainsFunc(t.Reads, func(c *Cell) bool { return by[c] != nil }) {
			return t
		}
		if t.Op == Read {
			return by[t.Cell]
		}
		if done[t] == nil {
			b.Spend(1)
			done[t] = b.rebuild(t, substitute)
		}
		return done[t]
	}
	return substitute
}

// rebuild returns t's operation on its rewritten arguments.
func (b *Builder) rebuild(t *Term, rewrite func(*Term) *Term) *Term {
	switch first := rewrite(t.Args[0]); {
	case t.Op == Lookup && first == t.Args[0]:
		return t
	case t.Op == Lookup:
		return b.Lookup(first, t.Table)
	case t.Op == Select && first.Op == Const:
		return rewrite(t.Args[1+Clamp(first.Lo, len(t.Args)-1)])
	case t.Op == Select:
		options := make([]*Term, len(t.Args)-1)
		for i := range options {
			options[i] = rewrite(t.Args[1+i])
		}
		return b.Select(first, options)
	default:
		return b.Binary(t.Op, first, rewrite(t.Args[1]))
	}
}
