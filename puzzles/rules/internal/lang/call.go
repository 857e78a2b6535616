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

func (s signature) gathers() bool { return len(s.params) > 0 && s.params[0][0] == '*' }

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
		case name == "" && s.gathers():
			continue
		case name == "":
			slots[i] = i
		default:
			slots[i] = slices.Index(s.params, name)
		}
		switch {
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
	if name == "append" || name == "pop" || name == "remove" || name == "insert" {
		return nil, nil, "a list cannot change its length; assign to its cells, or make a new one with + and slices"
	}
	for _, b := range among {
		known = append(known, b.name)
	}
	return nil, nil, fmt.Sprintf("unknown %s %q; %s", what, name, text.Suggest(name, known))
}

func (m *machine) call(e *syntax.CallExpr, env *Bindings) Value {
	at := callPosition(e)
	m.point(at)
	d, b, message := m.scope.callee(e.Fn)
	switch {
	case message != "":
		panic(m.failure("%s", message))
	case d != nil:
		var inner *Bindings
		for i, arg := range m.arguments(d.signature, e.Args, env) {
			inner = inner.with(d.params[i], arg)
		}
		return m.value(d.body, inner)
	}
	var args []Value
	if method, ok := e.Fn.(*syntax.DotExpr); ok {
		args = append([]Value{m.eval(method.X, env)}, m.arguments(b.signature, e.Args, env)...)
	} else {
		args = m.arguments(b.signature, e.Args, env)
	}
	m.point(at)
	return b.run(m, args)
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

func (m *machine) arguments(s signature, args []syntax.Expr, env *Bindings) []Value {
	slots, message := s.match(args)
	if message != "" {
		m.fail("%s", message)
	}
	values := make([]Value, len(s.params))
	var gathered []Value
	for i, arg := range args {
		_, arg = keyword(arg)
		if v := m.eval(arg, env); s.gathers() && slots[i] == 0 {
			gathered = append(gathered, v)
		} else {
			values[slots[i]] = v
		}
	}
	if s.gathers() {
		values[0] = &list{items: gathered}
	}
	return values
}
