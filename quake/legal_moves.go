package quake

import (
	"math/bits"

	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

// moves appends the seat's legal moves. It holds no rule: it takes each move
// from the set, or tries it on the function, that g.refusal uses for it.
func (g *Game) moves(s *State, seat heist.Seat, buf []Move) []Move {
	if s.stamp != g.stamp || seat != s.due {
		return buf
	}
	switch s.phase {
	case PhaseAct:
		return g.gangMoves(s, buf)
	case PhaseDraft:
		buf = g.draftMoves(s, buf)
	case PhaseDeploy:
		for f := range s.waiting(seat).all() {
			buf = appendAt(buf, Move{Kind: MoveDeploy, Figure: f}, g.places(s))
		}
	case PhaseRubble:
		buf = appendAt(buf, Move{Kind: MoveRubble}, g.places(s))
	case PhaseFire:
		buf = appendAt(buf, Move{Kind: MoveFire}, g.places(s))
	case PhasePortcullis:
		buf = appendAt(buf, Move{Kind: MovePortcullis}, g.places(s))
	case PhaseDrop:
		buf = g.dropMoves(s, s.spilled(), buf)
	case PhaseExcess:
		buf = g.dropMoves(s, s.loads[s.taker()], buf)
	case PhaseMilitia:
		for f := firstMilitiaman; f < figures; f++ {
			buf = appendUnless(buf, Move{Kind: MoveActivate, Figure: f}, s.militiamanRefusal(f))
		}
	case PhasePatrol:
		near := g.patrolReach(s)
		buf = appendAt(buf, Move{Kind: MoveGo}, near.AndNot(s.occupied))
		buf = appendAt(buf, Move{Kind: MoveAttack}, near.And(s.rivals()))
	case PhaseGamble:
		buf = append(buf, Move{Kind: MoveGamble})
	case PhaseReroll:
		buf = append(buf, Move{Kind: MoveReroll})
	case PhaseEmerge:
		buf = appendAt(buf, Move{Kind: MoveEmerge}, g.places(s))
	case PhaseAttack, PhaseDefend, PhaseGas:
		buf = g.cardMoves(s, buf)
	case PhaseSpoils:
		buf = g.spoilsMoves(s, buf)
	case PhasePush:
		buf = appendAt(buf, Move{Kind: MovePush}, g.places(s))
	}
	if phaseRows[s.phase].accepts.has(MovePass) {
		buf = append(buf, Move{Kind: MovePass})
	}
	return buf
}

func appendUnless(buf []Move, m Move, refusal *heist.Refusal) []Move {
	if refusal != nil {
		return buf
	}
	return append(buf, m)
}

// appendAt appends a move once for each space of an area. It walks the bits
// itself, since it is the hottest loop of a step.
func appendAt(buf []Move, m Move, a area) []Move {
	low, high := a.Bits()
	for ; low != 0; low &= low - 1 {
		buf = append(buf, m)
		buf[len(buf)-1].At = Space(bits.TrailingZeros64(low))
	}
	for ; high != 0; high &= high - 1 {
		buf = append(buf, m)
		buf[len(buf)-1].At = Space(64 + bits.TrailingZeros64(high))
	}
	return buf
}

func (g *Game) draftMoves(s *State, buf []Move) []Move {
	takers := g.mayBeEquipped(s)
	for piece := range deck.Cards(g.onOffer(s)) {
		for f := range takers.all() {
			buf = append(buf, Move{Kind: MoveEquip, Figure: f, Item: uint8(piece)})
		}
	}
	return buf
}

func (g *Game) dropMoves(s *State, treasures uint32, buf []Move) []Move {
	rooms := g.places(s)
	for kind := range g.treasures.kindsIn(treasures) {
		buf = appendAt(buf, Move{Kind: MoveDrop, Item: kind}, rooms)
	}
	return buf
}

func (g *Game) gangMoves(s *State, buf []Move) []Move {
	if s.activation.thief != NoFigure {
		buf = appendUnless(buf, Move{Kind: MoveStand}, s.standRefusal())
		buf = g.walkMoves(s, buf)
		for _, kind := range g.actionsAt(s.at[s.activation.thief]) {
			_, refusal := g.actionRefusal(s, kind)
			buf = appendUnless(buf, Move{Kind: kind}, refusal)
		}
	}
	for f := range s.unspent().all() {
		buf = append(buf, Move{Kind: MoveActivate, Figure: f})
	}
	for kind := range g.treasures.kindsIn(s.goods()) {
		buf = appendUnless(buf, Move{Kind: MoveSell, Item: kind}, g.sellRefusal(s, kind))
	}
	buf = g.cardMoves(s, buf)
	return append(buf, Move{Kind: MoveEnd})
}

// walkMoves lists the free spaces that the active thief can pay its way to,
// and then tries the attacks and the escape that end among those in reach.
func (g *Game) walkMoves(s *State, buf []Move) []Move {
	if s.setOutRefusal() != nil {
		return buf
	}
	var way walkPlan
	g.planWalk(s, &way)
	spare := int(s.points) - way.cost
	if spare < 0 {
		return buf
	}
	near := g.reach(&way.route, way.steps, spare)
	buf = appendAt(buf, Move{Kind: MoveGo}, near.AndNot(s.occupied).AndNot(way.from.only()))
	for at := range spacesIn(near.And(s.rivals())) {
		attack := Move{Kind: MoveAttack, At: at}
		_, refusal := g.wayRefusal(s, &way, attack)
		buf = appendUnless(buf, attack, refusal)
	}
	if !near.And(g.openExits(s)).Empty() {
		_, refusal := g.wayRefusal(s, &way, Move{Kind: MoveEscape})
		buf = appendUnless(buf, Move{Kind: MoveEscape}, refusal)
	}
	return buf
}

func (g *Game) cardMoves(s *State, buf []Move) []Move {
	playable, _ := g.playable(s, s.hands[s.due])
	for kind := range g.arcana.kindsIn(playable) {
		if g.cardRow(kind).target == rubbleToken {
			buf = appendAt(buf, Move{Kind: MovePlay, Item: kind}, g.rubble(s))
		} else {
			buf = append(buf, Move{Kind: MovePlay, Item: kind})
		}
	}
	return buf
}

func (g *Game) spoilsMoves(s *State, buf []Move) []Move {
	_, loser := s.outcome()
	for kind := range g.treasures.kindsIn(s.loads[loser]) {
		buf = appendUnless(buf, Move{Kind: MoveTake, Item: kind}, g.takeRefusal(s, kind))
	}
	return appendUnless(buf, Move{Kind: MoveRob}, g.robRefusal(s))
}
