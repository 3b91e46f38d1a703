package web

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist/explain"
	"example.com/heist/heist/host"
)

func (c client) takeBack(key string, seen update) reply {
	return c.post(key, "/take-back", fmt.Sprintf(`{"cursor":%q}`, seen.Cursor))
}

func TestATakeBackReachesTheStreamsAndMakesAnswersStale(t *testing.T) {
	c := openPig(t)
	m := c.create(`{"game":"pig","settings":{"take_back":true}}`)
	one, two := m.Players[0].Key, m.Players[1].Key
	assert.True(t, decode[about](t, c.get(two, "/about")).Settings.TakeBack)
	held := decode[update](t, c.move(one, 0, "hold"))
	require.True(t, held.CanTakeBack)
	next := c.stream(two, "")
	seen, _ := next()
	c.refused(c.takeBack(two, seen), 422, "cannot-undo")
	c.refused(c.takeBack(m.SpectatorKey, seen), 403, "spectator")
	c.refused(c.post(one, "/take-back", `{}`), 400, "bad-request")

	assert.Zero(t, decode[update](t, c.takeBack(one, held)).Turn)
	c.refused(c.takeBack(one, held), 409, "stale")
	told, _ := next()
	assert.Equal(t, []int{0, 2, 1}, []int{told.Turn, told.Revision, told.Since})

	decode[update](t, c.move(one, 0, "hold"))
	c.refused(c.post(two, "/moves", fmt.Sprintf(`{"turn":1,"cursor":%q,"move":"hold"}`, seen.Cursor)), 409, "stale")
	resumed, _ := c.stream(two, "", "Last-Event-ID", string(seen.Cursor))()
	assert.Equal(t, 1, resumed.Since, "the first turn 1 is replaced")
}

func TestThereIsNoTakeBackUnlessItIsAskedFor(t *testing.T) {
	c := openPig(t)
	key := c.create(twoPeople).Players[0].Key
	held := decode[update](t, c.move(key, 0, "hold"))
	assert.False(t, held.CanTakeBack)
	c.refused(c.takeBack(key, held), 422, "cannot-undo")
}

func TestResigningAbandoningAndARematch(t *testing.T) {
	c := openPig(t)
	m := c.create(`{"game":"pig","config":{"goal":1000},"players":[{"name":"Ada"},{}],"settings":{"clock":600}}`)
	one, two := m.Players[0].Key, m.Players[1].Key
	assert.InDelta(t, 600_000, *c.update(two).Seats[0].MillisLeft, float64(longWait.Milliseconds()))
	c.refused(c.post(one, "/rematch", ""), 403, "not-over")
	c.refused(c.post(one, "/rejoin", ""), 422, "not-now")

	assert.Equal(t, host.Resigned, decode[update](t, c.post(one, "/resign", "")).Seats[0].Absence)
	c.until(two, func(u update) bool { return len(u.Moves) > 0 })
	c.refused(c.post(one, "/abandon", ""), 422, "bot-plays")
	assert.Equal(t, "abandoned", decode[update](t, c.post(two, "/abandon", "")).Status.Ending)

	asked := decode[update](t, c.post(two, "/rematch", ""))
	next := decode[hosting](t, c.do("POST", "/api/v1/matches/"+m.HostKey+"/rematch", ""))
	assert.Equal(t, next.Players[1].Key, asked.Rematch)
	assert.Equal(t, next.Players[0].Key, c.update(one).Rematch)
	assert.Equal(t, next.SpectatorKey, c.update(m.SpectatorKey).Rematch)
	assert.Equal(t, next.HostKey, decode[hosting](t, c.do("GET", "/api/v1/matches/"+m.HostKey, "")).Rematch)
	assert.Equal(t, "Ada", next.Players[0].Name)
	assert.Equal(t, m.Settings, next.Settings)
}

func TestAGameExplainsItself(t *testing.T) {
	c, _ := open(t, site{})
	m := c.create(`{"game":"legocity","config":{"jail_break":true}}`)
	key := m.Players[0].Key
	plain, explained := c.update(key), decode[update](t, c.get(key, "?explain=1"))
	assert.NotNil(t, plain.Prompt)
	assert.Nil(t, plain.Moves[0].Explained)
	assert.NotNil(t, explained.Moves[0].Explained)
	assert.Nil(t, c.update(m.SpectatorKey).Prompt)
	inLobby := decode[explain.Guide](t, c.do("POST", "/api/v1/games/legocity/guide", `{"config":{"jail_break":true}}`))
	assert.Equal(t, inLobby, decode[explain.Guide](t, c.get(m.SpectatorKey, "/guide")))
	c.refused(c.do("POST", "/api/v1/games/legocity/guide", `{"config":{"max_turns":-1}}`), 400, "bad-config")
}
