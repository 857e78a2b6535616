package lang

import (
	"go.starlark.net/syntax"
)

// checker finds the faults that need no evaluation, so it finds them in every
// branch: faults of names, and by type inference those of conditions. It stops by
// panicking with a fault.
type checker struct {
	*machine
	typeBudget

	defined     int  // how many definitions may be used: those above this one
	early       bool // the variables have no values yet, so an unknown name may become a word
	namesOnly   bool // faults of types are let pass
	paramsFixed bool // the code was written for this run's params alone
	inMove      bool // the code may run part of the way through a `do`

	used      dependence
	read      map[*Bindings]bool
	fromState map[*Bindings]bool
	deferred  *fault // raised at the end, if there is no other
	block     *blockFacts
}

// dependence tells what an expression may read, itself or through definitions.
type dependence struct{ state, params bool }

func (d *dependence) add(other dependence) {
	d.state, d.params = d.state || other.state, d.params || other.params
}

// uses returns the dependence of the code that check visits.
func (c *checker) uses(check func()) dependence {
	outer := c.used
	c.used = dependence{}
	check()
	inner := c.used
	c.used.add(outer)
	return inner
}

func (s *Scope) check(source *code, f func(c *checker)) error {
	c := &checker{
		machine: newMachine(s), typeBudget: typeBudget(1000 + 50*len(source.text)), defined: len(s.definitions),
		read: map[*Bindings]bool{}, fromState: map[*Bindings]bool{},
	}
	if stopped := c.run(place{code: source}, func() { f(c) }); stopped != nil {
		return stopped.err("")
	}
	return c.deferred.err("")
}

// CheckOrder checks the definitions as far as it can before they are used to
// work out the variables, and so rules out recursion.
func (s *Scope) CheckOrder() error { return s.checkDefinitions(true) }

// CheckDefinitions checks every definition, once the variables are complete.
func (s *Scope) CheckDefinitions() error { return s.checkDefinitions(false) }

func (s *Scope) checkDefinitions(early bool) error {
	for _, d := range s.definitions {
		err := s.check(d.body.code, func(c *checker) {
			c.defined, c.early, c.inMove = d.index, early, d.isFunction
			var env *Bindings
			for _, param := range d.params {
				env = c.bind(env, param, unknownType)
				c.fromState[env] = true
			}
			d.result = c.whole(d.body, env)
			d.uses = c.used
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Knows reports whether every name in an expression stands for something yet.
func (s *Scope) Knows(e *Expr) bool {
	_, err := s.dependenceOf(e)
	return err == nil
}

func (s *Scope) dependenceOf(e *Expr) (d dependence, err error) {
	err = s.check(e.code, func(c *checker) {
		c.namesOnly = true
		d = c.uses(func() { c.whole(e, nil) })
	})
	return d, err
}

// usesParams reports whether other params could give an expression another value.
func (s *Scope) usesParams(e *Expr) bool {
	d, err := s.dependenceOf(e)
	return d.params || err != nil
}

// Check checks an expression, which may use the names from [Scope.CheckLoop].
// Like the other checks, it passes nil.
func (s *Scope) Check(e *Expr, names *Bindings) error {
	if e == nil {
		return nil
	}
	return s.check(e.code, func(c *checker) { c.whole(e, names) })
}

// CheckCondition is Check for the `when` of a rule.
func (s *Scope) CheckCondition(e *Expr, names *Bindings) error {
	if e == nil {
		return nil
	}
	return s.check(e.code, func(c *checker) { c.condition(e.tree, names) })
}

// CheckRequirement checks a condition on the params, before the variables have values.
func (s *Scope) CheckRequirement(e *Expr) error {
	return s.check(e.code, func(c *checker) {
		c.early = true
		c.condition(e.tree, nil)
	})
}

// CheckGoal checks a goal. One that is not from the file was written for this run's
// params, and so must fit the sizes and values that they give.
func (s *Scope) CheckGoal(e *Expr, fromFile bool) error {
	if e == nil {
		return nil
	}
	return s.check(e.code, func(c *checker) {
		c.paramsFixed = !fromFile
		if t := c.condition(e.tree, nil); t.kinds&kindTruth == 0 && !c.used.state {
			c.reject(e.tree, "the goal is %s, which is the same in every state; compare a variable with it, as in x == 3", t.noun())
		}
	})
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
	err = s.check(l.code, func(c *checker) {
		names, _ = c.clauses(l.clauses, nil, func(name *syntax.Ident) {
			if g := s.names[name.Name]; g != nil {
				c.failAt(name, "%s", twoThings(name.Name, g.role, "a name in for"))
			}
		})
	})
	return names, err
}

// bind adds a local name. Their number is limited, since finding one takes a search.
func (c *checker) bind(env *Bindings, name string, t *staticType) *Bindings {
	const mostLocals = 500
	count := 0
	for b := env; b != nil; b = b.outer {
		count++
	}
	if count == mostLocals {
		c.fail("this has more than %d local names; keep the values in a list", mostLocals)
	}
	return env.with(name, t)
}

func (c *checker) failAt(n syntax.Node, format string, args ...any) {
	c.point(syntax.Start(n))
	c.fail(format, args...)
}

func (c *checker) whole(e *Expr, env *Bindings) *staticType {
	c.at = e.start()
	switch {
	case e.constant != nil:
		return constantType(e.constant)
	case e.tree != nil:
		return c.expr(e.tree, env)
	}
	parts := make([]*staticType, len(e.items))
	for i, item := range e.items {
		c.typeBudget += 50
		parts[i] = c.whole(item, env)
	}
	return c.tuple(parts...)
}

func (c *checker) name(name *syntax.Ident, env *Bindings) *staticType {
	if b := env.find(name.Name); b != nil {
		c.read[b] = true
		c.used.add(dependence{state: c.fromState[b]})
		c.checkIteratorIsFresh(name, b)
		return b.value.(*staticType)
	}
	switch g := c.scope.names[name.Name]; {
	case g == nil && c.early:
	case g == nil:
		c.failAt(name, "%s", c.scope.unknown(name.Name, env))
	case g.variable != nil:
		c.used.state = true
		return c.variableType(g.variable)
	case g.role == roleParam:
		c.used.params = true
		return g.paramType
	case g.definition == nil:
		return constantType(g.constant)
	case g.definition.isFunction:
		c.failAt(name, "%s", notCalled(name.Name))
	default:
		return c.definitionType(name, g.definition)
	}
	return unknownType
}

// definitionType checks a use of a definition, and returns the type of its result.
func (c *checker) definitionType(use syntax.Node, d *definition) *staticType {
	if d.index == c.defined {
		c.failAt(use, "%s uses itself, and recursion is not allowed; use a comprehension", d.name)
	}
	if d.index > c.defined {
		c.failAt(use, "%s is defined further down; move it up, since recursion is not allowed", d.name)
	}
	c.used.add(d.uses)
	return d.result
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
