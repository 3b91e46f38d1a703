package wire_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

func told(t *testing.T, m wire.Match, seat heist.Seat, first int) (turns []int, story string) {
	t.Helper()
	events, err := m.Events(seat, first)
	require.NoError(t, err)
	for _, e := range events {
		turns, story = append(turns, e.Turn), story+e.Text+" "
	}
	return turns, strings.TrimSpace(story)
}

func TestEachSeatHearsItsOwnStory(t *testing.T) {
	m := play(t, play(t, dealt(t), 1, "bid 2"), 0, "bid 1")
	turns, story := told(t, m, 0, -5)
	assert.Equal(t, []int{0, 0, 1, 2, 2}, turns)
	assert.Equal(t, "P1 draws the king. P2 draws a card. P2 bids. P1 bids 1. P1 wins.", story)
	_, story = told(t, m, 1, 1)
	assert.Equal(t, "P2 bids 2. P1 bids. P1 wins.", story)
	_, story = told(t, m, heist.Spectator, 0)
	assert.Equal(t, "P1 draws a card. P2 draws a card. P2 bids. P1 bids. P1 wins.", story)
	turns, _ = told(t, m, 0, 3)
	assert.Empty(t, turns)
}

func TestScoresWaitForTheEnd(t *testing.T) {
	m := play(t, dealt(t), 1, "bid 1")
	assert.Nil(t, m.Scores(), "they would give away the cards")
	assert.Equal(t, []string{"host", "guest"}, m.Roles())
	assert.Equal(t, []int{2, 1}, play(t, m, 0, "bid 0").Scores())
}

func TestEveryFormOfAMovePlaysTheSame(t *testing.T) {
	m := dealt(t)
	moves, err := m.Moves(0)
	require.NoError(t, err)
	require.Len(t, moves, 3)
	assert.Equal(t, wire.Move{Text: "bid 2", Label: "Put 2 on the king", JSON: []byte(`{"coins":2}`)}, moves[2])
	for _, move := range moves {
		assert.Equal(t, play(t, m, 0, move.Text).Record(), play(t, m, 0, string(move.JSON)).Record())
	}
	assert.Zero(t, m.Turn())
}

func TestEveryBadMoveIsARefusal(t *testing.T) {
	m := dealt(t)
	for move, want := range map[string]string{
		"":                        "write bid and a number",
		"fold":                    "write bid and a number",
		"null":                    "write bid and a number",
		`{"coin":1}`:              `unknown field "coin"`,
		"bid 3":                   "so many coins. (BID-2)",
		strings.Repeat("x", 5000): "the limit is 4096",
	} {
		same, err := m.Play(0, 0, move, heist.Seeded(1))
		var refusal *heist.Refusal
		require.ErrorAs(t, err, &refusal)
		assert.ErrorContains(t, err, want)
		assert.Equal(t, err, m.Check(0, move))
		assert.Equal(t, m, same)
	}
}

func TestUndoAndAt(t *testing.T) {
	start := dealt(t)
	one := play(t, start, 0, "bid 0")
	two := play(t, one, 1, "bid 0")
	back, err := one.Undo()
	require.NoError(t, err)
	assert.Equal(t, start, back)
	back, err = two.Undo()
	require.ErrorIs(t, err, heist.ErrCannotUndo)
	assert.Equal(t, two, back)
	back, err = two.At(1)
	require.NoError(t, err)
	assert.Equal(t, one, back)
}

func TestAPlainGameDoesWithoutTheExtras(t *testing.T) {
	rules, err := pigGame(t).New([]byte(`{"goal":2}`))
	require.NoError(t, err)
	m, err := rules.Start(heist.Seeded(1))
	require.NoError(t, err)
	_, hasBoard := rules.Board()
	assert.False(t, hasBoard)
	assert.Equal(t, "4", rules.OutcomeName(heist.Draw{}, 4))
	assert.ErrorContains(t, rules.CheckBot("smart"), "there are none")
	assert.Nil(t, m.Roles())
	assert.JSONEq(t, `{"first":0,"second":0,"pot":0,"turn":0}`, m.ViewText(0))
	moves, err := m.Moves(0)
	require.NoError(t, err)
	assert.Equal(t, wire.Move{Text: "roll", Label: "roll", JSON: []byte(`"roll"`)}, moves[0])
	assert.NoError(t, m.Check(0, string(moves[0].JSON)))
}

func TestTheZeroMatchRefuses(t *testing.T) {
	var m wire.Match
	assert.Equal(t, heist.NotStarted, m.Status().Ending)
	_, viewErr := m.View(0)
	_, playErr := m.Play(0, 0, "roll", heist.Seeded(1))
	_, suggestErr := m.Suggest(t.Context(), "bold", 0, 1)
	_, insightErr := m.Insight("strength", 0)
	for _, err := range []error{viewErr, playErr, suggestErr, insightErr, m.Check(0, "roll")} {
		assert.ErrorIs(t, err, heist.ErrNotStarted)
	}
	_, err := m.Undo()
	require.ErrorIs(t, err, heist.ErrCannotUndo)
	moves, _ := m.Moves(0)
	events, _ := m.Events(0, 0)
	for _, nothing := range []any{moves, events, m.ViewText(0), m.Roles(), m.Scores(), m.Record(), m.Step(), m.Rules()} {
		assert.Empty(t, nothing)
	}
}

func TestSuggest(t *testing.T) {
	m, seen := dealt(t), map[string]bool{}
	for seed := range uint64(30) {
		first, err := m.Suggest(t.Context(), "random", 0, seed)
		require.NoError(t, err)
		again, _ := m.Suggest(t.Context(), "random", 0, seed)
		assert.Equal(t, first, again)
		seen[first.Text] = true
	}
	assert.Len(t, seen, 3)

	_, err := play(t, m, 0, "bid 0").Suggest(t.Context(), "bold", 0, 1)
	require.ErrorIs(t, err, heist.ErrNotYourTurn)
	for bot, want := range map[string]string{"nobody": "use bold or random", "cheat": `chose "bid 99"`, "broken": "lost a bolt"} {
		_, err = m.Suggest(t.Context(), bot, 0, 1)
		assert.ErrorContains(t, err, want)
		assert.NotErrorIs(t, err, heist.ErrCannotPay)
	}
}

func TestSuggestStops(t *testing.T) {
	m := dealt(t)
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
	defer cancel()
	_, err := m.Suggest(ctx, "deaf", 0, 1)
	require.ErrorIs(t, err, context.DeadlineExceeded)
	move, err := m.Suggest(ctx, "ponderer", 0, 1)
	require.NoError(t, err)
	assert.Equal(t, "bid 1", move.Text)

	ctx, cancel = context.WithCancel(t.Context())
	cancel()
	_, err = m.Suggest(ctx, "ponderer", 0, 1)
	require.ErrorIs(t, err, context.Canceled)
}
