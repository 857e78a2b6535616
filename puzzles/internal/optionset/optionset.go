// Package optionset reads the name=value options of a puzzle.
package optionset

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

// Values is a puzzle's options with the user's values filled in. Its readers
// keep the first error for [Values.Err], and rewrite each value that they read
// in its usual spelling.
type Values struct {
	// Options is ready for [graph.Description].
	Options []graph.Option
	given   map[string]bool
	err     error
}

// Read matches the user's options, in any letter case, to the declared ones,
// of which it reads all but Value.
func Read(puzzle string, declared []graph.Option, given map[string]string) *Values {
	v := &Values{Options: slices.Clone(declared), given: map[string]bool{}}
	names := make([]string, len(declared))
	for i, o := range declared {
		names[i], v.Options[i].Value = o.Name, o.Default
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		i := slices.Index(names, name)
		if i < 0 {
			i = slices.IndexFunc(names, func(n string) bool { return strings.EqualFold(n, name) })
		}
		switch {
		case i < 0:
			v.fail(fmt.Errorf("%s has no option %q; %s", puzzle, name, text.Suggest(name, names)))
		case v.given[names[i]]:
			v.fail(fmt.Errorf("the option %s is given twice; keep one", names[i]))
		default:
			v.Options[i].Value, v.given[names[i]] = strings.TrimSpace(given[name]), true
		}
	}
	return v
}

// Err returns the first fault found so far.
func (v *Values) Err() error { return v.err }

// Given reports whether the user set the option.
func (v *Values) Given(name string) bool { return v.given[name] }

// Text returns the option's value.
func (v *Values) Text(name string) string { return v.find(name).Value }

// Set records the value in force, in its usual spelling.
func (v *Values) Set(name, value string) { v.find(name).Value = value }

// SetDefault records a default that depends on other settings. It becomes the
// value too, unless the user gave one.
func (v *Values) SetDefault(name, value string) {
	v.find(name).Default = value
	if !v.given[name] {
		v.Set(name, value)
	}
}

// Reject records that the option's value is wrong. Cure says what would be right.
func (v *Values) Reject(name, cure string) {
	v.fail(fmt.Errorf("%s=%s: %s", name, v.Text(name), cure))
}

// Int returns a whole number from least to most; after a fault, least.
func (v *Values) Int(name string, least, most int) int {
	n, err := strconv.Atoi(v.Text(name))
	if err != nil || n < least || n > most {
		v.Reject(name, fmt.Sprintf("give a whole number from %s to %s", text.Number(least), text.Number(most)))
		return least
	}
	v.Set(name, strconv.Itoa(n))
	return n
}

// Bool returns a yes-or-no option.
func (v *Values) Bool(name string) bool {
	switch strings.ToLower(v.Text(name)) {
	case "true", "yes", "on", "1":
		v.Set(name, "true")
		return true
	case "false", "no", "off", "0":
		v.Set(name, "false")
	default:
		v.Reject(name, "give true or false")
	}
	return false
}

// Choice returns one of the choices; after a fault, the first.
func (v *Values) Choice(name string, choices ...string) string {
	for _, choice := range choices {
		if strings.EqualFold(choice, v.Text(name)) {
			v.Set(name, choice)
			return choice
		}
	}
	v.Reject(name, text.Suggest(v.Text(name), choices))
	return choices[0]
}

// List returns the items of a list with commas, trimmed, without empty ones.
func (v *Values) List(name string) []string {
	items := Split(v.Text(name))
	v.Set(name, strings.Join(items, ","))
	return items
}

// Split is [Values.List] for a text that is no option.
func Split(list string) []string {
	var items []string
	for item := range strings.FieldsFuncSeq(list, isComma) {
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}

func isComma(r rune) bool { return r == ',' || r == '，' || r == '、' }

func (v *Values) find(name string) *graph.Option {
	return &v.Options[slices.IndexFunc(v.Options, func(o graph.Option) bool { return o.Name == name })]
}

// fail records err unless an error came before it.
func (v *Values) fail(err error) {
	if v.err == nil {
		v.err = err
	}
}
