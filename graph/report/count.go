package report

import (
	"fmt"
	"strconv"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

// Count reports the size of a state graph. Stop is the error that ended
// exploring, if any.
func Count(p graph.Puzzle, s graph.Summary, o graph.Options, stop error) *Report {
	r := New(p, "state space", SizeFacts(s)...)
	r.Add(depthBars(s, 200))
	if !s.Complete {
		r.Add(Incomplete(o, stop))
	}
	r.JSON = JSONOf(s)
	return r
}

// SizeFacts returns the counts of a summary.
func SizeFacts(s graph.Summary) Facts {
	facts := Facts{{"States", text.Number(s.States)}, {"Moves", text.Number(s.Moves)}}
	if s.IllegalStates > 0 {
		facts = append(facts, Fact{"Illegal", text.Count(s.IllegalStates, "state") + ", reached by " + text.Count(s.IllegalMoves, "move")})
	}
	return append(facts, Fact{"Goals", text.Number(s.Goals)}, Fact{"Depth", text.Count(s.Depth, "move")})
}

// depthBars charts the states by depth, joining depths to keep to so many bars.
func depthBars(s graph.Summary, most int) Bars {
	b := Bars{Label: "Depth", Value: "States"}
	each := (len(s.ByDepth) + most - 1) / most
	for first := 0; first < len(s.ByDepth); first += each {
		last := min(first+each, len(s.ByDepth)) - 1
		bar := Bar{Label: strconv.Itoa(first)}
		if last > first {
			bar.Label = fmt.Sprintf("%d–%d", first, last)
		}
		for _, states := range s.ByDepth[first : last+1] {
			bar.Value += states
		}
		b.Bars = append(b.Bars, bar)
	}
	return b
}
