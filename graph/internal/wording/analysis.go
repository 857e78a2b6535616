package wording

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
