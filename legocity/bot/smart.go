// Package bot plays City Alarm by reasoning from the view. README.md says how
// each bot thinks, and how well it does.
package bot

import (
	"math"

	"example.com/heist/heist"
	"example.com/heist/legocity"
	"example.com/heist/legocity/bot/internal/chart"
)

// Smart returns a bot for either side. It looks one turn ahead, and counts the
// bricks: the thieves weigh a theft against the odds of an arrest, and the
// police catch when they can and otherwise stand where the next brick may.
func Smart(g *legocity.Game) heist.Bot[legocity.Move, legocity.View] { return smart{chart.New(g)} }

type smart struct{ chart *chart.Chart }

// Choose returns the move with the best score.
func (b smart) Choose(v legocity.View, seat heist.Seat, moves []legocity.Move, r *heist.Rand) (legocity.Move, error) {
	switch len(moves) {
	case 0:
		return legocity.Move{}, heist.ErrNoMoves
	case 1:
		return moves[0], nil
	}
	t := thinker{Chart: b.chart, view: &v, best: best{move: moves[0], score: math.MinInt, r: r}}
	t.Read(b.chart, &v)
	t.share = shares[t.Next.Len()]
	if legocity.SideOf(seat) == legocity.Police {
		t.scorePolice(moves)
	} else {
		t.scoreThieves(moves)
	}
	return t.best.move, nil
}

// best keeps the move with the highest score, and picks at random among equals.
type best struct {
	move        legocity.Move
	score, ties int
	r           *heist.Rand
}

func (b *best) offer(m legocity.Move, score int) {
	if score >= b.score {
		b.admit(m, score)
	}
}

func (b *best) admit(m legocity.Move, score int) {
	if score > b.score {
		b.move, b.score, b.ties = m, score, 1
		return
	}
	b.ties++
	if b.r.IntN(b.ties) == 0 {
		b.move = m
	}
}

// thinker is the smart bot at one choice.
type thinker struct {
	*chart.Chart
	chart.Table
	view  *legocity.View
	share int // the chance of each brick that may come next
	best  best
}

// certain is a probability of 1. Every number of bricks divides it.
const certain = 420

var shares = [...]int{1: certain, certain / 2, certain / 3, certain / 4, certain / 5, certain / 6, certain / 7}

// odds is the chance that the next brick is one of these.
func (t *thinker) odds(bricks legocity.Bricks) int { return (bricks & t.Next).Len() * t.share }

// threats is the bricks with which an officer lands on a street.
func (t *thinker) threats(street chart.Street) legocity.Bricks { return t.Threats(&t.Table, street) }
