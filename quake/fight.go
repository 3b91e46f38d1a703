package quake

import (
	"cmp"

	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

const (
	spoilsDucats  = 2
	flightSteps   = 3
	stunnedCombat = 1
	stunMargin    = 2
)

var refusedNotCarried = heist.Refuse(heist.ErrNotHeld, "FIGHT-2", "The loser carries no such treasure.")

func (s *State) attacker() Figure { return cmp.Or(s.patrol, s.activation.thief) }

// outcome returns the two sides of a fight that has been rolled.
func (s *State) outcome() (winner, loser Figure) {
	if s.fight.attackerWon {
		return s.attacker(), s.fight.defender
	}
	return s.fight.defender, s.attacker()
}

// startFight asks each side that holds any card, whatever the cards are, so
// that being asked gives nothing away.
func (r *referee) startFight(s *State, attacker Figure, at Space) {
	s.fight = fight{defender: s.thiefAt(at), from: s.at[attacker]}
	s.put(attacker, at)
	r.tell(Event{Kind: EventAttack, Seat: s.turn, Figure: attacker, Other: s.fight.defender, At: at})
	if s.phase = PhaseAttack; attacker.isMilitiaman() || s.hands[s.turn] == 0 {
		r.fightCard(s, 0)
	}
}

// fightCard takes one side's answer: a kind of card plus 1, or 0 for none.
func (r *referee) fightCard(s *State, card uint8) {
	if s.phase == PhaseDefend {
		r.rollFight(s, card)
		return
	}
	if s.phase, s.fight.card = PhaseDefend, card; s.hands[s.fight.defender.Seat()] == 0 {
		r.rollFight(s, 0)
	}
}

// side is one figure's part in a fight.
type side struct {
	figure Figure
	dice   int
	reroll bool
	roll   dice.Roll
}

func (g *Game) sideOf(s *State, f Figure, card uint8) side {
	var p perks
	if card != 0 {
		p = g.cards[card-1]
	}
	combat := baseCombat
	switch {
	case s.stunned.has(f):
		combat = stunnedCombat
	case f.isThief():
		p += g.perksOf(s, f)
	}
	return side{figure: f, dice: combat + p.of(EffectExtraDice), reroll: p.has(EffectFightReroll)}
}

func (r *referee) throw(s *State, of *side, what string) {
	of.roll = dice.Throw(r.chance, what, of.dice)
	if r.log != nil {
		r.tell(Event{Kind: EventFightRoll, Seat: of.figure.Seat(), Figure: of.figure, At: s.at[of.figure], Roll: of.roll})
	}
}

func (g *Game) attackerWins(attack, defence *side) bool {
	if lead := attack.roll.Highest() - defence.roll.Highest(); lead != 0 {
		return lead > 0
	}
	return g.config.NoHavoc || attack.figure.isMilitiaman() || attack.roll.Sum() >= defence.roll.Sum()
}

func (r *referee) rollFight(s *State, defenceCard uint8) {
	attack, defence := r.sideOf(s, s.attacker(), s.fight.card), r.sideOf(s, s.fight.defender, defenceCard)
	r.throw(s, &attack, "attack die")
	r.throw(s, &defence, "defence die")
	for s.fight.card = 0; ; {
		s.fight.attackerWon = r.attackerWins(&attack, &defence)
		losing, what := &attack, "attack die"
		if s.fight.attackerWon {
			losing, what = &defence, "defence die"
		}
		if !losing.reroll {
			break
		}
		losing.reroll = false
		r.throw(s, losing, what)
	}
	lead := attack.roll.Highest() - defence.roll.Highest()
	r.settleFight(s, max(lead, -lead))
}

func (r *referee) settleFight(s *State, margin int) {
	winner, loser := s.outcome()
	r.tell(Event{Kind: EventWin, Seat: winner.Seat(), Figure: winner, Other: loser, At: s.at[winner], Amount: margin})
	if !r.config.NoHavoc && margin >= stunMargin && loser.isThief() {
		r.stun(s, loser)
	}
	switch {
	case winner.isMilitiaman():
		paid := s.pay(loser.Seat(), spoilsDucats)
		r.tell(Event{Kind: EventFine, Seat: loser.Seat(), Figure: loser, Other: winner, Amount: paid})
	case loser.isThief():
		s.phase = PhaseSpoils
		return
	}
	r.askPush(s)
}

func (s *State) canTake(kind int) *heist.Refusal {
	switch winner, loser := s.outcome(); {
	case s.loads[loser].of(kind) == 0:
		return refusedNotCarried
	case s.loads[winner].full():
		return refusedFullyLaden
	}
	return nil
}

func (s *State) spoilsMoves(buf []Move) []Move {
	_, loser := s.outcome()
	for types := s.loads[loser]; types != 0; types = types.without(types.first()) {
		if s.canTake(types.first()) == nil {
			buf = append(buf, Move{Kind: MoveTake, Item: uint8(types.first())})
		}
	}
	return append(buf, Move{Kind: MoveRob})
}

func (r *referee) plunder(s *State, m Move) {
	winner, loser := s.outcome()
	if m.Kind == MoveTake {
		s.loads[loser] -= one(int(m.Item))
		s.loads[winner] += one(int(m.Item))
		r.tell(Event{Kind: EventTake, Seat: s.due, Figure: winner, Other: loser, Name: r.treasures.names[m.Item]})
	} else {
		paid := s.pay(loser.Seat(), spoilsDucats)
		s.earn(s.due, paid)
		r.tell(Event{Kind: EventRob, Seat: s.due, Figure: winner, Other: loser, Amount: paid})
	}
	r.askPush(s)
}

// flights returns the free spaces farthest from the fight, up to three steps away.
func (g *Game) flights(s *State) (farthest area) {
	free, through := g.cells.AndNot(s.occupied), g.passable(s)
	ring := s.at[s.fight.defender].only()
	for range flightSteps {
		if ring = g.around(ring).And(free); ring.Empty() {
			break
		}
		farthest, free, ring = ring, free.AndNot(ring), ring.And(through)
	}
	return farthest
}

func (r *referee) askPush(s *State) {
	at := s.at[s.fight.defender]
	if !r.around(at.only()).And(r.cells).AndNot(s.occupied).Empty() {
		s.phase = PhasePush
		return
	}
	r.tell(Event{Kind: EventRetreat, Seat: s.turn, Figure: s.attacker(), From: at, At: s.fight.from})
	r.separate(s, s.attacker(), s.fight.from)
}

func (r *referee) push(s *State, to Space) {
	_, loser := s.outcome()
	r.tell(Event{Kind: EventFlee, Seat: s.due, Figure: loser, From: s.at[loser], At: to})
	r.separate(s, loser, to)
}

// separate ends a fight by moving one side off the space that both are on.
func (r *referee) separate(s *State, f Figure, to Space) {
	shared := s.at[f].only()
	s.put(f, to)
	s.occupied = s.occupied.Or(shared)
	r.resume(s)
}
