package robnrun

import "example.com/heist/heist"

// ErrFalseClue is the code of the refusal that a boss gets for a clue that is
// not true.
const ErrFalseClue heist.Code = "false-clue"

var (
	refusedShape       = heist.Refuse(heist.ErrUnknownMove, "", "That is not a move of this game: a field is missing or out of range, or its kind does not use it.")
	refusedNoBuilding  = heist.Refuse(heist.ErrBadTarget, "SET-2", "The city has no building of that number.")
	refusedEmpty       = heist.Refuse(heist.ErrBadTarget, "ROB-1", "That building has no safe.")
	refusedNoExtra     = heist.Refuse(heist.ErrUsedUp, "ROB-1", "The safe stack is empty.")
	refusedNotFaceUp   = heist.Refuse(heist.ErrNotHeld, "ROB-1", "That clue card is not face up.")
	refusedSpent       = heist.Refuse(heist.ErrUsedUp, "ROB-2", "That clue has been used in this robbery.")
	refusedNotCrew     = heist.Refuse(heist.ErrBadTarget, "SET-9", "That seat is not in the crew.")
	refusedNotAtTable  = heist.Refuse(heist.ErrBadTarget, "CLUE-15", "That seat is not at the table.")
	refusedTooMany     = heist.Refuse(heist.ErrBadTarget, "CLUE-12", "No robbery can need that many of that tool.")
	refusedNotHeld     = heist.Refuse(heist.ErrNotHeld, "ROB-3", "You do not hold that card.")
	refusedTurnedOnly  = heist.Refuse(heist.ErrBlocked, "CLUE-13", `Your only such card is turned: it leaves your hand by "play-turned" or by an exchange.`)
	refusedNoneTurned  = heist.Refuse(heist.ErrNotHeld, "CLUE-13", "You have no turned card.")
	refusedNoDealer    = heist.Refuse(heist.ErrUnreachable, "RUN-3", "The quarter of this robbery has no dealer.")
	refusedDealerUsed  = heist.Refuse(heist.ErrUsedUp, "RUN-3", "Every dealer in this quarter has been used.")
	refusedDealerPrice = heist.Refuse(heist.ErrCannotPay, "RUN-3", "The gang has too little gold for the dealer.")
	refusedNoDriving   = heist.Refuse(heist.ErrBlocked, "RUN-3", "Gold buys no squares in this game: that takes the option buy_squares.")
	refusedDrivePrice  = heist.Refuse(heist.ErrCannotPay, "RUN-3", "The gang has too little gold to drive on.")
	refusedNoCube      = heist.Refuse(heist.ErrBadTarget, "RUN-3", "There is no cube there.")
)

// refusedUntrue holds the refusal of each clue's false statement.
var refusedUntrue = func() (refusals [len(clueRows)]*heist.Refusal) {
	for clue, row := range clueRows {
		refusals[clue] = heist.Refuse(ErrFalseClue, row.rule, row.untrue)
	}
	return refusals
}()

// refusedIn holds each phase's refusal of a move that belongs in another.
var refusedIn = func() (refusals [len(phaseRows)]*heist.Refusal) {
	for phase, row := range phaseRows {
		refusals[phase] = heist.Refuse(heist.ErrNotNow, row.rule, "You must "+row.task+".")
	}
	return refusals
}()
