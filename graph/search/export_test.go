package search

import "testing"

// Hurry makes the solvers turn to deductions and to IDA* after so many successors.
func Hurry(t *testing.T, plain, deepening int64) {
	before := [2]int64{plainEffort, deepeningEffort}
	plainEffort, deepeningEffort = plain, deepening
	t.Cleanup(func() { plainEffort, deepeningEffort = before[0], before[1] })
}
