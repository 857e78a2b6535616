package crossing

import (
	"fmt"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles/internal/optionset"
)

func (p *farmer) AppendText(dst []byte, s graph.State) []byte {
	dst = p.appendBank(dst, ^s[0])
	return p.appendBank(append(dst, '|'), s[0])
}

func (p *farmer) appendBank(dst []byte, set uint64) []byte {
	empty := len(dst)
	for i, name := range p.names {
		if set>>i&1 == 0 {
			continue
		}
		if len(dst) > empty {
			dst = append(dst, ',')
		}
		dst = append(dst, name...)
	}
	return dst
}

// Parse reads both banks, in any order and letter case.
func (p *farmer) Parse(typed string) (graph.State, error) {
	sides := strings.Split(typed, "|")
	if len(sides) != 2 {
		return nil, fmt.Errorf("%q is not two banks with a bar between them; write it like %q",
			strings.TrimSpace(typed), graph.Text(p, graph.State{1}))
	}
	var banks [2]uint64
	for bank, side := range sides {
		for _, name := range p.splitBank(side) {
			bit := p.find(name)
			switch {
			case bit < 0:
				return nil, fmt.Errorf("%q is not in this crossing; %s", name, text.Suggest(name, p.names))
			case (banks[near]|banks[far])>>bit&1 != 0:
				return nil, fmt.Errorf("%q appears twice; put it on one bank", name)
			}
			banks[bank] |= 1 << bit
		}
	}
	if missing := p.members(^(banks[near] | banks[far])); missing != nil {
		return nil, fmt.Errorf("neither bank holds %s; put every name on one", text.Series(missing, "or"))
	}
	return graph.State{banks[far]}, nil
}

// splitBank splits at commas, and at spaces that are not part of a name.
func (p *farmer) splitBank(side string) []string {
	var names []string
	for _, part := range optionset.Split(side) {
		if p.find(part) >= 0 {
			names = append(names, part)
		} else {
			names = append(names, strings.Fields(part)...)
		}
	}
	return names
}

// Picture gives each name a place on both banks, in columns of at most six.
func (p *farmer) Picture(s, from graph.State) (graph.Picture, error) {
	const tallest = 6
	columns := (len(p.names) + tallest - 1) / tallest
	rows := (len(p.names) + columns - 1) / columns
	var moved uint64
	if from != nil {
		moved = s[0] ^ from[0]
	}
	var banks [2][][]graph.Cell
	for bank := range banks {
		banks[bank] = make([][]graph.Cell, rows)
		for i := range rows * columns {
			cell := place("", false, false)
			if i < len(p.names) {
				cell = place(p.names[i], s[0]>>i&1 == uint64(bank), moved>>i&1 != 0)
			}
			banks[bank][i%rows] = append(banks[bank][i%rows], cell)
		}
	}
	return drawRiver(banks, s[0]&1), nil
}
