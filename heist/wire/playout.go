package wire

import (
	"fmt"

	"example.com/heist/heist"
)

// maxPlayout ends a game that goes nowhere, as a loss for all.
const maxPlayout = 10_000

// Playout is how one imagined game came out.
type Playout struct {
	Winners heist.Seats
	// Moves is how many moves it took.
	Moves int
}

// PlayOut plays one game to its end, from a state that fits what a seat knows.
// The seat begins with a move, as text or JSON, unless that is empty. A bot
// makes all the other moves, each from its own seat's view. The same seed gives
// the same secrets and dice, so that two moves can be compared on equal luck.
// It is not safe for use by several goroutines at once.
type PlayOut func(move string, seed uint64) (Playout, error)

// Playouts returns the function that plays games out from the seat's view. It
// never looks at the match's secrets.
func (m Match) Playouts(bot string, seat heist.Seat) (PlayOut, error) {
	return m.inner().playouts(bot, seat)
}

// playouts is the scratch space of a PlayOut.
type playouts[S, M comparable, V, E any] struct {
	match   typedMatch[S, M, V, E]
	seat    heist.Seat
	view    V
	bot     heist.Bot[M, V]
	stepper heist.Stepper[S, M]
	viewer  heist.Viewer[S, V]
	state   S
	moves   []M
}

func (m typedMatch[S, M, V, E]) playouts(name string, seat heist.Seat) (PlayOut, error) {
	if m.rules == nil {
		return nil, refusedZero
	}
	bot, err := m.rules.newBot(name)
	if err != nil {
		return nil, err
	}
	game := m.Game()
	p := &playouts[S, M, V, E]{match: m, seat: seat, view: m.View(seat), bot: bot, stepper: heist.StepperOf(game), viewer: heist.ViewerOf(game)}
	return p.play, nil
}

func (p *playouts[S, M, V, E]) play(first string, seed uint64) (out Playout, err error) {
	dice, picks := heist.Seeded(seed, 0), heist.Seeded(seed, 1)
	p.state, err = p.match.Game().Sample(p.view, dice)
	if err == nil && first != "" {
		out.Moves++
		err = p.begin(first, dice)
	}
	for ; err == nil && out.Moves < maxPlayout; out.Moves++ {
		status := p.stepper.Status(&p.state)
		if status.Over() {
			out.Winners = status.Winners
			break
		}
		err = p.step(status.Due.First(), dice, picks)
	}
	return out, err
}

func (p *playouts[S, M, V, E]) begin(text string, dice *heist.Rand) error {
	move, err := p.match.parse(text)
	if err != nil {
		return err
	}
	return p.stepper.Apply(&p.state, p.seat, move, dice)
}

func (p *playouts[S, M, V, E]) step(seat heist.Seat, dice, picks *heist.Rand) (err error) {
	var move M
	p.moves = p.stepper.Moves(&p.state, seat, p.moves[:0])
	if len(p.moves) == 1 {
		move = p.moves[0]
	} else {
		move, err = p.bot.Choose(p.viewer.View(&p.state, seat), seat, p.moves, picks)
	}
	if err == nil {
		err = p.stepper.Apply(&p.state, seat, move, dice)
	}
	if err != nil {
		// Not wrapped: a caller would take a refusal for its own mistake.
		return fmt.Errorf("the bot, playing %v: %s", seat, err.Error())
	}
	return nil
}
