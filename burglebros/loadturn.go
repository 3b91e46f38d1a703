package burglebros

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

func (l *loader) loadTurn(t *Turn) {
	l.turn = turn{
		seat: l.seat("the turn's seat", t.Seat), stage: t.Stage, event: t.Event,
		actions: l.number("the turn's actions", t.Actions, 0, maxActions),
		spent:   l.number("the turn's spent actions", t.Spent, 0, maxActions),
		acted:   t.Acted, used: t.AbilityUsed, invisible: t.Invisible, armed: t.Armed, debt: t.Debt, declined: t.Declined,
	}
	l.need(stageNames.Valid(t.Stage), "the turn's stage is unknown")
	l.need(t.Event == NoCard || (l.stock&AllEvents).Has(t.Event) && t.Stage >= StageDebt, "the turn's event must be an event of this game, drawn after the actions")
	l.need(t.Declined&^heist.AllSeats(int(l.g.players)) == 0, "a seat that is not at the table has declined")
	l.need(len(t.Trail) <= maxTrail, "the trail is too long")
	for i := 0; i < len(t.Trail) && l.err == nil; i++ {
		l.turn.trail.add(l.cell("a room of the trail", t.Trail[i].At, l.g.every, wantRoom), l.number("the trail's spent actions", t.Trail[i].Spent, 0, maxActions))
	}
}

func (l *loader) loadWalk(w Walk) {
	if w.Next == LegNone {
		return
	}
	g := l.g
	l.walk = walk{w.Next, l.seat("the walk's seat", w.Seat), l.cell("the walk's room", w.To, l.faceUp(g), wantFaceUp), w.Bare, w.Descent, w.Falls}
	b := l.burglar(l.walk.seat)
	l.need(legNames.Valid(w.Next), "the walk's leg is unknown")
	l.need(b.inside() && (b.at == l.walk.to) == (w.Next != LegCross), "the walker must be inside, and in the walk's room once he has crossed")
	l.need(!w.Falls || l.tile(l.walk.to) == TileWalkway && g.down[l.walk.to] != nowhere, "a fall needs a Walkway with a floor below")
}

// loadPhase reads the open question, and sees that the game can go on from it.
// It takes only the details that the phase has, and works out the rest.
func (l *loader) loadPhase(phase Phase, q Question) {
	l.pose(phase, l.turn.seat, nowhere)
	switch {
	case !phaseNames.Valid(phase):
		l.need(false, "the phase is unknown")
	case phase == PhaseEntrance:
		l.checkOpening()
	case phase == PhaseOver:
		l.checkEnding()
	default:
		if l.checkUnderWay(); l.err == nil && !l.loadQuestion(q) {
			l.failf("the phase is %v, but nothing on the table asks for that choice", phase)
		}
	}
}

func (l *loader) checkOpening() {
	first := l.guards[0]
	l.need(l.turn == turn{} && l.faceUp(l.g) == 0 && l.within(roofOnly) == 0 && l.guarded() == first.at.only() && first.awake() && first.goal == nowhere,
		"before the entrance is picked no turn has begun, every tile is face down, and only the first guard is out, with no destination")
}

func (l *loader) checkEnding() {
	broke := false
	for seat := range l.g.players {
		broke = broke || l.burglar(seat).inside() && l.burglar(seat).stealth == 0
	}
	l.need(broke || l.allEscaped(l.g) && l.canEscape(l.g), "the game is over only if all have escaped, or a burglar inside has no stealth")
	l.finish()
}

func (l *loader) checkUnderWay() {
	g := l.g
	l.need(l.active().inside(), "the active burglar must be in the building")
	l.need(l.turn.stage != StageKitty || l.active().holds(CardPersianKitty) && l.phase == PhaseAim, "the kitty's stage needs the Persian Kitty, and an alarm to choose")
	for seat := range g.players {
		switch b := l.burglar(seat); {
		case b.at == nowhere:
			l.need(l.entrance != nowhere, "a burglar is still outside, and there is no entrance")
		case b.at == roof:
			l.need(l.safesOpen == g.safes, "a burglar has escaped while a Safe is shut")
		case l.walk.next != LegArrive || l.walk.seat != seat:
			l.need(l.guardOf(g, b.at).awake(), "a burglar is on a floor whose guard sleeps")
		}
	}
	for f := range g.floors {
		if gd := &l.guards[f]; gd.awake() {
			l.need(gd.goal != nowhere, "a guard who is out has a destination")
			l.need(gd.goal != gd.at || l.phase == PhaseAim && l.nearestAlarms(g, f).several(), "a guard stands on his destination only while alarms tie for it")
		}
	}
}

// loadQuestion reports whether the table fits the phase.
func (l *loader) loadQuestion(q Question) bool {
	g, b := l.g, l.active()
	still := l.walk.next == LegNone
	acting := still && l.turn.stage == StageActions
	switch l.phase {
	case PhaseActions:
		return acting
	case PhaseDeadbolt:
		l.ask.room = l.walk.to
		return l.walk.next == LegCross && l.paying() && l.bolted(l.walk.to) && l.turn.actions >= deadboltToll
	case PhaseAlarm:
		l.ask.seat, l.ask.room = l.walk.seat, l.cell("the question's room", q.At, l.faceUp(g), wantFaceUp)
		return l.walk.next > LegCross && l.tile(l.ask.room).Computer() != TileHidden && l.guardOf(g, l.ask.room).awake()
	case PhaseAim:
		return l.walk.next != LegCross && l.unaimed() >= 0
	case PhaseKeep:
		l.ask.seat, l.ask.about = l.seat("the question's seat", q.Seat), uint32(q.Cards)
		l.ask.room = l.cellOrNone("the question's room", q.At, l.faceUp(g), wantFaceUp)
		l.claim("the question", q.Cards, AllTools)
		return q.Cards.Len() == 2 && l.burglar(l.ask.seat).inside() && l.walk.next != LegCross
	case PhaseStethoscope:
		l.ask.room, l.ask.about = l.cell("the question's room", q.At, l.shutSafes(g), "a shut Safe within reach"), uint32(q.Roll)
		return acting && b.holds(CardStethoscope) && validRoll(q.Roll)
	case PhaseArrange:
		l.ask.placed = l.number("the question's placed", q.Placed, 0, 1)
		return acting && l.nextEvents().len()-q.Placed > 1
	case PhaseSpot:
		return acting && (b.is(Spotter) && l.guardOf(g, b.at).top != nowhere || b.is(SpotterAdvanced) && l.top[0] != NoCard)
	case PhaseTrade:
		l.ask.seat, l.ask.about = l.seat("the question's seat", q.Seat), uint32(q.Cards)
		return acting && l.traders().Has(q.Seat) && q.Cards.Len() == 1 && (b.cards()^l.burglar(q.Seat).cards())&q.Cards != 0
	case PhaseOrder:
		l.ask.seat = l.seat("the question's seat", q.Seat)
		return acting && b.is(Rook) && l.others(g).Has(q.Seat) && l.turn.actions > 0
	case PhaseKitty:
		return acting && b.holds(CardPersianKitty) && l.kittyLures(g).several()
	}
	o := l.eventChoices(g)
	return still && l.turn.stage == StageDebt && (o.rooms != 0 || o.seats != 0)
}

func validRoll(roll dice.Roll) bool {
	return roll != 0 && roll.Len() <= maxSafeDice+1 && !roll.Has(0) && !roll.Has(7)
}
