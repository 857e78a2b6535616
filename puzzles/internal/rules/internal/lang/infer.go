package lang

import (
	"go.starlark.net/syntax"
)

const noFields = "values have no fields; call a method, as in .index(x), or index with [ ]"

// expr checks an expression and infers its type.
func (c *checker) expr(e syntax.Expr, env *Bindings) *staticType {
	switch e := e.(type) {
	case *syntax.Ident:
		return c.name(e, env)
	case *syntax.Literal:
		return constantType(e.Value.(Value))
	case *syntax.ParenExpr:
		return c.expr(e.X, env)
	case *syntax.ListExpr:
		return c.tuple(c.exprs(e.List, env)...)
	case *syntax.TupleExpr:
		return c.tuple(c.exprs(e.List, env)...)
	case *syntax.DictExpr:
		t := &staticType{kinds: kindDict, length: -1, alwaysTrue: len(e.List) > 0}
		for _, entry := range e.List {
			pair := c.expr(entry, env)
			t.key, t.item = c.union(t.key, pair.parts[0]), c.union(t.item, pair.parts[1])
		}
		return t
	case *syntax.DictEntry:
		return c.tuple(c.expr(e.Key, env), c.expr(e.Value, env))
	case *syntax.Comprehension:
		return c.comprehension(e, env)
	case *syntax.CondExpr:
		c.guard(e.Cond, e.True, env)
		return c.union(c.expr(e.True, env), c.expr(e.False, env))
	case *syntax.UnaryExpr:
		if e.Op == syntax.NOT {
			c.condition(e.X, env)
			return truthType
		}
		c.expr(e.X, env)
		return numberType
	case *syntax.BinaryExpr:
		return c.binaryExpr(e, env)
	case *syntax.IndexExpr:
		return c.indexExpr(e, env)
	case *syntax.SliceExpr:
		return c.sliceExpr(e, env)
	case *syntax.CallExpr:
		return c.callExpr(e, env)
	case *syntax.DotExpr:
		c.failAt(e.Name, noFields)
	}
	return unknownType
}

func (c *checker) exprs(exprs []syntax.Expr, env *Bindings) []*staticType {
	types := make([]*staticType, len(exprs))
	for i, e := range exprs {
		types[i] = c.expr(e, env)
	}
	return types
}

// constantType returns the type of a literal, a word, True or False.
func constantType(v Value) *staticType {
	if s, ok := v.(str); ok {
		return wordType(s.s)
	}
	if n, ok := v.(number); ok && n.form == boolean {
		return truthType
	}
	return numberType
}

func unparen(e syntax.Expr) syntax.Expr {
	e, _ = targetParts(e)
	return e
}

// wholeLiteral returns the value of an expression such as 3 or -1.
func wholeLiteral(e syntax.Expr) (value int64, ok bool) {
	switch e := unparen(e).(type) {
	case *syntax.Literal:
		n, ok := e.Value.(number)
		return n.n, ok
	case *syntax.UnaryExpr:
		value, ok = wholeLiteral(e.X)
		return -value, ok && e.Op == syntax.MINUS
	}
	return 0, false
}

func (c *checker) binaryExpr(e *syntax.BinaryExpr, env *Bindings) *staticType {
	if isLogical(e) {
		// As a value, `c and "a" or "b"` rightly tests a word.
		x := c.expr(e.X, env)
		if !isLogical(e.X) && !c.guardsSize(e.X, x, e.Y) && (e.Op == syntax.AND || !hasOpenSize(x)) {
			c.checkOperand(e.X, x)
		}
		return c.union(x, c.expr(e.Y, env))
	}
	x, y := c.expr(e.X, env), c.expr(e.Y, env)
	switch e.Op {
	case syntax.EQL, syntax.NEQ:
		c.checkEquality(e.X, x, e.Y, y)
	case syntax.IN, syntax.NOT_IN:
		c.checkMembership(e.X, x, e.Y, y)
	case syntax.LT, syntax.LE, syntax.GT, syntax.GE:
	default:
		return c.arithmeticType(e.Op, x, y, e.Y)
	}
	return truthType
}

// arithmeticType returns the type of `x op y`, wherever that is no error.
func (c *checker) arithmeticType(op syntax.Token, x, y *staticType, right syntax.Expr) *staticType {
	switch {
	case op != syntax.PLUS && op != syntax.STAR && op != syntax.PERCENT,
		x.is(numericKinds) && (op != syntax.STAR || y.is(numericKinds)), op == syntax.PLUS && y.is(numericKinds):
		return numberType
	case x.is(kindText), op != syntax.PERCENT && y.is(kindText):
		return ofKinds(kindText)
	case op == syntax.PLUS && (x.is(kindList) || y.is(kindList)):
		t := listType(c.union(x.element(), y.element()), -1)
		if x.length >= 0 && y.length >= 0 && x.length+y.length <= mostItems {
			t.length = x.length + y.length
		}
		t.alwaysTrue = x.length > 0 || y.length > 0
		return t
	case op == syntax.STAR && x.is(kindList):
		times, known := wholeLiteral(right)
		if known && x.length >= 0 && times >= 0 && times <= mostItems && int64(x.length)*times <= mostItems {
			return listType(x.item, x.length*int(times))
		}
		return listType(x.item, -1)
	}
	return unknownType
}

func (c *checker) indexExpr(e *syntax.IndexExpr, env *Bindings) *staticType {
	x := c.expr(e.X, env)
	c.expr(e.Y, env)
	if x.kinds == kindDict {
		return orUnknown(x.item)
	}
	if i, known := wholeLiteral(e.Y); known && i >= 0 && i < int64(len(x.parts)) {
		return x.parts[i]
	}
	return x.element()
}

func (c *checker) sliceExpr(e *syntax.SliceExpr, env *Bindings) *staticType {
	x := c.expr(e.X, env)
	limits, known := make([]Value, 3), x.length >= 0
	for i, limit := range []syntax.Expr{e.Lo, e.Hi, e.Step} {
		if limit != nil {
			c.expr(limit, env)
			n, ok := wholeLiteral(limit)
			limits[i], known = whole(n), known && ok && (n != 0 || i < 2)
		}
	}
	switch {
	case x.kinds != kindList:
		return ofKinds(x.kinds)
	case known:
		return listType(x.item, int(c.slicePositions(limits, int64(x.length)).count))
	}
	return listType(x.item, -1)
}

func (c *checker) comprehension(e *syntax.Comprehension, env *Bindings) *staticType {
	var t *staticType
	clausesUse := c.uses(func() { env, t = c.clauses(e.Clauses, env, func(*syntax.Ident) {}) })
	bodyUses := c.uses(func() { t.item = c.expr(e.Body, env) })
	if e.Curly {
		return &staticType{kinds: kindDict, length: -1, key: t.item.part(0), item: t.item.part(1)}
	}
	t.fixedLength = bodyUses.state && !clausesUse.state
	t.ofTests = t.item.kinds == kindTruth && (t.fixedLength || bodyUses.state && len(e.Clauses) == 1)
	return t
}

// clauses checks those of a comprehension. It returns env with their names, and
// the type of the list that they make, less its items.
func (c *checker) clauses(clauses []syntax.Node, env *Bindings, bound func(*syntax.Ident)) (*Bindings, *staticType) {
	made := listType(nil, -1)
	for i, clause := range clauses {
		switch clause := clause.(type) {
		case *syntax.IfClause:
			c.condition(clause.Cond, env)
			made = listType(nil, -1)
		case *syntax.ForClause:
			var items *staticType
			used := c.uses(func() { items = c.expr(clause.X, env) })
			if i == 0 {
				made = items.mapped(nil)
			} else {
				made.length, made.alwaysTrue = -1, made.alwaysTrue && items.length > 0
			}
			eachTypedTarget(clause.Vars, items.element(), func(target syntax.Expr, t *staticType) {
				bound(target.(*syntax.Ident))
				env = c.bind(env, target.(*syntax.Ident).Name, t)
				c.fromState[env] = used.state
			})
		}
	}
	return env, made
}

// eachTypedTarget visits the names and cells of a target such as `a, (b, c)`, each
// with its part of the type that is assigned.
func eachTypedTarget(target syntax.Expr, t *staticType, visit func(syntax.Expr, *staticType)) {
	target, parts := targetParts(target)
	if parts == nil {
		visit(target, t)
	}
	for i, part := range parts {
		eachTypedTarget(part, t.part(i), visit)
	}
}
