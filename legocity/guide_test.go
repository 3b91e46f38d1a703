package legocity_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist/explain"
	"example.com/heist/legocity"
	"example.com/heist/legocity/legocitytest"
)

func (tb *table) describe(text string) explain.Move {
	m, err := tb.g.ParseMove(text)
	require.NoError(tb.t, err)
	return tb.g.Describe(tb.g.View(tb.s, tb.due()), m)
}

func (tb *table) warnings(text string) string {
	var list []string
	for _, w := range tb.describe(text).Warnings {
		list = append(list, w.String())
	}
	return strings.Join(list, " ")
}

func (tb *table) prompt() string {
	return tb.g.Prompt(tb.g.View(tb.s, tb.due()), tb.g.Moves(tb.s, tb.due(), nil)).Text.String()
}

func TestTheGuideFollowsTheConfigAndTheVersion(t *testing.T) {
	entry := func(c legocity.Config, id string) string {
		e, found := newGame(t, c).Guide().Entry(id)
		require.True(t, found, id)
		return e.Text
	}
	assert.NotContains(t, entry(plain, "jail"), "Jail Break")
	assert.Contains(t, entry(jailBreak, "jail"), "It may still rob")
	assert.Contains(t, entry(legocity.Config{JailBreak: true, Rules: 1}, "jail"), "It cannot also steal")
	assert.Equal(t, "The thieves take 1 stack, and the alarm goes off. It comes up 3 times in 6.", entry(plain, "face-green-blue"))
	assert.Contains(t, entry(legocity.Config{Map: walledMap}, "building-cafe"), "lands on E2 or E4")
	assert.Equal(t, []string{"The police win if money is left after 30 turns.", "Teams: the thieves are P1, P3, and the police are P2."},
		newGame(t, legocity.Config{MaxTurns: 30, Players: 3}).Guide().Variants)
}

func TestPromptsSayWhatIsAsked(t *testing.T) {
	assert.Equal(t, "The brick is the 3: move an officer exactly 3 spaces.", sit(t, plain, scene(2, 3, "C3 - - - E3 D6")).prompt())
	tb := sit(t, jailBreak, scene(1, 1, "H5 - - - E3 D6")).play("go t1 H6")
	assert.Equal(t, "Thief 1 is at the jail door: free a prisoner first and steal after, or only steal, or lie low.", tb.prompt())
	assert.Equal(t, "Thief 1 has landed next to a building: choose one to rob, or lie low.", tb.play("free A4").prompt())
}

func TestAnyCellOfABuildingGivesItsPick(t *testing.T) {
	tb := alarm(t, plain, "", "C3 - - - E3 D6")
	for _, text := range []string{"helicopter A1", "helicopter B1", "helicopter A2"} {
		assert.Equal(t, []explain.Pick{{Kind: explain.PickSpace, ID: "A1", Label: "Bank", Entry: "building-bank"}}, tb.describe(text).Picks)
	}
}

func TestWarningsGiveTheHarmAndItsChance(t *testing.T) {
	// The officers on E3 and D6 reach C3 with a 2 or a 4, and C5 too, but A3 only with a 4 or a 6.
	p := scene(1, 1, "B3 - - - E3 D6")
	p.FaceUp = legocity.BricksOf(5, 6, legocity.Train)
	assert.Equal(t, "2 in 3: The next brick lets an officer reach thief 1.", sit(t, plain, p).warnings("go t1 C3"))
	assert.Equal(t, "1 in 3: The next brick lets an officer reach thief 1.", sit(t, plain, p).warnings("go t1 A3"))

	assert.Equal(t, "2 in 3: The alarm goes off.", atH2(t, 0, "", "").warnings("steal lighthouse"))
	assert.Equal(t, "1 in 6: The alarm goes off.", atH2(t, 9, "", "").warnings("steal lighthouse"), "the tenth stack wins first")
	raided := legocitytest.Scene{Phase: legocity.PhaseSteal, Thieves: []string{"C2", "A3"}, Helicopter: "bank"}
	assert.Equal(t, "2 in 3: The alarm goes off, and a raid can catch a thief.", sit(t, raid, raided).warnings("steal jeweller"))
	assert.Contains(t, sit(t, jailBreak, scene(1, 1, "H5 - - - E3 D6")).play("go t1 H6").warnings("steal H8"), "can free nobody")
	assert.Contains(t, atH2(t, 9, "", "H1").play("steal H1", blue).warnings("helicopter H1"), "leaves the board")
	assert.Equal(t, "This ends the last turn, and the police win.", sit(t, legocity.Config{MaxTurns: 1}, p).warnings("go t1 C3"))
}

func TestTheDefaultPassesOrTakesTheLeastRisk(t *testing.T) {
	byDefault := func(tb *table) string {
		return tb.g.FormatMove(tb.g.Default(tb.g.View(tb.s, tb.due()), tb.g.Moves(tb.s, tb.due(), nil)))
	}
	assert.Equal(t, "pass", byDefault(atH2(t, 0, "", "")))
	p := scene(1, 1, "B3 - - - E3 D6")
	p.FaceUp = legocity.BricksOf(2, 3, 5, 6, legocity.Train)
	p.Officers = []string{"E3", "E3"}
	p.Thieves[0] = "B4"
	assert.Equal(t, "go t1 B3", byDefault(sit(t, plain, p)))
}

func TestAWalkIsToldWithItsPath(t *testing.T) {
	tb := sit(t, plain, scene(1, 2, "H2 - - - E3 D6")).play("go t1 H4")
	told := tb.g.Tell(tb.log.For(0)[0])
	assert.Equal(t, "t1", told.Piece)
	assert.Equal(t, []string{"H2", "H3", "H4"}, told.Path)
}

func TestTheSummaryOfTheLargestMapIsShort(t *testing.T) {
	const name = "abcdefghijklmnopqrstuvwx"
	largest := legocity.Config{Map: name + " SP SP S S . . . . zoo\n" + strings.Repeat("# . . . . . # # # #\n", 9)}
	tb := sit(t, largest, legocitytest.Scene{Thieves: []string{"B1", "B1", "B1", "C1"}, Helicopter: name})
	summary := tb.g.Summary(tb.view())
	assert.Less(t, len(summary), explain.MaxSummary)
	assert.Contains(t, summary, "On B1: T123O1.")
}
