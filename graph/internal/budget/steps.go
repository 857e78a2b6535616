package budget

import (
	"context"
	"math"
	"time"

	"github.com/stategraph/stategraph/graph/internal/progress"
	"github.com/stategraph/stategraph/graph/limit"
)

// Steps counts the moves that a search tries, and notices when its context ends.
type Steps struct {
	ctx         context.Context
	report      progress.Func
	spent, most int64

	// The context is polled once in interval calls of Spend. The interval adapts, since a
	// step takes from nanoseconds to seconds.
	untilPoll, interval int
	polled              time.Time
}

// NewSteps returns a budget of so many steps; 0 is no limit.
func NewSteps(ctx context.Context, most int64) *Steps {
	if most == 0 {
		most = math.MaxInt64
	}
	return &Steps{ctx: ctx, report: progress.Of(ctx), most: most}
}

// Spent returns the count so far.
func (s *Steps) Spent() int64 { return s.spent }

// Spend counts n steps. It returns an error if the search must stop.
func (s *Steps) Spend(n int) error {
	s.spent += int64(n)
	s.untilPoll--
	if s.untilPoll < 0 || s.spent > s.most {
		return s.poll()
	}
	return nil
}

func (s *Steps) poll() error {
	const longestInterval = 4096
	if s.spent > s.most {
		return &limit.Error{Kind: limit.Steps, Value: s.most}
	}
	if err := s.ctx.Err(); err != nil {
		return err
	}
	now := time.Now()
	if now.Sub(s.polled) < time.Millisecond {
		s.interval = min(2*s.interval+1, longestInterval)
	} else {
		s.interval /= 2
	}
	s.untilPoll, s.polled = s.interval, now
	s.report(s.spent, "step")
	return nil
}
