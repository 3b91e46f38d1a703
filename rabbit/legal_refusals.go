package rabbit

import (
	"fmt"

	"example.com/heist/heist"
)

var (
	refusedUnknown     = heist.Refuse(heist.ErrUnknownMove, "", "That is not a move of this game: "+moveForms+".")
	refusedVisit       = heist.Refuse(heist.ErrBadTarget, "CARD-5", "A visit goes to a Stash House, or with the whole code to the Vault.")
	refusedAlly        = heist.Refuse(heist.ErrBadTarget, "ALLY-1", "An ally must be another hunter on your space.")
	refusedAllied      = heist.Refuse(heist.ErrUsedUp, "ALLY-2", "That hunter has had an alliance in this round.")
	refusedSeller      = heist.Refuse(heist.ErrBadTarget, "KEY-2", "You can only buy from a hunter on your space who holds a key.")
	refusedPrice       = heist.Refuse(heist.ErrBadTarget, "KEY-2", "An offer is $5 to $1000, in steps of $5.")
	refusedPoor        = heist.Refuse(heist.ErrCannotPay, "KEY-2", "You cannot offer more than you have.")
	refusedRabbitKey   = heist.Refuse(heist.ErrNotHeld, "KEY-1", "The Rabbit can never get a key.")
	refusedRabbitAlly  = heist.Refuse(heist.ErrNotHeld, "ALLY-1", "Only hunters form alliances.")
	refusedHunterDigit = heist.Refuse(heist.ErrNotHeld, "STASH-2", "Only the Rabbit generates digits.")

	// refusedNow says what each phase wants instead.
	refusedNow = [...]*heist.Refusal{
		PhaseCode:     heist.Refuse(heist.ErrNotNow, "SET-3", "Pick the next digit of the code first."),
		PhaseRoll:     heist.Refuse(heist.ErrNotNow, "MOVE-1", "Roll the die."),
		PhaseFork:     heist.Refuse(heist.ErrNotNow, "MOVE-2", "Go straight on, or turn into the alley."),
		PhaseVisit:    heist.Refuse(heist.ErrNotNow, "CARD-5", "Choose a place to visit, or pass."),
		PhaseGenerate: heist.Refuse(heist.ErrNotNow, "STASH-2", "Generate a digit, or pass."),
		PhaseRetry:    heist.Refuse(heist.ErrNotNow, "STASH-3", "Pay $5 to retry, or pass."),
		PhaseKey:      heist.Refuse(heist.ErrNotNow, "KEY-1", "Get a key, or pass."),
		PhaseVault:    heist.Refuse(heist.ErrNotNow, "VAULT-1", "Take the vault's cash, or pass."),
		PhaseDebt:     heist.Refuse(heist.ErrNotNow, "CARD-4", "You cannot pay, so go back a space or wait a turn."),
		PhasePropose:  heist.Refuse(heist.ErrNotNow, "ALLY-1", "Propose an alliance, or pass."),
		PhaseAlliance: heist.Refuse(heist.ErrNotNow, "ALLY-1", "Accept or refuse the alliance."),
		PhaseOffer:    heist.Refuse(heist.ErrNotNow, "KEY-2", "Make an offer for a key, or pass."),
		PhaseSale:     heist.Refuse(heist.ErrNotNow, "KEY-2", "Accept or refuse the offer for your key."),
	}
)

// refusedDigitOutside is the refusal of a digit that is not one of the values.
func refusedDigitOutside(values heist.Set) *heist.Refusal {
	low, high := values.First(), values.First()+values.Len()-1
	return heist.Refuse(heist.ErrBadTarget, "SET-3", fmt.Sprintf("A digit of the code is from %d to %d.", low, high))
}
