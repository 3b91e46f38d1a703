package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheSearchIsAFairOpponent(t *testing.T) {
	result, err := study()
	require.NoError(t, err)
	found := result.Settings[0]
	assert.Equal(t, 200, found.Games)
	require.Len(t, found.ByBot, 2)
	for _, rate := range found.ByBot {
		assert.Greater(t, rate.Low, 0.25, rate.Name)
	}
}
