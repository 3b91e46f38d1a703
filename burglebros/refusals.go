package burglebros

import "example.com/heist/heist"

var (
	refusedUnknown = heist.Refuse(heist.ErrUnknownMove, "", "That is not a move of this game: a field is missing or out of range, or its kind does not use it.")
	refusedUnasked = heist.Refuse(heist.ErrNotNow, "TURN-1", "That answers a question, and none is open: take an action, or end your actions.")
	refusedActions = heist.Refuse(heist.ErrCannotPay, "TURN-2", "You have too few actions left.")
	refusedNoRoom  = heist.Refuse(heist.ErrBadTarget, "", "This building has no such room.")
	refusedFaceUp  = heist.Refuse(heist.ErrBadTarget, "ACT-1", "That tile is already face up.")

	refusedFarPeek   = heist.Refuse(heist.ErrUnreachable, "ACT-1", "You can only peek at an adjacent tile, along stairs, or up and down from an Atrium.")
	refusedWallPeek  = heist.Refuse(heist.ErrUnreachable, "ACT-1", "You cannot peek through a wall.")
	refusedFarMove   = heist.Refuse(heist.ErrUnreachable, "ACT-2", "That room is not adjacent, and nothing links it to yours.")
	refusedWall      = heist.Refuse(heist.ErrUnreachable, "ACT-2", "A wall is in the way.")
	refusedTimeLock  = heist.Refuse(heist.ErrBlocked, "EVENT-24", "The Time Lock has shut all stairs.")
	refusedPainting  = heist.Refuse(heist.ErrBlocked, "LOOT-9", "The Painting does not fit through a Secret Door or a Service Duct.")
	refusedEarly     = heist.Refuse(heist.ErrBlocked, "END-2", "Nobody may leave until every Safe is open and no loot lies loose.")
	refusedDeadbolt  = heist.Refuse(heist.ErrCannotPay, "TILE-4", "Entering an empty Deadbolt takes 3 actions.")
	refusedGemstone  = heist.Refuse(heist.ErrCannotPay, "LOOT-4", "With the Gemstone, joining another burglar takes 1 more action.")
	refusedLaserPay  = heist.Refuse(heist.ErrCannotPay, "TILE-10", "Only a Laser can be paid off, with an action to spare on a Move of your own.")
	refusedNoToken   = heist.Refuse(heist.ErrNotHeld, "ALARM-3", "There is no such hack token to spend.")
	refusedNoSuchDie = heist.Refuse(heist.ErrBadTarget, "TOOL-11", "No die shows that face.")

	refusedNoComputer   = heist.Refuse(heist.ErrBadTarget, "ACT-3", "You are not on a Computer.")
	refusedFullComputer = heist.Refuse(heist.ErrUsedUp, "ACT-3", "This Computer already has 6 tokens.")
	refusedNoSafe       = heist.Refuse(heist.ErrBadTarget, "ACT-4", "That is not a shut Safe that you can work on from here.")
	refusedFullSafe     = heist.Refuse(heist.ErrUsedUp, "ACT-4", "That Safe already has 6 dice.")
	refusedNoDice       = heist.Refuse(heist.ErrNotHeld, "ACT-5", "That Safe has no die to roll: add one first.")
	refusedKeycard      = heist.Refuse(heist.ErrBlocked, "LOOT-7", "Whoever holds the Keycard must be on that Safe.")

	refusedNoCard   = heist.Refuse(heist.ErrNotHeld, "ACT-6", "That card is not in the hand that it would come from.")
	refusedNotHere  = heist.Refuse(heist.ErrBadTarget, "ACT-6", "That card does not lie in your room.")
	refusedApart    = heist.Refuse(heist.ErrUnreachable, "ACT-6", "You can only trade with another burglar in your room.")
	refusedDeclined = heist.Refuse(heist.ErrUsedUp, "ACT-7", "That burglar has already turned down a trade this turn.")
	refusedTwoBars  = heist.Refuse(heist.ErrBlocked, "LOOT-5", "Nobody may hold both Gold Bars.")
	refusedBust     = heist.Refuse(heist.ErrBlocked, "LOOT-1", "You cannot use tools while you hold the Bust.")
	refusedNoRoll   = heist.Refuse(heist.ErrNotNow, "TOOL-11", "The Stethoscope is used just after your roll to crack a Safe.")

	refusedAbility     = heist.Refuse(heist.ErrNotHeld, "CHAR-10", "Your character does not have that ability.")
	refusedOnce        = heist.Refuse(heist.ErrUsedUp, "CHAR-10", "You have already used your ability this turn.")
	refusedNobody      = heist.Refuse(heist.ErrBadTarget, "CHAR-10", "Name another burglar who is in the building.")
	refusedNoEdge      = heist.Refuse(heist.ErrUnreachable, "CHAR-1b", "You can only climb from a room on an outer wall or beside the gap.")
	refusedStored      = heist.Refuse(heist.ErrUsedUp, "CHAR-2b", "You already hold a hack token.")
	refusedLift        = heist.Refuse(heist.ErrBadTarget, "CHAR-4b", "You can only lift an alarm from your own room, and hold one at a time.")
	refusedNoAlarmHeld = heist.Refuse(heist.ErrNotHeld, "CHAR-4b", "You hold no alarm: lift one first.")
	refusedRig         = heist.Refuse(heist.ErrCannotPay, "CHAR-7b", "That takes 1 stealth of your own, and a tool left to draw.")
	refusedLateSwap    = heist.Refuse(heist.ErrNotNow, "CHAR-8b", "A swap must be the very first thing that you do in your turn.")
	refusedEmptyDeck   = heist.Refuse(heist.ErrBadTarget, "CHAR-9a", "That deck is empty.")
)

func badTarget(rule, reason string) *heist.Refusal {
	return heist.Refuse(heist.ErrBadTarget, rule, reason)
}

// What each tool and ability can be used on.
var (
	refusedToolTarget = [CardVirus + 1]*heist.Refusal{
		CardBlueprints:  badTarget("TOOL-1", "The Blueprints reveal a face-down tile."),
		CardCrowbar:     badTarget("TOOL-2", "The Crowbar works on a face-up tile that is adjacent, or joined to yours by stairs."),
		CardDonuts:      badTarget("TOOL-4", "Name the room of a guard who has no Donuts yet."),
		CardDynamite:    badTarget("TOOL-5", "Name the room beyond one of your room's walls."),
		CardThermalBomb: badTarget("TOOL-12", "Name the room above or below yours, or the roof from the top floor."),
		CardVirus:       badTarget("TOOL-13", "The Virus works on a face-up Computer."),
	}
	refusedAbilityTarget = [SpotterAdvanced + 1]*heist.Refusal{
		AcrobatAdvanced: badTarget("CHAR-1b", "Climb to the room above or below. An empty Deadbolt stops you, and so does a burglar if you hold the Gemstone."),
		Hawk:            badTarget("CHAR-3a", "Name a face-down neighbour behind a wall."),
		HawkAdvanced:    badTarget("CHAR-3b", "Name a face-down tile 1 or 2 steps away, with any tile between face up."),
		Juicer:          badTarget("CHAR-4a", "Name an adjacent face-up tile on which an alarm can arise."),
		JuicerAdvanced:  badTarget("CHAR-4b", "The alarm goes in your own room, and only if one can arise there."),
		Raven:           badTarget("CHAR-6a", "Move the crow to a room within 2 steps of you."),
		RavenAdvanced:   badTarget("CHAR-6b", "Move the crow to your own room."),
	}
)

func unless(ok bool, refusal *heist.Refusal) *heist.Refusal {
	if ok {
		return nil
	}
	return refusal
}

// explain says why a room is not among the targets of an action. It decides nothing.
func (s *State) explain(g *Game, m *Move) *heist.Refusal {
	c := g.cellOf[m.At]
	switch {
	case !(s.rooms(g) | roofOnly).has(c):
		return refusedNoRoom
	case m.Kind == MoveGo:
		return s.explainWalk(g, c)
	case m.Kind == MoveUse:
		return refusedToolTarget[m.Card]
	case m.Kind == MovePeek && s.faceUp(g).has(c):
		return refusedFaceUp
	case m.Kind == MovePeek && s.neighbours(g, s.active().at).has(c):
		return refusedWallPeek
	case m.Kind == MovePeek:
		return refusedFarPeek
	case m.Kind != MoveAddDie && m.Kind != MoveCrack:
		return refusedAbilityTarget[s.active().character]
	case s.shutSafes(g).has(c):
		return s.refuseSafe(m.Kind, c)
	}
	return refusedNoSafe
}

func (s *State) explainWalk(g *Game, to cell) *heist.Refusal {
	b := s.active()
	if walks, _ := s.links(g, b); !walks.has(to) {
		switch {
		case s.stairs(g, b.at).has(to):
			return refusedTimeLock
		case s.crawlways(g, b.at).has(to):
			return refusedPainting
		case s.neighbours(g, b.at).has(to):
			return refusedWall
		}
		return refusedFarMove
	}
	switch {
	case to == roof && !s.canEscape(g):
		return refusedEarly
	case s.turn.actions == 0:
		return refusedActions
	case s.crowds(b, to):
		return refusedGemstone
	}
	return refusedDeadbolt
}

// prompt is a question in words, and the refusals of a move that does not answer it.
type prompt struct {
	text              string
	notNow, badTarget *heist.Refusal
}

func asking(rule, text string) prompt {
	return prompt{text, heist.Refuse(heist.ErrNotNow, rule, "Another choice comes first. "+text), badTarget(rule, "That is not one of the choices. "+text)}
}

var (
	phasePrompts = [PhaseOver + 1]prompt{
		PhaseActions:     {text: "Take an action, or end your actions."},
		PhaseEntrance:    asking("SET-4", "Pick a room of floor 1 to enter by."),
		PhaseDeadbolt:    asking("TILE-4", "Pay 2 more actions to enter the Deadbolt, or pass and stay."),
		PhaseAlarm:       asking("ALARM-3", "Avoid the alarm, or trip it."),
		PhaseAim:         asking("GUARD-4", "Choose which of the nearest alarms the guard heads for."),
		PhaseKeep:        asking("CHAR-7a", "Keep one of the two tools."),
		PhaseStethoscope: asking("TOOL-11", "Use the Stethoscope on one die, or pass."),
		PhaseArrange:     asking("TOOL-3", "Say which of the events comes next from the top."),
		PhaseSpot:        asking("CHAR-9a", "Bury the card, or pass and leave it on top."),
		PhaseTrade:       asking("ACT-7", "Accept the trade, or pass."),
		PhaseOrder:       asking("CHAR-8a", "Make one Move inside the building for the Rook, or pass."),
		PhaseKitty:       asking("LOOT-10", "Choose which of the nearest alarm tiles the Persian Kitty heads for."),
	}
	eventPrompts = [CardWhereIsHe + 1]prompt{
		CardBuddySystem:   asking("EVENT-2", "Summon another burglar in the building to your room."),
		CardGoWithYourGut: asking("EVENT-9", "Move to a face-down tile that one Move reaches."),
		CardPeekhole:      asking("EVENT-17", "Peek at a face-down neighbour, or above or below, or pass."),
		CardSqueak:        asking("EVENT-21", "Choose the room of one of the nearest burglars, for the guard to step toward."),
		CardSwitchSigns:   asking("EVENT-22", "Choose which of the nearest alarms the guard jumps to."),
		CardThrowVoice:    asking("EVENT-23", "Choose a room adjacent to the guard's destination as his new one."),
	}
)

func (s *State) question() *prompt {
	if s.phase == PhaseEvent {
		return &eventPrompts[s.turn.event]
	}
	return &phasePrompts[s.phase]
}
