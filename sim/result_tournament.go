package sim

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"example.com/heist/sim/internal/interval"
)

// Tournament is the cross-table and the ratings of a [Plan.Tournament].
type Tournament struct {
	// Seeds counts those that all pairs played. One on which a game failed is left out.
	Seeds int `json:"seeds"`
	// Standings is in order of rating, the best first.
	Standings []Standing `json:"standings"`
}

// Standing is how one bot fared.
type Standing struct {
	Bot string `json:"bot"`
	// Rating is on the Elo scale, and the bots' mean is 0. A lead of 100 stands
	// for a score of 64%, and one of 200 for 76%.
	Rating Estimate `json:"rating"`
	// Scores has its score against each of the Standings, and nil for itself.
	// With the same seat and dice, it gets 1 for a seed on which it won and the
	// other did not, 0 for the reverse, and a half for any other. In a game of
	// two seats, that is its share of the wins, with draws halved.
	Scores []*Estimate `json:"scores"`
}

// eloPerLogit turns the natural log of odds into points of Elo.
const eloPerLogit = 400 / math.Ln10

func (t *tournamentCounts) summary(bots []string) *Tournament {
	strengths, errors := t.strengths()
	order := make([]int, len(bots))
	for i := range order {
		order[i] = i
	}
	ratings := make([]Estimate, len(bots))
	for i := range ratings {
		rating := interval.Normal(eloPerLogit*strengths[i], eloPerLogit*errors[i])
		ratings[i] = Estimate{tenths(rating.Value), tenths(rating.Low), tenths(rating.High)}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(ratings[b].Value, ratings[a].Value) })
	table := &Tournament{Seeds: t.Seeds}
	for _, a := range order {
		standing := Standing{Bot: bots[a], Rating: ratings[a], Scores: make([]*Estimate, len(bots))}
		for column, b := range order {
			if a != b {
				standing.Scores[column] = t.score(a, b)
			}
		}
		table.Standings = append(table.Standings, standing)
	}
	return table
}

func tenths(x float64) float64 { return interval.Round(math.Round(x*10) / 10) }

func (t *tournamentCounts) score(a, b int) *Estimate {
	lead := interval.Paired(t.Ahead[a][b], t.Ahead[b][a], t.Seeds)
	share := func(lead float64) float64 { return interval.Round((1 + lead) / 2) }
	return &Estimate{share(lead.Value), share(lead.Low), share(lead.High)}
}

// strengths fits the Bradley-Terry model by Newton's method, and returns each
// bot's log-odds with its standard error. Each pair gets one more seed won and
// one more lost, so that a bot that always wins has a finite rating.
func (t *tournamentCounts) strengths() (strengths, errors []float64) {
	const steps = 50
	bots := len(t.Ahead)
	fitted := mat.NewVecDense(bots, nil)
	var inverse mat.Dense
	for range steps {
		surplus, slope := t.fit(fitted.RawVector().Data)
		_ = inverse.Inverse(slope) // it is positive definite, and an error only warns of rounding
		var step mat.VecDense
		step.MulVec(&inverse, surplus)
		fitted.AddVec(fitted, &step)
	}
	strengths = fitted.RawVector().Data

	// This is the sandwich estimate, which holds even where the model does not.
	var variance mat.Dense
	variance.Product(&inverse, t.spread(strengths), &inverse)
	for i := range bots {
		errors = append(errors, math.Sqrt(max(variance.At(i, i), 0)))
	}
	return strengths, errors
}

func expectedScore(a, b float64) float64 { return 1 / (1 + math.Exp(b-a)) }

// fit returns how many more points each bot has than some strengths expect, and
// how fast the expected points rise with each strength.
func (t *tournamentCounts) fit(strengths []float64) (surplus *mat.VecDense, slope *mat.Dense) {
	bots, seeds := len(strengths), float64(t.Seeds+2)
	// To add 1 everywhere keeps the mean at 0, which no score could settle.
	surplus, slope = mat.NewVecDense(bots, nil), mat.NewDense(bots, bots, slices.Repeat([]float64{1}, bots*bots))
	for a := range bots {
		for b := range a {
			expected := expectedScore(strengths[a], strengths[b])
			extra := (seeds+float64(t.Ahead[a][b]-t.Ahead[b][a]))/2 - seeds*expected
			surplus.SetVec(a, surplus.AtVec(a)+extra)
			surplus.SetVec(b, surplus.AtVec(b)-extra)
			addToPair(slope, a, b, seeds*expected*(1-expected))
		}
	}
	return surplus, slope
}

// spread returns the covariance of the bots' total points.
func (t *tournamentCounts) spread(strengths []float64) *mat.Dense {
	bots := len(strengths)
	leads := make([]float64, bots)
	for a := range bots {
		for b := range bots {
			leads[a] += float64(t.Ahead[a][b] - t.Ahead[b][a])
		}
	}
	spread := mat.NewDense(bots, bots, nil)
	// A lead of 1 is half a point.
	spread.Apply(func(a, b int, _ float64) float64 {
		return (float64(t.Products[a][b]) - leads[a]*leads[b]/float64(max(t.Seeds, 1))) / 4
	}, spread)
	for a := range bots {
		for b := range a {
			expected := expectedScore(strengths[a], strengths[b])
			addToPair(spread, a, b, expected*expected+(1-expected)*(1-expected)) // the two added seeds
		}
	}
	return spread
}

// addToPair adds a weight on the difference between two bots.
func addToPair(m *mat.Dense, a, b int, weight float64) {
	m.Set(a, a, m.At(a, a)+weight)
	m.Set(b, b, m.At(b, b)+weight)
	m.Set(a, b, m.At(a, b)-weight)
	m.Set(b, a, m.At(b, a)-weight)
}
