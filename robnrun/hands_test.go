package robnrun_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	. "example.com/heist/robnrun"
)

func TestCLUE_18_ShownCardsCountAsIfPlayed(t *testing.T) {
	at := robbing(t, plain(5, 8), []int{easySafe}, "acid ram", "acid ram", "bag bag", "ram ram").edit(func(p *Position) { p.FaceUp = cards("ram") })
	at.do("clue 8", "show acid", "show acid").refuses("show ram", heist.ErrNotHeld, "ROB-3")
	assert.Equal(t, "Clue 8, in round 1: the crew show acid (P2), acid (P3), bag (P4), ram (P5), and 1 of these cards is still needed.", at.do("show bag", "show ram").lastNote().String())
}

func TestCLUE_19_ATurnedCardCanBeShownButNotPassedOn(t *testing.T) {
	at := robbing(t, lenient(plain(3, 8, 13, 14)), []int{easySafe}, "id-card ram", "acid acid").do("clue 13", "turn id-card", "turn acid", "clue 14")
	at.refuses("give id-card play", heist.ErrBlocked, "CLUE-13")
	at.do("give ram play", "give acid play", "clue 8", "show id-card", "show acid")
	assert.Equal(t, HandView{Count: 2, Turned: IDCard}, at.view(p1).Hands[p2], "showing it tells of no second one")

	at.do("done").refuses("play id-card", heist.ErrBlocked, "CLUE-13")
	assert.Equal(t, HandView{Count: 1, Act: ActPlayedTurned, Played: IDCard}, at.do("play-turned").view(p1).Hands[p2])
	assert.Equal(t, cards("id-card"), at.do("pass").view(p3).Exposed, "everyone saw it go in, and none came up")
	at.do("done").refuses("play-turned", heist.ErrNotHeld, "CLUE-13")
}

func TestWhatIsKnownOfAHandFallsWithEachUnseenCard(t *testing.T) {
	listened := func() *table {
		return robbing(t, lenient(plain(3, 13, 14, 16)), []int{doubleSafe}, "ram ram ram acid acid", "bag bag id-card").do("clue 16")
	}
	known := func(at *table, seat heist.Seat) Tools { return at.view(p1).Hands[seat].Known }
	at := listened().do("play ram", "pass")
	assert.Equal(t, cards("ram ram acid"), known(at, p2), "after a hidden play")
	assert.Equal(t, cards("bag bag id-card"), known(at, p3), "after a pass")
	at.do("clue 14", "give ram play", "give bag play")
	assert.Equal(t, [2]Tools{cards("ram"), cards("bag")}, [2]Tools{known(at, p2), known(at, p3)}, "after passing a card on")
	assert.Zero(t, known(at.do("done", "exchange"), p2), "after an exchange")
	assert.Zero(t, at.view(p3).Hands[p2].Gift, "after an exchange")
	assert.Equal(t, cards("ram acid"), known(listened().do("play ram", "pass", "clue 13", "turn ram"), p2), "after a turn")
}

func TestAGiverKnowsOfAGiftUntilItMayHaveGone(t *testing.T) {
	given := func(known string) *table {
		at := robbing(t, lenient(plain(4, 8, 14)), []int{easySafe}, "ram acid", "ram ram bag bag", "acid acid")
		return at.edit(func(p *Position) { p.Hands[p3].Known = cards(known) }).do("clue 14", "give ram play", "give bag play", "give acid play")
	}
	sure := func(at *table) Tools { h := at.view(p2).Hands[p3]; return h.Known.With(h.Gift) }
	assert.Equal(t, cards("ram"), sure(given("")))
	assert.Zero(t, sure(given("").do("done", "pass", "play bag")))
	assert.Equal(t, cards("ram"), sure(given("ram ram").do("done", "pass", "play bag")))
	assert.Equal(t, cards("ram"), sure(given("").do("clue 8", "show acid", "show ram", "show acid")), "the shown one may be the gift")
	assert.Equal(t, cards("ram bag"), sure(given("").do("clue 8", "show acid", "show bag", "show acid")))
}
