package web

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (c client) readFile(game, text string) reply {
	body, err := json.Marshal(map[string]string{"file": text})
	require.NoError(c, err)
	return c.do("POST", "/api/v1/games/"+game+"/config", string(body))
}

func TestAConfigFileIsReadAndWrittenOut(t *testing.T) {
	c, _ := open(t, site{})
	for _, game := range fiveGames {
		first := decode[configFile](t, c.readFile(game, "players: 3"))
		assert.Contains(t, first.File, "\nplayers: 3\n", game)
		assert.JSONEq(t, string(first.Config), string(decode[configFile](t, c.readFile(game, first.File)).Config), game)
	}
	fault := c.refused(c.readFile("quake", "players: 3\nhand_limit: many"), 400, "bad-config")
	assert.Equal(t, "hand_limit", fault.Field)
	assert.Contains(t, fault.Message, "line 2")
	c.refused(c.readFile("chess", "players: 3"), 400, "unknown-game")
}

func TestADeepSlipInAConfigIsNamedByEveryRoute(t *testing.T) {
	c, _ := open(t, site{})
	for members, want := range map[string]string{
		`"effect":"pay","amont":25`:     `"amont": the nearest is "amount"`,
		`"effect":"pays","amount":25`:   `unknown effect "pays": the nearest is "pay"`,
		`"effect":"pay","amount":"$25"`: `"$25"`,
	} {
		config := `{"locations":[{"key":"motel","name":"Motel","rabbit_deck":[{"effect":"lose-turn"},{` + members + `,"text":"A fine"}]}]}`
		for _, r := range []reply{
			c.readFile("rabbit", config),
			c.do("POST", "/api/v1/games/rabbit/check", `{"config":`+config+`}`),
			c.do("POST", "/api/v1/games/rabbit/guide", `{"config":`+config+`}`),
			c.do("POST", "/api/v1/matches", `{"game":"rabbit","config":`+config+`}`),
		} {
			fault := c.refused(r, 400, "bad-config")
			assert.Contains(t, fault.Field, "locations[0].rabbit_deck[1]")
			assert.Contains(t, fault.Message, `in "Motel", card 2 "A fine": `)
			assert.Contains(t, fault.Message, want)
		}
	}
}

// The form shows a default of 0 as "auto", so only the other numbers can mislead.
func TestNoTypedZeroBecomesTheDefault(t *testing.T) {
	c, _ := open(t, site{})
	for _, game := range fiveGames {
		properties := decode[jsonschema.Schema](t, c.do("GET", "/api/v1/games/"+game+"/schema", "")).Properties
		require.Contains(t, properties, "players", game)
		for key, property := range properties {
			if property.Type != "integer" || string(property.Default) == "0" {
				continue
			}
			zero := fmt.Sprintf(`{%q: 0}`, key)
			if r := c.readFile(game, zero); r.status != 200 {
				assert.Equal(t, key, c.refused(r, 400, "bad-config").Field)
				continue
			}
			var checked struct{ Config map[string]json.RawMessage }
			require.NoError(t, json.Unmarshal([]byte(c.do("POST", "/api/v1/games/"+game+"/check", `{"config":`+zero+`}`).body), &checked))
			assert.Contains(t, []string{"0", ""}, string(checked.Config[key]), "%s %s", game, key)
		}
	}
}
