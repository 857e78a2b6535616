package wording

// The grade of an answer.
const (
	CheckSubject  Message = "answer checked"
	CheckReadable Message = "Readable"
	CheckLegal    Message = "Legal"
	CheckSolves   Message = "Solves"
	CheckShortest Message = "Shortest"

	CheckUnknown      Message = "unknown"
	CheckLonger       Message = "no: {1} {1:move|moves} more than the shortest, {2}"
	CheckDearer       Message = "no: it costs {1} more than the least, {2}"
	CheckSolvable     Message = "no: the puzzle can be solved in {1} {1:move|moves}"
	CheckSolvableCost Message = "no: the puzzle can be solved in {1} {1:move|moves}, at a cost of {2}"
	CheckUnsolvable   Message = "no: the puzzle is unsolvable"

	CheckReaches     Message = "The answer reaches a goal in {1} {1:move|moves}."
	CheckReachesCost Message = "The answer reaches a goal in {1} {1:move|moves}, at a cost of {2}."
	CheckUnfinished  Message = "The answer does not end at a goal."
	CheckRemains     Message = "The answer does not end at a goal. The nearest can be reached in {1} {1:move|moves}."
	CheckRemainsCost Message = "The answer does not end at a goal. The nearest can be reached in {1} {1:move|moves}, at a cost of {2}."
	CheckDeadEnd     Message = "The answer does not end at a goal, and none can be reached from its last state."
	CheckPassesGoal  Message = "It is at a goal after {1} {1:move|moves}, and goes on."
	CheckReturns     Message = "Move {1} comes back to the state of step {2}."
	CheckIncomplete  Message = "Incomplete: the shortest solution is not known ({1})."

	CheckIllegal    Message = `Move {1}, "{2}", is illegal: {3}.`
	CheckImpossible Message = `Move {1}, "{2}", is impossible: {3}.`
	CheckUnreadable Message = `The answer cannot be read at "{1}": {2}.`
	CheckLeadsTo    Message = "It leads to {1}."
	CheckInstead    Message = "Legal instead: {1}."
	CheckNoMove     Message = "No legal move can be made there."
	CheckNotGraded  Message = "It is not graded. Write the moves' names or the states, one on each line."
	CheckNextMoves  Message = "After the moves above, these are legal: {1}."
)

// Why an answer stops.
const (
	MisstepNotHere   Message = "it cannot be made from this state"
	MisstepNoWay     Message = "no move leads there from {1}"
	MisstepNoMove    Message = "no move has that name"
	MisstepNearest   Message = `no move has that name; the nearest is "{1}"`
	MisstepBadState  Message = "it is not a state: {1}"
	MisstepAmbiguous Message = `it could mean "{1}" or "{2}"`
)
