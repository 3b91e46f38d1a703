package rabbit

import (
	"example.com/heist/heist"
	"example.com/heist/heist/enum"
)

// Card is one card's face.
type Card struct {
	Effect Effect `json:"effect" doc:"What it does, such as gain, pay, move or go-to. The rules page lists the effects that each deck may hold."`
	Amount int    `json:"amount,omitempty" doc:"Dollars (1 to 1000) or spaces (1 to 12, and for move also below 0 to go back), if the effect takes any."`
	To     string `json:"to,omitempty" doc:"For go-to, the map's word for a named location."`
	Land   bool   `json:"land,omitempty" doc:"For an effect that moves its drawer, whether the new space counts as a full landing: true or false."`
	Text   string `json:"text,omitempty" doc:"A line of story, which changes nothing: up to 60 characters."`
}

// Effect is what a card does to the player who draws it.
type Effect uint8

// The effects. Captured, slip and bribe are for the blank deck alone.
const (
	EffectGain      Effect = iota + 1 // take Amount from the bank
	EffectPay                         // pay Amount to the bank
	EffectPayVault                    // pay Amount into the vault
	EffectMove                        // move Amount spaces, back if it is negative
	EffectGoTo                        // go to the location To
	EffectLoseTurn                    // lose the next turn
	EffectRollAgain                   // roll again, once a turn
	EffectToken                       // the Rabbit takes a token that cancels one capture
	EffectVisit                       // the Rabbit may visit a Stash House, or with the code the Vault
	EffectCaptured                    // the hunter captures the Rabbit
	EffectSlip                        // the Rabbit runs on Amount spaces
	EffectBribe                       // the Rabbit pays the hunter Amount
	EffectRide                        // a hunter may pay Amount to go to another named location
)

// effect is one row of effectRows.
type effect struct {
	name, rule string
	decks      deckKinds // those that may hold it
	amount     limits    // of Card.Amount, which is 0 if the row gives none
	to, land   bool      // whether it takes Card.To and Card.Land
	text       string    // what it does, for players, with {cash}, {spaces} or {destination}
	unless     string    // why it may have no effect
}

// effectRows is CARD-5: all that a card can do.
var effectRows = [...]effect{
	EffectGain: {name: "gain", rule: "CARD-5", decks: rabbitDecks | hunterDecks | stashCards, amount: dollars,
		text: "take {cash} from the bank"},
	EffectPay: {name: "pay", rule: "CARD-5", decks: rabbitDecks | hunterDecks | stashCards, amount: dollars,
		text: "pay the bank {cash}"},
	EffectPayVault: {name: "pay-vault", rule: "CARD-5", decks: rabbitDecks | hunterDecks | stashCards, amount: dollars,
		text: "pay {cash} into the vault"},
	EffectMove: {name: "move", rule: "CARD-5", decks: rabbitDecks | hunterDecks, amount: spacesEitherWay, land: true,
		text: "move {spaces}"},
	EffectGoTo: {name: "go-to", rule: "CARD-3", decks: rabbitDecks | hunterDecks, to: true, land: true,
		text: "go to {destination}"},
	EffectLoseTurn: {name: "lose-turn", rule: "CARD-5", decks: rabbitDecks | hunterDecks | stashCards,
		text: "lose the next turn", unless: "that turn is lost already"},
	EffectRollAgain: {name: "roll-again", rule: "CARD-5", decks: rabbitDecks | hunterDecks | stashCards,
		text: "roll again", unless: "a player rolls again only once, and in its own turn"},
	EffectToken: {name: "token", rule: "CATCH-4", decks: rabbitDecks | stashCards,
		text: "take a token that cancels one capture", unless: "the Rabbit can hold no more tokens"},
	EffectVisit: {name: "visit", rule: "CARD-5", decks: rabbitDecks,
		text: "visit any Stash House, or with the whole code the Vault"},
	EffectCaptured: {name: "captured", rule: "BLANK-1", decks: blankCards,
		text: "the hunter captures the Rabbit"},
	EffectSlip: {name: "slip", rule: "BLANK-1", decks: blankCards, amount: spacesOn,
		text: "the Rabbit slips away, and runs {spaces}"},
	EffectBribe: {name: "bribe", rule: "BLANK-1", decks: blankCards, amount: dollars,
		text: "the Rabbit pays the hunter {cash}, and stays"},
	EffectRide: {name: "ride", rule: "CARD-8", decks: hunterDecks, amount: dollars,
		text: "ride to any other named location, for a fare of {cash}", unless: "the hunter cannot pay the fare"},
}

var effects = enum.Of[Effect]("effect", effectRows[:], func(row effect) string { return row.name })

// deckKinds is a set of kinds of deck.
type deckKinds uint8

const (
	rabbitDecks deckKinds = 1 << iota // at the locations
	hunterDecks                       // at the locations and the Stash Houses
	stashCards                        // the Rabbit's, which never move it (STASH-4)
	blankCards
)

// limits is the lowest and the highest that a number may be.
type limits struct{ low, high int }

var (
	dollars         = limits{1, maxAmount}
	spacesOn        = limits{1, maxSteps}
	spacesEitherWay = limits{-maxSteps, maxSteps}
)

// maxTokens is the most that the Rabbit can hold.
const maxTokens = 99

// playCard does what a card says to the player who drew it. Like each effect's
// method, it reports whether the landing goes on from the same space. If not,
// the card has moved somebody, asked a question or ended the game.
func (s *State) playCard(e *env, seat heist.Seat, card *Card) (goesOn bool) {
	switch card.Effect {
	case EffectGain:
		return s.playGain(e, seat, card.Amount)
	case EffectPay:
		return s.playPay(e, seat, card.Amount)
	case EffectPayVault:
		return s.playPayVault(e, seat, card.Amount)
	case EffectMove:
		return s.playMove(e, seat, card)
	case EffectGoTo:
		return s.playGoTo(e, seat, card)
	case EffectLoseTurn:
		return s.playLoseTurn(e, seat, card)
	case EffectRollAgain:
		return s.playRollAgain(e, seat, card)
	case EffectToken:
		return s.playToken(e, card)
	case EffectVisit:
		return s.playVisit()
	case EffectCaptured:
		return s.playCaptured(e)
	case EffectSlip:
		return s.playSlip(e, card.Amount)
	case EffectBribe:
		return s.playBribe(e, card.Amount)
	case EffectRide:
		return s.playRide(e, card)
	}
	return true
}

func (s *State) playGain(e *env, seat heist.Seat, amount int) bool {
	s.cash[seat] += int32(amount)
	e.tell(EventGain, seat, amount)
	if e.fortuneMade(s) {
		s.finish(e, endFortune)
		return false
	}
	return true
}

func (s *State) playPay(e *env, seat heist.Seat, amount int) bool {
	_, settled := s.charge(e, EventPay, seat, amount)
	return settled
}

// playPayVault calls off the refill of an empty vault, if it pays anything (VAULT-3).
func (s *State) playPayVault(e *env, seat heist.Seat, amount int) bool {
	paid, settled := s.charge(e, EventPayVault, seat, amount)
	s.vault += paid
	if s.vault > 0 {
		s.refillIn = 0
	}
	return settled
}

func (s *State) playMove(e *env, seat heist.Seat, card *Card) bool {
	if card.Amount > 0 {
		s.walk(e, seat, card.Amount, card.then())
	} else {
		s.travel(e, seat, e.backward(s.at[seat], -card.Amount), card.then())
	}
	return false
}

func (s *State) playGoTo(e *env, seat heist.Seat, card *Card) bool {
	s.travel(e, seat, leg{to: e.find(card.To)}, card.then())
	return false
}

// then is CARD-3: a player stays where a card sends it, unless the card says otherwise.
func (c *Card) then() Then {
	if c.Land {
		return ThenLand
	}
	return ThenCapture
}

func (s *State) playLoseTurn(e *env, seat heist.Seat, card *Card) bool {
	if s.waits.Has(seat) {
		e.tellNoEffect(seat, card)
	} else {
		s.loseTurn(e, seat)
	}
	return true
}

// playRollAgain works once a turn, and only in the player's own.
func (s *State) playRollAgain(e *env, seat heist.Seat, card *Card) bool {
	if seat != s.turn || s.again != AgainNone {
		e.tellNoEffect(seat, card)
		return true
	}
	s.again = AgainOwed
	e.tell(EventAgain, seat, 0)
	return true
}

func (s *State) playToken(e *env, card *Card) bool {
	if s.tokens == maxTokens {
		e.tellNoEffect(s.rabbit, card)
		return true
	}
	s.tokens++
	e.tell(EventToken, s.rabbit, int(s.tokens))
	return true
}

func (s *State) playVisit() bool {
	s.ask(PhaseVisit)
	return false
}

// playRide is CARD-8. It is an offer, so a hunter who cannot pay has no debt.
func (s *State) playRide(e *env, card *Card) bool {
	if int(s.cash[s.turn]) < card.Amount {
		e.tellNoEffect(s.turn, card)
		return true
	}
	s.question = question{phase: PhaseVisit, due: s.turn, amount: uint16(card.Amount)}
	return false
}

// visit takes up the offer of a visit or a ride: a full landing, for any fare.
func (s *State) visit(e *env, at spot) {
	if s.amount > 0 {
		s.charge(e, EventPay, s.turn, int(s.amount))
	}
	s.travel(e, s.turn, leg{to: at}, ThenLand)
}

func (s *State) playCaptured(e *env) bool {
	if e.safe(s) {
		e.tell(EventSafe, s.rabbit, 0)
		return true
	}
	if !s.capture(e, e.firstHunterMet(s)) {
		s.flee(e, e.config.EscapeSteps, ThenLand)
	}
	return false
}

func (s *State) playSlip(e *env, steps int) bool {
	s.flee(e, steps, ThenLand)
	return false
}

func (s *State) playBribe(e *env, amount int) bool {
	s.transfer(e, EventBribe, s.rabbit, e.firstHunterMet(s), min(int32(amount), s.cash[s.rabbit]))
	return true
}
