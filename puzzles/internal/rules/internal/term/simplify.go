package term

// Binary returns op of x and y.
func (b *Builder) Binary(op Op, x, y *Term) *Term {
	if x.Op == Const && y.Op == Const {
		return b.Const(Apply(op, x.Lo, y.Lo))
	}
	if commutes(op) && (x.Op == Const || y.Op != Const && y.id < x.id) {
		x, y = y, x
	}
	lo, hi := bounds(op, x, y)
	if lo == hi {
		return b.Const(lo)
	}
	if t := b.simplify(op, x, y); t != nil {
		return t
	}
	return b.intern(key{op: op, x: x.id, y: y.id}, Term{Args: []*Term{x, y}, Lo: lo, Hi: hi})
}

func commutes(op Op) bool {
	switch op {
	case Add, Mul, And, Or, Xor, Min, Max, Eq, Ne:
		return true
	}
	return false
}

// simplify returns a plainer term for op of x and y, or nil.
func (b *Builder) simplify(op Op, x, y *Term) *Term {
	switch {
	case x == y && (op == And || op == Or || op == Min || op == Max):
		return x
	case x == y && (op == Sub || op == Xor || op == Eq || op == Ne || op == Lt || op == Le):
		return b.Const(Apply(op, 0, 0))
	case (op == And || op == Or) && x.IsCondition() && y.IsCondition():
		return b.simplifyLogic(op, x, y)
	case op == Min && x.Hi <= y.Lo, op == Max && x.Lo >= y.Hi, op == Mod && x.Lo >= 0 && x.Hi < y.Lo:
		return x
	case op == Min && y.Hi <= x.Lo, op == Max && y.Lo >= x.Hi:
		return y
	case y.Op == Const:
		return b.simplifyWithConstant(op, x, y.Lo)
	}
	return nil
}

func (b *Builder) simplifyLogic(op Op, x, y *Term) *Term {
	decisive := Bit(op == Or)
	switch {
	case y.Is(decisive), x.contains(op, y.negation, 3), y.contains(op, x.negation, 3):
		return b.Const(decisive)
	case y.Op == Const, x.contains(op, y, 3):
		return x
	case y.contains(op, x, 3):
		return y
	case op == Or && x.joins(And) && y.joins(And):
		// The two arms of an if rejoin: (p and c) or (p and not c) is p.
		for i, shared := range x.Args {
			for j := range y.Args {
				if shared == y.Args[j] && x.Args[1-i].negation == y.Args[1-j] {
					return shared
				}
			}
		}
	}
	return nil
}

func (b *Builder) simplifyWithConstant(op Op, x *Term, n int64) *Term {
	shifted := x.Op == Add && x.Args[1].Op == Const
	switch {
	case n == 0 && (op == Add || op == Or || op == Xor || op == Shl || op == Shr), n == 1 && (op == Mul || op == Div):
		return x
	case op == Sub:
		return b.Binary(Add, x, b.Const(-n))
	case op == Add && shifted:
		return b.Binary(Add, x.Args[0], b.Const(x.Args[1].Lo+n))
	case op != Eq && op != Ne:
		return nil
	case x.IsCondition() && (op == Eq) == (n == 1):
		return x
	case x.IsCondition():
		return b.Not(x)
	case shifted:
		return b.Binary(op, x.Args[0], b.Const(n-x.Args[1].Lo))
	case x.Op == Lookup && len(x.Table) == 2:
		return b.Lookup(x.Args[0], []int64{Apply(op, x.Table[0], n), Apply(op, x.Table[1], n)})
	case x.Op == Select && len(x.Args) == 3 && (x.Args[1].Op == Const || x.Args[2].Op == Const):
		// A comparison with the result of a search becomes tests of the cells searched.
		b.Spend(1)
		return b.Select(x.Args[0], []*Term{b.Binary(op, x.Args[1], b.Const(n)), b.Binary(op, x.Args[2], b.Const(n))})
	}
	return nil
}

// Not returns the opposite of a condition. It moves the negation inward, so
// that [Term.Parts] finds as many parts as there are.
func (b *Builder) Not(t *Term) *Term {
	if t.negation != nil {
		return t.negation
	}
	var not *Term
	switch {
	case t.Op == Const:
		return b.Const(1 - t.Lo)
	case t.Op == Eq:
		not = b.Binary(Ne, t.Args[0], t.Args[1])
	case t.Op == Ne:
		not = b.Binary(Eq, t.Args[0], t.Args[1])
	case t.Op == Lt:
		not = b.Binary(Le, t.Args[1], t.Args[0])
	case t.Op == Le:
		not = b.Binary(Lt, t.Args[1], t.Args[0])
	case t.joins(And):
		not = b.Binary(Or, b.Not(t.Args[0]), b.Not(t.Args[1]))
	case t.joins(Or):
		not = b.Binary(And, b.Not(t.Args[0]), b.Not(t.Args[1]))
	default:
		not = b.Binary(Xor, t, b.Const(1))
	}
	t.negation = not
	if not.negation == nil && not.Op != Const {
		not.negation = t
	}
	return not
}
