package lang

// Position computes [x, y]. An empty list says that there is no position.
func (in *Interpreter) Position(e *Expr) (xy []float64, err error) {
	m := in.m
	err = m.run(e.start(), func() {
		const largest = 1e15
		v := unwrap(m.value(e, nil))
		m.at = e.start()
		if !isList(v) || m.length(v).n != 2 && m.length(v).n != 0 {
			m.fail("%s cannot be a position; give [x, y], or [] for none", brief(v))
		}
		for _, item := range m.items(v) {
			item = unwrap(item)
			if !isNumeric(item) {
				m.fail("a position is two numbers, and one here is %s; check the expression", item.noun())
			}
			coordinate, _ := fraction(item).Float64()
			if max(coordinate, -coordinate) > largest {
				m.fail("the position %s is too far out; use a larger unit", brief(v))
			}
			xy = append(xy, coordinate)
		}
	}).err("")
	return xy, err
}
