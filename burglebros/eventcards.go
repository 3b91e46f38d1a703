package burglebros

// drawEvent draws an event card and plays it. Daydreaming, Espresso, Heads Up,
// Jump the Gun and Shift Change act later, through the turn's note of the card.
func (s *State) drawEvent(e *env) {
	seat, at := s.turn.seat, s.active().at
	f := int(e.floorOf[at])
	s.turn.event = s.takeEvent(e)
	e.tellCard(EventCard, seat, s.turn.event, nowhere)
	switch s.turn.event {
	case CardBrownOut:
		s.brownOut(e)
	case CardChangeOfPlans:
		if s.calm(e.Game) {
			s.aim(e, f)
		}
	case CardCrash:
		if s.calm(e.Game) {
			s.head(e, f, at)
		}
	case CardDeadDrop:
		s.deadDrop(e)
	case CardFreightElevator:
		if e.up[at] != roof {
			s.place(e, seat, e.up[at])
		} else if s.canEscape(e.Game) {
			s.escape(e)
		}
	case CardGymnastics:
		s.startEffect(effectGymnastics)
	case CardJuryRig:
		s.drawTool(e, seat, nowhere)
	case CardKeycodeChange:
		s.opened &^= s.among(s.opened, 1<<TileKeypad)
	case CardLampshade:
		s.addStealth(e, seat, 1)
	case CardLostGrip:
		if f > 0 {
			s.place(e, seat, e.down[at])
		}
	case CardReboot:
		for c := range s.find(e.Game, computers).all() {
			s.setHacks(e, c, 1)
		}
	case CardShoplifting:
		s.raise(e, s.among(s.opened, 1<<TileLaboratory))
	case CardTimeLock:
		s.startEffect(effectTimeLock)
	case CardVideoLoop:
		s.startEffect(effectVideoLoop)
	case CardWhereIsHe:
		s.step(e, f, s.guards[f].goal)
	case CardBuddySystem, CardGoWithYourGut, CardPeekhole, CardSqueak, CardSwitchSigns, CardThrowVoice:
		s.offerEvent(e)
	}
}

// calm reports whether the active burglar's floor has no alarm.
func (s *State) calm(g *Game) bool { return s.alarms&g.floor[g.floorOf[s.active().at]] == 0 }

func (s *State) brownOut(e *env) {
	alarms := s.alarms
	s.silence(e, alarms)
	for c := range alarms.all() {
		s.aim(e, int(e.floorOf[c]))
	}
}

func (s *State) deadDrop(e *env) {
	for back := range e.players - 1 {
		if to := (s.turn.seat + e.players - 1 - back) % e.players; s.burglar(to).at != roof {
			s.handOver(e, s.turn.seat, to, s.active().cards())
			return
		}
	}
}

// eventChoices returns the answers to the turn's event card. Most cards have none.
func (s *State) eventChoices(g *Game) (o choices) {
	b := s.active()
	gd := s.guardOf(g, b.at)
	o.kind = MoveChoose
	switch s.turn.event {
	case CardBuddySystem:
		o.kind, o.seats = MoveSummon, s.others(g)
	case CardGoWithYourGut:
		walks, _ := s.links(g, b)
		o.kind, o.rooms = MoveGo, walks&s.hidden
	case CardPeekhole:
		if o.kind, o.rooms = MovePeek, (s.neighbours(g, b.at)|g.vertical(b.at))&s.hidden; o.rooms != 0 {
			o.plain = 1 << MovePass
		}
	case CardSqueak:
		o.rooms = g.nearest(s.open, gd.at, s.occupied()) &^ gd.at.only()
	case CardSwitchSigns:
		if o.rooms = g.nearest(s.open, gd.at, s.alarms); o.rooms == 0 {
			o.rooms = gd.goal.only()
		}
	case CardThrowVoice:
		if s.calm(g) {
			o.rooms = s.adjacent(g, gd.goal)
		}
	}
	return o
}

// offerEvent asks for the event's choice, or plays the only answer that it has.
func (s *State) offerEvent(e *env) {
	switch o := s.eventChoices(e.Game); {
	case o.rooms.several() || o.seats.Len() > 1 || o.plain != 0:
		s.pose(PhaseEvent, s.turn.seat, nowhere)
	case o.rooms != 0:
		s.answerEvent(e, &Move{Kind: o.kind, At: e.roomOf[o.rooms.first()]})
	case o.seats != 0:
		s.answerEvent(e, &Move{Kind: o.kind, Seat: o.seats.First()})
	}
}

func (s *State) answerEvent(e *env, m *Move) {
	at, c := s.active().at, e.cellOf[m.At]
	f := int(e.floorOf[at])
	switch gd := &s.guards[f]; s.turn.event {
	case CardBuddySystem:
		s.place(e, m.Seat, at)
	case CardGoWithYourGut:
		s.setOut(e, s.turn.seat, c, true)
	case CardPeekhole:
		if m.Kind == MovePeek {
			s.peek(e, c)
		}
	case CardSqueak:
		s.step(e, f, s.toward(e.Game, gd.at, c))
	case CardSwitchSigns:
		// With an alarm he lands on his destination, and so is aimed anew.
		if gd.goal = c; s.calm(e.Game) {
			gd.goal = gd.at
			e.tellGuard(EventAim, f, gd.goal, 0)
		}
		s.step(e, f, c)
	case CardThrowVoice:
		s.head(e, f, c)
	}
}
