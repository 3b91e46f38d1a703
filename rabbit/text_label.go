package rabbit

import (
	"fmt"
	"strconv"

	"example.com/heist/heist"
)

// Label says what a legal move does, for a button or a menu.
func (g *Game) Label(v View, m Move) string {
	q := v.Question
	switch m.Kind {
	case MoveDigit:
		return fmt.Sprintf("Set digit %d of the code to %d", q.Picked+1, m.Digit)
	case MoveRoll:
		return "Roll the die"
	case MoveStraight:
		return "Go straight on, to " + g.placeAfter(g.bridge, q.Steps-1)
	case MoveAlley:
		return "Turn into the alley, to " + g.placeAfter(g.alley, q.Steps-1)
	case MoveVisit:
		return "Visit " + g.placeAfter(g.spotOf[m.At], 0)
	case MoveGenerate:
		return "Generate a digit"
	case MoveRetry:
		return "Pay $5 to generate again"
	case MoveKey:
		return "Get a vault key"
	case MoveTake:
		return fmt.Sprintf("Take $%d from the vault", v.Vault)
	case MoveBack:
		return "Go back 1 space"
	case MoveWait:
		return "Lose a turn"
	case MoveAlly:
		return fmt.Sprintf("Propose an alliance to %v", m.Seat)
	case MoveOffer:
		return fmt.Sprintf("Offer %v $%d for a key", m.Seat, m.Amount)
	case MoveAccept:
		if v.Phase == PhaseSale {
			return fmt.Sprintf("Sell your key to %v for $%d", q.Buyer, q.Amount)
		}
		return fmt.Sprintf("Ally with %v", v.Turn.Seat)
	case MoveRefuse:
		if v.Phase == PhaseSale {
			return "Keep your key"
		}
		return "Refuse the alliance"
	}
	return "Pass"
}

// placeAfter names where some steps from a space end, or pause on the road.
func (g *Game) placeAfter(from spot, steps int) string {
	if from == offBoard || steps < 0 || steps > maxSteps {
		return "nowhere"
	}
	to, _ := g.stride(from, steps)
	return placeText(g.spaces[to].name, g.spaces[to].cell)
}

// OutcomeName names a seat ("P2"), a card by its effect ("gain 10"), or a number.
func (g *Game) OutcomeName(d heist.Draw, outcome int) string {
	if d.What == drawRabbit {
		return heist.Seat(outcome).String()
	}
	for _, deck := range g.decks {
		if deck.what == d.What && outcome >= 0 && outcome < len(deck.cards) {
			return deck.cards[outcome].String()
		}
	}
	return strconv.Itoa(outcome)
}
