package bot

import (
	"math"
	"slices"

	"example.com/heist/heist"
)

// edge is a move in the tree, after the moves that lead to it. Draws and
// secrets are not in the tree, so an edge sums over all of them, and may be
// legal in only some iterations.
type edge[M comparable] struct {
	seat    heist.Seat
	move    M
	visits  int
	wins    int // for seat
	offered int // the iterations in which it was legal
	next    []*edge[M]
}

// exploration is the weight of doubt in UCB1, for results of 0 or 1.
const exploration = 0.7

func (e *edge[M]) promise(logOffered float64) float64 {
	if e.visits == 0 {
		return math.Inf(1)
	}
	n := float64(e.visits)
	return float64(e.wins)/n + exploration*math.Sqrt(logOffered/n)
}

// descend picks one of the legal moves after e.
func (e *edge[M]) descend(seat heist.Seat, moves []M, r *heist.Rand) *edge[M] {
	var best *edge[M]
	bestScore, from := -1.0, 0
	for _, m := range moves {
		is := func(c *edge[M]) bool { return c.move == m && c.seat == seat }
		// Moves come in a fixed order, so the next edge is most often the one.
		if from >= len(e.next) || !is(e.next[from]) {
			from = slices.IndexFunc(e.next, is)
			if from < 0 {
				from, e.next = len(e.next), append(e.next, &edge[M]{seat: seat, move: m})
			}
		}
		child := e.next[from]
		from++
		child.offered++
		score := float64(1e6 + r.IntN(1e6))
		if child.visits > 0 {
			score = child.promise(math.Log(float64(child.offered)))
		}
		if score > bestScore {
			best, bestScore = child, score
		}
	}
	return best
}

const (
	// maxPlayout ends a game that goes nowhere, as a loss for all.
	maxPlayout = 10_000
	// The tree grows past an edge after so many visits. Until it has tried each
	// move many times it plays worse than a reasoning bot, so then it waits longer.
	growAfter, growAfterWithBot = 4, 400
)

// playout is the scratch space of one search.
type playout[S, M comparable, V, E any] struct {
	*mcts[S, M, V, E]
	viewer heist.Viewer[S, V]
	state  S
	moves  []M
	path   []*edge[M]
	// dice and picks are apart, so that paired trials roll the same dice.
	dice, picks heist.Rand
}

// iterate plays one game that begins with a root edge, and credits the edges
// that it used.
func (p *playout[S, M, V, E]) iterate(v V, root *edge[M], seed uint64) (winners heist.Seats, err error) {
	trial := uint64(root.visits)
	p.dice, p.picks = *heist.Seeded(seed, trial, 0), *heist.Seeded(seed, trial, 1)
	p.state, err = p.g.Sample(v, &p.dice)
	if err != nil {
		return 0, err
	}
	p.path = append(p.path[:0], root)
	winners, err = p.play(root)
	if err != nil {
		return 0, err
	}
	for _, e := range p.path {
		e.visits++
		if winners.Has(e.seat) {
			e.wins++
		}
	}
	return winners, nil
}

func (p *playout[S, M, V, E]) play(at *edge[M]) (heist.Seats, error) {
	seat, move, grow := at.seat, at.move, growAfter
	if p.Playout != nil {
		grow = growAfterWithBot
	}
	for range maxPlayout {
		if err := p.stepper.Apply(&p.state, seat, move, &p.dice); err != nil {
			return 0, err
		}
		status := p.stepper.Status(&p.state)
		if status.Over() {
			return status.Winners, nil
		}
		seat = status.Due.First()
		p.moves = p.stepper.Moves(&p.state, seat, p.moves[:0])
		switch {
		case len(p.moves) == 0:
			return 0, heist.ErrNoMoves
		case len(p.moves) == 1:
			move = p.moves[0]
		case at != nil && at.visits >= grow:
			at = at.descend(seat, p.moves, &p.picks)
			move, p.path = at.move, append(p.path, at)
		case p.Playout == nil:
			at, move = nil, p.moves[p.picks.IntN(len(p.moves))]
		default:
			var err error
			move, err = p.Playout.Choose(p.viewer.View(&p.state, seat), seat, p.moves, &p.picks)
			if err != nil {
				return 0, err
			}
			at = nil
		}
	}
	return 0, nil
}
