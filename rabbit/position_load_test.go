package rabbit_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	"example.com/heist/rabbit"
)

func TestBadPositionsAreRefusedByField(t *testing.T) {
	type P = rabbit.Position
	c := option(rabbit.OptionFortune)
	c.Players = 3
	g, fresh := newGame(t, c), start(t, c, 0)
	setup := fresh.g.Position(fresh.s)
	cases := map[string]func(p *P){
		"has format 2":             func(p *P) { p.Format = 2 },
		"phase: not-started":       func(p *P) { p.Phase = rabbit.PhaseNotStarted },
		"round: 101":               func(p *P) { p.Round = 101 },
		"rabbit: 3":                func(p *P) { p.Rabbit = 3 },
		"turn.seat: -1":            func(p *P) { p.Turn.Seat = -1 },
		"turn.again":               func(p *P) { p.Turn.Again = 3 },
		"turn.allied":              func(p *P) { p.Turn.Allied = true },
		"tokens: 256":              func(p *P) { p.Tokens = 256 },
		"refill_in: it is above 0": func(p *P) { p.Vault = 0 },
		"refill_in: 5":             func(p *P) { p.Vault, p.RefillIn = 0, 5 },
		"players: the list has 2":  func(p *P) { p.Players = p.Players[:2] },
		"players[1].at: B2":        func(p *P) { p.Players[1].At = cell("B2") },
		"players[2].cash":          func(p *P) { p.Players[2].Cash = 1_000_000_000 },
		"the Rabbit has no key":    func(p *P) { p.Players[0].Key = true },
		"alliances[0]":             func(p *P) { p.Alliances = []rabbit.Alliance{{Proposer: p2, Partner: p2}} },
		"alliances[1]":             func(p *P) { p.Alliances = []rabbit.Alliance{{Proposer: p2, Partner: p3}, {Proposer: p3, Partner: p2}} },
		"code[1].value: 3":         func(p *P) { p.Code[1].Value = 3 },
		"code[0].missed":           func(p *P) { p.Code[0].Missed = heist.SetOf(1) },
		"question.picked: 4":       func(p *P) { *p = setup; p.Question.Picked = 4 },
		"has not been picked":      func(p *P) { *p = setup; p.Code[2].Value = 1 },
		"nothing is generated":     func(p *P) { *p = setup; p.Code[2].Matched = true },
		"phase: code needs":        func(p *P) { *p = setup; p.Turn.Seat = p2 },
		"votes: there are none":    func(p *P) { p.Votes = []int{1} },
		"votes: 7 is not":          func(p *P) { *p = setup; p.Votes = []int{7} },
		"turn.getaway":             func(p *P) { p.Turn.Getaway = true },
		"turn.cornered: 9":         func(p *P) { p.Turn.Cornered = 9 },
		"decks.locations":          func(p *P) { p.Decks.Locations = make([]rabbit.Piles, 2) },
		"decks.stash":              func(p *P) { p.Decks.Stash = heist.SetOf(2) },
		"decks.blank":              func(p *P) { p.Decks.Blank = rabbit.PileOf(3) },
		"decks.hunter_stash":       func(p *P) { p.Decks.HunterStash = 0x11 },
		"fortune made, it is over": func(p *P) { p.Players[0].Cash = 200 },
		"phase: roll needs":        func(p *P) { p.Turn.Again = rabbit.AgainOwed },
		`ending: "" is not one of`: func(p *P) { p.Phase = rabbit.PhaseOver },
	}
	for phase := rabbit.PhaseFork; phase < rabbit.PhaseOver; phase++ {
		cases["phase: "+phase.String()+" needs"] = func(p *P) { p.Phase = phase }
	}
	for _, ending := range []string{rabbit.EndingCaptured, rabbit.EndingVault, rabbit.EndingSurvived, rabbit.EndingFortune, rabbit.EndingTime} {
		cases[`ending: "`+ending+`" needs`] = func(p *P) { p.Phase, p.Ending = rabbit.PhaseOver, ending }
	}
	for want, spoil := range cases {
		p := g.Position(sit(t, c, position(p2, "B1 A1 A3")).s)
		spoil(&p)
		_, err := g.FromPosition(p)
		assert.ErrorContains(t, err, want)
	}
}

func TestBadPositionTextIsRefused(t *testing.T) {
	g := newGame(t, rabbit.Config{})
	for text, want := range map[string]string{
		`{"format": 2, "weather": "fog"}`:           "format 2",
		`{"format": 1, "weather": "fog"}`:           "weather",
		`{"format": 1, "decks": {"blank": [1, 1]}}`: "at most once",
		`{"format": 1, "decks": {"blank": 1}}`:      "list of card numbers",
	} {
		_, err := g.UnmarshalState([]byte(text))
		assert.ErrorContains(t, err, want)
	}
}

func TestAForeignStateIsRefused(t *testing.T) {
	g := newGame(t, rabbit.Config{Players: 2})
	for _, s := range []rabbit.State{{}, start(t, rabbit.Config{Players: 6}, 5).s} {
		assert.Equal(t, heist.Status{Ending: heist.NotStarted}, g.Status(s))
		assert.Empty(t, g.Moves(s, p1, nil))
		assert.Empty(t, g.Role(s, p1))
		assert.ErrorIs(t, g.Check(s, p1, rabbit.Move{Kind: rabbit.MoveDigit, Digit: 1}), heist.ErrNotStarted)
		_, err := g.MarshalState(s)
		assert.ErrorIs(t, err, heist.ErrNotStarted)
	}
}

// busy is a position with something in every field.
func busy(t *testing.T) table {
	t.Helper()
	p := position(p2, "E1 B3 B3 D2")
	p.Phase, p.Question = rabbit.PhaseSale, rabbit.Question{Asked: p3, Buyer: p2, Amount: 15}
	p.Turn = rabbit.Turn{Seat: p2, Again: rabbit.AgainUsed, Drawn: 1, Allied: true}
	p.Players[p3].Key, p.Players[p4].Waits, p.Players[p4].Parted = true, true, true
	p.Alliances, p.Tokens, p.Vault, p.RefillIn = []rabbit.Alliance{{Proposer: p2, Partner: p3}}, 1, new(0), 2
	p.Matched, p.Missed = []int{1}, map[int][]int{2: {1}}
	p.stash, p.Seen = []int{1}, map[string][]int{"blank": {2, 0}, "shop-hunter": {0}}
	return sit(t, config(), p)
}

func TestTheDigestIsFrozen(t *testing.T) {
	tb := busy(t)
	assert.Equal(t, "1 sale 0,0,land,15,2,1,0, r5 R0 t1,used,1a E1$30 B3$30 B3$30k D2$30wp 1+2 T1 V0,2 1m/0 2/2 2/0 1/0 S2 ca...a.", tb.g.Digest(tb.s))
}

func TestOneErrorListsEveryFault(t *testing.T) {
	tb := sit(t, config(), position(p1, "B1 A1"))
	p := tb.g.Position(tb.s)
	p.Tokens, p.Code[3].Value, p.Players[p1].At = -1, 7, cell("B2")
	_, err := tb.g.FromPosition(p)
	assert.EqualError(t, err, "tokens: -1 is out of range: use 0 to 99; players[0].at: B2 is not a space; code[3].value: 7 is not one of [1 2]")
}
