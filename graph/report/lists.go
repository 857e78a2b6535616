package report

import (
	"github.com/stategraph/stategraph/graph/internal/wording"
	"github.com/stategraph/stategraph/graph/text"
)

const listSeparator = "; "

// abridgeToWidth joins as many of the first items as fit in the columns, and the last.
func abridgeToWidth(count, columns int, item func(i int) string) string {
	head := 0
	for ; head < count; head++ {
		columns -= text.Width(item(head)) + len(listSeparator)
		if columns < 0 && head > 0 {
			break
		}
	}
	return wording.Abridge(count, head, 1, wording.ReportMiddle, item)
}

// moveSummary joins the names of moves, leaving out the middle of a very long list.
func moveSummary(names []string) string {
	const most, atEachEnd = 200, 20
	head := len(names)
	if head == 0 {
		return wording.ReportStartIsGoal.Text()
	}
	if head > most {
		head = atEachEnd
	}
	return wording.Abridge(len(names), head, atEachEnd, wording.ReportMiddle, itemOf(names))
}

func itemOf(list []string) func(int) string { return func(i int) string { return list[i] } }
