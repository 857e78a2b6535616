package bounds

import "slices"

// Redundant returns, for each two moves, whether making one after the other does what fewer
// moves do, or two that come earlier in move order. It returns nil unless each of so many
// moves is one bijection that applies to every state.
func (m *Model) Redundant(moves int) [][]bool {
	const mostMoves = 128
	if moves > mostMoves || len(m.Operators) != moves {
		return nil
	}
	var nothing transform
	for i, c := range m.Cells {
		nothing = append(nothing, Write{i, i, identity(int(min(c.Max+1, MostValues)))})
	}
	seen := map[string]bool{nothing.key(): true}
	for i, op := range m.Operators {
		if int(op.Move) != i || op.Relaxed || len(op.Allowed) > 0 || slices.ContainsFunc(op.Writes, func(w Write) bool { return w.From == Constant }) {
			return nil
		}
		seen[nothing.then(op).key()] = true
	}
	redundant := make([][]bool, moves)
	for first := range redundant {
		redundant[first] = make([]bool, moves)
		for second := range redundant[first] {
			both := nothing.then(m.Operators[second]).then(m.Operators[first]).key() // operators undo
			redundant[first][second], seen[both] = seen[both], true
		}
	}
	return redundant
}

// transform has a Write for each variable, in order.
type transform []Write

func (t transform) then(op Operator) transform {
	result := slices.Clone(t)
	for _, w := range op.Writes {
		source := t[w.From]
		table := make([]uint8, len(source.Table))
		for value, between := range source.Table {
			table[value] = w.Table[between]
		}
		result[w.To] = Write{w.To, source.From, table}
	}
	return result
}

func (t transform) key() string {
	var key []byte
	for _, w := range t {
		key = append(append(key, byte(w.From)), w.Table...)
	}
	return string(key)
}
