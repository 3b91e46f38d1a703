package catalog_test

import (
	"encoding/json"
	"os"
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
			config, err := entry.Settings.Read(file)
			require.NoError(t, err)
			rules, err := entry.Wire.New(config)
			require.NoError(t, err)

			// What a file leaves to the defaults follows the rules version.
			if rules.Info().Rules > 1 {
				config, err = entry.Settings.Read(append(file, "\nrules: 1\n"...))
				require.NoError(t, err)
				rules, err = entry.Wire.New(config)
				require.NoError(t, err)
			}

			meaning, err := os.ReadFile("testdata/configs/" + entry.Name + ".json")
			require.NoError(t, err)
			var want, got map[string]json.RawMessage
			require.NoError(t, json.Unmarshal(meaning, &want))
			require.NoError(t, json.Unmarshal([]byte(rules.Info().Config), &got))
			require.NotEmpty(t, want)
			for key, value := range want {
				assert.JSONEq(t, string(value), string(got[key]), key)
			}
		})
	}
}
