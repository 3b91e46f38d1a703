package rabbit

import (
	"fmt"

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
	EventFork:         "{seat} is at {place} with {steps} left.",
	EventStraight:     "{seat} goes straight on.",
	EventAlley:        "{seat} turns into the alley.",
	EventMove:         "{seat} moves to {place}.",
	EventBridge:       "{seat} crosses the bridge to {place}.",
	EventCard:         "{seat} draws a {card}: {does}.",
	EventGain:         "{seat} gets {cash} from the bank.",
	EventPay:          "{seat} pays the bank {cash}.",
	EventPayVault:     "{seat} pays {cash} into the vault.",
	EventDebt:         "{seat} cannot pay {cash}.",
	EventBack:         "{seat} goes back to {place}.",
	EventLoseTurn:     "{seat} will lose a turn.",
	EventSkip:         "{seat} sits this turn out.",
	EventAgain:        "{seat} will roll again.",
	EventToken:        "{seat} takes an escape token, and has {amount}.",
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
	EventTokenSpent:   "{seat} spends an escape token to cancel the capture.",
	EventEscape:       "{seat} gets away, and runs on {spaces}.",
	EventBribe:        "{seat} bribes {other} with {cash}.",
	EventPass:         "{seat} {declines}.",
	EventGameOver:     "{seat} captures the Rabbit, and wins.",
	EventVote:         "{seat} votes for {digit} as digit {house} of the code.",
	EventShare:        "{seat} gives {other} {cash}, to split their cash evenly.",
	EventGetaway:      "{seat} wins by ending this turn free.",
	EventNoEffect:     "The card has no effect: {why}.",
	EventNoCard:       "{seat} draws nothing, as no stash card is left.",
}

// rabbitsWins holds the template of each ending but a capture.
var rabbitsWins = map[string]string{
	EndingVault:    "{seat}, the Rabbit, has robbed the vault, and wins.",
	EndingSurvived: "{seat}, the Rabbit, has survived, and wins.",
	EndingFortune:  "{seat}, the Rabbit, has made a fortune, and wins.",
	EndingTime:     "{seat}, the Rabbit, is free when time runs out, and wins.",
}

// String tells the event as a sentence.
func (e Event) String() string { return e.sentence("").String() }

// sentence tells the event. A card in it points to the given entry of the guide.
func (e *Event) sentence(entry string) explain.Sentence {
	return explain.Fill(e.template(), func(name string) explain.Sentence {
		if name == "card" {
			return explain.Thing(entry, e.Deck)
		}
		return e.field(name)
	})
}

func (e *Event) template() string {
	switch {
	case !eventKinds.Valid(e.Kind):
		return "There is no " + e.Kind.String() + "."
	case e.Kind == EventVote && e.Digit == Unknown:
		return "{seat} votes on digit {house} of the code in secret."
	case e.Kind == EventDigit && e.Seat == heist.Spectator && e.Digit == Unknown:
		return "The hunters settle digit {house} of the code in secret."
	case e.Kind == EventDigit && e.Seat == heist.Spectator:
		return "The hunters set digit {house} of the code to {digit}."
	case e.Kind == EventDigit && e.Digit == Unknown:
		return "{seat} sets digit {house} of the code in secret."
	case e.Kind == EventCard && e.Card.Text != "":
		return `{seat} draws a {card}, "{story}": {does}.`
	case e.Kind == EventNoCard && e.Amount > 0:
		return "{seat} draws nothing, as a turn has at most {amount} cards."
	case e.Amount == 0 && (e.Kind == EventPay || e.Kind == EventPayVault || e.Kind == EventBribe):
		return "{seat} has no cash, and pays nothing."
	case e.Kind == EventMove && e.Steps < 0:
		return "{seat} moves back to {place}."
	case e.Kind == EventMove && e.Steps == 0:
		return "{seat} goes straight to {place}."
	case e.Kind == EventGameOver && e.Ending != EndingCaptured:
		return rabbitsWins[e.Ending]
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
	case "steps":
		return explain.Count(e.Amount, "step")
	case "spaces":
		return explain.Count(e.Amount, "space")
	case "story":
		return explain.Words(e.Card.Text)
	case "does":
		return explain.Words(e.Card.instruction(e.Destination))
	case "why":
		if effects.Valid(e.Card.Effect) {
			return explain.Words(effectRows[e.Card.Effect].unless)
		}
	case "declines":
		return explain.Words(phaseRows[min(e.Phase, PhaseOver)].declines)
	}
	return nil
}

func placeText(name string, at grid.Cell) string {
	if name == "" {
		return at.String()
	}
	return fmt.Sprintf("%s (%v)", name, at)
}
