package document

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stategraph/stategraph/puzzles/internal/puzzletest"
)

type schema struct {
	Required    []string
	Properties  map[string]struct{ Description string }
	Definitions map[string]schema
}

func TestTheSchemaAndTheManualHaveTheLoadersKeys(t *testing.T) {
	var root schema
	if err := json.Unmarshal(puzzletest.Must(os.ReadFile("../../../../../docs/rule-file.schema.json")), &root); err != nil {
		t.Fatal(err)
	}
	manual := string(puzzletest.Must(os.ReadFile("../../../../../docs/rule-files.md")))
	for s, described := range map[section]schema{
		topSection: root, variableSection: root.Definitions["variable"],
		moveSection: root.Definitions["move"], illegalSection: root.Definitions["illegal"],
	} {
		puzzletest.Equal(t, s.noun, strings.Join(described.Required, " "), s.required)
		if keys := slices.Sorted(maps.Keys(described.Properties)); !slices.Equal(keys, slices.Sorted(slices.Values(s.keys()))) {
			t.Errorf("%s: the schema has %q, and the loader %q", s.noun, keys, s.keys())
		}
		for _, key := range s.keys() {
			if described.Properties[key].Description == "" || !strings.Contains(manual, "`"+key+"`") {
				t.Errorf("%s: the schema or the manual does not describe %s", s.noun, key)
			}
		}
	}
}
