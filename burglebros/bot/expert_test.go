package bot

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	bb "example.com/heist/burglebros"
	"example.com/heist/burglebros/burglebrostest"
	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
)

func TestExpertAndNovicePlayAnyConfigAndRepeat(t *testing.T) {
	for example := range 12 {
		g := newGame(t, burglebrostest.Configs().Example(example))
		for _, bot := range []heist.Bot[bb.Move, bb.View]{Expert(g), Novice(g)} {
			first, err := heisttest.Play(g, bot, 1, 3000)
			require.NoError(t, err)
			require.True(t, first.Status().Over(), g.Info().Config)
			again, err := heisttest.Play(g, bot, 1, 3000)
			require.NoError(t, err)
			require.Equal(t, first.State(), again.State())
		}
	}
}

// A house rule may forbid the move that a bot has planned.
func TestEveryBotKeepsToTheMovesThatItIsGiven(t *testing.T) {
	g := newGame(t, bb.Config{})
	s, err := burglebrostest.Scene{}.State(g)
	require.NoError(t, err)
	allowed := slices.DeleteFunc(g.Moves(s, 0, nil), func(m bb.Move) bool { return m.Kind != bb.MoveScout })
	for _, bot := range []heist.Bot[bb.Move, bb.View]{Smart(g), Expert(g), Novice(g)} {
		m, err := bot.Choose(g.View(s, 0), 0, allowed, heist.Seeded(1))
		require.NoError(t, err)
		assert.Contains(t, allowed, m)
	}
}

// The guard's destination is far down his path, so only the known event makes it unsafe.
func TestTheExpertSeesWhereAKnownEventWillHit(t *testing.T) {
	g := newGame(t, bb.Config{Players: 1})
	s, err := burglebrostest.Scene{
		Burglars:   []burglebrostest.Burglar{{Character: bb.Hacker, At: "1B1"}},
		Guards:     []burglebrostest.Guard{{At: "1A1", To: "1B1", Die: 1}},
		Plain:      []string{"1B2"},
		Turn:       bb.Turn{Actions: 1},
		NextEvents: []bb.Card{bb.CardWhereIsHe},
	}.State(g)
	require.NoError(t, err)
	v := g.View(s, 0)
	p := planner{board: board{building: newExpert(g, expertWeights).building, view: &v}}
	require.True(t, p.read())
	p.prepare()
	dangerIn := func(room string) float32 {
		n := p.root()
		n.at = p.cellOf[burglebrostest.Room(room)]
		return p.dangerAfter(bb.CardWhereIsHe, &n, n.scene, 0)
	}
	assert.GreaterOrEqual(t, dangerIn("1B1"), p.price[0][0], "he is put right there")
	assert.Less(t, dangerIn("1D4"), p.price[0][0]/10)
}
