package quake

import "example.com/heist/heist/deck"

// checkAgreement checks that the parts of a loaded state agree with each other
// and with its phase.
func (l *loader) checkAgreement() {
	l.checkFigures()
	l.checkScale()
	l.checkTurn()
	if possible, needs := l.phaseNeeds(); !possible {
		l.Failf("phase", "%v needs %s", l.s.phase, needs)
	}
}

func (l *loader) checkFigures() {
	s := &l.s
	var taken area
	for f := NoFigure + 1; f < figures; f++ {
		at := s.at[f]
		switch {
		case s.dead.has(f) && s.loads[f] != 0 && (s.phase != PhaseDrop || f.Seat() != s.turn):
			l.Failf("gangs", "%v is dead and carries treasure, which is so only while its owner drops it", f)
		case f.isThief() && s.overloaded(f) && (s.phase != PhaseExcess || f != s.taker()):
			l.Failf("gangs", "%v carries 4 treasures, which is so only while it drops one", f)
		case at == SecretChamber && !at.in(l.enterable(s)):
			l.Failf("gangs", "%v is in the Secret Chamber before it opens at level %d", f, levelGates)
		case !at.inDistrict() || s.inFight() && f == s.mover():
		case at.in(taken):
			l.Failf("gangs", "%v shares %v with another figure", f, at)
		default:
			taken = taken.Or(at.only())
		}
	}
	if waiting := l.thieves &^ (s.inside | s.escaped | s.dead); waiting != 0 && !s.phase.inSetup() {
		l.Failf("gangs", "%v is waiting, but the setup is over", waiting.first())
	}
}

func (l *loader) checkScale() {
	s := &l.s
	ended := s.scale >= levelEnd || s.inside == 0 && !s.phase.inSetup()
	l.Require(ended == (s.phase == PhaseOver),
		"phase", "it is over exactly when the scale has reached 98 or no thief is inside")
	l.Require(!s.phase.inSetup() || s.scale == 0 && s.turn == 0 && s.escaped|s.dead == 0,
		"phase", "during the setup the scale and the turn are 0, and no thief has escaped or died")
	l.Require(s.scale < levelTower || !s.hasMilitia(), "militia", "they leave at level 70")
	l.Require(s.scale >= levelGates || s.gates.Empty(), "portcullises", "there are none before level 56")
	if s.gates.Len() > l.config.Portcullises {
		l.Failf("portcullises", "there are %d, and the game has %d", s.gates.Len(), l.config.Portcullises)
	}
}

// checkTurn refuses a field that is set in a phase which has no use for it.
func (l *loader) checkTurn() {
	s, a := &l.s, &l.s.activation
	acting := phaseRows[s.phase].acting
	if !acting && (a.thief != NoFigure || s.points != 0 || s.fulfilled) {
		l.Failf("phase", "in %v no gang has points, an active thief or a fulfilled mission", s.phase)
	}
	l.Require(s.spent == 0 || s.spent&^gangOf(s.turn) == 0 && (acting || s.phase == PhaseDrop),
		"gangs", "a thief is spent only during its own gang's turn")
	l.Require(a.thief != NoFigure || *a == activation{},
		"active", "there is no thief, so the rest must be empty")
	l.Require(a.steps == 0 || a.moved && s.at[a.thief].in(gasRooms) && s.phase != PhaseGamble,
		"active.steps", "steps are left only after a move into gas, and until the thief acts")
	l.Require(s.step == 0 || s.phase == PhaseDraft || s.phase == PhaseRubble || s.phase == PhaseFire,
		"step", "it counts only in the phases draft, rubble and fire")
	l.Require((s.die != 0) == (s.phase == PhasePatrol || s.phase == PhaseReroll),
		"die", "it is set exactly in the phases patrol and reroll")
	l.Require((s.pot != 0) == (s.phase == PhaseGamble) && s.pot%denStake == 0,
		"pot", "it is 2, 4, 6 or 8 in the phase gamble, and else 0")
	l.Require(s.patrol == NoFigure || s.phase == PhasePatrol || s.inFight(),
		"patrol", "it is set only while a militiaman moves or fights")
}

// phaseNeeds says what the phase needs for play to go on, and whether it has it.
func (l *loader) phaseNeeds() (possible bool, needs string) {
	s := &l.s
	f, places := s.activation.thief, l.places(s).Len()
	switch s.phase {
	case PhaseDraft:
		return !l.config.NoInn && s.inside == 0 && l.picksFit() && l.exits.AndNot(s.occupied).Len() >= l.thieves.count(),
			"The Inn, every thief waiting, a free exit for each, and no more gear than picks made"
	case PhaseDeploy:
		waiting := (l.thieves &^ s.inside).count()
		return waiting > 0 && places >= waiting, "a waiting thief, and a free exit for each"
	case PhaseRubble, PhaseFire:
		return l.tokenIsDue() && places > 0, "a scale and a step that call for the token, and a place for it"
	case PhasePortcullis:
		return s.level().at == levelGates && s.gates.Len() < l.config.Portcullises, "a scale from 56 to 69, and a portcullis left to place"
	case PhaseDrop:
		return s.spilled() != 0 && places > 0, "a dead thief with treasure, and an empty room"
	case PhaseMilitia:
		return s.hasMilitia(), "a militiaman on the board"
	case PhasePatrol:
		return s.patrol != NoFigure && s.die < militiaRests, "a patrol, and a die from 1 to 5"
	case PhaseGamble:
		return s.at[f] == Den, "the active thief in the Den"
	case PhaseReroll:
		return s.at[f] == SecretChamber && l.carriesScroll(s, f), "the active thief in the Secret Chamber, with a scroll"
	case PhaseEmerge:
		return s.at[f] == SecretChamber && places > 0, "the active thief in the Secret Chamber, and a space to emerge on"
	case PhaseGas:
		return l.runCards() != 0 && s.at[f].in(gasRooms) && s.activation.moved, "rules version 2, a Run card in the game, and an active thief that has moved into gas"
	case PhaseExcess:
		return l.rules.takesFourthTreasure && s.overloaded(s.taker()) && places > 0, "rules version 2, a thief that has taken a fourth treasure, and an empty room"
	case PhasePush:
		return places > 0, "a space to flee to"
	}
	return true, ""
}

func (l *loader) tokenIsDue() bool {
	if int(l.s.step) >= l.tokenCount(&l.s) {
		return false
	}
	phase, _ := l.nextToken(&l.s)
	return phase == l.s.phase
}

// picksFit reports whether no more pieces are held than picks have been made.
// It does not ask whose they were, so a draft of any rules version fits.
func (l *loader) picksFit() bool {
	return len(l.config.Equipment)-deck.Len(l.onOffer(&l.s)) <= int(l.s.step)
}
