package house

// This file is the contract of package heist, under the house rules.

import (
	"cmp"
	"reflect"
	"slices"

	"example.com/heist/heist"
)

// Info gives the variant's name and title, and the rest of the game's Info.
func (g *Game[G, S, M, V, E]) Info() heist.Info { return g.info }

// Start is the game's own.
func (g *Game[G, S, M, V, E]) Start(c heist.Chance, log *heist.Log[E]) (S, error) {
	return g.base.Start(c, log)
}

// Sample is the game's own.
func (g *Game[G, S, M, V, E]) Sample(v V, c heist.Chance) (S, error) { return g.base.Sample(v, c) }

// Status is the game's own, unless a house rule has ended it first.
func (g *Game[G, S, M, V, E]) Status(s S) heist.Status {
	status := g.base.Status(s)
	if status.Over() || !slices.ContainsFunc(g.rules, rule[S, M, V, E].isEnding) {
		return status
	}
	if r, winners := g.endingRule(g.base.View(s, heist.Spectator)); r != nil {
		return heist.Status{Winners: winners, Ending: r.ending}
	}
	return status
}

func (r rule[S, M, V, E]) isEnding() bool { return r.ends != nil }

// endingRule returns the first house rule that ends the game, or nil.
func (g *Game[G, S, M, V, E]) endingRule(v V) (*rule[S, M, V, E], heist.Seats) {
	for i, r := range g.rules {
		if !r.isEnding() {
			continue
		}
		if winners, over := r.ends(v); over {
			return &g.rules[i], winners
		}
	}
	return nil, 0
}

// View is the game's own. If it has a field Status, that is the variant's.
func (g *Game[G, S, M, V, E]) View(s S, seat heist.Seat) V {
	v := g.base.View(s, seat)
	if status := g.Status(s); status != g.base.Status(s) {
		if field, ok := statusField(&v); ok {
			*field = status
		}
	}
	return v
}

func statusField[V any](v *V) (*heist.Status, bool) {
	view := reflect.ValueOf(v).Elem()
	if view.Kind() != reflect.Struct {
		return nil, false
	}
	field := view.FieldByName("Status")
	if !field.IsValid() {
		return nil, false
	}
	return reflect.TypeAssert[*heist.Status](field.Addr())
}

// Moves appends the game's own moves, less those that a house rule forbids.
func (g *Game[G, S, M, V, E]) Moves(s S, seat heist.Seat, buf []M) []M {
	if !g.Status(s).Due.Has(seat) {
		return buf
	}
	start := len(buf)
	buf = g.base.Moves(s, seat, buf)
	v := g.base.View(s, seat)
	if g.forbidsAll(v, buf[start:]) {
		return buf
	}
	allowed := slices.DeleteFunc(buf[start:], func(m M) bool { return g.refusal(v, m) != nil })
	return buf[:start+len(allowed)]
}

func (g *Game[G, S, M, V, E]) refusal(v V, m M) *heist.Refusal {
	for _, r := range g.rules {
		if r.forbids != nil && r.forbids(v, m) {
			return r.refusal
		}
	}
	return nil
}

func (g *Game[G, S, M, V, E]) forbidsAll(v V, moves []M) bool {
	return !slices.ContainsFunc(moves, func(m M) bool { return g.refusal(v, m) == nil })
}

// Check asks the game first, and then the house rules.
func (g *Game[G, S, M, V, E]) Check(s S, seat heist.Seat, m M) error {
	if refusal := g.Status(s).Admit(seat, g.info.Seats); refusal != nil {
		return refusal
	}
	if err := g.base.Check(s, seat, m); err != nil {
		return err
	}
	v := g.base.View(s, seat)
	if refusal := g.refusal(v, m); refusal != nil && !g.forbidsAll(v, g.base.Moves(s, seat, nil)) {
		return refusal
	}
	return nil
}

// Apply plays a move by the game's rules, and then the house rules that follow it.
func (g *Game[G, S, M, V, E]) Apply(s S, seat heist.Seat, m M, c heist.Chance, log *heist.Log[E]) (S, error) {
	if err := g.Check(s, seat, m); err != nil {
		return s, err
	}
	if c == nil {
		return s, heist.ErrNoChance
	}
	if log == nil {
		log = new(heist.Log[E]) // the rules may read the move's events
	}
	logged := log.Len()
	next, err := g.base.Apply(s, seat, m, c, log)
	for _, r := range g.rules {
		if r.after != nil && err == nil {
			next, err = r.after(Step[S, M, E]{s, seat, m, next, log.Entries()[logged:], log, c})
		}
	}
	if err = cmp.Or(c.Err(), err); err != nil {
		log.Truncate(logged)
		return s, err
	}
	return next, nil
}
