// Package analysis answers a puzzle designer's questions about a state graph:
// can it be solved, can a player get stuck, what must every solution pass, and
// can its heuristics be trusted.
//
// Every answer takes time in proportion to the graph, or nearly, and is true of
// the whole puzzle: what a move that was left out could change is not answered.
package analysis
