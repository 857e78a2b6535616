package lang

import (
	"unicode/utf8"

	"go.starlark.net/syntax"
)

// callExpr checks a call and infers the type of its result.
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
		return numberType
	case "get":
		c.checkMembership(exprs[0], args[0], method.X, receiver)
		return c.union(orUnknown(receiver.item), args[1])
	case "items":
		return listType(c.tuple(receiver.element(), orUnknown(receiver.item)), -1)
	case "keys":
		return listType(receiver.key, -1)
	case "split":
		return listType(ofKinds(kindText), -1)
	case "values":
		return listType(receiver.item, -1)
	case "join":
		t := ofKinds(kindText)
		if receiver.length == 0 && c.isOneLetter(args[0].element()) {
			t.length = args[0].length
		}
		t.alwaysTrue = args[0].alwaysTrue && args[0].element().alwaysTrue
		return t
	}
	return unknownType
}

func (c *checker) functionType(name string, exprs []syntax.Expr, args, variadic []*staticType) *staticType {
	first := args[0]
	switch name {
	case "abs", "int", "len", "pow", "sqrt":
		return numberType
	case "all", "any":
		c.checkItemsAsConditions(name, exprs[0], first)
		return truthType
	case "bool":
		c.checkTruth(exprs[0], first)
		return truthType
	case "cell":
		return &staticType{kinds: kindCell, length: -1, alwaysTrue: true}
	case "combinations":
		return listType(listType(first.element(), -1), -1)
	case "divmod":
		return listType(numberType, 2)
	case "enumerate":
		return first.mapped(c.tuple(numberType, first.element()))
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
	case "next":
		return c.union(args[1], first.element())
	case "range":
		return c.rangeType(exprs)
	case "str":
		return &staticType{kinds: kindText, length: -1, alwaysTrue: first.kinds&(kindText|kindCell) == 0}
	case "sum":
		if args[1] == nil || args[1].is(numericKinds) {
			return numberType
		}
	case "zip":
		row, shortest := make([]*staticType, len(variadic)), first.length
		for i, t := range variadic {
			row[i], shortest = t.element(), min(shortest, t.length)
		}
		return listType(c.tuple(row...), shortest)
	}
	return unknownType
}

func (c *checker) rangeType(exprs []syntax.Expr) *staticType {
	t, limits := listType(numberType, -1), [3]int64{0, 0, 1}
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

// isOneLetter reports whether every value of a type is a text of one letter.
func (c *checker) isOneLetter(t *staticType) bool {
	if t.words == nil || t.hasOpenWords() && !c.paramsFixed || !c.take(len(t.words)) {
		return false
	}
	for _, word := range t.words {
		if utf8.RuneCountInString(word) != 1 {
			return false
		}
	}
	return true
}
