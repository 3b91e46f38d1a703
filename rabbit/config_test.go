package rabbit_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	"example.com/heist/rabbit"
)

func TestBOARD_1_BOARD_2_TheDefaultBoard(t *testing.T) {
	kinds, next := map[string]int{}, map[string][]string{}
	var names []string
	for _, sp := range newGame(t, rabbit.Config{}).Board().Spaces {
		kinds[sp.Kind]++
		next[sp.ID], names = sp.Next, append(names, sp.Name)
	}
	assert.Equal(t, map[string]int{"blank": 18, "key": 2, "qr": 1, "road": 1, "park": 1, "vault": 1, "stash": 4, "location": 6}, kinds)
	assert.Subset(t, names, []string{"Louie's Chop Shop", "Eastside Park", "the Vault", "Stash House 4", "Alley Way Road"})
	for way, want := range []int{30, 22} {
		steps := 1
		for at := next["G1"][way]; at != "G1"; at = next[at][0] {
			steps++
		}
		assert.Equal(t, want, steps)
	}
}

func TestCARD_5_HalfOfTheRabbitsCardsOfferAVisit(t *testing.T) {
	for _, l := range rabbit.DefaultConfig().Locations {
		visits := 0
		for _, c := range l.RabbitDeck {
			if c.Effect == rabbit.EffectVisit {
				visits++
			}
		}
		assert.Equal(t, []int{3, 6, 6}, []int{visits, len(l.RabbitDeck), len(l.HunterDeck)}, l.Name)
	}
}

func TestBadConfigsAreRefusedWithThePlaceAndTheReason(t *testing.T) {
	type C = rabbit.Config
	swap := func(pairs ...string) func(*C) {
		return func(c *C) { c.Map = strings.NewReplacer(pairs...).Replace(c.Map) }
	}
	shop := func(face card) func(*C) { return func(c *C) { c.Locations[0].HunterDeck = []card{gain(1), face} } }
	seat, debt := p4+1, -1
	for want, spoil := range map[string]func(*C){
		"players: 1 is out of range: use 2 to 6": func(c *C) { c.Players = 1 },
		"players: 7":                             func(c *C) { c.Players = 7 },
		"rabbit_seat: 4":                         func(c *C) { c.RabbitSeat = &seat },
		"digits: 11":                             func(c *C) { c.Digits = 11 },
		"hunter_cash: -1":                        func(c *C) { c.HunterCash = &debt },
		"option: there is no":                    func(c *C) { c.Option = 3 },
		"fortune: the Rabbit starts with 50":     func(c *C) { c.Option, c.Fortune = rabbit.OptionFortune, 50 },
		"there are 11 locations":                 func(c *C) { c.Locations = make([]rabbit.Location, 11) },
		"locations[0].name":                      func(c *C) { c.Locations[0].Name = "\x1b[2J" },
		`locations[0].key: "Shop"`:               func(c *C) { c.Locations[0].Key = "Shop" },
		`"park" has a meaning`:                   func(c *C) { c.Locations[0].Key = "park" },
		"locations[1]: an earlier":               func(c *C) { c.Locations = append(c.Locations, c.Locations[0]) },
		"rabbit_deck: there are 0 cards":         func(c *C) { c.Locations[0].RabbitDeck = nil },
		"blank_deck: there are 16 cards":         func(c *C) { c.BlankDeck = make([]card, 16) },
		"blank_deck[0].effect":                   func(c *C) { c.BlankDeck = []card{gain(1)} },
		"blank_deck[1].amount: in card 2: 13":    func(c *C) { c.BlankDeck[slip].Amount = 13 },
		"stash_deck[0].effect":                   func(c *C) { c.StashDeck = []card{{Effect: rabbit.EffectVisit}} },
		"hunter_deck[1].effect":                  shop(card{Effect: rabbit.EffectToken}),
		"card 2: 1001 is out":                    shop(gain(1001)),
		"card 2: -13 is out":                     shop(card{Effect: rabbit.EffectMove, Amount: -13}),
		"other than 0":                           shop(card{Effect: rabbit.EffectMove}),
		"lose-turn takes no amount":              shop(card{Effect: rabbit.EffectLoseTurn, Amount: 2}),
		"hunter_deck[1].land":                    shop(card{Effect: rabbit.EffectLoseTurn, Land: true}),
		"lose-turn names no location":            shop(card{Effect: rabbit.EffectLoseTurn, To: "park"}),
		"use one of stash1, stash2":              shop(card{Effect: rabbit.EffectGoTo, To: "road"}),
		"hunter_deck[1].text":                    shop(card{Effect: rabbit.EffectLoseTurn, Text: "a\nb"}),

		"map: line 3, column":                               swap("stash4:^ #", "stash4:^"),
		"cell M1: the map is 13 by 1":                       func(c *C) { c.Map = strings.Repeat("> ", 13) },
		"cell E6: this is one space too many":               func(c *C) { c.Map = strings.Repeat(strings.Repeat("> ", 12)+"\n", 6) },
		`line 2, column 2: cell A1: unknown label "park"`:   swap("park:H:>", "park"),
		`cell G2: unknown word "zoo"`:                       swap("qr", "zoo"),
		"cell C3: vault is on the map twice":                swap("qr", "vault"),
		"cell G2: the start mark R":                         swap("qr", "R"),
		"no space has the word stash3":                      swap("stash3:", ""),
		"no space has the word shop":                        swap("shop:", ""),
		"one marked H":                                      swap("H:", ""),
		"cell D1: the road needs two":                       swap(">v", ">"),
		"cell G2: only the road":                            swap("qr:v", "qr:v^"),
		"cell G2: the arrow < leads to no space":            swap("qr:v", "qr:<"),
		"cell E1: the arrows from here never lead back":     swap("qr:v", "qr:^"),
		"cell B2: no way from the road leads to this space": swap("stash4:^ #", "stash4:^ ^"),
	} {
		c := config()
		spoil(&c)
		_, err := rabbit.New(c)
		var configErr *heist.ConfigError
		assert.ErrorAs(t, err, &configErr, want)
		assert.ErrorContains(t, err, want)
	}
}

func TestTheGameSharesNothingWithItsConfig(t *testing.T) {
	c := rabbit.DefaultConfig()
	g := newGame(t, c)
	assert.Equal(t, newGame(t, rabbit.Config{}).Info(), g.Info())
	for _, outside := range []rabbit.Config{c, g.Config()} {
		*outside.RabbitCash, *outside.HunterCash = 1, 1
		outside.Locations[0].RabbitDeck[0], outside.Locations[0].HunterDeck[0] = card{}, card{}
		outside.StashDeck[0], outside.HunterStashDeck[0], outside.BlankDeck[0] = card{}, card{}, card{}
	}
	assert.Equal(t, rabbit.DefaultConfig(), g.Config())
}

func TestAnErrorAboutACardNamesItsLocationAndTheCard(t *testing.T) {
	c := config()
	c.Locations[0].HunterDeck = []card{gain(1), {Effect: rabbit.EffectGoTo, To: "valut", Text: "A hunch"}}
	_, err := rabbit.New(c)
	assert.ErrorContains(t, err, `locations[0].hunter_deck[1].to: in "the Shop", card 2 "A hunch": unknown named location "valut": the nearest is "vault"`)

	c.Locations[0].HunterDeck[1] = card{Text: "A blank"}
	_, err = rabbit.New(c)
	assert.ErrorContains(t, err, `in "the Shop", card 2 "A blank": a card in this deck needs one of gain, pay`)
}
