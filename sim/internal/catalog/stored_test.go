package catalog_test

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/sim/internal/catalog"
)

// Each GAME.yaml is a user's config file, and GAME.json is what it means. Every
// later version must agree, so neither is ever rewritten.
func TestStoredConfigsMeanTheSame(t *testing.T) {
	for _, entry := range catalog.Standard() {
		t.Run(entry.Name, func(t *testing.T) {
			file, err := os.ReadFile("testdata/configs/" + entry.Name + ".yaml")
			require.NoError(t, err)
			meaning, err := os.ReadFile("testdata/configs/" + entry.Name + ".json")
			require.NoError(t, err)
			var want map[string]json.RawMessage
			require.NoError(t, json.Unmarshal(meaning, &want))
			require.NotEmpty(t, want)

			newest, first := configOf(t, entry, file), configOf(t, entry, append(file, "\nrules: 1\n"...))
			for key, value := range want {
				assert.JSONEq(t, string(value), string(first[key]), key)
				if !slices.Contains(leftToTheRules[entry.Name], key) {
					assert.JSONEq(t, string(value), string(newest[key]), key)
				}
			}
		})
	}
}

// leftToTheRules holds the keys that a file leaves as auto, and whose defaults
// the newest rules change.
var leftToTheRules = map[string][]string{"robnrun": {"station", "scales"}}

func configOf(t *testing.T, entry *catalog.Entry, file []byte) (keys map[string]json.RawMessage) {
	config, err := entry.Settings.Read(file)
	require.NoError(t, err)
	rules, err := entry.Wire.New(config)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal([]byte(rules.Info().Config), &keys))
	return keys
}
