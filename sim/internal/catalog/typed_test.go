package catalog_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/sim/internal/catalog"
)

func entryOf(t *testing.T, game string) *catalog.Entry {
	t.Helper()
	entry, err := catalog.Standard().Find(game)
	require.NoError(t, err)
	return entry
}

// artFiles returns, for each game that has art, a file with nothing else in it.
func artFiles(t *testing.T) map[string]string {
	t.Helper()
	const floor = "  - |2\n       A   B   C   D\n     +---+---+---+---+\n" +
		"   1 |               |\n     +   +   +   +   +\n   2 |               |\n     +   +   +   +   +\n" +
		"   3 |               |\n     +   +   +   +   +\n   4 |               |\n     +---+---+---+---+\n"
	files := map[string]string{"burglebros": "walls:\n" + strings.Repeat(strings.ReplaceAll(floor, "\n  ", "\n    "), 2)}
	for _, game := range []string{"legocity", "quake", "rabbit"} {
		spec := entryOf(t, game).Settings
		text, err := spec.Template(spec.Defaults())
		require.NoError(t, err)
		files[game] = regexp.MustCompile(`(?m)^map: \|.*\n(  .*\n)+`).FindString(text)
	}
	return files
}

var pipe = regexp.MustCompile(`(?m)(:|-) \|2?$`)

func TestArtIsTheSameHoweverItIsSaved(t *testing.T) {
	for game, clean := range artFiles(t) {
		entry := entryOf(t, game)
		want, err := entry.Settings.Read([]byte(clean))
		require.NoError(t, err, game)
		_, err = entry.Wire.New(want)
		require.NoError(t, err, game)
		for how, text := range map[string]string{
			"trailing spaces":  strings.ReplaceAll(clean, "\n", " \t\n"),
			"no last newline":  strings.TrimSuffix(clean, "\n"),
			"a plain pipe":     pipe.ReplaceAllString(clean, "$1 |"),
			"a keeping pipe":   pipe.ReplaceAllString(clean, "$1 |+") + "\n\n",
			"a comment after":  clean + "# one two three four five six seven\n",
			"no-break spaces":  strings.ReplaceAll(clean, "   ", "  \u00a0"),
			"spaced JSON rows": strings.ReplaceAll(string(want), `\n`, ` \r\n`),
		} {
			got, err := entry.Settings.Read([]byte(text))
			require.NoError(t, err, "%s with %s", game, how)
			assert.Equal(t, string(want), string(got), "%s with %s", game, how)
		}
	}
}

func TestArtWithoutItsPipeSaysSo(t *testing.T) {
	for game, clean := range artFiles(t) {
		for _, instead := range []string{"$1", "$1 >"} {
			_, err := entryOf(t, game).Settings.Read([]byte(pipe.ReplaceAllString(clean, instead)))
			assert.ErrorContains(t, err, "the art needs a |", "%s with %q", game, instead)
		}
	}
}

func TestARowThatWouldBeLostIsNamed(t *testing.T) {
	const city = "map: |\n  bank . S P\n  shop . S P\n"
	for _, row := range []string{" # . S S", "# . S S", "\n# . S S", "shop . S S"} {
		_, err := entryOf(t, "legocity").Settings.Read([]byte(city + row + "\n"))
		assert.ErrorContains(t, err, "this looks like a row of the art that begins on line 2", row)
	}
	_, err := entryOf(t, "rabbit").Settings.Read([]byte("map: |\n  > > v\n  ^ # v\n # ^ <\n"))
	assert.ErrorContains(t, err, "line 4: this looks like a row")
	_, err = entryOf(t, "legocity").Settings.Read([]byte(city + "# a small city\n"))
	assert.NoError(t, err)
}

func TestADeepSlipReadsTheSameInAFileAndInJSON(t *testing.T) {
	rabbit := entryOf(t, "rabbit")
	for members, want := range map[string]string{
		`"effect":"pay","amont":25`:     `"amont": the nearest is "amount"`,
		`"effect":"pays","amount":25`:   `unknown effect "pays": the nearest is "pay"`,
		`"effect":"pay","amount":"$25"`: `"$25"`,
	} {
		config := []byte(`{"locations":[{"key":"motel","name":"Motel","rabbit_deck":[{"effect":"lose-turn"},{` + members + `,"text":"A fine"}]}]}`)
		_, inFile := rabbit.Settings.Read(config)
		_, inJSON := rabbit.Wire.New(config)
		for _, err := range []error{inFile, inJSON} {
			assert.ErrorContains(t, err, "locations[0].rabbit_deck[1]")
			assert.ErrorContains(t, err, `in "Motel", card 2 "A fine": `)
			assert.ErrorContains(t, err, want)
		}
	}
	_, err := rabbit.Settings.Read([]byte("blank_deck:\n- {effect: captured}\n- {amount: 3}"))
	assert.ErrorContains(t, err, "line 3: blank_deck[1].effect: in card 2: this is missing: use one of gain, pay")
}

func TestAChoiceOfOnAndOffTakesTrueAndFalse(t *testing.T) {
	got, err := entryOf(t, "burglebros").Settings.Read([]byte("newest_alarm: false\nguards_speed_up: yes"))
	require.NoError(t, err)
	assert.Contains(t, string(got), `"newest_alarm":"off","guards_speed_up":"on"`)
}

// The first release took these configs, so a record may hold them.
func TestASlipIsRefusedInANewConfigAndNotInARecord(t *testing.T) {
	for _, c := range []struct{ game, sound, slip string }{
		{"legocity", `\bJ\\n`, `j\n`},
		{"quake", `"name":"[^"]+"`, `"name":"\u3164"`},
		{"rabbit", `"name":"[^"]+"`, `"name":"\u3164"`},
		{"rabbit", `"text":"[^"]+"`, `"text":"\u2800"`},
		{"robnrun", `"name":"[^"]+"`, `"name":"\u3164"`},
	} {
		game := entryOf(t, c.game).Wire
		usual := game.Info().Config
		config := []byte(strings.Replace(usual, regexp.MustCompile(c.sound).FindString(usual), c.slip, 1))
		_, err := game.New(config)
		assert.ErrorAs(t, err, new(*heist.ConfigError), c.game)

		// A record with no setup fails in its replay, which comes after its config is read.
		_, err = game.Load(heist.Record{Format: 1, Game: c.game, Rules: game.Info().Rules, Config: config})
		assert.ErrorAs(t, err, new(*heist.ReplayError), c.game)
	}
}
