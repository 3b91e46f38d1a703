package quake

import "example.com/heist/heist"

// Each refusal is made once, so that judging a move allocates nothing.
var (
	refusedUnknown = heist.Refuse(heist.ErrUnknownMove, "", "That is not a move of this game: a field is missing or out of range, or its kind does not use it.")

	refusedTaken      = heist.Refuse(heist.ErrUsedUp, "INN-1", "That piece has been drafted already.")
	refusedNotOwn     = heist.Refuse(heist.ErrBadTarget, "INN-2", "Equipment goes to a thief of your own gang.")
	refusedEquipped   = heist.Refuse(heist.ErrUsedUp, "INN-2", "A thief holds one piece, and a gang two.")
	refusedNotWaiting = heist.Refuse(heist.ErrBadTarget, "BASE-2", "Deploy a thief of your own that is not yet on the board.")

	refusedNotThief  = heist.Refuse(heist.ErrBadTarget, "TURN-1", "Activate a thief of your own that is still inside.")
	refusedActivated = heist.Refuse(heist.ErrUsedUp, "TURN-1", "That thief's activation has begun or ended already this turn.")

	refusedNoThief    = heist.Refuse(heist.ErrNotNow, "TURN-1", "First activate a thief.")
	refusedStunned    = heist.Refuse(heist.ErrBlocked, "STUN-1", "A stunned thief must stand up before it does anything else.")
	refusedStanding   = heist.Refuse(heist.ErrBadTarget, "STUN-1", "The thief is not stunned.")
	refusedActed      = heist.Refuse(heist.ErrUsedUp, "ACT-1", "The thief has no action left this turn.")
	refusedPoints     = heist.Refuse(heist.ErrCannotPay, "BASE-1", "The gang has too few action points left.")
	refusedNotExcess  = heist.Refuse(heist.ErrNotHeld, "LOOT-2", "The thief carries no such treasure.")
	refusedNoChest    = heist.Refuse(heist.ErrBadTarget, "ACT-2", "There is no chest where the thief stands.")
	refusedFullyLaden = heist.Refuse(heist.ErrUsedUp, "BASE-1", "A thief carries at most 3 treasures.")

	refusedMoved    = heist.Refuse(heist.ErrUsedUp, "ACT-1", "The thief has made its one move this turn.")
	refusedOccupied = heist.Refuse(heist.ErrBlocked, "ACT-1", "A figure stands there already.")
	refusedFar      = heist.Refuse(heist.ErrUnreachable, "ACT-1", "That is too far, or walls, figures, fire or gas are in the way.")
	refusedRubble   = heist.Refuse(heist.ErrCannotPay, "RUBBLE-1", "The gang has too few action points for the rubble on the way.")
	refusedSealed   = heist.Refuse(heist.ErrBlocked, "SECRET-1", "The Secret Chamber opens at level 56.")
	refusedNoRival  = heist.Refuse(heist.ErrBadTarget, "ACT-3", "Only a rival gang's thief in the district can be attacked.")
	refusedMilitia  = heist.Refuse(heist.ErrBadTarget, "MIL-1", "A militiaman cannot be attacked.")
	refusedEarly    = heist.Refuse(heist.ErrNotNow, "GATE-1", "Nobody leaves before the portcullises close, at level 56.")
	refusedNoExit   = heist.Refuse(heist.ErrUnreachable, "GATE-1", "No open exit is near enough: stepping off it takes one more space.")

	refusedFulfilled = heist.Refuse(heist.ErrUsedUp, "ACT-4", "A gang fulfils one mission a turn.")
	refusedNoMission = heist.Refuse(heist.ErrBadTarget, "ACT-4", "No face-up mission names that treasure.")
	refusedNoGoods   = heist.Refuse(heist.ErrNotHeld, "ACT-4", "None of the gang's thieves who are still inside carries that treasure.")

	refusedNotSpilled = heist.Refuse(heist.ErrNotHeld, "FIRE-2", "The dead thief carried no such treasure.")

	refusedNotMilitia = heist.Refuse(heist.ErrBadTarget, "TURN-1", "First activate a militiaman who is on the board.")
	refusedPatrolFar  = heist.Refuse(heist.ErrUnreachable, "MIL-1", "The militiaman cannot get there with his roll, and never leaves the district.")

	refusedTreasureFirst = heist.Refuse(heist.ErrBlocked, "FIGHT-2", "The winner takes ducats only if there is no treasure to take.")
	refusedNotCarried    = heist.Refuse(heist.ErrNotHeld, "FIGHT-2", "The loser carries no such treasure.")

	refusedNoDraw = heist.Refuse(heist.ErrUsedUp, "DARK-3", "The hand is at its limit, or no card is left to draw.")

	refusedNoCard    = heist.Refuse(heist.ErrNotHeld, "CARD-1", "You do not hold that card.")
	refusedNotFight  = heist.Refuse(heist.ErrNotNow, "CARD-2", "Only a fight card can be played in a fight.")
	refusedNotRun    = heist.Refuse(heist.ErrNotNow, "DARK-6", "Only a Run card, which gives extra spaces, rolls the gas again.")
	refusedOnlyFight = heist.Refuse(heist.ErrNotNow, "CARD-2", "A fight card is played in a fight, before the roll.")
	refusedTooLate   = heist.Refuse(heist.ErrNotNow, "CARD-3", "That card comes before the move or action that it helps.")
	refusedBoosted   = heist.Refuse(heist.ErrUsedUp, "CARD-3", "A card with that effect has been played on this thief already.")
	refusedNoMilitia = heist.Refuse(heist.ErrBadTarget, "CARD-4", "The militiamen have left.")
	refusedNoRubble  = heist.Refuse(heist.ErrBadTarget, "CARD-4", "There is no rubble there.")

	refusedFightFirst = heist.Refuse(heist.ErrNotNow, "CARD-2", "First play a fight card, or pass.")
)

// refusedOtherPhase is the refusal for a move of another phase.
var refusedOtherPhase = [...]*heist.Refusal{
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
	PhaseGas:        heist.Refuse(heist.ErrNotNow, "DARK-6", "First play a Run card to roll again in the gas, or pass."),
	PhaseExcess:     heist.Refuse(heist.ErrNotNow, "LOOT-2", "First drop one of the thief's four treasures in an empty room."),
	PhasePush:       heist.Refuse(heist.ErrNotNow, "FIGHT-2", "First push the loser away."),
}

// refusedPlace is the refusal for a space that is not among a phase's places.
var refusedPlace = [...]*heist.Refusal{
	PhaseDeploy:     heist.Refuse(heist.ErrBadTarget, "BASE-2", "A thief starts on an exit with nobody on it."),
	PhaseRubble:     heist.Refuse(heist.ErrBadTarget, "RUBBLE-1", "Rubble goes on a street space with no figure and no rubble."),
	PhaseFire:       heist.Refuse(heist.ErrBadTarget, "FIRE-1", "Fire goes in a room of the district with no figure and no fire."),
	PhasePortcullis: heist.Refuse(heist.ErrBadTarget, "GATE-1", "A portcullis goes on an exit that has none."),
	PhaseDrop:       heist.Refuse(heist.ErrBadTarget, "FIRE-2", "The treasure goes in a room with no figure and no treasure."),
	PhaseExcess:     heist.Refuse(heist.ErrBadTarget, "LOOT-2", "The treasure goes in a room with no figure and no treasure."),
	PhaseEmerge:     heist.Refuse(heist.ErrBadTarget, "SECRET-2", "The thief emerges on an empty pentacle, or next to one if both are full."),
	PhasePush:       heist.Refuse(heist.ErrBadTarget, "FIGHT-2", "The loser flees 3 steps to a free space, or as many as it can."),
}

// refusedActionPlace is the refusal for an action on a space that is not for it.
var refusedActionPlace = [...]*heist.Refusal{
	MovePick:   refusedNoChest,
	MoveBash:   refusedNoChest,
	MoveGamble: heist.Refuse(heist.ErrBadTarget, "DARK-2", "A thief gambles only in the Gambling Den."),
	MoveStudy:  heist.Refuse(heist.ErrBadTarget, "DARK-3", "A thief studies only in the Scriptorium."),
	MoveSearch: heist.Refuse(heist.ErrBadTarget, "SECRET-2", "A thief searches only in the Secret Chamber."),
}
