package quake_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/quake"
	"example.com/heist/quake/bot"
	"example.com/heist/quake/quaketest"
)

func TestTheTextBoard(t *testing.T) {
	sc := stageWith(t, cramped, func(sc *quaketest.Scene) { sc.Missions = slices.Repeat([]string{"old map"}, 3) },
		scale(60), active("P1a", "B1", "old map"), put("P2b", "C2"), stunned("P2b"), militia("A2"),
		chest("B2", "old map"), fire("D2"), rubble("E1"), gates("E1"), gear("P1a", "Glass Key"), hand(0, "Heave"), gone("P2d", quake.FateDead))
	assert.Equal(t, `Seismic scale 60. At 70, each gang loses an action point and the militiamen leave.
P1 to act. P1 has 7 action points. P1a is active.
       A       B       C       D       E
   +-------+-------+-------+-------+-------+
 1 |          P1a                          |
   | exit    exit    exit    exit    ^==== |
   +       +       +       +       +       +
 2 |  M1             P2b*                  |
   |        old map   (D)     ![]     (S)  |
   +       +       +       +       +       +
 3 |                                       |
   | exit    exit    exit    (inn)         |
   +-------+-------+-------+-------+-------+
* stunned  ^ rubble  ! fire  [] empty room  ==== portcullis  (D) (S) pentacles  (inn) the Inn's door
Missions: old map, old map, old map. Values: old map 1.
P1 (you): score -12, 0 ducats, debt 0, 1 card
  P1a B1      Brawler   Combat 2 Move 4 Mind 4; carries old map; Glass Key
  P1b inn     Runner    Combat 2 Move 5 Mind 4
  P1c inn     Locksmith Combat 2 Move 4 Mind 5
  P1d inn     Acrobat   Combat 2 Move 4 Mind 4
P2: score -12, 0 ducats, debt 0, 0 cards
  P2a inn     Brawler   Combat 2 Move 4 Mind 4
  P2b C2      Runner    Combat 2 Move 5 Mind 4; stunned
  P2c inn     Locksmith Combat 2 Move 4 Mind 5
  P2d dead    Acrobat   Combat 2 Move 4 Mind 4
Your hand: Heave (bash for 1 point)
`, sc.view().String())
}

func TestTextFitsAndStaysText(t *testing.T) {
	c := quake.DefaultConfig()
	for i := range c.Treasures {
		c.Treasures[i].Name = strings.Repeat(string(rune('α'+i)), 60)
	}
	g := must(quake.New(c))
	m := must(heisttest.Play(g, bot.Smart(g), 1, 1000))
	for turn := 0; turn <= m.Turn(); turn += 7 {
		v := must(m.At(turn)).View(0)
		v.Missions[0] = "\x1b[2J"
		for line := range strings.SplitSeq(v.String(), "\n") {
			if utf8.RuneCountInString(line) > 100 || strings.Contains(line, "\x1b") {
				t.Fatalf("turn %d: %q", turn, line)
			}
		}
	}
}

func TestLabels(t *testing.T) {
	sc := stage(t, active("P1a", "C3", "gem"), chest("C3", "gem"), put("P2b", "D4", "purse"), rubble("D3"), ducats(1, 1), hand(0, "Sprint", "Shovel"))
	label := func(text string) string { return sc.g.Label(sc.view(), must(sc.g.ParseMove(text))) }
	for text, want := range map[string]string{
		"go D2":          "Move P1a to D2 (2 points)",
		"attack D4":      "Attack P2b at D4 (3 points)",
		"pick":           "Pick the lock, on 4 or less (1 point)",
		"sell gem":       "Fulfil the gem mission: sell 1 for 6 ducats (3 points)",
		"play sprint":    "Play Sprint: Move +2",
		"play shovel D3": "Play Shovel: remove one rubble from D3",
		"activate P1b":   "Activate P1b (Runner) at the Inn",
		"gamble":         "gamble",
	} {
		assert.Equal(t, want, label(text))
	}
	sc.play("attack D4").play("pass", 6, 6, 6, 5, 5)
	assert.Equal(t, "Take the purse from P2b", label("take purse"))
	sc = duel(t, calm, ducats(1, 1)).play("attack F2", 6, 6, 1, 1)
	assert.Equal(t, "Take 1 ducat from P2b", label("rob"))
}

func TestOutcomeNames(t *testing.T) {
	c := heist.Recording(loaded{heist.Scripted()})
	must(standard.Start(c, nil))
	var names []string
	for i, d := range c.Draws {
		names = append(names, d.What+": "+standard.OutcomeName(d, c.Outcomes[i]))
	}
	assert.Subset(t, names, []string{"treasure in C2: purse", "treasure in I8: casket", "mission: purse", "Arcana card for P2: hired-muscle"})
	assert.Equal(t, "4", standard.OutcomeName(heist.Draw{What: "seismic die"}, 4))
}

func TestVisitsAndMeasuresFollowTheEvents(t *testing.T) {
	m := must(heisttest.Play(standard, bot.Smart(standard), 2, 1000))
	board, last, v := standard.Board(), map[quake.Figure]string{}, m.View(0)
	for _, e := range m.Events(heist.Spectator, 0) {
		require.NotContains(t, e.String(), "{")
		if i, ok := standard.Visit(e); ok {
			last[e.Figure] = board.Spaces[i].ID
		}
	}
	want, scores := map[quake.Fate]int{}, []int{}
	for seat, gang := range v.Gangs {
		scores = append(scores, v.Standings[seat].Score)
		for i, thief := range gang.Thieves {
			if want[thief.Fate]++; thief.Fate == quake.FateInside {
				assert.Equal(t, thief.At.String(), last[quake.ThiefOf(heist.Seat(seat), i)])
			}
		}
	}
	got := map[string]int{}
	for _, measure := range standard.Measures() {
		got[measure.Name] = measure.Of(m.State(), m.Entries(0))
	}
	assert.Len(t, last, 16)
	assert.Equal(t, []int{want[quake.FateEscaped], want[quake.FateDead], slices.Max(scores)}, []int{got["thieves escaped"], got["thieves dead"], got["winning score"]})
	assert.EqualValues(t, (got["turns"]-1)%4, v.Turn)
}

func TestViewsShareNoMemory(t *testing.T) {
	sc := stage(t, put("P1a", "C2", "gem"), put("P1b", "C3", "purse"))
	v := sc.view()
	_ = append(v.Gangs[0].Thieves[0].Carries, "cake")
	_ = append(v.Missions, "cake")
	assert.Equal(t, sc.view(), v)
	v.Treasures[0].Value = 50
	assert.Equal(t, 2, sc.view().Treasures[0].Value)
}

func TestTheRulesPageShowsTheDefaults(t *testing.T) {
	page, c := string(must(os.ReadFile("README.md"))), quake.DefaultConfig()
	assert.Contains(t, page, c.Map)
	for _, card := range c.Arcana {
		assert.Regexp(t, `\| `+card.Name+` \| `+string(rune('0'+card.Count))+" \\| `"+card.Effect.String(), page)
	}
	for _, piece := range c.Equipment {
		assert.Regexp(t, `\| `+piece.Name+` \| `+string(rune('0'+piece.Debt))+" \\| `"+piece.Effect.String(), page)
	}
}
