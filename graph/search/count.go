package search

import (
	"math/big"
	"math/bits"

	"github.com/stategraph/stategraph/graph"
)

// count returns the number of solutions in the region, by the quickest exact way
// that fits it. With an error, the number is how many it found.
func (r region) count(meter *graph.Meter, budget *graph.Budget) (*big.Int, error) {
	if order := r.sorted(); order != nil {
		return r.countAcyclic(order), nil
	}
	const mostForSets = 512
	if nodes, _ := r.members(); len(nodes) <= mostForSets {
		return newSetCounter(r, nodes, meter, budget).count()
	}
	l := &lister{region: r, meter: meter}
	err := l.depthFirst()
	return big.NewInt(l.found), err
}

// sorted returns the region's members so that all moves go forward, or nil if
// they hold a cycle.
func (r region) sorted() []graph.NodeID {
	nodes, entering := r.members()
	if entering[0] > 0 {
		return nil
	}
	order := nodes[:1]
	for i := 0; i < len(order); i++ {
		for e, end := r.Out(order[i]); e < end; e++ {
			if to := r.Target(e); r.has(order[i], e) {
				if entering[to]--; entering[to] == 0 {
					order = append(order, to)
				}
			}
		}
	}
	if len(order) < len(nodes) {
		return nil
	}
	return order
}

// countAcyclic adds up the ways to each node, holding only those of the nodes
// that are reached and not yet passed.
func (r region) countAcyclic(order []graph.NodeID) *big.Int {
	total, ways := new(big.Int), make([]*big.Int, r.Len())
	var spare []*big.Int
	ways[0] = big.NewInt(1)
	for _, n := range order {
		if r.isGoal(n) {
			total.Add(total, ways[n])
		}
		for e, end := r.Out(n); e < end; e++ {
			switch to := r.Target(e); {
			case !r.has(n, e):
			case ways[to] != nil:
				ways[to].Add(ways[to], ways[n])
			case len(spare) > 0:
				ways[to], spare = spare[len(spare)-1].Set(ways[n]), spare[:len(spare)-1]
			default:
				ways[to] = new(big.Int).Set(ways[n])
			}
		}
		spare, ways[n] = append(spare, ways[n]), nil
	}
	return total
}

// setCounter counts the solutions of a small region without listing them. How
// many ways go on from a node depends only on which unvisited nodes it can still
// reach, and many different beginnings leave the same set.
type setCounter struct {
	meter  *graph.Meter
	budget *graph.Budget
	words  int        // in a set
	next   [][]int    // by member: the member that each move leads to
	around [][]uint64 // by member: the set of those
	goals  []uint64

	known *graph.Index // a set followed by a member
	ways  []big.Int    // by entry of known
	keys  []graph.State
	todo  []uint64
}

func newSetCounter(r region, nodes []graph.NodeID, meter *graph.Meter, budget *graph.Budget) *setCounter {
	words := (len(nodes) + 63) / 64
	c := &setCounter{
		meter: meter, budget: budget, words: words, known: graph.NewIndex(words+1, budget),
		goals: make([]uint64, words), todo: make([]uint64, words),
	}
	member := make(map[graph.NodeID]int, len(nodes))
	for i, n := range nodes {
		member[n] = i
	}
	for i, n := range nodes {
		var next []int
		around := make([]uint64, words)
		for e, end := r.Out(n); e < end; e++ {
			if to := member[r.Target(e)]; r.has(n, e) {
				next = append(next, to)
				around[to/64] |= 1 << (to % 64)
			}
		}
		if r.isGoal(n) {
			c.goals[i/64] |= 1 << (i % 64)
		}
		c.next, c.around = append(c.next, next), append(c.around, around)
		c.keys = append(c.keys, make(graph.State, words+1))
	}
	return c
}

func (c *setCounter) count() (*big.Int, error) {
	all := make([]uint64, c.words)
	for i := range all {
		all[i] = ^uint64(0)
	}
	total := new(big.Int)
	return total, c.addWays(total, 0, all, 0)
}

func inSet(set []uint64, i int) bool { return set[i/64]>>(i%64)&1 != 0 }

// addWays adds to sum the ways from a member to a goal through the free set. It
// recurses no deeper than the region is large.
func (c *setCounter) addWays(sum *big.Int, member int, free []uint64, depth int) error {
	if inSet(c.goals, member) {
		sum.Add(sum, big.NewInt(1))
		return nil
	}
	key := c.keys[depth]
	reach := key[:c.words]
	steps, hopeful := c.flood(reach, member, free)
	if err := c.meter.Spend(steps); err != nil || !hopeful {
		return err
	}
	key[c.words] = uint64(member)
	if entry := c.known.Find(key); entry != graph.NoNode {
		sum.Add(sum, &c.ways[entry])
		return nil
	}
	var ways big.Int
	defer sum.Add(sum, &ways)
	for _, to := range c.next[member] {
		if inSet(reach, to) {
			if err := c.addWays(&ways, to, reach, depth+1); err != nil {
				return err
			}
		}
	}
	if _, _, err := c.known.Add(key); err != nil {
		return err
	}
	const bytesOfNumber = 128
	c.ways = append(c.ways, ways)
	return c.budget.Take(bytesOfNumber)
}

// flood sets reach to the free members, but for from itself, that from can reach.
// It reports whether a goal is among them.
func (c *setCounter) flood(reach []uint64, from int, free []uint64) (steps int, hopeful bool) {
	clear(reach)
	reach[from/64], c.todo[from/64] = 1<<(from%64), 1<<(from%64)
	for w := 0; w < len(c.todo); {
		if c.todo[w] == 0 {
			w++
			continue
		}
		member := w*64 + bits.TrailingZeros64(c.todo[w])
		c.todo[w] &= c.todo[w] - 1
		for i, around := range c.around[member] {
			added := around & free[i] &^ reach[i]
			reach[i] |= added
			c.todo[i] |= added
		}
		steps, w = steps+1, 0
	}
	reach[from/64] &^= 1 << (from % 64)
	for i, goals := range c.goals {
		hopeful = hopeful || reach[i]&goals != 0
	}
	return steps, hopeful
}
