package bot

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"

	bb "example.com/heist/burglebros"
)

func TestThePoorestBurglarsStealthIsTheDearest(t *testing.T) {
	s := newStage(t, bb.Hacker, bb.Peterman, bb.Hawk).safeAtA1().put(1, "1A1").put(2, "1A1")
	s.Burglars[1].Stealth, s.Burglars[2].Stealth = 1, 0
	v := s.game.View(s.state(), 0)
	price := plannerOf(t, newBuilding(s.game, smartWeights), &v).price
	assert.IsIncreasing(t, []float32{price[0][0], price[1][0], price[2][0]})
	assert.IsNonDecreasing(t, price[0][:])
}

func TestDoesNotKeepAGuardBetweenTwoAlarmsForEver(t *testing.T) {
	// Upstairs is dangerous. Downstairs is quite safe for as long as each burglar trips
	// the Fingerprint in 1B3, which turns the guard back just short of the alarm in 1A1.
	data, err := os.ReadFile("testdata/two-alarms.json")
	require.NoError(t, err)
	g := newGame(t, bb.Config{Stealth: 1})
	state, err := g.UnmarshalState(data)
	require.NoError(t, err)
	bot, r := Smart(g), heist.Seeded(1)
	for range 3000 {
		v := g.View(state, 0)
		if v.Status.Over() || !v.Room(bb.RoomAt(0, 0, 0)).Alarm {
			return
		}
		seat := v.Status.Due.First()
		m, err := bot.Choose(v, seat, g.Moves(state, seat, nil), r)
		require.NoError(t, err)
		state, err = g.Apply(state, seat, m, r, nil)
		require.NoError(t, err)
	}
	t.Error("the alarm still rings")
}
