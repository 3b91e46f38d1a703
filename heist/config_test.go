package heist_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
)

func TestCheckRange(t *testing.T) {
	assert.NoError(t, heist.CheckRange("players", "SET-1", 1, 1, 4))
	assert.NoError(t, heist.CheckRange("players", "SET-1", 4, 1, 4))
	assert.EqualError(t, heist.CheckRange("players", "SET-1", 5, 1, 4), "players: 5 is out of range: use 1 to 4 (SET-1)")
}

func TestCheckName(t *testing.T) {
	assert.NoError(t, heist.CheckName("name", "Café <b>"))
	for name, want := range map[string]string{
		" ": "is empty", strings.Repeat("é", 61): "longer than 60",
		"a\x1b[2J": "does not print", "a\nb": "does not print", "\xff": "does not print", "a\u202eb": "does not print",
	} {
		assert.ErrorContains(t, heist.CheckName("name", name), want)
	}
}

func TestDecodeJSONRefusesMoreThanAMegabyte(t *testing.T) {
	_, err := heist.DecodeJSON[int]([]byte(strings.Repeat(" ", 1<<20) + "1"))
	assert.ErrorContains(t, err, "the limit is 1048576")
}

func TestAnOpaqueStateSaysWhatToCall(t *testing.T) {
	var state struct{ heist.Opaque }
	_, err := json.Marshal(state)
	assert.ErrorContains(t, err, "call the game's Position")
	assert.ErrorContains(t, json.Unmarshal([]byte("{}"), &state), "FromPosition")
}

func TestStampsTellConfigsApart(t *testing.T) {
	assert.NotEqual(t, heist.Info{Name: "a", Config: "1"}.Stamp(), heist.Info{Name: "a", Config: "2"}.Stamp())
}

func TestDecodeJSONDropsNoItem(t *testing.T) {
	type gang struct {
		Thieves [2]int `json:"thieves"`
	}
	type Table struct{ Gangs []*gang }
	_, err := heist.DecodeJSON[struct{ Table }]([]byte(`{"Gangs":[{"thieves":[1,2]},{"thieves":[1,2,3]}]}`))
	assert.EqualError(t, err, "Gangs[1].thieves: the list has 3 items, and the limit is 2")
}

func TestDecodePositionNamesANewerFormat(t *testing.T) {
	_, err := heist.DecodePosition[struct{ Format int }]([]byte(`{"format":2,"new":true}`), 1)
	assert.EqualError(t, err, "the position has format 2, and this version reads up to format 1")
}

func TestCheckFormat(t *testing.T) {
	assert.NoError(t, heist.CheckFormat(1, 2))
	assert.NoError(t, heist.CheckFormat(2, 2))
	assert.EqualError(t, heist.CheckFormat(0, 2), "the position has format 0: set its format to 2")
	assert.EqualError(t, heist.CheckFormat(3, 2), "the position has format 3, and this version reads up to format 2")
}
