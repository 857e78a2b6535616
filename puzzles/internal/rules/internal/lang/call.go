package lang

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/syntax"

	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// signature says how a function or a method is called.
type signature struct {
	name string
	// params name the arguments. A first name that starts with * takes all
	// those given by position, as a list.
	params []string
	least  int
}

// builtin is a function or a method of the language. It gets a value for each
// param, nil where none was given; a method gets its receiver before those.
type builtin struct {
	signature
	run func(m *machine, args []Value) Value
}

func (s signature) usage() string { return s.name + "(" + strings.Join(s.params, ", ") + ")" }

func (s signature) isVariadic() bool { return len(s.params) > 0 && s.params[0][0] == '*' }

// keyword returns the name and the value of an argument such as fill="red".
func keyword(arg syntax.Expr) (name string, value syntax.Expr) {
	if b, ok := arg.(*syntax.BinaryExpr); ok && b.Op == syntax.EQ {
		return b.X.(*syntax.Ident).Name, b.Y
	}
	return "", arg
}

// match returns the param that each argument is for, or a message.
func (s signature) match(args []syntax.Expr) (slots []int, message string) {
	slots = make([]int, len(args))
	for i, arg := range args {
		name, _ := keyword(arg)
		switch {
		case name == "" && s.isVariadic():
			continue
		case name == "":
			slots[i] = i
		default:
			slots[i] = slices.Index(s.params, name)
		}
		switch {
		case slots[i] < 0 && name == "key":
			return nil, fmt.Sprintf("%s takes no key; give it pairs, as in %[1]s([(f(v), v) for v in a])", s.name)
		case slots[i] < 0:
			return nil, fmt.Sprintf("%s has no argument %q; call it as %s", s.name, name, s.usage())
		case slots[i] >= len(s.params) || slices.Contains(slots[:i], slots[i]):
			return nil, fmt.Sprintf("%s is given too many arguments; call it as %s", s.name, s.usage())
		}
	}
	for slot := range s.least {
		if !slices.Contains(slots, slot) {
			return nil, fmt.Sprintf("%s is given too few arguments; call it as %s", s.name, s.usage())
		}
	}
	return slots, ""
}

// callee finds what a call calls: a definition or a builtin. Otherwise it
// returns a message. A variable named like a builtin does not hide it.
func (s *Scope) callee(fn syntax.Expr) (d *definition, b *builtin, message string) {
	var name string
	var among []builtin
	var known []string
	what := "function"
	switch fn := fn.(type) {
	case *syntax.DotExpr:
		name, among, what = fn.Name.Name, s.methods, "method"
	case *syntax.Ident:
		name, among = fn.Name, s.functions
		if g := s.names[name]; g != nil && g.definition != nil && g.definition.isFunction {
			return g.definition, nil, ""
		}
	default:
		return nil, nil, "only a function can be called; to multiply, write *"
	}
	for i := range among {
		if among[i].name == name {
			return nil, &among[i], ""
		}
	}
	if what == "function" {
		if g := s.names[name]; g != nil {
			return nil, nil, fmt.Sprintf("%s is %s, not a function; remove the parentheses, or index it with [ ]", name, g.role)
		}
		for _, d := range s.definitions {
			if d.isFunction {
				known = append(known, d.name)
			}
		}
	}
	if cure := substitute(name); cure != "" {
		return nil, nil, cure
	}
	for _, b := range among {
		known = append(known, b.name)
	}
	return nil, nil, fmt.Sprintf("unknown %s %q; %s", what, name, text.Suggest(name, known))
}

// callSite is what a call calls, and the param that each argument is for.
type callSite struct {
	signature
	definition *definition
	builtin    *builtin
	slots      []int
}

// siteOf resolves a call, or fails.
func (m *machine) siteOf(e *syntax.CallExpr) *callSite {
	m.point(callPosition(e))
	site, message := m.scope.resolve(e)
	if message != "" {
		m.fail("%s", message)
	}
	return site
}

func (s *Scope) resolve(e *syntax.CallExpr) (site *callSite, message string) {
	d, b, message := s.callee(e.Fn)
	site = &callSite{definition: d, builtin: b}
	switch {
	case d != nil:
		site.signature = d.signature
	case b != nil:
		site.signature = b.signature
	default:
		return nil, message
	}
	site.slots, message = site.match(e.Args)
	return site, message
}

func (c compiler) call(e *syntax.CallExpr, env *Bindings) *node {
	site, message := c.scope.resolve(e)
	if message != "" {
		return c.failing(callPosition(e), message)
	}
	m, at, operands := c.machine, c.placeOf(callPosition(e)), c.arguments(site, e, env)
	if site.definition != nil {
		return c.invocation(site.definition, at, operands)
	}
	run := site.builtin.run
	if _, isMethod := e.Fn.(*syntax.DotExpr); isMethod && isTable(operands[0].constant) || slices.Contains(strings.Fields(memoisedBuiltins), site.name) {
		results := newMemo(0, operands...)
		run = func(m *machine, args []Value) Value { return m.memoised(results, args, site.builtin.run) }
	}
	return c.pure(func() Value {
		args := m.evalAll(operands)
		m.at = at
		return run(m, args)
	}, operands...)
}

// memoisedBuiltins are those that would allocate their result.
const memoisedBuiltins = "cell join pow range sqrt str"

// invocation compiles a call of a function under define.
func (c compiler) invocation(d *definition, at place, operands []*node) *node {
	const worthMemoising = 24 // steps
	m, depth, results := c.machine, c.nesting, newMemo(worthMemoising, operands...)
	var function *program
	run := func(m *machine, args []Value) Value {
		for i, l := range function.names {
			l.value = args[i]
		}
		m.steps -= function.root.steps
		m.descend(depth)
		v := function.root.get()
		m.depth -= depth
		return v
	}
	return c.computed(func() Value {
		args := m.evalAll(operands)
		m.at = at
		if function == nil {
			function = m.function(d)
		}
		if results.credit <= 0 {
			return run(m, args)
		}
		return m.memoised(results, args, run)
	}, operands...)
}

func (m *machine) function(d *definition) *program {
	p := m.functions[d]
	if p != nil {
		return p
	}
	p = &program{}
	var env *Bindings
	for _, name := range d.params {
		l := &local{}
		p.names, env = append(p.names, l), env.with(name, l)
	}
	p.root = compiler{machine: m}.whole(d.body, env)
	if m.functions == nil {
		m.functions = map[*definition]*program{}
	}
	m.functions[d] = p
	return p
}

func callPosition(e *syntax.CallExpr) syntax.Position {
	switch fn := e.Fn.(type) {
	case *syntax.DotExpr:
		return fn.Name.NamePos
	case *syntax.Ident:
		return fn.NamePos
	}
	return e.Lparen
}

// arguments compiles a node for each param, nil where none was given, after any receiver.
func (c compiler) arguments(s *callSite, e *syntax.CallExpr, env *Bindings) []*node {
	operands := make([]*node, len(s.params))
	var rest []*node
	for i, arg := range e.Args {
		_, arg = keyword(arg)
		if x := c.argument(s, arg, env); s.isVariadic() && s.slots[i] == 0 {
			rest = append(rest, x)
		} else {
			operands[s.slots[i]] = x
		}
	}
	if s.isVariadic() {
		operands[0] = c.listOf(rest)
	}
	if method, ok := e.Fn.(*syntax.DotExpr); ok {
		return append([]*node{c.expr(method.X, env).readOnly(1)}, operands...)
	}
	return operands
}

// argument compiles one. Like Python, all, any and next go no further in a generator than they must.
func (c compiler) argument(s *callSite, arg syntax.Expr, env *Bindings) *node {
	items, _ := unparen(arg).(*syntax.Comprehension)
	m, name := c.machine, s.name
	if !c.code.generators[items] || s.builtin == nil || name != "all" && name != "any" && name != "next" {
		return c.expr(arg, env)
	}
	decisive := term.Bit(name == "any")
	return c.comprehension(items, env, func(item Value) bool {
		// Under a condition, or with an unknown item, other states may need the rest.
		return m.path.t == nil && (name == "next" || m.decide(m.truthOf(item)).is(decisive))
	})
}
