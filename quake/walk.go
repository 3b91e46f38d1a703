package quake

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

const (
	moveCost   = 1
	attackCost = 1
	gasLimit   = 7
)

var (
	refusedMoved    = heist.Refuse(heist.ErrUsedUp, "ACT-1", "The thief has made its one move this turn.")
	refusedOccupied = heist.Refuse(heist.ErrBlocked, "ACT-1", "A figure stands there already.")
	refusedFar      = heist.Refuse(heist.ErrUnreachable, "ACT-1", "That is too far, or walls, figures, fire or gas are in the way.")
	refusedRubble   = heist.Refuse(heist.ErrCannotPay, "RUBBLE-1", "The gang has too few action points for the rubble on the way.")
	refusedSealed   = heist.Refuse(heist.ErrBlocked, "SECRET-1", "The Secret Chamber opens at level 56.")
	refusedNoRival  = heist.Refuse(heist.ErrBadTarget, "ACT-3", "Only a rival gang's thief in the district can be attacked.")
	refusedMilitia  = heist.Refuse(heist.ErrBadTarget, "MIL-1", "A militiaman cannot be attacked.")
	refusedEarly    = heist.Refuse(heist.ErrNotNow, "GATE-1", "Nobody leaves before the portcullises close, at level 56.")
	refusedNoExit   = heist.Refuse(heist.ErrUnreachable, "GATE-1", "No open exit is near enough: stepping off it takes one more space.")
)

func (s *State) canMove() *heist.Refusal {
	if s.activation.moved && s.activation.steps == 0 {
		return refusedMoved
	}
	return s.ready()
}

// enterable returns every space but the Secret Chamber while it is shut.
func (g *Game) enterable(s *State) area {
	if s.scale < levelGates {
		return g.all.AndNot(SecretChamber.only())
	}
	return g.all
}

// plan fills in the active thief's route. It returns how far the thief may go
// and what setting out costs, which is nothing for the rest of a move after gas.
func (g *Game) plan(s *State, w *route) (steps, cost int) {
	f := s.activation.thief
	p := g.perksOf(s, f)
	w.from, w.enter = s.at[f], g.enterable(s)
	w.through = g.all.AndNot(s.hazards.And(g.rooms)).AndNot(gasRooms)
	if !p.has(EffectPassThrough) {
		w.through = w.through.AndNot(s.occupied)
	}
	w.through = w.through.Or(w.from.only())
	if !p.has(EffectIgnoreRubble) {
		w.rubble = s.hazards.And(g.streets)
	}
	if s.activation.moved {
		return int(s.activation.steps), 0
	}
	return baseMove + p.of(EffectExtraSpaces), moveCost
}

// rivals returns the spaces of the thieves that the turn's gang, or a
// militiaman that it moves, may attack.
func (s *State) rivals() area {
	own := (*[gangSize]Space)(s.at[1+uint8(s.turn)%maxPlayers*gangSize:])
	friends := own[0].only().Or(own[1].only()).Or(own[2].only()).Or(own[3].only())
	return s.occupied.AndNot(friends).AndNot(s.militia())
}

// waysOut returns the open exits that the thief could step off.
func (g *Game) waysOut(s *State, w *route) area {
	if s.scale < levelGates {
		return area{}
	}
	return g.exits.AndNot(s.gates).And(w.through)
}

func (g *Game) walkMoves(s *State, buf []Move) []Move {
	if s.canMove() != nil {
		return buf
	}
	var w route
	steps, cost := g.plan(s, &w)
	spare := int(s.points) - cost
	if spare < 0 {
		return buf
	}
	near := g.reach(&w, steps, spare)
	buf = appendAt(buf, packed(MoveGo), near.AndNot(s.occupied).AndNot(w.from.only()))
	if !s.activation.acted && spare >= attackCost && !near.And(s.occupied).AndNot(w.from.only()).Empty() {
		targets := near.And(s.rivals())
		if !targets.Empty() && near.And(w.rubble).Len() > spare-attackCost {
			targets = targets.And(g.reach(&w, steps, spare-attackCost))
		}
		if !targets.Empty() {
			buf = appendAt(buf, packed(MoveAttack), targets)
		}
	}
	if exits := near.And(g.waysOut(s, &w)); !exits.Empty() && !exits.And(g.reach(&w, steps-1, spare)).Empty() {
		buf = append(buf, Move{Kind: MoveEscape})
	}
	return buf
}

func (s *State) canAttack(at Space) *heist.Refusal {
	switch {
	case at.in(s.militia()):
		return refusedMilitia
	case !at.in(s.rivals()):
		return refusedNoRival
	}
	return nil
}

// canWalk judges a thief's MoveGo, MoveAttack or MoveEscape.
func (g *Game) canWalk(s *State, m Move) (cost int, refusal *heist.Refusal) {
	if refusal = s.canMove(); refusal != nil {
		return 0, refusal
	}
	var w route
	steps, cost := g.plan(s, &w)
	goals, tooFar := m.At.only(), refusedFar
	switch {
	case m.Kind == MoveEscape && s.scale < levelGates:
		refusal = refusedEarly
	case m.Kind == MoveEscape:
		goals, tooFar, steps = g.waysOut(s, &w), refusedNoExit, steps-1
	case m.Kind == MoveAttack && s.activation.acted:
		refusal = refusedActed
	case m.Kind == MoveAttack:
		refusal, cost = s.canAttack(m.At), cost+attackCost
	case m.At.in(s.occupied.Or(w.from.only())):
		refusal = refusedOccupied
	case m.At == SecretChamber && s.scale < levelGates:
		refusal = refusedSealed
	}
	if refusal != nil {
		return 0, refusal
	}
	switch toll, ok := g.toll(&w, goals, steps); {
	case cost > int(s.points):
		return 0, refusedPoints
	case !ok:
		return 0, tooFar
	case cost+toll > int(s.points):
		return 0, refusedRubble
	default:
		return cost + toll, nil
	}
}

func (r *referee) walk(s *State, m Move, cost int) {
	f := s.activation.thief
	from, left := s.at[f], 0
	if m.Kind == MoveEscape {
		r.escape(s, f)
		r.resume(s)
		return
	}
	gas := m.At.in(gasRooms)
	if gas {
		left = r.stepsLeft(s, m.At, cost)
	}
	s.activation.moved, s.activation.steps = true, 0
	if r.log != nil {
		r.tell(Event{Kind: EventMove, Seat: s.turn, Figure: f, From: from, At: m.At, Amount: cost})
	}
	if m.Kind == MoveAttack {
		s.activation.acted = true
		r.startFight(s, f, m.At)
		return
	}
	if s.put(f, m.At); gas && !r.halted(s, f) {
		s.activation.steps = uint8(left)
	}
}

// stepsLeft returns what the shortest way at the price paid leaves of a move.
func (g *Game) stepsLeft(s *State, to Space, paid int) int {
	var w route
	steps, cost := g.plan(s, &w)
	used := 1
	for !to.in(g.reach(&w, used, paid-cost)) {
		used++
	}
	return steps - used
}

func (r *referee) halted(s *State, f Figure) bool {
	if r.perksOf(s, f).has(EffectIgnoreGas) {
		return false
	}
	roll, kind := dice.Throw(r.chance, "gas die", 2), EventGas
	if roll.Sum() < gasLimit {
		kind = EventHalt
	}
	r.tell(Event{Kind: kind, Seat: s.turn, Figure: f, At: s.at[f], Roll: roll})
	return kind == EventHalt
}
