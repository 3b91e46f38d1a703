package rabbit_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/rabbit"
)

func TestTheViewPrintsTheTable(t *testing.T) {
	tb := busy(t)
	assert.Equal(t, `Rabbit and Bounty Hunters, round 5 of 100. The Rabbit must empty the vault.
   A       B       C       D       E       F       G
 1 park→   .→      shop→   road→↓  .→      stash1→ key↓
                                   [R]
 2 stash4↑                 .↓                      qr↓
                           [4]
 3 .↑      .←      vault←  .←      stash3← .←      stash2←
           [23]
P1 Rabbit on E1, $30, tokens: 1
P2 hunter on B3, $30, allied with P3
P3 hunter on B3, $30, has a key, allied with P2
P4 hunter on D2, $30, loses a turn
Vault: $0, refilled after round 6.  Stash cards left: 1.
Digit 1: 1, matched
Digit 2: ?, missed with 1
Digit 3: ?
Digit 4: ?
P3: P2 offers $15 for your key.
`, tb.g.View(tb.s, p1).String())
	assert.Contains(t, tb.g.View(tb.s, p2).String(), "Digit 3: 2\n")
}

func TestTheWidestViewFitsAHundredColumns(t *testing.T) {
	c := config()
	c.Locations[0].Key = "abcdefghijklmnop"
	c.Map = `
		H:> R:> road:>v stash1:> stash2:> stash3:> stash4:> key:> vault:> > > abcdefghijklmnop:v
		^   <   <       <        <        <        <        <     <       < < <`
	c.Option, c.Fortune = rabbit.OptionFortune, 100_000
	text := sit(t, c, position(p1, "L1 L1 L1 L1 L1 L1")).view().String()
	assert.Contains(t, text, "[R23456]")
	for line := range strings.Lines(text) {
		assert.LessOrEqual(t, len([]rune(line)), 101)
	}
}
