package rules

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/internal/optionset"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/document"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/lang"
)

// declareParams makes the params constants, and options of the puzzle.
func (b *builder) declareParams() error {
	declared := make([]graph.Option, len(b.doc.Params))
	for i, p := range b.doc.Params {
		declared[i] = graph.Option{Name: p.Name.Text, Default: spell(p.Value), About: p.About}
	}
	options := optionset.Read(b.description.Name, declared, b.settings.Options)
	for _, p := range b.doc.Params {
		if name := p.Name.Text; options.Given(name) {
			v, err := overrideOrRead(name, p.Value, b.typed(name))
			if err != nil {
				options.Reject(name, err.Error())
			} else {
				p.Value = v
				options.Set(name, spell(v))
			}
		}
		if err := b.scope.AddParam(p.Name, p.Value); err != nil {
			return err
		}
	}
	b.description.Options = options.Options
	return options.Err()
}

// typed returns the text given for a param, with the spaces that [optionset.Read] trims.
func (b *builder) typed(name string) string {
	if exact, ok := b.settings.Options[name]; ok {
		return exact
	}
	for given, value := range b.settings.Options {
		isOther := func(p document.Param) bool { return p.Name.Text == given }
		if strings.EqualFold(given, name) && !slices.ContainsFunc(b.doc.Params, isOther) {
			return value
		}
	}
	return ""
}

// override reads what a user typed as a value of the same kind as the default.
func override(name string, standard lang.Value, typed string) (lang.Value, error) {
	items, isList := lang.Items(standard)
	trimmed := strings.TrimSpace(typed)
	ofTexts := len(items) > 0 && !slices.ContainsFunc(items, func(v lang.Value) bool { return !isText(v) })
	var v lang.Value
	var ok bool
	switch {
	case isText(standard):
		return lang.String(typed), nil
	case ofTexts && strings.HasPrefix(trimmed, "["):
		v, ok = document.ReadTexts(trimmed)
	case ofTexts:
		return splitTexts(name, typed)
	case !isList && strings.HasPrefix(trimmed, "{"):
		v, ok = document.ReadData(trimmed)
	case !isList:
		v, ok = readScalar(trimmed)
	case strings.ContainsAny(typed, "[{"):
		// The outer brackets may be left out.
		v, ok = document.ReadData(trimmed)
		if !ok || !lang.SameKind(standard, v) {
			v, ok = document.ReadData("[" + trimmed + "]")
		}
	default:
		v, ok = readScalars(optionset.Split(typed))
	}
	if !ok || !lang.SameKind(standard, v) {
		return nil, errors.New("give " + lang.Kind(standard) + ", as in " + name + "=" + spell(standard))
	}
	return v, nil
}

func isText(v lang.Value) bool { return lang.SameKind(lang.String(""), v) }

// splitTexts reads texts between commas, each exactly as typed. One space after
// every comma may be either a habit or a part of the text, and so is refused.
func splitTexts(name, typed string) (lang.Value, error) {
	if typed == "" {
		return lang.List(nil), nil
	}
	parts := strings.Split(strings.NewReplacer("，", ",", "、", ",").Replace(typed), ",")
	items := make([]lang.Value, len(parts))
	habit := len(parts) > 1 && !strings.HasPrefix(typed, " ")
	for i, part := range parts {
		items[i] = lang.String(part)
		habit = habit && (i == 0 || strings.HasPrefix(part, " ") && !strings.HasPrefix(part, "  "))
	}
	if habit || slices.Contains(parts, "") {
		return nil, errors.New("a space after each comma, or an empty item, may or may not be meant; write '" +
			name + "=" + strings.Join(optionset.Split(typed), ",") + "' to drop it, or '" + name + "=" + spell(lang.List(items)) + "' to keep it")
	}
	return lang.List(items), nil
}

func readScalar(typed string) (v lang.Value, ok bool) {
	v, err := document.Scalar(typed)
	return v, err == nil
}

func readScalars(typed []string) (v lang.Value, ok bool) {
	items := make([]lang.Value, len(typed))
	for i, item := range typed {
		items[i], ok = readScalar(item)
		if !ok {
			return nil, false
		}
	}
	return lang.List(items), true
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
	spelt, quoted, plain := make([]string, len(items)), make([]string, len(items)), true
	for i, item := range items {
		spelt[i] = spell(item)
		quoted[i] = spelt[i]
		if isText(item) {
			quoted[i] = strconv.Quote(spelt[i])
			plain = plain && spelt[i] != "" && spelt[i] == strings.TrimSpace(spelt[i]) && !strings.ContainsAny(spelt[i], ",，、[{")
		} else if strings.ContainsAny(spelt[i], ",[{") || lang.Kind(item) == lang.Kind(v) {
			return strings.ReplaceAll(lang.Show(v), "], [", "],[")
		}
	}
	if plain {
		return strings.Join(spelt, ",")
	}
	return "[" + strings.Join(quoted, ",") + "]"
}
