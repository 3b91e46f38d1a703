package position_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/position"
)

func TestACheckerListsEveryFaultWithItsPlace(t *testing.T) {
	var c position.Checker
	c.Enter("gangs", 1)
	assert.Equal(t, 0, c.Range("ducats", 99, 0, 50))
	c.EnterField("leader")
	c.Require(false, "", "he is dead")
	c.Leave()
	c.Leave()
	c.Seat("turn", 2, 2)
	c.Length("rooms", 3, 16)
	assert.EqualError(t, c.Err(), "gangs[1].ducats: 99 is out of range: use 0 to 50; gangs[1].leader: he is dead; "+
		"turn: 2 is out of range: use 0 to 1; rooms: the list has 3, and this game needs 16")
}

func TestASoundPositionCostsNoAllocation(t *testing.T) {
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		var c position.Checker
		c.Enter("gangs", 1)
		c.Range("ducats", 5, 0, 50)
		c.Format(1, 1)
		if c.Err() != nil {
			t.Fail()
		}
	}))
}

func TestOnlyAStartedStateIsSaved(t *testing.T) {
	type saved struct {
		Format, Turn int
	}
	status := func(turn int) heist.Status {
		if turn == 0 {
			return heist.Status{Ending: heist.NotStarted}
		}
		return heist.Status{Due: 1}
	}
	save := func(turn int) saved { return saved{1, turn} }
	_, err := position.Marshal(0, status, save)
	assert.ErrorIs(t, err, heist.ErrNotStarted)

	data, err := position.Marshal(7, status, save)
	require.NoError(t, err)
	turn, err := position.Unmarshal(data, 1, func(p saved) (int, error) { return p.Turn, nil })
	require.NoError(t, err)
	assert.Equal(t, 7, turn)
}
