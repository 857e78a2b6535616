// Package route is the puzzle of finding a way across a map of named places.
package route

import (
	_ "embed"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles/option"
)

// The default map, with the distances that Russell and Norvig give in
// Artificial Intelligence: A Modern Approach.
var (
	//go:embed romania.csv
	romaniaRoads string
	//go:embed romania-estimates.csv
	romaniaEstimates string
)

// New returns a map read from a table or a DOT file, or else that of Romania.
func New(settings option.Settings) (graph.Puzzle, error) {
	values := option.Read("route", []graph.Option{
		{Name: "edges", About: "a file of from, to and cost rows, or a DOT file; if not given, Romania"},
		{Name: "estimates", About: "a file of place and estimate rows, for a heuristic"},
		{Name: "two-way", About: "whether each row runs both ways; false for a file, unless it is an undirected DOT graph"},
		{Name: "order", Default: "file", About: "the order in which moves are tried: file or name"},
	}, settings.Options)
	for _, name := range []string{"edges", "estimates"} {
		if values.Given(name) && values.Text(name) == "" {
			values.Reject(name, "give the path of a file")
		}
	}
	if err := values.Err(); err != nil {
		return nil, err
	}
	a, err := readAtlas(values.Text("edges"))
	if err != nil {
		return nil, err
	}
	values.SetDefault("two-way", fmt.Sprint(a.undirected))
	p := &puzzle{atlas: a, twoWay: values.Bool("two-way")}
	byName := values.Choice("order", "file", "name") == "name"
	if err := values.Err(); err != nil {
		return nil, err
	}
	if err := p.readEnds(settings); err != nil {
		return nil, err
	}
	if err := p.chooseEstimates(values); err != nil {
		return nil, err
	}
	p.network = a.connect(p.twoWay)
	if byName {
		p.sortExits()
	}
	p.numberParallelExits()
	p.describe(values)
	return p, nil
}

func readAtlas(path string) (*atlas, error) {
	if path == "" {
		return readRomania()
	}
	content, err := readFile(path)
	if err != nil {
		return nil, err
	}
	read := readRoads
	if isDOT(path, content) {
		read = readDOT
	}
	a, err := read(content)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return a, nil
}

// readFile composes accents, which systems store in two ways.
func readFile(path string) (string, error) {
	content, err := text.ReadFile(path, mostFileBytes)
	return norm.NFC.String(content), err
}

func readRomania() (*atlas, error) {
	a, err := readRoads(romaniaRoads)
	if err != nil {
		return nil, err
	}
	a.undirected, a.starts, a.goals = true, []int32{a.search("Arad").place}, []int32{a.search("Bucharest").place}
	return a, a.readEstimates(romaniaEstimates)
}

func (p *puzzle) readEnds(settings option.Settings) (err error) {
	switch {
	case settings.Start != "":
		if p.start, err = p.Parse(settings.Start); err != nil {
			return fmt.Errorf("the start: %w", err)
		}
	case len(p.starts) > 1:
		return fmt.Errorf("both %q and %q are marked as the start; mark one, or give --start", p.names[p.starts[0]], p.names[p.starts[1]])
	case len(p.starts) == 1:
		p.start = graph.State{uint64(p.starts[0])}
	default:
		p.start = graph.State{0}
		p.notes = append(p.notes, fmt.Sprintf("The start is the map's first place, %s; --start chooses another.", p.names[0]))
	}
	p.targets = p.goals
	if settings.Goal != "" {
		if p.targets, err = p.findAll(settings.Goal); err != nil {
			return fmt.Errorf("the goal: %w", err)
		}
	}
	if len(p.targets) == 0 {
		p.notes = append(p.notes, "The map has no goal; --goal names one.")
	}
	p.isGoal = make([]bool, len(p.names))
	p.targets = slices.DeleteFunc(slices.Clone(p.targets), func(place int32) (repeat bool) {
		repeat, p.isGoal[place] = p.isGoal[place], true
		return repeat
	})
	return nil
}

// findAll reads a list of places. A name may hold the list's separators, so
// each is tried only where the text is no name as it stands.
func (a *atlas) findAll(list string) ([]int32, error) {
	names := []string{strings.TrimSpace(norm.NFC.String(list))}
	for _, separator := range []string{"\n", ";", ",", "，", " or ", " "} {
		var split []string
		for _, name := range names {
			parts := strings.Split(name, separator)
			if a.isPlace(name) || separator == " " && !a.isPlace(parts[0]) {
				parts = []string{name}
			}
			for _, part := range parts {
				if part = strings.TrimSpace(part); part != "" {
					split = append(split, part)
				}
			}
		}
		names = split
	}
	if names == nil {
		names = []string{list}
	}
	places := make([]int32, len(names))
	for i, name := range names {
		var err error
		if places[i], err = a.find(name); err != nil {
			return nil, err
		}
	}
	return places, nil
}

func (p *puzzle) chooseEstimates(values *option.Values) error {
	path := values.Text("estimates")
	switch {
	case path != "":
		content, err := readFile(path)
		if err != nil {
			return err
		}
		if err := p.readEstimates(content); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	case values.Given("edges"):
		path = values.Text("edges")
	case !slices.Equal(p.targets, p.goals):
		p.estimates = nil // they are distances to Bucharest
	}
	if err := p.requireEstimates(p.isGoal); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func (p *puzzle) describe(values *option.Values) {
	d := &p.description
	d.Name, d.Options, d.Bits = "route", values.Options, bits.Len(uint(len(p.names)))
	d.About = fmt.Sprintf("Find a way across a map of %s and %s.", text.Count(len(p.names), "place"), text.Count(len(p.roads), "road"))
	d.Details = []string{
		"A state is the name of a place, and --goal may list several, with commas.",
		"A road with no cost costs 1. Repeated rows are parallel moves.",
	}
	if !values.Given("edges") {
		d.Details = append(d.Details,
			"The map is Romania, from Russell and Norvig's Artificial Intelligence: A Modern Approach; its estimates hold for Bucharest only.")
	}
	d.Weighted = slices.ContainsFunc(p.exits, func(e exit) bool { return e.cost != graph.Unit })
	switch {
	case p.twoWay:
		d.Notes = []string{"Roads are two-way."}
	case slices.ContainsFunc(p.roads, func(r road) bool { return r.twoWay }):
		d.Notes = []string{"Roads are one-way, except those that the file marks as two-way."}
	default:
		d.Notes = []string{"Roads are one-way (two-way=true makes them run both ways)."}
	}
	if d.Weighted && p.unpriced > 0 {
		d.Notes = append(d.Notes, fmt.Sprintf("The map gives no cost for %s, taken as 1.", text.Count(p.unpriced, "road")))
	}
	d.Notes = append(d.Notes, p.notes...)
	goals := make([]string, len(p.targets))
	for i, place := range p.targets {
		goals[i] = p.names[place]
	}
	d.Goal = text.Series(goals, "or")
}
