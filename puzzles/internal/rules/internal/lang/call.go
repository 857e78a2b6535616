package lang

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/syntax"

	"github.com/stategraph/stategraph/graph/text"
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
	if site := m.sites[e]; site != nil {
		return site
	}
	d, b, message := m.scope.callee(e.Fn)
	site := &callSite{definition: d, builtin: b}
	if d != nil {
		site.signature = d.signature
	} else if b != nil {
		site.signature = b.signature
	}
	if message == "" {
		site.slots, message = site.match(e.Args)
	}
	if message != "" {
		m.fail("%s", message)
	}
	if m.sites == nil {
		m.sites = map[*syntax.CallExpr]*callSite{}
	}
	m.sites[e] = site
	return site
}

func (m *machine) call(e *syntax.CallExpr, env *Bindings) Value {
	site := m.siteOf(e)
	var args []Value
	if method, ok := e.Fn.(*syntax.DotExpr); ok {
		args = append([]Value{m.eval(method.X, env)}, m.arguments(site, e.Args, env)...)
	} else {
		args = m.arguments(site, e.Args, env)
	}
	m.point(callPosition(e))
	if m.drawing && site.definition != nil {
		return m.invokeMemoised(site.definition, args)
	} else if site.definition != nil {
		return m.invoke(site.definition, args)
	}
	return site.builtin.run(m, args)
}

func (m *machine) invoke(d *definition, args []Value) Value {
	var env *Bindings
	frame := make([]Bindings, len(args))
	for i, arg := range args {
		frame[i] = Bindings{name: d.params[i], value: arg, outer: env}
		env = &frame[i]
	}
	return m.value(d.body, env)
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

func (m *machine) arguments(s *callSite, args []syntax.Expr, env *Bindings) []Value {
	values := make([]Value, len(s.params))
	var rest []Value
	for i, arg := range args {
		_, arg = keyword(arg)
		if v := m.eval(arg, env); s.isVariadic() && s.slots[i] == 0 {
			rest = append(rest, v)
		} else {
			values[s.slots[i]] = v
		}
	}
	if s.isVariadic() {
		values[0] = &list{items: rest}
	}
	return values
}
