package burglebros

import "example.com/heist/heist/enum"

// Card is a tool, a loot or an event card. The two Gold Bars are one Card.
type Card uint8

// The cards: 13 tools, 12 kinds of loot and 26 events. Records store their
// numbers, so the order is frozen, and a new card of any deck goes at the end.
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

// cardSlots is the number of bits in a set of cards. The last stands for the
// second Gold Bar in a draw, so a card's number must be below it.
const (
	cardSlots     = 64
	secondGoldBar = cardSlots - 1
)

// cardRow describes one card. The rows are in tools.go, loot.go and events.go.
type cardRow struct {
	name, rule string
	target     target // what a tool is used on
	does       string // what an event does, in a few words
	prompt     prompt // the question that an event may ask
	needsGuard bool   // an event that does nothing while the floor's guard is lost
	ifCalm     bool   // an event that does nothing while the floor has an alarm
	lastsRound bool   // TURN-5
	needsTeam  bool   // left out of a solo game (SET-3)
	unique     bool   // the rules can follow only one copy (BOX-2)
	optional   bool   // in play only if the config's box asks for it
}

// cardRows has the rows of all three decks.
var cardRows = func() (rows [cardSlots]cardRow) {
	rows[NoCard].name = "None"
	for _, deck := range [][]cardRow{toolRows[:], lootRows[:], eventRows[:]} {
		for card := range cardsWhere(deck, anyCard).All() {
			rows[card] = deck[card]
		}
	}
	return rows
}()

var cardNames = enum.Of[Card]("card", cardRows[:], func(row cardRow) string { return hyphenate(row.name) })

// The sets of cards that follow from the rows.
var (
	toolCards    = cardsWhere(toolRows[:], anyCard)
	lootCards    = cardsWhere(lootRows[:], anyCard)
	eventCards   = cardsWhere(eventRows[:], anyCard)
	carriedCards = toolCards | lootCards
	everyCard    = carriedCards | eventCards
	roundCards   = cardsWhere(cardRows[:], func(row cardRow) bool { return row.lastsRound })
)

func anyCard(cardRow) bool { return true }

func cardsWhere(rows []cardRow, holds func(cardRow) bool) (set Cards) {
	for card, row := range rows {
		if row.rule != "" && holds(row) {
			set |= 1 << card
		}
	}
	return set
}
