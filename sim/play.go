package sim

import (
	"context"
	"errors"
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/sim/internal/words"
)

// The random streams of one game. Each seat has its own, so that a change to
// one bot leaves the dice and the other bots as they were. These numbers
// decide every result, and must not change.
const (
	diceStream = iota
	orderStream
	firstSeatStream
)

// spot is one game of a run: its number, from 1, and its setting, from 0.
type spot struct{ game, setting int }

// player plays games for one worker, and hides the game's types.
type player interface {
	// play returns false if the worker was dropped, and out means nothing.
	play(ctx context.Context, at spot, out *outcome) bool
	// record returns up to the first most moves of the last game played. It
	// returns nil if the game was never set up, or does not play the same again.
	record(most int) *heist.Record
	// watch returns the player's pulse.
	watch() *pulse
}

type action[M comparable] struct {
	seat heist.Seat
	move M
}

// dealer is the player of one game's types. It keeps its buffers from game to
// game. In place of a heist.Match, which is costly, it keeps a list of the
// moves: with the seed, that is enough to make a record when one is wanted.
type dealer[S, M comparable, V, E any] struct {
	tables []*table[S, M, V, E]
	plan   Plan
	pulse  pulse
	// trace changes only during a beat, so it can be read while the dealer is stuck.
	trace []action[M]

	state       S
	moves       []M
	viewers     [MaxSettings]heist.Viewer[S, V] // each made when first needed
	log         heist.Log[E]
	dice, order heist.Rand
	seats       [heist.MaxSeats]heist.Rand
	// doing and now say what was under way, should it go wrong.
	doing stage
	now   action[M]
	_     [64]byte // keeps two workers off one cache line
}

type stage uint8

const (
	settingUp stage = iota
	listing
	choosing
	applying
	measuring
)

var errDropped = errors.New("the worker was dropped")

// stalled is the error of a game that cannot go on, or does not end.
type stalled string

func (s stalled) Error() string { return string(s) }

func (d *dealer[S, M, V, E]) watch() *pulse { return &d.pulse }

func (d *dealer[S, M, V, E]) play(ctx context.Context, at spot, out *outcome) (alive bool) {
	if !d.pulse.beat(func() { d.pulse.begin(at); d.trace = d.trace[:0] }) {
		return false
	}
	defer func() {
		if value := recover(); value != nil {
			out.failure = d.failure(Panicked, describePanic(value))
		}
		alive = d.pulse.beat(d.pulse.rest)
	}()
	out.failure = nil
	switch err := d.playOut(ctx, at, out); {
	case err == nil:
	case errors.As(err, new(stalled)):
		out.failure = &Failure{Kind: Stalled, Moves: len(d.trace), Reason: err.Error()}
	default:
		out.failure = d.failure(Errored, err.Error())
	}
	return true
}

func (d *dealer[S, M, V, E]) playOut(ctx context.Context, at spot, out *outcome) (err error) {
	t := d.tables[at.setting]
	d.dice, d.order = d.stream(at, diceStream), d.stream(at, orderStream)
	for seat := range t.Seats {
		d.seats[seat] = d.stream(at, firstSeatStream+seat)
	}
	var log *heist.Log[E]
	if t.needsEvents() {
		log = &d.log
		log.Truncate(0)
	}
	if d.doing = settingUp; d.viewers[at.setting] == nil {
		d.viewers[at.setting] = heist.ViewerOf(t.game)
	}
	if d.state, err = t.game.Start(&d.dice, log); err != nil {
		return err
	}
	if !d.pulse.beat(func() { d.pulse.moves = 0 }) {
		return errDropped
	}
	for {
		d.doing = listing
		status := t.stepper.Status(&d.state)
		switch {
		case (status.Due|status.Winners)&^heist.AllSeats(t.Seats) != 0 || status.Ending == heist.NotStarted:
			return fmt.Errorf("the status %+v is not one of a game with %s", status, words.Count(t.Seats, "seat"))
		case status.Over():
			d.doing = measuring
			out.winners, out.ending, out.moves = status.Winners, words.Plain(status.Ending), len(d.trace)
			return t.judge(d.state, log.Entries(), out)
		case len(d.trace) == d.plan.MaxMoves:
			return stalled(fmt.Sprintf("the game has not ended, and the limit is %s", words.Count(d.plan.MaxMoves, "move")))
		}
		if err := d.step(ctx, t, at, status.Due, log); err != nil {
			return err
		}
	}
}

func (d *dealer[S, M, V, E]) stream(at spot, n int) heist.Rand {
	return *heist.Seeded(d.plan.Seed, uint64(at.game), uint64(n))
}

func (d *dealer[S, M, V, E]) step(ctx context.Context, t *table[S, M, V, E], at spot, due heist.Seats, log *heist.Log[E]) (err error) {
	// Of several seats that are due, none must always be the first to act.
	if n := due.Len(); n > 1 {
		for range d.order.IntN(n) {
			due = due.Without(due.First())
		}
	}
	seat := due.First()
	if d.moves = t.stepper.Moves(&d.state, seat, d.moves[:0]); len(d.moves) == 0 {
		return stalled(fmt.Sprintf("%v is due, and has no legal move", seat))
	}
	d.doing, d.now.seat = choosing, seat
	switch b, r := &t.bots[d.plan.botAt(at.game, seat, t.Seats)], &d.seats[seat]; {
	case b.blind != nil:
		d.now.move, err = b.blind.Pick(d.moves, r)
	case b.slow != nil:
		d.now.move, err = b.slow.ChooseContext(ctx, d.viewers[at.setting].View(&d.state, seat), seat, d.moves, r)
	default:
		d.now.move, err = b.Choose(d.viewers[at.setting].View(&d.state, seat), seat, d.moves, r)
	}
	if err != nil {
		return err
	}
	if d.doing = applying; log == nil {
		err = t.stepper.Apply(&d.state, seat, d.now.move, &d.dice)
	} else {
		d.state, err = t.game.Apply(d.state, seat, d.now.move, &d.dice, log)
	}
	if err == nil && !d.pulse.beat(func() { d.trace = append(d.trace, d.now); d.pulse.moves++ }) {
		return errDropped
	}
	return err
}

// failure puts what was under way in front of the cause.
func (d *dealer[S, M, V, E]) failure(kind FailureKind, cause string) *Failure {
	at := d.pulse.at
	t := d.tables[at.setting]
	who := fmt.Sprintf("%v (%s)", d.now.seat, t.Bots[d.plan.botAt(at.game, d.now.seat, t.Seats)%t.Seats])
	var doing string
	switch d.doing {
	case settingUp:
		doing = "setting up"
	case listing:
		doing = "listing the moves"
	case choosing:
		doing = "choosing for " + who
	case applying:
		doing = fmt.Sprintf("playing %.60q for %s", d.moveText(t), who)
	case measuring:
		doing = "measuring the finished game"
	}
	return &Failure{Kind: kind, Moves: len(d.trace), Reason: words.Plain(words.Shorten(doing+": "+cause, 500))}
}

func (d *dealer[S, M, V, E]) moveText(t *table[S, M, V, E]) (text string) {
	defer func() { _ = recover() }() // a broken game may not even name its move
	return heist.NotationOf(t.game).FormatMove(d.now.move)
}

func (d *dealer[S, M, V, E]) record(most int) (r *heist.Record) {
	if d.pulse.moves < 0 {
		return nil
	}
	defer func() { _ = recover() }() // a broken game may panic here too, and then has no record
	dice := d.stream(d.pulse.at, diceStream)
	m, err := heist.NewMatch(d.tables[d.pulse.at.setting].game, &dice)
	for i := 0; err == nil && i < min(len(d.trace), most); i++ {
		m, err = m.Play(i, d.trace[i].seat, d.trace[i].move, &dice)
	}
	if err != nil {
		return nil
	}
	return new(m.Record())
}
