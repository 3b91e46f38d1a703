package quake

import (
	"cmp"

	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

const (
	stunnedCombat = 1
	stunMargin    = 2 // the lead of the highest die that stuns the loser
)

// fight is a fight under way. It is zero at any other time.
type fight struct {
	defender    Figure
	from        Space    // where the attacker's move began
	card        optional // the attacker's, while the defender chooses
	attackerWon bool
}

func (s *State) inFight() bool { return s.fight.defender != NoFigure }

// mover returns the militiaman on patrol, or else the active thief. In a fight
// it is the attacker.
func (s *State) mover() Figure { return cmp.Or(s.patrol, s.activation.thief) }

// rivals returns the spaces of the thieves that the turn's gang, or a
// militiaman that it moves, may attack.
func (s *State) rivals() area {
	own := [gangSize]Space(s.at[gangOf(s.turn).first():])
	friends := own[0].only().Or(own[1].only()).Or(own[2].only()).Or(own[3].only())
	return s.occupied.AndNot(s.militia()).AndNot(friends)
}

// attackRefusal is whom ACT-3 and MIL-1 leave open to attack.
func (s *State) attackRefusal(at Space) *heist.Refusal {
	switch {
	case at.in(s.militia()):
		return refusedMilitia
	case !at.in(s.rivals()):
		return refusedNoRival
	}
	return nil
}

// startFight begins CARD-2. Each side that holds any card is asked for one,
// whatever its cards are, so that being asked gives nothing away.
func (e *env) startFight(s *State, attacker Figure, at Space) {
	s.fight = fight{defender: s.thiefAt(at), from: s.at[attacker]}
	s.put(attacker, at)
	e.tell(Event{Kind: EventAttack, Seat: s.turn, Figure: attacker, Other: s.fight.defender, At: at})
	s.phase = PhaseAttack
	if attacker.isMilitiaman() || s.hands[s.turn] == 0 {
		e.answerFight(s, nothing)
	}
}

// answerFight takes one side's fight card, or its lack of one.
func (e *env) answerFight(s *State, card optional) {
	if s.phase == PhaseDefend {
		e.rollFight(s, card)
		return
	}
	s.phase, s.fight.card = PhaseDefend, card
	if s.hands[s.fight.defender.Seat()] == 0 {
		e.rollFight(s, nothing)
	}
}

// side is one figure's part in a fight.
type side struct {
	figure Figure
	draw   string // what its dice are called
	dice   int
	reroll bool
	roll   dice.Roll
}

// sideOf adds up what a figure fights with.
func (g *Game) sideOf(s *State, f Figure, card optional, draw string) side {
	var help perks
	if card != nothing {
		help = g.cardPerks[card.kind()]
	}
	if g.defendsWeakly(s, f) {
		return side{figure: f, draw: draw, dice: help.combat() - baseCombat + stunnedCombat, reroll: help.rerollsFight()}
	}
	if f.isThief() {
		help = help.plus(g.perksOf(s, f))
	}
	count := help.combat()
	if f != s.fight.defender {
		count += help.attackDice()
	}
	return side{figure: f, draw: draw, dice: count, reroll: help.rerollsFight()}
}

// defendsWeakly reports whether a stun leaves a thief one die and its card, as
// STUN-1 and STUN-2 do in version 1.
func (g *Game) defendsWeakly(s *State, f Figure) bool {
	return !g.rules.stunnedDefendsInFull && s.stunned.has(f)
}

func (e *env) throw(s *State, of *side) {
	of.roll = dice.Throw(e.chance, of.draw, of.dice)
	e.tellRoll(s, of.figure, EventFightRoll, of.roll)
}

// attackerWins is FIGHT-1, and the militiaman's tie of MIL-2.
func (g *Game) attackerWins(attack, defence *side) bool {
	if lead := attack.roll.Highest() - defence.roll.Highest(); lead != 0 {
		return lead > 0
	}
	return g.config.NoHavoc || attack.figure.isMilitiaman() || attack.roll.Sum() >= defence.roll.Sum()
}

// rollFight rolls for both sides, and again for a loser who may (FIGHT-4).
func (e *env) rollFight(s *State, defenceCard optional) {
	attack := e.sideOf(s, s.mover(), s.fight.card, "attack die")
	defence := e.sideOf(s, s.fight.defender, defenceCard, "defence die")
	s.fight.card = nothing
	e.throw(s, &attack)
	e.throw(s, &defence)
	for {
		s.fight.attackerWon = e.attackerWins(&attack, &defence)
		winner, loser := &defence, &attack
		if s.fight.attackerWon {
			winner, loser = loser, winner
		}
		if !loser.reroll {
			e.settleFight(s, winner.roll.Highest()-loser.roll.Highest())
			return
		}
		loser.reroll = false
		e.throw(s, loser)
	}
}
