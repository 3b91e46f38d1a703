package explain_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

func TestASentenceKnowsWhatItNames(t *testing.T) {
	s := explain.Say("{} asks for your {} in {}, for {}.",
		explain.Seat(1), explain.Thing("dynamite", "P1's {Dynamite}"), explain.Space("1B2", "1B2"), explain.Count(2, "action"))
	assert.Equal(t, "P2 asks for your P1's {Dynamite} in 1B2, for 2 actions.", s.String())
	assert.Equal(t, "Bo asks for your P1's {Dynamite} in 1B2, for 2 actions.", s.Named([]string{"Al", "Bo"}))
	data, err := json.Marshal(s)
	require.NoError(t, err)
	assert.JSONEq(t, `[{"text":"P2","seat":1},{"text":" asks for your "},{"text":"P1's {Dynamite}","entry":"dynamite"},
		{"text":" in "},{"text":"1B2","space":"1B2"},{"text":", for 2 actions."}]`, string(data))

	assert.Equal(t, "Al, P2 and P3", explain.Seats(heist.AllSeats(3)).Named([]string{"Al", ""}))
	assert.Equal(t, "Nobody", explain.Seats(0).Capital().String())
}

func TestAWarningGivesItsOdds(t *testing.T) {
	for chance, want := range map[float64]string{
		1: "ouch", 1.0 / 6: "1 in 6: ouch", 2.0 / 6: "1 in 3: ouch", 11.0 / 36: "11 in 36: ouch", 0.371: "37%: ouch",
		0.0001: "1%: ouch", 0.9999: "99%: ouch",
	} {
		assert.Equal(t, want, explain.Warn("hurt", chance, explain.Words("ouch")).String())
	}
}

const page = "# Game\n## How to play\n- **Goal.** Get *out*.\n- **A turn.** `go`.\n- **The end.** See [below](#end).\n" +
	"## Moving\n- **MOVE-1** [P p. 4] Walk. [H] Never run.\n- **MOVE-2** [R] Hop.\n" +
	"## Tools\n| Rule | Tool | Does |\n|---|---|---|\n| TOOL-1 | Rope | [P] Climb. |\n" +
	"## Older rules\n| Rule | Version 1 | Version 2 |\n|---|---|---|\n| MOVE-1 | | [H] Run. |\n| MOVE-2 | Not a rule. | |\n"

func TestAPageGivesTheRulesOfEachVersion(t *testing.T) {
	guide := explain.ReadPage(page, 3)
	assert.Equal(t, explain.HowToPlay{Goal: "Get *out*.", Turn: "go.", End: "See below."}, guide.HowToPlay)
	assert.Equal(t, explain.Rule{ID: "MOVE-1", Section: "Moving", Text: "Walk. Never run.", Clauses: []explain.Clause{
		{Mark: explain.Printed, Source: "p. 4", Text: "Walk."}, {Mark: explain.House, Text: "Never run."},
	}}, guide.Rules[0])

	for version, want := range map[int]string{
		3: "MOVE-1 [printed p. 4] Walk. [house] Never run.\n\nMOVE-2 [reported] Hop.\n\nTOOL-1 [printed] Climb.",
		2: "MOVE-1 [house] Run.\n\nMOVE-2 [reported] Hop.\n\nTOOL-1 [printed] Climb.",
		1: "MOVE-1 [house] Run.\n\nTOOL-1 [printed] Climb.",
	} {
		assert.Equal(t, want, explain.Topic{Rules: explain.ReadPage(page, version).Rules}.String())
	}
}

func TestATopicIsFoundAsPeopleTypeIt(t *testing.T) {
	guide := explain.ReadPage(page, 3)
	guide.Entries = []explain.Entry{{ID: "smoke-bomb", Kind: "card", Name: "Smoke Bomb", Text: "Hide.", Rules: []string{"TOOL-1"}}}
	for typed, want := range map[string]string{
		"smoke bomb": "Smoke Bomb (card): Hide. See TOOL-1.", "Cards": "Smoke Bomb (card): Hide. See TOOL-1.",
		"move 2": "MOVE-2 [reported] Hop.", "tools": "TOOL-1 [printed] Climb.",
	} {
		topic, err := guide.Find(typed)
		require.NoError(t, err)
		assert.Equal(t, want, topic.String())
	}
	_, err := guide.Find("smok")
	assert.EqualError(t, err, `unknown topic "smok": the nearest is "Smoke Bomb"`)
}

func TestAnyGameHasAPlainExplainer(t *testing.T) {
	g, err := pig.New(pig.Config{})
	require.NoError(t, err)
	x := explain.Of(g)
	assert.Equal(t, []explain.Pick{explain.Choice("hold", "hold")}, x.Describe(pig.State{}, pig.Hold).Picks)
	assert.Equal(t, "P1 rolls a 3.", x.Tell(pig.Event{Face: 3}).Text.String())
	assert.Equal(t, pig.Roll, x.Default(pig.State{}, []pig.Move{pig.Roll, pig.Hold}))
}

func FuzzReadPage(f *testing.F) {
	f.Add(page, 1)
	f.Fuzz(func(t *testing.T, page string, version int) {
		guide := explain.ReadPage(page, version)
		for _, rule := range guide.Rules {
			_, err := guide.Find(rule.ID)
			require.NoError(t, err)
		}
	})
}
