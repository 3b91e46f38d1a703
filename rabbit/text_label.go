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
		if g.voters() > 1 {
			return fmt.Sprintf("Vote for %d as digit %d of the code", m.Digit, q.Picked+1)
		}
		return fmt.Sprintf("Set digit %d of the code to %d", q.Picked+1, m.Digit)
	case MoveRoll:
		return "Roll the die"
	case MoveStraight:
		return "Go straight on, to " + g.placeBy(g.bridge, q.Steps)
	case MoveAlley:
		return "Turn into the alley, to " + g.placeBy(g.alley, q.Steps)
	case MoveVisit:
		if q.Amount > 0 {
			return fmt.Sprintf("Pay $%d to ride to %s", q.Amount, g.placeOf(g.spotOf[m.At]))
		}
		return "Visit " + g.placeOf(g.spotOf[m.At])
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

// placeBy names where some steps from the road lead, by the way whose first space is given.
func (g *Game) placeBy(first spot, steps int) string {
	if steps < 1 || steps > maxSteps {
		return g.placeOf(offBoard)
	}
	return g.placeOf(g.fromRoad(first, steps).to)
}

func (g *Game) placeOf(at spot) string {
	if at == offBoard {
		return "nowhere"
	}
	return placeText(g.spaces[at].name, g.spaces[at].cell)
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
