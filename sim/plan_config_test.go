package sim

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/sim/internal/toy"
)

func TestTwoWaysToWriteAConfigAreOneRun(t *testing.T) {
	spelled := toy.Defaults()
	spelled.Chance = 60
	short := run(t, toy.Config{Chance: 60}, Plan{Games: 5}, Options{})
	assert.Equal(t, allBytes(t, short), allBytes(t, run(t, spelled, Plan{Games: 5, MaxMoves: DefaultMaxMoves, Bots: []string{" Random"}}, Options{})))
	assert.JSONEq(t, `{"chance":60}`, string(short.Config))
	assert.JSONEq(t, `{"players":2,"chance":60,"hero":"hero","steps":[1,2],"fault":{"kind":""}}`, string(short.Settings[0].Config))
}

func TestAConfigThatJSONWouldDropIsRefused(t *testing.T) {
	type private struct{ goal int }
	s := New(func(c private) (*pig.Game, error) { return pig.New(pig.Config{Goal: c.goal}) })
	_, err := s.Run(t.Context(), private{10}, Plan{Games: 1}, Options{})
	assert.ErrorContains(t, err, "field goal does not survive JSON")
	_, err = s.Run(t.Context(), private{}, Plan{Games: 1}, Options{})
	assert.NoError(t, err)
}

func TestAConfigMayBeAnyType(t *testing.T) {
	plan := Plan{Games: 1}
	r, err := New(func(goal int) (*pig.Game, error) { return pig.New(pig.Config{Goal: goal}) }).Run(t.Context(), 10, plan, Options{})
	require.NoError(t, err)
	assert.Equal(t, "10", string(r.Config))

	r, err = New(func(c *pig.Config) (*pig.Game, error) { return pig.New(*c) }).Run(t.Context(), &pig.Config{Goal: 10}, plan, Options{})
	require.NoError(t, err)
	assert.JSONEq(t, `{"goal":10}`, string(r.Config))
}
