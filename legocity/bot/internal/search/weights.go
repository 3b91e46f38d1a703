package search

import (
	_ "embed"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"

	"example.com/heist/legocity"
)

const thieves = int(legocity.Thief4)

// Weights has a weight for each feature, for each moment, number of thieves on
// the board, and number of stacks left.
type Weights [moments][thieves][legocity.Stacks][features]float32

// Chance estimates the thieves' chance of winning. It uses only arithmetic that
// every processor rounds alike, so that games repeat on any machine.
func (w *Weights) Chance(p *Pause) float32 {
	var sum float32
	for i, weight := range &w[p.moment][p.free-1][p.left-1] {
		sum += float32(weight * p.features[i]) // the conversion forbids a fused multiply-add
	}
	length := float32(math.Sqrt(float64(1 + float32(sum*sum))))
	return (1 + sum/length) / 2
}

// Learn moves the estimate for a pause toward a target. Rows for other numbers
// of thieves and stacks move a little too, so that rare ones learn from the rest.
func (w *Weights) Learn(p *Pause, target, rate float32) {
	step := rate * (target - w.Chance(p))
	for free := range thieves {
		for left := range legocity.Stacks {
			var closeness float32 = 0.01
			if free == p.free-1 {
				closeness = 1 / float32(1+8*max(left-(p.left-1), (p.left-1)-left))
			}
			for i, feature := range &p.features {
				w[p.moment][free][left][i] += float32(step * closeness * feature)
			}
		}
	}
}

// rows lists each row of weights, in the order of their text.
func (w *Weights) rows() (rows []*[features]float32) {
	for moment := range w {
		for free := range w[moment] {
			for left := range w[moment][free] {
				rows = append(rows, &w[moment][free][left])
			}
		}
	}
	return rows
}

// String writes each row on a line, in hundredths.
func (w *Weights) String() string {
	var out strings.Builder
	for _, row := range w.rows() {
		numbers := make([]string, len(row))
		for i, weight := range row {
			numbers[i] = strconv.Itoa(int(math.Round(float64(weight) * 100)))
		}
		fmt.Fprintln(&out, strings.Join(numbers, " "))
	}
	return out.String()
}

//go:generate go run ../learn -out weights.txt
//go:embed weights.txt
var learntText string

// Learnt returns the weights that the command learn wrote. They are shared, and
// must not be changed.
var Learnt = sync.OnceValue(func() *Weights {
	w, numbers := new(Weights), strings.Fields(learntText)
	for r, row := range w.rows() {
		for i := range row {
			hundredths, _ := strconv.Atoi(numbers[r*features+i]) // a test holds the text to its form
			row[i] = float32(hundredths) / 100
		}
	}
	return w
})
