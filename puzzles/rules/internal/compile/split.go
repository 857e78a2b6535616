package compile

import (
	"slices"

	"github.com/stategraph/stategraph/puzzles/rules/internal/lang"
	"github.com/stategraph/stategraph/puzzles/rules/internal/term"
)

const (
	// mostVariants is shared among the rules that are worth splitting. Each 64
	// variants cost every state a few lookups.
	mostVariants      = 2048
	mostVariantsOfOne = 512
	splitWork         = 300_000
)

// variant is a rule for some of the states: those that pass its guard.
type variant struct {
	rule   int
	guard  *term.Term
	trap   *term.Term // where it holds, the interpreter must make the move
	writes []lang.Write
	cost   *term.Term
}

// splitter replaces a variant by one for each value of a pivot. With the pivot
// constant, an index becomes a fixed cell, and a comparison of two cells becomes
// a test of one, which the sieve can tabulate.
type splitter struct {
	*term.Builder
	chunks chunks
}

// splitAll splits the variants, and keeps their order.
func (s splitter) splitAll(variants []variant) []variant {
	s.Allow(splitWork)
	wanting := make([]bool, len(variants))
	count := 0
	for i, v := range variants {
		if s.Try(func() { wanting[i] = len(s.pivots(v)) > 0 }); wanting[i] {
			count++
		}
		if count > mostVariants/2 {
			return variants
		}
	}
	var all []variant
	for i, v := range variants {
		parts := []variant{v}
		if wanting[i] {
			s.Try(func() { parts = s.split(v, min(mostVariants/count, mostVariantsOfOne)) })
		}
		all = append(all, parts...)
	}
	return all
}

// split returns at most room variants that together do what v does.
func (s splitter) split(v variant, room int) []variant {
	if v.guard.Is(0) {
		return nil
	}
	for _, pivot := range s.pivots(v) {
		if uint64(pivot.Hi-pivot.Lo) >= uint64(room) || !s.sieves(pivot) {
			continue
		}
		var parts []variant
		values := pivot.Hi - pivot.Lo + 1
		for i := range values {
			parts = append(parts, s.split(s.assume(v, pivot, pivot.Lo+i), room/int(values))...)
		}
		return parts
	}
	return []variant{v}
}

func (s splitter) assume(v variant, pivot *term.Term, n int64) variant {
	rewrite := s.Assuming(pivot, n)
	v.guard = s.Binary(term.And, rewrite(v.guard), s.Binary(term.Eq, pivot, s.Const(n)))
	if v.guard.Is(0) {
		return v
	}
	v.trap, v.cost, v.writes = rewrite(v.trap), rewrite(v.cost), slices.Clone(v.writes)
	for i, w := range v.writes {
		v.writes[i].Code = rewrite(w.Code)
	}
	v.writes = slices.DeleteFunc(v.writes, func(w lang.Write) bool {
		return w.Code.Cell == w.Cell || pivot.Cell == w.Cell && w.Code.Is(n)
	})
	if v.writes != nil && len(v.writes) == 0 && v.trap.Is(0) {
		v.guard = s.Const(0) // a move that changes nothing
	}
	return v
}

// sieves reports whether the sieve can tell the pivot's value by table.
func (s splitter) sieves(pivot *term.Term) bool {
	for i := range pivot.Hi - pivot.Lo + 1 {
		for _, part := range s.Binary(term.Eq, pivot, s.Const(pivot.Lo+i)).Parts(term.And) {
			if part.Op != term.Const && s.chunks.holding(part) == nil {
				return false
			}
		}
	}
	return true
}

// pivots returns the terms that are worth assuming, the most promising first.
func (s splitter) pivots(v variant) []*term.Term {
	votes := map[*term.Term]int{}
	var pivots []*term.Term
	vote := func(t *term.Term, weight int) {
		if votes[t] == 0 {
			pivots = append(pivots, t)
		}
		votes[t] += weight
	}
	seen := map[*term.Term]bool{}
	var findIndexes func(t *term.Term)
	findIndexes = func(t *term.Term) {
		if seen[t] || len(t.Reads) == 1 && t.Op != term.Select {
			return
		}
		seen[t] = true
		s.Spend(1)
		if t.Op == term.Select {
			for _, source := range s.sources(t.Args[0]) {
				vote(source, len(t.Args)-1)
			}
		}
		for _, arg := range t.Args {
			findIndexes(arg)
		}
	}
	for _, w := range v.writes {
		findIndexes(w.Code)
	}
	for _, part := range v.guard.Parts(term.And) {
		if s.chunks.holding(part) != nil {
			continue
		}
		findIndexes(part)
		if len(part.Reads) == 2 {
			vote(s.Read(part.Reads[0]), 1)
			vote(s.Read(part.Reads[1]), 1)
		}
	}
	slices.SortStableFunc(pivots, func(a, b *term.Term) int { return votes[b] - votes[a] })
	return pivots
}

// sources returns what an index is computed from: cells, or the result of a
// search such as board.index(0).
func (s splitter) sources(index *term.Term) []*term.Term {
	var found []*term.Term
	var visit func(t *term.Term, depth int)
	visit = func(t *term.Term, depth int) {
		switch {
		case len(t.Reads) == 1:
			found = append(found, s.Read(t.Reads[0]))
		case t.Op == term.Select:
			found = append(found, t)
		case depth > 0:
			for _, arg := range t.Args {
				visit(arg, depth-1)
			}
		}
	}
	visit(index, 6)
	return found
}
