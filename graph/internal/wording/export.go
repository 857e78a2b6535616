package wording

// The captions of data files.
const (
	DataWholeGraph      Message = "The whole state graph: {1}."
	DataWholeTree       Message = "The whole search tree: {1}."
	DataIncompleteGraph Message = "Incomplete state graph: {1}."
	DataIncompleteTree  Message = "Incomplete search tree: {1}."
	DataSize            Message = "{1} {1:node|nodes} and {2} {2:move|moves}"
	DataSizeWithCuts    Message = "{1}, with moves left out at {2} {2:node|nodes} marked cut"
	DataPath            Message = "The path: {1}."
)

// What each file of an export holds.
const (
	ExportGraph          Message = "the state graph"
	ExportGraphSlice     Message = "a slice of the state graph, {1} {1:node|nodes}"
	ExportOverview       Message = "the states at each depth"
	ExportPlainDOT       Message = "the state graph as plain DOT, {1} {1:node|nodes}"
	ExportTree           Message = "the search tree, {1} {1:node|nodes}"
	ExportTreeLevels     Message = "the first levels of the search tree, {1} {1:node|nodes}"
	ExportShortest       Message = "the states and moves on shortest solutions"
	ExportSmallText      Message = "{1}; its smallest text has only {2} pixels"
	ExportSteps          Message = "the shortest solution, step by step"
	ExportNoSolution     Message = "why no solution was found"
	ExportSolutions      Message = "the solutions, shortest first"
	ExportFirstSolutions Message = "the {1} shortest {1:solution|solutions}"
	ExportCounts         Message = "the counts"
	ExportPage           Message = "a page to explore, with these figures and reports"
	ExportPageNoExplorer Message = "these figures and reports on one page; the graph is too large for the explorer"
)

// What each slide of an export holds: all of a figure, or so many nodes of its first levels.
const (
	ExportGraphSlide          Message = "the graph, fitted to a slide"
	ExportTreeSlide           Message = "the tree, fitted to a slide"
	ExportShortestSlide       Message = "the shortest solutions, fitted to a slide"
	ExportGraphLevelsSlide    Message = "as much of the graph as a slide holds, {1} {1:node|nodes}"
	ExportTreeLevelsSlide     Message = "as much of the tree as a slide holds, {1} {1:node|nodes}"
	ExportShortestLevelsSlide Message = "as much of the shortest solutions as a slide holds, {1} {1:node|nodes}"
)

// The page of an export.
const (
	ExportTabGraph     Message = "Graph"
	ExportTabTree      Message = "Tree"
	ExportTabShortest  Message = "Shortest"
	ExportTabSteps     Message = "Steps"
	ExportTabSolutions Message = "Solutions"
	ExportTabCounts    Message = "Counts"
	ExportNoExplorer   Message = "The explorer is left out: this graph has {1} {1:state|states} and {2} {2:move|moves}, " +
		"and a page to explore holds at most {3} states (or nodes of a tree) and {4} moves."
)

// The report of an export.
const (
	ExportTitle         Message = "export"
	ExportFactShortest  Message = "Shortest"
	ExportFactSolutions Message = "Solutions"
	ExportMovesAndCost  Message = "{1} {1:move|moves}, cost {2}"
	ExportMayCostLess   Message = "{1}; a longer solution may cost less"
	ExportMoreThan      Message = "more than {1}"
	ExportAtLeast       Message = "at least {1}"
	ExportUnsolvable    Message = "Unsolvable. {1}"
	ExportWrote         Message = "Wrote {1}"
)
