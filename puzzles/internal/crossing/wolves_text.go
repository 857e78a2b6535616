package crossing

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/stategraph/stategraph/graph"
)

func (k kind) count(n int) string {
	if n == 1 {
		return "1 " + k.one
	}
	return strconv.Itoa(n) + " " + k.many
}

// groups counts each kind that a party has: "1 wolf", "2 humans".
func (p *wolves) groups(of party) (groups []string) {
	for k, n := range of {
		if n > 0 {
			groups = append(groups, p.kinds[k].count(n))
		}
	}
	return groups
}

func (p *wolves) across(s graph.State) []string {
	if s[0]&1 == far {
		return append(p.groups(p.banks(s)[far]), "the boat")
	}
	return p.groups(p.banks(s)[far])
}

func (p *wolves) moveNames() []string {
	names := make([]string, 0, 2*len(p.loads))
	for _, load := range p.loads {
		crew := strings.Join(p.groups(load), " and ")
		names = append(names, crew+" over", crew+" back")
	}
	return names
}

func (p *wolves) AppendText(dst []byte, s graph.State) []byte {
	for _, n := range p.banks(s)[near] {
		dst = append(strconv.AppendInt(dst, int64(n), 10), ',')
	}
	return append(dst, '1'-byte(s[0]&1))
}

// Parse reads 3,3,1, also as (3, 3, 1), 3 3 1, 331 or 3,3,L. The starting bank is the left one.
func (p *wolves) Parse(typed string) (graph.State, error) {
	fields := strings.FieldsFunc(typed, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",，;()[]<>", r)
	})
	if len(fields) == 1 && max(p.total[0], p.total[1]) < 10 {
		fields = strings.Split(fields[0], "")
	}
	if len(fields) != 3 {
		return nil, fmt.Errorf("%q is not three numbers; write %s,%s,boat on the starting bank, like %d,%d,1",
			strings.TrimSpace(typed), p.kinds[0].many, p.kinds[1].many, p.total[0], p.total[1])
	}
	var waiting party
	for k := range waiting {
		n, err := strconv.Atoi(fields[k])
		if err != nil || n < 0 || n > p.total[k] {
			return nil, fmt.Errorf("%q cannot be the number of %s; give 0 to %d, or set %[2]s=", fields[k], p.kinds[k].many, p.total[k])
		}
		waiting[k] = n
	}
	switch strings.ToLower(fields[2]) {
	case "1", "l", "left":
		return graph.State{p.pack(waiting, near)}, nil
	case "0", "r", "right":
		return graph.State{p.pack(waiting, far)}, nil
	}
	return nil, fmt.Errorf("%q cannot be the boat; give 1 for the starting bank or 0 for the far bank", fields[2])
}

// Picture has a row for each kind: a letter for each traveller, or a count
// where there are many.
func (p *wolves) Picture(s, from graph.State) (graph.Picture, error) {
	const mostDrawn = 5
	if from == nil {
		from = s
	}
	places := max(1, p.total[0], p.total[1])
	var banks [2][][]graph.Cell
	for bank, group := range p.banks(s) {
		before := p.banks(from)[bank]
		for k, n := range group {
			var row []graph.Cell
			if letter := p.kinds[k].letter; places > mostDrawn {
				label := fmt.Sprintf("%*d %s", len(strconv.Itoa(places)), n, letter)
				row = append(row, place(label, n > 0, n > before[k]))
			} else {
				for i := range places {
					row = append(row, place(letter, i < n, i >= before[k]))
				}
			}
			banks[bank] = append(banks[bank], row)
		}
	}
	return drawRiver(banks, s[0]&1), nil
}
