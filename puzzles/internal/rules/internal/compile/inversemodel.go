package compile

import (
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/bounds"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// modelOf describes inverse variants by their conditions on single cells, or returns nil.
func (c compiler) modelOf(cells []*term.Cell, inverses []variant, goal *term.Term, weighted bool) *bounds.Model {
	if len(cells) > bounds.MostCells {
		return nil
	}
	tables := map[*term.Term][]int64{} // most variants share their terms
	tabulate := func(t *term.Term) []int64 {
		if tables[t] == nil {
			tables[t] = c.tabulate(t, t.Reads[0])
		}
		return tables[t]
	}
	small := func(t *term.Term) bool { return len(t.Reads) == 1 && t.Reads[0].Max < bounds.MostValues }
	conditions := func(t *term.Term) (allowed map[int][]bool, relaxed bool) {
		allowed = map[int][]bool{}
		for _, part := range t.Parts(term.And) {
			if !small(part) {
				relaxed = relaxed || !part.Is(1)
				continue
			}
			v := slices.Index(cells, part.Reads[0])
			if allowed[v] == nil {
				allowed[v] = slices.Repeat([]bool{true}, int(cells[v].Max+1))
			}
			for value, holds := range tabulate(part) {
				allowed[v][value] = allowed[v][value] && holds != 0
			}
		}
		return allowed, relaxed
	}

	m := &bounds.Model{Cells: cells, Goal: make([][]bool, len(cells)), Weighted: weighted}
	atGoal, _ := conditions(goal)
	for v, allowed := range atGoal {
		m.Goal[v] = allowed
	}
	for _, v := range inverses {
		op := bounds.Operator{Move: graph.Move(v.rule), Cost: graph.Unit}
		if weighted {
			op.Cost = graph.Cost(max(0, v.cost.Lo))
		}
		op.Allowed, op.Relaxed = conditions(v.guard)
		for _, w := range v.writes {
			write, table := bounds.Write{To: slices.Index(cells, w.Cell), From: bounds.Constant}, []int64{w.Code.Lo}
			if w.Code.Op != term.Const {
				write.From, table = slices.Index(cells, w.Code.Reads[0]), nil
			}
			if small(w.Code) {
				table = tabulate(w.Code)
			}
			op.Relaxed = op.Relaxed || table == nil || w.Cell.Max >= bounds.MostValues
			for _, value := range table {
				write.Table = append(write.Table, uint8(term.Clamp(value, int(w.Cell.Max+1)))) // the guard excludes what is clamped
			}
			op.Writes = append(op.Writes, write)
		}
		m.Operators = append(m.Operators, op)
	}
	return m
}
