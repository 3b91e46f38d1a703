package bot

import (
	"cmp"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

// Expert returns a bot that looks ahead. In its own turn it tries each likely
// move many times, plays on as Smart would to the end of the turn, and judges
// where that leaves the gangs by weights learnt from Smart's games.
func Expert(g *quake.Game) heist.Bot[quake.Move, quake.View] {
	return &expert{smart: newSmart(g), game: g, weights: learntWeights()[g.Info().Seats]}
}

type expert struct {
	smart   *smart
	game    *quake.Game
	weights *weights
}

const (
	// maxPlaces is how many of the moves that name a space are tried.
	maxPlaces = 12
	// Each heat gives the moves that are left so many tries more, and keeps the better half.
	firstTries, maxTries = 3, 12
	// maxTurnSteps is beyond the length of any turn.
	maxTurnSteps = 200
)

// candidate is a move, and the sum of the chances of winning that its tries ended with.
type candidate struct {
	move  quake.Move
	total float64
}

// Choose races the likely moves against each other.
func (b *expert) Choose(v quake.View, seat heist.Seat, moves []quake.Move, r *heist.Rand) (quake.Move, error) {
	if err := b.smart.fault(&v, seat, moves); err != nil {
		return quake.Move{}, err
	}
	o := outlook{smart: b.smart, v: &v, seat: seat}
	o.read()
	if len(moves) == 1 || !searches(&v, seat) {
		return o.best(moves, nil), nil
	}
	if r == nil {
		r = heist.Seeded(0)
	}
	t := trial{expert: b, seat: seat, stepper: b.game.Stepper(), viewer: b.game.NewViewer()}
	field := o.candidates(moves)
	for tries := firstTries; len(field) > 1; tries = min(2*tries, maxTries) {
		for range tries {
			s, err := b.game.Sample(v, r)
			if err != nil {
				return quake.Move{}, err
			}
			luck := r.Uint64()
			for i := range field {
				field[i].total += t.try(s, &v, field[i].move, luck)
			}
		}
		slices.SortStableFunc(field, func(a, b candidate) int { return cmp.Compare(b.total, a.total) })
		field = field[:len(field)/2]
	}
	return field[0].move, nil
}

// searches reports whether the choice is part of the seat's own actions.
func searches(v *quake.View, seat heist.Seat) bool {
	switch v.Phase {
	case quake.PhaseDraft, quake.PhaseDeploy, quake.PhaseRubble, quake.PhaseFire, quake.PhasePortcullis, quake.PhaseDrop:
		return false
	}
	return v.Turn == seat
}

// candidates returns the moves worth trying, in the smart bot's order.
func (o *outlook) candidates(moves []quake.Move) []candidate {
	ranked := make([]candidate, len(moves))
	for i, m := range moves {
		ranked[i] = candidate{m, o.worth(m)}
	}
	slices.SortStableFunc(ranked, func(a, b candidate) int { return cmp.Compare(b.total, a.total) })
	var field []candidate
	places := map[quake.MoveKind]int{}
	for _, c := range ranked {
		if c.move.At != quake.NoSpace {
			places[c.move.Kind]++
		}
		if limit := when(c.move.Kind == quake.MovePlay, 1, maxPlaces); c.move.At == quake.NoSpace || float64(places[c.move.Kind]) <= limit {
			field = append(field, candidate{move: c.move})
		}
	}
	return field
}

// trial holds the memory that the tries of one choice share.
type trial struct {
	*expert
	seat    heist.Seat
	stepper heist.Stepper[quake.State, quake.Move]
	viewer  heist.Viewer[quake.State, quake.View]
	moves   []quake.Move
	state   quake.State
	view    quake.View
	dice    sharedDice
}

// try plays a move, and then the smart bot's until the turn would end. It
// returns the seat's chance of winning from there.
func (t *trial) try(s quake.State, v *quake.View, m quake.Move, luck uint64) float64 {
	t.state = s
	due := t.seat
	for range maxTurnSteps {
		if m.Kind == quake.MoveEnd {
			break
		}
		t.dice.prepare(luck, v)
		if t.stepper.Apply(&t.state, due, m, &t.dice) != nil {
			return 0
		}
		status := t.stepper.Status(&t.state)
		if status.Over() {
			return when(status.Winners.Has(t.seat), 1, 0)
		}
		due = status.Due.First()
		t.view = t.viewer.View(&t.state, due)
		v = &t.view
		t.moves = t.stepper.Moves(&t.state, due, t.moves[:0])
		m = t.moves[0]
		if len(t.moves) > 1 {
			o := outlook{smart: t.smart, v: v, seat: due}
			o.read()
			m = o.best(t.moves, nil)
		}
	}
	o := outlook{smart: t.smart, v: v, seat: t.seat}
	o.read()
	return o.winChance(t.weights)
}
