package wording

// The names of an analysis and of its findings.
const (
	AnalysisSubject     Message = "analysis"
	AnalysisRule        Message = "Rule"
	AnalysisBranching   Message = "Branching"
	AnalysisUndo        Message = "Undo"
	AnalysisNeverMade   Message = "Never made"
	AnalysisNeverLegal  Message = "Never legal"
	AnalysisShortest    Message = "Shortest"
	AnalysisDeadEnds    Message = "Dead ends"
	AnalysisStuck       Message = "Stuck"
	AnalysisFatal       Message = "Fatal"
	AnalysisBottlenecks Message = "Bottlenecks"
	AnalysisHardest     Message = "Hardest"
	AnalysisComponents  Message = "Components"
	AnalysisUnreachable Message = "Unreachable"
	AnalysisHeuristic   Message = "Heuristic"
	AnalysisRequired    Message = "Required"
	AnalysisCount       Message = "Count"
)

// What an analysis found.
const (
	FoundRuleBroken       Message = "{1}: makes {2} {2:move|moves} illegal"
	FoundRuleNeverBroken  Message = "{1}: never broken"
	FoundRuleNotYetBroken Message = "{1}: not broken so far"
	FoundMoreRules        Message = "and {1} more, which the JSON lists"
	FoundEvenBranching    Message = "{1} legal {1:move|moves} from each state"
	FoundBranching        Message = "{1} to {2} legal {2:move|moves} from a state, {3} on average"
	FoundReversible       Message = "every move can be undone"
	FoundOneWay           Message = "{1} of the moves cannot be undone in one move"
	FoundOneWayAtLeast    Message = "at least {1} of the moves cannot be undone in one move"
	FoundMoves            Message = "{1} {1:move|moves}: {2}"
	FoundUnsolvable       Message = "none: the puzzle is unsolvable"
	FoundSomeSolution     Message = "not known, but there is a solution"
	FoundMayBeSolvable    Message = "not known; there may be a solution"
	FoundLength           Message = "{1} {1:move|moves}; {2}"
	FoundCost             Message = "cost {3} in {1} {1:move|moves}; {2}"
	FoundUnique           Message = "unique"
	FoundNotUnique        Message = "not unique"
	FoundSeveralShortest  Message = "not unique: {1} shortest {1:solution|solutions}"
	FoundMayBeUnique      Message = "whether it is unique is not known"
	FoundFatal            Message = "{1} of the first moves: {2}"
	FoundFatalAtLeast     Message = "at least {1} of the first moves: {2}"
	FoundNoFatal          Message = "none of the first moves"
	FoundBottlenecks      Message = "{1}: {2}"
	FoundHardest          Message = "{1} {1:state|states}, {2} {2:move|moves} from a goal"
	FoundOneComponent     Message = "1: every state can reach every other"
	FoundComponents       Message = "{1}; the largest has {2} {2:state|states}"
	FoundUncountable      Message = "not known: the puzzle cannot count its states"
	FoundUnreachable      Message = "{1} of the legal states, such as {2}"
	FoundAudit            Message = "{1}: {2}, {3}"
	FoundAdmissible       Message = "admissible"
	FoundNotAdmissible    Message = "not admissible"
	FoundMayBeAdmissible  Message = "may be admissible"
	FoundConsistent       Message = "consistent"
	FoundNotConsistent    Message = "not consistent"
	FoundMayBeConsistent  Message = "may be consistent"
)

// The example under a finding. In all but the first two, {1} is one of those two.
const (
	ExampleAtStart       Message = "{1}, the start"
	ExampleAfterMoves    Message = "{1}, after {2} {2:move|moves}: {3}"
	ExampleDrawn         Message = "example {1}"
	ExampleOfRule        Message = "as in {1}"
	ExampleOneWay        Message = `such as "{2}" from {1}`
	ExampleSolution      Message = "such as the one that ends at {1}"
	ExampleOnly          Message = "namely {1}"
	ExampleNearest       Message = "nearest {1}"
	ExampleFirst         Message = "first {1}"
	ExampleNoReturn      Message = "no way back from {1}"
	ExampleOverestimate  Message = "says {2}, yet a goal can be reached for {3}, at {1}"
	ExampleInconsistency Message = `"{2}" costs {3}, yet lowers it from {4} to {5}, at {1}`
)

// The lists of states, and the requirements.
const (
	ListDeadEnds    Message = "dead ends"
	ListStuck       Message = "stuck"
	ListHardest     Message = "hardest"
	ListGoals       Message = "goals"
	ListBottlenecks Message = "bottlenecks"
	ListOnlyCertain Message = "{1} The list holds only the states that are certain."

	RequirementHolds       Message = "{1} holds"
	RequirementFails       Message = "{1} fails"
	RequirementUnconfirmed Message = "{1} fails, since it cannot be confirmed"
)
