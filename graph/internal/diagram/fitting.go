package diagram

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/stategraph/stategraph/graph/internal/layout"
)

// Fitting a figure to a sheet is a best-first search. A candidate is a form of the nodes
// and labels, with a layout, a direction and a folding. It begins at a scale that it cannot
// exceed, and each time that it fails to fit it goes on at a smaller one. The first that
// fits has the best score.

// fitted is how a figure lies on its sheet.
type fitted struct {
	scale, headingScale float64 // in pixels to a point
	headroom            float64 // for badges, above the layout
}

// overhang is how far outlines and marks reach beyond a layout.
const overhang = 4

// What a candidate loses by each compromise. A loss of 1 is made up for by text that is 40%
// larger, as long as both are legible.
const (
	lossInitials    = 0.9
	lossOneRow      = 1.3
	lossText        = 2.8
	lossScores      = 3.0
	lossRules       = 0.8
	lossWrapped     = 0.1
	lossShortLabels = 0.9
	lossNoLabels    = 2.2
	lossDirection   = 0.15
	lossTreeAcross  = 1.2
	lossCurves      = 0.9 // where straight lines were tried
	lossTight       = 0.5
	lossStagger     = 1.4
	lossEachTurn    = 1.0 // past two at each fold
	lossFold        = 0.7
	lossTreeFold    = 2.6
	lossEachLeg     = 0.1
	lossLayout      = 4.0
)

type candidate struct {
	form    *form
	plan    layout.Plan
	kind    string // of layout
	graph   layout.Graph
	loss    float64
	room    layout.Size // in pixels
	scale   float64
	tries   int
	natural *layout.Layout // once the tries are spent
}

// score ranks every legible candidate above all others, among which size counts for more.
func (c *candidate) score(sheet Sheet) float64 {
	gain := math.Log(c.scale / sheet.legibleScale())
	if gain < 0 {
		return -100 + 20*gain - c.loss
	}
	const ample = 0.29 // text a third larger than legible, past which size matters less
	return 3*min(gain, ample) + 1.2*max(0, gain-ample) - c.loss
}

// setScale gives the graph the room that the sheet has at a scale.
func (c *candidate) setScale(scale float64) {
	c.scale = scale
	c.graph.Room = layout.Size{W: max(1, c.room.W/scale-2*overhang), H: max(1, c.room.H/scale-2*overhang-c.graph.Headroom)}
}

// scaleToHold returns the scale at which a layout of that size fills the room.
func (c *candidate) scaleToHold(size layout.Size) float64 {
	return min(c.room.W/(size.W+2*overhang), c.room.H/(size.H+2*overhang+c.graph.Headroom))
}

// try returns the candidate's layout if that fits. Otherwise it lowers the scale, with a
// stop at the least that is legible. After many tries it settles for the natural layout.
func (c *candidate) try(ctx context.Context, sheet Sheet) *layout.Layout {
	const mostTries = 24
	c.tries += 1 + len(c.graph.Links)/100
	if c.tries > mostTries && c.natural == nil {
		c.graph.Room = layout.Size{}
		c.natural, _ = c.plan.Layout(ctx, c.graph)
		if c.natural != nil {
			c.scale = min(c.scale, c.scaleToHold(c.natural.Size))
		}
		return nil
	}
	if c.natural != nil {
		return c.natural
	}
	l, clean := c.plan.Layout(ctx, c.graph)
	holds := c.scaleToHold(l.Size)
	if clean && holds >= c.scale*0.999 { // the rest comes out of the overhang
		return l
	}
	next := min(c.scale*0.985, max(holds, c.scale*0.96))
	if !clean || c.scale <= sheet.legibleScale() {
		next = min(c.scale*0.96, max(holds, c.scale*0.8))
	}
	if c.scale > sheet.legibleScale() && next < sheet.legibleScale()*1.005 {
		next = sheet.legibleScale()
	}
	c.setScale(next)
	return nil
}

// errIllegible ends a search for a legible figure.
var errIllegible = errors.New("no form of the figure is legible")

// ArrangeLegibly is like [Figure.Arrange] for a figure with a Fit, but gives up as soon as
// its text cannot be legible.
func (f *Figure) ArrangeLegibly(ctx context.Context) bool {
	if len(f.Nodes) > MaxLegible {
		return false
	}
	if _, err := f.arrange(ctx, f.Style.sheet().legibleScale()); err != nil {
		return false
	}
	smallest, legible := f.TextSize()
	return smallest >= legible // dots have no text, and count as legible
}

// fitSheet arranges the figure in the form that suits its sheet best, at no less than a scale.
func (f *Figure) fitSheet(ctx context.Context, least float64) error {
	sheet := f.Style.sheet()
	candidates, err := f.candidates(ctx, sheet)
	if err != nil {
		return err
	}
	best, places, err := bestFit(ctx, sheet, candidates, least)
	if err != nil {
		return err
	}
	headingScale := best.form.heading.scale

	// Beside large text the heading grows too, if the body can spare the room.
	if larger := min(0.95*best.scale, sheet.scaleFor(largestHeadingText)); larger > 1.05*sheet.legibleScale() {
		again, h := *best, best.form.page().headingAt(sheet, larger)
		again.room = layout.Size{W: h.room.W, H: h.room.H}
		again.natural = nil
		again.setScale(again.scale)
		_, l, err := bestFit(ctx, sheet, []*candidate{&again}, 0)
		if err != nil {
			return err
		}
		if min(again.scale, h.scale) > headingScale {
			best, places, headingScale = &again, l, h.scale
		}
	}
	*f = *best.form.Figure
	f.Style.Layout, f.Style.Direction, f.folded = best.kind, Down, best.graph.Legs > 1
	if best.graph.Sideways {
		f.Style.Direction = Right
	}
	f.places, f.fitted = places, &fitted{best.scale, headingScale, best.graph.Headroom}
	return nil
}

func bestFit(ctx context.Context, sheet Sheet, candidates []*candidate, least float64) (*candidate, *layout.Layout, error) {
	for ctx.Err() == nil {
		best := candidates[0]
		for _, c := range candidates {
			if c.score(sheet) > best.score(sheet)+1e-9 {
				best = c
			}
		}
		if best.scale < least {
			return nil, nil, errIllegible
		}
		if l := best.try(ctx, sheet); l != nil {
			return best, l, nil
		}
	}
	return nil, nil, ctx.Err()
}

// candidates returns every combination of the choices that the asked style leaves open.
func (f *Figure) candidates(ctx context.Context, sheet Sheet) ([]*candidate, error) {
	forms := f.forms(sheet)
	kinds := []string{f.Style.Layout}
	if f.asked.Layout == "" && !f.inRows() && f.board == nil && f.Span() <= quickLabelledSpan {
		kinds = append(kinds, Layered)
	}
	var all []*candidate
	for k, kind := range kinds {
		shaped := *forms[0].Figure
		shaped.Style.Layout = kind
		plan, err := shaped.plan(ctx, forms[0].graph)
		if err != nil {
			return nil, err
		}
		courses := shaped.courses(sheet)
		var direct layout.Plan
		if slices.ContainsFunc(courses, func(c course) bool { return c.direct }) {
			direct = layout.Direct(plan)
		}
		for _, form := range forms {
			for _, course := range courses {
				c := &candidate{
					form: form, plan: plan, kind: kind, graph: form.graph, loss: form.loss + course.loss + float64(k)*lossLayout,
					room: layout.Size{W: form.heading.room.W, H: form.heading.room.H},
				}
				if course.direct {
					c.plan = direct
				}
				c.graph.Sideways, c.graph.Legs, c.graph.Tight, c.graph.Staggered = course.sideways, course.legs, course.tight, course.staggered
				if course.legs > 1 || shaped.needsLikeBoxes() {
					c.graph.Nodes = alike(c.graph.Nodes)
				}
				c.setScale(1)
				c.setScale(min(c.scaleToHold(c.plan.Least(c.graph)), sheet.scaleFor(largestBodyText)))
				all = append(all, c)
			}
		}
	}
	return all, nil
}

// course is the way that a layout runs, and how closely it is packed.
type course struct {
	sideways, tight, staggered, direct bool
	legs                               int
	loss                               float64
}

// courses returns the ways that are worth trying. A tree is best downwards, and a graph
// along the sheet's longer side. A direction that was asked for is never folded.
func (f *Figure) courses(sheet Sheet) []course {
	if f.panels != nil {
		return []course{{sideways: f.asked.Direction == Right, tight: true}}
	}
	if !f.inRows() {
		if f.Style.Layout == Stress && f.asked.Direction == "" {
			return []course{{}, {sideways: true, loss: lossDirection}}
		}
		return []course{{sideways: f.asked.Direction == Right}}
	}
	ranks := f.Ranks()
	branching := f.TreeShaped() && len(f.Nodes) > slices.Max(ranks)+1
	shapes := []course{{legs: 1}}
	if branching {
		shapes = append(shapes, course{legs: 1, staggered: true, loss: lossStagger})
	} else if !f.TreeShaped() && len(f.Edges) <= layout.MaxDirectLinks {
		shapes = []course{{legs: 1, direct: true}, {legs: 1, loss: lossCurves}}
	}
	if f.asked.Direction == "" {
		unfolded := shapes[len(shapes)-1]
		for _, fold := range f.foldings(ranks, branching) {
			if !branching {
				fold.loss += unfolded.loss
			}
			shapes = append(shapes, fold)
		}
	}
	var courses []course
	for _, direction := range []string{Down, Right} {
		for _, c := range shapes {
			c.sideways = direction == Right
			switch {
			case direction != cmp.Or(f.asked.Direction, direction):
				continue
			case branching && c.sideways:
				c.loss += lossTreeAcross
			case !branching && c.sideways != (sheet.W > sheet.H):
				c.loss += lossDirection
			}
			tight := c
			tight.tight, tight.loss = true, c.loss+lossTight
			courses = append(courses, c, tight)
		}
	}
	return courses
}

// foldings returns the numbers of legs that could suit some sheet. A fold is the worse the
// more edges must turn in it.
func (f *Figure) foldings(ranks []int, branching bool) (folds []course) {
	const fewestRows = 4 // in a leg
	rows := slices.Max(ranks) + 1
	for legs := 2; legs <= rows/fewestRows && legs*legs <= 4*rows && legs*len(f.Nodes) <= 2*rows*rows+40; legs += 1 + legs/6 {
		loss, perLeg, turns := lossFold+lossEachLeg*math.Log2(float64(legs-1)), (rows+legs-1)/legs, 0
		if branching {
			loss += lossTreeFold - lossFold
		}
		for _, e := range f.Edges {
			if ranks[e.From]/perLeg != ranks[e.To]/perLeg {
				turns++
			}
		}
		loss += lossEachTurn * max(0, float64(turns)/float64(legs-1)-2)
		folds = append(folds, course{legs: legs, loss: loss})
	}
	return folds
}

// TextSize returns the size in pixels of the smallest text of a figure that is arranged
// to fit a sheet, and the least that is legible there. For any other figure both are 0.
func (f *Figure) TextSize() (smallest, legible float64) {
	if f.fitted == nil {
		return 0, 0
	}
	return smallestSize * min(f.fitted.scale, f.fitted.headingScale), f.Style.sheet().Legible
}
