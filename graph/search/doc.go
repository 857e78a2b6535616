// Package search finds solutions: one shortest, all of them, or the one that a
// textbook strategy reaches. It also grades a typed answer against them.
//
// A solution is moves from the start to a goal that visit no state twice and
// pass no other goal. Solutions are ordered by cost, then length, then move order.
package search
