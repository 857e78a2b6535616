package analysis

import (
	"slices"

	"github.com/stategraph/stategraph/graph"
)

// DeadEnds marks the nodes that a player can reach without passing a goal, and
// from which no goal can be reached. It marks none in a puzzle with no goal, and
// none from which a cut node can be reached.
func DeadEnds(s *graph.Space) ([]bool, error) {
	dead := make([]bool, s.Len())
	if s.Puzzle().Describe().Goal == "" {
		return dead, nil
	}
	o, err := newOutlook(s, s.Budget(), nil)
	if err != nil {
		return nil, err
	}
	p, err := o.play()
	if err != nil {
		return nil, err
	}
	for _, n := range p.lost {
		dead[n] = !s.Cut(n) // a tree may know the state from another node
	}
	return dead, nil
}

// play is the part of a space that a player can reach without passing a goal.
type play struct {
	space   *graph.Space
	arrival []graph.EdgeID // of each node, on a route with the fewest moves
	lost    []graph.NodeID // the nodes that lead to no goal, nearest first
	whole   bool           // it has no open node
}

func (o *outlook) play() (*play, error) {
	p := &play{space: o.Space, whole: true}
	if o.Complete() && !o.anyLost() {
		return p, nil
	}
	var err error
	if p.arrival, err = graph.Allocate[graph.EdgeID](o.budget, o.Len()); err != nil {
		return nil, err
	}
	for n := range p.arrival {
		p.arrival[n] = graph.NoEdge
	}
	queue := append(o.queue[:0], 0)
	for i := 0; i < len(queue); i++ {
		n := queue[i]
		if o.isGoal(n) {
			continue
		}
		p.whole = p.whole && !o.Cut(n)
		for e, end := o.Out(n); e < end; e++ {
			if next := o.Target(e); next != 0 && p.arrival[next] == graph.NoEdge {
				p.arrival[next], queue = e, append(queue, next)
			}
		}
	}
	lost := slices.DeleteFunc(queue, func(n graph.NodeID) bool { return !o.isLost(n) })
	if err := graph.Reserve(o.budget, &p.lost, len(lost)); err != nil {
		return nil, err
	}
	p.lost = append(p.lost, lost...)
	return p, nil
}

func (o *outlook) anyLost() bool {
	for n := range o.nodes() {
		if o.toGoal[n] < 0 && o.isLost(n) {
			return true
		}
	}
	return false
}

// stuck returns the lost nodes that have no legal move.
func (p *play) stuck() []graph.NodeID {
	isLegal := func(n graph.NodeID) bool { return p.space.Tag(n) != graph.Illegal }
	var stuck []graph.NodeID
	for _, n := range p.lost {
		if !slices.ContainsFunc(p.space.Targets(n), isLegal) {
			stuck = append(stuck, n)
		}
	}
	return stuck
}

// routeTo returns the fewest moves to a lost node that pass no goal.
func (p *play) routeTo(n graph.NodeID) Example {
	var route []graph.EdgeID
	for ; n != 0; n = p.space.Source(p.arrival[n]) {
		route = append(route, p.arrival[n])
	}
	slices.Reverse(route)
	return Example{p.space, route}
}

// finding takes its example from the routes that pass no goal.
func (p *play) finding(nodes []graph.NodeID) Finding {
	f := Finding{Nodes: nodes, Exact: p.whole}
	if len(nodes) > 0 {
		f.Example = p.routeTo(nodes[0])
	}
	return f
}

func (a *analyst) findDeadEnds() error {
	p, err := a.play()
	if err != nil {
		return err
	}
	if a.Stuck = p.finding(p.stuck()); !a.hasGoal() {
		return nil
	}
	a.DeadEnds, a.FatalExact = p.finding(p.lost), !a.isOpen(0)
	for e, end := a.Out(0); e < end && !a.isGoal(0); e++ {
		if next := a.Target(e); a.isLost(next) {
			a.Fatal = append(a.Fatal, e)
		} else if a.toGoal[next] < 0 && a.distance(next) == Unknown {
			a.FatalExact = false
		}
	}
	return nil
}
