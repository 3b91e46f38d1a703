package rabbit

import (
	"fmt"

	"example.com/heist/heist"
)

var (
	refusedUnknown     = heist.Refuse(heist.ErrUnknownMove, "", "That is not a move of this game: "+moveForms+".")
	refusedVisit       = heist.Refuse(heist.ErrBadTarget, "CARD-5", "A visit goes to a Stash House, or with the whole code to the Vault.")
	refusedRide        = heist.Refuse(heist.ErrBadTarget, "CARD-8", "A ride goes to another named location.")
	refusedAlly        = heist.Refuse(heist.ErrBadTarget, "ALLY-1", "An ally must be another hunter on your space.")
	refusedAllied      = heist.Refuse(heist.ErrUsedUp, "ALLY-2", "That hunter has had an alliance in this round.")
	refusedSeller      = heist.Refuse(heist.ErrBadTarget, "KEY-2", "You can only buy from a hunter on your space who holds a key.")
	refusedPrice       = heist.Refuse(heist.ErrBadTarget, "KEY-2", "An offer is $5 to $1000, in steps of $5.")
	refusedPoor        = heist.Refuse(heist.ErrCannotPay, "KEY-2", "You cannot offer more than you have.")
	refusedRabbitKey   = heist.Refuse(heist.ErrNotHeld, "KEY-1", "The Rabbit can never get a key.")
	refusedRabbitAlly  = heist.Refuse(heist.ErrNotHeld, "ALLY-1", "Only hunters form alliances.")
	refusedHunterDigit = heist.Refuse(heist.ErrNotHeld, "STASH-2", "Only the Rabbit generates digits.")
)

// refusedNow says what each phase wants instead.
var refusedNow = func() (refusals [len(phaseRows)]*heist.Refusal) {
	for phase, row := range phaseRows {
		refusals[phase] = heist.Refuse(heist.ErrNotNow, row.rule, row.wants)
	}
	return refusals
}()

// refusedDigitOutside is the refusal of a digit that is not one of the values.
func refusedDigitOutside(values heist.Set) *heist.Refusal {
	low, high := values.First(), values.First()+values.Len()-1
	return heist.Refuse(heist.ErrBadTarget, "SET-3", fmt.Sprintf("A digit of the code is from %d to %d.", low, high))
}
