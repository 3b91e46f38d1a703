package rabbit

import (
	"strings"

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
	Deck string `json:"deck,omitempty"`
	Card Card   `json:"card,omitzero"`
	// Destination is the name of the place that Card sends its drawer to.
	Destination string `json:"destination,omitempty"`
	Ending      string `json:"ending,omitempty"`
	// Steps is how far a figure went From one space to At. It is below 0 for
	// going back, and 0 if a card placed the figure there.
	Steps int `json:"steps,omitempty"`
}

// EventKind is what an Event tells.
type EventKind uint8

// The kinds of event, each with the fields that it uses. Only EventDigit and EventVote have a secret.
const (
	EventRabbit       EventKind = iota + 1 // Seat is the Rabbit
	EventStart                             // Seat starts At, with Amount from the bank
	EventFill                              // the bank puts Amount in the empty vault
	EventDigit                             // Seat, or a vote, picks Digit for House; it is Unknown to all but the hunters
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
	EventVote                              // Seat votes for Digit for House; it is Unknown to all but the hunters
	EventShare                             // Seat gives its new ally Other Amount
	EventGetaway                           // Seat wins if it ends this turn free
	EventNoEffect                          // Seat's Card does nothing
	EventNoCard                            // Seat draws nothing At, as the stash cards or the turn's Amount cards are used up
)

// eventFields has the JSON keys that each kind fills.
var eventFields = map[EventKind]string{
	EventRabbit:       "seat",
	EventStart:        "seat at place amount",
	EventFill:         "amount",
	EventDigit:        "seat house digit",
	EventRound:        "amount",
	EventRoll:         "seat amount",
	EventFork:         "seat from at place steps amount",
	EventStraight:     "seat",
	EventAlley:        "seat",
	EventMove:         "seat from at place steps",
	EventBridge:       "seat from at place steps",
	EventCard:         "seat at place deck card destination",
	EventGain:         "seat amount",
	EventPay:          "seat amount",
	EventPayVault:     "seat amount",
	EventDebt:         "seat amount",
	EventBack:         "seat from at place steps",
	EventLoseTurn:     "seat",
	EventSkip:         "seat",
	EventAgain:        "seat",
	EventToken:        "seat amount",
	EventMatch:        "seat at place house digit",
	EventMiss:         "seat at place house digit",
	EventKey:          "seat",
	EventOffer:        "seat other amount",
	EventSale:         "seat other amount",
	EventVault:        "seat amount",
	EventPropose:      "seat other",
	EventAlliance:     "seat other",
	EventAllianceEnds: "seat other",
	EventRefuse:       "seat other",
	EventSafe:         "seat",
	EventCaptureRoll:  "seat amount",
	EventTokenSpent:   "seat amount",
	EventEscape:       "seat amount",
	EventBribe:        "seat other amount",
	EventPass:         "seat phase",
	EventGameOver:     "seat other ending",
	EventVote:         "seat house digit",
	EventShare:        "seat other amount",
	EventGetaway:      "seat",
	EventNoEffect:     "seat card",
	EventNoCard:       "seat at place amount",
}

// Fields returns the JSON keys, besides "kind", that count in an event of this
// kind. Schemas are made from it.
func (k EventKind) Fields() []string { return strings.Fields(eventFields[k]) }

var eventKinds = enum.New[EventKind]("event", "", "rabbit", "start", "fill", "digit", "round", "roll", "fork", "straight",
	"alley", "move", "bridge", "card", "gain", "pay", "pay-vault", "debt", "back", "lose-turn", "skip", "again", "token",
	"match", "miss", "key", "offer", "sale", "vault", "propose", "alliance", "alliance-ends", "refuse", "safe",
	"capture-roll", "token-spent", "escape", "bribe", "pass", "game-over", "vote", "share", "getaway", "no-effect", "no-card")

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
	e.log.Add(heist.Public, Event{Kind: kind, Seat: seat, Other: other, Amount: amount})
}

func (e *env) tellMove(kind EventKind, seat heist.Seat, from spot, l leg) {
	e.tellAt(l.to, Event{Kind: kind, Seat: seat, From: e.spaces[from].cell, Steps: l.steps, Amount: l.left})
}

// tellAt logs a public event about one seat on a space.
func (e *env) tellAt(at spot, event Event) {
	event.Other = heist.Spectator
	event.At, event.Place = e.spaces[at].cell, e.spaces[at].name
	e.log.Add(heist.Public, event)
}

// tellNoEffect logs that a card which has just been drawn does nothing.
func (e *env) tellNoEffect(seat heist.Seat, card *Card) {
	e.log.Add(heist.Public, Event{Kind: EventNoEffect, Seat: seat, Other: heist.Spectator, Card: *card})
}

// tellHunters logs an event whose digit only the hunters see.
func (e *env) tellHunters(s *State, event Event) {
	event.Other = heist.Spectator
	e.log.Add(heist.To(e.hunters(s)), event)
	event.Digit = Unknown
	e.log.Add(heist.AllBut(e.hunters(s)), event)
}
