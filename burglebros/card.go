package burglebros

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strings"

	"example.com/heist/heist/enum"
)

// Card is a tool, a loot or an event card. The two Gold Bars are one Card.
type Card uint8

// The cards: 13 tools, 12 kinds of loot and 26 events. Records store their
// numbers, so the order is frozen.
const (
	NoCard Card = iota

	CardBlueprints
	CardCrowbar
	CardCrystalBall
	CardDonuts
	CardDynamite
	CardEMP
	CardInvisibleSuit
	CardMakeupKit
	CardRollerskates
	CardSmokeBomb
	CardStethoscope
	CardThermalBomb
	CardVirus

	CardBust
	CardChihuahua
	CardCursedGoblet
	CardGemstone
	CardGoldBar
	CardIsotope
	CardKeycard
	CardMirror
	CardPainting
	CardPersianKitty
	CardStamp
	CardTiara

	CardBrownOut
	CardBuddySystem
	CardChangeOfPlans
	CardCrash
	CardDaydreaming
	CardDeadDrop
	CardEspresso
	CardFreightElevator
	CardGoWithYourGut
	CardGymnastics
	CardHeadsUp
	CardJumpTheGun
	CardJuryRig
	CardKeycodeChange
	CardLampshade
	CardLostGrip
	CardPeekhole
	CardReboot
	CardShiftChange
	CardShoplifting
	CardSqueak
	CardSwitchSigns
	CardThrowVoice
	CardTimeLock
	CardVideoLoop
	CardWhereIsHe
)

var cardNames = enum.New[Card]("card", "none",
	"blueprints", "crowbar", "crystal-ball", "donuts", "dynamite", "emp", "invisible-suit", "makeup-kit",
	"rollerskates", "smoke-bomb", "stethoscope", "thermal-bomb", "virus",
	"bust", "chihuahua", "cursed-goblet", "gemstone", "gold-bar", "isotope", "keycard", "mirror", "painting",
	"persian-kitty", "stamp", "tiara",
	"brown-out", "buddy-system", "change-of-plans", "crash", "daydreaming", "dead-drop", "espresso",
	"freight-elevator", "go-with-your-gut", "gymnastics", "heads-up", "jump-the-gun", "jury-rig", "keycode-change",
	"lampshade", "lost-grip", "peekhole", "reboot", "shift-change", "shoplifting", "squeak", "switch-signs",
	"throw-voice", "time-lock", "video-loop", "where-is-he")

// String returns the card's name, such as "crystal-ball".
func (c Card) String() string { return cardNames.String(c) }

// MarshalText writes the card's name.
func (c Card) MarshalText() ([]byte, error) { return cardNames.Marshal(c) }

// UnmarshalText reads a card's name.
func (c *Card) UnmarshalText(text []byte) error { return cardNames.Unmarshal(c, text) }

// Only returns the set that holds just this card. It is empty for NoCard.
func (c Card) Only() Cards { return 1 << c & (AllTools | AllLoot | AllEvents) }

// Cards is a set of cards: bit n is card n. In JSON it is a list of names.
type Cards uint64

// The three decks.
const (
	AllTools  Cards = 1<<CardBust - 1<<CardBlueprints
	AllLoot   Cards = 1<<CardBrownOut - 1<<CardBust
	AllEvents Cards = 2<<CardWhereIsHe - 1<<CardBrownOut
)

// CardsOf returns the set of the given cards.
func CardsOf(cards ...Card) Cards {
	var set Cards
	for _, c := range cards {
		set |= c.Only()
	}
	return set
}

// Has reports whether the card is in the set.
func (s Cards) Has(c Card) bool { return s>>c&1 != 0 }

// Len counts the cards.
func (s Cards) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest card, or NoCard if the set is empty.
func (s Cards) First() Card { return Card(bits.TrailingZeros64(uint64(s)) & 63) }

// All yields the cards in rising order.
func (s Cards) All() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// String lists the cards, as in "crowbar, tiara", or returns "nothing".
func (s Cards) String() string {
	if s == 0 {
		return "nothing"
	}
	return join(slices.Collect(s.All()), ", ")
}

// MarshalJSON writes a list of names.
func (s Cards) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]Card{}, s.All()))
}

// UnmarshalJSON reads a list of names.
func (s *Cards) UnmarshalJSON(data []byte) error {
	var list []Card
	if err := json.Unmarshal(data, &list); err != nil {
		return fmt.Errorf("a set of cards is a list of names: %w", err)
	}
	*s = CardsOf(list...)
	return nil
}

func join[T fmt.Stringer](items []T, separator string) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.String()
	}
	return strings.Join(names, separator)
}
