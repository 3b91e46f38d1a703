package rabbit_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/rabbit"
	"example.com/heist/rabbit/bot"
	"example.com/heist/rabbit/rabbittest"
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
	c := g.Config()
	return options{
		Bots: []heist.Bot[rabbit.Move, rabbit.View]{bot.Smart(g)},
		Laws: rabbittest.Laws(g),
		Transition: func(_ rabbit.State, _ heist.Seat, _ rabbit.Move, after rabbit.State, _ []heist.Entry[rabbit.Event]) error {
			hunter := (g.View(after, heist.Spectator).Rabbit + 1) % heist.Seat(c.Players)
			if back, err := g.Sample(g.View(after, hunter), heist.Scripted()); err != nil || back != after {
				return errors.Join(errors.New("a hunter's view does not give the state back"), err)
			}
			return nil
		},
		Paid:  func(t transition) map[string]int { return paid(g, t) },
		Harms: harms(g),
		Invariant: func(s rabbit.State) error {
			for _, digit := range g.View(s, heist.Spectator).Code {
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

type transition = rabbittest.Transition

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

func TestContractOnGeneratedConfigs(t *testing.T) {
	for seed := range 12 {
		g := newGame(t, rabbittest.Configs().Example(seed))
		opts := laws(g)
		opts.Seed, opts.Games, opts.Stride = uint64(seed), 2, 20
		heisttest.Check(t, g, opts)
	}
}

func TestSoak(t *testing.T) {
	for i, c := range configs() {
		g := newGame(t, c)
		opts := laws(g)
		if opts.Seed, opts.Games = uint64(i), 25; testing.Short() {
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

func TestStoredRecords(t *testing.T) {
	heisttest.CheckStoredWith(t, rabbit.New, "testdata/records", rabbittest.Laws)
}

func FuzzText(f *testing.F) {
	g := newGame(f, rabbit.Config{})
	heisttest.Fuzz(f, g, bot.Smart(g))
}

func FuzzConfig(f *testing.F) {
	heisttest.FuzzConfig(f, rabbit.New, rabbit.Config{}, config(), configs()[15], configs()[16])
}
