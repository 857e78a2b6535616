// Package lang is the language of rule files: Python's expressions and
// statements, read by Starlark's parser.
//
// It has one evaluator, which compiles code to closures. Given a state, it computes values, and that is the
// meaning of a rule file: see [Interpreter]. Given none, it executes the code
// symbolically, folding constants and leaving terms over the state's cells: see
// [Translator]. Where an error is possible, or a form has no term, it records the
// path condition as a bailout, and states that meet it go to the interpreter.
//
// Before either runs, the Check methods of [Scope] resolve names and infer types.
package lang

import (
	"math/big"
	"strings"
	"unicode/utf8"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// Value is what an expression gives.
type Value interface {
	// noun names the value's type in messages, with its article.
	noun() string
}

// number is a whole number or a truth value.
type number struct {
	n       int64
	t       *term.Term // stands for n where the state is not known
	form    form
	dynamic bool // it depends on the state, as opposed to being a constant
}

// form tells how a number prints.
type form uint8

const (
	integer form = iota
	boolean
	eitherForm // only the state can tell
)

// str is a string, or one of several.
type str struct {
	s       string
	set     *wordSet // stands for s where the state is not known
	dynamic bool
	ascii   bool // it is known to have one byte for each letter
}

func newStr(s string, dynamic bool) str {
	return str{s: s, dynamic: dynamic, ascii: !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })}
}

// wordSet is a term whose value is one of some codes from [machine.wordCode].
type wordSet struct {
	t     *term.Term
	codes []int64
}

// decimal is an exact fraction.
type decimal struct{ *big.Rat }

// list is a list or a tuple.
type list struct {
	items  []Value
	keys   map[string]int // the words that index a variable's cells
	frozen bool           // it and the lists in it cannot be assigned to
	stored bool           // it is a variable, or a row of one, during a move
	// A stored list belongs to a variable, and only its items from first up to end may have changed.
	variable, first, end int16
	// sources, if not nil, are the lists that this one zips, or the one that it reverses. Through
	// them a loop sees assignments, as with Python's enumerate, zip and reversed.
	sources  *list
	reverses bool
}

// span is a range, which takes no memory however long it is.
type span struct{ first, step, count int64 }

// dict is a map with constant keys, in the order written.
type dict struct {
	keys, values []Value
	places       map[string]int
}

// pictureCell is a cell of a picture.
type pictureCell graph.Cell

// choice is the option that the state picks, where the options do not merge
// into one term. A nil option is never picked, or causes a bailout. With no index
// there is one option, and the choice only records that it depends on the state.
type choice struct {
	index   *term.Term
	options []Value
}

// guardedList is a list whose items are each present under a condition.
type guardedList struct {
	items   []Value
	present []number
}

func (n number) noun() string {
	if n.form == boolean {
		return "a truth value"
	}
	return "a number"
}
func (str) noun() string          { return "a string" }
func (decimal) noun() string      { return "a decimal" }
func (*list) noun() string        { return "a list" }
func (span) noun() string         { return "a range" }
func (*dict) noun() string        { return "a dict" }
func (pictureCell) noun() string  { return "a cell" }
func (*guardedList) noun() string { return "a list" }
func (c *choice) noun() string {
	if c.index == nil {
		return c.options[0].noun()
	}
	return "a value"
}

// Int returns a whole number.
func Int(n int64) Value { return whole(n) }

// Bool returns a truth value.
func Bool(b bool) Value { return truth(b) }

// String returns a string.
func String(s string) Value { return newStr(s, false) }

// List returns a constant list of constants.
func List(items []Value) Value { return &list{items: items, frozen: true} }

// Decimal reads a number such as 0.5 or 1e-3 exactly.
func Decimal(text string) (v Value, ok bool) {
	const longest = 40
	rough, _, err := big.ParseFloat(text[:min(len(text), longest)], 10, 8, big.ToZero)
	if err != nil || len(text) > longest || max(rough.MantExp(nil), -rough.MantExp(nil)) > mostDecimalBits/2 {
		return nil, false
	}
	r, ok := new(big.Rat).SetString(text)
	return decimal{r}, ok
}

// Dict returns a constant dict. Its keys are distinct numbers and strings.
func Dict(keys, values []Value) Value {
	m := newMachine(nil)
	m.steps = loadSteps
	return m.newDict(keys, values)
}

// Items returns the items of a constant list, or false for any other value.
func Items(v Value) ([]Value, bool) {
	if l, ok := v.(*list); ok {
		return l.items, true
	}
	return nil, false
}

// Kind names the type of a constant, with its article: "a list".
func Kind(v Value) string { return v.noun() }

// SameKind reports whether a constant can stand in for another. Any number can
// for a number, and a list for a list that has items like each of its own.
func SameKind(standard, v Value) bool {
	if isNumeric(standard) {
		return isNumeric(v)
	}
	like, isList := standard.(*list)
	if !isList || v.noun() != standard.noun() {
		return v.noun() == standard.noun()
	}
	kinds := map[string]Value{}
	for _, item := range like.items {
		kinds[item.noun()] = item
	}
	for _, item := range v.(*list).items {
		fits := len(kinds) == 0
		for _, kind := range kinds {
			fits = fits || isNumeric(kind) && isNumeric(item) || kind.noun() == item.noun()
		}
		if !fits {
			return false
		}
	}
	return true
}

func whole[N int | int64](n N) number { return number{n: int64(n)} }

func truth(b bool) number { return number{n: term.Bit(b), form: boolean} }

// is reports whether the number is known to be n.
func (n number) is(value int64) bool { return n.t == nil && n.n == value }

func (s span) at(i int64) int64 { return s.first + i*s.step }

// markDynamic returns v marked as depending on the state.
func (m *machine) markDynamic(v Value) Value {
	switch plain := v.(type) {
	case nil, *choice, *guardedList:
		return v
	case number:
		if plain.dynamic {
			return v
		}
		plain.dynamic = true
		return m.box(plain)
	case str:
		if plain.dynamic {
			return v
		}
		return m.boxString(plain.s, true)
	}
	marked := &m.pool.choices.take(1)[0]
	marked.options = m.pool.values.take(1)
	marked.options[0] = v
	return marked
}

func (m *machine) markIf(dynamic bool, v Value) Value {
	if dynamic {
		return m.markDynamic(v)
	}
	return v
}

// holds reports whether test is true of v or of any value within it.
func (m *machine) holds(v Value, test func(Value) bool) bool {
	if v == nil {
		return false
	}
	m.enter()
	found := test(v)
	var parts []Value
	switch v := v.(type) {
	case *list:
		parts = v.items
	case *dict:
		parts = v.values
	case *choice:
		parts = v.options
	case *guardedList:
		parts = v.items
	}
	for _, part := range parts {
		found = found || m.holds(part, test)
	}
	m.leave()
	return found
}

func isDynamic(v Value) bool {
	switch v := v.(type) {
	case number:
		return v.dynamic
	case str:
		return v.dynamic
	case *choice, *guardedList:
		return true
	}
	return false
}

func isUnknown(v Value) bool {
	switch v := v.(type) {
	case number:
		return v.t != nil || v.form == eitherForm
	case str:
		return v.set != nil
	case *choice:
		return v.index != nil
	case *guardedList:
		return true
	}
	return false
}

// freeze forbids assignment to the lists in v.
func (m *machine) freeze(v Value) {
	m.holds(v, func(v Value) bool {
		if l, ok := v.(*list); ok && !l.frozen {
			l.frozen = true
		}
		return false
	})
}
