package sim

import (
	"context"
	"errors"
	"fmt"

	"example.com/heist/heist"
	english "example.com/heist/heist/words"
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

// gameKey is one game of a run: its number, from 1, and its setting, from 0.
type gameKey struct{ game, setting int }

// player plays games for one worker, and hides the game's types.
type player interface {
	// play returns false if the worker was dropped, and out means nothing.
	play(ctx context.Context, at gameKey, out *outcome) bool
	// record returns up to the first most moves of the last game played. It
	// returns nil if the game was never set up, or does not play the same again.
	record(most int) *heist.Record
	// watched returns the player's heartbeat.
	watched() *heartbeat
}

type action[M comparable] struct {
	seat heist.Seat
	move M
	// firstEvent is where the move's events begin in the log.
	firstEvent int
}

// typedPlayer is the player of one game's types. It keeps its buffers from game to
// game. In place of a heist.Match, which is costly, it keeps a list of the
// moves: with the seed, that is enough to make a record when one is wanted.
type typedPlayer[S, M comparable, V, E any] struct {
	setups    []*setup[S, M, V, E]
	plan      Plan
	opts      Options
	run       string // the id
	heartbeat heartbeat
	// trace changes only during a beat, so it can be read while the player is stuck.
	trace []action[M]

	state       S
	moves       []M
	viewers     [MaxSettings]heist.Viewer[S, V] // each made when first needed
	log         heist.Log[E]
	dice, order heist.Rand
	seats       [heist.MaxSeats]heist.Rand
	memories    [heist.MaxSeats]memory[M, V, E]
	// chance is dice, or if cards are counted, noting.
	chance heist.Chance
	noting notingDice[E]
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

func (p *typedPlayer[S, M, V, E]) watched() *heartbeat { return &p.heartbeat }

func (p *typedPlayer[S, M, V, E]) play(ctx context.Context, at gameKey, out *outcome) (alive bool) {
	if !p.heartbeat.beat(func() { p.heartbeat.beginGame(at); p.trace = p.trace[:0] }) {
		return false
	}
	defer func() {
		if value := recover(); value != nil {
			out.failure = p.failure(Panicked, describePanic(value))
		}
		alive = p.heartbeat.beat(p.heartbeat.endGame)
	}()
	out.failure, out.timedOut = nil, false
	out.events.Reset()
	if p.setups[at.setting].remembers {
		defer p.closeMemories()
	}
	switch err := p.playOut(ctx, at, out); {
	case err == nil:
	case errors.As(err, new(outOfTime)):
		out.failure, out.timedOut = p.failure(Stalled, err.Error()), true
	case errors.As(err, new(stalled)):
		out.failure = &Failure{Kind: Stalled, Moves: len(p.trace), Reason: err.Error()}
	default:
		out.failure = p.failure(Errored, err.Error())
	}
	return true
}

func (p *typedPlayer[S, M, V, E]) playOut(ctx context.Context, at gameKey, out *outcome) (err error) {
	t := p.setups[at.setting]
	p.dice, p.order = p.stream(at, diceStream), p.stream(at, orderStream)
	for seat := range t.Seats {
		p.seats[seat] = p.stream(at, firstSeatStream+seat)
	}
	var log *heist.Log[E]
	p.log.Truncate(0)
	if t.needsEvents() || p.opts.Events != nil {
		log = &p.log
	}
	p.chance = &p.dice
	if t.Cards != nil {
		p.noting = notingDice[E]{Rand: &p.dice, log: log, last: p.noting.last[:0]}
		p.chance = &p.noting
	}
	p.doing = settingUp
	if p.viewers[at.setting] == nil {
		p.viewers[at.setting] = heist.ViewerOf(t.game)
	}
	p.state, err = t.game.Start(p.chance, log)
	if err != nil {
		return err
	}
	if !p.heartbeat.beat(func() { p.heartbeat.moves = 0 }) {
		return errDropped
	}
	for {
		p.doing = listing
		status := t.stepper.Status(&p.state)
		switch {
		case (status.Due|status.Winners)&^heist.AllSeats(t.Seats) != 0 || status.Ending == heist.NotStarted:
			return fmt.Errorf("the status %+v is not one of a game with %s", status, english.Count(t.Seats, "seat"))
		case status.Over():
			p.doing = measuring
			out.winners, out.ending, out.moves = status.Winners, words.Plain(status.Ending), len(p.trace)
			return p.finish(t, at, out)
		case len(p.trace) == p.plan.MaxMoves:
			return stalled(fmt.Sprintf("the game has not ended, and the limit is %s", english.Count(p.plan.MaxMoves, "move")))
		}
		if err := p.step(ctx, t, at, status.Due, log); err != nil {
			return err
		}
	}
}

// finish takes all that is wanted from a game that has ended.
func (p *typedPlayer[S, M, V, E]) finish(t *setup[S, M, V, E], at gameKey, out *outcome) error {
	for seat := range heist.Seat(t.Seats) {
		p.tellMemory(seat)
	}
	if err := t.measure(p.state, p.log.Entries(), out); err != nil {
		return err
	}
	if t.Cards != nil {
		out.cards = t.cardsOf(at.game, &p.noting, out)
	}
	if p.opts.Events != nil {
		return p.writeEvents(&out.events, t, at)
	}
	return nil
}

func (p *typedPlayer[S, M, V, E]) stream(at gameKey, n int) heist.Rand {
	return *heist.Seeded(p.plan.Seed, uint64(at.game), uint64(n))
}

func (p *typedPlayer[S, M, V, E]) step(ctx context.Context, t *setup[S, M, V, E], at gameKey, due heist.Seats, log *heist.Log[E]) (err error) {
	// Of several seats that are due, none must always be the first to act.
	if n := due.Len(); n > 1 {
		for range p.order.IntN(n) {
			due = due.Without(due.First())
		}
	}
	seat := due.First()
	p.moves = t.stepper.Moves(&p.state, seat, p.moves[:0])
	if len(p.moves) == 0 {
		return stalled(fmt.Sprintf("%v is due, and has no legal move", seat))
	}
	p.doing, p.now.seat, p.now.firstEvent = choosing, seat, log.Len()
	p.now.move, err = p.choose(ctx, t, at, seat)
	if err != nil {
		return err
	}
	p.doing = applying
	if log == nil {
		err = t.stepper.Apply(&p.state, seat, p.now.move, p.chance)
	} else {
		p.state, err = t.game.Apply(p.state, seat, p.now.move, p.chance, log)
	}
	if err == nil && !p.heartbeat.beat(func() { p.trace = append(p.trace, p.now); p.heartbeat.moves++ }) {
		return errDropped
	}
	return err
}

// failure puts what was under way in front of the cause.
func (p *typedPlayer[S, M, V, E]) failure(kind FailureKind, cause string) *Failure {
	at := p.heartbeat.at
	t := p.setups[at.setting]
	who := fmt.Sprintf("%v (%s)", p.now.seat, t.Bots[p.plan.botAt(at.game, p.now.seat, t.Seats)%t.Seats])
	var doing string
	switch p.doing {
	case settingUp:
		doing = "setting up"
	case listing:
		doing = "listing the moves"
	case choosing:
		doing = "choosing for " + who
	case applying:
		doing = fmt.Sprintf("playing %.60q for %s", p.moveText(t), who)
	case measuring:
		doing = "measuring the finished game"
	}
	return &Failure{Kind: kind, Moves: len(p.trace), Reason: words.Plain(words.Shorten(doing+": "+cause, 500))}
}

func (p *typedPlayer[S, M, V, E]) moveText(t *setup[S, M, V, E]) (text string) {
	defer func() { _ = recover() }() // a broken game may not even name its move
	return heist.NotationOf(t.game).FormatMove(p.now.move)
}

func (p *typedPlayer[S, M, V, E]) record(most int) (r *heist.Record) {
	if p.heartbeat.moves < 0 {
		return nil
	}
	defer func() { _ = recover() }() // a broken game may panic here too, and then has no record
	dice := p.stream(p.heartbeat.at, diceStream)
	m, err := heist.NewMatch(p.setups[p.heartbeat.at.setting].game, &dice)
	for i := 0; err == nil && i < min(len(p.trace), most); i++ {
		m, err = m.Play(i, p.trace[i].seat, p.trace[i].move, &dice)
	}
	if err != nil {
		return nil
	}
	return new(m.Record())
}
