package rules

import (
	"embed"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/option"
)

//go:embed catalogue/*.yaml
var catalogue embed.FS

// Catalogued returns the opener of a classic puzzle in the folder catalogue. Its
// rule file is not read until the opener is called.
func Catalogued(name string) func(option.Settings) (graph.Puzzle, error) {
	return func(settings option.Settings) (graph.Puzzle, error) {
		content, err := catalogue.ReadFile("catalogue/" + name + ".yaml")
		if err != nil {
			return nil, err
		}
		p, err := Load(name+".yaml", string(content), settings)
		if err == nil {
			p.(*puzzle).catalogued = true
		}
		return p, err
	}
}
