package quake

import "example.com/heist/heist"

// This file only dispatches. Each rule is in the file of its subject, as a set
// of targets or a function that returns a refusal, and both moves and judge use it.

var refusedUnknown = heist.Refuse(heist.ErrUnknownMove, "", "That is not a move of this game: a field is missing or out of range, or its kind does not use it.")

// asking is the refusal for a move of another phase.
var asking = [phaseCount]*heist.Refusal{
	PhaseDraft:      heist.Refuse(heist.ErrNotNow, "INN-1", "First draft a piece of equipment, or pass."),
	PhaseDeploy:     heist.Refuse(heist.ErrNotNow, "BASE-2", "First deploy a thief on an exit."),
	PhaseRubble:     heist.Refuse(heist.ErrNotNow, "SCALE-3", "First put rubble on an empty street space."),
	PhaseFire:       heist.Refuse(heist.ErrNotNow, "SCALE-3", "First put fire in a room with nobody in it."),
	PhasePortcullis: heist.Refuse(heist.ErrNotNow, "GATE-1", "First put a portcullis on an open exit."),
	PhaseDrop:       heist.Refuse(heist.ErrNotNow, "FIRE-2", "First drop the dead thief's treasure in an empty room."),
	PhaseMilitia:    heist.Refuse(heist.ErrNotNow, "TURN-1", "First activate a militiaman."),
	PhasePatrol:     heist.Refuse(heist.ErrNotNow, "MIL-1", "First make the militiaman go or attack, or pass to leave him."),
	PhaseAct:        heist.Refuse(heist.ErrNotNow, "TURN-1", "Now activate a thief, act with it, sell, play a card or end the turn."),
	PhaseGamble:     heist.Refuse(heist.ErrNotNow, "DARK-2", "First gamble again, or pass to keep the pot."),
	PhaseReroll:     heist.Refuse(heist.ErrNotNow, "SECRET-3", "First reroll, or pass to keep the roll."),
	PhaseEmerge:     heist.Refuse(heist.ErrNotNow, "SECRET-2", "First choose where the thief emerges."),
	PhaseAttack:     refusedFightFirst,
	PhaseDefend:     refusedFightFirst,
	PhaseSpoils:     heist.Refuse(heist.ErrNotNow, "FIGHT-2", "First take a treasure from the loser, or rob it of ducats."),
	PhasePush:       heist.Refuse(heist.ErrNotNow, "FIGHT-2", "First push the loser away."),
}

var refusedFightFirst = heist.Refuse(heist.ErrNotNow, "CARD-2", "First play a fight card, or pass.")

// misplaced is the refusal for a space that is not among a phase's spots.
var misplaced = [phaseCount]*heist.Refusal{
	PhaseDeploy:     heist.Refuse(heist.ErrBadTarget, "BASE-2", "A thief starts on an exit with nobody on it."),
	PhaseRubble:     heist.Refuse(heist.ErrBadTarget, "RUBBLE-1", "Rubble goes on a street space with no figure and no rubble."),
	PhaseFire:       heist.Refuse(heist.ErrBadTarget, "FIRE-1", "Fire goes in a room of the district with no figure and no fire."),
	PhasePortcullis: heist.Refuse(heist.ErrBadTarget, "GATE-1", "A portcullis goes on an exit that has none."),
	PhaseDrop:       heist.Refuse(heist.ErrBadTarget, "FIRE-2", "The treasure goes in a room with no figure and no treasure."),
	PhaseEmerge:     heist.Refuse(heist.ErrBadTarget, "SECRET-2", "The thief emerges on an empty pentacle, or next to one if both are full."),
	PhasePush:       heist.Refuse(heist.ErrBadTarget, "FIGHT-2", "The loser flees over free spaces as far as it can, up to 3."),
}

// spots returns where the thing that the phase asks for may be put.
func (g *Game) spots(s *State) area {
	switch s.phase {
	case PhaseDeploy:
		return g.exits.AndNot(s.occupied)
	case PhaseRubble:
		return g.streets.AndNot(s.occupied).AndNot(s.hazards)
	case PhaseFire:
		return g.rooms.AndNot(s.occupied).AndNot(s.hazards)
	case PhasePortcullis:
		return g.exits.AndNot(s.gates)
	case PhaseDrop:
		return g.emptyRooms(s)
	case PhaseEmerge:
		return g.landings(s)
	default:
		return g.flights(s)
	}
}

// acts reports whether the seat is to choose among its gang's actions, as in most steps.
func (g *Game) acts(s *State, seat heist.Seat) bool {
	return s.phase == PhaseAct && seat == s.due && s.stamp == g.stamp
}

func (g *Game) moves(s *State, seat heist.Seat, buf []Move) []Move {
	if s.stamp != g.stamp || seat != s.due {
		return buf
	}
	switch s.phase {
	case PhaseAct:
		return g.turnMoves(s, buf)
	case PhaseDraft:
		return g.draftMoves(s, buf)
	case PhaseDeploy:
		for rest, exits := s.waiting(seat), g.spots(s); rest != 0; rest = rest.others() {
			buf = appendAt(buf, Move{Kind: MoveDeploy, Figure: rest.first()}.packed(), exits)
		}
	case PhaseRubble:
		return appendAt(buf, packed(MoveRubble), g.spots(s))
	case PhaseFire:
		return appendAt(buf, packed(MoveFire), g.spots(s))
	case PhasePortcullis:
		return appendAt(buf, packed(MovePortcullis), g.spots(s))
	case PhaseDrop:
		return g.dropMoves(s, buf)
	case PhaseMilitia:
		return s.militiaMoves(buf)
	case PhasePatrol:
		return g.patrolMoves(s, buf)
	case PhaseGamble:
		return append(buf, Move{Kind: MoveGamble}, Move{Kind: MovePass})
	case PhaseReroll:
		return append(buf, Move{Kind: MoveReroll}, Move{Kind: MovePass})
	case PhaseEmerge:
		return appendAt(buf, packed(MoveEmerge), g.spots(s))
	case PhaseAttack, PhaseDefend:
		return append(g.cardMoves(s, buf), Move{Kind: MovePass})
	case PhaseSpoils:
		return s.spoilsMoves(buf)
	case PhasePush:
		return appendAt(buf, packed(MovePush), g.spots(s))
	default:
	}
	return buf
}

// judge returns what a move costs in action points, or why it is not legal.
func (g *Game) judge(s *State, seat heist.Seat, m Move) (cost int, refusal *heist.Refusal) {
	switch {
	case s.stamp != g.stamp || seat != s.due || s.phase == PhaseOver:
		return 0, g.status(s).Admit(seat, int(g.players))
	case !g.wellFormed(m):
		return 0, refusedUnknown
	case forms[m.Kind].phases>>(s.phase&31)&1 == 0:
		return 0, asking[s.phase]
	}
	switch m.Kind {
	case MoveActivate:
		return 0, s.canActivate(m.Figure)
	case MoveGo, MoveAttack, MoveEscape:
		if s.phase == PhasePatrol {
			return 0, g.canPatrol(s, m)
		}
		return g.canWalk(s, m)
	case MoveStand:
		return standCost, s.canStand()
	case MovePick, MoveBash, MoveGamble, MoveStudy, MoveSearch:
		if s.phase == PhaseGamble {
			return 0, nil
		}
		return g.canAct(s, m.Kind)
	case MoveSell:
		return missionCost, g.canSell(s, int(m.Item))
	case MovePlay:
		return 0, g.canPlay(s, m)
	case MoveEquip:
		return 0, s.canEquip(m)
	case MoveTake:
		return 0, s.canTake(int(m.Item))
	case MoveDeploy:
		if !s.waiting(seat).has(m.Figure) {
			return 0, refusedNotWaiting
		}
	case MoveDrop:
		if s.spilled().of(int(m.Item)) == 0 {
			return 0, refusedNotSpilled
		}
	default:
	}
	if m.At != NoSpace && !m.At.in(g.spots(s)) {
		return 0, misplaced[s.phase]
	}
	return 0, nil
}

// perform carries out a legal move whose cost has been paid.
func (r *referee) perform(s *State, m Move, cost int) {
	switch m.Kind {
	case MoveEquip:
		r.equip(s, m)
	case MoveDeploy:
		r.deploy(s, m)
	case MoveRubble, MoveFire:
		r.placeHazard(s, m.At)
	case MovePortcullis:
		r.closeExit(s, m.At)
	case MoveDrop:
		r.drop(s, int(m.Item), m.At)
	case MoveActivate:
		r.activate(s, m.Figure)
	case MoveGo, MoveAttack, MoveEscape:
		if s.phase == PhasePatrol {
			r.march(s, m)
		} else {
			r.walk(s, m, cost)
		}
	case MoveStand:
		r.stand(s)
	case MovePick, MoveBash, MoveGamble, MoveStudy, MoveSearch:
		r.act(s, m.Kind)
	case MoveReroll:
		r.settleSearch(s, r.rollSearch(s))
	case MoveEmerge:
		r.emerge(s, m.At)
	case MoveSell:
		r.sell(s, int(m.Item))
	case MovePlay:
		r.play(s, m)
	case MoveTake, MoveRob:
		r.plunder(s, m)
	case MovePush:
		r.push(s, m.At)
	case MovePass:
		r.pass(s)
	default:
		r.endTurn(s)
	}
}

func (r *referee) pass(s *State) {
	switch s.phase {
	case PhaseDraft:
		r.tell(Event{Kind: EventDecline, Seat: s.due})
		r.nextPick(s)
	case PhasePatrol:
		r.stay(s)
	case PhaseGamble:
		r.leaveDen(s)
	case PhaseReroll:
		r.settleSearch(s, int(s.die))
	default:
		r.tell(Event{Kind: EventNoCard, Seat: s.due})
		r.fightCard(s, 0)
	}
}

// askOthers holds the phases that may ask a seat whose turn it is not.
const askOthers uint32 = 1<<PhaseDraft | 1<<PhaseDeploy | 1<<PhaseRubble | 1<<PhaseFire | 1<<PhasePortcullis |
	1<<PhaseDefend | 1<<PhaseSpoils | 1<<PhasePush

// mover works out which seat the phase is asking.
func (g *Game) mover(s *State) heist.Seat {
	switch s.phase {
	case PhaseDraft:
		return g.drafter(int(s.step))
	case PhaseDeploy:
		return g.deployer(s)
	case PhaseRubble, PhaseFire:
		_, seat := g.token(s)
		return seat
	case PhasePortcullis:
		return g.after(s.turn, s.gates.Len())
	case PhaseDefend:
		return s.fight.defender.Seat()
	case PhaseSpoils, PhasePush:
		if !s.fight.attackerWon {
			return s.fight.defender.Seat()
		}
	default:
	}
	return s.turn
}

// after returns the seat that is n places on from another.
func (g *Game) after(seat heist.Seat, n int) heist.Seat {
	return heist.Seat((uint8(seat) + uint8(n)) % uint8(g.players))
}
