package rabbit

import (
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/heist/enum"
	"example.com/heist/heist/grid"
)

// Event is one thing that happened. Its kind says which fields it uses. An
// unused seat is heist.Spectator, and any other unused field is zero.
type Event struct {
	Kind  EventKind  `json:"kind"`
	Seat  heist.Seat `json:"seat"`
	Other heist.Seat `json:"other"`
	From  grid.Cell  `json:"from"`
	At    grid.Cell  `json:"at"`
	// Phase is the question that a pass declines.
	Phase Phase `json:"phase,omitempty"`
	// Place is the name of the space At, if it has one.
	Place  string `json:"place,omitempty"`
	Amount int    `json:"amount,omitempty"`
	// House is a Stash House's number, 1 to 4, which is its digit's place in
	// the code.
	House int `json:"house,omitempty"`
	Digit int `json:"digit"`
	// Deck names the deck that Card comes from, as its draws do.
	Deck   string `json:"deck,omitempty"`
	Card   Card   `json:"card,omitzero"`
	Ending string `json:"ending,omitempty"`
}

// EventKind is what an Event tells.
type EventKind uint8

// The kinds of event, each with the fields that it uses. Only EventDigit has a secret.
const (
	EventRabbit       EventKind = iota + 1 // Seat is the Rabbit
	EventStart                             // Seat starts At, with Amount from the bank
	EventFill                              // the bank puts Amount in the empty vault
	EventDigit                             // Seat picks Digit for House; it is Unknown to all but the hunters
	EventRound                             // round Amount begins
	EventRoll                              // Seat rolls Amount
	EventFork                              // Seat goes From to the road, At, with Amount steps left
	EventStraight                          // Seat stays on the loop
	EventAlley                             // Seat turns into the alley
	EventMove                              // Seat goes From, and stops At
	EventBridge                            // Seat goes From the road over the bridge, to At
	EventCard                              // Seat draws Card from Deck, At
	EventGain                              // the bank pays Seat Amount
	EventPay                               // Seat pays the bank Amount
	EventPayVault                          // Seat pays Amount into the vault
	EventDebt                              // Seat cannot pay Amount
	EventBack                              // Seat goes back From to At, for a debt
	EventLoseTurn                          // Seat will lose its next turn
	EventSkip                              // Seat sits this turn out
	EventAgain                             // Seat will roll again
	EventToken                             // Seat takes a token, and has Amount
	EventMatch                             // Seat generates Digit At House, and it matches
	EventMiss                              // Seat generates Digit At House, and it does not
	EventKey                               // Seat gets a key
	EventOffer                             // Seat offers Other Amount for a key
	EventSale                              // Seat pays Other Amount, and takes its key
	EventVault                             // Seat takes Amount, which is all, from the vault
	EventPropose                           // Seat proposes an alliance to Other
	EventAlliance                          // Seat and Other are allies
	EventAllianceEnds                      // Seat and Other are allies no more
	EventRefuse                            // Seat turns Other down
	EventSafe                              // Seat cannot be captured yet
	EventCaptureRoll                       // Seat rolls Amount to capture
	EventTokenSpent                        // Seat cancels a capture, and has Amount tokens left
	EventEscape                            // Seat is to run on Amount spaces
	EventBribe                             // Seat pays Other Amount
	EventPass                              // Seat declines Phase
	EventGameOver                          // Seat wins by Ending, with its ally Other if it has one
)

var eventKinds = enum.New[EventKind]("event", "", "rabbit", "start", "fill", "digit", "round", "roll", "fork", "straight",
	"alley", "move", "bridge", "card", "gain", "pay", "pay-vault", "debt", "back", "lose-turn", "skip", "again", "token",
	"match", "miss", "key", "offer", "sale", "vault", "propose", "alliance", "alliance-ends", "refuse", "safe",
	"capture-roll", "token-spent", "escape", "bribe", "pass", "game-over")

// String returns the kind's name, such as "bribe".
func (k EventKind) String() string { return eventKinds.String(k) }

// MarshalText writes the kind's name.
func (k EventKind) MarshalText() ([]byte, error) { return eventKinds.Marshal(k) }

// UnmarshalText reads a kind's name.
func (k *EventKind) UnmarshalText(text []byte) error { return eventKinds.Unmarshal(k, text) }

// tell logs a public event about one seat.
func (e *env) tell(kind EventKind, seat heist.Seat, amount int) {
	if e.log != nil {
		e.tellPair(kind, seat, heist.Spectator, amount)
	}
}

// tellPair logs a public event about two seats. It is kept out of line, so that
// the rules' stack frames hold no Event.
//
//go:noinline
func (e *env) tellPair(kind EventKind, seat, other heist.Seat, amount int) {
	if e.log != nil {
		e.log.Add(heist.Public, Event{Kind: kind, Seat: seat, Other: other, Amount: amount})
	}
}

func (e *env) tellMove(kind EventKind, seat heist.Seat, from, at uint8, amount int) {
	e.tellAt(at, Event{Kind: kind, Seat: seat, Other: heist.Spectator, From: e.spaces[from].cell, Amount: amount})
}

// tellAt logs a public event on a space.
func (e *env) tellAt(at uint8, event Event) {
	event.At, event.Place = e.spaces[at].cell, e.spaces[at].name
	e.log.Add(heist.Public, event)
}

// sentences holds the plain events' texts. Their arguments are the seat, the
// other seat, the amount, the place, the house and the digit.
var sentences = [...]string{
	EventRabbit:       "%[1]v is the Rabbit.",
	EventStart:        "%[1]v starts at %[4]s with $%[3]d.",
	EventFill:         "The bank puts $%[3]d in the vault.",
	EventDigit:        "%[1]v sets digit %[5]d of the code to %[6]d.",
	EventRound:        "Round %[3]d begins.",
	EventRoll:         "%[1]v rolls a %[3]d.",
	EventFork:         "%[1]v is at %[4]s with %[3]d to go.",
	EventStraight:     "%[1]v goes straight on.",
	EventAlley:        "%[1]v turns into the alley.",
	EventMove:         "%[1]v moves to %[4]s.",
	EventBridge:       "%[1]v crosses the bridge to %[4]s.",
	EventGain:         "%[1]v gets $%[3]d from the bank.",
	EventPay:          "%[1]v pays the bank $%[3]d.",
	EventPayVault:     "%[1]v pays $%[3]d into the vault.",
	EventDebt:         "%[1]v cannot pay $%[3]d.",
	EventBack:         "%[1]v goes back to %[4]s.",
	EventLoseTurn:     "%[1]v will lose a turn.",
	EventSkip:         "%[1]v sits this turn out.",
	EventAgain:        "%[1]v will roll again.",
	EventToken:        "%[1]v takes a token, and has %[3]d.",
	EventMatch:        "%[1]v generates a %[6]d, which matches: Stash House %[5]d gets a red marker.",
	EventMiss:         "%[1]v generates a %[6]d at Stash House %[5]d, and misses.",
	EventKey:          "%[1]v gets a vault key.",
	EventOffer:        "%[1]v offers %[2]v $%[3]d for a key.",
	EventSale:         "%[1]v buys a key from %[2]v for $%[3]d.",
	EventVault:        "%[1]v takes $%[3]d from the vault.",
	EventPropose:      "%[1]v proposes an alliance to %[2]v.",
	EventAlliance:     "%[1]v and %[2]v are allies.",
	EventAllianceEnds: "The alliance of %[1]v and %[2]v ends.",
	EventRefuse:       "%[1]v turns %[2]v down.",
	EventSafe:         "%[1]v cannot be captured until every hunter has moved.",
	EventCaptureRoll:  "%[1]v tries to capture the Rabbit, and rolls a %[3]d.",
	EventTokenSpent:   "%[1]v spends a token to cancel the capture.",
	EventEscape:       "%[1]v gets away, and runs on %[3]d.",
	EventBribe:        "%[1]v bribes %[2]v with $%[3]d.",
}

// declined holds what a pass means in each phase that has one.
var declined = [PhaseOver]string{
	PhaseVisit:    "stays put",
	PhaseGenerate: "leaves the generator alone",
	PhaseRetry:    "does not pay for another try",
	PhaseKey:      "leaves the key",
	PhaseVault:    "leaves the vault shut",
	PhasePropose:  "proposes no alliance",
	PhaseOffer:    "makes no offer for a key",
}

// String tells the event as a sentence.
func (e Event) String() string {
	switch {
	case e.Kind == EventDigit && e.Digit == Unknown:
		return fmt.Sprintf("%v sets digit %d of the code in secret.", e.Seat, e.House)
	case e.Kind == EventCard && e.Card.Text != "":
		return fmt.Sprintf("%v draws a %s: \"%s\" (%v).", e.Seat, e.Deck, e.Card.Text, e.Card)
	case e.Kind == EventCard:
		return fmt.Sprintf("%v draws a %s: %v.", e.Seat, e.Deck, e.Card)
	case e.Kind == EventPass && e.Phase < PhaseOver:
		return fmt.Sprintf("%v %s.", e.Seat, declined[e.Phase])
	case e.Kind == EventGameOver && e.Ending != EndingCaptured:
		return fmt.Sprintf("%v, the Rabbit, wins: %s.", e.Seat, e.Ending)
	case e.Kind == EventGameOver && e.Other != heist.Spectator:
		return fmt.Sprintf("%v captures the Rabbit, and wins together with %v.", e.Seat, e.Other)
	case e.Kind == EventGameOver:
		return fmt.Sprintf("%v captures the Rabbit, and wins.", e.Seat)
	case e.Kind == 0 || int(e.Kind) >= len(sentences):
		return fmt.Sprintf("There is no %v.", e.Kind)
	}
	return fmt.Sprintf(sentences[e.Kind], e.Seat, e.Other, e.Amount, placeText(e.Place, e.At), e.House, e.Digit)
}

func placeText(name string, at grid.Cell) string {
	if name == "" {
		return at.String()
	}
	return fmt.Sprintf("%s (%v)", name, at)
}
