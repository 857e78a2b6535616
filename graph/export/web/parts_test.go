package web

import (
	"strings"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/figure"
	"github.com/stategraph/stategraph/graph/report"
	"github.com/stategraph/stategraph/graph/search"
)

func TestAVeryLongReportIsCutAndSaysSo(t *testing.T) {
	for _, c := range []struct{ moves, rows, notices int }{{100, 101, 0}, {1_999, 2_000, 1}, {2_000, 2_000, 2}, {50_000, 2_000, 2}} {
		o := graph.Options{}
		p := graph.Define(graph.Spec[int]{
			Moves: func(s int, move func(string, int)) { move("前进", min(s+1, c.moves)) },
			Goal:  func(s int) bool { return s == c.moves },
		})
		page := NewPage(p, o, figure.Style{})
		must(0, page.AddReport("Steps", report.Solve(p, must(search.Solve(t.Context(), p, o)), o, nil)))
		must(0, page.AddReport("Solutions", report.Solutions(t.Context(), p, must(search.Prepare(t.Context(), p, search.Query{}, o))).Report))
		html := string(written(page))
		rows, notices := strings.Count(html, "<td>前进</td>")+1, strings.Count(html, "is cut short here")
		if rows != c.rows || notices != c.notices || len(html) > 300_000 || !strings.Contains(html, "1 solution in all.") {
			t.Errorf("%d moves: %d rows and %d notices in %d bytes, want %d and %d", c.moves, rows, notices, len(html), c.rows, c.notices)
		}
	}
}
