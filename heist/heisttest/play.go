package heisttest

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"example.com/heist/heist"
)

// The random streams of one game.
const (
	diceStream = iota
	playerStream
	kitStream
)

// Play returns the match that a bot in every seat makes of a seed, to its end
// or to maxSteps moves. A nil bot plays at random.
func Play[S, M comparable, V, E any](g heist.Game[S, M, V, E], bot heist.Bot[M, V], seed uint64, maxSteps int) (heist.Match[S, M, V, E], error) {
	dice, r := heist.Seeded(seed, diceStream), heist.Seeded(seed, playerStream)
	m, err := heist.NewMatch(g, dice)
	for err == nil && m.Turn() < maxSteps && !m.Status().Over() {
		var action Action[M]
		if action, err = choose(g, m.State(), bot, r); err == nil {
			m, err = m.Play(m.Turn(), action.Seat, action.Move, dice)
		}
	}
	return m, err
}

// choose picks a due seat at random, and its move by the bot or at random.
func choose[S, M comparable, V, E any](g heist.Game[S, M, V, E], s S, bot heist.Bot[M, V], r *heist.Rand) (Action[M], error) {
	return chooseIn(g, s, bot, r, new([]M))
}

// chooseIn is choose with a buffer for the moves.
func chooseIn[S, M comparable, V, E any](g heist.Game[S, M, V, E], s S, bot heist.Bot[M, V], r *heist.Rand, buf *[]M) (Action[M], error) {
	due := g.Status(s).Due
	for range r.IntN(due.Len()) {
		due = due.Without(due.First())
	}
	seat := due.First()
	moves := g.Moves(s, seat, (*buf)[:0])
	*buf = moves
	if len(moves) == 0 {
		return Action[M]{}, heist.ErrNoMoves
	}
	if bot == nil {
		return Action[M]{seat, anyOf(moves, r)}, nil
	}
	move, err := bot.Choose(g.View(s, seat), seat, slices.Clone(moves), r)
	if err == nil && !slices.Contains(moves, move) {
		err = fmt.Errorf("the bot chose %v for %v, which is not a legal move", move, seat)
	}
	return Action[M]{seat, move}, err
}

func anyOf[T any](list []T, r *heist.Rand) (item T) {
	if len(list) > 0 {
		item = list[r.IntN(len(list))]
	}
	return item
}

// play checks one game. If it is whole, it must end within maxSteps.
func (k *kit[S, M, V, E]) play(game, maxSteps, stride int, whole bool) {
	stream := func(n uint64) *heist.Rand { return heist.Seeded(k.opts.Seed, uint64(game), n) }
	dice, players := stream(diceStream), stream(playerStream)
	k.r, k.match = stream(kitStream), heist.Match[S, M, V, E]{}
	k.guard(func() {
		var err error
		k.checkDraws("Start", k.match.State(), k.g.Start)
		if k.match, err = heist.NewMatch(k.g, dice); err != nil {
			k.failf(checkStatus, "Start failed: %v", err)
			return
		}
		k.covered.noteEvents(k.match.Entries(0))
		if k.x != nil {
			k.checkTold(k.match.Entries(0))
		}
		for going := true; going; k.steps++ {
			s, over := k.match.State(), k.match.Status().Over()
			slow := over || k.match.Turn() == 0 || k.r.IntN(stride) == 0
			k.checkState(s, slow)
			if !over && whole && k.match.Turn() == maxSteps {
				k.failf(checkEnding, "the game has not ended after %d steps", maxSteps)
			}
			going = !over && k.match.Turn() < maxSteps && k.advance(k.botFor(game, players), players, dice, slow)
		}
		k.checkRecord()
	})
}

func (k *kit[S, M, V, E]) botFor(game int, r *heist.Rand) heist.Bot[M, V] {
	if len(k.opts.Bots) == 0 || game%3 == 1 || game%3 == 2 && r.IntN(8) == 0 {
		return nil
	}
	return k.opts.Bots[game/3%len(k.opts.Bots)]
}

func (k *kit[S, M, V, E]) checkState(s S, slow bool) {
	k.guard(func() { k.checkStatus(s) })
	k.guard(func() { k.checkInvariant(s, "a state") })
	if !slow {
		return
	}
	k.guard(func() { k.checkMoves(s) })
	k.guard(func() { k.checkPosition(s) })
	viewer := anyOf(k.viewers(), k.r)
	k.guard(func() { k.checkView(s, viewer) })
	k.guard(func() { k.checkDamage(s, viewer) })
	if k.x != nil {
		for _, seat := range slices.AppendSeq([]heist.Seat{viewer}, k.g.Status(s).Due.Without(viewer).All()) {
			k.guard(func() { k.checkExplanation(s, seat) })
		}
	}
	for _, seat := range k.viewers() {
		k.guard(func() { k.checkSample(s, seat) })
		k.guard(func() { k.checkSecrets(s, seat) })
	}
}

// advance plays and checks one move. It returns false if the game is stuck.
func (k *kit[S, M, V, E]) advance(bot heist.Bot[M, V], players, dice *heist.Rand, slow bool) bool {
	s := k.match.State()
	a, err := choose(k.g, s, bot, players)
	if err != nil {
		if !errors.Is(err, heist.ErrNoMoves) { // checkStatus has reported that
			k.failf(checkBot, "%v", err)
		}
		return false
	}
	next, err := k.match.Play(k.match.Turn(), a.Seat, a.Move, dice)
	if err != nil {
		k.failf(checkLegality, "%s is listed, but Apply says: %v", k.name(a), err)
		return false
	}
	events := next.Entries(next.Turn())
	k.guard(func() { k.checkStep(s, a) })
	k.guard(func() { k.checkEvents(events, slow) })
	if slow {
		for _, seat := range k.viewers() {
			k.guard(func() { k.checkStepSecrets(s, a, seat) })
		}
	}
	step := lastStep(k.match, next)
	k.covered.noteMove(a.Move)
	k.covered.noteEvents(events)
	if slow {
		k.covered.noteItems(step.After, a.Seat)
	}
	k.match = next
	if err := k.opts.judge(step); err != nil {
		k.failf(checkInvariant, "the last step breaks a law: %v", err)
	}
	if k.x != nil {
		k.guard(func() { k.checkTold(events) })
		k.guard(func() { k.checkPromises(step) })
	}
	return true
}

// judge holds a step to Transition and to Laws.
func (o *Options[S, M, V, E]) judge(t Transition[S, M, E]) error {
	if o.Transition != nil {
		if err := o.Transition(t.Before, t.Seat, t.Move, t.After, t.Events); err != nil {
			return err
		}
	}
	return Judge(t, o.Laws...)
}

func (k *kit[S, M, V, E]) checkInvariant(s S, what string) {
	if k.opts.Invariant != nil {
		if err := k.opts.Invariant(s); err != nil {
			k.failf(checkInvariant, "%s breaks a law: %v", what, err)
		}
	}
}

func (k *kit[S, M, V, E]) name(a Action[M]) string {
	return fmt.Sprintf("%q (%+v) by seat %d", k.text.FormatMove(a.Move), fields(a.Move), a.Seat)
}

// catch returns a panic as an error, with its stack.
func catch(run func()) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("%v\n%s", value, debug.Stack())
		}
	}()
	run()
	return nil
}
