package stats

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func histogramOf(values ...int64) (h Histogram) {
	for _, v := range values {
		h.Add(v)
	}
	return h
}

func TestMeanHasStudentsInterval(t *testing.T) {
	// 1 to 5 have a standard error of the root of 0.5, and t is 2.776445 at 4 degrees.
	assert.Equal(t, Estimate{3, 1.036757, 4.963243}, histogramOf(1, 2, 3, 4, 5).Sample().Mean())
	assert.Equal(t, Estimate{7, 7, 7}, histogramOf(7).Sample().Mean())

	var large Histogram
	require.NoError(t, json.Unmarshal([]byte("[[0,500000000],[2,500000000]]"), &large))
	assert.Equal(t, Estimate{1, 0.999938, 1.000062}, large.Sample().Mean())
}

func TestHistogramAgreesWithASortedList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOfN(rapid.Int64Range(-9999, 9999), 1, 60).Draw(t, "values")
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

func TestLargeValuesKeepFourDigits(t *testing.T) {
	data, err := json.Marshal(histogramOf(9999, 12345, -12345, 125_000, 99_999, MaxValue))
	require.NoError(t, err)
	assert.Equal(t, "[[-12350,1],[9999,1],[12350,1],[100000,1],[125000,1],[1000000000000000,1]]", string(data))
}

func TestHistogramRefusesImpossibleCounts(t *testing.T) {
	for _, text := range []string{"[[1,0]]", "[[1,-1]]", "[[2000000000000000,1]]", "[[1,2000000000],[2,2000000000]]", "{}"} {
		assert.Error(t, json.Unmarshal([]byte(text), new(Histogram)), text)
	}
}
