package burglebros

var eventRows = [...]cardRow{
	CardBrownOut: {name: "Brown Out", rule: "EVENT-1", does: "every alarm stops"},
	CardBuddySystem: {name: "Buddy System", rule: "EVENT-2", does: "another burglar joins him", needsTeam: true,
		prompt: asking("EVENT-2", "Summon another burglar in the building to your room.")},
	CardChangeOfPlans:   {name: "Change of Plans", rule: "EVENT-3", does: "the guard takes a new destination", needsGuard: true, ifCalm: true},
	CardCrash:           {name: "Crash", rule: "EVENT-4", does: "the guard heads for his room", needsGuard: true, ifCalm: true},
	CardDaydreaming:     {name: "Daydreaming", rule: "EVENT-5", does: "the guard has one move less"},
	CardDeadDrop:        {name: "Dead Drop", rule: "EVENT-6", does: "his cards go to the seat before", needsTeam: true},
	CardEspresso:        {name: "Espresso", rule: "EVENT-7", does: "the guard has one move more"},
	CardFreightElevator: {name: "Freight Elevator", rule: "EVENT-8", does: "he goes up a floor", needsTeam: true},
	CardGoWithYourGut: {name: "Go With Your Gut", rule: "EVENT-9", does: "he moves into a face-down room",
		prompt: asking("EVENT-9", "Move to one of the face-down rooms next to you.")},
	CardGymnastics:    {name: "Gymnastics", rule: "EVENT-10", does: "Walkways serve as stairs for a round", lastsRound: true},
	CardHeadsUp:       {name: "Heads Up", rule: "EVENT-11", does: "the next burglar has one action more"},
	CardJumpTheGun:    {name: "Jump the Gun", rule: "EVENT-12", does: "the next burglar loses his turn", needsTeam: true},
	CardJuryRig:       {name: "Jury Rig", rule: "EVENT-13", does: "he draws a tool"},
	CardKeycodeChange: {name: "Keycode Change", rule: "EVENT-14", does: "every Keypad is locked again"},
	CardLampshade:     {name: "Lampshade", rule: "EVENT-15", does: "he gains 1 stealth"},
	CardLostGrip:      {name: "Lost Grip", rule: "EVENT-16", does: "he falls a floor"},
	CardPeekhole: {name: "Peekhole", rule: "EVENT-17", does: "he may peek through a wall or a floor",
		prompt: asking("EVENT-17", "Peek at a face-down neighbour, or above or below, or pass.")},
	CardReboot:      {name: "Reboot", rule: "EVENT-18", does: "every face-up Computer is set to 1 token"},
	CardShiftChange: {name: "Shift Change", rule: "EVENT-19", does: "the other floors' guards move instead"},
	CardShoplifting: {name: "Shoplifting", rule: "EVENT-20", does: "emptied Laboratories ring"},
	CardSqueak: {name: "Squeak", rule: "EVENT-21", does: "the guard steps toward the nearest burglar", needsGuard: true,
		prompt: asking("EVENT-21", "Choose the room of one of the nearest burglars, for the guard to step toward.")},
	CardSwitchSigns: {name: "Switch Signs", rule: "EVENT-22", does: "the guard and his destination change places", needsGuard: true,
		prompt: asking("EVENT-22", "Choose which of the nearest alarms the guard jumps to.")},
	CardThrowVoice: {name: "Throw Voice", rule: "EVENT-23", does: "he shifts the guard's destination by a room", needsGuard: true, ifCalm: true,
		prompt: asking("EVENT-23", "Choose a room adjacent to the guard's destination as his new one.")},
	CardTimeLock:  {name: "Time Lock", rule: "EVENT-24", does: "stairs are shut for a round", lastsRound: true},
	CardVideoLoop: {name: "Video Loop", rule: "EVENT-25", does: "Cameras are off for a round", lastsRound: true},
	CardWhereIsHe: {name: "Where Is He", rule: "EVENT-26", does: "the guard jumps ahead", needsGuard: true,
		prompt: asking("EVENT-26", "Choose which of the nearest alarms the guard jumps to.")},
}

// checkForEvent draws an event card and plays it, if one is due.
func (s *State) checkForEvent(e *env) {
	if !s.eventDue() {
		return
	}
	seat, card := s.turn.seat, s.takeEvent(e)
	if card == NoCard {
		return
	}
	s.turn.event = card
	e.tellCard(EventCard, seat, card, nowhere)
	if !s.eventApplies(e.Game) || !s.playEvent(e) {
		e.tellCard(EventNoEffect, seat, card, nowhere)
	}
}

// eventApplies reports whether the turn's event meets the conditions in its row.
func (s *State) eventApplies(g *Game) bool {
	row, gd := &cardRows[s.turn.event], &s.guards[s.activeFloor(g)]
	return (!row.needsGuard || gd.present()) && (!row.ifCalm || s.calm(g))
}

// calm reports whether the active burglar's floor has no alarm.
func (s *State) calm(g *Game) bool { return s.alarms&g.floor[s.activeFloor(g)] == 0 }

// playEvent plays the turn's event. Like each card's own method, it reports whether that had an effect.
func (s *State) playEvent(e *env) bool {
	switch row := &cardRows[s.turn.event]; {
	case row.lastsRound:
		s.setRoundOwner(s.turn.event, s.turn.seat)
		return true
	case row.prompt.text != "":
		return s.offerEventChoice(e)
	}
	switch s.turn.event {
	case CardBrownOut:
		return s.brownOut(e)
	case CardChangeOfPlans:
		s.changeOfPlans(e)
	case CardCrash:
		s.crash(e)
	case CardDeadDrop:
		return s.deadDrop(e)
	case CardFreightElevator:
		return s.freightElevator(e)
	case CardJumpTheGun:
		return s.within(roof.only()).With(s.turn.seat) != e.team // it needs another burglar to skip
	case CardJuryRig:
		return s.juryRig(e)
	case CardKeycodeChange:
		return s.keycodeChange()
	case CardLampshade:
		s.lampshade(e)
	case CardLostGrip:
		return s.lostGrip(e)
	case CardReboot:
		return s.reboot(e)
	case CardShoplifting:
		return s.shoplifting(e)
	}
	return true // the others act later in the turn
}

// oneIf returns 1 if the turn's event is that card, and otherwise 0.
func (s *State) oneIf(event Card) int {
	if s.turn.event == event {
		return 1
	}
	return 0
}

// brownOut is EVENT-1.
func (s *State) brownOut(e *env) bool {
	alarms := s.alarms
	s.silence(e, alarms)
	for c := range alarms.all() {
		s.aim(e, e.floorOf[c])
	}
	return alarms != 0
}

// changeOfPlans is EVENT-3.
func (s *State) changeOfPlans(e *env) { s.aim(e, s.activeFloor(e.Game)) }

// crash is EVENT-4.
func (s *State) crash(e *env) { s.sendGuard(e, s.activeFloor(e.Game), s.active().at) }

// daydreaming returns the moves that EVENT-5 takes from the guard's phase.
func (s *State) daydreaming() int { return s.oneIf(CardDaydreaming) }

// deadDrop is EVENT-6.
func (s *State) deadDrop(e *env) bool {
	for back := range e.players - 1 {
		if to := (s.turn.seat + e.players - 1 - back) % e.players; s.burglar(to).at != roof {
			return s.handOver(e, s.turn.seat, to, s.active().hand)
		}
	}
	return false
}

// espresso returns the moves that EVENT-7 adds to the guard's phase.
func (s *State) espresso() int { return s.oneIf(CardEspresso) }

// freightElevator is EVENT-8.
func (s *State) freightElevator(e *env) bool {
	switch above := e.up[s.active().at]; {
	case above != roof:
		s.place(e, s.turn.seat, above)
	case s.canEscape(e.Game):
		s.escape(e)
	default:
		return false
	}
	return true
}

// gymnasticsStairs returns the rooms from which EVENT-10 makes stairs lead up.
func (s *State) gymnasticsStairs(g *Game) (rooms cells) {
	for walkway := range s.find(g, TileWalkway.only()).all() {
		rooms |= g.below[walkway]
	}
	return rooms
}

// headsUp returns the actions that EVENT-11 adds to the next turn.
func (s *State) headsUp() uint8 { return uint8(s.oneIf(CardHeadsUp)) }

// jumpTheGun reports whether EVENT-12 skips the next burglar.
func (s *State) jumpTheGun() bool { return s.turn.event == CardJumpTheGun }

// juryRig is EVENT-13.
func (s *State) juryRig(e *env) bool {
	found := s.hasToolToDraw()
	s.drawTool(e, s.turn.seat, nowhere)
	return found
}

// keycodeChange is EVENT-14.
func (s *State) keycodeChange() bool {
	unlocked := s.among(s.opened, TileKeypad.only())
	s.opened &^= unlocked
	return unlocked != 0
}

// lampshade is EVENT-15.
func (s *State) lampshade(e *env) { s.addStealth(e, s.turn.seat, 1) }

// lostGrip is EVENT-16.
func (s *State) lostGrip(e *env) bool {
	below := e.down[s.active().at]
	if below != nowhere {
		s.place(e, s.turn.seat, below)
	}
	return below != nowhere
}

// reboot is EVENT-18.
func (s *State) reboot(e *env) bool {
	rooms := s.find(e.Game, computers)
	for c := range rooms.all() {
		s.setHacks(e, c, 1)
	}
	return rooms != 0
}

// shiftChange calls the guards of EVENT-19.
func (s *State) shiftChange(g *Game) {
	for f := range s.guards {
		s.guards[f].waiting = s.guards[f].awake() && f != s.activeFloor(g)
	}
}

// shiftChangeChoices returns the rooms of the guards whom the players may have move next.
func (s *State) shiftChangeChoices(g *Game) (rooms cells) {
	if g.rules.playersOrderShiftChange {
		for f := range s.guards {
			rooms |= s.guards[f].at.only().when(s.guards[f].waiting)
		}
	}
	return rooms
}

// shoplifting is EVENT-20.
func (s *State) shoplifting(e *env) bool {
	return s.raise(e, s.among(s.opened, TileLaboratory.only()))
}

// timeLocked reports whether EVENT-24 has shut the stairs.
func (s *State) timeLocked() bool { return s.inForce(CardTimeLock) }

// videoLooped reports whether EVENT-25 has turned the Cameras off.
func (s *State) videoLooped() bool { return s.inForce(CardVideoLoop) }
