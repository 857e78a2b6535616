// Package graph enumerates a puzzle's state space into gonum graphs.
//
// A [Puzzle] is a start state, moves in a fixed order, rules that make a state
// illegal, and a goal test. [Define] makes one from a plain struct.
//
// [Explore] builds its [Graph], with each state once. [NewTree] builds a search
// [Tree], with one node per arrival at a state. [Count] only counts. Every node
// has a [Tag], and every result is the same on each run and with any number of
// workers. [LayeredBFS] and [Search] are the same two searches, for a caller that
// steers them.
package graph
