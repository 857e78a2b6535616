package lang

import (
	"strconv"

	"go.starlark.net/syntax"
)

// checker finds the faults that need no evaluation, so it finds them in every
// branch. It stops by panicking with a fault.
type checker struct {
	*machine
	// defined is how many definitions may be used: those above this one.
	defined int
	used    map[*Bindings]bool
	// early is set while the variables have no values, so that a name that is not
	// known may yet become a word.
	early bool
}

// itemOf stands, while checking, for a local name that holds part of a variable.
type itemOf struct {
	variable *Variable
	indexes  int
}

func (itemOf) noun() string { return "a value" }

func (s *Scope) check(c *code, defined int, f func(c *checker)) error {
	k := &checker{machine: newMachine(s), defined: defined, used: map[*Bindings]bool{}}
	return k.run(place{code: c}, func() { f(k) }).err("")
}

// CheckOrder checks the definitions as far as it can before they are used to
// work out the variables, and so rules out recursion.
func (s *Scope) CheckOrder() error { return s.checkDefinitions(true) }

// CheckDefinitions checks every definition, once the variables are complete.
func (s *Scope) CheckDefinitions() error { return s.checkDefinitions(false) }

// Knows reports whether every name in an expression stands for something yet.
func (s *Scope) Knows(e *Expr) bool { return s.Check(e, nil) == nil }

func (s *Scope) checkDefinitions(early bool) error {
	for _, d := range s.definitions {
		if err := s.check(d.body.code, d.index, func(c *checker) {
			var env *Bindings
			for _, param := range d.params {
				env = c.bind(env, param, nil)
			}
			c.early = early
			c.whole(d.body, env)
		}); err != nil {
			return err
		}
	}
	return nil
}

// Check checks an expression, which may use the names from [Scope.CheckLoop].
// Like the other checks, it passes nil.
func (s *Scope) Check(e *Expr, names *Bindings) error {
	if e == nil {
		return nil
	}
	return s.check(e.code, len(s.definitions), func(c *checker) { c.whole(e, names) })
}

// CheckTemplate checks the expressions in a template.
func (s *Scope) CheckTemplate(t *Template, names *Bindings) error {
	if t == nil {
		return nil
	}
	return s.Check(&Expr{code: t.code, items: t.parts}, names)
}

// CheckLoop checks the `for` of a rule, and returns the names that it binds.
func (s *Scope) CheckLoop(l *Loop) (names *Bindings, err error) {
	if l == nil {
		return nil, nil
	}
	err = s.check(l.code, len(s.definitions), func(c *checker) {
		names = c.clauses(l.clauses, nil, func(name *syntax.Ident) {
			if g := s.names[name.Name]; g != nil {
				c.failAt(name, "%s", twoThings(name.Name, g.role, "a name in for"))
			}
		})
	})
	return names, err
}

// bind adds a local name. Their number is limited, since finding one takes a search.
func (c *checker) bind(env *Bindings, name string, v Value) *Bindings {
	const mostLocals = 500
	count := 0
	for b := env; b != nil; b = b.outer {
		count++
	}
	if count == mostLocals {
		c.fail("this has more than %d local names; keep the values in a list", mostLocals)
	}
	return env.with(name, v)
}

func (c *checker) failAt(n syntax.Node, format string, args ...any) {
	c.point(syntax.Start(n))
	c.fail(format, args...)
}

func (c *checker) whole(e *Expr, env *Bindings) {
	c.at = e.start()
	if e.tree != nil {
		c.expr(e.tree, env)
	}
	for _, item := range e.items {
		c.whole(item, env)
	}
}

func (c *checker) expr(root syntax.Expr, env *Bindings) {
	syntax.Walk(root, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Ident:
			c.name(n, env)
		case *syntax.Comprehension:
			c.expr(n.Body, c.clauses(n.Clauses, env, func(*syntax.Ident) {}))
			return false
		case *syntax.CallExpr:
			c.callExpr(n, env)
			return false
		case *syntax.DotExpr:
			c.failAt(n.Name, "values have no fields; call a method, as in .index(x), or index with [ ]")
		case *syntax.BinaryExpr:
			c.comparison(n, env)
		}
		return true
	})
}

func (c *checker) name(name *syntax.Ident, env *Bindings) {
	if b := env.find(name.Name); b != nil {
		c.used[b] = true
		return
	}
	switch g := c.scope.names[name.Name]; {
	case g == nil && c.early:
	case g == nil:
		c.failAt(name, "%s", c.scope.unknown(name.Name, env))
	case g.definition != nil && g.definition.isFunction:
		c.failAt(name, "%s", notCalled(name.Name))
	case g.definition != nil:
		c.definedAbove(name, g.definition)
	}
}

func (c *checker) definedAbove(use syntax.Node, d *definition) {
	if d.index == c.defined {
		c.failAt(use, "%s uses itself, and recursion is not allowed; use a comprehension", d.name)
	}
	if d.index > c.defined {
		c.failAt(use, "%s is defined further down; move it up, since recursion is not allowed", d.name)
	}
}

func (c *checker) callExpr(e *syntax.CallExpr, env *Bindings) {
	site := c.siteOf(e)
	if site.definition != nil {
		c.definedAbove(e.Fn, site.definition)
	}
	if method, ok := e.Fn.(*syntax.DotExpr); ok {
		c.expr(method.X, env)
		if site.name == "index" || site.name == "count" {
			c.canHold(method.X, 1, e.Args[0], env)
		}
	}
	for _, arg := range e.Args {
		_, arg = keyword(arg)
		c.expr(arg, env)
	}
}

// clauses checks those of a comprehension and returns env with their names.
func (c *checker) clauses(clauses []syntax.Node, env *Bindings, bound func(*syntax.Ident)) *Bindings {
	for _, clause := range clauses {
		switch clause := clause.(type) {
		case *syntax.IfClause:
			c.expr(clause.Cond, env)
		case *syntax.ForClause:
			c.expr(clause.X, env)
			var item Value
			if part, ok := c.partOfState(clause.X, env); ok {
				item = itemOf{part.variable, part.indexes + 1}
			}
			eachTarget(clause.Vars, func(target syntax.Expr) {
				bound(target.(*syntax.Ident))
				if target != clause.Vars {
					item = nil
				}
				env = c.bind(env, target.(*syntax.Ident).Name, item)
			})
		}
	}
	return env
}

func eachTarget(target syntax.Expr, visit func(syntax.Expr)) {
	target, parts := targetParts(target)
	if parts == nil {
		visit(target)
	}
	for _, part := range parts {
		eachTarget(part, visit)
	}
}

// partOfState tells which variable an expression such as a[i] plainly reads.
func (c *checker) partOfState(e syntax.Expr, env *Bindings) (itemOf, bool) {
	name, indexes := rootOf(e)
	if name == nil {
		return itemOf{}, false
	}
	if b := env.find(name.Name); b != nil {
		part, ok := b.value.(itemOf)
		return itemOf{part.variable, part.indexes + indexes}, ok
	}
	if g := c.scope.names[name.Name]; g != nil && g.variable != nil {
		return itemOf{g.variable, indexes}, true
	}
	return itemOf{}, false
}

// comparison refuses a test of a variable against a word that it cannot hold.
func (c *checker) comparison(e *syntax.BinaryExpr, env *Bindings) {
	switch e.Op {
	case syntax.EQL, syntax.NEQ:
		c.canHold(e.X, 0, e.Y, env)
		c.canHold(e.Y, 0, e.X, env)
	case syntax.IN, syntax.NOT_IN:
		c.canHold(e.Y, 1, e.X, env)
		_, items := targetParts(e.Y)
		for _, item := range items {
			c.canHold(e.X, 0, item, env)
		}
	}
}

func isQuotedNumber(v Value) bool {
	s, _ := v.(str)
	_, err := strconv.Atoi(s.s)
	return err == nil
}

// canHold checks that what lies so many indexes within e can equal other.
func (c *checker) canHold(e syntax.Expr, indexes int, other syntax.Expr, env *Bindings) {
	part, ok := c.partOfState(e, env)
	if !ok || c.early || part.variable.Values == nil {
		return
	}
	v, depth := part.variable, part.indexes+indexes
	other, items := targetParts(other)
	if depth < len(v.Shape) {
		for _, item := range items {
			c.canHold(e, indexes+1, item, env)
		}
	}
	var written Value
	switch other := other.(type) {
	case *syntax.Literal:
		written = other.Value.(Value)
	case *syntax.Ident:
		switch g := c.scope.names[other.Name]; {
		case g == nil || env.find(other.Name) != nil:
		case g.role == roleWord:
			written = g.constant
		case g.role == roleParam && v.Values.words == nil && isQuotedNumber(g.constant): // any other text may be meant to match nothing
			c.failAt(other, "%s is the text %s, which %s can never hold; write the param without quotes", other.Name, brief(g.constant), v.Name)
		}
	}
	word, isWord := written.(str)
	_, held := v.Values.wordCodes[word.s]
	switch {
	case written == nil || depth > len(v.Shape):
	case depth < len(v.Shape):
		c.failAt(other, "this compares a whole list of %s with %s; index one cell, or use in", v.Name, brief(written))
	case isWord && !held, !isWord && v.Values.words != nil:
		shown := Show(written)
		if v.Values.words == nil {
			shown = "the word " + brief(written)
		}
		c.failAt(other, "%s can never hold %s; its values are %s", v.Name, shown, v.Values)
	}
}
