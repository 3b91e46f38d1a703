package legocity

import "example.com/heist/heist"

var (
	refusedUnknown = heist.Refuse(heist.ErrUnknownMove, "", "That is not a move of this game: "+moveForms+".")

	refusedNoJailBreak = heist.Refuse(heist.ErrNotNow, "JAIL-1", "This game is played without Jail Break.")
	refusedNoRaid      = heist.Refuse(heist.ErrNotNow, "RAID-1", "This game is played without Helicopter Raid.")
	refusedNoRide      = heist.Refuse(heist.ErrNotNow, "TRAIN-1", "This game is played without Ride the Train.")

	refusedNotStreet   = heist.Refuse(heist.ErrBadTarget, "MOVE-2", "A figure can only stand on a street.")
	refusedNotBuilding = heist.Refuse(heist.ErrBadTarget, "STEAL-1", "Name a building, by its word or its first cell.")
	refusedNotYours    = heist.Refuse(heist.ErrNotHeld, "MOVE-2", "That figure belongs to the other side.")
	refusedJailed      = heist.Refuse(heist.ErrBlocked, "END-1", "That thief is in jail.")
	refusedStart       = heist.Refuse(heist.ErrBadTarget, "SET-2", "Each thief starts on a station of its own.")
	refusedCircle      = heist.Refuse(heist.ErrUnreachable, "MOVE-3", "A figure cannot end on the space that it started from.")
	refusedDistance    = heist.Refuse(heist.ErrUnreachable, "MOVE-2", "No walk of exactly that many steps ends there without entering a space twice.")
	refusedTrain       = heist.Refuse(heist.ErrBadTarget, "MOVE-4", "The train only goes to a station.")
	refusedStay        = heist.Refuse(heist.ErrBadTarget, "MOVE-6", "The train must take the figure to another space.")
	refusedRide        = heist.Refuse(heist.ErrBadTarget, "TRAIN-1", "A ride must end on an empty station.")
	refusedFar         = heist.Refuse(heist.ErrUnreachable, "STEAL-1", "The thief is not next to that building.")
	refusedCovered     = heist.Refuse(heist.ErrBlocked, "STEAL-4", "The helicopter protects that building.")
	refusedEmpty       = heist.Refuse(heist.ErrUsedUp, "STEAL-5", "That building has no money left.")
	refusedHovering    = heist.Refuse(heist.ErrBadTarget, "STEAL-3", "The helicopter is there already: pass to leave it.")
	refusedNotAtJail   = heist.Refuse(heist.ErrUnreachable, "JAIL-1", "The thief is not at the jail door.")
	refusedJailEmpty   = heist.Refuse(heist.ErrBadTarget, "JAIL-1", "Nobody is in jail.")
	refusedFreedOne    = heist.Refuse(heist.ErrUsedUp, "JAIL-1", "A thief frees only one prisoner in a turn.")
	refusedRelease     = heist.Refuse(heist.ErrBadTarget, "JAIL-1", "A freed thief goes to a station.")
	refusedGrounded    = heist.Refuse(heist.ErrNotNow, "RAID-1", "There is no raid while the helicopter is off the board.")
	refusedRaidFar     = heist.Refuse(heist.ErrUnreachable, "RAID-1", "A raid lands next to the building under the helicopter.")

	// refusedNow says what each phase wants instead.
	refusedNow = [...]*heist.Refusal{
		PhasePlace: heist.Refuse(heist.ErrNotNow, "SET-2", "Place a thief on a station first."),
		PhaseMove:  heist.Refuse(heist.ErrNotNow, "MOVE-2", "You must move one of your figures by the brick."),
		PhaseRide:  heist.Refuse(heist.ErrNotNow, "TRAIN-1", "Ride on to an empty station, or pass."),
		PhaseSteal: heist.Refuse(heist.ErrNotNow, "STEAL-1", "Act with the thief that has landed, or pass."),
		PhaseTake:  heist.Refuse(heist.ErrNotNow, "STEAL-5", "Choose the building that the second stack comes from."),
		PhaseAlarm: heist.Refuse(heist.ErrNotNow, "STEAL-3", "Answer the alarm, or pass."),
	}
)
