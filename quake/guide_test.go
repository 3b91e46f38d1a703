package quake_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/heisttest"
	"example.com/heist/quake"
)

type step = heisttest.Transition[quake.State, quake.Move, quake.Event]

// paid reads what a step cost from the points and debts before and after it.
func paid(g *quake.Game) func(step) map[string]int {
	return func(t step) map[string]int {
		before, after := g.View(t.Before, t.Seat), g.View(t.After, t.Seat)
		cost := map[string]int{"debt": after.Standings[t.Seat].Debt - before.Standings[t.Seat].Debt}
		if before.Phase != quake.PhaseAct || t.Move.Kind == quake.MoveEnd || t.Move.Kind == quake.MovePlay {
			return cost
		}
		if after.Status.Over() { // the end clears the points, so play the step again with a rival still inside
			p := g.Position(t.Before)
			p.Gangs[(int(t.Seat)+1)%len(p.Gangs)].Thieves[0] = quake.Thief{At: quake.RitualChamber}
			after = g.View(must(g.Apply(must(g.FromPosition(p)), t.Seat, t.Move, heist.Scripted(t.Draws...), nil)), t.Seat)
		}
		cost["point"] = before.Points - after.Points
		return cost
	}
}

func harms(g *quake.Game) func(step) []string {
	return func(t step) (list []string) {
		for _, entry := range t.Events {
			list = append(list, map[quake.EventKind]string{quake.EventDeath: "crushed", quake.EventNoRun: "halted"}[entry.Event.Kind])
		}
		if g.View(t.Before, t.Seat).Scale+g.Info().Seats >= 98 { // each seat's roll adds at least 1
			list = append(list, "trapped")
		}
		return list
	}
}

func (sc *scene) describe(text string) explain.Move {
	return sc.g.Describe(sc.view(), must(sc.g.ParseMove(text)))
}

func (sc *scene) warnings(text string) (list []string) {
	for _, w := range sc.describe(text).Warnings {
		list = append(list, w.String())
	}
	return list
}

func TestTheGuideHasEveryLevel(t *testing.T) {
	levels := must(standard.Guide().Find("seismic levels")).Entries
	require.Len(t, levels, 7)
	assert.Equal(t, "level-80", levels[5].ID)
	assert.Equal(t, "Each thief on a street rolls. On 1 to 4 it dies, and all that it carries is lost.", levels[5].Text)
}

func TestAnOwnersCardsAreExplainedFromTheirEffects(t *testing.T) {
	c := cramped
	c.Skills = []quake.Skill{
		{Name: "Ox", Effect: quake.EffectExtraDice}, {Name: "Ox", Effect: quake.EffectExtraDice, Amount: 3},
		{Name: "Cat", Effect: quake.EffectMind}, {Name: "Cat", Effect: quake.EffectMind},
	}
	guide := must(quake.New(c)).Guide()
	for topic, want := range map[string]string{
		"dig out":   "Remove one rubble. Play it at any time among your activations. The deck has 5.",
		"Dash":      "Move +1. Play it on the active thief, before its move. It is also a Run card, which rolls again in gas. The deck has 2.",
		"glass-key": "Its holder has this: roll a failed lock again. Its debt is 0 ducats. It breaks when its holder rolls a 6 at a lock.",
		"old map":   "Worth 1 ducat when it is sold or carried out. The district has 2, and the deck has 3 missions for it. Its carrier may roll again in the Secret Chamber.",
	} {
		assert.Equal(t, want, must(guide.Find(topic)).Entries[0].Text)
	}
	assert.Len(t, must(guide.Find("skill")).Entries, 3)
	assert.Contains(t, guide.Variants, "The portcullises close 7 of the 8 exits.")
	assert.Empty(t, standard.Guide().Variants)
}

func TestTheGuideFollowsTheRulesVersion(t *testing.T) {
	for g, want := range map[*quake.Game]string{standard: "with no penalty", version1: "only one die"} {
		rule, _ := g.Guide().Rule("STUN-1")
		assert.Contains(t, rule.Text, want)
		_, hasRunCards := g.Guide().Rule("DARK-6")
		assert.Equal(t, g == standard, hasRunCards)
	}
}

func TestCrushWarnings(t *testing.T) {
	const crushed = "P1's thief a is crushed, and its treasure is lost"
	assert.Equal(t, []string{"1 in 6: " + crushed}, chamber(t).warnings("search"))
	assert.Empty(t, chamber(t, gear("P1a", "Grapnel")).warnings("search"))

	sc := chamber(t, active("P1a", "secret", "scroll"))
	assert.Equal(t, []string{"1 in 36: P1's thief a is crushed, even with the scroll's second roll"}, sc.warnings("search"))
	sc.play("search", 1)
	assert.Equal(t, []string{crushed}, sc.warnings("pass"))
	assert.Equal(t, []string{"1 in 6: " + crushed}, sc.warnings("reroll"))
	assert.Equal(t, quake.MoveReroll, sc.g.Default(sc.view(), sc.g.Moves(sc.s, 0, nil)).Kind)
}

func TestOtherWarnings(t *testing.T) {
	assert.Equal(t, []string{"1 in 6: the lock holds against P1's thief a", "1 in 6: the equipment of P1's thief a breaks"},
		stage(t, active("P1a", "C2"), chest("C2", "gem"), gear("P1a", "Lock-Opener")).warnings("pick"))
	assert.Equal(t, []string{"5 in 12: gas halts P1's thief a"}, stage(t, active("P1a", "C5")).warnings("go den"))
	assert.Equal(t, []string{"1 in 3: P1's thief a loses the pot"}, stage(t, active("P1a", "den")).play("gamble", 6).warnings("gamble"))
	assert.Equal(t, []string{"1 in 6: P1's thief a dies in the fire when your next turn opens"}, stage(t, active("P1a", "C2"), fire("C3")).warnings("go C3"))

	alone := []setting{everyone(quake.FateDead), put("P1a", "D4")}
	assert.Empty(t, stage(t, append(alone, scale(55))...).warnings("end"))
	assert.Equal(t, []string{"2 in 3: level 80 kills P1's thief a on the street before your next turn"}, stageWith(t, quake.Config{Players: 2}, append(alone, scale(78))...).warnings("end"))
	assert.Equal(t, []string{"1 in 36: the game ends before your next turn, with P1's thief a inside"},
		stageWith(t, quake.Config{Players: 2}, append(alone, scale(86))...).warnings("end"))
}

func TestAFightWarningHasTheOddsOfTheDice(t *testing.T) {
	assert.InDelta(t, 1-791.0/1296, duel(t, calm).describe("attack F2").Warnings[0].Chance, 1e-9)
	assert.InDelta(t, 1-227.0/432, duel(t, havoc).describe("attack F2").Warnings[0].Chance, 1e-9)

	// One die against two, with a second roll, is few enough to list.
	sc := duel(t, calmVersion1, stunned("P2b"), hand(1, "Second Wind")).play("attack F2")
	lost := 0.0
	for _, outcome := range sc.outcomes("play second-wind", 0) {
		if odds, _ := outcome.Odds.Float64(); outcome.Value.view().Fight.Winner == quake.ThiefOf(0, 1) {
			lost += odds
		}
	}
	assert.InDelta(t, lost, sc.describe("play second-wind").Warnings[0].Chance, 1e-9)
}

func TestPromptsPicksAndCosts(t *testing.T) {
	prompt := func(sc *scene) string {
		return sc.g.Prompt(sc.view(), sc.g.Moves(sc.s, sc.due(), nil)).Text.Named([]string{"Ada", "Bo"})
	}
	assert.Equal(t, "The scale has reached level 18. Place one rubble on an empty street.", prompt(stage(t, scale(17)).play("end", 1)))
	assert.Equal(t, "You have 7 action points. Activate a thief or end your turn.", prompt(stage(t)))
	assert.Equal(t, "Ada's thief b attacks Bo's thief b with Low Blow. Play a fight card, or pass.",
		prompt(duel(t, calm, hand(0, "Low Blow"), hand(1, "Haste")).play("attack F2").play("play low-blow")))

	sc := stage(t, active("P1a", "F1"), rubble("F2"), hand(0, "Shovel"))
	assert.Equal(t, []explain.Cost{{Unit: "point", Amount: 2, Text: "2 points"}}, sc.describe("go E2").Costs)
	assert.Equal(t, []explain.Pick{{Kind: explain.PickCard, ID: "hand-card-shovel", Label: "Shovel", Entry: "card-shovel"}, explain.SpacePick("F2")},
		sc.describe("play shovel F2").Picks)
}

func TestAToldCardHasItsEffect(t *testing.T) {
	told := standard.Tell(quake.Event{Kind: quake.EventDraw, Seat: 1, Name: "Sprint"})
	assert.Equal(t, "P2 draws Sprint (Move +2).", told.Text.String())
	assert.Equal(t, "card-sprint", told.Entry)
	assert.True(t, told.Dealt)
	assert.Empty(t, standard.Tell(quake.Event{Kind: quake.EventDraw, Seat: 1}).Entry)
}

func TestTheResultAddsUpAndNamesTheTieBreak(t *testing.T) {
	result := func(settings ...setting) explain.Result {
		sc := stage(t, append(settings, scale(97))...).play("end", 1)
		return sc.g.Result(sc.g.View(sc.s, heist.Spectator))
	}
	r := result(ducats(0, 10), gone("P1a", quake.FateEscaped, "gem"), gone("P1b", quake.FateDead), gear("P1a", "Buckler"))
	assert.Equal(t, "The district has fallen. P1 wins, with a score of 3.", r.Text.String())
	var points []int
	for _, part := range r.Scores[0].Parts {
		points = append(points, part.Points)
	}
	assert.Equal(t, []int{10, 4, -6, -3, -2}, points)
	assert.Empty(t, r.TieBreak)
	assert.Equal(t, "P2 and P3 have the same score. The tie goes to P3, with 1 escaped thief.", result(ducats(1, 3), gone("P3a", quake.FateEscaped)).TieBreak.String())
	assert.Equal(t, "P2 and P4 have the same score, and 0 escaped thieves each, so nothing breaks the tie.", result(ducats(1, 3), ducats(3, 3)).TieBreak.String())
}

func TestTheSummary(t *testing.T) {
	sc := stageWith(t, quake.Config{Players: 2}, scale(60), active("P1a", "C2", "gem"), gear("P1a", "Dagger"), stunned("P2b"),
		gone("P2d", quake.FateDead), hand(0, "Haste"), chest("C3", "purse"), fire("C3"), gates("B1 D1 F1 H1 J1 A2 K2 A5 K5 A8"))
	assert.Equal(t, []string{
		"Your hand: Haste",
		"Missions: purse, gem, casket",
		"P1 (score -15, 0 ducats): a C2 active (gem, Dagger), b inn, c inn, d inn",
		"P2 (score -12, 0 ducats): a inn, b inn stunned, c inn, d dead",
		"Fire: C3",
		"Open exits: K8, B9, D9, F9, H9, J9",
		"Chests: C3 purse",
	}, slices.Collect(strings.SplitSeq(strings.TrimSpace(sc.g.Summary(sc.view())), "\n"))[2:])
}
