package lang

import (
	"slices"

	"go.starlark.net/syntax"

	"github.com/stategraph/stategraph/graph/text"
)

// blockFacts is what the checker knows of the `do` that it is in.
type blockFacts struct {
	assigned     []*syntax.Ident // the local names, wherever = or an operator assigns them
	assignments  map[string]int  // how many statements and loops set each local name
	changesState bool
	changesLocal bool // a cell of a local list is assigned

	// These change as the statements are visited in order.
	iterators map[*Bindings]*iterator
	loops     int // that enclose the statement
}

// iterator is a local name that holds what Python evaluates lazily: enumerate, zip or reversed.
type iterator struct {
	call    *syntax.CallExpr
	changed string // a list that it reads and that has since been assigned to
}

// CheckBlock checks statements, and finds their local names.
func (s *Scope) CheckBlock(b *Block, names *Bindings) error {
	if b == nil {
		return nil
	}
	return s.check(b.code, func(c *checker) {
		c.inMove = true
		c.block = &blockFacts{assignments: map[string]int{}, iterators: map[*Bindings]*iterator{}}
		env := c.declareLocals(b, names)
		c.statements(b.statements, env)
		c.checkUnread(env)
	})
}

// declareLocals checks the targets of a block, and returns env with its local names.
func (c *checker) declareLocals(b *Block, env *Bindings) *Bindings {
	facts := c.block
	declare := func(target syntax.Expr, inLoop bool) {
		name := rootOf(target)
		switch g := c.scope.names[name.Name]; {
		case g == nil && name != target:
			facts.changesState, facts.changesLocal = true, true
		case g == nil:
			if !slices.Contains(b.locals, name.Name) {
				if env.find(name.Name) != nil { // the move's `for` sets it first
					facts.assignments[name.Name]++
				}
				b.locals, env = append(b.locals, name.Name), c.bind(env, name.Name, unknownType)
				c.fromState[env] = true
			}
			facts.assignments[name.Name]++
			if !inLoop {
				facts.assigned = append(facts.assigned, name)
			}
		case g.variable == nil:
			c.failAt(name, "%s is %s, and cannot be assigned; use another name, or make it a variable under state", name.Name, g.role)
		case inLoop:
			c.failAt(name, "%s", twoThings(name.Name, g.role, "a name in for"))
		default:
			facts.changesState = true
		}
	}
	for _, statement := range b.statements {
		syntax.Walk(statement, func(n syntax.Node) bool {
			switch n := n.(type) {
			case *syntax.ForStmt:
				eachTarget(n.Vars, func(target syntax.Expr) { declare(target, true) })
			case *syntax.AssignStmt:
				eachTarget(n.LHS, func(target syntax.Expr) { declare(target, false) })
			}
			return true
		})
	}
	return env
}

// checkUnread refuses a local name that is never read, if it looks like a slip for
// a variable: the move would silently do less than its author meant.
func (c *checker) checkUnread(env *Bindings) {
	var variables []string
	for _, v := range c.scope.Variables {
		variables = append(variables, v.Name)
	}
	for _, name := range c.block.assigned {
		b := env.find(name.Name)
		if !c.read[b] && (!c.block.changesState || text.Nearest(name.Name, variables) != "") {
			c.failAt(name, "unknown name %q, which is assigned and never read; %s", name.Name, text.Suggest(name.Name, variables))
		}
		c.read[b] = true
	}
}

func (c *checker) statements(statements []syntax.Stmt, env *Bindings) {
	for _, s := range statements {
		switch s := s.(type) {
		case *syntax.AssignStmt:
			c.assignStmt(s, env)
		case *syntax.IfStmt:
			c.condition(s.Cond, env)
			c.statements(s.True, env)
			c.statements(s.False, env)
		case *syntax.ForStmt:
			c.targets(s.Vars, c.expr(s.X, env).element(), env)
			c.block.loops++
			c.statements(s.Body, env)
			c.block.loops--
			if name, ok := unparen(s.X).(*syntax.Ident); ok {
				c.checkIteratorIsFresh(name, env.find(name.Name))
			}
		case *syntax.BranchStmt:
			if c.block.loops == 0 && s.Token != syntax.PASS {
				c.failAt(s, "%s is outside a loop; put the rest under if", s.Token)
			}
		case *syntax.ExprStmt:
			c.expr(s.X, env)
			c.failAt(s, noEffect)
		}
	}
}

func (c *checker) assignStmt(s *syntax.AssignStmt, env *Bindings) {
	t := c.expr(s.RHS, env)
	if s.Op != syntax.EQ {
		t = unknownType
	}
	c.targets(s.LHS, t, env)
	name, ok := unparen(s.LHS).(*syntax.Ident)
	if !ok || s.Op != syntax.EQ || env.find(name.Name) == nil {
		return
	}
	if value, isCall := unparen(s.RHS).(*syntax.CallExpr); isCall {
		if site := c.siteOf(value); site.builtin != nil && slices.Contains([]string{"enumerate", "zip", "reversed"}, site.name) {
			c.block.iterators[env.find(name.Name)] = &iterator{call: value}
		}
	}
}

// targets checks what is assigned to. A local name that is set in one place only
// takes the type assigned, less its items if the block could change those.
func (c *checker) targets(targets syntax.Expr, t *staticType, env *Bindings) {
	eachTypedTarget(targets, t, func(target syntax.Expr, t *staticType) {
		name := rootOf(target)
		b := env.find(name.Name)
		switch {
		case name != target:
			c.expr(target, env)
			for _, it := range c.block.iterators {
				if readsLazily(it.call, name.Name) {
					it.changed = name.Name
				}
			}
		case b != nil:
			delete(c.block.iterators, b)
			if c.block.assignments[name.Name] > 1 {
				return
			}
			b.value = t
			if c.block.changesLocal && t.kinds&(kindList|kindDict) != 0 {
				b.value = &staticType{kinds: t.kinds, length: t.length, alwaysTrue: t.alwaysTrue, variable: t.variable}
			}
		}
	})
}

// readsLazily reports whether a list is itself an argument of a call.
func readsLazily(call *syntax.CallExpr, list string) bool {
	return slices.ContainsFunc(call.Args, func(arg syntax.Expr) bool {
		name, ok := arg.(*syntax.Ident)
		return ok && name.Name == list
	})
}

// checkIteratorIsFresh refuses a read of an iterator that was kept while its list
// changed. Python would show the new items, and here it holds the old ones.
func (c *checker) checkIteratorIsFresh(name *syntax.Ident, b *Bindings) {
	if c.block == nil {
		return
	}
	if it := c.block.iterators[b]; it != nil && it.changed != "" {
		c.failAt(name, "%s is read after %s has changed, which in Python changes it too; keep the old items with %[1]s = list(...), or call %[3]s here",
			name.Name, it.changed, it.call.Fn.(*syntax.Ident).Name)
	}
}
