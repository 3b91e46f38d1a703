package heist_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/heist/heist"
)

func TestARecordIsWrittenAndReadAsPackageJSONWould(t *testing.T) {
	text := rapid.OneOf(rapid.StringMatching(`[a-z0-9 "\\<>&]{0,8}`), rapid.String())
	steps := rapid.SliceOf(rapid.Custom(func(t *rapid.T) heist.Step {
		step := heist.Step{Seat: heist.Seat(rapid.Int8().Draw(t, "seat")), Move: text.Draw(t, "move"), Sum: text.Draw(t, "sum")}
		step.Draws = append(step.Draws, rapid.SliceOf(rapid.IntRange(-1, 2000)).Draw(t, "draws")...)
		return step
	}))
	rapid.Check(t, func(t *rapid.T) {
		r := heist.Record{Format: 1, Game: "pig", Steps: append([]heist.Step{}, steps.Draw(t, "steps")...)}
		want, err := json.Marshal(r)
		require.NoError(t, err)
		require.Equal(t, string(want), strings.ReplaceAll(r.String(), "\n", ""))
		back, err := heist.ParseRecord([]byte(r.String()))
		require.NoError(t, err)
		require.Equal(t, r, back)
	})
}

func FuzzRecordAgreesWithPackageJSON(f *testing.F) {
	f.Add(stored)
	f.Add(`{"format":1,"game":"pig","config":{"steps":[1]},"steps":[{"seat":01,"move":"a","sum":""},]}`)
	f.Add(`{"format":1,"game":"pig","steps":[{"seat":1,"move":"a","draws":[0,10],"sum":""}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		got, err := heist.ParseRecord([]byte(text))
		if err != nil {
			return
		}
		var want heist.Record
		require.NoError(t, json.Unmarshal([]byte(strings.TrimPrefix(text, "\ufeff")), &want))
		require.Equal(t, want, got)
	})
}
