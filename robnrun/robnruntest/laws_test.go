package robnruntest_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/robnrun"
	. "example.com/heist/robnrun/robnruntest"
)

func TestEachLawCatchesItsFault(t *testing.T) {
	g := newGame(t, robnrun.Config{Players: 2})
	after := func(change func(*robnrun.Position)) func(*Transition) {
		return func(step *Transition) {
			p := g.Position(step.After)
			change(&p)
			var err error
			step.After, err = g.FromPosition(p)
			require.NoError(t, err)
		}
	}
	for _, tc := range []struct {
		law          Law
		faceUp, move string
		spoil        func(*Transition)
	}{
		{CluesAreTrue(g), "", "clue 5", func(step *Transition) { step.Events[0].Event.Note.Number++ }},
		{CluesAreTrue(g), "ram", "clue 1 ram", func(step *Transition) { step.Events[0].Event.Note.Tool = robnrun.Acid }},
		{CardsAreConserved(g), "", "exchange", after(func(p *robnrun.Position) { p.Bin = 0 })},
		{GoldIsConserved(g), "ram ram", "play ram", after(func(p *robnrun.Position) { p.Gold++ })},
		{SafesAreConserved(g), "", "pass", after(func(p *robnrun.Position) { p.SafeStack-- })},
		{NeededCardsGoUp(g), "", "play acid", after(func(p *robnrun.Position) { p.FaceUp = robnrun.ToolsOf(robnrun.Ram) })},
		{TheChaseFollowsTheRobbery(g), "ram ram", "play ram", after(func(p *robnrun.Position) { p.Car++ })},
		{SecretsStayPrivate(g), "", "play ram", func(step *Transition) { step.Events[0].To = heist.Public }},
	} {
		t.Run(tc.law.Name, func(t *testing.T) {
			m, err := g.ParseMove(tc.move)
			require.NoError(t, err)
			sc := Scene{Safes: []string{"ram ram ram"}, FaceUp: tc.faceUp, Crew: []Member{{Cards: "ram acid"}}}
			if m.Kind != robnrun.MoveClue {
				sc.Phase = robnrun.PhasePlay
			}
			s, err := sc.State(g)
			require.NoError(t, err)
			var log heist.Log[robnrun.Event]
			step := Transition{Before: s, Seat: g.Status(s).Due.First(), Move: m}
			step.After, err = g.Apply(s, step.Seat, m, heist.Seeded(1), &log)
			require.NoError(t, err)
			step.Events = log.Entries()
			require.NoError(t, heisttest.Judge(step, Laws(g)...))

			tc.spoil(&step)
			err = heisttest.Judge(step, tc.law)
			assert.ErrorContains(t, err, tc.law.Name)
			assert.ErrorContains(t, err, "robnruntest.Scene{")
		})
	}
}
