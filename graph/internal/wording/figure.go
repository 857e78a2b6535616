package wording

// Words that join others in figures.
const (
	FigureTitle Message = "{1}: {2}" // a puzzle, and a kind of slice
	FigureOr    Message = "or"
)

// The tree of a trace.
const (
	TreeSolutionOfLength Message = "the solution found, {1}"
)

// The overview of a slice.
const (
	OverviewTitle    Message = "{1}: overview of the {2}"
	OverviewCaption  Message = "An overview: {1} are too many to draw one by one."
	OverviewWouldFit Message = "Slices that would fit: {1}."
)
