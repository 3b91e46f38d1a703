package rabbittest_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/rabbit"
	"example.com/heist/rabbit/rabbittest"
)

// P2 rolls a 1, and so stops one short of the Rabbit, at Stash House 2. Each
// case then tampers with the outcome.
func TestEachLawCatchesItsFault(t *testing.T) {
	g, _ := rabbit.New(rabbit.Config{Players: 2})
	before, err := rabbittest.Scene{
		Turn: rabbit.Turn{Seat: 1}, Players: []rabbittest.Player{{At: "stash2"}, {At: "diner"}}, Seen: map[string][]int{"blank": {3, 1}, "stash": {0}},
	}.State(g)
	require.NoError(t, err)
	var log heist.Log[rabbit.Event]
	roll := rabbit.Move{Kind: rabbit.MoveRoll}
	after, err := g.Apply(before, 1, roll, heist.Scripted(1), &log)
	require.NoError(t, err)
	step := rabbittest.Transition{Before: before, Seat: 1, Move: roll, After: after, Events: log.Entries()}
	require.NoError(t, heisttest.Judge(step, rabbittest.Laws(g)...))

	type scene = rabbittest.Scene
	for want, c := range map[string]struct {
		law    rabbittest.Law
		tamper func(*scene)
	}{
		"P2 has $81":                 {rabbittest.CashIsConserved(g), func(sc *scene) { sc.Players[1].Cash = new(81) }},
		"the vault has $99":          {rabbittest.CashIsConserved(g), func(sc *scene) { sc.Vault = new(99) }},
		"P2 is on H1":                {rabbittest.MovesAreExact(g), func(sc *scene) { sc.Players[1].At = "H1" }},
		"[3 1] has become [1 3]":     {rabbittest.DecksKeepTheirOrder(g), func(sc *scene) { sc.Seen["blank"] = []int{1, 3} }},
		"a stash card has come back": {rabbittest.DecksKeepTheirOrder(g), func(sc *scene) { delete(sc.Seen, "stash") }},
		"marker on Stash House 2":    {rabbittest.DigitsAreEarned(g), func(sc *scene) { sc.Matched = []int{2} }},
		"digit 1 has changed":        {rabbittest.DigitsAreEarned(g), func(sc *scene) { sc.Code = "2" }},
		"has had no try":             {rabbittest.NoSanctuary(g), func(sc *scene) { sc.Players[1].At = "stash2" }},
		"no roll or card": {rabbittest.CapturesAreEarned(g), func(sc *scene) {
			sc.Players[1].At, sc.Phase, sc.Ending, sc.Question.Captor = "stash2", rabbit.PhaseOver, rabbit.EndingCaptured, 1
		}},
	} {
		sc, bad := rabbittest.SceneOf(g, after), step
		c.tamper(&sc)
		bad.After, err = sc.State(g)
		require.NoError(t, err)
		assert.ErrorContains(t, heisttest.Judge(bad, c.law), want)
	}

	step.Events[0].Event.Amount = 2
	assert.ErrorContains(t, heisttest.Judge(step, rabbittest.MovesAreExact(g)), "the move leads to K1")
}
