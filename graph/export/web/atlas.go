package web

import (
	"context"
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/graph/internal/slice"
)

// atlas holds the page's nodes and moves, which it numbers anew from 0. The
// columns are described in script/data.js.
type atlas struct {
	puzzle  graph.Puzzle
	ahead   *outlook
	texts   lines
	words   *vocabulary
	regions []*region

	tag, cut, rule, label, depth, distance, remaining, arrival, parent, repeats, firstMove column
	target, name, cost, verdict, merit                                                     column
}

func newAtlas(p graph.Puzzle, ahead *outlook) *atlas {
	return &atlas{puzzle: p, ahead: ahead, words: newVocabulary(), firstMove: column{0}}
}

func (a *atlas) columns() map[string]column {
	return map[string]column{
		"tag": a.tag, "cut": a.cut, "rule": a.rule, "label": a.label, "depth": a.depth, "distance": a.distance,
		"remaining": a.remaining, "arrival": a.arrival, "parent": a.parent, "repeats": a.repeats, "firstMove": a.firstMove,
		"target": a.target, "name": a.name, "cost": a.cost, "verdict": a.verdict, "merit": a.merit,
	}
}

// region is a slice whose nodes are in an atlas, from first on.
type region struct {
	*slice.Slice
	atlas  *atlas
	first  int32
	ids    []graph.NodeID
	places []place // one for each of ids
}

// node returns the atlas's number for n, or -1 if the slice does not show it.
func (r *region) node(n graph.NodeID) int32 {
	if n != graph.NoNode && len(r.ids) == r.Space.Len() {
		return r.first + int32(n)
	}
	if i, shown := slices.BinarySearch(r.ids, n); shown {
		return r.first + int32(i)
	}
	return -1
}

// move returns the atlas's number for e, or -1 if the slice does not show it.
func (r *region) move(e graph.EdgeID) int32 {
	source := r.Space.Source(e)
	if !r.Shows(source) || !r.ShowsEdge(e) {
		return -1
	}
	move := r.atlas.firstMove[r.node(source)]
	for earlier, _ := r.Space.Out(source); earlier < e; earlier++ {
		move += flag(r.ShowsEdge(earlier))
	}
	return move
}

func (a *atlas) add(ctx context.Context, s *slice.Slice) (*region, error) {
	r := &region{Slice: s, atlas: a, first: a.tag.end(), ids: slices.Collect(s.Nodes())}
	a.regions, r.places = append(a.regions, r), make([]place, len(r.ids))
	for i, n := range r.ids {
		r.places[i] = a.ahead.locate(s.Space, n)
	}
	for i, n := range r.ids {
		if i%1024 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err := a.addNode(r, n, r.places[i]); err != nil {
			return nil, &graph.StateError{State: s.Space.Text(n), Err: err}
		}
		a.addMoves(r, n)
	}
	a.findWays(r.first)
	return r, nil
}

func (a *atlas) addNode(r *region, n graph.NodeID, at place) error {
	space := r.Space
	text := space.Text(n)
	label, err := ability.Label(a.puzzle, space.State(n))
	if err != nil {
		return err
	}
	if label == text {
		label = ""
	}
	depth, repeats := space.Depth(n), graph.NoNode
	if tree := r.Tree(); tree != nil {
		repeats = tree.Repeats(n)
	} else if at.twin != graph.NoNode {
		depth = a.ahead.graph.Depth(at.twin) // a slice may lack the shortest way there
	}
	a.texts.add(text)
	a.tag.add(int32(space.Tag(n)))
	a.cut.add(flag(r.Cut(n)))
	a.rule.add(a.words.number(a.puzzle.Describe().RuleName(space.Rule(n))))
	a.label.add(a.words.number(label))
	a.depth.add(int32(depth))
	a.distance.add(at.distance)
	a.remaining.add(a.words.number(a.ahead.leastCost(at)))
	a.repeats.add(r.node(repeats))
	a.arrival.add(-1)
	a.parent.add(-1)
	return nil
}

func (a *atlas) addMoves(r *region, n graph.NodeID) {
	space, from := r.Space, r.places[r.node(n)-r.first]
	for e, end := space.Out(n); e < end; e++ {
		if !r.ShowsEdge(e) {
			continue
		}
		target, cost := r.node(space.Target(e)), ""
		if a.puzzle.Describe().Weighted {
			cost = space.Cost(e).String()
		}
		verdict, merit := a.ahead.judge(space, e, from, r.places[target-r.first])
		a.target.add(target)
		a.name.add(a.words.number(space.MoveName(n, e)))
		a.cost.add(a.words.number(cost))
		a.verdict.add(int32(verdict))
		a.merit.add(merit)
	}
	a.firstMove.add(a.target.end())
}

// findWays gives each node its way from the root by the moves that the page has,
// since a slice may lack the move that discovered a node.
func (a *atlas) findWays(root int32) {
	for queue := []int32{root}; len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		for move := a.firstMove[n]; move < a.firstMove[n+1]; move++ {
			if next := a.target[move]; next != root && a.arrival[next] < 0 {
				a.arrival[next], a.parent[next], queue = move, n, append(queue, next)
			}
		}
	}
}
