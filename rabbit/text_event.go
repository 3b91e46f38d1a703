package rabbit

import (
	"fmt"
	"strconv"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/grid"
)

// sentences holds the template of each kind of event. Event.field fills it.
var sentences = [...]string{
	EventRabbit:       "{seat} is the Rabbit.",
	EventStart:        "{seat} starts at {place} with {cash}.",
	EventFill:         "The bank puts {cash} in the vault.",
	EventDigit:        "{seat} sets digit {house} of the code to {digit}.",
	EventRound:        "Round {amount} begins.",
	EventRoll:         "{seat} rolls a {amount}.",
	EventFork:         "{seat} is at {place} with {amount} to go.",
	EventStraight:     "{seat} goes straight on.",
	EventAlley:        "{seat} turns into the alley.",
	EventMove:         "{seat} moves to {place}.",
	EventBridge:       "{seat} crosses the bridge to {place}.",
	EventCard:         "{seat} draws a {deck}: {card}.",
	EventGain:         "{seat} gets {cash} from the bank.",
	EventPay:          "{seat} pays the bank {cash}.",
	EventPayVault:     "{seat} pays {cash} into the vault.",
	EventDebt:         "{seat} cannot pay {cash}.",
	EventBack:         "{seat} goes back to {place}.",
	EventLoseTurn:     "{seat} will lose a turn.",
	EventSkip:         "{seat} sits this turn out.",
	EventAgain:        "{seat} will roll again.",
	EventToken:        "{seat} takes a token, and has {amount}.",
	EventMatch:        "{seat} generates a {digit}, which matches: Stash House {house} gets a red marker.",
	EventMiss:         "{seat} generates a {digit} at Stash House {house}, and misses.",
	EventKey:          "{seat} gets a vault key.",
	EventOffer:        "{seat} offers {other} {cash} for a key.",
	EventSale:         "{seat} buys a key from {other} for {cash}.",
	EventVault:        "{seat} takes {cash} from the vault.",
	EventPropose:      "{seat} proposes an alliance to {other}.",
	EventAlliance:     "{seat} and {other} are allies.",
	EventAllianceEnds: "The alliance of {seat} and {other} ends.",
	EventRefuse:       "{seat} turns {other} down.",
	EventSafe:         "{seat} cannot be captured until every hunter has moved.",
	EventCaptureRoll:  "{seat} tries to capture the Rabbit, and rolls a {amount}.",
	EventTokenSpent:   "{seat} spends a token to cancel the capture.",
	EventEscape:       "{seat} gets away, and runs on {amount}.",
	EventBribe:        "{seat} bribes {other} with {cash}.",
	EventPass:         "{seat} {declines}.",
	EventGameOver:     "{seat} captures the Rabbit, and wins.",
}

// declined holds what a pass means in each phase that has one.
var declined = map[Phase]string{
	PhaseVisit:    "stays put",
	PhaseGenerate: "leaves the generator alone",
	PhaseRetry:    "does not pay for another try",
	PhaseKey:      "leaves the key",
	PhaseVault:    "leaves the vault shut",
	PhasePropose:  "proposes no alliance",
	PhaseOffer:    "makes no offer for a key",
}

// String tells the event as a sentence.
func (e Event) String() string { return e.sentence().String() }

func (e *Event) sentence() explain.Sentence { return explain.Fill(e.template(), e.field) }

func (e *Event) template() string {
	switch {
	case !eventKinds.Valid(e.Kind):
		return "There is no " + e.Kind.String() + "."
	case e.Kind == EventDigit && e.Digit == Unknown:
		return "{seat} sets digit {house} of the code in secret."
	case e.Kind == EventCard && e.Card.Text != "":
		return `{seat} draws a {deck}: "{story}" ({card}).`
	case e.Kind == EventGameOver && e.Ending != EndingCaptured:
		return "{seat}, the Rabbit, wins: {ending}."
	case e.Kind == EventGameOver && e.Other != heist.Spectator:
		return "{seat} captures the Rabbit, and wins together with {other}."
	}
	return sentences[e.Kind]
}

// field gives the words for one {field} of a template.
func (e *Event) field(name string) explain.Sentence {
	switch name {
	case "seat":
		return explain.Seat(e.Seat)
	case "other":
		return explain.Seat(e.Other)
	case "amount":
		return explain.Number(e.Amount)
	case "cash":
		return explain.Words(money(e.Amount))
	case "place":
		return explain.Space(e.At.String(), placeText(e.Place, e.At))
	case "house":
		return explain.Number(e.House)
	case "digit":
		return explain.Number(e.Digit)
	case "deck":
		return explain.Words(e.Deck)
	case "story":
		return explain.Words(e.Card.Text)
	case "card":
		return explain.Words(e.Card.String())
	case "declines":
		return explain.Words(declined[e.Phase])
	case "ending":
		return explain.Words(e.Ending)
	}
	return nil
}

func money(dollars int) string { return "$" + strconv.Itoa(dollars) }

func placeText(name string, at grid.Cell) string {
	if name == "" {
		return at.String()
	}
	return fmt.Sprintf("%s (%v)", name, at)
}

// String names the card by what it does: "gain 10", "go-to motel and land".
func (c Card) String() string {
	text := c.Effect.String()
	if c.Amount != 0 {
		text += " " + strconv.Itoa(c.Amount)
	}
	if c.To != "" {
		text += " " + c.To
	}
	if c.Land {
		text += " and land"
	}
	return text
}
