package bot

import (
	"flag"
	"fmt"
	"go/format"
	"math"
	"os"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/require"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
)

var (
	learnGames = flag.Int("learn", 0, "play so many Bank Jobs, and write better weights to expert_weights.go")
	learnSeed  = flag.Uint64("learn-seed", 1000, "the seed of those games")
)

const (
	weightCount = unsafe.Sizeof(weights{}) / unsafe.Sizeof(float32(0))
	// spread is the logarithm of the factor by which a game's weights are raised or lowered.
	spread = 0.3
	// fullStep is the gain in reward at which a weight moves by that whole factor.
	fullStep = 0.025
)

// unlearnt is the weights of the advanced sides, and the limits of the search.
var unlearnt = []string{"climbToll", "remoteShare", "liftWorth", "storeWorth", "rigWorth", "swapCost", "spotEventWorth", "leastGain", "mostPerAction", "mostShyness", "certainCapture"}

func (w *weights) list() *[weightCount]float32 { return (*[weightCount]float32)(unsafe.Pointer(w)) }

func weightName(i int) string { return reflect.TypeFor[weights]().Field(i).Name }

// reward is 1 for a win. Stealth to spare adds a little, and Safes left shut take a little, which steadies the estimate.
func reward(g *bb.Game, player smart, r *heist.Rand) (float64, error) {
	const longest, perStealth, perSafe = 1500, 0.08, 0.1
	s, err := g.Start(r, nil)
	viewer := g.NewViewer()
	var moves []bb.Move
	for step := 0; err == nil && step < longest && !g.Status(s).Over(); step++ {
		seat := g.Status(s).Due.First()
		moves = g.Moves(s, seat, moves[:0])
		m, _ := player.Choose(viewer.View(&s, seat), seat, moves, r) // there are moves
		s, err = g.Apply(s, seat, m, r, nil)
	}
	if err != nil {
		return 0, err
	}
	v := g.View(s, 0)
	if v.Status.Winners == 0 {
		return -perSafe * float64(v.SafesLeft), nil
	}
	return 1 + perStealth*float64(v.Burglars[0].Stealth+v.Burglars[1].Stealth), nil
}

// trial is one game, played with each weight raised (1), lowered (-1) or left alone (0).
type trial struct {
	signs  [weightCount]float64
	reward float64
	err    error
}

func playTrial(g *bb.Game, player smart, r *heist.Rand) (t trial) {
	for i, usual := range expertWeights.list() {
		if !slices.Contains(unlearnt, weightName(i)) {
			t.signs[i] = float64(2*r.IntN(2) - 1)
		}
		player.building.list()[i] = usual * float32(math.Exp(spread*t.signs[i]))
	}
	t.reward, t.err = reward(g, player, r)
	return t
}

// playTrials uses every core, and gives the same trials with any number of them.
func playTrials(g *bb.Game, games int) []trial {
	trials, workers := make([]trial, games), runtime.GOMAXPROCS(0)
	var running sync.WaitGroup
	for first := range workers {
		running.Go(func() {
			player := newExpert(g, expertWeights)
			for game := first; game < games; game += workers {
				trials[game] = playTrial(g, player, heist.Seeded(*learnSeed, uint64(game)))
			}
		})
	}
	running.Wait()
	return trials
}

// TestLearn is one round of learning. Each game raises or lowers every weight at
// random, and each weight then moves the way that went with higher rewards.
func TestLearn(t *testing.T) {
	if *learnGames == 0 {
		t.Skip("this rewrites the expert's weights: ask for it with -learn")
	}
	g, err := bb.New(bb.Config{Job: bb.JobBank})
	require.NoError(t, err)
	games := float64(*learnGames)
	var signs, signedRewards [weightCount]float64
	var rewards float64
	for _, trial := range playTrials(g, *learnGames) {
		require.NoError(t, trial.err)
		rewards += trial.reward
		for i, sign := range trial.signs {
			signs[i] += sign
			signedRewards[i] += sign * trial.reward
		}
	}
	source := "package bot\n\n// expertWeights is written by TestLearn, as README.md says.\nvar expertWeights = weights{"
	for i, usual := range expertWeights.list() {
		gain := (signedRewards[i] - signs[i]*rewards/games) / games
		if i%5 == 0 {
			source += "\n"
		}
		source += fmt.Sprintf("%s: %.3g, ", weightName(i), float64(usual)*math.Exp(spread*min(max(gain/fullStep, -1), 1)))
	}
	formatted, err := format.Source([]byte(source + "\n}\n"))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile("expert_weights.go", formatted, 0o600))
	t.Logf("the mean reward was %.3f", rewards/games)
}
