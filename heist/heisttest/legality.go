package heisttest

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"example.com/heist/heist"
)

func (k *kit[S, M, V, E]) checkShape() {
	if info := k.g.Info(); info.Name == "" || info.Rules < 1 || info.Seats < 1 || info.Seats > heist.MaxSeats {
		k.failf(checkShape, "Info needs a name, a rules version from 1, and 1 to %d seats: %+v", heist.MaxSeats, info)
	}
	for _, t := range []reflect.Type{reflect.TypeFor[S](), reflect.TypeFor[M]()} {
		if path := aliasIn(t); path != "" {
			k.failf(checkShape, "copies of %v would share memory through %s", t, path)
		}
	}
}

// checkZero only needs the calls to return: a game may accept its zero state.
func (k *kit[S, M, V, E]) checkZero() {
	var s S
	var v V
	var m M
	k.poke(s)
	_, _ = k.g.Start(nil, nil)
	_, _ = k.g.Sample(v, k.r)
	_, _ = k.g.Apply(s, 0, m, nil, nil)
	_, _ = k.text.MarshalState(s)
	_ = k.text.Digest(s)
	for _, bot := range k.opts.Bots {
		_, _ = bot.Choose(v, 0, nil, k.r)
		_, _ = bot.Choose(v, 0, []M{m}, k.r)
	}
}

func (k *kit[S, M, V, E]) soundStatus(s S) error {
	type byField heist.Status // its String would hide the fault
	status, table := k.g.Status(s), heist.AllSeats(k.seats)
	switch {
	case (status.Due|status.Winners)&^table != 0:
		return fmt.Errorf("the status names a seat that is not at the table: %+v", byField(status))
	case status.Over() == (status.Ending == "") || status.Ending == heist.NotStarted:
		return fmt.Errorf("a status has an Ending exactly when nobody is due: %+v", byField(status))
	case !status.Over() && status.Winners != 0:
		return fmt.Errorf("there are winners before the end: %+v", byField(status))
	case k.g.Info().Cooperative && status.Winners != 0 && status.Winners != table:
		return fmt.Errorf("only some seats won a co-operative game: %+v", byField(status))
	}
	return nil
}

func (k *kit[S, M, V, E]) checkStatus(s S) {
	if err := k.soundStatus(s); err != nil {
		k.failf(checkStatus, "%v", err)
	}
	status := k.g.Status(s)
	for seat := range heist.AllSeats(k.seats).All() {
		moves := k.g.Moves(s, seat, nil)
		if due := status.Due.Has(seat); due != (len(moves) > 0) {
			k.failf(checkStatus, "%v has %d moves, and due is %t", seat, len(moves), due)
		}
		for _, m := range moves {
			if !k.known[m] {
				k.known[m], k.seen = true, append(k.seen, m)
			}
		}
	}
}

// strangers are seats that no table has.
var strangers = []heist.Seat{heist.Spectator, heist.MaxSeats, -128, 16, 127}

// roomyBuffer is enough capacity for a game to take any faster way of listing that it has.
const roomyBuffer = 128

// checkMoves holds Moves, Check and Apply to one opinion.
func (k *kit[S, M, V, E]) checkMoves(s S) {
	due := k.g.Status(s).Due
	seats := slices.AppendSeq([]heist.Seat{heist.Seat(k.r.IntN(k.seats + 1)), anyOf(strangers, k.r)}, due.All())
	for _, seat := range seats {
		var first M
		legal := k.g.Moves(s, seat, make([]M, 1, 1+k.r.IntN(roomyBuffer)))
		if len(legal) == 0 || legal[0] != first || !slices.Equal(legal[1:], k.g.Moves(s, seat, nil)) {
			k.failf(checkLegality, "Moves must append to its buffer, and give the same list each time, whatever its capacity")
			continue
		}
		listed := map[M]bool{}
		for _, m := range legal[1:] {
			if listed[m] {
				k.failf(checkLegality, "%s is listed twice", k.name(Action[M]{seat, m}))
			}
			listed[m] = true
			k.checkMoveText(s, seat, m)
		}
		for _, m := range k.candidates(legal[1:], due.Has(seat)) {
			k.checkMove(s, Action[M]{seat, m}, listed[m])
		}
	}
}

// candidates returns the legal moves, and moves that are near them, that were
// legal elsewhere, or that are made up.
func (k *kit[S, M, V, E]) candidates(legal []M, many bool) []M {
	moves, n := slices.Clone(legal), 2
	if many {
		n = 16
	}
	for range n {
		old := anyOf(k.seen, k.r)
		moves = append(moves, old, mutate(anyOf(legal, k.r), old, 1, k.r), mutate(old, anyOf(k.seen, k.r), 1+k.r.IntN(6), k.r))
	}
	return moves
}

func (k *kit[S, M, V, E]) checkMove(s S, a Action[M], listed bool) {
	var log heist.Log[E]
	c := heist.Recording(k.r)
	checked := k.g.Check(s, a.Seat, a.Move)
	after, applied := k.g.Apply(s, a.Seat, a.Move, c, &log)
	_ = k.text.FormatMove(a.Move)
	var refusal *heist.Refusal
	if errors.As(cmp.Or(checked, applied), &refusal) && refusal == nil {
		k.failf(checkRefusal, "%s: the error is a nil *heist.Refusal, which is not a nil error; in place of \"return status.Admit(...)\", write \"return status.Admit(...).Err()\"", k.name(a))
		return
	}
	k.covered.Refusal(checked)
	if refusal != nil && k.x != nil && k.x.inFull {
		k.resolve("the refusal of "+k.text.FormatMove(a.Move), "rule", refusal.Rule(), k.x.rules)
	}
	switch {
	case listed != (checked == nil) || listed != (applied == nil):
		k.failf(checkLegality, "%s: listed is %t, Check says %v, and Apply says %v", k.name(a), listed, checked, applied)
	case listed:
		k.checkInvariant(after, "the state after "+k.text.FormatMove(a.Move))
	case !errors.As(checked, &refusal) || refusal.Code() == "" || refusal.Reason() == "":
		k.failf(checkRefusal, "%s is refused with %q, which is not a *heist.Refusal with a code and a reason", k.name(a), checked)
	case !sameError(checked, applied):
		k.failf(checkRefusal, "%s: Check says %q, but Apply says %q", k.name(a), checked, applied)
	case after != s || len(c.Draws) > 0 || log.Len() > 0:
		k.failf(checkRefusal, "%s is refused, but Apply made %d draws and %d events, and kept the state: %t", k.name(a), len(c.Draws), log.Len(), after == s)
	default:
		copied := s
		if err := heist.StepperOf(k.g).Apply(&copied, a.Seat, a.Move, c); !sameError(err, checked) || copied != s {
			k.failf(checkStepper, "%s: Apply says %q, but the Stepper says %v, and kept the state: %t", k.name(a), checked, err, copied == s)
		}
	}
}

func sameError(a, b error) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	var codeA, codeB heist.Code
	return errors.As(a, &codeA) == errors.As(b, &codeB) && codeA == codeB && a.Error() == b.Error()
}
