package simcmd

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/sim"
	"example.com/heist/sim/internal/settings"
	"example.com/heist/sim/internal/toy"
)

func TestVaryMeansWhatSetMeans(t *testing.T) {
	spec := settings.For(toy.New, toy.Defaults())
	for text, want := range map[string]string{
		"chance=1, 5..7,9":         `{"key":"chance","values":[1,5,6,7,9]}`,
		" Hero =007,true,Zoë":      `{"key":"hero","values":["007","true","Zoë"]}`,
		"steps=[1,2],3":            `{"key":"steps","values":[[1,2],[3]]}`,
		"steps.1=3,4":              `{"key":"steps[1]","values":[3,4]}`,
		"FAULT.Kind=loop":          `{"key":"fault.kind","values":["loop"]}`,
		"fault={kind: loop}":       `{"key":"fault","values":[{"kind":"loop"}]}`,
		"Bots=smart+mcts:9,random": `{"key":"bots","values":["smart+mcts:9","random"]}`,
	} {
		axis, err := parseAxis(spec, spec.Defaults(), text)
		require.NoError(t, err, text)
		got, err := json.Marshal(axis)
		require.NoError(t, err)
		assert.JSONEq(t, want, string(got))
	}
}

func FuzzVary(f *testing.F) {
	for _, seed := range []string{"chance=1..3,9", "steps[0]=1,2", "fault={kind: a},{}", "hero=],[", "bots=a+b"} {
		f.Add(seed)
	}
	entry, err := withToy().Find("toy")
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, text string) {
		axis, err := parseAxis(entry.Settings, entry.Settings.Defaults(), text)
		if err != nil {
			return
		}
		require.LessOrEqual(t, len(axis.Values), sim.MaxSettings)
		if _, err := entry.Sim.Prepare(entry.Settings.Defaults(), sim.Plan{Vary: []sim.Axis{axis}}); err != nil {
			require.NotContains(t, err.Error(), "panicked:")
		}
	})
}
