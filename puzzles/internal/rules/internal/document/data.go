package document

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/lang"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/source"
)

// ReadData reads a text of YAML as plain data.
func ReadData(written string) (v lang.Value, ok bool) {
	r, root := newReader(&source.File{Text: written})
	if root != nil {
		v = r.data(root)
	}
	return v, r.err == nil
}

// ReadTexts reads a YAML list of texts, in which 007 and true are texts too.
func ReadTexts(written string) (v lang.Value, ok bool) {
	_, root := newReader(&source.File{Text: written})
	if root == nil || root.Kind != yaml.SequenceNode {
		return nil, false
	}
	items := make([]lang.Value, len(root.Content))
	for i, item := range root.Content {
		if item.Kind != yaml.ScalarNode {
			return nil, false
		}
		items[i] = lang.String(item.Value)
	}
	return lang.List(items), true
}

// data reads numbers, strings, lists and maps.
func (r *reader) data(n *yaml.Node) lang.Value {
	var keys, items []lang.Value
	switch {
	case n.Kind == yaml.SequenceNode:
		for _, item := range n.Content {
			items = append(items, r.data(item))
		}
		return lang.List(items)
	case n.Kind == yaml.MappingNode:
		for _, e := range r.entries(n, "", "") {
			keys, items = append(keys, r.data(e.key)), append(items, r.data(e.value))
		}
		if r.err == nil {
			return lang.Dict(keys, items)
		}
	case isEmpty(n):
		r.fail(n, noValue)
	case isPlain(n) && r.inLists[n] && strings.Count(n.Value, "(") != strings.Count(n.Value, ")"):
		r.fail(n, "YAML has no tuples, and splits this at its commas; write [1, 2] for (1, 2), or put a text in quotes")
	case isPlain(n):
		v, err := Scalar(n.Value)
		if err == nil {
			return v
		}
		r.fail(n, "%v", err)
	}
	return lang.String(n.Value)
}

// Scalar reads a text with no quotes as a truth value, a number or else a string.
func Scalar(written string) (lang.Value, error) {
	if isTrue := strings.EqualFold(written, "true"); isTrue || strings.EqualFold(written, "false") {
		return lang.Bool(isTrue), nil
	}
	digits := strings.TrimLeft(written, "+-")
	isWhole := digits != "" && strings.Trim(digits, "0123456789") == ""
	n, err := strconv.ParseInt(written, 0, 64)
	switch {
	case isWhole && len(digits) > 1 && digits[0] == '0':
		return nil, fmt.Errorf("%s could be a number or a text; remove the leading zero, or put it in quotes", written)
	case err == nil:
		return lang.Int(n), nil
	case isWhole && errors.Is(err, strconv.ErrRange):
		return nil, fmt.Errorf("overflow: %s does not fit in 64 bits; keep it below 1 << 63, or put a text in quotes", written)
	}
	if v, ok := lang.Decimal(written); ok && strings.Trim(written, "0123456789+-.eE") == "" {
		return v, nil
	}
	return lang.String(written), nil
}

// Setting is the values, the size or the start of a variable. Bare words may
// stand in it, so it is read only once the names before it are known.
type Setting struct {
	r      *reader
	node   *yaml.Node
	isSize bool
}

func (r *reader) setting(n *yaml.Node, isSize bool) *Setting {
	if n == nil {
		return nil
	}
	return &Setting{r, n, isSize}
}

// Declaring reads a setting that may bring in new words. A list holds
// expressions if every item is one with known names, and otherwise words.
func (s *Setting) Declaring(scope *lang.Scope) (*lang.Expr, error) {
	e := s.declaring(s.node, scope)
	return e, s.r.err
}

func (s *Setting) declaring(n *yaml.Node, scope *lang.Scope) *lang.Expr {
	r := s.r
	if n.Kind != yaml.SequenceNode {
		return r.expr(n)
	}
	words := false
	for _, item := range n.Content {
		if isPlain(item) && !words {
			e, err := lang.ParseExpr(r.snippet(item))
			words = err != nil || !scope.Knows(e)
		}
	}
	// In [rows, colz] the second is a slip, and no word.
	isLength := func(item *yaml.Node) bool { return isPlain(item) && (scope.Has(item.Value) || item.Tag == "!!int") }
	words = words && (!s.isSize || !slices.ContainsFunc(n.Content, isLength))
	return r.list(n, func(item *yaml.Node) *lang.Expr {
		if !words || item.Kind != yaml.ScalarNode || strings.Contains(item.Value, " for ") {
			return s.declaring(item, scope)
		}
		return lang.Constant(r.snippet(item), r.data(item))
	})
}

// Among reads a start, in which one of the values, or a row of values of one
// letter each, stands for itself.
func (s *Setting) Among(values *lang.Domain, scope *lang.Scope) (*lang.Expr, error) {
	var read func(n *yaml.Node) *lang.Expr
	read = func(n *yaml.Node) *lang.Expr {
		switch {
		case n.Kind == yaml.SequenceNode:
			return s.r.list(n, read)
		case n.Kind == yaml.MappingNode:
			return lang.Constant(s.r.snippet(n), s.r.data(n))
		case values.Words() != nil && !isEmpty(n) && !scope.Has(n.Value) && (values.Spells(n.Value) || lang.IsName(n.Value)):
			return lang.Constant(s.r.snippet(n), lang.String(n.Value))
		}
		return s.r.expr(n)
	}
	e := read(s.node)
	return e, s.r.err
}
