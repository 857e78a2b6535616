package report_test

import (
	"runtime"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/analysis"
	"github.com/stategraph/stategraph/graph/report"
)

func liveBytes() int64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&m)
	return int64(m.HeapAlloc)
}

// gauge discards what is written, and notes the live heap at its tenth write.
type gauge struct{ writes, live int64 }

func (g *gauge) Write(p []byte) (int, error) {
	g.writes++
	if g.writes == 10 {
		g.live = liveBytes()
	}
	return len(p), nil
}

func TestAListOfStatesIsNeverHeld(t *testing.T) {
	const states = 50_000
	allGoals := graph.Define(graph.Spec[int]{
		Moves: func(s int, move func(string, int)) { move("on", (s+1)%states) },
		Goal:  func(int) bool { return true },
	})
	a, err := analysis.Analyze(t.Context(), allGoals, graph.Options{})
	if err != nil {
		t.Fatal(err)
	}
	goals := report.View{List: "goals"}
	for _, f := range report.Formats() {
		var out gauge
		before := liveBytes()
		if err := f.Write(&out, report.Analysis(a, goals, graph.Options{}, nil), false); err != nil {
			t.Fatal(err)
		}
		if held := out.live - before; out.live == 0 || held > 4*states {
			t.Errorf("%s holds %d bytes for %d states, after %d writes", f.Name, held, states, out.writes)
		}
	}
	runtime.KeepAlive(a)
}
