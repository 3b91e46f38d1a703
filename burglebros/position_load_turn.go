package burglebros

import "example.com/heist/heist/dice"

func (l *loader) loadTurn(t *Turn) {
	l.EnterField("turn")
	defer l.Leave()
	l.turn = turn{
		seat:    l.seat(t.Seat),
		actions: l.number("actions", t.Actions, 0, maxActions),
		spent:   l.number("spent", t.Spent, 0, maxActions),
		stage:   t.Stage, event: t.Event, declined: t.Declined, hiding: t.Hiding,
		acted: t.Acted, abilityUsed: t.AbilityUsed, invisible: t.Invisible, entering: t.Entering, armed: t.Armed, debt: t.Debt,
	}
	l.Require(stageNames.Valid(t.Stage), "stage", "the stage is unknown")
	l.Require(t.Event == NoCard || l.stock.of(eventCards).once.Has(t.Event) && t.Stage >= StageDebt,
		"event", "it must be an event of this game, drawn after the actions")
	l.Require(t.Declined&^l.g.team == 0, "declined", "it has a seat that is not at the table")
	if l.Require(len(t.Trail) <= maxTrail, "trail", "it is too long") {
		for i, step := range t.Trail {
			l.Enter("trail", i)
			l.turn.trail.add(l.cell("at", step.At, l.g.every, wantRoom), l.number("spent", step.Spent, 0, maxActions))
			l.Leave()
		}
	}
}

func (l *loader) loadWalk(w Walk) {
	if w.Next == LegNone {
		return
	}
	l.EnterField("walk")
	defer l.Leave()
	l.walk = walk{
		next: w.Next, seat: l.seat(w.Seat), to: l.cell("to", w.To, l.faceUp(l.g), wantFaceUp),
		bare: w.Bare, descent: w.Descent, falls: w.Falls,
	}
	b := l.walker()
	l.Require(legNames.Valid(w.Next), "next", "the leg is unknown")
	l.Require(b.inside() && (b.at == l.walk.to) == (w.Next != LegCross), "seat", "the walker must be inside, and in the walk's room once he has crossed")
	l.Require(!w.Falls || l.walkwayDown(l.g, l.walk.to) != 0, "falls", "a fall needs a Walkway with a floor below")
}

// loadPhase reads the open question, and sees that the game can go on from it.
// It takes only the details that the phase has, and works out the rest.
func (l *loader) loadPhase(phase Phase, q Question) {
	l.pose(phase, l.turn.seat, nowhere)
	switch {
	case !phaseNames.Valid(phase):
		l.Failf("phase", "the phase is unknown")
	case phase == PhaseEntrance:
		l.checkOpening()
	case phase == PhaseOver:
		l.checkEnding()
	default:
		l.checkBurglarsUnderWay()
		l.checkGuardsUnderWay()
		if !l.Failed() && !l.loadQuestion(q) {
			l.Failf("phase", "it is %v, but nothing on the table asks for that choice", phase)
		}
	}
}

func (l *loader) checkOpening() {
	first := l.guards[0]
	l.Require(l.turn == l.g.blank.turn && l.faceUp(l.g) == 0 && l.within(roof.only()) == 0,
		"phase", "before the entrance is picked no turn has begun, and every tile is face down")
	l.Require(first.awake() && first.goal == nowhere && !l.guards[1].awake() && !l.guards[2].awake(),
		"phase", "before the entrance is picked only the first guard is out, with no destination")
}

func (l *loader) checkEnding() {
	broke := false
	for seat := range l.within(inside).All() {
		broke = broke || l.burglar(seat).stealth == 0
	}
	l.Require(broke || l.allEscaped(l.g) && l.canEscape(l.g), "phase", "the game is over only if all have escaped, or a burglar inside has no stealth")
	l.finish()
}

func (l *loader) checkBurglarsUnderWay() {
	l.Require(l.active().inside(), "turn.seat", "the active burglar must be in the building")
	l.Require(l.turn.stage != StageKitty || l.active().holds(CardPersianKitty) && l.phase == PhaseAim,
		"turn.stage", "the kitty's stage needs the Persian Kitty, and an alarm to choose")
	l.Require(l.turn.hiding&^l.within(inside) == 0 && (l.turn.hiding == 0 || l.phase != PhaseActions),
		"turn.hiding", "only burglars in the building can be hiding, and only while a question is open")
	for seat := range l.g.players {
		l.Enter("burglars", int(seat))
		switch b := l.burglar(seat); {
		case b.at == nowhere:
			l.Require(l.entrance != nowhere, "at", "he is still outside, and there is no entrance")
		case b.at == roof:
			l.Require(l.safesOpen == l.g.safes, "at", "he has escaped while a Safe is shut")
		case l.walk.next != LegArrive || l.walk.seat != seat:
			l.Require(l.guardOf(l.g, b.at).awake(), "at", "he is on a floor whose guard sleeps")
		}
		l.Leave()
	}
}

func (l *loader) checkGuardsUnderWay() {
	for f := range l.g.floors {
		if gd := &l.guards[f]; gd.present() {
			l.Enter("floors", f)
			l.Require(gd.goal != nowhere, "destination", "the guard is awake, so he needs a destination")
			l.Require(gd.goal != gd.at || l.phase != PhaseActions && l.nearestAlarms(l.g, f).several(),
				"destination", "a guard stands on his destination only while alarms tie for it")
			l.Leave()
		}
	}
}

// loadQuestion reports whether the table fits the phase.
func (l *loader) loadQuestion(q Question) bool {
	l.EnterField("question")
	defer l.Leave()
	switch l.phase {
	case PhaseAim:
		return l.tiedFloor() != noFloor && (l.walk.next != LegCross || l.guarded().has(l.walk.to))
	case PhaseHide:
		l.ask.seat = l.seat(q.Seat)
		l.ask.room = l.burglar(l.ask.seat).at
		return l.turn.hiding.Has(l.ask.seat) && l.choosesHowToPay(l.g, l.ask.seat) && l.walk.next != LegCross
	case PhaseDeadbolt:
		l.ask.room = l.walk.to
		return l.walk.next == LegCross && l.paysExtra() && l.bolted(l.walk.to) && l.turn.actions >= deadboltToll
	case PhaseAlarm:
		l.ask.seat = l.walk.seat
		l.ask.room = l.cell("at", q.At, l.faceUp(l.g), wantFaceUp)
		return l.walk.next > LegCross && l.tile(l.ask.room).Computer() != TileHidden && l.guardOf(l.g, l.ask.room).awake()
	case PhaseKeep:
		l.ask.seat, l.ask.cards = l.seat(q.Seat), q.Cards
		l.ask.room = l.cellOrNone("at", q.At, l.faceUp(l.g), wantFaceUp)
		l.claimAll("cards", q.Cards, toolCards)
		return q.Cards.Len() == 2 && l.burglar(l.ask.seat).inside() && l.walk.next != LegCross
	}
	if l.walk.next != LegNone || l.turn.hiding != 0 || l.tiedFloor() != noFloor {
		return false
	}
	switch l.phase {
	case PhaseEvent:
		return l.turn.stage == StageDebt && l.eventChoices(l.g).exist()
	case PhaseShift:
		return l.turn.event == CardShiftChange && l.shiftChangeChoices(l.g).several() && l.guards[l.nextGuard()].steps == 0
	}
	return l.turn.stage == StageActions && l.loadQuestionOfActions(q)
}

// loadQuestionOfActions is loadQuestion for the phases that come between two actions.
func (l *loader) loadQuestionOfActions(q Question) bool {
	g, b := l.g, l.active()
	switch l.phase {
	case PhaseStethoscope:
		l.ask.room, l.ask.roll = l.cell("at", q.At, l.safesInReach(g), "a shut Safe within reach"), uint32(q.Roll)
		return b.holds(CardStethoscope) && validRoll(q.Roll)
	case PhaseArrange:
		l.ask.placed = l.number("placed", q.Placed, 0, crystalBallCards-2)
		return l.nextEvents().len()-q.Placed > 1
	case PhaseVirus:
		l.ask.placed = l.number("placed", q.Placed, 1, virusTokens-1)
		return g.rules.virusSplits && l.virusTargets(g).several()
	case PhaseSpot:
		return b.is(Spotter) && l.guardOf(g, b.at).top != nowhere && l.buriedPatrol(g, l.activeFloor(g)).hasRoom() ||
			b.is(SpotterAdvanced) && l.top[0] != NoCard
	case PhaseTrade:
		l.ask.seat, l.ask.cards = l.seat(q.Seat), q.Cards
		return l.traders().Has(q.Seat) && q.Cards.Len() == 1 && (b.hand^l.burglar(q.Seat).hand)&q.Cards != 0
	case PhaseOrder:
		other := q.Other
		if q.Seat != l.turn.seat { // under older rules the burglar who moves is the one who answers
			other = q.Seat
		}
		l.poseOrder(g, other)
		return b.is(Rook) && l.others().Has(other) && l.turn.actions > 0
	case PhaseKitty:
		return b.holds(CardPersianKitty) && l.kittyGoals(g) != 0
	}
	return true
}

func validRoll(roll dice.Roll) bool {
	return roll != 0 && roll.Len() <= maxSafeDice+1 && !roll.Has(0) && !roll.Has(dieFaces+1)
}
