package compile

import (
	"slices"
	"sort"
	"sync"
	"sync/atomic"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/lang"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// tracing tells how much of a move is left to a tracer.
type tracing uint8

const (
	untraced     tracing = iota
	tracedEffect         // its `when` is known to hold
	tracedWhole
)

// A trace is paid for with credit, in units of one interpreted move. So tracing takes only a share
// of the time that it saves, or of the time that the interpreter takes anyway.
const (
	hitCredit, missCredit = 12, 1
	traceCredit           = 100 // and 2 for each instruction
	missesBeforeTrace     = 3   // at one exit
	missesBeforeReview    = 512

	mostTraced      = 1 << 18 // instructions
	mostTracedTerms = 1 << 15
	mostSegments    = 256 // on one path
	widestExit      = 256
	traceWork       = 200_000
)

// tracer is a tracing JIT for the moves that are too large to translate whole. Each has a trace
// tree, which grows along the paths that states take. Goroutines follow the trees with no lock.
type tracer struct {
	trees [][2]tree // by rule, and by whether its `when` is known to hold

	growing sync.Mutex // guards the rest, and the counts in the trees
	compiler
	*assembler
	rules  []lang.Rule
	credit int
}

type tree struct {
	root         atomic.Pointer[segment]
	entry        exit
	hits, misses int // since the last review
	steps        int // of its longest trace
	tooFew       int // terms, in which its whole translation did not fit
}

// segment is straight-line code that tests guards, and the effect for the states that pass them.
type segment struct {
	program   program
	ways      []atomic.Pointer[segment] // by the outcome of the program, from firstExit on
	registers int                       // that it needs
	effect    effect

	exits    []exit
	parent   *exit
	way      int          // of the parent's
	computed []*term.Term // what the program puts into registers, in order
}

// exit is where a guard fails. It has one way on, or one for each value of the guard's term.
type exit struct {
	lang.Guard
	in             *segment
	firstWay, ways int32
	computed       int32 // how many terms the segment has computed by then
	misses         uint8
}

func newTracer(scope *lang.Scope, rules []lang.Rule) *tracer {
	c := newCompiler(scope, 0)
	t := &tracer{compiler: c, assembler: newAssembler(c.bits, true), rules: rules, trees: make([][2]tree, len(rules))}
	t.room = mostTraced
	return t
}

// follower follows the trees of a tracer for one goroutine.
type follower struct {
	*tracer
	registers frame
	hits      []int // by rule, that the tracer has not been told of
}

// find returns what a move does in a state, or nil if the interpreter must tell.
func (f *follower) find(move graph.Move, enabled bool, state []uint64) *effect {
	tree := &f.trees[move][term.Bit(enabled)]
	var last *segment
	way, depth := 0, 0
	for s := tree.root.Load(); s != nil; s = s.ways[way].Load() {
		if s.registers > len(f.registers) {
			f.growing.Lock()
			f.registers = append(f.registers, f.frame[len(f.registers):]...).clone()
			f.growing.Unlock()
		}
		end := s.program.run(f.registers, state, nil)
		if end == done {
			f.hits[move]++
			return &s.effect
		}
		last, way, depth = s, int(end-firstExit), depth+1
	}
	if depth < mostSegments && f.growing.TryLock() {
		defer f.growing.Unlock()
		rule := f.rules[move]
		if enabled {
			rule.When = nil
		}
		f.credit += f.hits[move]*hitCredit + missCredit
		tree.hits, tree.misses, f.hits[move] = tree.hits+f.hits[move], tree.misses+1, 0
		f.grow(tree, rule, state, last, way)
	}
	return nil
}

// grow adds to a tree the way that a state missed from a segment, or from the start, if that is likely to pay.
func (t *tracer) grow(tree *tree, rule lang.Rule, state []uint64, from *segment, way int) {
	e, link := &tree.entry, &tree.root
	if from != nil {
		i := sort.Search(len(from.exits), func(i int) bool { return int(from.exits[i].firstWay) > way })
		e, link = &from.exits[i-1], &from.ways[way]
	}
	e.misses = min(e.misses+1, missesBeforeTrace)
	switch {
	case tree.misses == missesBeforeReview:
		t.review(tree, rule)
	case t.credit >= traceCredit && e.misses == missesBeforeTrace && t.room > 0 && t.Len() < mostTracedTerms && link.Load() == nil:
		t.Allow(4 * traceWork)
		t.translator.Limit(traceWork, mostTracedTerms)
		room, trace := t.room, t.translator.Trace(rule, state)
		if s := t.segmentOf(trace, e, way-int(e.firstWay)); t.room > 0 {
			link.Store(s)
		}
		t.credit -= traceCredit + 2*(room-t.room)
		tree.steps, e.misses = max(tree.steps, trace.Steps), 0
	}
}

// review replaces a tree that has too many paths by the move's whole translation, if
// that would take less time than its misses do.
func (t *tracer) review(tree *tree, rule lang.Rule) {
	affordable := tree.steps * tree.misses / (tree.hits + tree.misses) / 2
	tree.hits, tree.misses = 0, 0
	if affordable <= 2*tree.tooFew {
		return
	}
	t.Allow(16 * traceWork)
	t.translator.Limit(4*traceWork, affordable)
	when := t.translator.When(&rule)
	writes, cost := t.translator.Effect(&rule)
	room, l := t.room, t.begin()
	t.room = mostInstructions
	l.check(bailedOut, term.Ranges(t.negate(when.Bailout).Parts(term.And)))
	whole := l.effectOf(&variant{safe: t.negate(cost.Bailout), writes: writes, cost: cost.Value}, when.Value.Parts(term.And))
	t.room, tree.tooFew = room, affordable
	if !when.Bailout.Is(1) && !cost.Bailout.Is(1) && len(whole.program) <= affordable {
		tree.root.Store(&segment{effect: whole, registers: len(t.frame)})
	}
}

// segmentOf compiles what is left of a trace for the states that leave an exit by one way.
func (t *tracer) segmentOf(trace lang.Trace, from *exit, way int) *segment {
	s, l := &segment{parent: from, way: way}, t.begin()
	known := map[lang.Guard]bool{}
	from.recall(l, known, way)
	inherited := len(l.order)
	guards := slices.DeleteFunc(trace.Guards, func(g lang.Guard) bool { return known[g] })
	s.exits = make([]exit, len(guards))
	ways := int32(0)
	for i, g := range guards {
		l.check(firstExit+outcome(ways), []term.Range{t.rangeOf(g)})
		e := exit{Guard: g, in: s, firstWay: ways, ways: 1, computed: int32(len(l.order) - inherited)}
		if spread := uint64(g.Term.Hi - g.Term.Lo); spread > 1 && spread < widestExit {
			check := &l.program[len(l.program)-1]
			check.z, check.to, e.ways = check.z-int32(g.Term.Lo), 1, int32(spread+1)
		}
		s.exits[i], ways = e, ways+e.ways
	}
	s.ways = make([]atomic.Pointer[segment], ways)
	s.computed = slices.Clone(l.order[inherited:])
	s.program, l.program = l.end(), nil
	v := variant{safe: t.negate(trace.Cost.Bailout), cost: trace.Cost.Value}
	if !v.safe.Is(0) {
		v.writes = trace.Writes
	}
	s.effect = l.effectOf(&v, nil)
	s.registers = len(t.frame)
	t.room -= 4 + len(s.exits) + len(s.ways)/8 // for their memory
	return s
}

// rangeOf returns a range that holds just where a guard does.
func (t *tracer) rangeOf(g lang.Guard) term.Range {
	if g.Value == 1 && g.Term.IsCondition() {
		return g.Term.AsRange()
	}
	if op := g.Term.Op; op == term.Ne || op == term.Lt || op == term.Le {
		if opposite := t.negate(g.Term); opposite.Op != term.Const {
			return opposite.AsRange()
		}
	}
	return term.Range{Of: g.Term, Lo: g.Value, Hi: g.Value}
}

// recall tells an emitter the registers, and known the guards, that hold on a way out of e.
func (e *exit) recall(l *emitter, known map[lang.Guard]bool, way int) {
	s := e.in
	if s == nil {
		return
	}
	s.parent.recall(l, known, s.way)
	for _, t := range s.computed[:e.computed] {
		l.assign(t)
	}
	for i := 0; &s.exits[i] != e; i++ {
		known[s.exits[i].Guard] = true
	}
	switch t := e.Term; {
	case e.ways > 1:
		known[lang.Guard{Term: t, Value: t.Lo + int64(way)}] = true
	case t.Lo+1 == t.Hi:
		known[lang.Guard{Term: t, Value: t.Lo + t.Hi - e.Value}] = true
	}
}
