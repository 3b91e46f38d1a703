package web

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
)

// stuck is a bot that thinks until its channel closes, and then holds.
type stuck <-chan struct{}

func (s stuck) Choose(pig.State, heist.Seat, []pig.Move, *heist.Rand) (pig.Move, error) {
	<-s
	return pig.Hold, nil
}

func TestABotAnswersAPerson(t *testing.T) {
	c := openPig(t)
	key := c.create(`{"game":"pig","config":{"goal":1000},"players":[{},{"bot":"random"}]}`).Players[0].Key
	decode[update](t, c.move(key, 0, "hold"))
	u := c.until(key, func(u update) bool { return u.Status.Due.Has(0) })
	assert.Greater(t, u.Turn, 1)
}

func TestABotThatOverrunsDoesNotHoldUpTheTable(t *testing.T) {
	var log syncBuffer
	c, _ := open(t, site{Games: pigWith(map[string]pigBot{"stuck": stuck(t.Context().Done())}), BotTime: time.Millisecond, Log: &log})
	m := c.create(`{"game":"pig","config":{"goal":2},"players":[{"bot":"stuck"},{"bot":"mcts:1000000"}]}`)
	c.until(m.SpectatorKey, over)
	assert.Contains(t, log.String(), `the bot "stuck" in P1 plays at random`)
}
