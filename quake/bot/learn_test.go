package bot

import (
	"encoding/json"
	"flag"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/mat"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

var learnGames = flag.Int("learn", 0, "write weights.json from this many games of four, and half as many of two and of three")

// regression adds up what a least-squares fit needs.
type regression struct {
	products *mat.SymDense
	moments  *mat.VecDense
	squares  float64
}

func (r *regression) add(f *features, score float64) {
	if r.products == nil {
		r.products, r.moments = mat.NewSymDense(featureCount, nil), mat.NewVecDense(featureCount, nil)
	}
	x := mat.NewVecDense(featureCount, f[:])
	r.products.SymRankOne(r.products, 1, x)
	r.moments.AddScaledVec(r.moments, score, x)
	r.squares += score * score
}

// solve returns the weights, which a ridge keeps small where there is little to go on.
func (r *regression) solve(t *testing.T) (w features, spread float64) {
	const ridge = 30
	samples := r.products.At(constant, constant)
	for i := range featureCount {
		r.products.SetSym(i, i, r.products.At(i, i)+ridge)
	}
	var fit mat.VecDense
	require.NoError(t, fit.SolveVec(r.products, r.moments))
	for i := range w {
		w[i] = math.Round(1000*fit.AtVec(i)) / 1000
	}
	return w, math.Round(100*math.Sqrt((r.squares-mat.Dot(&fit, r.moments))/samples)) / 100
}

// learn fits each gang's final score to its features at the end of each turn.
// One move in twenty is random, so that the games also have what Smart avoids.
func learn(t *testing.T, players, games int) *weights {
	g, err := quake.New(quake.Config{Players: players})
	require.NoError(t, err)
	type sample struct {
		fit  *regression
		seat heist.Seat
		f    features
	}
	var own, rival [len(stageEnds)]regression
	var samples []sample
	var moves []quake.Move
	b, viewer := newSmart(g), g.NewViewer()
	for game := range games {
		r := heist.Seeded(uint64(game), 1<<40) // a stream that no simulation uses
		s, err := g.Start(r, nil)
		for samples = samples[:0]; err == nil && !g.Status(s).Over(); {
			due := g.Status(s).Due.First()
			v := viewer.View(&s, due)
			o := outlook{smart: b, v: &v, seat: due}
			o.read()
			moves = g.Moves(s, due, moves[:0])
			m := o.best(moves, r)
			if r.IntN(20) == 0 {
				m = moves[r.IntN(len(moves))]
			}
			for seat := 0; seat < players && m.Kind == quake.MoveEnd; seat++ {
				next := sample{fit: &rival[stageOf(v.Scale)], seat: heist.Seat(seat)}
				if next.seat == due {
					next.fit = &own[stageOf(v.Scale)]
				}
				o.describeGang(seat, &next.f)
				samples = append(samples, next)
			}
			s, err = g.Apply(s, due, m, r, nil)
		}
		require.NoError(t, err)
		for i := range samples {
			samples[i].fit.add(&samples[i].f, float64(g.Score(s, samples[i].seat)))
		}
	}
	w := new(weights)
	for stage := range w {
		w[stage].Own, _ = own[stage].solve(t)
		w[stage].Rival, w[stage].Spread = rival[stage].solve(t)
	}
	return w
}

func TestLearn(t *testing.T) {
	if *learnGames == 0 {
		t.Skip("it runs only with -learn")
	}
	text, err := json.Marshal(map[int]*weights{2: learn(t, 2, *learnGames/2), 3: learn(t, 3, *learnGames/2), 4: learn(t, 4, *learnGames)})
	require.NoError(t, err)
	require.NoError(t, os.WriteFile("weights.json", []byte(strings.ReplaceAll(string(text), `{"own"`, "\n"+`{"own"`)+"\n"), 0o644))
}

func TestThereIsAWeightForEachFeature(t *testing.T) {
	var all map[int][]struct{ Own, Rival []float64 }
	require.NoError(t, json.Unmarshal(weightsJSON, &all))
	for players := 2; players <= 4; players++ {
		require.Len(t, all[players], len(stageEnds))
		for _, stage := range all[players] {
			require.Len(t, stage.Own, featureCount, "learn the weights again")
			require.Len(t, stage.Rival, featureCount)
		}
	}
}
