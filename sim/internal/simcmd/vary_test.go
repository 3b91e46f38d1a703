package simcmd

import (
	"encoding/json"
	"strings"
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
		axis, err := axisReader{spec, new(settings.Flags), spec.Defaults()}.read(text)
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
		if strings.Contains(text, "@") || strings.Contains(strings.ToLower(text), sim.ConfigKey) {
			return // it would name a file
		}
		axis, err := axisReader{entry.Settings, new(settings.Flags), entry.Settings.Defaults()}.read(text)
		if err != nil {
			return
		}
		require.LessOrEqual(t, len(axis.Values), sim.MaxSettings)
		if _, err := entry.Sim.Prepare(entry.Settings.Defaults(), sim.Plan{Vary: []sim.Axis{axis}}); err != nil {
			require.NotContains(t, err.Error(), "panicked:")
		}
	})
}
