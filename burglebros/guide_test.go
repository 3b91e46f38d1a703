package burglebros_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/heisttest"
)

type transition = heisttest.Transition[bb.State, bb.Move, bb.Event]

func logged(t transition, kind bb.EventKind) bool {
	return slices.ContainsFunc(t.Events, func(e heist.Entry[bb.Event]) bool { return e.Event.Kind == kind })
}

// paid works out what a step took, from the views and the events.
func paid(g *bb.Game) func(transition) map[string]int {
	return func(t transition) map[string]int {
		before, after := g.View(t.Before, 0), g.View(t.After, 0)
		actions := before.Turn.Actions - after.Turn.Actions
		switch {
		case logged(t, bb.EventTurn): // the count has started again
			actions = map[bb.MoveKind]int{bb.MoveClimb: 3}[t.Move.Kind]
			if t.Move == (bb.Move{Kind: bb.MoveGo, At: bb.Roof}) {
				actions = 1
			}
		case t.Move.Kind == bb.MoveUse:
			actions += map[bb.Card]int{bb.CardRollerskates: 2, bb.CardInvisibleSuit: 1}[t.Move.Card]
		case logged(t, bb.EventKeypad) && before.Phase == bb.PhaseActions && t.Move.Kind == bb.MoveGo:
			// What the roll decided was not certain: the Gemstone's toll, or the Acrobat's failure.
			tumbles := before.Burglars[t.Seat].Character == bb.Acrobat && before.Floors[t.Move.At.Floor()].Guard == t.Move.At
			if logged(t, bb.EventPay) || tumbles && logged(t, bb.EventBlocked) {
				actions--
			}
		}
		costs := map[string]int{"action": actions}
		if len(t.Events) > 0 && (before.Phase == bb.PhaseHide || before.Phase == bb.PhaseAlarm || t.Move.Kind == bb.MoveRig) {
			first := t.Events[0].Event.Kind
			if unit, ok := map[bb.EventKind]string{bb.EventSeen: "stealth", bb.EventStealth: "stealth", bb.EventHide: "stealth-token", bb.EventCancel: "hack-token"}[first]; ok {
				costs[unit] = 1
			}
		}
		return costs
	}
}

// harms lists what came of a step, and of the default answers to the questions that it left open.
func harms(g *bb.Game) func(transition) []string {
	names := map[bb.EventKind][]string{
		bb.EventSeen: {"seen"}, bb.EventHide: {"seen"}, bb.EventCaught: {"seen", "lost"},
		bb.EventAlarm: {"alarm"}, bb.EventBlocked: {"blocked"}, bb.EventFall: {"fall"},
	}
	return func(t transition) (harms []string) {
		var log heist.Log[bb.Event]
		s, r := t.After, heist.Seeded(1)
		for v := g.View(s, 0); v.Phase != bb.PhaseActions && v.Phase != bb.PhaseOver; v = g.View(s, 0) {
			seat := v.Status.Due.First()
			s, _ = g.Apply(s, seat, g.Default(v, g.Moves(s, seat, nil)), r, &log) // the kit checks that a default is legal
		}
		for _, entry := range slices.Concat(t.Events, log.Entries()) {
			harms = append(harms, names[entry.Event.Kind]...)
		}
		return harms
	}
}

func TestDescribe(t *testing.T) {
	for _, c := range [][3]string{
		{"1B1 plain; G1 1B1>1A4; P1 stealth=0", "go 1B1", "Move: 1B1 go; 1 action; A guard catches a burglar, and the team loses; A guard sees P1"},
		{"1B1 keypad", "go 1B1", "Move: 1B1 go; 1 action; 5 in 6: A barrier stops the Move"},
		{"1B1 keypad; G1 1B1>1A4", "go 1B1", "Move: 1B1 go; 1 action; 1 in 6: A guard sees P1; 5 in 6: A barrier stops the Move"},
		{"1B1 deadbolt", "go 1B1", "Move: 1B1 go; 3 actions"},
		{"1B1 fingerprint", "go 1B1", "Move: 1B1 go; 1 action; An alarm goes off"},
		{"1B1 laser", "go 1B1", "Move: 1B1 go; 1 action"},
		{"P2 1A3; G1 1B4>1A4; turn spent=3", "end", "End: end; 4 in 5: A guard sees P2"},
		{"P1 thermal-bomb", "use thermal-bomb 2A1", "Tool: P1-thermal-bomb use 2A1; An alarm goes off"},
		{"P1 tiara; P2 1A1", "give tiara P2", "Cards: P1-tiara give P2"},
		{"P1 rigger-advanced", "rig", "Ability: rig; 1 stealth"},
	} {
		g, s := stage(t, c[0])
		m, err := g.ParseMove(c[1])
		require.NoError(t, err)
		d := g.Describe(g.View(s, 0), m)
		got := d.Group + ":"
		for _, pick := range d.Picks {
			got += " " + pick.ID
		}
		for _, cost := range d.Costs {
			got += "; " + cost.Text
		}
		for _, w := range d.Warnings {
			got += "; " + w.String()
		}
		assert.Equal(t, c[2], got)
	}
}

func TestTheWarningOfEndingIsNearTheForecast(t *testing.T) {
	for _, scene := range []string{"G1 die=6", "P1 1B3; G1 1B4>1A4 die=4", "P1 1C2; 1A2 plain alarm; G1 1D4>1A2 die=5"} {
		g, s := stage(t, scene)
		exact, err := g.Forecast(g.View(s, 0))
		require.NoError(t, err)
		warning := g.Describe(g.View(s, 0), bb.Move{Kind: bb.MoveEnd}).Warnings[0]
		require.Equal(t, "A guard sees P1", warning.Text.String())
		assert.InDelta(t, exact.SeenBySeat[0], warning.Chance, 0.04, scene)
	}
}

func TestPrompts(t *testing.T) {
	for _, c := range [][3]string{
		{"", "", "You have 4 actions left. Take one, or end your actions. Ending now draws an event."},
		{"P2 1A1 dynamite", "take dynamite P2", "Ann asks for your Dynamite."},
		{"1B1 laser", "go 1B1", "The Laser in 1B1 is about to ring. Avoid the alarm, or trip it."},
		{"P1 rook", "order P2", "Choose where Bo moves, on the Rook's order."},
		{"P1 spotter", "spot : C2", "The top card is 1C2. Put it under its deck, or leave it."},
	} {
		g, s := stage(t, c[0])
		s = play(t, g, s, c[1])
		seat := g.Status(s).Due.First()
		assert.Equal(t, c[2], g.Prompt(g.View(s, seat), g.Moves(s, seat, nil)).Text.Named([]string{"Ann", "Bo"}))
	}
}

func TestTheGuideFollowsTheConfig(t *testing.T) {
	text := func(config bb.Config, id string) string {
		entry, _ := newGame(t, config).Guide().Entry(id)
		return entry.Text
	}
	assert.Contains(t, text(bb.Config{}, "virus"), "Share 3 tokens")
	assert.Contains(t, text(bb.Config{Rules: 1}, "virus"), "to one Computer")
	assert.Empty(t, text(bb.Config{}, "atrium"), "the Office has none")
	assert.Empty(t, text(bb.Config{}, "lost-visual"))
	assert.NotEmpty(t, text(bb.Config{LostVisual: true}, "lost-visual"))
	assert.Empty(t, text(bb.Config{Box: bb.Box{Tools: cardCounts{bb.CardVirus: 0}}}, "virus"))

	guide, kinds := newGame(t, bb.Config{Job: bb.JobBank}).Guide(), map[string]int{}
	for _, entry := range guide.Entries {
		kinds[entry.Kind]++
		assert.Greater(t, len(entry.Text), len("."), entry.ID)
	}
	assert.Subset(t, kinds, map[string]int{"tile": 20, "character": 18, "tool": 13, "loot": 12, "event": 26})
}

func TestTellSetsAWalkApartFromAJump(t *testing.T) {
	g, s := stage(t, "G1 die=1")
	var log heist.Log[bb.Event]
	_, err := g.Apply(s, 0, bb.Move{Kind: bb.MoveEnd}, heist.ScriptedByName(g, "where is he", "D4"), &log)
	require.NoError(t, err)
	var told []string
	for _, e := range log.For(0) {
		if e := g.Tell(e); e.Piece != "" || e.Dealt {
			told = append(told, fmt.Sprint(e.Kind, e.Path, e.Text))
		}
	}
	assert.Equal(t, []string{
		"card[] P1 draws the event Where Is He: the guard jumps ahead.",
		"jump[1A4] Where Is He takes the guard from 1D4 straight to 1A4.",
		"step[1A4 1B4] The guard goes from 1A4 to 1B4.",
	}, told)
}

func TestTheSummaryOfAWholeBankIsNotCut(t *testing.T) {
	g := newGame(t, bb.Config{Job: bb.JobBank, Players: 4})
	summary := g.Summary(dealt(t, g, heist.Seeded(1)))
	t.Log("\n" + summary)
	assert.Less(t, len(summary), explain.MaxSummary)
	assert.False(t, strings.HasSuffix(summary, "..."))
}
