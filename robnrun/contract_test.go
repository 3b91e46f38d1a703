package robnrun_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	. "example.com/heist/robnrun"
	"example.com/heist/robnrun/bot"
	"example.com/heist/robnrun/robnruntest"
)

type options = heisttest.Options[State, Move, View, Event]

// everyConfig returns each scenario at each player count, and the variations.
func everyConfig() map[string]Config {
	all := map[string]Config{}
	for players := 2; players <= MaxPlayers; players++ {
		for scenario := 1; scenario <= 6; scenario++ {
			all[fmt.Sprintf("scenario %d for %d", scenario, players)] = Config{Players: players, Scenario: scenario}
		}
		all[fmt.Sprintf("random clues for %d", players)] = lenient(Config{Players: players, RandomClues: true})
	}
	for players := 2; players <= MaxPlayers; players++ {
		all[fmt.Sprintf("version 1 for %d", players)] = Config{Rules: 1, Players: players, Scenario: players - 1}
	}
	all["squares for sale"] = Config{BuySquares: true}
	all["weak clues"] = Config{Scenario: 5, Clues: []Clue{4, 6, 7, 10, 13, 14}}
	all["cards on the move"] = lenient(plain(4, 6, 9, 11, 13, 14, 16))
	all["a crew of two who swap"] = lenient(plain(3, 8, 12, 13, 14, 15, 16))
	all["the limits"] = extreme()
	return all
}

// extreme has the most cards out of the stack, and the fewest safes.
func extreme() Config {
	c := Config{
		Players: 5, Scenario: 7, RandomClues: true, RouteLength: 24, PoliceLead: 15, PoliceOnSuccess: new(0), PoliceOnFailure: 1,
		DealerPrice: 1, BuySquares: true, DrivePrice: 20, BagGold: new(3), Station: &Cubes{Yellow: 1}, Dealers: []Quarter{SouthEast, SouthEast, SouthEast, NorthWest},
		Scales:     Scales{Yellow: []int{6, 5, 0, 1}, Green: []int{8, 8, 2, 2}, Red: []int{9, 9, 9, 0}},
		ToolCopies: []int{15, 11, 6, 6, 6, 6, 6}, Safes: DefaultConfig().Safes[54:],
	}
	for i := range 11 {
		c.Buildings = append(c.Buildings, Building{Name: fmt.Sprint("Bank ", i), Quarter: SouthEast, Safes: 1})
	}
	return c
}

func kitOptions(g *Game) options {
	return options{Bots: []heist.Bot[Move, View]{bot.Smart(g), bot.Expert(g), bot.Novice(g)}, Invariant: invariant(g), Laws: robnruntest.Laws(g), Disguise: disguise(g), MaxSteps: 3000,
		Paid: paid(g), Harms: harms(g),
	}
}

func TestContract(t *testing.T) {
	for name, c := range everyConfig() {
		t.Run(name, func(t *testing.T) {
			g := newGame(t, c)
			opts := kitOptions(g)
			opts.Bots = opts.Bots[(c.Players+c.Scenario)%len(opts.Bots):] // so few games reach only the first
			opts.Games, opts.Stride, opts.Seed = short(3, 2), short(16, 80), uint64(c.Players*10+c.Scenario)
			heisttest.Check(t, g, opts)
		})
	}
}

func TestSoak(t *testing.T) {
	for name, c := range everyConfig() {
		t.Run(name, func(t *testing.T) {
			g := newGame(t, c)
			opts := kitOptions(g)
			if opts.Games = short(50, 5); name == "the limits" {
				opts.Games /= 5 // these games are far longer
			}
			heisttest.Soak(t, g, opts)
		})
	}
}

func TestStepsDoNotAllocate(t *testing.T) {
	for _, c := range []Config{{}, {Players: 2, Scenario: 3}, extreme()} {
		heisttest.CheckAllocs(t, newGame(t, c))
	}
}

func TestEveryRuleOnThePageHasATest(t *testing.T) { heisttest.CheckRules(t, ".") }

func TestEveryRuleIsCitedWhereItIsDecided(t *testing.T) { heisttest.CheckCited(t, ".") }

func TestStoredRecordsStillReplay(t *testing.T) {
	heisttest.CheckStoredWith(t, New, "testdata/records", robnruntest.Laws)
}

func FuzzText(f *testing.F) {
	g := newGame(f, lenient(Config{Players: 3, RandomClues: true, Safes: DefaultConfig().Safes[:20]}))
	heisttest.Fuzz(f, g, bot.Smart(g))
}

func FuzzConfig(f *testing.F) {
	heisttest.FuzzConfig(f, New, Config{}, Config{Players: 2, Scenario: 5, Clues: []Clue{2, 3, 4, 5, 7, 8}, RouteCubes: make([]Colour, 5)}, extreme())
}

// invariant holds that a state is a valid position.
func invariant(g *Game) func(State) error {
	return func(s State) error {
		p := g.Position(s)
		if back, err := g.FromPosition(p); err != nil || back != s {
			return errors.Join(errors.New("the state does not follow from its position"), err)
		}
		return nil
	}
}

// disguise changes what the rules hide from a seat. Each change is kept if the
// position is still valid, which means that every clue given is still true.
func disguise(g *Game) func(State, heist.Seat, *heist.Rand) State {
	safes := len(g.Config().Safes)
	return func(s State, viewer heist.Seat, r *heist.Rand) State {
		for range 12 {
			p := g.Position(s)
			if len(p.Safes) == 0 {
				break
			}
			if viewer != p.Boss && (p.Hands == nil || r.IntN(3) == 0) {
				p.Safes[r.IntN(len(p.Safes))] = 1 + r.IntN(safes)
			} else if p.Hands != nil {
				disguiseCards(&p, viewer, r)
			}
			if twin, err := g.FromPosition(p); err == nil {
				s = twin
			}
		}
		return s
	}
}

// disguiseCards swaps one card that the viewer cannot see for another.
func disguiseCards(p *Position, viewer heist.Seat, r *heist.Rand) {
	other := Dynamite + Tool(r.IntN(8))
	swap := func(heap *Tools) {
		if all := slices.Collect(heap.All()); len(all) > 0 {
			*heap = heap.Minus(ToolsOf(all[r.IntN(len(all))])).With(other)
		}
	}
	seat := heist.Seat(r.IntN(len(p.Hands)))
	if seat == viewer || seat == p.Boss {
		if viewer != p.Boss && r.IntN(2) == 0 {
			swap(&p.Alarm)
		} else {
			swap(&p.Bin)
		}
		return
	}
	next := func(seat heist.Seat) heist.Seat {
		for seat = (seat + 1) % heist.Seat(len(p.Hands)); seat == p.Boss; {
			seat = (seat + 1) % heist.Seat(len(p.Hands))
		}
		return seat
	}
	switch h := &p.Hands[seat]; {
	case h.Act == ActPlayed && r.IntN(2) == 0:
		h.Played = other
	case h.Duds != 0 && r.IntN(2) == 0:
		h.Duds = 0
	case (p.Phase == PhaseShow || p.Phase == PhaseGive) && p.Pending.Shown[seat] != NoTool:
		p.Pending.Shown[seat] = other
		if p.Phase == PhaseGive {
			p.Pending.Advice ^= seat.Only()
		}
	default:
		swap(&h.Cards)
	}
	// A card that passed between two others is a secret too.
	for i := range p.Notes {
		if p.Notes[i].Clue == CluePassOn && next(seat) != viewer && r.IntN(2) == 0 {
			p.Notes[i].Shown[seat], p.Hands[next(seat)].Gift = other, NoTool
		}
	}
}
