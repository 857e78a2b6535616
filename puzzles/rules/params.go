package rules

import (
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/option"
	"github.com/stategraph/stategraph/puzzles/rules/internal/document"
	"github.com/stategraph/stategraph/puzzles/rules/internal/lang"
)

// declareParams makes the params constants, and options of the puzzle.
func (b *builder) declareParams() error {
	declared := make([]graph.Option, len(b.doc.Params))
	for i, p := range b.doc.Params {
		declared[i] = graph.Option{Name: p.Name.Text, Default: spell(p.Value), About: p.About}
	}
	options := option.Read(b.description.Name, declared, b.settings.Options)
	for _, p := range b.doc.Params {
		if name := p.Name.Text; options.Given(name) {
			if v, ok := override(p.Value, options.Text(name)); ok {
				p.Value = v
				options.Set(name, spell(v))
			} else {
				options.Reject(name, "give "+lang.Kind(p.Value)+", as in "+name+"="+spell(p.Value))
			}
		}
		if err := b.scope.AddParam(p.Name, p.Value); err != nil {
			return err
		}
	}
	b.description.Options = options.Options
	return options.Err()
}

// override reads what a user typed as a value of the same kind as the default.
func override(standard lang.Value, typed string) (v lang.Value, ok bool) {
	items, isList := lang.Items(standard)
	switch {
	case lang.SameKind(standard, lang.String("")):
		return lang.String(typed), true
	case !isList && strings.HasPrefix(typed, "{"):
		v, ok = document.ReadData(typed)
	case !isList:
		var err error
		v, err = document.Scalar(typed)
		ok = err == nil
	case strings.ContainsAny(typed, "[{"):
		// The outer brackets may be left out.
		if v, ok = document.ReadData(typed); !ok || !lang.SameKind(standard, v) {
			v, ok = document.ReadData("[" + typed + "]")
		}
	default:
		return overrideItems(items, option.Split(typed))
	}
	return v, ok && lang.SameKind(standard, v)
}

func overrideItems(standard []lang.Value, typed []string) (lang.Value, bool) {
	items := make([]lang.Value, len(typed))
	for i, item := range typed {
		var err error
		if lang.SameKind(lang.List(standard), lang.List([]lang.Value{lang.String(item)})) && len(standard) > 0 && allAlike(standard) {
			items[i] = lang.String(item)
		} else if items[i], err = document.Scalar(item); err != nil {
			return nil, false
		}
	}
	return lang.List(items), lang.SameKind(lang.List(standard), lang.List(items))
}

func allAlike(items []lang.Value) bool {
	for _, item := range items {
		if !lang.SameKind(items[0], item) {
			return false
		}
	}
	return true
}

// spell writes a param as it is typed on the command line.
func spell(v lang.Value) string {
	items, isList := lang.Items(v)
	if !isList {
		if lang.Kind(v) == lang.Kind(lang.Bool(true)) {
			return strings.ToLower(lang.Show(v))
		}
		return lang.Show(v)
	}
	spelt := make([]string, len(items))
	for i, item := range items {
		if spelt[i] = spell(item); strings.ContainsAny(spelt[i], ",[{") || lang.Kind(item) == lang.Kind(v) {
			return strings.ReplaceAll(lang.Show(v), "], [", "],[")
		}
	}
	return strings.Join(spelt, ",")
}
