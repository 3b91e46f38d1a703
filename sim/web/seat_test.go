package web

import (
	"net/http"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
)

func TestAMoveIsPlayedOnceAndOnlyByItsSeat(t *testing.T) {
	c := openPig(t)
	m := c.create(twoPeople)
	one, two := m.Players[0].Key, m.Players[1].Key

	c.refused(c.move(two, 0, "hold"), 422, "not-your-turn")
	c.refused(c.move(m.SpectatorKey, 0, "hold"), 403, "spectator")
	c.refused(c.move(one, 0, "fly"), 422, "unknown-move")
	c.refused(c.move(one, 1, "hold"), 409, "stale")
	for _, body := range []string{`{"move":"hold"}`, `{"turn":0}`, `{"turn":-1,"move":"hold"}`, `{"turn":0,"seat":1,"move":"hold"}`} {
		c.refused(c.do("POST", "/api/v1/tables/"+one+"/moves", body), 400, "bad-request")
	}
	c.refused(c.do("POST", "/api/v1/tables/"+one+"/moves?since=x", `{"turn":0,"move":"hold"}`), 400, "bad-request")

	u := decode[update](t, c.move(one, 0, "hold"))
	assert.Equal(t, 1, u.Turn)
	assert.Empty(t, u.Moves)
	require.Len(t, u.Events, 1)
	assert.Equal(t, "P1 holds.", u.Events[0].Text)

	decode[update](t, c.move(two, 1, "hold"))
	c.refused(c.move(one, 0, "hold"), 409, "stale") // legal again, but a repeat
	assert.Equal(t, 2, c.update(one).Turn)
}

func TestOfManyCopiesOfAMoveOneIsPlayed(t *testing.T) {
	c := openPig(t)
	key := c.create(twoPeople).Players[0].Key
	statuses := make([]int, 12)
	var sent sync.WaitGroup
	for i := range statuses {
		sent.Go(func() { statuses[i] = c.move(key, 0, "roll").status })
	}
	sent.Wait()
	counts := map[int]int{}
	for _, status := range statuses {
		counts[status]++
	}
	assert.Equal(t, map[int]int{http.StatusOK: 1, http.StatusConflict: 11}, counts)
}

func TestTheRecordWaitsForTheEnd(t *testing.T) {
	c, _ := open(t, site{Games: pigWith(nil), Chance: func() heist.Chance { return heist.Scripted(5) }})
	m := c.create(`{"game":"pig","config":{"goal":5}}`)
	key := m.Players[0].Key
	decode[update](t, c.move(key, 0, "roll"))
	c.refused(c.get(key, "/record"), 403, "not-over")
	c.refused(c.get(m.SpectatorKey, "/record"), 403, "not-over")

	require.True(t, over(decode[update](t, c.move(key, 1, "hold"))))
	c.refused(c.move(key, 2, "roll"), 422, "game-over")
	r := c.get(m.SpectatorKey, "/record")
	assert.Equal(t, "attachment; filename="+m.ID+".json", r.header.Get("Content-Disposition"))
	record, err := heist.ParseRecord([]byte(r.body))
	require.NoError(t, err)
	match, err := heist.Open(pig.New, record)
	require.NoError(t, err)
	assert.Equal(t, pig.State{First: 5, Turn: 1}, match.State())

	past := decode[update](t, c.get(key, "?turn=1"))
	assert.JSONEq(t, `{"first":0,"second":0,"pot":5,"turn":0}`, string(past.View))
	assert.Len(t, past.Events, 1)
	for _, query := range []string{"?turn=3", "?turn=-1", "?since=1e3"} {
		c.refused(c.get(key, query), 400, "bad-request")
	}
}

func TestAnUnforeseenErrorGoesToTheLogAlone(t *testing.T) {
	var log syncBuffer
	c, _ := open(t, site{Games: pigWith(nil), Log: &log, Chance: func() heist.Chance { return heist.Scripted() }})
	key := c.create(twoPeople).Players[0].Key
	assert.NotContains(t, c.refused(c.move(key, 0, "roll"), 500, "internal").Message, "die")
	assert.Contains(t, log.String(), "die")
	assert.Zero(t, c.update(key).Turn)
}
