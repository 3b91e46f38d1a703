package catalog_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/sim/internal/catalog"
)

func TestThePrintedConfigIsTheDefaultGame(t *testing.T) {
	for _, entry := range catalog.Standard() {
		t.Run(entry.Name, func(t *testing.T) {
			text, err := entry.Settings.Template(entry.Settings.Defaults())
			require.NoError(t, err)
			config, err := entry.Settings.Read([]byte(text))
			require.NoError(t, err)
			printed, err := entry.Wire.New(config)
			require.NoError(t, err)
			zero, err := entry.Wire.New(nil)
			require.NoError(t, err)
			assert.Equal(t, zero.Info(), printed.Info())

			// A record's config has every default filled in, and serves as a file too.
			config, err = entry.Settings.Read([]byte(zero.Info().Config))
			require.NoError(t, err)
			recorded, err := entry.Wire.New(config)
			require.NoError(t, err)
			assert.Equal(t, zero.Info(), recorded.Info())

			for _, option := range entry.Settings.Options() {
				assert.NotEmpty(t, option.Doc, option.Key)
			}
			for _, bot := range entry.Wire.Bots() {
				assert.NoError(t, zero.CheckBot(bot))
			}
		})
	}
}

func ExampleCatalog_Find() {
	_, err := catalog.Standard().Find("robandrun")
	fmt.Println(err)
	// Output: unknown game "robandrun": the nearest is "robnrun"; use one of burglebros, legocity, quake, rabbit, robnrun
}
