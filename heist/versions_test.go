package heist_test

import (
	"cmp"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
)

// versionedPig is Pig in which version 2 scores a 4 as 5, and has a default
// goal of 50 where version 1 had 10.
type versionedPig struct {
	corrected
	config versionedConfig
}

type versionedConfig struct {
	Goal  int  `json:"goal"`
	Loud  bool `json:"loud"`
	Rules int  `json:"rules"`
}

type pigGame = heist.Game[pig.State, pig.Move, pig.State, pig.Event]

func newVersionedPig(c versionedConfig) (versionedPig, error) {
	c.Goal, c.Rules = cmp.Or(c.Goal, 50), cmp.Or(c.Rules, 2)
	g, err := pig.New(pig.Config{Goal: c.Goal})
	return versionedPig{corrected{g}, c}, err
}

func (g versionedPig) Info() heist.Info {
	info := g.Game.Info()
	config, _ := json.Marshal(g.config)
	info.Rules, info.Config = g.config.Rules, string(config)
	return info
}

func (g versionedPig) Apply(s pig.State, seat heist.Seat, m pig.Move, c heist.Chance, log *heist.Log[pig.Event]) (pig.State, error) {
	if g.config.Rules == 1 {
		return g.Game.Apply(s, seat, m, c, log)
	}
	return g.corrected.Apply(s, seat, m, c, log)
}

func (versionedPig) Reopen(config []byte) (pigGame, error) {
	return heist.NewFromJSON(newVersionedPig, config)
}

func (versionedPig) ChangedDefaults(since int) []string {
	if since < 2 {
		return []string{"goal"}
	}
	return nil
}

func TestAMatchKeepsTheRulesThatItBeganWith(t *testing.T) {
	old := playPig(t, 4).Record()
	opened, err := heist.Open(newVersionedPig, old)
	require.NoError(t, err)
	newest, err := newVersionedPig(versionedConfig{})
	require.NoError(t, err)
	replayed, err := heist.Replay(newest, old)
	require.NoError(t, err)

	for _, m := range []pigMatch{opened, replayed} {
		m, err = m.Play(1, 0, pig.Roll, heist.Scripted(4))
		require.NoError(t, err)
		assert.Equal(t, 8, m.State().Pot, "it plays on under version 1")
		again, err := heist.Replay(newest, m.Record())
		require.NoError(t, err)
		assert.Equal(t, 1, again.Game().Info().Rules)
	}
}

func TestAnOldRecordOfOtherOptionsIsStillRefused(t *testing.T) {
	old := playPig(t, 4).Record()
	old.Config = json.RawMessage(`{"goal":10,"loud":true}`)
	g, err := newVersionedPig(versionedConfig{})
	require.NoError(t, err)
	_, err = heist.Replay(g, old)
	assert.ErrorContains(t, err, `differs from this game's in "loud"`)
}
