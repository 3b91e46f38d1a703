package rabbit

import (
	"slices"
	"strconv"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// Prompt says what the view's seat is asked.
func (g *Game) Prompt(v View, _ []Move) explain.Prompt { return v.prompt() }

// Default takes what is free, and declines what has a price or binds another player.
func (g *Game) Default(_ View, moves []Move) Move {
	for _, kind := range []MoveKind{MoveGenerate, MoveKey, MoveTake, MovePass, MoveRefuse} {
		if slices.Contains(moves, Move{Kind: kind}) {
			return Move{Kind: kind}
		}
	}
	if len(moves) == 0 {
		return Move{}
	}
	return moves[0]
}

// Describe gives a legal move's picks, its costs, and the Rabbit's risk of capture.
func (g *Game) Describe(v View, m Move) explain.Move {
	label := g.Label(v, m)
	d := explain.Move{Group: phaseGroups[v.Phase], Rule: v.prompt().Rule, Costs: g.costs(&v, m)}
	switch {
	case m.Kind == MoveDigit:
		d.Picks = []explain.Pick{explain.Choice(m.String(), label)}
	case m.Kind == MoveVisit && g.spotOf[m.At] != offBoard:
		d.Picks = []explain.Pick{{Kind: explain.PickSpace, ID: m.At.String(), Label: label, Entry: g.spaces[g.spotOf[m.At]].entry()}}
	case m.Kind == MoveAlly:
		d.Picks = []explain.Pick{{Kind: explain.PickSeat, ID: m.Seat.String(), Label: label}}
	case m.Kind == MoveOffer:
		d.Picks = []explain.Pick{explain.SeatPick(m.Seat), explain.Choice(strconv.Itoa(int(m.Amount)), money(int(m.Amount)))}
	default:
		d.Picks = []explain.Pick{explain.Choice(m.Kind.String(), label)}
	}
	if chance := g.risk(v, m); chance > 0 {
		d.Warnings = []explain.Warning{explain.Warn("captured", chance, explain.Words("you are captured where you stop"))}
	}
	return d
}

var phaseGroups = map[Phase]string{
	PhaseCode: "Code", PhaseRoll: "Move", PhaseFork: "Move", PhaseVisit: "Travel", PhaseGenerate: "Stash House",
	PhaseRetry: "Stash House", PhaseKey: "Key", PhaseVault: "Vault", PhaseDebt: "Debt", PhasePropose: "Alliance",
	PhaseAlliance: "Alliance", PhaseOffer: "Key", PhaseSale: "Key",
}

// costs returns what a move takes for certain. An offer's price is not among
// them, since the other hunter may refuse it.
func (g *Game) costs(v *View, m Move) []explain.Cost {
	dollars, due := 0, v.Status.Due.First()
	switch {
	case m.Kind == MoveWait:
		return []explain.Cost{{Unit: "turn", Amount: 1, Text: "your next turn"}}
	case m.Kind == MoveTake && due != v.Rabbit, m.Kind == MoveAccept && v.Phase == PhaseSale:
		return []explain.Cost{{Unit: "key", Amount: 1, Text: "your key"}}
	case m.Kind == MoveRetry:
		dollars = retryFee
	case m.Kind == MoveVisit:
		dollars = v.Question.Amount
	case m.Kind == MoveAccept:
		dollars = g.shareOwed(v.player(due).Cash, v.player(v.Turn.Seat).Cash)
	}
	if dollars == 0 {
		return nil
	}
	return []explain.Cost{{Unit: "dollar", Amount: dollars, Text: money(dollars)}}
}

// risk is the chance that the Rabbit is captured on the first space where a move of its own stops.
func (g *Game) risk(v View, m Move) (chance float64) {
	if !v.Status.Due.Has(v.Rabbit) {
		return 0
	}
	s, err := g.Sample(v, heist.Seeded(0)) // the code has no bearing on it
	if err != nil {
		return 0
	}
	here := s.at[s.rabbit]
	switch m.Kind {
	case MoveRoll:
		for face := 1; face <= 6; face++ {
			chance += g.riskAfter(s, g.forward(here, face), ThenLand) / 6
		}
	case MoveStraight:
		return g.riskAfter(s, g.fromRoad(g.bridge, int(s.steps)), s.then)
	case MoveAlley:
		return g.riskAfter(s, g.fromRoad(g.alley, int(s.steps)), s.then)
	case MoveVisit:
		return g.riskAfter(s, leg{to: g.spotOf[m.At]}, ThenLand)
	case MoveTake:
		s.cash[s.rabbit] += s.vault
		if !g.winsAtVault(&s) {
			return g.riskAfter(s, g.forward(here, getawaySteps), ThenLand)
		}
	}
	return chance
}

// riskAfter is the chance of a capture at the end of a leg of the Rabbit's.
func (g *Game) riskAfter(s State, l leg, then Then) float64 {
	if l.left > 0 || l.to == offBoard {
		return 0
	}
	s.at[s.rabbit] = l.to
	if l.to == g.road {
		s.at[s.rabbit] = g.bridge
	}
	kind, hunters := g.spaceOf(&s, s.rabbit).kind, g.huntersWith(&s, s.rabbit).Len()
	visitsFirst := kind == kindStash && g.rules.everyArrivalVisits
	triedAtOnce := !visitsFirst && (then == ThenLand || then == ThenCapture)
	switch {
	case hunters == 0 || g.safe(&s):
		return 0
	case g.meetingOn(kind) == meetingCard && then == ThenLand && s.tokens == 0:
		return g.blankCardRisk(&s)
	case g.meetingOn(kind) != meetingRoll || !triedAtOnce && !g.isCornered(&s):
		return 0
	case visitsFirst:
		const belowCertain = 0.99 // the visit may yet bring a token or a fortune
		return min(g.rollRisk(hunters, int(s.tokens)), belowCertain)
	}
	return g.rollRisk(hunters, int(s.tokens))
}

// rollRisk is the chance that more of some tries succeed than the Rabbit has tokens.
func (g *Game) rollRisk(tries, tokens int) float64 {
	switch {
	case tokens < 0:
		return 1
	case tries == 0:
		return 0
	}
	hit := float64(7-g.config.CaptureRoll) / 6
	return hit*g.rollRisk(tries-1, tokens-1) + (1-hit)*g.rollRisk(tries-1, tokens)
}

// blankCardRisk is the chance that the next Blank Space card captures.
func (g *Game) blankCardRisk(s *State) float64 {
	d := &g.decks[blankDeck]
	next, captures := d.nextCards(s.piles[blankDeck]), 0
	for card := range next.All() {
		if d.cards[card].Effect == EffectCaptured {
			captures++
		}
	}
	return float64(captures) / float64(next.Len())
}
