package play

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASecretIsCoveredBeforeTheNextPersonLooks(t *testing.T) {
	s, out := hotSeat.play(t, "draw", "", "pass", "", "", "walk 1")
	require.Equal(t, "P1 draw [4], P1 pass, P2 walk 1", made(s))
	first, second, covered := strings.Cut(out, wiped)
	require.True(t, covered)
	company, alone, warned := strings.Cut(first, "Press Enter when P2, P3 cannot see.")
	require.True(t, warned)
	assert.NotContains(t, company, "axe")
	assert.Contains(t, alone, `Board for P1: ["\x1b[31maxe"`)
	assert.NotContains(t, second, "axe")
	assert.Regexp(t, `^Pass the keyboard to P2\..*\n\nBoard for P2.*\n\n  P1 plays draw\.\n  P1 plays pass\.\n`, second)
}

func TestASecretThatHasLeftTheViewIsStillCovered(t *testing.T) {
	_, out := hotSeat.play(t, "draw", "", "drop", "pass", "", "")
	assert.Contains(t, out, wiped)
}

func TestThePersonWithTheSecretIsNotShownItInCompany(t *testing.T) {
	// P2 and P3 know the same, so only the changes to and from P1 are covered.
	_, out := hotSeat.play(t, "draw", "", "pass", "", "", "pass", "pass", "", "")
	screens := strings.Split(out, wiped)
	require.Len(t, screens, 3)
	assert.Contains(t, screens[1], "Board for P3")
	assert.NotContains(t, screens[1], "axe")
	assert.Contains(t, screens[2], "axe")
	assert.NotContains(t, screens[2], "P1 plays", "P1 has heard that already")
}

func TestNothingIsCoveredWhereAllKnowTheSame(t *testing.T) {
	s, out := sitting{config: `{"open":true}`, seats: "human"}.play(t, "draw", "pass", "pass", "pass")
	assert.Equal(t, 4, s.match.Turn())
	assert.NotContains(t, out, wiped)
	assert.Equal(t, 1, strings.Count(out, "P1 plays draw."))
}

func TestABotsSecretIsNeverShown(t *testing.T) {
	_, out := sitting{seats: "human,draw"}.play(t, "pass", "/log")
	assert.Contains(t, out, "P3 plays draw.")
	assert.NotRegexp(t, "rope|lamp|raft|axe|"+wiped, out)
}
