package lang

import (
	"slices"
	"strings"

	"go.starlark.net/syntax"
)

// This file refuses conditions whose types alone decide them.

// reject stops with a fault of types, unless only names are being checked.
func (c *checker) reject(at syntax.Node, format string, args ...any) {
	if !c.namesOnly {
		c.failAt(at, format, args...)
	}
}

func isLogical(e syntax.Expr) bool {
	b, ok := unparen(e).(*syntax.BinaryExpr)
	return ok && (b.Op == syntax.AND || b.Op == syntax.OR)
}

// condition checks an expression of which only the truth is used.
func (c *checker) condition(e syntax.Expr, env *Bindings) *staticType {
	if !isLogical(e) {
		t := c.expr(e, env)
		if n, ok := wholeLiteral(e); ok && n != 0 && n != 1 {
			c.reject(e, "a number other than 0 is always true; compare something with it, as in x == %d", n)
		}
		c.checkTruth(e, t)
		return t
	}
	b := unparen(e).(*syntax.BinaryExpr)
	var both *staticType
	for _, operand := range []syntax.Expr{b.X, b.Y} {
		if isLogical(operand) {
			both = c.union(both, c.condition(operand, env))
			continue
		}
		t := c.expr(operand, env)
		if operand == b.Y || !c.guardsSize(operand, t, b.Y) {
			c.checkOperand(operand, t)
		}
		both = c.union(both, t)
	}
	return both
}

// guard checks the condition under which an expression is evaluated.
func (c *checker) guard(condition, guarded syntax.Expr, env *Bindings) {
	name, ok := unparen(condition).(*syntax.Ident)
	if !ok || !c.guardsSize(name, c.name(name, env), guarded) {
		c.condition(condition, env)
	}
}

// hasOpenSize reports whether other params could leave a variable with no cells.
func hasOpenSize(t *staticType) bool { return t.kinds == kindList && t.variable != nil && t.length < 0 }

// guardsSize recognises `a and a[0]` and `max(a) if a else 0`, for a list that params may empty.
func (c *checker) guardsSize(condition syntax.Expr, t *staticType, guarded syntax.Expr) bool {
	name, ok := unparen(condition).(*syntax.Ident)
	return ok && hasOpenSize(t) && c.take(len(c.at.text)/16) && mentions(guarded, name.Name)
}

func mentions(root syntax.Node, name string) (found bool) {
	syntax.Walk(root, func(n syntax.Node) bool {
		ident, ok := n.(*syntax.Ident)
		found = found || ok && ident.Name == name
		return !found
	})
	return found
}

// checkOperand checks an operand of `and` or `or` whose truth is used.
func (c *checker) checkOperand(e syntax.Expr, t *staticType) {
	if n, ok := wholeLiteral(e); ok {
		c.reject(e, "the number %d is always %t; write each comparison out, as in x == 1 or x == 2, or use x in [1, 2]", n, n != 0)
	}
	c.checkTruth(e, t)
}

// checkTruth refuses a value whose type makes it true.
func (c *checker) checkTruth(e syntax.Expr, t *staticType) {
	_, isTuple := unparen(e).(*syntax.TupleExpr)
	_, isComprehension := unparen(e).(*syntax.Comprehension)
	switch {
	case t.param != "" && slices.Contains([]string{"no", "off", "false", "0"}, strings.ToLower(t.spelling)):
		c.reject(e, "%s is %s, and a text is always true; write the param as false or true, without quotes", t.param, t.noun())
	case t.ofTests, isComprehension && t.fixedLength:
		c.reject(e, "a list of conditions is always true, unless it is empty; put it in all(...) or any(...)")
	case !t.alwaysTrue:
	case isTuple:
		c.reject(e, "the comma makes a tuple, which is always true; join conditions with and, or with or")
	case t.kinds == kindText:
		c.reject(e, "a word is always true; compare it, and write each comparison out, as in a == w and b == w")
	case t.kinds != kindList:
		c.reject(e, "%s is always true; compare it with something", t.noun())
	case !c.namesConstant(e):
		c.reject(e, "a list or a tuple of fixed length is always true; test its items with all(...) or any(...), or compare it with ==")
	}
}

// namesConstant reports whether e is the name of a definition that needs no state.
// Like a param, such a list may be emptied by its author.
func (c *checker) namesConstant(e syntax.Expr) bool {
	name, ok := unparen(e).(*syntax.Ident)
	if !ok {
		return false
	}
	g := c.scope.names[name.Name]
	return g != nil && g.definition != nil && !g.definition.uses.state
}

// checkItemsAsConditions checks the list given to all or any. The fault waits for
// the end of the check, since in `all(side) == far` the comparison is the better clue.
func (c *checker) checkItemsAsConditions(function string, e syntax.Expr, t *staticType) {
	item := t.element()
	decided := item.ofTests || item.alwaysTrue && (function == "all" || t.alwaysTrue)
	if decided && c.deferred == nil && !c.namesOnly {
		c.point(syntax.Start(e))
		c.deferred = c.failure("each item is %s, which is always true; give %s conditions, as in %[2]s([v == w for v in a])", item.noun(), function)
	}
}
