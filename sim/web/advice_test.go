package web

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAHintIsALegalMoveAndIsNotPlayed(t *testing.T) {
	c := openPig(t)
	m := c.create(twoPeople)
	hint := decode[hintReply](t, c.get(m.Players[0].Key, "/hint"))
	u := c.update(m.Players[0].Key)
	assert.Contains(t, u.Moves, hint.Move)
	assert.Zero(t, u.Turn)
	c.refused(c.get(m.Players[1].Key, "/hint"), 422, "not-your-turn")
	c.refused(c.get(m.SpectatorKey, "/hint"), 403, "spectator")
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
