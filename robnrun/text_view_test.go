package robnrun_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	. "example.com/heist/robnrun"
)

func TestTheTextView(t *testing.T) {
	assert.Equal(t, `
Game      Rob 'n Run, Your own scenario. Robbery 1, with P1 as the boss. Seen by P3.
Route     0  1  2  3  4  5  6  7  8  9  10 11 12 13 14 15
          P  .  .  .  .  C  .  .  .  .  r  .  .  .  .  A
          P police, C car, A airport; y, g, r, b cubes. Lead 5, with 10 to go.
Scales    yellow 0: 6 clues | green 0: hands of 6 | red 0: 3 wrong allowed | blue 1: police +1
Gold      3 (a dealer takes 2)
City      north-west: B1 Corner Bank (being robbed), B2 Art Museum (2 safes), a dealer
          north-east: B3 Lucky Casino (1 safe), B4 State Bank (2 safes), a dealer
          south-west: B5 Clock Museum (1 safe), B6 Grand Casino (2 safes), a dealer
          south-east: B7 Harbour Bank (1 safe), B8 Coin Museum (1 safe), a dealer
          safe stack: 5
Clues     1 a needed tool | (4 spent) | (8 spent)
          (12 spent) | (13 spent) | (14 spent)
Safes     2, which only the boss sees
Round     2, with 51 cards in the stack and 0 in the bin
Face up   ram
Wrong     1 of 3 allowed, with stethoscope on the alarm stack
Told      Clue 4, in round 1: one type of tool, which the boss does not name, is needed exactly 3
            times. Face up then: nothing.
          Clue 13, in round 2: the crew turn round ram (P2), acid (P3).
          Clue 14, in round 2: as the crew each pass a card on, P2 says "play" and P3 says "don't
            play". You received bag from P2. You passed acid to P2.
          Clue 12, in round 2: P3 asks whether the safes need at least 2 acid in all, and the answer
            is no.
Under way clue 8 (show and count)
P2        4 cards, with acid; turned: ram
P3 (you)  flashlight, id-card, bag; turned: acid
Next      P3 to choose a card to show.
`, "\n"+midway(t).view(p3).String())
	assert.Contains(t, midway(t).view(p1).String(), `
Safes     number 1, with 1 gold: dynamite, ram, acid
          number 2, with 2 gold: 2 ram, flashlight, id-card
Missing   dynamite, 2 ram, flashlight, id-card, acid
`)
}

func TestTextFitsInAHundredColumns(t *testing.T) {
	c := extreme()
	for i := range c.Buildings {
		c.Buildings[i].Name = fmt.Sprint(strings.Repeat("é", 58), i)
	}
	g := newGame(t, c)
	m, err := heisttest.Play(g, nil, 1, 200)
	require.NoError(t, err)
	for turn := range m.Turn() + 1 {
		at, _ := m.At(turn)
		for line := range strings.Lines(at.View(heist.Seat(turn % 5)).String()) {
			require.LessOrEqual(t, utf8.RuneCountInString(line), 101, line)
		}
	}
	assert.NotContains(t, View{Scenario: "\x1b[2J"}.String(), "\x1b")
}
