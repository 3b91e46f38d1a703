package heist_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
)

type namedCards struct{ pigGame }

func (namedCards) OutcomeName(_ heist.Draw, card int) string {
	return []string{"smoke-bomb", "smoke-bomb", "lampshade", "donuts"}[card]
}

func TestDrawsAreScriptedByName(t *testing.T) {
	cards := heist.Draw{What: "card", From: heist.Below(3)}
	script := heist.ScriptedByName(namedCards{}, "Lampshade", "smoke bomb", "donuts")
	assert.Equal(t, []int{2, 0}, []int{script.Draw(cards), script.Draw(cards)})
	assert.Equal(t, 1, script.Left())
	script.Draw(cards)
	assert.EqualError(t, script.Err(), `draw 3 (card) cannot give "donuts": it gives one of smoke-bomb, lampshade`)

	m := playPig(t)
	m, err := m.Play(0, 0, pig.Roll, heist.ScriptedByName(m.Game(), "6"))
	require.NoError(t, err)
	assert.Equal(t, 6, m.State().Pot)
	_, err = m.Play(1, 0, pig.Roll, heist.ScriptedByName(m.Game()))
	assert.ErrorAs(t, err, new(*heist.NeedDraw))
}

type shouting struct{ pigGame }

func (shouting) FormatMove(m pig.Move) string { return string(m) + "!" }

func (shouting) ParseMove(text string) (pig.Move, error) {
	if text != "roll!" {
		return "", heist.ErrUnknownMove
	}
	return pig.Roll, nil
}

func TestTwoMethodsMakeMovesReadable(t *testing.T) {
	text := heist.NotationOf(shouting{})
	assert.Equal(t, "roll!", text.FormatMove(pig.Roll))
	for _, typed := range []string{"roll!", `"roll"`} {
		m, err := text.ParseMove(typed)
		require.NoError(t, err)
		assert.Contains(t, m, pig.Roll)
	}
}

func TestANilRefusalIsANilError(t *testing.T) {
	status := heist.Status{Due: 1}
	assert.NoError(t, status.Admit(0, 2).Err())
	assert.ErrorIs(t, status.Admit(1, 2).Err(), heist.ErrNotYourTurn)
}
