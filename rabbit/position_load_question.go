package rabbit

import (
	"slices"

	"example.com/heist/heist"
)

// loadQuestion finds who is due, and checks that the question could be asked.
func (l *loader) loadQuestion(p *Position) {
	g, s, q := l.g, &l.s, &p.Question
	if p.Phase == PhaseOver {
		l.loadEnding(p)
		return
	}
	l.Require(p.Ending == "", "phase", "with an ending, it is over")
	l.Require(!g.fortuneMade(s), "phase", "with the Rabbit's fortune made, it is over")
	s.ask(p.Phase)
	here, hunterInTurn := g.spaceOf(s, s.turn), s.turn != s.rabbit
	switch p.Phase {
	case PhaseCode:
		s.due = g.nextVoter(s)
		l.needs(!hunterInTurn && s.thisTurn == thisTurn{}, "the Rabbit's first turn to be still to come")
		l.needs(s.waits|s.allied == 0, "no lost turn and no alliance")
	case PhaseRoll:
		l.needs(s.again != AgainOwed, "no extra roll to be owed")
	case PhaseFork:
		l.loadFork(q)
	case PhaseVisit:
		l.loadVisit(q)
	case PhaseGenerate, PhaseRetry:
		s.askAtHouse(p.Phase, q.Then)
		l.needs(!hunterInTurn || g.rules.everyArrivalVisits, "the Rabbit in turn")
		l.needs(g.atOpenHouse(s), "the Rabbit at a Stash House with no marker")
		if p.Phase == PhaseRetry && !l.Failed() {
			l.needs(s.missed[g.spaceOf(s, s.rabbit).number] != 0, "a miss at this house")
			l.needs(s.retryLeft(), "the Rabbit to have $5, and no retry so far in this turn")
		}
	case PhaseKey:
		l.needs(g.canTakeKey(s), "a hunter with no key in turn, on a key space")
	case PhaseVault:
		l.needs(g.canOpenVault(s), "the player in turn on a vault with cash, with the code or a key")
	case PhaseDebt:
		s.amount = uint16(l.Range("question.amount", q.Amount, 1, maxAmount))
		l.needs(hunterInTurn && here.kind.hasCards(), "a hunter in turn, where there are cards")
		l.needs(q.Amount > int(s.cash[s.turn]), "an amount that the hunter cannot pay")
	case PhasePropose:
		l.needs(g.possibleAllies(s) != 0, "two hunters who are free to ally on one space, one of them in turn")
	case PhaseAlliance:
		s.due = q.Asked
		l.needs(g.possibleAllies(s).Has(q.Asked), "the asked hunter and the one in turn on one space, and free to ally")
	case PhaseOffer:
		s.due = q.Buyer
		l.needsBuyer(q.Buyer)
	case PhaseSale:
		l.loadSale(q)
	}
}

func (l *loader) loadFork(q *Question) {
	s := &l.s
	s.steps = uint8(l.Range("question.steps", q.Steps, 1, maxSteps))
	s.then = q.Then
	if q.Then == ThenNothing || q.Then == ThenResume {
		s.due = s.rabbit
	}
	l.Require(thens.Valid(q.Then), "question.then", "use land, capture, nothing or resume")
	l.Require(q.Then != ThenResume || s.turn != s.rabbit, "question.then", "only a hunter in turn can resume a landing")
	l.needs(s.at[s.due] == l.g.road, "the mover on the road")
}

func (l *loader) loadVisit(q *Question) {
	s := &l.s
	here := l.g.spaceOf(s, s.turn).kind
	if s.turn == s.rabbit {
		l.needs(here == kindLocation, "the Rabbit at a location with cards")
		return
	}
	s.amount = uint16(l.Range("question.amount", q.Amount, 1, maxAmount))
	l.needs(here.hasCards(), "the hunter in turn where there are cards")
	l.needs(q.Amount <= int(s.cash[s.turn]), "a fare that the hunter can pay")
}

func (l *loader) needsBuyer(buyer heist.Seat) {
	l.needs(l.g.buyers(&l.s).Has(buyer), "a buyer with $5 and no key, with a holder, on the blank space of the hunter in turn")
}

func (l *loader) loadSale(q *Question) {
	s := &l.s
	s.due, s.other, s.amount = q.Asked, q.Buyer, uint16(q.Amount)
	l.needsBuyer(q.Buyer)
	if l.Failed() {
		return
	}
	if refusal := l.g.offerRefusal(s, q.Buyer, q.Asked, q.Amount); refusal != nil {
		l.Failf("question", "the buyer could not have made this offer: %v", refusal)
	}
}

func (l *loader) loadEnding(p *Position) {
	g, s := l.g, &l.s
	index := slices.Index(endings[:], p.Ending)
	if index < 0 {
		l.Failf("ending", "%.40q is not one of %q", p.Ending, endings)
		return
	}
	s.question = question{phase: PhaseOver, due: heist.Spectator, ending: ending(index)}
	needs := func(holds bool, what string) {
		if !holds {
			l.Failf("ending", "%q needs %s", p.Ending, what)
		}
	}
	switch s.ending {
	case endCaptured:
		s.other = p.Question.Captor
		needs(g.huntersWith(s, s.rabbit).Has(s.other), "the captor on the Rabbit's space")
		needs(s.tokens == 0 && !g.safe(s), "a Rabbit that has no token and is not safe")
	case endVault:
		needs(g.config.Option == OptionVault && s.codeMatched(), "the option vault, and the whole code matched")
		needs(s.getaway || s.vault == 0 && s.at[s.rabbit] == g.vault, "the Rabbit at an empty vault, or its getaway made")
	case endFortune:
		needs(g.fortuneMade(s), "the option fortune, and a Rabbit with that much cash")
	case endSurvived, endTime:
		needs(s.round == g.lastRound && s.ending == g.timeEnding(), "the last round of a game that ends so")
	}
}
