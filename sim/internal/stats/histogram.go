// Package stats counts whole numbers in bounded memory, and describes them.
package stats

import (
	"encoding/json"
	"errors"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"example.com/heist/sim/internal/interval"
)

const (
	// MaxValue bounds what a Histogram holds, either side of 0, so that a
	// float64 is exact for it.
	MaxValue int64 = 1e15
	// mostValues bounds the memory of a Histogram.
	mostValues = 4096
	mostShift  = 50
	// upper is the quantile that leaves 95% between it and its mirror image.
	upper = 0.975
)

// Histogram counts whole numbers. It is exact up to 4096 different values. Past
// that it counts in buckets, the narrowest power of two wide that needs no more
// than 4096. That width depends only on the values, so counts add up the same
// in any order. The zero Histogram is empty.
type Histogram struct {
	counts map[int64]int // by value >> shift
	shift  uint8
	total  int
}

// Add counts a value once.
func (h *Histogram) Add(value int64) { h.add(value, 1) }

func (h *Histogram) add(value int64, count int) {
	if h.counts == nil {
		h.counts = map[int64]int{}
	}
	h.counts[value>>h.shift] += count
	h.total += count
	for len(h.counts) > mostValues {
		h.widen()
	}
}

func (h *Histogram) widen() {
	wider := make(map[int64]int, len(h.counts))
	for bucket, count := range h.counts {
		wider[bucket>>1] += count
	}
	h.counts, h.shift = wider, h.shift+1
}

// Merge adds all that another histogram has counted.
func (h *Histogram) Merge(other Histogram) {
	for h.shift < other.shift {
		h.widen()
	}
	for bucket, count := range other.counts {
		h.add(bucket<<other.shift, count)
	}
}

// Len is how many values were added.
func (h Histogram) Len() int { return h.total }

// Sample is a histogram's values in rising order, each with its count.
type Sample struct {
	values, weights []float64
	total           float64
	// blur is the furthest that a value can be from the one that stands for it.
	blur float64
}

// Sample sorts the values. A Sample of an empty histogram is of no use.
func (h Histogram) Sample() Sample {
	s := Sample{total: float64(h.total), blur: float64(int64(1) << h.shift / 2)}
	for _, bucket := range slices.Sorted(maps.Keys(h.counts)) {
		s.values, s.weights = append(s.values, float64(bucket<<h.shift)+s.blur), append(s.weights, float64(h.counts[bucket]))
	}
	return s
}

// Between returns the part of the sample from low to high.
func (s Sample) Between(low, high int64) Sample {
	part := Sample{blur: s.blur}
	for i, value := range s.values {
		if value >= float64(low) && value <= float64(high) {
			part.values, part.weights = append(part.values, value), append(part.weights, s.weights[i])
			part.total += s.weights[i]
		}
	}
	return part
}

// Mean returns the mean, with Student's interval. One value has no interval,
// so both ends are then the value itself.
func (s Sample) Mean() interval.Estimate {
	mean, half := stat.Mean(s.values, s.weights), 0.0
	if len(s.values) > 1 {
		t := distuv.StudentsT{Sigma: 1, Nu: s.total - 1}.Quantile(upper)
		half = t * stat.StdErr(stat.StdDev(s.values, s.weights), s.total)
	}
	return interval.Around(mean, mean, half+s.blur, math.Inf(-1), math.Inf(1))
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

// stored is a Histogram as JSON. Each count is [value >> Shift, how many].
type stored struct {
	Shift  uint8      `json:"shift,omitempty"`
	Counts [][2]int64 `json:"counts,omitempty"`
}

// MarshalJSON writes the counts in rising order of value.
func (h Histogram) MarshalJSON() ([]byte, error) {
	s := stored{Shift: h.shift}
	for _, bucket := range slices.Sorted(maps.Keys(h.counts)) {
		s.Counts = append(s.Counts, [2]int64{bucket, int64(h.counts[bucket])})
	}
	return json.Marshal(s)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (h *Histogram) UnmarshalJSON(data []byte) error {
	var s stored
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	if s.Shift > mostShift {
		return errors.New("a histogram's buckets are too wide")
	}
	*h = Histogram{shift: s.Shift}
	for _, pair := range s.Counts {
		bucket, count := pair[0], pair[1]
		if bucket < -MaxValue>>s.Shift || bucket > MaxValue>>s.Shift || count < 1 || count > math.MaxInt32-int64(h.total) {
			return errors.New("a histogram has a value or a count that is out of range")
		}
		h.add(bucket<<s.Shift, int(count))
	}
	return nil
}
