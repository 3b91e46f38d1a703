package quake

import "example.com/heist/heist"

const (
	actionCost = 1
	bashCost   = 2
	standCost  = 1
)

var (
	refusedNoThief    = heist.Refuse(heist.ErrNotNow, "TURN-1", "First activate a thief.")
	refusedStunned    = heist.Refuse(heist.ErrBlocked, "STUN-1", "A stunned thief must stand up before it does anything else.")
	refusedStanding   = heist.Refuse(heist.ErrBadTarget, "STUN-1", "The thief is not stunned.")
	refusedActed      = heist.Refuse(heist.ErrUsedUp, "ACT-1", "The thief has taken its one action this turn.")
	refusedPoints     = heist.Refuse(heist.ErrCannotPay, "BASE-1", "The gang has too few action points left.")
	refusedNoChest    = heist.Refuse(heist.ErrBadTarget, "ACT-2", "There is no chest where the thief stands.")
	refusedFullyLaden = heist.Refuse(heist.ErrUsedUp, "BASE-1", "A thief carries at most 3 treasures.")
)

func (g *Game) thiefMoves(s *State, buf []Move) []Move {
	if s.ready() != nil {
		if s.canStand() == nil {
			buf = append(buf, Move{Kind: MoveStand})
		}
		return buf
	}
	buf = g.walkMoves(s, buf)
	// The place only narrows down what to ask: canAct decides.
	switch at := s.at[s.activation.thief]; {
	case s.activation.acted:
	case at.in(g.rooms):
		buf = g.appendAct(s, g.appendAct(s, buf, MovePick), MoveBash)
	case at == Den:
		buf = g.appendAct(s, buf, MoveGamble)
	case at == Scriptorium:
		buf = g.appendAct(s, buf, MoveStudy)
	case at == SecretChamber:
		buf = g.appendAct(s, buf, MoveSearch)
	}
	return buf
}

func (g *Game) appendAct(s *State, buf []Move, k MoveKind) []Move {
	if _, refusal := g.canAct(s, k); refusal == nil {
		buf = append(buf, Move{Kind: k})
	}
	return buf
}

// ready refuses unless a thief is active and on its feet.
func (s *State) ready() *heist.Refusal {
	switch f := s.activation.thief; {
	case f == NoFigure:
		return refusedNoThief
	case s.stunned.has(f):
		return refusedStunned
	}
	return nil
}

func (s *State) canStand() *heist.Refusal {
	switch f := s.activation.thief; {
	case f == NoFigure:
		return refusedNoThief
	case !s.stunned.has(f):
		return refusedStanding
	case s.points < standCost:
		return refusedPoints
	}
	return nil
}

func (r *referee) stand(s *State) {
	s.stunned &^= s.activation.thief.only()
	r.tellOf(s, s.activation.thief, EventStand, 0)
}

// canAct judges the one action that a thief has besides its move.
func (g *Game) canAct(s *State, k MoveKind) (cost int, refusal *heist.Refusal) {
	if refusal = s.ready(); refusal != nil {
		return 0, refusal
	}
	f, cost := s.activation.thief, actionCost
	if k == MoveBash && !g.perksOf(s, f).has(EffectCheapBash) {
		cost = bashCost
	}
	switch at := s.at[f]; {
	case s.activation.acted:
		refusal = refusedActed
	case k != MovePick && k != MoveBash:
		refusal = g.canUsePlace(s, k, at)
	case !at.in(g.rooms) || s.chests.in(g.roomIndex[at]) == 0:
		refusal = refusedNoChest
	case s.loads[f].full():
		refusal = refusedFullyLaden
	}
	if refusal == nil && int(s.points) < cost {
		refusal = refusedPoints
	}
	return cost, refusal
}

func (r *referee) act(s *State, k MoveKind) {
	s.activation.acted, s.activation.steps = true, 0
	switch f := s.activation.thief; k {
	case MovePick:
		r.pickLock(s, f)
	case MoveBash:
		r.tellOf(s, f, EventBash, 0)
		r.loot(s, f)
	case MoveGamble:
		r.gamble(s, f)
	case MoveStudy:
		r.tellOf(s, f, EventStudy, 0)
		r.drawCard(s, s.turn)
	default:
		r.search(s, f)
	}
}

func (r *referee) pickLock(s *State, f Figure) {
	if r.tryLock(s, f) || r.perksOf(s, f).has(EffectLockReroll) && r.tryLock(s, f) {
		r.loot(s, f)
	}
}

func (r *referee) tryLock(s *State, f Figure) bool {
	die := r.roll("lock die")
	opens := die <= baseMind+r.perksOf(s, f).of(EffectMind)
	if opens {
		r.tellOf(s, f, EventPick, die)
	} else {
		r.tellOf(s, f, EventFumble, die)
	}
	for i := range s.gear[s.turn] {
		if held := &s.gear[s.turn][i]; die == 6 && held.holder == f && !held.broken() && r.config.Equipment[held.piece()].Fragile {
			held.item |= brokenMark
			r.tell(Event{Kind: EventBreak, Seat: s.turn, Figure: f, Name: r.equipment.names[held.piece()]})
		}
	}
	return opens
}

func (r *referee) loot(s *State, f Figure) {
	room := r.roomIndex[s.at[f]]
	kind := int(s.chests.in(room) - 1)
	s.chests.set(room, 0)
	s.loads[f] += one(kind)
	r.tell(Event{Kind: EventLoot, Seat: s.turn, Figure: f, At: s.at[f], Name: r.treasures.names[kind]})
}

func (r *referee) stun(s *State, f Figure) {
	s.stunned |= f.only()
	r.tellOf(s, f, EventStun, 0)
}

// remove takes a thief off the board, for good.
func (s *State) remove(f Figure) {
	s.put(f, NoSpace)
	s.inside, s.stunned, s.spent = s.inside&^f.only(), s.stunned&^f.only(), s.spent&^f.only()
	if s.activation.thief == f {
		s.activation = activation{}
	}
}

func (r *referee) escape(s *State, f Figure) {
	r.tellOf(s, f, EventEscape, 0)
	s.remove(f)
	s.escaped |= f.only()
}

// kill leaves the thief's load with it, for the caller to drop or lose.
func (r *referee) kill(s *State, f Figure) {
	r.tellOf(s, f, EventDeath, 0)
	s.remove(f)
	s.dead |= f.only()
}

func (r *referee) loseLoad(s *State, f Figure) {
	for s.loads[f] != 0 {
		kind := s.loads[f].first()
		s.loads[f] -= one(kind)
		s.lost = r.treasures.with(s.lost, kind)
		r.tell(Event{Kind: EventLose, Seat: f.Seat(), Figure: f, Name: r.treasures.names[kind]})
	}
}
