package burglebros_test

import (
	"maps"
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
)

type (
	tileCounts = map[bb.Tile]int
	cardCounts = map[bb.Card]int
)

func each(deck bb.Cards, n int) cardCounts {
	counts := cardCounts{}
	for card := range deck.All() {
		counts[card] = n
	}
	return counts
}

// oddBox is a Bank with a spare Stairs, and with second copies of many things.
var oddBox = bb.Box{
	Tiles: tileCounts{
		bb.TileStairs: 4, bb.TileServiceDuct: 3, bb.TileLaserComputer: 2, bb.TileLavatory: 3, bb.TileLaboratory: 5, bb.TileKeypad: 4,
		bb.TileDetector: 0, bb.TileDeadbolt: 0, bb.TileThermo: 0,
	},
	Tools:  each(bb.AllTools, 2),
	Loot:   cardCounts{bb.CardTiara: 2, bb.CardStamp: 2, bb.CardBust: 0, bb.CardMirror: 0, bb.CardIsotope: 0, bb.CardPainting: 0},
	Events: cardCounts{bb.CardJuryRig: 2, bb.CardTimeLock: 2, bb.CardCrash: 0},
}

func TestBOX_1_TheBoxSaysWhichTilesAreDealt(t *testing.T) {
	g := newGame(t, bb.Config{Box: bb.Box{Tiles: tileCounts{bb.TileKeypad: 0, bb.TileCamera: 0, bb.TileLaser: 5, bb.TileAtrium: 1, bb.TileSafe: 3}}})
	for seed := range uint64(10) {
		v := dealt(t, g, heist.Seeded(seed))
		require.Equal(t, strings.Fields(`atrium:3 deadbolt:23 fingerprint:45 fingerprint-computer:4 foyer:12 laboratory:3 laser:11223 laser-computer:5
			lavatory:5 motion:13 motion-computer:6 safe:000 secret-door:12 service-duct:56 stairs:45 thermo:12 walkway:13`), inventory(v))
		require.Equal(t, 3, v.SafesLeft)
		require.Positive(t, countOn(v, 0, bb.TileSafe)*countOn(v, 1, bb.TileSafe))
	}
}

// boxed is stage for a game with a box.
func boxed(t *testing.T, box bb.Box, scene string) (*bb.Game, bb.State) {
	g, built := build(t, scene)
	config := g.Config()
	config.Box = box
	g = newGame(t, config)
	s, err := built.State(g)
	require.NoError(t, err)
	return g, s
}

func TestBOX_1_ASecondCopyDoublesACardsChance(t *testing.T) {
	events := each(bb.AllEvents, 0)
	maps.Copy(events, cardCounts{bb.CardDaydreaming: 2, bb.CardLampshade: 1})
	g, s := boxed(t, bb.Box{Events: events}, "P1 1B4")
	assert.Equal(t, bb.CardDaydreaming.Only(), g.View(s, 0).StockedTwice)

	daydreaming := new(big.Rat)
	for o, err := range heist.Outcomes(g, s, 0, bb.Move{Kind: bb.MoveEnd}, 100) {
		require.NoError(t, err)
		if g.View(o.Value.State, 0).Discards.Has(bb.CardDaydreaming) {
			daydreaming.Add(daydreaming, o.Odds)
		}
	}
	assert.Equal(t, "2/3", daydreaming.RatString())

	forecast, err := g.Forecast(g.View(s, 0))
	require.NoError(t, err)
	assert.InDelta(t, 1.0/3, forecast.Seen, 1e-9, "his second step reaches P1, unless he daydreams")
	play(t, g, s, "end : daydreaming; end : daydreaming; = table discards=daydreaming discarded_twice=daydreaming")
}

func TestBOX_1_WithNoEventsNoneIsDrawn(t *testing.T) {
	g, s := boxed(t, bb.Box{Events: each(bb.AllEvents, 0)}, "")
	play(t, g, s, "= view !event_due; end; = told !card; = steps 1C4 1B4")
}

func TestBOX_3_NobodyHoldsTwoCopies(t *testing.T) {
	box := bb.Box{Tools: cardCounts{bb.CardVirus: 2}, Loot: cardCounts{bb.CardStamp: 2}}
	g, s := boxed(t, box, "P1 2A1 virus stamp; ready 2A1")
	play(t, g, s, "crack 2A1 : 1 virus stamp; = table discards=virus; = loose stamp 2A1; pick-up stamp ! BOX-3")
}

func TestBOX_2_AnImpossibleMixIsRefusedWithTheReason(t *testing.T) {
	for want, config := range map[string]bb.Config{
		"box.tiles: 30 tiles cannot fill the 32 rooms of this job: add 2":     {Box: bb.Box{Tiles: tileCounts{bb.TileLaser: 0}}},
		"box.tiles: 33 tiles do not fit the 32 rooms of this job: take out 1": {Box: bb.Box{Tiles: tileCounts{bb.TileAtrium: 1}}},
		"box.tiles.safe: each of the 2 floors needs one":                      {Box: bb.Box{Tiles: tileCounts{bb.TileSafe: 1}}},
		"box.tiles.safe: a game can have at most 3 Safes":                     {Box: bb.Box{Tiles: tileCounts{bb.TileSafe: 4}}},
		"box.tiles.stairs: a game can have one Stairs for each floor":         {Box: bb.Box{Tiles: tileCounts{bb.TileStairs: 4}}},
		"box.tiles.hidden: that is not a kind of tile":                        {Box: bb.Box{Tiles: tileCounts{bb.TileHidden: 1}}},
		"box.tiles.foyer: -1 is out of range":                                 {Box: bb.Box{Tiles: tileCounts{bb.TileFoyer: -1}}},
		"box.tiles.walkway: walkway_per_floor needs exactly 2":                {WalkwayPerFloor: true, Box: bb.Box{Tiles: tileCounts{bb.TileWalkway: 1}}},
		"box.tools.tiara: that card is not among the tools":                   {Box: bb.Box{Tools: cardCounts{bb.CardTiara: 1}}},
		"box.tools.virus: 3 is out of range: use 0 to 2":                      {Box: bb.Box{Tools: cardCounts{bb.CardVirus: 3}}},
		"box.loot.keycard: the rules can follow only one Keycard":             {Box: bb.Box{Loot: cardCounts{bb.CardKeycard: 2}}},
		"box.loot.gold-bar: the Gold Bars come as a pair":                     {Box: bb.Box{Loot: cardCounts{bb.CardGoldBar: 1}}},
		"box.loot.tiara: a lone burglar could not carry both":                 {Players: 1, Box: bb.Box{Loot: cardCounts{bb.CardTiara: 2}}},
		"box.events.dead-drop: that card needs a team":                        {Players: 1, Box: bb.Box{Events: cardCounts{bb.CardDeadDrop: 1}}},
		"box.loot: 2 Safes need 2 draws of loot, and the deck has 0":          {Box: bb.Box{Loot: each(bb.AllLoot, 0)}},
		"box.events: the deck has 52 cards":                                   {Box: bb.Box{Events: each(bb.AllEvents, 2)}},
	} {
		_, err := bb.New(config)
		var configErr *heist.ConfigError
		require.ErrorAs(t, err, &configErr, want)
		assert.ErrorContains(t, err, want)
	}
}
