package web

import (
	"context"
	"math"
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/figure/canvas"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/graph/internal/fit"
	"github.com/stategraph/stategraph/graph/internal/prose"
	"github.com/stategraph/stategraph/graph/internal/slice"
	"github.com/stategraph/stategraph/graph/internal/vector"
	"github.com/stategraph/stategraph/graph/internal/wording"
	"github.com/stategraph/stategraph/graph/search"
)

// traceFacts is what the page says of a search as a whole.
type traceFacts struct {
	Conventions []prose.Convention
	Outcome     string
	Solved      bool
}

// Replay gives the page an explorer that steps through a search of its puzzle. For
// one with more steps than [fit.PageSteps] it returns [fit.ErrPageTooLarge].
func (p *Page) Replay(ctx context.Context, t *search.Trace) error {
	if fit.PageSteps(t) < t.Kept {
		return fit.ErrPageTooLarge
	}
	toGoal, err := findGoalDistances(ctx, p.puzzle, nil, p.options)
	if err != nil {
		return err
	}
	pg := newPageGraph(p.puzzle, toGoal)
	line := newTimeline(t, pg.words)
	e := &explorer{Kind: t.Strategy.Title.Text(), Trace: factsOf(t), Data: data{Tree: true, Routes: []route{}, Fates: fateNames(), Found: -1}}
	var counts [len(graph.Tags)]int
	room := diagram.MaxNodes // over all iterations
	for i, it := range t.Iterations {
		if i > 0 && len(it.Steps) == 0 {
			break
		}
		sub, err := pg.add(ctx, slice.WholeTree(it.Tree))
		if err != nil {
			return err
		}
		line.add(it, sub.first)
		for tag, count := range it.TagCounts() {
			counts[tag] += count
		}
		if route := it.SolutionNodes(); len(route) > 0 {
			e.Data.Found = sub.node(slices.Max(route))
		}
		s := drawing{First: sub.first, End: pg.tag.end(), Drawn: it.Len() <= room}
		if t.Strategy.Iterates() {
			s.Name = diagram.IterationName(t, i, false)
		}
		if s.Drawn {
			d, err := p.drawGrowth(ctx, t, i, sub, line)
			if err != nil {
				return err
			}
			s.SVG = inline(d)
		}
		room -= it.Len()
		e.Data.Drawings = append(e.Data.Drawings, s)
	}
	e.Tags = tagSwitches(counts)
	if e.Data.Drawings[0].Drawn {
		e.Keys = []key{{Class: "sign waiting", Text: wording.PageInOpen.Text()}, {Class: "cut", Text: wording.PageNotExpanded.Text()}}
		e.Caption = []string{wording.PageStepNumbers.Text()}
	}
	if room < 0 {
		e.Caption = append(e.Caption, wording.PageTreeCharted.Text())
	}
	if t.Kept < t.Taken {
		e.Caption = append(e.Caption, cutNotice(t))
	}
	return p.install(ctx, e, pg, line.columns())
}

func factsOf(t *search.Trace) *traceFacts {
	if t.Kept < t.Taken {
		return &traceFacts{Conventions: prose.Conventions(t.Conventions, t.Depth), Outcome: cutNotice(t)}
	}
	return &traceFacts{prose.Conventions(t.Conventions, t.Depth), prose.Outcome(t), t.Path != nil}
}

func cutNotice(t *search.Trace) string {
	return wording.PageTraceCut.Text(t.Kept, t.Taken)
}

// drawGrowth draws an iteration's tree so that it can grow. A node that waits in OPEN
// is drawn a second time, as it looks until it leaves.
func (p *Page) drawGrowth(ctx context.Context, t *search.Trace, index int, sub *subgraph, line *timeline) (*canvas.Drawing, error) {
	f, err := diagram.NewTrace(t, diagram.WholeIteration(t, index), p.style)
	if err != nil {
		return nil, err
	}
	figures, err := p.inBothThemes(ctx, f)
	if err != nil {
		return nil, err
	}
	hideRoute(figures)
	d, err := p.draw(ctx, figures)
	if err != nil {
		return nil, err
	}
	owners := sub.number(d, figures[0])

	leaves := func(n graph.NodeID) bool {
		return line.generated[sub.node(n)] < line.left[sub.node(n)] && line.left[sub.node(n)] != never
	}
	for _, f := range figures {
		for i := range f.Nodes {
			if n := &f.Nodes[i]; leaves(n.ID) {
				n.Badge, n.Remark = "", wording.PageWaits.Text()
				if n.Tag != graph.Goal {
					n.Tag, n.Cut = graph.Valid, true
				}
			}
		}
	}
	early, err := p.draw(ctx, figures)
	if err != nil {
		return nil, err
	}
	sub.number(early, figures[0])

	var groups []vector.Group
	for i, g := range d.Groups {
		if n, waiting := owners[i], early.Groups[i]; n != graph.NoNode && leaves(n) {
			left := int(line.left[sub.node(n)])
			waiting.Data = append(waiting.Data, vector.Datum{Name: "until", Value: left})
			g.Data = append(g.Data, vector.Datum{Name: "since", Value: left})
			groups = append(groups, waiting)
		}
		groups = append(groups, g)
	}
	d.Groups = groups
	return d, nil
}

// never is the step of what does not happen.
const never = math.MaxInt32
