package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
)

func TestRun(t *testing.T) {
	var out strings.Builder
	require.NoError(t, run(&out, heist.Seeded(1)))
	assert.Regexp(t, `^P1 chooses: .+\n  .+\.\n`, out.String())
	assert.Regexp(t, `\n"\w+ 2D4" is refused by [A-Z]+-\d+: .+\.\nReopened after 2 moves:\n.`, out.String())
}
