package optionset

import (
	"slices"
	"strings"
	"testing"

	"github.com/stategraph/stategraph/graph"
)

func readAll(given map[string]string) (title string, err error) {
	v := Read("toy", []graph.Option{
		{Name: "n", Default: "3"}, {Name: "wrap", Default: "false"}, {Name: "metric", Default: "move"}, {Name: "items"},
	}, given)
	v.SetDefault("items", strings.Join(slices.Repeat([]string{"a"}, v.Int("n", 1, 9)), ","))
	v.Bool("wrap")
	v.Choice("metric", "move", "step")
	v.List("items")
	return (&graph.Description{Name: "toy", Options: v.Options}).Title(), v.Err()
}

func TestValuesGetTheirUsualSpelling(t *testing.T) {
	for want, given := range map[string]map[string]string{
		"toy":                       {"N": " 03", "wrap": "No", "metric": "MOVE", "items": "a, a,,a"},
		"toy n=2":                   {"n": "2"},
		"toy wrap=true items=狼,羊,菜": {"wrap": "on", "items": "狼，羊、菜"},
	} {
		if got, err := readAll(given); got != want || err != nil {
			t.Errorf("%v: got %q, %v; want %q", given, got, err, want)
		}
	}
}

func TestFaults(t *testing.T) {
	for want, given := range map[string]map[string]string{
		`toy has no option "metrik"; did you mean "metric"?`: {"metrik": "step"},
		"the option n is given twice; keep one":              {"n": "1", "N": "2"},
		"n=10: give a whole number from 1 to 9":              {"n": "10"},
		"wrap=maybe: give true or false":                     {"wrap": "maybe"},
		"metric=quantity: choose move or step":               {"metric": "quantity"},
	} {
		if _, err := readAll(given); err == nil || err.Error() != want {
			t.Errorf("%v: got %v, want %q", given, err, want)
		}
	}
}
