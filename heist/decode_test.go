package heist_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/enum"
)

type perk uint8

var perks = enum.New[perk]("perk", "pay", "gain")

func (p perk) MarshalText() ([]byte, error)     { return perks.Marshal(p) }
func (p *perk) UnmarshalText(text []byte) error { return perks.Unmarshal(p, text) }

type perkCard struct {
	Perk   perk   `json:"perk"`
	Amount int8   `json:"amount"`
	Text   string `json:"text"`
}

type place struct {
	Name string     `json:"name"`
	Deck []perkCard `json:"deck"`
}

type town struct {
	Players  int             `json:"players"`
	Seed     uint64          `json:"seed"`
	Quoted   int             `json:"quoted,string"`
	Officers [2]int          `json:"officers"`
	Posts    map[perk][2]int `json:"posts"`
	Floors   map[int]bool    `json:"floors"`
	Perks    []perk          `json:"perks"`
	Seats    heist.Seats     `json:"seats"`
	Spare    []*int          `json:"spare"`
	Places   []place         `json:"places"`
	Later    json.RawMessage `json:"later"`
	Bytes    []byte          `json:"bytes"`
}

func (t town) Vet() error { return heist.CheckRange("players", "", t.Players, 0, 4) }

func TestDecodeJSONTakesWhatOtherProgramsWrite(t *testing.T) {
	got, err := heist.DecodeJSON[town]([]byte("\ufeff" + `{"$schema": "town.json", "PLAYERS": 2.0, "seed": 18446744073709551615, "quoted": "7",
		"officers": [1e1, -0.0], "seats": [1.0], "spare": [null], "later": {"a":1.0, "a":"\"]"}, "bytes": "AQ==", "places": null}`))
	require.NoError(t, err)
	assert.Equal(t, town{
		Players: 2, Seed: 1<<64 - 1, Quoted: 7, Officers: [2]int{10, 0}, Seats: heist.Seat(1).Only(), Spare: []*int{nil},
		Later: json.RawMessage(`{"a":1.0, "a":"\"]"}`), Bytes: []byte{1},
	}, got)
}

func TestDecodeJSONNamesThePlaceAndTheCause(t *testing.T) {
	card := func(members string) string {
		return `{"places":[{},{"deck":[{},{` + members + `,"text":"A fine"}],"name":"Motel"}]}`
	}
	const where = `in "Motel", card 2 "A fine": `
	for text, want := range map[string]string{
		`{"Officers":[1,2,3]}`:                 "officers: the list has 3 items, and the limit is 2",
		`{"posts":{"pay":[1,2,3]}}`:            "posts.pay: the list has 3 items, and the limit is 2",
		`{"players":2,"Players":3}`:            "players: this key is given twice: keep one",
		`{"players":2,"pl\u0061yers":3}`:       "players: this key is given twice",
		`{"posts":{"pay":[],"PAY":[]}}`:        "posts.PAY: this key is given twice",
		`{"floors":{"1":true,"01":false}}`:     "floors.01: this key is given twice",
		`{"floors":{"top":true}}`:              `floors: the key "top" is not a whole number`,
		`{"officers":[1,null]}`:                "officers[1]: this item is null: give a whole number, or remove it",
		`{"seats":[1,null]}`:                   "seats[1]: this item is null",
		`{"seats":["P1"]}`:                     "seats: a set of seats is a list of numbers: text does not fit where a whole number is wanted",
		`{"players":2.5}`:                      "players: 2.5 does not fit here, which takes a whole number",
		`{"seed":9007199254740993.0}`:          "seed: 9007199254740993.0 does not fit here",
		`{"seed":-1}`:                          "seed: -1 is out of range",
		`{"perks":"gain"}`:                     `perks: "gain" does not fit here, which takes a list`,
		`{"perks":[1]}`:                        "perks[0]: 1 does not fit here, which takes a name in quotes",
		`{"places":[{"$schema":""}]}`:          `places[0]: unknown field "$schema"`,
		`[]`:                                   "a list does not fit here, which takes an object",
		`{} {}`:                                "there is more text after the end",
		card(`"amont":1`):                      `places[1].deck[1]: ` + where + `unknown field "amont": the nearest is "amount"`,
		card(`"amount":"$25"`):                 `places[1].deck[1].amount: ` + where + `"$25" does not fit here, which takes a whole number`,
		card(`"amount":300`):                   `places[1].deck[1].amount: ` + where + `300 is out of range`,
		card(`"perk":"pays"`):                  `places[1].deck[1].perk: ` + where + `unknown perk "pays"`,
		`{"quoted":"x"}`:                       "belongs in quotes",
		`{"places":[{"name":"\u001b","x":1}]}`: `places[0]: unknown field "x"`,
	} {
		_, err := heist.DecodeJSON[town]([]byte(text))
		require.ErrorContains(t, err, want, text)
		assert.NotRegexp(t, `heist\w*\.|\bu?int\d*\b|Go `, err.Error(), text)
	}
}

func TestOnlyANewConfigIsVetted(t *testing.T) {
	for text, field := range map[string]string{`{"players":5}`: "players", `{"places":[{"name":"\u3164"}]}`: "places[0].name"} {
		_, err := heist.DecodeJSON[town]([]byte(text))
		require.NoError(t, err)
		_, err = heist.DecodeConfig[town]([]byte(text))
		fault, ok := errors.AsType[*heist.ConfigError](err)
		require.True(t, ok, text)
		assert.Equal(t, field, fault.Field)
	}
}

// What DecodeJSON takes must be what package json makes of the value's own JSON.
func FuzzDecodeJSON(f *testing.F) {
	f.Add(`{"players":2.0,"posts":{"pay":[1,2]},"seats":[1],"places":[{"name":"a\"","deck":[{"perk":"gain"}]}],"later":[{}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = heist.DecodeJSON[map[string]any]([]byte(text))
		got, err := heist.DecodeJSON[town]([]byte(text))
		var plain town
		if err == nil && json.Unmarshal([]byte(text), &plain) == nil {
			assert.Equal(t, plain, got)
		}
	})
}

func TestAnItemIsNamedOnce(t *testing.T) {
	config := []byte(`{"places":[{"name":"Motel","deck":[{"text":"A fine"}]}]}`)
	for reason, want := range map[string]string{
		"too much":           `in "Motel", card 1 "A fine": too much`,
		"too much on card 1": "too much on card 1",
	} {
		err := heist.NameItems(&heist.ConfigError{Field: "places[0].deck[0].amount", Err: errors.New(reason)}, config)
		assert.EqualError(t, heist.NameItems(err, config), "places[0].deck[0].amount: "+want)
	}
}
