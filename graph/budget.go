package graph

import "unsafe"

// Budget accounts for the tables of one job against Limits.Memory. It counts
// what was asked for, not what the runtime reports, so that a job stops at the
// same place on every run.
type Budget struct {
	limit, used int64
}

// NewBudget returns a Budget of so many bytes; 0 is no limit.
func NewBudget(limit int64) *Budget { return &Budget{limit: limit} }

// Take accounts for more bytes, or returns a *LimitError.
func (b *Budget) Take(bytes int64) error {
	if b.limit > 0 && bytes > b.limit-b.used {
		return &LimitError{Limit: LimitMemory, Value: b.limit}
	}
	b.used += bytes
	return nil
}

// Release gives back bytes that were taken.
func (b *Budget) Release(bytes int64) { b.used -= bytes }

// Allocate returns n zero values, paid for from the budget.
func Allocate[T any](b *Budget, n int) ([]T, error) {
	bytes := int64(n) * sizeOf[T]()
	if err := b.Take(bytes); err != nil {
		return nil, err
	}
	s := make([]T, n)
	adviseHugePages(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), bytes))
	return s, nil
}

// Reserve makes room to append n values to *s, which only Reserve has grown.
func Reserve[T any](b *Budget, s *[]T, n int) error {
	if cap(*s)-len(*s) >= n {
		return nil
	}
	return regrow(b, s, len(*s)+n)
}

func regrow[T any](b *Budget, s *[]T, need int) error {
	want := int64(2 * cap(*s))
	if b.limit > 0 {
		want = min(want, (b.limit-b.used)/sizeOf[T]())
	}
	grown, err := Allocate[T](b, max(need, int(want)))
	if err != nil {
		return err
	}
	b.Release(int64(cap(*s)) * sizeOf[T]())
	*s = grown[:copy(grown, *s)]
	return nil
}

func sizeOf[T any]() int64 {
	var v T
	return int64(unsafe.Sizeof(v))
}
