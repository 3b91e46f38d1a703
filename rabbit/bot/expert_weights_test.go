package bot

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/heist/rabbit/bot/internal/outlook"
)

// Weights that were learnt for other features would read without an error.
func TestTheWeightsFitTheNetwork(t *testing.T) {
	var network outlook.Network
	require.NoError(t, json.Unmarshal(weights, &network))
	again, err := json.Marshal(network)
	require.NoError(t, err)
	require.JSONEq(t, string(weights), string(again))
}
