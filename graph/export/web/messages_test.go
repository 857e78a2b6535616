package web

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/builtin"
	"github.com/stategraph/stategraph/graph/internal/wording"
)

// captured returns what a pattern's group matches in a text, sorted and without repeats.
func captured(pattern, text string, more ...string) []string {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		more = append(more, match[1])
	}
	slices.Sort(more)
	return slices.Compact(more)
}

func TestThePageCarriesExactlyTheMessagesThatItsScriptUses(t *testing.T) {
	page := string(written(wholePage(builtin.Open("farmer"))))
	_, source, _ := strings.Cut(page, `<script id="data" type="application/json">`)
	var carried struct{ Messages map[string]string }
	must(0, json.NewDecoder(strings.NewReader(source)).Decode(&carried))

	var computed []string
	for _, tag := range graph.Tags {
		computed = append(computed, "tag-"+tag.String())
	}
	for _, name := range verdictNames()[1:] {
		computed = append(computed, "verdict-"+name)
	}
	used := captured(`\b(?:say|phrase)\("(\w+)"`, page, computed...)
	if diff := cmp.Diff(used, slices.Sorted(maps.Keys(carried.Messages))); diff != "" {
		t.Errorf("messages that are used (-) and carried (+):\n%s", diff)
	}
	expect(t, "names that are not written out", captured(`\b(?:say|phrase)\(([^"][\w-]*)`, page), "`tag-", "`verdict-", "name")
}

func TestTheTemplatesUseExactlyTheLabelsOfTheCatalogue(t *testing.T) {
	templates := joined("template")
	if diff := cmp.Diff(captured(`\bsay "(\w+)"`, templates), slices.Sorted(maps.Keys(wording.PageLabels()))); diff != "" {
		t.Errorf("labels that are used (-) and defined (+):\n%s", diff)
	}
	markup := regexp.MustCompile(`(?s)\{\{.*?\}\}|/\*.*?\*/`).ReplaceAllString(templates, "")
	expect(t, "words outside the catalogue", captured(`(?:>[^<]*?|(?:label|title|placeholder)="[^"]*?)([A-Za-z]{2,})`, markup))
}
