package lang

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"go.starlark.net/syntax"
)

// This file refuses comparisons whose sides can never be equal.

// checkEquality refuses `left == right` if no values of the two types are equal.
func (c *checker) checkEquality(left syntax.Expr, x *staticType, right syntax.Expr, y *staticType) {
	if c.testsSetting(left, y) || c.testsSetting(right, x) {
		return
	}
	if reason := c.mismatch(x, y, c.isDirect(left) && c.isDirect(right)); reason != "" {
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
// definition, and `x == limit` while the param is such a word. They can hold once the
// author edits its line.
func (c *checker) testsSetting(e syntax.Expr, other *staticType) bool {
	name, ok := unparen(e).(*syntax.Ident)
	if !ok || c.scope.names[name.Name] == nil || c.scope.names[name.Name].role != roleParam && !c.namesConstant(name) {
		return false
	}
	if t := c.scope.names[name.Name].paramType; t != nil && t.param != "" && other.kinds == kindNumber {
		return !c.suggestsValue(t.spelling)
	}
	return other.variable == nil && (other.length == 0 || len(other.words) == 1 && !looksNumeric(other.words[0]))
}

// suggestsValue reports whether a text was evidently meant as a number or as a variable's value.
func (c *checker) suggestsValue(s string) bool {
	const spelt = "zero one two three four five six seven eight nine ten eleven twelve yes true false"
	g := c.scope.names[s]
	return strings.ContainsFunc(s, unicode.IsDigit) || slices.Contains(strings.Fields(spelt), strings.ToLower(s)) || g != nil && g.role == roleWord
}

func looksNumeric(s string) bool {
	_, isNumber := Decimal(strings.TrimSpace(s))
	return isNumber || strings.EqualFold(s, "true") || strings.EqualFold(s, "false")
}

// checkMembership refuses a search for an item that the container can never hold.
func (c *checker) checkMembership(item syntax.Expr, x *staticType, container syntax.Expr, y *staticType) {
	if y.kinds == kindText {
		c.checkSubstring(item, x, y)
	}
	if y.kinds != kindList && y.kinds != kindDict {
		return
	}
	if _, written := targetParts(container); x.variable != nil {
		for i, e := range written {
			c.checkEquality(item, x, e, y.part(i))
		}
	}
	if reason := c.mismatch(y.element(), x, c.isDirect(item) && c.isDirect(container)); reason != "" && !c.testsSetting(item, y.element()) {
		c.reject(item, "%s", reason)
	}
}

// checkSubstring refuses `side in "text"` if the text holds none of the variable's words.
func (c *checker) checkSubstring(item syntax.Expr, x, text *staticType) {
	if x.variable == nil || x.words == nil || x.hasOpenWords() || text.variable != nil || len(text.words) != 1 || !c.take(len(x.words)) {
		return
	}
	within := text.words[0]
	for _, word := range x.words {
		if strings.Contains(within, word) {
			return
		}
	}
	c.reject(item, "%s can never be found in %s; its values are %s", x.variable.Name, text.noun(), x.variable.Values)
}

// isDirect reports whether an expression gets its value through no call, definition or
// name that `do` assigns.
func (c *checker) isDirect(e syntax.Expr) bool {
	name := rootOf(e)
	if name == nil {
		_, isCall := unparen(e).(*syntax.CallExpr)
		return !isCall
	}
	g := c.scope.names[name.Name]
	return (g == nil || g.definition == nil) && (c.block == nil || c.block.assignments[name.Name] == 0)
}

// mismatch says why no value of one type equals a value of the other, and gives the
// cure. It returns "" if some may be equal.
func (c *checker) mismatch(x, y *staticType, direct bool) string {
	if x.variable == nil && y.variable != nil {
		x, y = y, x
	}
	switch {
	case !c.take(1):
	case x.kinds&y.kinds == 0 && (x.kinds&numericKinds == 0 || y.kinds&numericKinds == 0):
		return kindMismatch(x, y)
	case x.kinds != y.kinds:
	case x.kinds == kindText:
		return c.wordMismatch(x, y, direct)
	case x.kinds != kindList:
	case x.length >= 0 && y.length >= 0 && x.length != y.length:
		return neverEqual(x, y, "give both the same length, or compare a slice")
	case x.parts != nil || y.parts != nil:
		for i := 0; i < max(len(x.parts), len(y.parts)) && c.take(1); i++ {
			if reason := c.mismatch(x.part(i), y.part(i), direct); reason != "" {
				return reason
			}
		}
	case x.alwaysTrue || y.alwaysTrue: // else both may be empty
		return c.mismatch(x.element(), y.element(), direct)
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
// constants may differ on purpose, as a switch. Where params set the values, only a word
// that is written directly against the variable is taken for a slip.
func (c *checker) wordMismatch(x, y *staticType, direct bool) string {
	if x.words == nil || y.words == nil {
		if x.length >= 0 && y.length >= 0 && x.length != y.length {
			return neverEqual(x, y, "give both the same length, or compare a slice")
		}
		return ""
	}
	isWord := direct && y.variable == nil && len(y.words) == 1
	if x.variable == nil || !isWord && !c.paramsFixed && (x.hasOpenWords() || y.hasOpenWords()) || !c.take(len(y.words)) {
		return ""
	}
	for _, word := range y.words {
		if codeOf(x.variable.Values.wordCodes, word) >= 0 {
			return ""
		}
	}
	return fmt.Sprintf("%s can never hold %s; its values are %s", x.variable.Name, cmp.Or(y.words[0], "''"), x.variable.Values)
}
