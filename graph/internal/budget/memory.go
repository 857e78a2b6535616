// Package budget holds work to its limits of memory and steps.
package budget

import (
	"unsafe"

	"github.com/stategraph/stategraph/graph/limit"
)

// Memory accounts for the tables of one job. It counts what was asked for, not what
// the runtime reports, so that a job stops at the same place on every run.
type Memory struct {
	Limit int64 // in bytes; 0 is no limit
	Used  int64
}

// After returns the budget for further work on a graph or a tree.
func After(explored interface{ Memory() (used, limit int64) }) *Memory {
	used, most := explored.Memory()
	return &Memory{Limit: most, Used: used}
}

// Scratch returns a copy, to pay for tables that are dropped before m is used again.
func (m *Memory) Scratch() *Memory { return new(*m) }

// Take accounts for more bytes, or returns a *limit.Error.
func (m *Memory) Take(bytes int64) error {
	if m.Limit > 0 && bytes > m.Limit-m.Used {
		return &limit.Error{Kind: limit.Memory, Value: m.Limit}
	}
	m.Used += bytes
	return nil
}

// Allocate returns n zero values, paid for from m.
func Allocate[T any](m *Memory, n int) ([]T, error) {
	bytes := int64(n) * sizeOf[T]()
	if err := m.Take(bytes); err != nil {
		return nil, err
	}
	s := make([]T, n)
	adviseHugePages(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), bytes))
	return s, nil
}

// Free gives back what s was paid for.
func Free[T any](m *Memory, s []T) { m.Used -= int64(cap(s)) * sizeOf[T]() }

// Reserve makes room to append n values to *s, which only Reserve has grown.
func Reserve[T any](m *Memory, s *[]T, n int) error {
	if cap(*s)-len(*s) >= n {
		return nil
	}
	return regrow(m, s, len(*s)+n)
}

func regrow[T any](m *Memory, s *[]T, need int) error {
	want := int64(2 * cap(*s))
	if m.Limit > 0 {
		want = min(want, (m.Limit-m.Used)/sizeOf[T]())
	}
	grown, err := Allocate[T](m, max(need, int(want)))
	if err != nil {
		return err
	}
	Free(m, *s)
	*s = grown[:copy(grown, *s)]
	return nil
}

func sizeOf[T any]() int64 {
	var v T
	return int64(unsafe.Sizeof(v))
}
