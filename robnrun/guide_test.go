package robnrun_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/heisttest"
	. "example.com/heist/robnrun"
)

type transition = heisttest.Transition[State, Move, Event]

// paid is the gold that a step of the getaway took. No loot comes in then.
func paid(g *Game) func(transition) map[string]int {
	return func(t transition) map[string]int {
		if before := g.Position(t.Before); before.Phase == PhaseGetaway {
			return map[string]int{"gold": before.Gold - g.Position(t.After).Gold}
		}
		return nil
	}
}

// harms counts a card as wrong from the moment that it is played.
func harms(g *Game) func(transition) []string {
	return func(t transition) (list []string) {
		boss := g.View(t.Before, g.Position(t.Before).Boss)
		card := t.Move.Tool
		if t.Move.Kind == MovePlayTurned {
			card = boss.Hands[t.Seat].Turned
		}
		wrong := boss.Phase == PhasePlay && card != NoTool && card != Bag && !boss.Missing.Has(card)
		for _, entry := range t.Events {
			wrong = wrong || entry.Event.Kind == EventIdle
		}
		if wrong {
			list = append(list, "wrong-tool")
		}
		if wrong && boss.Wrong == boss.Scales[Red-1].Value {
			list = append(list, "alarm")
		}
		if status := g.Status(t.After); status.Over() && status.Winners == 0 {
			list = append(list, "lost")
		}
		return list
	}
}

func (at *table) prompt() string {
	seat := at.due().First()
	return at.g.Prompt(at.view(seat), at.g.Moves(at.s, seat, nil)).Text.String()
}

func (at *table) describe(text string) explain.Move {
	seat, m := at.parse(text)
	return at.g.Describe(at.view(seat), m)
}

func (at *table) warnings(text string) (list []string) {
	for _, w := range at.describe(text).Warnings {
		list = append(list, w.String())
	}
	return list
}

func TestTheGuideFollowsTheConfigAndTheVersion(t *testing.T) {
	text := func(c Config, id string) string {
		e, ok := newGame(t, c).Guide().Entry(id)
		require.True(t, ok, id)
		return e.Text
	}
	assert.Equal(t, "The boss names a group that has a needed tool.", text(Config{}, "clue-10"))
	assert.Contains(t, text(Config{DealerPrice: 7}, "dealer"), "7 gold")
	assert.Contains(t, text(Config{Players: 2}, "red"), "4 with no cube on it")
	assert.Contains(t, text(Config{Groups: Groups{Fine: cards("acid")}}, "fine"), "Its tools are acid.")
	for rules, want := range map[int]bool{1: false, 2: true} {
		_, scored := newGame(t, Config{Rules: rules}).Guide().Rule("RUN-7")
		assert.Equal(t, want, scored)
	}
}

func TestPromptsSayWhatIsAskedAndWhy(t *testing.T) {
	at := start(t, plain(3)).edit(func(p *Position) { p.Cubes.Yellow = 2 }).do("rob B1")
	assert.Equal(t, "Shelve 2 more clues: the yellow scale allows 4", at.prompt())
	assert.Equal(t, "Shelve 1 more clue: the yellow scale allows 4", at.do("shelve 1").prompt())
	assert.Equal(t, "Choose a card to show, for clue 8 (show and count)", midway(t).prompt())
}

func TestAMoveIsPickedACardAtATime(t *testing.T) {
	at := robbing(t, plain(3, 12, 14), []int{easySafe}, "ram acid", "ram acid")
	picks := func(text string) (ids []string) {
		for _, pick := range at.describe(text).Picks {
			ids = append(ids, string(pick.Kind)+" "+pick.ID)
		}
		return ids
	}
	assert.Equal(t, []string{"card clue-1", "choice acid"}, picks("clue 1 acid"))
	assert.Equal(t, []string{"card clue-12", "seat P3"}, picks("clue 12 P3"))
	at.do("clue 14")
	assert.Equal(t, []string{"card P2-ram", "choice give-dont-play"}, picks("give ram dont-play"))
}

func TestWarningsTellOfCertainHarm(t *testing.T) {
	at := robbing(t, plain(3), []int{easySafe}, "id-card ram", "id-card bag").do("clue 2 id-card", "done")
	assert.Equal(t, []string{"No safes that fit the clues need any more id-card, so it is a wrong tool"}, at.warnings("play id-card"))
	assert.Empty(t, at.warnings("play ram"))
	assert.Empty(t, at.warnings("pass"), "P3 may still play")
	assert.Equal(t, []string{"Nobody has played a card, which counts as a wrong tool"}, at.do("pass").warnings("pass"))
	assert.Empty(t, at.warnings("play bag"))
	assert.Contains(t, at.do("pass", "done").warnings("play id-card"), "The alarm will go off, and the robbery fails")

	at = getaway(t, plain(3), func(p *Position) { p.Succeeded, p.Police, p.Cubes = false, 2, Cubes{Red: 1, Blue: 1} })
	assert.Equal(t, []string{"The police will catch the gang"}, at.warnings("done"))
	assert.NotEmpty(t, at.warnings("dealer red"))
	assert.Empty(t, at.warnings("dealer blue"))
	assert.Equal(t, []explain.Cost{{Unit: "gold", Amount: 2, Text: "2 gold"}}, at.describe("dealer blue").Costs)
}

func TestClueSentencesAreTrue(t *testing.T) {
	at := robbing(t, lenient(plain(3, 8, 14)), []int{doubleSafe}, "ram ram", "acid acid")
	assert.Equal(t, "Clue 8, in round 1: the crew show ram (P2), acid (P3), and 1 of these cards is still needed.",
		at.do("clue 8", "show ram", "show acid").lastNote().String(), "the safe needs 2 ram")
	assert.Equal(t, "Clue 4, in round 2: one type of tool, which the boss does not name, is needed exactly 2 times.",
		at.do("done", "pass", "pass", "clue 4 2").lastNote().String(), "the safe needs 4 tools")
	at.do("clue 14", "give ram dont-play", "give acid dont-play")
	assert.Contains(t, at.told(p1), `Clue 14, in round 2: as the crew each pass a card on, P2 says "don't play" and P3 says "don't play".`)
}

func TestAfterARobberyTheViewSaysHowItWent(t *testing.T) {
	won := func(car int) *table {
		at := robbing(t, plain(2), []int{easySafe}, "acid ram").edit(func(p *Position) {
			p.Car, p.FaceUp, p.Idle, p.Cubes.Yellow, p.Shelved, p.Gold = car, cards("dynamite ram"), 1, 1, CluesOf(7), 0
		})
		return at.do("clue 3", "done", "play acid")
	}
	all := cards("dynamite ram acid")
	want := &LastRobbery{Building: 1, Safes: 1, Succeeded: true, Needed: all, FaceUp: all, Wrong: 1, Gold: 1, Given: CluesOf(3), Shelved: CluesOf(7)}
	assert.Equal(t, want, won(14).view(p2).Last, "at the airport")
	at := won(5)
	assert.Equal(t, want, at.view(heist.Spectator).Last)
	const sentence = "The robbery of B1 succeeded, with 1 wrong tool. Its safe needed dynamite, ram, acid. The gang gained 1 gold."
	assert.Contains(t, strings.Join(strings.Fields(at.view(p2).String()), " "), sentence)
	assert.Contains(t, at.g.Summary(at.view(p2)), sentence)
	assert.Nil(t, at.do("rob B2").view(p2).Last)
}

func TestTheResultAddsUp(t *testing.T) {
	at := ending(t, plain(2), []int{easySafe}, func(p *Position) { p.Car, p.Gold, p.DealersUsed[2] = 14, 10, true }).do("play acid")
	result := at.g.Result(at.view(p2))
	assert.Equal(t, "The gang reaches the airport with 11 gold, and wins.", result.Text.String())
	assert.Equal(t, []explain.Score{{Seat: heist.Spectator, Total: 11, Parts: []explain.ScorePart{
		{Label: "Gold at the start", Points: 3, Rule: "SET-4"},
		{Label: "Loot from safes and bags", Points: 10, Rule: "RUN-1"},
		{Label: "Paid to dealers", Points: -2, Rule: "RUN-3"},
	}}}, result.Scores)
}
