package rabbit_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/rabbit"
	"example.com/heist/rabbit/bot"
)

type options = heisttest.Options[rabbit.State, rabbit.Move, rabbit.View, rabbit.Event]

// configs is every player count under every option, and two odd tables: one
// poor with ten digits, and one whose cards chain round a loop of four spaces.
// Three more have the first rules, and in the last every try captures.
func configs() (list []rabbit.Config) {
	for players := 2; players <= 6; players++ {
		for o := range rabbit.Option(3) {
			list = append(list, rabbit.Config{Players: players, Option: o})
		}
	}
	nothing, seat := 0, p3
	chain := config(card{Effect: rabbit.EffectMove, Amount: 12, Land: true}, card{Effect: rabbit.EffectMove, Amount: -3, Land: true},
		card{Effect: rabbit.EffectGoTo, To: "vault", Land: true}, card{Effect: rabbit.EffectRollAgain}, pay(40))
	chain.Players, chain.MaxRounds, chain.EscapeSteps, chain.Option = 6, 15, 7, rabbit.OptionSurvival
	chain.HunterStashDeck = []card{pay(35), {Effect: rabbit.EffectGoTo, To: "shop", Land: true}}
	chain.Map = `
		qr:>      road:H:v> stash1:> stash2:v
		shop:^    key:<     #        stash3:v
		vault:^   R:<       <        stash4:<`
	list = append(list, rabbit.Config{Digits: 10, RabbitSeat: &seat, RabbitCash: &nothing, HunterCash: &nothing, MaxRounds: 30}, chain)
	chain.Rules = 1
	return append(list, rabbit.Config{Rules: 1}, rabbit.Config{Rules: 1, Players: 6, Option: rabbit.OptionFortune}, chain, rabbit.Config{CaptureRoll: 1})
}

func laws(g *rabbit.Game) options {
	c, first, second, none := g.Config(), g.NewViewer(), g.NewViewer(), heist.Scripted()
	var states [2]rabbit.State // out here, so that a long soak does not allocate them
	return options{
		Bots: []heist.Bot[rabbit.Move, rabbit.View]{bot.Smart(g)},
		Transition: func(before rabbit.State, _ heist.Seat, _ rabbit.Move, after rabbit.State, events []heist.Entry[rabbit.Event]) error {
			states = [2]rabbit.State{before, after}
			was := first.View(&states[0], heist.Spectator)
			now := second.View(&states[1], (was.Rabbit+1)%heist.Seat(c.Players))
			if back, err := g.Sample(now, none); err != nil || back != after {
				return errors.Join(errors.New("a hunter's view does not give the state back"), err)
			}
			return errors.Join(cashIsKept(&was, &now, events), decksAreKept(&c, &was.Decks, &now.Decks))
		},
		Paid:  func(t transition) map[string]int { return paid(g, t) },
		Harms: harms(g),
		Invariant: func(s rabbit.State) error {
			states[0] = s
			for _, digit := range first.View(&states[0], heist.Spectator).Code {
				if digit.Matched != (digit.Value != rabbit.Unknown) {
					return errors.New("a spectator sees other digits than the matched ones")
				}
			}
			return nil
		},
		Disguise: func(s rabbit.State, seat heist.Seat, r *heist.Rand) rabbit.State {
			p := g.Position(s)
			if seat != p.Rabbit && seat != heist.Spectator {
				return s
			}
			digits := heist.Below(c.Digits + 1).Without(0)
			if c.Digits == 10 {
				digits = heist.Below(10)
			}
			for i, digit := range p.Code {
				if !digit.Matched && digit.Value != rabbit.Unknown {
					p.Code[i].Value = r.Draw(heist.Draw{From: digits.AndNot(digit.Missed)})
				}
			}
			for i := range p.Votes {
				p.Votes[i] = r.Draw(heist.Draw{From: digits})
			}
			twin, err := g.FromPosition(p)
			if err != nil {
				panic(err)
			}
			return twin
		},
	}
}

type transition = heisttest.Transition[rabbit.State, rabbit.Move, rabbit.Event]

// paid reads what a move itself took from the events that open it.
func paid(g *rabbit.Game, t transition) map[string]int {
	for _, entry := range t.Events {
		switch e := entry.Event; {
		case e.Kind == rabbit.EventAlliance:
			continue
		case e.Seat == t.Seat && (e.Kind == rabbit.EventPay || e.Kind == rabbit.EventShare):
			return map[string]int{"dollar": e.Amount}
		case e.Kind == rabbit.EventLoseTurn:
			return map[string]int{"turn": 1}
		case e.Kind == rabbit.EventSale, e.Kind == rabbit.EventVault && g.Role(t.Before, t.Seat) == "hunter":
			return map[string]int{"key": 1}
		}
		break
	}
	return map[string]int{}
}

func harms(g *rabbit.Game) func(transition) []string {
	return func(t transition) []string { return []string{g.Status(t.After).Ending} }
}

// cashIsKept holds that cash changes only by what the bank pays and is paid.
func cashIsKept(was, now *rabbit.View, events []heist.Entry[rabbit.Event]) error {
	lost := was.Vault - now.Vault
	for seat := range was.Players {
		lost += was.Players[seat].Cash - now.Players[seat].Cash
	}
	for i := range events {
		switch e := &events[i].Event; e.Kind {
		case rabbit.EventGain, rabbit.EventFill:
			lost += e.Amount
		case rabbit.EventPay:
			lost -= e.Amount
		}
	}
	if lost != 0 {
		return fmt.Errorf("$%d has gone", lost)
	}
	return nil
}

func decksAreKept(c *rabbit.Config, was, now *rabbit.Decks) error {
	if !now.Stash.AndNot(was.Stash).Empty() {
		return errors.New("the stash deck has grown")
	}
	kept := cycles(was.Blank, now.Blank, len(c.BlankDeck)) && cycles(was.HunterStash, now.HunterStash, len(c.HunterStashDeck))
	for i, l := range c.Locations {
		kept = kept && cycles(was.Locations[i].Rabbit, now.Locations[i].Rabbit, len(l.RabbitDeck)) &&
			cycles(was.Locations[i].Hunter, now.Locations[i].Hunter, len(l.HunterDeck))
	}
	if !kept {
		return errors.New("a deck has lost its order")
	}
	return nil
}

// cycles reports whether a pile has only grown, or once whole has turned round.
func cycles(was, now rabbit.Pile, size int) bool {
	if was == now || was == 0 {
		return true
	}
	old, cards := slices.AppendSeq(make([]int, 0, 15), was.All()), slices.AppendSeq(make([]int, 0, 15), now.All())
	first := slices.Index(cards, old[0])
	return len(cards) >= len(old) && (first == 0 || first > 0 && len(cards) == size) &&
		slices.Equal(old, slices.Concat(cards[first:], cards[:first])[:len(old)])
}

func TestContract(t *testing.T) {
	for i, c := range configs() {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			g := newGame(t, c)
			opts := laws(g)
			opts.Seed, opts.Games, opts.Stride = uint64(i), 3, 10
			if testing.Short() {
				opts.Games, opts.Stride = 1, 40
			}
			heisttest.Check(t, g, opts)
		})
	}
}

func TestSoak(t *testing.T) {
	for i, c := range configs() {
		g := newGame(t, c)
		opts := laws(g)
		if opts.Seed, opts.Games = uint64(i), 60; testing.Short() {
			opts.Games = 5
		}
		heisttest.Soak(t, g, opts)
	}
}

// Two games have the same moves and draws, and codes that differ in the last
// digit. They must look alike to the Rabbit until a guess tells them apart.
func TestSET_3_TheRabbitCannotTellTwoCodesApart(t *testing.T) {
	g := newGame(t, rabbit.Config{Players: 2, Digits: 9, RabbitSeat: new(heist.Seat)})
	compared := 0
	for seed := range uint64(10) {
		var matches [2]rabbit.Match
		dice, r := [2]*heist.Rand{heist.Seeded(seed), heist.Seeded(seed)}, heist.Seeded(seed, 1)
		for i := range matches {
			matches[i], _ = heist.NewMatch(g, dice[i])
		}
		for !matches[0].Status().Over() {
			turn, seat := matches[0].Turn(), matches[0].Status().Due.First()
			moves := matches[0].Moves(seat)
			move := moves[r.IntN(len(moves))]
			for i := range matches {
				if turn == 3 {
					move.Digit = uint8(1 + i)
				}
				var err error
				matches[i], err = matches[i].Play(turn, seat, move, dice[i])
				require.NoError(t, err)
			}
			if matches[0].View(p1).Code[3].Matched || matches[1].View(p1).Code[3].Matched {
				break
			}
			require.Equal(t, matches[0].View(p1), matches[1].View(p1))
			require.Equal(t, matches[0].Events(p1, turn+1), matches[1].Events(p1, turn+1))
			require.Equal(t, matches[0].Moves(p1), matches[1].Moves(p1))
			compared++
		}
	}
	require.Greater(t, compared, 500)
}

func TestNoAllocations(t *testing.T) {
	heisttest.CheckAllocs(t, newGame(t, rabbit.Config{}))
	heisttest.CheckAllocs(t, newGame(t, configs()[16]))
}

func TestEveryRuleHasATest(t *testing.T) { heisttest.CheckRules(t, ".") }

func TestEveryRuleIsCitedWhereItIsDecided(t *testing.T) { heisttest.CheckCited(t, ".") }

func TestStoredRecords(t *testing.T) { heisttest.CheckStored(t, rabbit.New, "testdata/records") }

func FuzzText(f *testing.F) {
	g := newGame(f, rabbit.Config{})
	heisttest.Fuzz(f, g, bot.Smart(g))
}

func FuzzConfig(f *testing.F) {
	heisttest.FuzzConfig(f, rabbit.New, rabbit.Config{}, config(), configs()[15], configs()[16])
}
