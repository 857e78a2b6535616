package lang

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/syntax"
)

// This file refuses conditions and comparisons whose types alone decide them.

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
	switch {
	case t.param != "" && slices.Contains([]string{"no", "off", "false", "0"}, strings.ToLower(t.spelling)):
		c.reject(e, "%s is %s, and a text is always true; write the param as false or true, without quotes", t.param, t.noun())
	case t.ofTests:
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

// checkEquality refuses `left == right` if no values of the two types are equal.
func (c *checker) checkEquality(left syntax.Expr, x *staticType, right syntax.Expr, y *staticType) {
	if c.testsSetting(left, y) || c.testsSetting(right, x) {
		return
	}
	if reason := c.mismatch(x, y); reason != "" {
		at := right
		if y.variable != nil && x.variable == nil {
			at = left
		}
		c.reject(at, "%s", reason)
	}
	for _, side := range []struct {
		t     *staticType
		other syntax.Expr
	}{{x, right}, {y, left}} {
		if n, ok := wholeLiteral(side.other); ok && side.t.kinds == kindTruth && n != 0 && n != 1 {
			c.reject(side.other, "a truth value and %d can never be equal; count with sum(...), or check the brackets", n)
		}
	}
}

// testsSetting recognises `limit == "auto"` and `walls == []` for a param or a constant
// definition. They hold once the author edits its line.
func (c *checker) testsSetting(e syntax.Expr, other *staticType) bool {
	name, ok := unparen(e).(*syntax.Ident)
	if !ok || c.scope.names[name.Name] == nil || c.scope.names[name.Name].role != roleParam && !c.namesConstant(name) {
		return false
	}
	return other.variable == nil && (other.length == 0 || len(other.words) == 1 && !looksNumeric(other.someWord()))
}

func looksNumeric(s string) bool {
	_, isNumber := Decimal(strings.TrimSpace(s))
	return isNumber || strings.EqualFold(s, "true") || strings.EqualFold(s, "false")
}

// checkMembership refuses a search for an item that the container can never hold.
func (c *checker) checkMembership(item syntax.Expr, x *staticType, container syntax.Expr, y *staticType) {
	if y.kinds != kindList && y.kinds != kindDict {
		return
	}
	if _, written := targetParts(container); x.variable != nil {
		for i, e := range written {
			c.checkEquality(item, x, e, y.part(i))
		}
	}
	if reason := c.mismatch(y.element(), x); reason != "" && !c.testsSetting(item, y.element()) {
		c.reject(item, "%s", reason)
	}
}

// mismatch says why no value of one type equals a value of the other, and gives the
// cure. It returns "" if some may be equal.
func (c *checker) mismatch(x, y *staticType) string {
	if x.variable == nil && y.variable != nil {
		x, y = y, x
	}
	switch {
	case !c.take(1):
	case x.kinds&y.kinds == 0 && (x.kinds&numericKinds == 0 || y.kinds&numericKinds == 0):
		return kindMismatch(x, y)
	case x.kinds != y.kinds:
	case x.kinds == kindText:
		return c.wordMismatch(x, y)
	case x.kinds != kindList:
	case x.length >= 0 && y.length >= 0 && x.length != y.length:
		return neverEqual(x, y, "give both the same length, or compare a slice")
	case x.parts != nil || y.parts != nil:
		for i := 0; i < max(len(x.parts), len(y.parts)) && c.take(1); i++ {
			if reason := c.mismatch(x.part(i), y.part(i)); reason != "" {
				return reason
			}
		}
	case x.alwaysTrue || y.alwaysTrue: // else both may be empty
		return c.mismatch(x.element(), y.element())
	}
	return ""
}

func neverEqual(x, y *staticType, cure string) string {
	return fmt.Sprintf("%s and %s can never be equal; %s", x.noun(), y.noun(), cure)
}

func kindMismatch(x, y *staticType) string {
	for _, pair := range [][2]*staticType{{x, y}, {y, x}} {
		switch t, other := pair[0], pair[1]; {
		case t.param != "" && other.is(numericKinds):
			return fmt.Sprintf("%s has %s, which can never equal %s; write the param as %[3]s, without quotes", t.param, t.noun(), other.noun())
		case t.kinds == kindList:
			return neverEqual(x, y, "index one item, or use in, all(...) or any(...)")
		case t.kinds == kindTruth && t.variable == nil && other.kinds == kindText:
			return neverEqual(x, y, "compare each item, as in all([v == w for v in a]), or check the brackets")
		}
	}
	if v := x.variable; v != nil && y.variable == nil && x.kinds != kindList && (len(y.words) == 1 || x.kinds == kindText) {
		return fmt.Sprintf("%s can never hold %s; its values are %s", v.Name, y.noun(), v.Values)
	}
	return neverEqual(x, y, "check the quotes, or convert one with int or str")
}

// wordMismatch is mismatch for texts, of which x is the variable if either is. Two
// constants may differ on purpose, as a switch.
func (c *checker) wordMismatch(x, y *staticType) string {
	if x.words == nil || y.words == nil {
		if x.length >= 0 && y.length >= 0 && x.length != y.length {
			return neverEqual(x, y, "compare with one letter, or take a slice")
		}
		return ""
	}
	isWord := y.variable == nil && len(y.words) == 1
	if x.variable == nil || !isWord && !c.paramsFixed && (x.hasOpenWords() || y.hasOpenWords()) || !c.take(len(y.words)) {
		return ""
	}
	for word := range y.words {
		if codeOf(x.words, word) >= 0 {
			return ""
		}
	}
	return fmt.Sprintf("%s can never hold %s; its values are %s", x.variable.Name, cmp.Or(y.someWord(), "''"), x.variable.Values)
}
