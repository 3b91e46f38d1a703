package search

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheLearntTextHasEveryWeight(t *testing.T) { assert.Equal(t, learntText, Learnt().String()) }
