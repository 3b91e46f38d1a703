package heist_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
)

func TestStatusInWords(t *testing.T) {
	for want, status := range map[string]heist.Status{
		"The game goes on, with P1, P2 to move.":    {Due: heist.AllSeats(2)},
		"The game is over (escaped), won by P2.":    {Winners: heist.Seat(1).Only(), Ending: "escaped"},
		"The game is over (caught), won by nobody.": {Ending: "caught"},
		"The game has not started.":                 {Ending: heist.NotStarted},
	} {
		assert.Equal(t, want, status.String())
	}
}
