package rules

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/document"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/lang"
)

// declare gives the params, the definitions and the variables their names.
func (b *builder) declare() error {
	if err := b.declareParams(); err != nil {
		return err
	}
	for _, d := range b.doc.Define {
		if err := b.scope.AddDefinition(d.Name, d.Expr); err != nil {
			return err
		}
	}
	for _, v := range b.doc.State {
		if err := b.scope.AddVariable(v.Name); err != nil {
			return err
		}
	}
	return b.scope.CheckOrder()
}

// require refuses params that the file says it cannot work with.
func (b *builder) require() error {
	for _, r := range b.doc.Require {
		if err := b.scope.CheckRequirement(r.Expr); err != nil {
			return err
		}
		holds, err := b.loader.Holds(r.Expr)
		if err != nil {
			return err
		}
		if !holds {
			return fmt.Errorf("%s: %s; change the options", b.description.Title(), r.Name.Text)
		}
	}
	return nil
}

// shape gives the variables their values, their cells and their start.
func (b *builder) shape() error {
	for i, v := range b.scope.Variables {
		if err := b.declareWords(v, b.doc.State[i].Values, b.loader.SetValues); err != nil {
			return err
		}
	}
	var bits packing
	for i, v := range b.scope.Variables {
		if err := b.declareWords(v, b.doc.State[i].Size, b.loader.SetShape); err != nil {
			return err
		}
		if err := bits.place(v, b.doc.State[i].Name); err != nil {
			return err
		}
	}
	b.start, b.description.Bits = bits.newState(), bits.end()
	for i, v := range b.scope.Variables {
		e, err := b.doc.State[i].Start.Among(v.Values, b.scope)
		if err == nil {
			err = b.loader.SetStart(v, e, b.start)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *builder) declareWords(v *lang.Variable, s *document.Setting, set func(*lang.Variable, *lang.Expr) error) error {
	if s == nil {
		return nil
	}
	e, err := s.Declaring(b.scope)
	if err != nil {
		return err
	}
	return set(v, e)
}

// check finds the faults that need no state, in every branch.
func (b *builder) check() error {
	if err := b.scope.CheckDefinitions(); err != nil {
		return err
	}
	for _, r := range slices.Concat(b.doc.Moves, b.doc.Illegal) {
		if err := b.checkRule(r); err != nil {
			return err
		}
	}
	if err := b.scope.CheckGoal(b.doc.Goal, true); err != nil {
		return err
	}
	exprs := []*lang.Expr{b.doc.Picture, b.doc.Position}
	for _, h := range b.doc.Heuristics {
		if h.Name.Text == "" {
			return h.Name.Errorf("this heuristic has no name; give it one")
		}
		exprs = append(exprs, h.Expr)
	}
	for _, e := range exprs {
		if err := b.scope.Check(e, nil); err != nil {
			return err
		}
	}
	if err := cmp.Or(b.scope.CheckTemplate(b.doc.Label, nil), b.scope.CheckTemplate(b.doc.GoalText, nil)); err != nil {
		return err
	}
	return b.loader.FoldDefinitions(b.start)
}

func (b *builder) checkRule(r document.Rule) error {
	names, err := b.scope.CheckLoop(r.For)
	if err != nil {
		return err
	}
	return cmp.Or(b.scope.CheckTemplate(r.Name, names), b.scope.CheckTemplate(r.Short, names), b.scope.CheckCondition(r.When, names),
		b.scope.Check(r.Cost, names), b.scope.CheckBlock(r.Do, names))
}
