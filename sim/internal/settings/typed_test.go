package settings_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/sim/internal/settings"
)

func TestOrdinaryYAMLIsRead(t *testing.T) {
	want := defaults
	want.Players = 3
	for _, text := range []string{
		"players: 3\n\t\njob: office\n", "%YAML 1.2\n---\nplayers: 3", "$schema: toy.json\nplayers: 3", `{"$schema":"toy.json","players":3.0}`,
		"players: 03\t\n", "<<: [{players: 3}, {players: 4, job: office}]", "{players:\u00a03}", "\"players\":\u00a0'3'", "\u00a0 players: 3",
		"players: ３\njob: ｏｆｆｉｃｅ",
	} {
		assert.Equal(t, want, read(t, text), "%q", text)
	}
	merged := read(t, "cards:\n- &a {name: a}\n- &b {name: b, costs: [2]}\n- <<: [*a, *b]")
	assert.Equal(t, card{"a", []int{2}}, merged.Cards[2])
	assert.Equal(t, heist.Seat(10).Only(), read(t, "seats: [010]").Seats)
}

func TestANoBreakSpaceInANameStays(t *testing.T) {
	const name = "Note, x:\u00a0Léa"
	for _, text := range []string{
		`{"cards":[{"name":"NAME"}]}`, "cards:\u00a0[{name:\u00a0\"NAME\"}]", "cards:\n- name:\u00a0'NAME' # it's", "cards:\n- name: NAME",
		"# it's\ncards:\n- name: |-\n    NAME", "cards:\n- name: &n \"Note,\n   x:\u00a0Léa\"",
	} {
		assert.Equal(t, name, read(t, strings.Replace(text, "NAME", name, 1)).Cards[0].Name, "%q", text)
	}
}

func TestANameIsReadWithoutTheSpaceRoundIt(t *testing.T) {
	for _, text := range []string{"cards: [{name: ' Low Blow '}]", "cards:\n- name: >\n    Low\n    Blow\n"} {
		assert.Equal(t, "Low Blow", read(t, text).Cards[0].Name, "%q", text)
	}
}

func TestTheTemplateShowsEmojiAsTheyAre(t *testing.T) {
	for _, name := range []string{"👩\u200d🔧", `\U0001F469`} {
		config, err := spec.Set(spec.Defaults(), "cards[0].name", name)
		require.NoError(t, err)
		text, err := spec.Template(config)
		require.NoError(t, err)
		assert.Contains(t, text, name)
		assert.Equal(t, name, read(t, text).Cards[0].Name)
	}
}

func TestASlipIsRefusedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"scale:\n- 1\n-\n":                    "line 3: scale[1]: this item is empty",
		"\nscale: [1, null]":                  "line 2: scale[1]: this item is empty",
		"seats:\n- 1\n-\n":                    "line 3: seats[1]: this item is empty",
		"cards:\n- name: a\n-\n":              "line 3: cards[1]: this item is empty",
		"job: office\nscale: [1,,2]":          "line 2: a list has an empty item",
		"cards:\n\t- name: a":                 "line 2: YAML cannot be indented with a tab",
		"seats: [P1]":                         `line 1: seats: a set of seats is a list of numbers: ["P1"] does not fit`,
		"Cards:\n- costs: [$2]\n  Name: Fine": `line 2: cards[0].costs[0]: in "Fine": "$2" is not a whole number`,
	} {
		_, err := spec.Read([]byte(text))
		assert.ErrorContains(t, err, want)
	}
}

func TestSettingNullBringsBackTheDefault(t *testing.T) {
	got, err := resolve(t, spec, "players: 3\ncash: 5\nscale: [1, 1]", "--set", "cash=null", "--set", "players=~", "--set", "scale=null")
	require.NoError(t, err)
	assert.JSONEq(t, string(spec.Defaults()), string(got))
	_, err = spec.Set(spec.Defaults(), "scale[0]", "null")
	require.ErrorContains(t, err, "an item cannot be null")
	got, err = spec.Set(spec.Defaults(), "cards[0].name", "null")
	require.NoError(t, err)
	assert.Contains(t, string(got), `"name":"null"`)
}

func TestAConfigMayHaveAMap(t *testing.T) {
	type priced struct {
		Prices map[job]int `json:"prices"`
	}
	spec := settings.For(func(priced) (game, error) { return game{}, nil }, priced{map[job]int{0: 1}})
	got, err := spec.Read([]byte("prices: {Fort Knox: 3}"))
	require.NoError(t, err)
	assert.Equal(t, json.RawMessage(`{"prices":{"fort-knox":3}}`), got)
	_, err = spec.Read([]byte("prices:\n  office: 3\n  Office: 4"))
	require.ErrorContains(t, err, "line 3: prices.Office: this key is given twice")
	text, err := spec.Template(got)
	require.NoError(t, err)
	assert.Contains(t, text, "fort-knox: 3")
}

func TestALeadingZeroIsNeverOctal(t *testing.T) {
	for typed, want := range map[string]int{"010": 10, "09": 9, "-010": -10, "000": 0, "0": 0, "0_10": 10, "100": 100, "0x10": 16} {
		root, sub := &cobra.Command{Use: "root"}, &cobra.Command{Use: "sub", Run: func(*cobra.Command, []string) {}}
		root.AddCommand(sub)
		shared, own := root.PersistentFlags().Int("shared", 0, ""), sub.Flags().Int64("own", 0, "")
		settings.UseDecimal(root)
		root.SetArgs([]string{"sub", "--shared", typed, "--own", typed})
		require.NoError(t, root.Execute())
		assert.Equal(t, []int{want, want}, []int{*shared, int(*own)}, typed)
		assert.Equal(t, "int64", sub.Flag("own").Value.Type())
	}
}
