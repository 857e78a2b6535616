package report

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph/analysis"
	"github.com/stategraph/stategraph/graph/internal/document"
	"github.com/stategraph/stategraph/graph/internal/prose"
	"github.com/stategraph/stategraph/graph/text"
)

const notKnown = "not known"

func verdictWord(v analysis.Verdict, yes, no, undecided string) string {
	return [...]string{analysis.Yes: yes, analysis.No: no, analysis.Undecided: undecided}[v]
}

// amount words a number of states that may be only those found so far.
func amount(count int, exact bool) string {
	switch {
	case exact && count == 0:
		return "none"
	case exact:
		return text.Number(count)
	case count == 0:
		return notKnown
	}
	return "at least " + text.Number(count)
}

// magnitude shortens a number that would not fit on a line.
func magnitude(n *big.Int) string {
	digits := n.String()
	if len(digits) <= mostDigits {
		return text.Number(n)
	}
	return fmt.Sprintf("%s.%s… × 10^%d", digits[:1], digits[1:4], len(digits)-1)
}

// abridge joins as many of the first items as fit in the columns, and the last.
func abridge(count, columns int, item func(i int) string) string {
	var shown []string
	for i, width := 0, 0; i < count; i++ {
		if width += text.Width(item(i)) + 2; width > columns && i > 0 && i < count-2 {
			shown = append(shown, fmt.Sprintf("… %s more …", text.Number(count-1-i)), item(count-1))
			break
		}
		shown = append(shown, item(i))
	}
	return strings.Join(shown, "; ")
}

func abridgeNames(names []string) string {
	return abridge(len(names), mostListWidth, func(i int) string { return names[i] })
}

// moveSummary joins the names of moves, leaving out the middle of a very long list.
func moveSummary(names []string) string {
	const most, atEachEnd = 200, 20
	if len(names) == 0 {
		return "the start is a goal"
	}
	if len(names) > most {
		names = slices.Concat(names[:atEachEnd], []string{"… " + text.Number(len(names)-2*atEachEnd) + " more …"}, names[len(names)-atEachEnd:])
	}
	return strings.Join(names, "; ")
}

func conventionFact(c prose.Convention) document.Fact {
	return document.Fact{Name: strings.ToUpper(c.Name[:1]) + c.Name[1:], Value: c.Value + ": " + c.Meaning}
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}
