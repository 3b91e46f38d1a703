package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheChaserBeatsRandomPolice(t *testing.T) {
	random, chasing, err := compare()
	require.NoError(t, err)
	assert.Equal(t, 500, chasing.Of, "a game with an illegal move is not counted")
	assert.Greater(t, chasing.Low, random.High)
}
