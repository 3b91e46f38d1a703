package bench_test

import (
	"runtime/debug"
	"runtime/metrics"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"example.com/heist/sim"
	"example.com/heist/sim/internal/catalog"
)

// eachSimulator runs a benchmark for each game of the command, with smart bots.
// It is given a number of games that takes one worker about so long.
func eachSimulator(b *testing.B, long time.Duration, bench func(b *testing.B, game sim.Runner, games int)) {
	for _, entry := range catalog.Standard() {
		b.Run(entry.Name, func(b *testing.B) {
			games, took := 1, time.Duration(0)
			for took < long/10 {
				games *= 2
				took = simulate(b, entry.Sim, games, sim.Options{Workers: 1})
			}
			bench(b, entry.Sim, max(int(float64(games)*float64(long)/float64(took)), 2))
		})
	}
}

func simulate(b *testing.B, game sim.Runner, games int, opts sim.Options) time.Duration {
	job, err := game.Prepare(nil, sim.Plan{Games: games, Seed: 1})
	require.NoError(b, err)
	began := time.Now()
	result, err := job.Run(b.Context(), opts)
	took := time.Since(began)
	require.NoError(b, err)
	require.Equal(b, games, result.Settings[0].Games)
	return took
}

// BenchmarkWorkers plays the same games with one worker and then with two. The
// target is a speedup of 1.8, on a machine with two cores to spare.
func BenchmarkWorkers(b *testing.B) {
	eachSimulator(b, time.Second, func(b *testing.B, game sim.Runner, games int) {
		var one, two time.Duration
		for b.Loop() {
			one += simulate(b, game, games, sim.Options{Workers: 1})
			two += simulate(b, game, games, sim.Options{Workers: 2})
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(float64(games*b.N)/one.Seconds(), "games/s@1")
		b.ReportMetric(float64(games*b.N)/two.Seconds(), "games/s@2")
		b.ReportMetric(float64(one)/float64(two), "speedup")
	})
}

// BenchmarkTenfold plays some games, and then ten times as many, on two
// workers. The targets are ten times the time, and the same memory, under 100 MB.
func BenchmarkTenfold(b *testing.B) {
	eachSimulator(b, time.Second, func(b *testing.B, game sim.Runner, games int) {
		var took [2]time.Duration
		var peak [2]uint64
		for b.Loop() {
			for i, games := range []int{games, 10 * games} {
				debug.FreeOSMemory()
				took[i] += simulate(b, game, games, sim.Options{Workers: 2, Progress: func(int, int) { peak[i] = max(peak[i], memoryHeld()) }})
			}
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(float64(took[1])/float64(took[0]), "x-time")
		b.ReportMetric(float64(peak[0])/1e6, "MB@1x")
		b.ReportMetric(float64(peak[1])/1e6, "MB@10x")
	})
}

// memoryHeld is all that the Go runtime has from the system: heap, stacks and its own.
func memoryHeld() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() - samples[1].Value.Uint64()
}
