package lang

import (
	"go.starlark.net/syntax"
)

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
		t := ofKinds(kindDict)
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
			return ofKinds(kindTruth)
		}
		c.expr(e.X, env)
		return ofKinds(kindNumber)
	case *syntax.BinaryExpr:
		return c.binaryExpr(e, env)
	case *syntax.IndexExpr:
		return c.indexExpr(e, env)
	case *syntax.SliceExpr:
		return c.sliceExpr(e, env)
	case *syntax.CallExpr:
		return c.callExpr(e, env)
	case *syntax.DotExpr:
		c.failAt(e.Name, "values have no fields; call a method, as in .index(x), or index with [ ]")
	}
	return unknownType()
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
		return ofKinds(kindTruth)
	}
	return ofKinds(kindNumber)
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
	return ofKinds(kindTruth)
}

// arithmeticType returns the type of `x op y`, wherever that is no error.
func (c *checker) arithmeticType(op syntax.Token, x, y *staticType, right syntax.Expr) *staticType {
	switch {
	case op != syntax.PLUS && op != syntax.STAR && op != syntax.PERCENT,
		x.is(numericKinds) && (op != syntax.STAR || y.is(numericKinds)), op == syntax.PLUS && y.is(numericKinds):
		return ofKinds(kindNumber)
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
	return unknownType()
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
	t.ofTests = t.item.kinds == kindTruth && bodyUses.state && (len(e.Clauses) == 1 || !clausesUse.state)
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

func (c *checker) callExpr(e *syntax.CallExpr, env *Bindings) *staticType {
	site := c.siteOf(e)
	method, isMethod := e.Fn.(*syntax.DotExpr)
	var receiver *staticType
	if isMethod {
		receiver = c.expr(method.X, env)
	}
	// By param; all those that a *param takes come first.
	exprs, args := make([]syntax.Expr, len(site.params)), make([]*staticType, len(site.params))
	var variadic []*staticType
	for i, arg := range e.Args {
		slot := site.slots[i]
		_, exprs[slot] = keyword(arg)
		args[slot] = c.expr(exprs[slot], env)
		if slot == 0 {
			variadic = append(variadic, args[slot])
		}
	}
	switch {
	case site.definition != nil:
		return c.definitionType(e.Fn, site.definition)
	case isMethod:
		return c.methodType(method, receiver, exprs, args)
	}
	return c.functionType(site.name, exprs, args, variadic)
}

func (c *checker) methodType(method *syntax.DotExpr, receiver *staticType, exprs []syntax.Expr, args []*staticType) *staticType {
	switch method.Name.Name {
	case "count", "index":
		c.checkMembership(exprs[0], args[0], method.X, receiver)
		return ofKinds(kindNumber)
	case "get":
		c.checkMembership(exprs[0], args[0], method.X, receiver)
		return c.union(orUnknown(receiver.item), args[1])
	case "items":
		return listType(c.tuple(receiver.element(), orUnknown(receiver.item)), -1)
	case "keys":
		return listType(receiver.key, -1)
	case "values":
		return listType(receiver.item, -1)
	case "join":
		return ofKinds(kindText)
	}
	return unknownType()
}

func (c *checker) functionType(name string, exprs []syntax.Expr, args, variadic []*staticType) *staticType {
	first := args[0]
	switch name {
	case "abs", "int", "len":
		return ofKinds(kindNumber)
	case "all", "any":
		c.checkItemsAsConditions(name, exprs[0], first)
		return ofKinds(kindTruth)
	case "bool":
		c.checkTruth(exprs[0], first)
		return ofKinds(kindTruth)
	case "cell":
		return &staticType{kinds: kindCell, length: -1, alwaysTrue: true}
	case "combinations":
		return listType(listType(first.element(), -1), -1)
	case "divmod":
		return listType(ofKinds(kindNumber), 2)
	case "enumerate":
		return first.mapped(c.tuple(ofKinds(kindNumber), first.element()))
	case "list", "tuple", "reversed", "sorted":
		if first == nil {
			return listType(nil, 0)
		}
		return first.mapped(first.element())
	case "max", "min":
		best := c.tuple(variadic...).item
		if len(variadic) == 1 {
			best = first.element()
		}
		return c.union(args[1], best)
	case "range":
		return c.rangeType(exprs)
	case "str":
		return ofKinds(kindText)
	case "sum":
		if args[1] == nil || args[1].is(numericKinds) {
			return ofKinds(kindNumber)
		}
	case "zip":
		row, shortest := make([]*staticType, len(variadic)), first.length
		for i, t := range variadic {
			row[i], shortest = t.element(), min(shortest, t.length)
		}
		return listType(c.tuple(row...), shortest)
	}
	return unknownType()
}

func (c *checker) rangeType(exprs []syntax.Expr) *staticType {
	t, limits := listType(ofKinds(kindNumber), -1), [3]int64{0, 0, 1}
	for i, e := range exprs {
		if e == nil {
			continue
		}
		n, known := wholeLiteral(e)
		if !known || max(n, -n) > mostItems || i == 2 && n == 0 {
			return t
		}
		limits[i] = n
	}
	if exprs[1] == nil {
		limits[0], limits[1] = 0, limits[0]
	}
	return listType(t.item, int(c.newSpan(limits[0], limits[1], limits[2]).count))
}
