package robnrun_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	. "example.com/heist/robnrun"
)

func TestAHeapAgreesWithPlainCounts(t *testing.T) {
	counts := rapid.SliceOfN(rapid.IntRange(0, 15), 8, 8)
	heapOf := func(counts []int) (list []Tool) {
		for i, n := range counts {
			list = append(list, slices.Repeat([]Tool{Tool(i + 1)}, n)...)
		}
		return list
	}
	rapid.Check(t, func(t *rapid.T) {
		a, b := counts.Draw(t, "a"), counts.Draw(t, "b")
		heap, other := ToolsOf(heapOf(a)...), ToolsOf(heapOf(b)...)
		require.Equal(t, heapOf(a), slices.Collect(heap.All()))
		require.Len(t, heapOf(a), heap.Len())
		for i := range a {
			tool := Tool(i + 1)
			require.Equal(t,
				[4]int{a[i], max(a[i]-b[i], 0), min(a[i], 1), min(a[i]+1, 15)},
				[4]int{heap.Count(tool), heap.Minus(other).Count(tool), heap.Kinds().Count(tool), heap.With(tool).Count(tool)})
		}
		require.Equal(t, heap, heap.With(NoTool).With(Bag+1))
		require.False(t, heap.Has(NoTool) || heap.Has(Bag+1))
	})
}
