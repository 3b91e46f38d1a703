package heist_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
)

func TestSeatText(t *testing.T) {
	for seat := range heist.AllSeats(99).All() {
		back, err := heist.ParseSeat(seat.String())
		require.NoError(t, err)
		assert.Equal(t, seat, back)
	}
	for _, text := range []string{"", "1", "p0", "p16", "p+1", "spectator"} {
		_, err := heist.ParseSeat(text)
		assert.ErrorContains(t, err, "write P1 to P15")
	}
	assert.Equal(t, "P1, P3", heist.AllSeats(3).Without(1).String())
	assert.Equal(t, "nobody", heist.Spectator.Only().String())
}

func TestSeatsInJSON(t *testing.T) {
	data, err := json.Marshal(heist.Status{Due: heist.Seat(0).Only().With(14)})
	require.NoError(t, err)
	assert.JSONEq(t, `{"due":[0,14],"winners":[]}`, string(data))
	status, err := heist.DecodeJSON[heist.Status](data)
	require.NoError(t, err)
	assert.Equal(t, 2, status.Due.Len())
	_, err = heist.DecodeJSON[heist.Seats]([]byte("[15]"))
	assert.ErrorContains(t, err, "seat 15 is outside 0 to 14")
}

func TestNoStrangerSeesAPrivateEvent(t *testing.T) {
	var log heist.Log[string]
	log.Add(heist.Public, "all")
	log.Reveal(heist.To(heist.Seats(0xffff)), "seats")
	log.Add(heist.AllBut(heist.Seat(1).Only()), "not P2")
	log.Add(heist.Nobody, "nobody")
	assert.Equal(t, []string{"all", "seats", "not P2"}, log.For(0))
	assert.Equal(t, []string{"all", "seats"}, log.For(1))
	for _, stranger := range []heist.Seat{heist.Spectator, -128, 15, 16, 127} {
		assert.Equal(t, []string{"all", "not P2"}, log.For(stranger))
		assert.False(t, heist.Seats(0xffff).Has(stranger))
	}
	log.Truncate(1)
	assert.Equal(t, []string{"all"}, log.For(0))
}

func TestAdmit(t *testing.T) {
	live := heist.Status{Due: heist.Seat(1).Only()}
	assert.Nil(t, live.Admit(1, 2))
	assert.ErrorIs(t, live.Admit(0, 2), heist.ErrNotYourTurn)
	assert.ErrorIs(t, live.Admit(2, 2), heist.ErrNoSuchSeat)
	assert.ErrorIs(t, live.Admit(heist.Spectator, 2), heist.ErrNoSuchSeat)
	assert.ErrorIs(t, heist.Status{Ending: "won"}.Admit(0, 2), heist.ErrGameOver)
	assert.ErrorIs(t, heist.Status{Ending: heist.NotStarted}.Admit(0, 2), heist.ErrNotStarted)
	assert.EqualError(t, heist.Refuse(heist.ErrBlocked, "MOVE-2", "A wall is in the way."), "A wall is in the way. (MOVE-2)")
}
