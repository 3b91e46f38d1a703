package stats

import (
	"encoding/json"
	"errors"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

const (
	// MaxValue bounds what a Histogram holds, either side of 0, so that a
	// float64 is exact for it.
	MaxValue = 1e15
	// exactBelow bounds the number of different values, and with it the memory.
	exactBelow = 10_000
)

// Histogram counts whole numbers, each to four significant digits. Counts add
// up the same in any order. The zero Histogram is empty.
type Histogram struct {
	counts map[int64]int
	total  int
}

// Add counts a value once.
func (h *Histogram) Add(value int64) { h.add(shorten(value), 1) }

func (h *Histogram) add(value int64, count int) {
	if h.counts == nil {
		h.counts = map[int64]int{}
	}
	h.counts[value] += count
	h.total += count
}

func shorten(value int64) int64 {
	if value < 0 {
		return -shorten(-value)
	}
	unit := int64(1)
	for value >= exactBelow*unit {
		unit *= 10
	}
	return (value + unit/2) / unit * unit
}

// Merge adds all that another histogram has counted.
func (h *Histogram) Merge(other Histogram) {
	for value, count := range other.counts {
		h.add(value, count)
	}
}

// Len is how many values were added.
func (h Histogram) Len() int { return h.total }

// Sample is a histogram's values in rising order, each with its count.
type Sample struct {
	values, weights []float64
	total           float64
}

// Sample sorts the values. A Sample of an empty histogram is of no use.
func (h Histogram) Sample() Sample {
	s := Sample{total: float64(h.total)}
	for _, value := range slices.Sorted(maps.Keys(h.counts)) {
		s.values, s.weights = append(s.values, float64(value)), append(s.weights, float64(h.counts[value]))
	}
	return s
}

// Mean returns the mean, with Student's interval. One value has no interval,
// so both ends are then the value itself.
func (s Sample) Mean() Estimate {
	mean, half := stat.Mean(s.values, s.weights), 0.0
	if len(s.values) > 1 {
		t := distuv.StudentsT{Sigma: 1, Nu: s.total - 1}.Quantile(upper)
		half = t * stat.StdErr(stat.StdDev(s.values, s.weights), s.total)
	}
	return around(mean, mean, half, math.Inf(-1), math.Inf(1))
}

// Quantile returns the least value that a share p of the values do not pass.
func (s Sample) Quantile(p float64) int64 {
	return int64(stat.Quantile(p, stat.Empirical, s.values, s.weights))
}

// Bins counts the values in no more than most bins, of a round width. Bin i
// starts at from + i*width.
func (s Sample) Bins(most int) (from, width int64, counts []int) {
	low, high := s.Quantile(0), s.Quantile(1)
	for step := 0; step == 0 || (high-from)/width >= int64(most); step++ {
		width = [...]int64{1, 2, 5}[step%3] * int64(math.Pow10(step/3))
		from = low - (low%width+width)%width
	}
	counts = make([]int, (high-from)/width+1)
	for i, value := range s.values {
		counts[(int64(value)-from)/width] += int(s.weights[i])
	}
	return from, width, counts
}

// MarshalJSON writes a list of [value, count] pairs, in rising order.
func (h Histogram) MarshalJSON() ([]byte, error) {
	pairs := make([][2]int64, 0, len(h.counts))
	for _, value := range slices.Sorted(maps.Keys(h.counts)) {
		pairs = append(pairs, [2]int64{value, int64(h.counts[value])})
	}
	return json.Marshal(pairs)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (h *Histogram) UnmarshalJSON(data []byte) error {
	var pairs [][2]int64
	if err := json.Unmarshal(data, &pairs); err != nil {
		return err
	}
	*h = Histogram{}
	for _, pair := range pairs {
		value, count := pair[0], pair[1]
		if value < -MaxValue || value > MaxValue || count < 1 || count > math.MaxInt32-int64(h.total) {
			return errors.New("a histogram has a value or a count that is out of range")
		}
		h.add(value, int(count))
	}
	return nil
}
