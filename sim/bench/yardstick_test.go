package bench_test

import (
	"math/rand/v2"
	"testing"
)

// The yardstick is Pig as one would write it by hand: concrete types, a pure
// step, the standard generator, no interface and no check of the move.

type plainPig struct {
	scores [2]int
	pot    int
	turn   int
}

func (p plainPig) over() bool { return p.scores[0] >= 100 || p.scores[1] >= 100 }

func (p plainPig) moves(buf []bool) []bool { return append(buf, true, false) }

func (p plainPig) apply(roll bool, dice *rand.Rand) plainPig {
	if !roll {
		p.scores[p.turn] += p.pot
	} else if face := 1 + dice.IntN(6); face > 1 {
		p.pot += face
		return p
	}
	p.pot, p.turn = 0, 1-p.turn
	return p
}

var sink plainPig

func yardstick(b *testing.B) {
	dice, picks := rand.New(rand.NewPCG(1, 1)), rand.New(rand.NewPCG(1, 2))
	var p plainPig
	buf := make([]bool, 0, 2)
	b.ReportAllocs()
	for range b.N {
		if p.over() {
			p = plainPig{}
		}
		moves := p.moves(buf)
		p = p.apply(moves[picks.IntN(len(moves))], dice)
	}
	sink = p
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "steps/s")
}
