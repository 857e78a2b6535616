package heap

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestItemsComeOutSorted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		items := rapid.SliceOf(rapid.IntRange(0, 20)).Draw(t, "items")
		given := rapid.IntRange(0, len(items)).Draw(t, "given at once")
		h := Heap[int]{Items: slices.Clone(items[:given]), Compare: cmp.Compare[int]}
		h.Init()
		for _, item := range items[given:] {
			h.Push(item)
		}
		listed := slices.Collect(h.Sorted())
		var popped []int
		for len(h.Items) > 0 {
			popped = append(popped, h.Pop())
		}
		if want := slices.Sorted(slices.Values(items)); !slices.Equal(listed, want) || !slices.Equal(popped, want) {
			t.Fatalf("listed %v and popped %v, want %v", listed, popped, want)
		}
	})
}
