package host_test

import (
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/host"
	"example.com/heist/heist/host/store"
)

func TestABadSetupNamesItsField(t *testing.T) {
	r := open(t, host.Options{})
	for field, setup := range map[string]host.Setup{
		"goal":               {Config: []byte(`{"goal":5000}`)},
		"players":            {Players: []host.Player{{}}},
		"players[1].bot":     {Players: []host.Player{{}}, OtherSeats: "oracle"},
		"players[0].name":    {Players: []host.Player{{Name: "a\x1b"}, {}}},
		"settings.clock":     {Settings: host.Settings{Clock: 30}},
		"settings.clock_bot": {Settings: host.Settings{ClockBot: true}},
	} {
		setup.Game = "pig"
		var fault *heist.ConfigError
		require.ErrorAs(t, errOf(r.Create(t.Context(), setup)), &fault)
		assert.Equal(t, field, fault.Field)
	}
}

func TestEachKeyOpensItsOwnSeatOnAnyHost(t *testing.T) {
	options := host.Options{Store: store.NewMemory()}
	first := open(t, options)
	m := first.finish()
	for _, r := range []room{first, open(t, options)} {
		for key, want := range map[string]host.Link{
			m.Players[1].Key: {ID: m.ID, Seat: 1},
			m.SpectatorKey:   {ID: m.ID, Seat: heist.Spectator},
			m.HostKey:        {ID: m.ID, Seat: heist.Spectator, Host: true},
		} {
			link, err := r.Find(t.Context(), key)
			require.NoError(t, err)
			assert.Equal(t, want, link)
			assert.Equal(t, key, m.Key(link))
		}
		for _, key := range []string{"", m.ID, m.HostKey[1:]} {
			assert.ErrorIs(t, errOf(r.Find(t.Context(), key)), host.ErrNotFound)
		}
	}
}

func TestOnlyUnfinishedMatchesCount(t *testing.T) {
	r := open(t, host.Options{MaxMatches: 1})
	r.finish()
	r.finish()
	id := r.start(host.Settings{})
	require.ErrorIs(t, errOf(r.Create(t.Context(), host.Setup{Game: "pig"})), host.ErrFull)
	require.NoError(t, r.Delete(t.Context(), id))
	r.start(host.Settings{})
}

func TestEverybodyWhoAsksGetsTheSameRematch(t *testing.T) {
	options := host.Options{Store: store.NewMemory()}
	rooms := []room{open(t, options), open(t, options)}
	r := rooms[0]
	id := r.start(host.Settings{Clock: time.Hour}, host.Player{Name: "Ada"}, host.Player{Bot: "random"})
	require.ErrorIs(t, errOf(r.Rematch(t.Context(), id)), host.ErrNotOver)
	old, err := r.Abandon(t.Context(), id, 0)
	require.NoError(t, err)

	answers := make([]host.Match, 8)
	var asking sync.WaitGroup
	for i := range answers {
		asking.Go(func() { answers[i], _ = rooms[i%2].Rematch(t.Context(), id) })
	}
	told, err := rooms[1].Wait(t.Context(), id, old.Cursor())
	require.NoError(t, err)
	asking.Wait()
	for _, next := range answers {
		require.Equal(t, told.Rematch, next.ID)
	}
	assert.Equal(t, old.Setup(), answers[0].Setup())
	assert.NotEqual(t, old.Players[0].Key, answers[0].Players[0].Key)
	all, _ := r.List(t.Context(), store.Filter{})
	assert.Len(t, all, 2)

	require.NoError(t, r.Delete(t.Context(), told.Rematch))
	another, err := r.Rematch(t.Context(), id)
	require.NoError(t, err)
	assert.Equal(t, another.ID, r.get(id).Rematch)
}
