package paths

import (
	"math/big"
	"math/bits"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/budget"
	"github.com/stategraph/stategraph/graph/internal/table"
)

// count returns the number of solutions in the subgraph, by the quickest exact way
// that fits it. With an error, the number is how many it found.
func (l *lister) count() (*big.Int, error) {
	if order := l.sorted(); order != nil {
		return l.countAcyclic(order), nil
	}
	const mostForSets = 512
	if nodes, _ := l.members(); len(nodes) <= mostForSets {
		return newSetCounter(l.subgraph, nodes, l.steps, l.memory).count()
	}
	err := l.depthFirst()
	return big.NewInt(l.found), err
}

// countAcyclic adds up the ways to each node, holding only those of the nodes
// that are reached and not yet passed.
func (g subgraph) countAcyclic(order []graph.NodeID) *big.Int {
	total, ways := new(big.Int), make([]*big.Int, g.Len())
	var spare []*big.Int
	ways[0] = big.NewInt(1)
	for _, n := range order {
		if g.isGoal(n) {
			total.Add(total, ways[n])
		}
		for e, end := g.Out(n); e < end; e++ {
			switch to := g.Target(e); {
			case !g.has(n, e):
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

// setCounter counts the solutions of a small subgraph by memoised search. How
// many ways go on from a node depends only on which unvisited nodes it can still
// reach, and many different beginnings leave the same set.
type setCounter struct {
	steps  *budget.Steps
	memory *budget.Memory
	words  int        // in a set
	next   [][]int    // by member: the member that each move leads to
	around [][]uint64 // by member: the set of those
	goals  []uint64

	known *table.Index // a set followed by a member
	ways  []big.Int    // by entry of known
	keys  []graph.State
	todo  []uint64
}

func newSetCounter(g subgraph, nodes []graph.NodeID, steps *budget.Steps, memory *budget.Memory) *setCounter {
	words := (len(nodes) + 63) / 64
	c := &setCounter{
		steps: steps, memory: memory, words: words, known: table.NewIndex(words+1, memory),
		goals: make([]uint64, words), todo: make([]uint64, words),
	}
	member := make(map[graph.NodeID]int, len(nodes))
	for i, n := range nodes {
		member[n] = i
	}
	for i, n := range nodes {
		var next []int
		around := make([]uint64, words)
		for e, end := g.Out(n); e < end; e++ {
			if to := member[g.Target(e)]; g.has(n, e) {
				next = append(next, to)
				around[to/64] |= 1 << (to % 64)
			}
		}
		if g.isGoal(n) {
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
// recurses no deeper than the subgraph is large.
func (c *setCounter) addWays(sum *big.Int, member int, free []uint64, depth int) error {
	if inSet(c.goals, member) {
		sum.Add(sum, big.NewInt(1))
		return nil
	}
	key := c.keys[depth]
	reach := key[:c.words]
	steps, reachesGoal := c.flood(reach, member, free)
	if err := c.steps.Spend(steps); err != nil || !reachesGoal {
		return err
	}
	key[c.words] = uint64(member)
	if entry := c.known.Find(key); entry != table.None {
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
	return c.memory.Take(bytesOfNumber)
}

// flood sets reach to the free members, but for from itself, that from can reach.
// It reports whether a goal is among them.
func (c *setCounter) flood(reach []uint64, from int, free []uint64) (steps int, reachesGoal bool) {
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
		reachesGoal = reachesGoal || reach[i]&goals != 0
	}
	return steps, reachesGoal
}
