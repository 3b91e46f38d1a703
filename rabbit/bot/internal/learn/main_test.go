package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/rabbit"
	"example.com/heist/rabbit/bot/internal/outlook"
	"example.com/heist/rabbit/rabbittest"
)

func TestAShortRunLearnsThatTheWholeCodeHelpsTheRabbit(t *testing.T) {
	network, err := learn(400, 10)
	require.NoError(t, err)
	g, _ := rabbit.New(rabbit.Config{})
	town := outlook.NewTown(g)
	judge := func(matched ...int) float32 {
		s, err := rabbittest.Scene{Matched: matched}.State(g)
		require.NoError(t, err)
		v := g.View(s, 0)
		f := town.Describe(&v, 1)
		return network.Judge(&f).Rabbit
	}
	assert.Greater(t, judge(1, 2, 3, 4), judge()+0.05)
}
