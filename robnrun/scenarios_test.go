package robnrun_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	. "example.com/heist/robnrun"
)

func TestScenarioClues(t *testing.T) {
	for i, tc := range []struct {
		name        string
		clues, pair []Clue
	}{
		{"SCEN-1 Training", []Clue{1, 2, 3, 4, 5, 6}, []Clue{1, 2, 3, 4, 5, 8}},
		{"SCEN-2 The next robbery", []Clue{1, 3, 4, 7, 8, 9}, []Clue{1, 3, 4, 7, 8, 11}},
		{"SCEN-3 Empty pockets", []Clue{2, 6, 7, 10, 11, 12}, []Clue{2, 5, 7, 10, 11, 12}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			for players := 2; players <= 5; players++ {
				want, at := tc.clues, start(t, Config{Players: players, Scenario: i + 1})
				if players == 2 {
					want = tc.pair
				}
				assert.Equal(t, CluesOf(want...), at.position().Clues)
				assert.Equal(t, tc.name[7:], at.view(p1).Scenario)
				_, err := New(Config{Players: players, Scenario: i + 1, Clues: append(want[:5:5], 15)})
				assert.ErrorContains(t, err, "clues[5]: "+tc.name[7:]+" has no clue 15")
				assert.ErrorContains(t, err, tc.name[:6])
			}
		})
	}
}

func TestScenariosOfFreeChoice(t *testing.T) {
	for i, tc := range []struct {
		name  string
		theme Colour
	}{{"SCEN-4 The experts", Blue}, {"SCEN-5 The dead spot", Yellow}, {"SCEN-6 Red alert", Red}} {
		t.Run(tc.name, func(t *testing.T) {
			for clue := Clue(1); clue <= 16; clue++ {
				clues := slices.DeleteFunc([]Clue{2, 3, 4, 5, 7, 8}, func(c Clue) bool { return c == clue })
				_, err := New(Config{Scenario: i + 4, Clues: append(clues[:5], clue)})
				if clue == 1 || clue == 15 || clue == 16 {
					assert.ErrorContains(t, err, tc.name[:6])
				} else {
					assert.NoError(t, err)
				}
			}
			for players := 2; players <= 5; players++ {
				v := start(t, Config{Players: players, Scenario: i + 4}).view(p1)
				assert.Equal(t, tc.name[7:], v.Scenario)
				assert.Equal(t, tc.theme, slices.MaxFunc(v.Scales[:], func(a, b Scale) int { return a.Cubes - b.Cubes }).Colour)
			}
		})
	}
}

func TestSCEN_7_YourOwnScenarioTakesAnySixClues(t *testing.T) {
	at := start(t, Config{Scenario: 7, Clues: []Clue{16, 15, 1, 14, 13, 9}})
	assert.Equal(t, CluesOf(1, 9, 13, 14, 15, 16), at.position().Clues)
	own, training := newGame(t, Config{Scenario: 7}).Config(), newGame(t, Config{}).Config()
	own.Scenario = 1
	assert.Equal(t, training, own, "what is not given is as in Training")
}

func TestSCEN_8_FiveCluesAreNeverUsedWithTwoPlayers(t *testing.T) {
	for clue := Clue(1); clue <= 16; clue++ {
		_, err := New(plain(2, clue))
		if slices.Contains([]Clue{6, 9, 13, 14, 16}, clue) {
			assert.EqualError(t, err, fmt.Sprintf("clues[0]: clue %d is never used with 2 players: choose from 1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 15 (SCEN-8)", clue))
		} else {
			assert.NoError(t, err)
		}
	}
}

func TestSCEN_9_SCEN_11_EachBossDrawsSixOfTheAllowedClues(t *testing.T) {
	for _, tc := range []struct {
		players, scenario int
		never             []Clue
	}{{3, 1, nil}, {2, 1, []Clue{6, 9, 13, 14, 16}}, {4, 5, []Clue{1, 15, 16}}, {2, 6, []Clue{1, 6, 9, 13, 14, 15, 16}}} {
		g := newGame(t, Config{Players: tc.players, Scenario: tc.scenario, RandomClues: true})
		var drawn Clues
		for seed := range uint64(20) {
			m, err := heisttest.Play(g, nil, seed, 1000)
			require.NoError(t, err)
			events := m.Events(heist.Spectator, 0)
			for i, e := range events {
				if e.Kind == EventBoss {
					require.Equal(t, 6, events[i+1].Clues.Len())
					drawn |= events[i+1].Clues
				}
			}
		}
		assert.Equal(t, ^CluesOf(tc.never...), drawn)
	}
}
