package legocity_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/legocity"
)

func TestTheViewPrintsTheCity(t *testing.T) {
	p := scene(3, 2, "B1 B1 - E1 B1 D1")
	p.Stolen, p.Helicopter = 4, "post office"
	tb := sit(t, legocity.Config{JailBreak: true, Map: "inn SP SP S SJ post-office"}, p)
	assert.Equal(t, `City Alarm, turn 3 of 200
      A      B      C      D      E      F
   +------+------+------+------+------+------+
 1 | inn  | (S)    (S)    (S)   (S)(J)| post |
   |      |T12O1           O2     T4  | HELI |
   +------+------+------+------+------+------+
T thieves, O officers, (S) station, (J) jail door, $ a stack, HELI the helicopter
Stolen: 4 of 10.  In jail: t3.  Helicopter: on the post office.
Brick: 2.  Face down: 1 3 4 5 6 train.
The thieves (P1) move a figure exactly 2.
`, tb.view().String())
}

func TestTheWidestViewFitsAHundredColumns(t *testing.T) {
	wide := legocity.Config{Map: "abcdefghijklmnopqrstuvwx SP SP S S . . . . zoo"}
	p := scene(1, 1, "B1 B1 B1 B1 B1 B1")
	p.Helicopter = "abcdefghijklmnopqrstuvwx"
	for line := range strings.Lines(sit(t, wide, p).view().String()) {
		assert.LessOrEqual(t, len(line), 101)
	}
}

func TestAMapWithWallsIsDrawnWithJustThoseWalls(t *testing.T) {
	assert.Contains(t, start(t, legocity.Config{Map: walledMap}).view().String(), `
   +----+----+----+----+----+
 1 |bank|(S)   .  |(S)  shop|
   |    |         |         |
   +    +    +    +    +----+
 2 | .    .  | .    .    .  |
   |         |              |
   +    +----+    +    +    +
 3 |(S)   .    .  | .  |cafe|
   |      O1      | O2 |    |
   +    +    +    +    +    +
`)
}
