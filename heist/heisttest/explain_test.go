package heisttest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/heisttest"
)

type step = heisttest.Transition[state, move, event]

// explainedToy is the toy, explained, with a switch for each bug in that.
type explainedToy struct {
	toy
	explain.Explainer[move, view, event]
}

func newExplainedToy(bug string) explainedToy {
	return explainedToy{newToy(bug), explain.Plain(newToy(""))}
}

// either returns wrong if the toy has the bug.
func either[T any](g explainedToy, bug string, wrong, right T) T {
	if g.has(bug) {
		return wrong
	}
	return right
}

func (g explainedToy) Guide() explain.Guide {
	return explain.Guide{
		HowToPlay: explain.HowToPlay{Goal: "Reach 25.", Turn: "Roll.", End: either(g, "no end", "", "At 25.")},
		Entries:   []explain.Entry{{ID: "coin", Kind: "token", Name: "Coin", Text: "Money."}},
	}
}

func (g explainedToy) Prompt(view, []move) explain.Prompt {
	return explain.Prompt{ID: "act", Text: explain.Words(either(g, "silent", "", "Act.")), Rule: either(g, "lost rule", "TURN-9", "")}
}

func (g explainedToy) Describe(_ view, m move) explain.Move {
	described := explain.Move{Group: "Moves", Picks: []explain.Pick{explain.Choice(fmt.Sprint(m.Kind), "Do")}}
	if m.Kind == pay {
		described.Costs = []explain.Cost{{Unit: "coin", Amount: either(g, "wrong cost", 1, m.Coins), Text: "coins"}}
	}
	if m.Kind == pay && !(g.has("first picks") && m.Coins == 1) {
		described.Picks = append(described.Picks, explain.Choice(fmt.Sprint(m.Coins), "So many"))
	}
	if m.Kind == either(g, "false alarm", swap, show) {
		described.Warnings = []explain.Warning{explain.Warn("shown", 1, explain.Words("Your card is seen."))}
	}
	return described
}

func (g explainedToy) Default(view, []move) move {
	return move{Kind: either(g, "idle default", show, roll)}
}

func (g explainedToy) Tell(event) explain.Event {
	return explain.Event{Kind: "event", Text: either(g, "plain seat", explain.Words("P1 acts."), explain.Say("{} acts.", explain.Seat(0)))}
}

func (g explainedToy) Items(view) []explain.Item {
	return []explain.Item{{ID: "coins", Kind: explain.ItemCounter, Name: "Coins", Entry: either(g, "lost entry", "cash", "coin")}}
}

func (g explainedToy) Summary(view) string {
	return strings.Repeat("x", either(g, "long summary", explain.MaxSummary, 1))
}

func (g explainedToy) Result(v view) explain.Result {
	if v.Known.Count < goal {
		return explain.Result{}
	}
	parts := []explain.ScorePart{{Label: "coins", Points: 2}}
	return explain.Result{Text: explain.Words("Over."), Scores: []explain.Score{{Total: either(g, "bad sum", 3, 2), Parts: parts}}}
}

func explainedOptions() options {
	opts := toyOptions()
	opts.Paid = func(t step) map[string]int {
		return map[string]int{"coin": t.Before.Coins[t.Seat] - t.After.Coins[t.Seat]}
	}
	opts.Harms = func(t step) []string {
		if t.After.Shown[t.Seat] {
			return []string{"shown"}
		}
		return nil
	}
	return opts
}

func TestEachPlantedBugInExplainingIsFound(t *testing.T) {
	heisttest.Check(t, newExplainedToy(""), explainedOptions())
	for bug, says := range map[string]string{
		"no end": "how-to-play needs", "silent": "has no words", "lost rule": `the rule "TURN-9"`,
		"wrong cost": "was to cost", "first picks": "the start of them", "false alarm": "did not come true",
		"idle default": "default moves has not ended", "plain seat": "names a seat in plain words",
		"lost entry": `the entry "cash"`, "long summary": "2000 characters", "bad sum": "does not add up",
	} {
		opts := explainedOptions()
		opts.Games = 3
		found := failures(heisttest.Verify(newExplainedToy(bug), opts))
		require.Contains(t, found, "explain", bug)
		assert.Contains(t, found["explain"].Detail, says, bug)
	}
}

// typedNil has the mistake of returning a nil *heist.Refusal as an error.
type typedNil struct{ toy }

func (g typedNil) Check(s state, seat heist.Seat, m move) error { return g.refuse(s, seat, m) }

func TestANilRefusalInAnErrorIsNamed(t *testing.T) {
	found := failures(heisttest.Verify(typedNil{newToy("")}, toyOptions()))
	require.Contains(t, found, "refusal")
	assert.Contains(t, found["refusal"].Detail, "Admit(...).Err()")
}
