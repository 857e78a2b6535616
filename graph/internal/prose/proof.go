// Package prose words the results of searches that reports, figures and the page all state.
package prose

import (
	"github.com/stategraph/stategraph/graph/internal/wording"
	"github.com/stategraph/stategraph/graph/search"
)

// Proof says in whole sentences why there is no solution. It returns "" for nil.
func Proof(p *search.Proof) string {
	switch {
	case p == nil:
		return ""
	case p.NoGoal:
		return wording.ProofNoGoal.Text()
	case p.Bounded:
		return wording.ProofBounded.Text()
	case p.ToGoal > 0:
		return wording.ProofToGoal.Text(p.ToGoal)
	case p.FromStart == 1:
		return wording.ProofNoMove.Text()
	case p.FromStart > 0:
		return wording.ProofFromStart.Text(p.FromStart)
	}
	return p.Argument
}
