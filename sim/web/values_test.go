package web

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestValuesRankTheMovesOfTheSeatThatIsDue(t *testing.T) {
	c, _ := open(t, site{Games: pigWith(nil), Chance: seeded})
	m := c.create(`{"game":"pig","config":{"goal":10}}`)
	c.refused(c.get(m.Players[1].Key, "/values"), 422, "not-your-turn")
	c.refused(c.get(m.SpectatorKey, "/values"), 403, "spectator")

	key := m.Players[0].Key
	u := c.update(key)
	r := c.get(key, "/values")
	for r.status == http.StatusServiceUnavailable { // a busy machine played no game in time
		r = c.get(key, "/values")
	}
	got := decode[valuesReply](t, r)
	assert.Equal(t, u.Turn, got.Turn)
	require.Len(t, got.Values, len(u.Moves))
	assert.GreaterOrEqual(t, got.Values[0].Chance.Value, got.Values[1].Chance.Value, "the best is first")
	assert.Positive(t, got.Values[0].Games)
}
