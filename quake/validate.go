package quake

import (
	"cmp"
	"errors"
	"fmt"
)

// validate checks that the parts of a loaded state agree with each other and
// with its phase.
func (g *Game) validate(s *State) error {
	if err := cmp.Or(g.validateFigures(s), g.validateScale(s), g.validateTurn(s)); err != nil {
		return err
	}
	if reason := g.phaseFault(s); reason != "" {
		return fmt.Errorf("phase: %v needs %s", s.phase, reason)
	}
	return nil
}

func (g *Game) validateFigures(s *State) error {
	var taken area
	for f := NoFigure + 1; f < figures; f++ {
		at := s.at[f]
		switch {
		case f.isThief() && s.dead.has(f) && s.loads[f] != 0 && (s.phase != PhaseDrop || f.Seat() != s.turn):
			return fmt.Errorf("gangs: %v is dead and carries treasure, which is so only while its owner drops it", f)
		case at == SecretChamber && s.scale < levelGates:
			return fmt.Errorf("gangs: %v is in the Secret Chamber before it opens at level %d", f, levelGates)
		case !at.inDistrict() || s.phase.inFight() && f == s.attacker():
		case at.in(taken):
			return fmt.Errorf("gangs: %v shares %v with another figure", f, at)
		default:
			taken = taken.Or(at.only())
		}
	}
	if waiting := g.thieves &^ (s.inside | s.escaped | s.dead); waiting != 0 && !s.phase.inSetup() {
		return fmt.Errorf("gangs: %v is waiting, but the setup is over", waiting.first())
	}
	return nil
}

func (g *Game) validateScale(s *State) error {
	switch ended := s.scale >= levelEnd || s.inside == 0 && !s.phase.inSetup(); {
	case ended != (s.phase == PhaseOver):
		return errors.New("phase: it is over exactly when the scale has reached 98 or no thief is inside")
	case s.phase.inSetup() && (s.scale != 0 || s.turn != 0 || s.escaped|s.dead != 0):
		return errors.New("phase: during the setup the scale and the turn are 0, and no thief has escaped or died")
	case s.scale >= levelPanic && s.hasMilitia():
		return fmt.Errorf("militia: they leave at level %d", levelPanic)
	case s.scale < levelGates && !s.gates.Empty() || s.gates.Len() > g.config.Portcullises:
		return fmt.Errorf("portcullises: there are none before level %d, and at most %d", levelGates, g.config.Portcullises)
	}
	return nil
}

// validateTurn refuses a field that is set in a phase which has no use for it.
func (g *Game) validateTurn(s *State) error {
	a := &s.activation
	switch acting := s.phase >= PhaseMilitia; {
	case !acting && (a.thief != NoFigure || s.points != 0 || s.fulfilled):
		return fmt.Errorf("phase: in %v no gang has points, an active thief or a fulfilled mission", s.phase)
	case s.spent&^gangOf(s.turn) != 0 || s.spent != 0 && !acting && s.phase != PhaseDrop:
		return errors.New("gangs: a thief is spent only during its own gang's turn")
	case a.thief == NoFigure && *a != activation{}:
		return errors.New("active: there is no thief, so the rest must be empty")
	case a.steps != 0 && (!a.moved || !s.at[a.thief].in(gasRooms) || s.phase == PhaseGamble):
		return errors.New("active.steps: steps are left only after a move into gas, and until the thief acts")
	case s.step != 0 && s.phase != PhaseDraft && s.phase != PhaseRubble && s.phase != PhaseFire:
		return errors.New("step: it counts only in the phases draft, rubble and fire")
	case (s.die != 0) != (s.phase == PhasePatrol || s.phase == PhaseReroll):
		return errors.New("die: it is set exactly in the phases patrol and reroll")
	case (s.pot != 0) != (s.phase == PhaseGamble) || s.pot%denStake != 0:
		return errors.New("pot: it is 2, 4, 6 or 8 in the phase gamble, and else 0")
	case s.patrol != NoFigure && s.phase != PhasePatrol && !s.phase.inFight():
		return errors.New("patrol: it is set only while a militiaman moves or fights")
	}
	return nil
}

// phaseFault says what the phase lacks, or returns "".
func (g *Game) phaseFault(s *State) string {
	need := func(met bool, what string) string {
		if met {
			return ""
		}
		return what
	}
	f := s.activation.thief
	switch s.phase {
	case PhaseDraft:
		return cmp.Or(need(!g.config.NoInn && s.inside == 0 && g.picksFit(s), "The Inn, every thief waiting, and no more gear than picks made"),
			need(g.exits.AndNot(s.occupied).Len() >= g.thieves.count(), "a free exit for each thief"))
	case PhaseDeploy:
		waiting := (g.thieves &^ s.inside).count()
		return need(waiting > 0 && g.spots(s).Len() >= waiting, "a waiting thief, and a free exit for each")
	case PhaseRubble, PhaseFire:
		phase, _ := g.token(s)
		return need(int(s.step) < g.tokens(s) && phase == s.phase && !g.spots(s).Empty(), "a scale and a step that call for the token, and a place for it")
	case PhasePortcullis:
		return need(levelAt[s.scale] == levelGates && s.gates.Len() < g.config.Portcullises, "a scale from 56 to 69, and a portcullis left to place")
	case PhaseDrop:
		return need(s.spilled() != 0 && !g.spots(s).Empty(), "a dead thief with treasure, and an empty room")
	case PhaseMilitia:
		return need(s.hasMilitia(), "a militiaman on the board")
	case PhasePatrol:
		return need(s.patrol != NoFigure && s.die < 6, "a patrol, and a die from 1 to 5")
	case PhaseGamble:
		return need(s.at[f] == Den, "the active thief in the Den")
	case PhaseReroll:
		return need(s.at[f] == SecretChamber && s.loads[f]&g.scrolls != 0, "the active thief in the Secret Chamber, with a scroll")
	case PhaseEmerge:
		return need(s.at[f] == SecretChamber && !g.spots(s).Empty(), "the active thief in the Secret Chamber, and a space to emerge on")
	case PhasePush:
		return need(!g.spots(s).Empty(), "a space to flee to")
	default:
		return ""
	}
}

// picksFit reports whether no gang has more gear than it has had picks.
func (g *Game) picksFit(s *State) bool {
	var made [maxPlayers]int
	for pick := range int(s.step) {
		made[g.drafter(pick)]++
	}
	for seat := range g.players {
		if made[seat] < picks && s.gear[seat][made[seat]].holder != NoFigure {
			return false
		}
	}
	return true
}
