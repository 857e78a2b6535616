package lang

import (
	"fmt"
	"strings"

	"go.starlark.net/syntax"

	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/source"
)

// Scope holds the names of one rule file. Once it is loaded, nothing changes
// it, and any number of goroutines may use it.
type Scope struct {
	Variables []*Variable

	names              map[string]*global
	order              []string
	definitions        []*definition
	functions, methods []builtin
	loading            bool
}

// global is what a name stands for. A definition that proves constant at load
// gets a constant too.
type global struct {
	role       string
	constant   Value
	definition *definition
	variable   *Variable
	paramType  *staticType
}

const (
	roleParam    = "a param"
	roleVariable = "a variable"
	roleWord     = "a word"
	roleDefined  = "a definition"
	roleBuiltIn  = "a truth value"
)

type definition struct {
	signature
	isFunction bool
	body       *Expr
	index      int

	// The checker finds these.
	result *staticType
	uses   dependence
}

// NewScope returns a scope with only the built-in names.
func NewScope() *Scope {
	s := &Scope{names: map[string]*global{}, functions: functions(), methods: methods(), loading: true}
	for name, b := range map[string]bool{"True": true, "true": true, "False": false, "false": false} {
		s.names[name] = &global{role: roleBuiltIn, constant: truth(b)}
	}
	return s
}

// Has reports whether a name stands for anything but a word.
func (s *Scope) Has(name string) bool { return s.names[name] != nil && s.names[name].role != roleWord }

func (s *Scope) add(at *source.Snippet, name string, g *global) error {
	if old := s.names[name]; old != nil {
		return at.Errorf("%s", twoThings(name, old.role, g.role))
	}
	if !IsName(name) {
		return at.Errorf("%q cannot be a name; use letters, digits and _, and no reserved word such as from, in or load", name)
	}
	s.names[name], s.order = g, append(s.order, name)
	return nil
}

func twoThings(name, first, second string) string {
	return fmt.Sprintf("%s is already %s, so it cannot also be %s; rename one of them", name, first, second)
}

// AddParam gives a name to a constant.
func (s *Scope) AddParam(name *source.Snippet, v Value) error {
	budget := typeBudget(mostItems)
	return s.add(name, name.Text, &global{role: roleParam, constant: v, paramType: budget.paramType(name.Text, v)})
}

// AddVariable adds a variable, whose values, size and cells are set later.
func (s *Scope) AddVariable(name *source.Snippet) error {
	v := &Variable{Name: name.Text, index: len(s.Variables)}
	s.Variables = append(s.Variables, v)
	return s.add(name, v.Name, &global{role: roleVariable, variable: v})
}

// addWords makes constants of the words that can be written as names.
func (s *Scope) addWords(at *source.Snippet, words []string) error {
	for _, word := range words {
		if old := s.names[word]; old != nil && old.role == roleWord || !IsName(word) {
			continue
		}
		if err := s.add(at, word, &global{role: roleWord, constant: str{s: word}}); err != nil {
			return err
		}
	}
	return nil
}

// AddDefinition adds a named expression, or a function if the head is like f(a, b).
func (s *Scope) AddDefinition(head *source.Snippet, body *Expr) error {
	d := &definition{body: body, index: len(s.definitions)}
	d.name = head.Text
	if strings.Contains(head.Text, "(") {
		e, err := ParseExpr(head)
		if err != nil {
			return err
		}
		if !d.readHead(e.tree) {
			return head.Errorf("this is not the head of a function; write it like safe(a, b), with distinct names")
		}
	}
	s.definitions = append(s.definitions, d)
	return s.add(head, d.name, &global{role: roleDefined, definition: d})
}

func (d *definition) readHead(head syntax.Expr) bool {
	call, ok := head.(*syntax.CallExpr)
	if !ok {
		return false
	}
	seen := map[string]bool{}
	var names []string
	for i, e := range append([]syntax.Expr{call.Fn}, call.Args...) {
		name, ok := e.(*syntax.Ident)
		if !ok || seen[name.Name] {
			return false
		}
		names, seen[name.Name] = append(names, name.Name), i > 0
	}
	d.signature, d.isFunction = signature{names[0], names[1:], len(names) - 1}, true
	return true
}

// unknown explains a name that stands for no value.
func (s *Scope) unknown(name string, env *Bindings) string {
	if _, b, _ := s.callee(&syntax.Ident{Name: name}); b != nil {
		return notCalled(name)
	}
	if name == "None" {
		return "there is no None; use a number or a word that stands for nothing"
	}
	var known []string
	for b := env; b != nil; b = b.outer {
		known = append(known, b.name)
	}
	return fmt.Sprintf("unknown name %q; %s", name, text.Suggest(name, append(known, s.order...)))
}

func notCalled(name string) string {
	return fmt.Sprintf("%s is a function; call it, as %s(...)", name, name)
}
