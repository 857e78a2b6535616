package route

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles/route/internal/dot"
)

// choices are the options form and cost; "" leaves one to the file.
type choices struct{ form, costName string }

// form is one way to write a map. Its reader takes every line of the document or
// fails, which for another form happens within a few lines.
type form struct {
	name, about string
	read        func(*roadMap, *document) error
}

// errOtherForm is a reader's answer to a document that is plainly not of its form.
var errOtherForm = errors.New("it is of another form")

func forms() []form {
	return []form{
		{"table", "a table", readTable},
		{"rows", "typed rows", readTypedRows},
		{"adjacency", "an adjacency list", func(m *roadMap, d *document) error { return readAdjacency(m, d, false) }},
		{"weighted-adjacency", "an adjacency list", func(m *roadMap, d *document) error { return readAdjacency(m, d, true) }},
		{"matrix", "a matrix", readMatrix},
	}
}

// readMap reads the content of the file at path, in the one form that fits it.
func readMap(path, content string, chosen choices) (*roadMap, error) {
	extension := strings.ToLower(filepath.Ext(path))
	if chosen.form == "dot" || chosen.form == "" && (extension == ".dot" || extension == ".gv" || dot.Opens(content)) {
		return readDOT(content, chosen)
	}
	d := newDocument(content)
	if d.count == 0 {
		return nil, errors.New("there are no rows; write one road a line, like Arad,Sibiu,140")
	}
	var failure error
	for titles := 0; ; titles++ {
		isTitle, err := opensWithCounts(d)
		if err != nil && chosen.form == "" {
			return nil, err
		}
		isHeader := findHeader(d) != nil
		if !isTitle && (isHeader || titles == maxTitles || !d.opensWithTitle()) {
			readings, err := readEveryForm(d, chosen)
			if len(readings) > 0 {
				reading, err := text.Unambiguous(readings, (*roadMap).equal)
				return reading.Value, err
			}
			failure = further(err, failure)
			// A fault far below the first line is not that line's doing.
			if isHeader || d.count == 1 || titles == maxTitles || lineOf(err) > d.opening[min(len(d.opening)-1, maxTitles)].number || !d.mayOpenWithTitle() {
				return nil, failure
			}
		}
		d.skipTitle()
	}
}

// readEveryForm returns the readings that fit, and the error of the reader that got furthest.
func readEveryForm(d *document, chosen choices) (readings []text.Reading[*roadMap], failure error) {
	for _, f := range forms() {
		// The form "adjacency" covers lists with costs too, where only those fit.
		if chosen.form != "" && chosen.form != f.name && (chosen.form != "adjacency" || f.name != "weighted-adjacency" || readings != nil) {
			continue
		}
		m := &roadMap{choices: chosen, about: f.about, skipped: slices.Clone(d.skipped)}
		if err := f.read(m, d); err == nil {
			readings = append(readings, text.Reading[*roadMap]{Value: m, Choice: "form=" + f.name, Meaning: m.example()})
		} else if !errors.Is(err, errOtherForm) {
			failure = further(failure, err)
		}
	}
	if failure == nil {
		failure = d.opening[0].errorf("%.60q does not start a map of this form; write one road a line, like Arad,Sibiu,140", d.opening[0].text)
	}
	// A reading that finds costs for only some roads yields to one that needs no such gaps.
	if even := slices.DeleteFunc(slices.Clone(readings), func(r text.Reading[*roadMap]) bool { return r.Value.unpriced > 0 }); len(even) > 0 {
		readings = even
	}
	return readings, failure
}

// further returns the error that is further down the file, or else the first.
func further(a, b error) error {
	if a == nil || b != nil && lineOf(b) > lineOf(a) {
		return b
	}
	return a
}

// lineOf puts an error about the whole file below its last line.
func lineOf(err error) int {
	if inLine, ok := errors.AsType[lineError](err); ok {
		return inLine.number
	}
	return maxFileBytes
}

// opensWithCounts reports whether the first line gives the numbers of places and of
// roads, as in programming contests. Above roads without costs it could be one of them.
func opensWithCounts(d *document) (bool, error) {
	first := d.opening[0]
	counts := splitCells(nil, first.text, separatorOf(first.text))
	if len(counts) != 2 || d.count < 3 || counts[1] != strconv.Itoa(d.count-1) || !isDigits(counts[0]) {
		return false, nil
	}
	places, _ := strconv.Atoi(counts[0])
	priced := true
	for _, l := range d.opening[1:] {
		w := words(l.text)
		for _, end := range w[:min(2, len(w))] {
			if number, _ := strconv.Atoi(end); number > places {
				return false, nil
			}
		}
		priced = priced && len(w) > 2
	}
	if !priced {
		return false, first.errorf("this may be a road, or count the places and the roads; delete it, or give form=table")
	}
	return true, nil
}

// example says what a reading makes of the file, by its size and its first road.
func (m *roadMap) example() string {
	meaning := fmt.Sprintf("%s of %s and %s", m.about, text.Count(len(m.names), "place"), text.Count(len(m.roads), "road"))
	if len(m.roads) > 0 {
		r := m.roads[0]
		meaning += fmt.Sprintf(", the first from %q to %q at cost %v", m.names[r.from], m.names[r.to], r.cost)
	}
	return meaning
}

// summary says in one sentence how the file was read.
func (m *roadMap) summary(roads string) string {
	parts := []string{fmt.Sprintf("Read as %s: %s between %s", m.about, roads, text.Count(len(m.names), "place"))}
	switch {
	case len(m.costNames) == 0:
		parts = append(parts, "no costs")
	case m.costNames[0] == "":
		parts = append(parts, "with costs")
	default:
		parts = append(parts, "costs from "+quoted(m.costNames))
	}
	if m.rounded {
		parts[1] += ", rounded to six decimals"
	}
	if m.unpriced > 0 {
		parts = append(parts, "cost 1 for "+text.Count(m.unpriced, "road")+" with none")
	}
	parts = append(parts, m.remarks...)
	return strings.Join(append(parts, omissions(m.unused, m.skipped)...), "; ") + "."
}

// omissions names the columns or attributes that were not used, and the lines that were skipped.
func omissions(unused []string, skipped []int) (parts []string) {
	if len(unused) > 0 {
		parts = append(parts, quoted(unused)+" not used")
	}
	var lines []string
	for _, number := range slices.Sorted(slices.Values(skipped)) {
		lines = append(lines, strconv.Itoa(number))
	}
	if len(lines) == 1 {
		parts = append(parts, "line "+lines[0]+" skipped")
	} else if len(lines) > 1 {
		parts = append(parts, "lines "+abridged(lines)+" skipped")
	}
	return parts
}

func quoted(names []string) string {
	items := make([]string, len(names))
	for i, name := range names {
		items[i] = fmt.Sprintf("%.40q", name)
	}
	return abridged(items)
}

func abridged(items []string) string {
	const shown = 8
	if len(items) > shown {
		items = append(items[:shown-1:shown-1], text.Number(len(items)-shown+1)+" more")
	}
	return text.Series(items, "and")
}
