package heisttest

import (
	"maps"
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// checkPicks holds that a front end which knows no rule can offer every move.
func (k *kit[S, M, V, E]) checkPicks(legal []M, moves []explain.Move, items map[string]bool) {
	type clicks struct{ picks, move string }
	var all []clicks
	for i, m := range moves {
		text := k.text.FormatMove(legal[i])
		where := "the move " + text
		if m.Group == "" || len(m.Picks) == 0 {
			k.failf(checkExplain, "%s needs a group and a pick", where)
		}
		k.resolve(where, "rule", m.Rule, k.x.rules)
		var picks string
		for _, pick := range m.Picks {
			k.checkPick(where, pick, items)
			picks += string(pick.Kind) + " " + pick.ID + "\n"
		}
		all = append(all, clicks{picks, text})
		k.checkCostsAndWarnings(where, m)
	}
	slices.SortFunc(all, func(a, b clicks) int { return strings.Compare(a.picks, b.picks) })
	for i := 1; i < len(all); i++ {
		if strings.HasPrefix(all[i].picks, all[i-1].picks) {
			k.failf(checkExplain, "the picks of %q are the same as those of %q, or the start of them", all[i-1].move, all[i].move)
		}
	}
}

func (k *kit[S, M, V, E]) checkPick(where string, pick explain.Pick, items map[string]bool) {
	if pick.ID == "" || pick.Label == "" {
		k.failf(checkExplain, "%s has a pick with no ID or label: %+v", where, pick)
	}
	k.resolve(where, "entry", pick.Entry, k.x.entries)
	switch pick.Kind {
	case explain.PickSpace:
		k.resolve(where, "space", pick.ID, k.x.spaces)
	case explain.PickPiece, explain.PickCard:
		k.resolve(where, "item", pick.ID, items)
	case explain.PickSeat:
		if seat, err := heist.ParseSeat(pick.ID); err != nil || int(seat) >= k.seats {
			k.failf(checkExplain, "%s picks the seat %q, and there is none", where, pick.ID)
		}
	case explain.PickChoice:
	default:
		k.failf(checkExplain, "%s has a pick of the unknown kind %q", where, pick.Kind)
	}
}

func (k *kit[S, M, V, E]) checkCostsAndWarnings(where string, m explain.Move) {
	for _, cost := range m.Costs {
		if cost.Unit == "" || cost.Text == "" || cost.Amount <= 0 {
			k.failf(checkExplain, "%s has a cost with no unit, text or amount: %+v", where, cost)
		}
	}
	for _, w := range m.Warnings {
		k.checkSentence("a warning of "+where, w.Text)
		if w.Harm == "" || !(w.Chance > 0 && w.Chance <= 1) {
			k.failf(checkExplain, "%s has a warning with no harm, or with a chance of %v", where, w.Chance)
		}
	}
}

// checkPromises holds a step to the costs and certain warnings that were shown
// before it.
func (k *kit[S, M, V, E]) checkPromises(t Transition[S, M, E]) {
	name := k.name(Action[M]{t.Seat, t.Move})
	shown := k.x.Describe(k.g.View(t.Before, t.Seat), t.Move)
	if k.opts.Paid != nil {
		stated, paid := map[string]int{}, k.opts.Paid(t)
		for _, cost := range shown.Costs {
			stated[cost.Unit] += cost.Amount
		}
		maps.DeleteFunc(paid, func(_ string, amount int) bool { return amount == 0 })
		if !maps.Equal(stated, paid) {
			k.failf(checkExplain, "%s was to cost %v, and took %v", name, stated, paid)
		}
	}
	if k.opts.Harms == nil {
		return
	}
	for _, w := range shown.Warnings {
		if w.Certain() && !slices.Contains(k.opts.Harms(t), w.Harm) {
			k.failf(checkExplain, "%s had the certain warning %q (%s), which did not come true", name, w.Text, w.Harm)
		}
	}
}
