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
	refusedTwoAlike = heist.Refuse(heist.ErrBlocked, "BOX-3", "Nobody may hold two copies of one card.")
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

// refusedToolTarget has, for each tool that names a room, the refusal of a wrong one.
var refusedToolTarget = func() (refusals [cardSlots]*heist.Refusal) {
	for tool := range toolCards.All() {
		refusals[tool] = heist.Refuse(heist.ErrBadTarget, cardRows[tool].rule, targetRows[cardRows[tool].target].advice)
	}
	return refusals
}()

// refusedAbilityTarget has the same for each character.
var refusedAbilityTarget = func() (refusals [len(characterRows)]*heist.Refusal) {
	for who, row := range characterRows {
		refusals[who] = heist.Refuse(heist.ErrBadTarget, row.rule, row.advice)
	}
	return refusals
}()

func unless(ok bool, refusal *heist.Refusal) *heist.Refusal {
	if ok {
		return nil
	}
	return refusal
}

// prompt is a question in words, and the refusals of a move that does not answer it.
type prompt struct {
	rule, text        string
	notNow, badTarget *heist.Refusal
}

func asking(rule, text string) prompt {
	return prompt{
		rule: rule, text: text,
		notNow:    heist.Refuse(heist.ErrNotNow, rule, "Another choice comes first. "+text),
		badTarget: heist.Refuse(heist.ErrBadTarget, rule, "That is not one of the choices. "+text),
	}
}

// prompt returns the open question.
func (s *State) prompt() *prompt {
	if s.phase == PhaseEvent {
		return &cardRows[s.turn.event].prompt
	}
	return &phaseRows[s.phase].prompt
}
