package stats

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/heist/sim/internal/interval"
)

func histogramOf(values ...int64) (h Histogram) {
	for _, v := range values {
		h.Add(v)
	}
	return h
}

func TestMeanHasStudentsInterval(t *testing.T) {
	// 1 to 5 have a standard error of the root of 0.5, and t is 2.776445 at 4 degrees.
	assert.Equal(t, interval.Estimate{Value: 3, Low: 1.036757, High: 4.963243}, histogramOf(1, 2, 3, 4, 5).Sample().Mean())
	assert.Equal(t, interval.Estimate{Value: 7, Low: 7, High: 7}, histogramOf(7).Sample().Mean())

	var large Histogram
	require.NoError(t, json.Unmarshal([]byte(`{"counts":[[0,500000000],[2,500000000]]}`), &large))
	assert.Equal(t, interval.Estimate{Value: 1, Low: 0.999938, High: 1.000062}, large.Sample().Mean())
}

func TestHistogramAgreesWithASortedList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOfN(rapid.Int64Range(-MaxValue, MaxValue), 1, 60).Draw(t, "values")
		cut := rapid.IntRange(0, len(values)).Draw(t, "cut")
		h := histogramOf(values[cut:]...)
		h.Merge(histogramOf(values[:cut]...))
		data, err := json.Marshal(h)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(data, &h))

		slices.Sort(values)
		s := h.Sample()
		assert.Equal(t, []int64{values[0], values[(len(values)-1)/2], values[len(values)-1]}, []int64{s.Quantile(0), s.Quantile(0.5), s.Quantile(1)})
		from, width, counts := s.Bins(10)
		assert.LessOrEqual(t, len(counts), 10)
		for _, v := range values {
			counts[(v-from)/width]--
		}
		assert.Equal(t, make([]int, len(counts)), counts)
	})
}

func TestManyValuesTakeBoundedMemoryInAnyOrder(t *testing.T) {
	values := make([]int64, 3*mostValues)
	for i := range values {
		values[i] = int64(i*i - 1_000_000)
	}
	whole := histogramOf(values...)
	assert.LessOrEqual(t, len(whole.counts), mostValues)
	for _, cut := range []int{10, mostValues, 2 * mostValues} {
		low, high := histogramOf(values[:cut]...), histogramOf(values[cut:]...)
		data, err := json.Marshal(high)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(data, &high))
		low.Merge(high)
		high.Merge(histogramOf(values[:cut]...))
		assert.Equal(t, whole, low)
		assert.Equal(t, whole, high)
	}
	assert.InDelta(t, values[len(values)/2-1], whole.Sample().Quantile(0.5), whole.Sample().blur)
}

func TestHistogramRefusesImpossibleCounts(t *testing.T) {
	for _, text := range []string{
		`{"counts":[[1,0]]}`, `{"counts":[[2000000000000000,1]]}`, `{"counts":[[1,2000000000],[2,2000000000]]}`,
		`{"shift":64}`, `{"shift":50,"counts":[[9999,1]]}`, `[]`,
	} {
		assert.Error(t, json.Unmarshal([]byte(text), new(Histogram)), text)
	}
}
