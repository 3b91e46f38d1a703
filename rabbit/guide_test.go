package rabbit_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/rabbit"
)

func (tb table) describe(text string) explain.Move {
	tb.t.Helper()
	m, err := tb.g.ParseMove(text)
	require.NoError(tb.t, err)
	return tb.g.Describe(tb.g.View(tb.s, tb.due()), m)
}

func (tb table) told(kind rabbit.EventKind) (events []explain.Event) {
	for _, e := range tb.log.For(heist.Spectator) {
		if e.Kind == kind {
			events = append(events, tb.g.Tell(e))
		}
	}
	return events
}

func TestAnOwnersCardIsExplainedFromItsEffect(t *testing.T) {
	c := config(card{Effect: rabbit.EffectGoTo, To: "park", Land: true, Text: "A picnic"}, card{Effect: rabbit.EffectMove, Amount: -1})
	c.BlankDeck[slip].Amount = 2
	guide := newGame(t, c).Guide()
	for id, want := range map[string]string{
		"shop-rabbit-1": "A picnic (card): Go to Eastside Park, for a full landing. It is in the Rabbit's deck at the Shop. See CARD-3.",
		"shop-hunter-2": "Move back 1 space (card): Move back 1 space. It is in the hunters' deck at the Shop. See CARD-5.",
		"blank-2":       "The Rabbit slips away, and runs on 2 spaces. It is in the Blank Space deck.",
		"shop":          "The Rabbit's say: go to Eastside Park, for a full landing; move back 1 space.",
	} {
		entry, _ := guide.Entry(id)
		assert.Contains(t, entry.String(), want)
	}
	drawn := sit(t, c, position(p1, "B1 A3")).play("roll", 1, 0).told(rabbit.EventCard)[0]
	assert.Equal(t, `Ann draws a Rabbit card at the Shop, "A picnic": go to Eastside Park, for a full landing.`, drawn.Text.Named([]string{"Ann"}))
	assert.Equal(t, "shop-rabbit-1", drawn.Entry)
	assert.True(t, drawn.Dealt)
}

func TestTheGuideFollowsTheConfigAndTheVersion(t *testing.T) {
	assert.Len(t, newGame(t, rabbit.Config{}).Guide().Variants, 1)
	guide := newGame(t, rabbit.Config{Rules: 1, CaptureRoll: 4, Option: rabbit.OptionSurvival}).Guide()
	assert.Equal(t, []string{
		"The play option is Survival: the Rabbit wins by staying free for 50 rounds.", "These are the rules of version 1.", "A roll of 4 or more captures.",
	}, guide.Variants)
	_, found := guide.Rule("CATCH-5")
	assert.False(t, found)
	qr, _ := guide.Entry("space-qr")
	assert.Contains(t, qr.Text, "Nobody is captured there.")
}

func TestACardThatDoesNothingSaysSo(t *testing.T) {
	p := position(p1, "B1 A3")
	p.Tokens, p.Players[p1].Cash, p.Players[p1].Waits, p.Turn.Again = 99, new(0), true, rabbit.AgainUsed
	for want, face := range map[string]card{
		"no effect: the Rabbit can hold no more": {Effect: rabbit.EffectToken},
		"no effect: that turn is lost already":   {Effect: rabbit.EffectLoseTurn},
		"no effect: a player rolls again only":   {Effect: rabbit.EffectRollAgain},
		"P1 has no cash, and pays nothing.":      pay(5),
	} {
		assert.Contains(t, sit(t, config(face), p).play("roll", 1, 0).story(), want)
	}
	assert.Contains(t, sit(t, config(), position(p1, "E1 A3")).play("roll", 1).story(), "P1 draws nothing, as no stash card is left.")
}

func TestAWalkIsToldApartFromBeingPlaced(t *testing.T) {
	fork := sit(t, config(), position(p1, "B1 A3")).play("roll", 4)
	assert.Equal(t, []string{"B1", "C1", "D1"}, fork.told(rabbit.EventFork)[0].Path)
	assert.Equal(t, []string{"D1", "D2", "D3"}, fork.play("alley").told(rabbit.EventMove)[0].Path)
	assert.Equal(t, []string{"D1", "E1", "F1"}, fork.play("straight").told(rabbit.EventMove)[0].Path)
	after := func(face card) []string {
		return sit(t, config(face), position(p1, "B1 A3")).play("roll", 1, 0).told(rabbit.EventMove)[1].Path
	}
	assert.Equal(t, []string{"C1", "B1", "A1"}, after(card{Effect: rabbit.EffectMove, Amount: -2}))
	assert.Equal(t, []string{"A1"}, after(card{Effect: rabbit.EffectGoTo, To: "park"}))
}

func TestPricesAreCosts(t *testing.T) {
	missed := sit(t, config(), position(p1, "E1 B1")).play("roll", 1).play("generate", 2)
	assert.Equal(t, []explain.Cost{{Unit: "dollar", Amount: 5, Text: "$5"}}, missed.describe("retry").Costs)
	assert.Empty(t, missed.describe("pass").Costs)
	assert.Equal(t, "your key", busy(t).describe("accept").Costs[0].Text)

	c := config()
	c.Locations[0].HunterDeck = []card{{Effect: rabbit.EffectRide, Amount: 25}}
	ride := sit(t, c, position(p2, "A1 B1")).play("roll", 1, 0)
	assert.Equal(t, "$25", ride.describe("visit park").Costs[0].Text)
	assert.Equal(t, "Your card offers a ride for $25. Choose a named location, or stay.", ride.g.Prompt(ride.view(), nil).Text.String())
}

func TestTheRabbitIsWarnedOfCapture(t *testing.T) {
	// The alley leads to the Vault, and straight on to the key space.
	p := position(p1, "C1 C3 C3 G1")
	fork := func() table { return sit(t, config(), p).play("roll", 4) }
	assert.Equal(t, "11 in 36: you are captured where you stop", fork().describe("alley").Warnings[0].String())
	assert.Equal(t, "1 in 3", fork().describe("straight").Warnings[0].Odds)
	p.Seen["blank"] = []int{captured, slip, bribe}
	assert.True(t, fork().describe("straight").Warnings[0].Certain())
	p.Tokens = 1
	assert.Equal(t, "1 in 36", fork().describe("alley").Warnings[0].Odds)
	assert.Empty(t, fork().describe("straight").Warnings)
}

func TestTheSummaryAndTheResult(t *testing.T) {
	tb := sit(t, config(), position(p2, "A1 A2")).play("roll", 1, 6)
	assert.Equal(t, "P2 captures the Rabbit, and wins. The game lasted 5 rounds.", tb.g.Result(tb.view()).Text.String())
	assert.Contains(t, tb.g.Summary(tb.view()), "P1 Rabbit on Eastside Park (A1), $30\n")
}

func TestNoLocationTakesAnotherEntrysID(t *testing.T) {
	for _, other := range newGame(t, config()).Guide().Entries {
		if strings.Contains(other.ID, "-") { // no key has a hyphen
			continue
		}
		c := config()
		c.Locations[0].Key, c.Map = other.ID, strings.Replace(testMap, "shop", other.ID, 1)
		entry, _ := newGame(t, c).Guide().Entry(other.ID)
		assert.Equal(t, other.Kind, entry.Kind)
		_, moved := newGame(t, c).Guide().Entry("location-" + other.ID)
		assert.Equal(t, other.Kind != "location", moved, other.ID)
	}
}
