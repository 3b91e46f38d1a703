package burglebros

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPercentKeepsDoubtApartFromCertainty(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 0.001: "<1%", 0.5: "50%", 0.999: ">99%", 1 - 1e-15: "100%"} {
		assert.Equal(t, want, percent(chance))
	}
}

func TestForecastInWords(t *testing.T) {
	near, far := RoomAt(0, 0, 0), RoomAt(0, 1, 0)
	f := Forecast{
		Path: []Room{near}, Rooms: []RoomChance{{At: near, Chance: 1}, {At: far, Chance: 0.25}, {Chance: 0.001}},
		Seen: 0.5, Caught: 0.25, Event: true,
	}
	assert.Equal(t, "If the turn ends now, a guard may enter: 1A1 100%, 1B1 25%, and 1 more at <1%.\n"+
		"His path, as far as it is known: 1A1.\n"+
		"The chance that a burglar is seen is 50%.\n"+
		"The chance of being caught is 25%.\n"+
		"An event is drawn first. It can go too many ways to count, so the chances leave it out.", f.String())
	assert.Equal(t, "If the turn ends now, no guard moves.\nThe chance that a burglar is seen is 0%.\nThe chance of being caught is 0%.", Forecast{}.String())
}

func TestSafeOddsInWords(t *testing.T) {
	safes := Odds{{At: RoomAt(1, 2, 0), Dice: 1, Digits: []int{4}, Hidden: 2, Within: []float64{1.0 / 6, 11.0 / 36}}}
	assert.Equal(t, "Safe 2C1. Dice: 1. Digits to mark: 4. Tiles still face down: 2.\n"+
		"To mark those within so many rolls: 1: 17%, 2: 31%.", safes.String())
	assert.Equal(t, "No shut safe is face up.", Odds{}.String())
}
