package graph

import "context"

// Run is what one pass of a [Search] did. Without a Journal it is only the Tree.
type Run struct {
	// Tree is the search tree after the last of Steps. A node that was dropped
	// or replaced is a duplicate, and one that was not expanded is cut.
	*Tree
	// Steps are those that the Journal kept.
	Steps []Step
	// Solution is nil if no goal was found.
	Solution *Path
	// CutOff reports whether the depth limit left out a move.
	CutOff bool
	// NextBound is the least f that was beyond the bound, or Infinite.
	NextBound Cost

	evaluate func(g, h Cost) Cost
	scores   []score // by node
}

type score struct {
	g, h  Cost
	rival NodeID
	fate  Fate
}

// G returns the cost of the path from the root to node n.
func (r *Run) G(n NodeID) Cost { return r.scores[n].g }

// H returns the estimate for node n, or 0 if it is illegal or there is no heuristic.
func (r *Run) H(n NodeID) Cost { return r.scores[n].h }

// F returns the value of [Search.Evaluate] for node n.
func (r *Run) F(n NodeID) Cost { return r.evaluate(r.G(n), r.H(n)) }

// Fate returns what was done with node n when it was generated.
func (r *Run) Fate(n NodeID) Fate { return r.scores[n].fate }

// Rival returns the node with the same state that n, when it was generated,
// repeated, replaced or reopened; or else NoNode.
func (r *Run) Rival(n NodeID) NodeID { return r.scores[n].rival }

// Fate is what a search does with a node that it has just generated.
type Fate uint8

// The fates.
const (
	FateNew      Fate = iota // it enters OPEN
	FateReplaces             // it enters OPEN, and its dearer rival leaves
	FateReopens              // it enters OPEN although its dearer rival is closed
	FateRepeat               // its rival stands for the state already
	FateIllegal              // it breaks a rule
	FateBeyond               // its f is beyond the bound
	FateFound                // it is a goal, which ends the search
)

// Opens reports whether the node enters OPEN.
func (f Fate) Opens() bool { return f <= FateReopens }

func (f Fate) String() string {
	return [...]string{"new", "replaces", "reopens", "repeat", "illegal", "beyond", "goal"}[f]
}

// Step is one removal from OPEN. The nodes that it generates are Node's Targets.
type Step struct {
	// Number counts from 1 over all runs of a Journal. It is 0 if Node was Dropped.
	Number int64
	Node   NodeID
	// Displaced is the dearer node of the same state whose place in CLOSED Node
	// takes, or NoNode. That happens only under RepeatsExpanded.
	Displaced NodeID
	Outcome   Outcome
	// Tie reports whether another node with the same f could have been next.
	Tie bool
}

// Outcome is what a search does with a node that it has taken from OPEN.
type Outcome uint8

// The outcomes.
const (
	Expanded Outcome = iota // its children are generated
	AtLimit                 // it lies at the depth limit
	Reached                 // it is a goal, which ends the search
	Dropped                 // its state was closed while it waited
)

func (o Outcome) String() string { return [...]string{"expanded", "at limit", "goal", "dropped"}[o] }

// Journal counts the work of a Search over all its runs, holds it to the limits,
// and decides how many steps the runs keep.
type Journal struct {
	Taken     int64 // nodes taken from OPEN and not dropped
	Kept      int64 // how many of those are among the Steps of a Run
	Expanded  int64 // nodes whose children were generated
	Generated int64 // each root and every child, illegal and duplicate included
	Frontier  int64 // the most nodes in OPEN at once

	// Keep bounds Kept.
	Keep Bound
	// Lean lets the search go on, keeping no more steps, where keeping them would
	// pass Limits.Nodes. A depth-first search then forgets each branch that it
	// has finished, if its repeats allow that.
	Lean bool

	meter  *Meter
	budget Budget // what the kept runs have left
	nodes  int64  // in earlier runs, as far as they count against Limits.Nodes
	full   bool
}

// NewJournal returns an empty Journal that keeps every step.
func NewJournal(ctx context.Context, o Options) *Journal {
	return &Journal{meter: NewMeter(ctx, &o), budget: Budget{limit: o.Limits.Memory}}
}

// Full reports whether a further run would keep no step.
func (j *Journal) Full() bool { return j.full || !j.Keep.Allows(int(j.Kept)+1) }
