package bench_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/heist/burglebros"
	burglebrosbot "example.com/heist/burglebros/bot"
	"example.com/heist/examples/pig"
	"example.com/heist/heist"
	"example.com/heist/legocity"
	legocitybot "example.com/heist/legocity/bot"
	"example.com/heist/quake"
	quakebot "example.com/heist/quake/bot"
	"example.com/heist/rabbit"
	rabbitbot "example.com/heist/rabbit/bot"
	"example.com/heist/robnrun"
	robnrunbot "example.com/heist/robnrun/bot"
	"example.com/heist/sim/bot"
)

// measurable is a game's benchmarks, without its types.
type measurable interface {
	step(*testing.B)
	stepInPlace(*testing.B)
	stepWithLog(*testing.B)
	view(*testing.B)
	sample(*testing.B)
	smartGame(*testing.B)
	search(*testing.B)
	searchAtRandom(*testing.B)
	play(*testing.B)
	save(*testing.B)
	load(*testing.B)
	resumeEarly(*testing.B)
	resumeLate(*testing.B)
}

// each runs one benchmark for every game.
func each(b *testing.B, measure func(measurable, *testing.B)) {
	for _, game := range []struct {
		name string
		measurable
	}{
		{"pig", prepare(b, pig.New, pig.Config{}, func(g *pig.Game) heist.Bot[pig.Move, pig.State] { return bot.Random(g) })},
		{"legocity", prepare(b, legocity.New, legocity.Config{}, legocitybot.Smart)},
		{"rabbit", prepare(b, rabbit.New, rabbit.Config{}, rabbitbot.Smart)},
		{"robnrun", prepare(b, robnrun.New, robnrun.Config{}, robnrunbot.Smart)},
		{"quake", prepare(b, quake.New, quake.Config{}, quakebot.Smart)},
		{"burglebros", prepare(b, burglebros.New, burglebros.Config{}, burglebrosbot.Smart)},
		{"burglebros-bank", prepare(b, burglebros.New, burglebros.Config{Job: burglebros.JobBank}, burglebrosbot.Smart)},
		{"burglebros-fort-knox", prepare(b, burglebros.New, burglebros.Config{Job: burglebros.JobFortKnox}, burglebrosbot.Smart)},
	} {
		b.Run(game.name, func(b *testing.B) { measure(game.measurable, b) })
	}
}

func prepare[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any](
	b *testing.B, newGame func(C) (G, error), config C, smart func(G) heist.Bot[M, V],
) measurable {
	g, err := newGame(config)
	require.NoError(b, err)
	return subject[S, M, V, E]{g, smart(g)}
}
