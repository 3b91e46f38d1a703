package web

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
)

func TestAHintIsALegalMoveAndIsNotPlayed(t *testing.T) {
	c := openPig(t)
	m := c.create(twoPeople)
	hint := decode[moveReply](t, c.get(m.Players[0].Key, "/hint"))
	u := c.update(m.Players[0].Key)
	assert.Contains(t, u.Moves, hint.Move)
	assert.Zero(t, u.Turn)
	c.refused(c.get(m.Players[1].Key, "/hint"), 422, "not-your-turn")
	c.refused(c.get(m.SpectatorKey, "/hint"), 403, "spectator")
}

func TestACheckGivesTheMoveThatATextMeans(t *testing.T) {
	c, _ := open(t, site{Chance: seeded})
	m := c.create(`{"game":"legocity"}`)
	key := m.Players[m.Status.Due.First()].Key
	got := decode[moveReply](t, c.post(key, "/check", `{"move":" PLACE   a4"}`))
	assert.Equal(t, "place A4", got.Move.Text)
	u := decode[update](t, c.get(key, "?explain=1"))
	assert.Contains(t, u.Moves, got.Move)
	assert.Zero(t, u.Turn, "no move is made")

	for _, illegal := range []string{"place A1", "dance"} {
		checked, played := c.post(key, "/check", fmt.Sprintf(`{"move":%q}`, illegal)), c.move(key, 0, illegal)
		assert.Equal(t, http.StatusUnprocessableEntity, checked.status, illegal)
		assert.Equal(t, played.body, checked.body, "it is refused as the move would be")
	}
	c.refused(c.post(key, "/check", `{}`), 400, "bad-request")
	c.refused(c.post(m.Players[1-m.Status.Due.First()].Key, "/check", `{"move":"place A4"}`), 422, "not-your-turn")
	c.refused(c.post(m.SpectatorKey, "/check", `{"move":"place A4"}`), 403, "spectator")
}

func TestAnInsightIsOfTheTurnAskedFor(t *testing.T) {
	c, _ := open(t, site{Chance: seeded})
	m := c.create(`{"game":"robnrun"}`)
	boss := m.Players[m.Status.Due.First()].Key
	decode[update](t, c.move(boss, 0, c.update(boss).Moves[0].Text))
	now := decode[insightReply](t, c.get(m.SpectatorKey, "/insights/odds"))
	before := decode[insightReply](t, c.get(m.SpectatorKey, "/insights/odds?turn=0"))
	assert.Equal(t, []int{0, 1}, []int{before.Turn, now.Turn})
	assert.NotEqual(t, before.Text, now.Text)
	assert.NotEqual(t, now.Text, decode[insightReply](t, c.get(boss, "/insights/odds")).Text, "only the boss has seen the safes")
	assert.Contains(t, c.refused(c.get(boss, "/insights/future"), 404, "not-found").Message, "odds")
}

func TestAReviewWaitsForTheEndAndIsWorkedOutOnce(t *testing.T) {
	c, _ := open(t, site{Games: pigWith(nil), Chance: func() heist.Chance { return heist.Scripted(5) }})
	m := c.create(`{"game":"pig","config":{"goal":5}}`)
	key := m.Players[0].Key
	decode[update](t, c.move(key, 0, "roll"))
	c.refused(c.get(key, "/review"), 403, "not-over")
	decode[update](t, c.move(key, 1, "hold"))

	require.Eventually(t, func() bool { return c.get(key, "/review").status != http.StatusAccepted }, longWait, 10*time.Millisecond)
	got := decode[reviewReply](t, c.get(key, "/review"))
	require.Len(t, got.Review.Moves, 2)
	assert.InDelta(t, 1, got.Review.Moves[1].Chance.Value, 0, "the seat has won")
	assert.NotEmpty(t, got.Summary)
	assert.Equal(t, got, decode[reviewReply](t, c.get(m.SpectatorKey, "/review?seat=0")))
	for _, query := range []string{"", "?seat=2", "?seat=P1"} {
		c.refused(c.get(m.SpectatorKey, "/review"+query), 400, "bad-request")
	}
}
