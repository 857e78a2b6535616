package lang

import (
	"slices"

	"go.starlark.net/syntax"

	"github.com/stategraph/stategraph/graph/text"
)

// CheckBlock checks statements, and finds their local names.
func (s *Scope) CheckBlock(b *Block, names *Bindings) error {
	if b == nil {
		return nil
	}
	return s.check(b.code, len(s.definitions), func(c *checker) {
		env, changesState := names, false
		var assigned []*syntax.Ident
		declare := func(target syntax.Expr, inLoop bool) {
			name, _ := rootOf(target)
			switch g := s.names[name.Name]; {
			case g == nil:
				if name == target && !slices.Contains(b.locals, name.Name) {
					b.locals, env = append(b.locals, name.Name), c.bind(env, name.Name, nil)
				}
				changesState = changesState || name != target
			case g.variable == nil:
				c.failAt(name, "%s is %s, and cannot be assigned; use another name, or make it a variable under state", name.Name, g.role)
			case inLoop:
				c.failAt(name, "%s", twoThings(name.Name, g.role, "a name in for"))
			default:
				changesState = true
			}
		}
		for _, statement := range b.statements {
			syntax.Walk(statement, func(n syntax.Node) bool {
				switch n := n.(type) {
				case *syntax.ForStmt:
					eachTarget(n.Vars, func(target syntax.Expr) { declare(target, true) })
				case *syntax.AssignStmt:
					eachTarget(n.LHS, func(target syntax.Expr) {
						declare(target, false)
						if name, ok := target.(*syntax.Ident); ok && s.names[name.Name] == nil {
							assigned = append(assigned, name)
						}
					})
				}
				return true
			})
		}
		c.statements(b.statements, env, false)
		c.misspelt(assigned, env, changesState)
	})
}

// misspelt refuses a local name that is never read, if it looks like a slip for
// a variable: the move would silently do less than its author meant.
func (c *checker) misspelt(assigned []*syntax.Ident, env *Bindings, changesState bool) {
	var variables []string
	for _, v := range c.scope.Variables {
		variables = append(variables, v.Name)
	}
	for _, name := range assigned {
		if b := env.find(name.Name); !c.used[b] {
			if c.used[b] = true; !changesState || text.Nearest(name.Name, variables) != "" {
				c.failAt(name, "unknown name %q, which is assigned and never read; %s", name.Name, text.Suggest(name.Name, variables))
			}
		}
	}
}

func (c *checker) statements(statements []syntax.Stmt, env *Bindings, inLoop bool) {
	for _, s := range statements {
		switch s := s.(type) {
		case *syntax.AssignStmt:
			c.expr(s.RHS, env)
			eachTarget(s.LHS, func(target syntax.Expr) {
				if _, isName := target.(*syntax.Ident); !isName {
					c.expr(target, env)
				}
			})
		case *syntax.IfStmt:
			c.expr(s.Cond, env)
			c.statements(s.True, env, inLoop)
			c.statements(s.False, env, inLoop)
		case *syntax.ForStmt:
			c.expr(s.X, env)
			c.statements(s.Body, env, true)
		case *syntax.BranchStmt:
			if !inLoop && s.Token != syntax.PASS {
				c.failAt(s, "%s is outside a loop; put the rest under if", s.Token)
			}
		case *syntax.ExprStmt:
			c.expr(s.X, env)
			c.failAt(s, noEffect)
		}
	}
}
