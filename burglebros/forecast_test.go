package burglebros_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
)

// listed is a forecast made the slow way, from the kernel's list of outcomes.
type listed struct {
	rooms  map[bb.Room]float64
	caught float64
	seen   map[heist.Seat]float64 // heist.Spectator stands for anybody
	walks  [][]bb.Room            // the guards' steps in each outcome
	budget int
}

// add plays a move in every way, and then every answer to each question that is left of the turn.
func (l *listed) add(g *bb.Game, s bb.State, m bb.Move, weight float64, walked []bb.Room, sighted heist.Seats) error {
	for o, err := range heist.Outcomes(g, s, g.Status(s).Due.First(), m, l.budget) {
		if l.budget--; err != nil {
			return err
		}
		odds, _ := o.Odds.Float64()
		odds *= weight
		walk, seen, over := slices.Clone(walked), sighted, false
		for _, entry := range o.Value.Events {
			switch e := entry.Event; e.Kind {
			case bb.EventStep, bb.EventReturn:
				if !slices.Contains(walk, e.At) {
					l.rooms[e.At] += odds
				}
				walk = append(walk, e.At)
			case bb.EventCaught:
				l.caught += odds
				seen = l.sight(seen, e.Seat, odds)
			case bb.EventSeen, bb.EventHide:
				seen = l.sight(seen, e.Seat, odds)
			case bb.EventTurn:
				over = true
			}
		}
		answers := g.Moves(o.Value.State, g.Status(o.Value.State).Due.First(), nil)
		if hide := (bb.Move{Kind: bb.MoveHide}); slices.Contains(answers, hide) {
			answers = []bb.Move{hide}
		}
		if over || len(answers) == 0 {
			l.walks = append(l.walks, walk)
			continue
		}
		for _, answer := range answers {
			if err := l.add(g, o.Value.State, answer, odds/float64(len(answers)), walk, seen); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *listed) sight(seen heist.Seats, who heist.Seat, odds float64) heist.Seats {
	if seen == 0 {
		l.seen[heist.Spectator] += odds
	}
	if !seen.Has(who) {
		l.seen[who] += odds
	}
	return seen.With(who)
}

// checkForecast returns false if the outcomes are too many to list.
func checkForecast(t require.TestingT, g *bb.Game, s bb.State, budget int) bool {
	want := listed{rooms: map[bb.Room]float64{}, seen: map[heist.Seat]float64{}, budget: budget}
	err := want.add(g, s, bb.Move{Kind: bb.MoveEnd}, 1, nil, 0)
	if errors.Is(err, heist.ErrTooManyOutcomes) {
		return false
	}
	require.NoError(t, err)
	v := g.View(s, 0)
	got, err := g.Forecast(v)
	require.NoError(t, err)
	require.True(t, got.Exact)
	require.Equal(t, v.EventDue, got.Event)
	require.InDelta(t, want.caught, got.Caught, 1e-9)
	require.InDelta(t, want.seen[heist.Spectator], got.Seen, 1e-9)
	for seat, chance := range got.SeenBySeat {
		require.InDelta(t, want.seen[heist.Seat(seat)], chance, 1e-9)
	}
	require.Len(t, got.Rooms, len(want.rooms))
	for _, r := range got.Rooms {
		require.InDelta(t, want.rooms[r.At], r.Chance, 1e-9, "%v in\n%v", r.At, v)
	}
	for _, walk := range want.walks {
		if !got.Event || len(v.NextEvents) > 0 {
			require.Equal(t, got.Path, append([]bb.Room{}, walk[:min(len(got.Path), len(walk))]...), "every outcome starts with the path")
		}
	}
	return true
}

func TestForecastMatchesListedOutcomes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, s := patrolScene(t)
		p := g.Position(s)
		for f := range p.Floors {
			p.Floors[f].Die = min(p.Floors[f].Die, 3)
		}
		p.Burglars[0].Stealth = rapid.IntRange(0, 1).Draw(t, "stealth")
		s, err := g.FromPosition(p)
		require.NoError(t, err)
		checkForecast(t, g, s, 1000)
	})
}

// Each event is played in a scene with all that a guard can meet on his way.
func TestForecastCountsEveryEvent(t *testing.T) {
	const busy = `1A1 thermo; 1A2 plain; 1B1 plain; 1C4 camera; 2B1 camera; 1B3 foyer; 1C2 laboratory open; 1D2 plain alarm; 2A1 foyer; P3 2B1;
		P2 1B3 stealth=0; G1 1D4>1D2 die=1; G2 2C1>2A1 die=1`
	const calm = `P1 1B2; 1B2 lavatory stealth=1 wall_east wall_south; 1A2 plain; 1B1 plain; 2B2 atrium; P2 2B2 stealth=0; P3 1C2; G1 1C1>1B1; G2 2D4>2C4`
	for card := range bb.AllEvents.All() {
		for _, scene := range []string{busy, calm} {
			if testing.Short() && scene == calm {
				continue
			}
			g, s := stage(t, fmt.Sprintf("config players=3; table next_events=%v; %s", card, scene))
			assert.True(t, checkForecast(t, g, s, 50_000), card)
		}
	}
}

func TestForecastOfRareScenes(t *testing.T) {
	for _, scene := range []string{
		"P1 rigger; G1 die=1; 1A2 plain; 1B1 plain; events spent crash",
		"config players=1; G1 die=1; 1A2 plain; 1B1 plain",
		"P1 peterman 1D3 stealth=0; P2 rigger; 1D2 plain; 1C3 wall_east; G1 1C4>1A4 die=1; table next_events=go-with-your-gut",
		"P1 spotter; patrol spent; G1 1D4>1C4 die=4 next_patrol=1B2 buried_patrol=1B1; turn spent=3",
		"P1 raven; table crow=1C3; G1 1D4>1C4 die=4; turn spent=3",
		"P1 acrobat 1D4 stealth=0; turn debt spent=3",
		"config lost_visual; G1 1D4>1C4 die=3; turn spent=3",
		"config lost_visual; G1 lost lost_visual_seen die=1; P1 stealth=0; turn spent=3",
		"config lost_visual; G1 lost lost_visual_seen die=1; table next_events=daydreaming",
		"P1 1C4 stealth=1; P2 1C4; 1C4 lavatory stealth=1; G1 1D4>1B4 die=3; turn spent=3",
		"safes open; P1 3A1; table next_events=freight-elevator",
		"1A1 camera; 1C4 camera; G1 die=4; P2 effects=video-loop; turn spent=3",
	} {
		g, s := stage(t, scene)
		assert.True(t, checkForecast(t, g, s, 50_000), scene)
	}
}

func forecast(t *testing.T, scene string) bb.Forecast {
	g, s := stage(t, scene)
	f, err := g.Forecast(g.View(s, 0))
	require.NoError(t, err)
	return f
}

func TestForecastByHand(t *testing.T) {
	// He reaches the corner A4, and has one move for a card that is any of the
	// 15 others. Going clockwise he turns north for all but the 3 of row 4.
	data, err := json.Marshal(forecast(t, "P1 1A3 stealth=0; G1 1B4>1A4; turn spent=3"))
	require.NoError(t, err)
	var f bb.Forecast
	require.NoError(t, json.Unmarshal(data, &f))
	assert.Equal(t, []bb.Room{room("1A4")}, f.Path)
	assert.Equal(t, "[{1A3 0.8} {1A4 1} {1B4 0.2}]", fmt.Sprintf("%.4v", f.Rooms))
	assert.InDelta(t, 0.8, f.Caught, 1e-9)
	assert.False(t, f.Event || f.Choices)

	f = forecast(t, "1A1 thermo")
	assert.Equal(t, []bb.Room{room("1C4"), room("1B4"), room("1A4")}, f.Path, "the Thermo's alarm adds a move, and the event is left out")
	assert.True(t, f.Event && f.Choices)
}

func TestForecastLeavesOutAnEventThatIsTooWide(t *testing.T) {
	f := forecast(t, `table next_events=brown-out; G1 1D4>1A1 die=1; 1A1 alarm; 1B1 laser alarm; 1C1 laser alarm; 1A2 laser alarm;
		1B2 motion alarm; 1D1 alarm`)
	assert.False(t, f.Exact)
	assert.Contains(t, f.Rooms, bb.RoomChance{At: room("1A1"), Chance: 1})
}

func TestForecastOutsideATurn(t *testing.T) {
	g := newGame(t, bb.Config{})
	f, err := g.Forecast(g.View(start(t, g, 1), 0))
	require.NoError(t, err)
	assert.Empty(t, f.Rooms)
	_, err = g.Forecast(bb.View{})
	assert.ErrorContains(t, err, "the view is not valid: burglars: the list has 0")
}
