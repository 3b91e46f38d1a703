package interval

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"gonum.org/v1/gonum/stat/distuv"
	"pgregory.net/rapid"
)

func TestWilsonEndsAreWhereTheScoreTestTurns(t *testing.T) {
	// The interval is every p within 1.96 of its own standard errors of the rate seen.
	for _, c := range [][2]int{{81, 263}, {15, 148}, {1, 29}, {500, 1000}} {
		e := Wilson(c[0], c[1])
		seen := float64(c[0]) / float64(c[1])
		assert.InDelta(t, seen, e.Value, 1e-6)
		for _, p := range []float64{e.Low, e.High} {
			assert.InDelta(t, 1.96, math.Abs(seen-p)/math.Sqrt(p*(1-p)/float64(c[1])), 0.001)
		}
	}
	assert.Equal(t, Estimate{0, 0, 0.161125}, Wilson(0, 20))
	assert.Equal(t, Estimate{1, 0.838875, 1}, Wilson(20, 20))
	assert.Equal(t, Estimate{0, 0, 1}, Wilson(0, 0))
}

func TestPairedCoversTheTrueChange(t *testing.T) {
	for _, c := range []struct {
		up, down float64
		pairs    int
	}{{0.2, 0.1, 100}, {0.02, 0, 100}, {0.25, 0.25, 30}, {0, 0, 10}} {
		covered := 0.0 // exactly, over every possible result
		for gained := 0; gained <= c.pairs; gained++ {
			for lost := 0; gained+lost <= c.pairs; lost++ {
				if e := Paired(gained, lost, c.pairs); e.Low <= c.up-c.down && c.up-c.down <= e.High {
					covered += binomial(gained, c.pairs, c.up) * binomial(lost, c.pairs-gained, c.down/(1-c.up))
				}
			}
		}
		assert.Greater(t, covered, 0.94, c)
	}
}

func binomial(k, n int, p float64) float64 {
	if p == 0 || n == 0 {
		return math.Pow(0, float64(k))
	}
	return distuv.Binomial{N: float64(n), P: p}.Prob(float64(k))
}

func TestGamesForMeetsThePrecisionWhateverTheResults(t *testing.T) {
	assert.InDelta(t, 9600, GamesFor(0.01, false), 0)
	rapid.Check(t, func(t *rapid.T) {
		half := rapid.Float64Range(0.002, 0.5).Draw(t, "half")
		n := int(GamesFor(half, false))
		e := Wilson(rapid.IntRange(0, n).Draw(t, "yes"), n)
		assert.LessOrEqual(t, (e.High-e.Low)/2, half+1e-6)

		n = int(GamesFor(half, true))
		gained := rapid.IntRange(0, n).Draw(t, "gained")
		e = Paired(gained, rapid.IntRange(0, n-gained).Draw(t, "lost"), n)
		assert.LessOrEqual(t, (e.High-e.Low)/2, half+1e-6)
	})
}

func ExampleWilson() {
	fmt.Println(Wilson(43, 100))
	// Output: {0.43 0.337333 0.527846}
}
