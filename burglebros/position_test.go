package burglebros_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
)

func TestBadPositions(t *testing.T) {
	for scene, want := range map[string]string{
		"turn seat=P3":                                 "turn.seat: 2 is out of range: use 0 to 1",
		"turn event=crash":                             "drawn after the actions",
		"turn stage=guards":                            "phase: it is actions, but nothing on the table asks",
		"table phase=trade":                            "phase: it is trade, but nothing on the table asks",
		"table phase=over":                             "the game is over only if",
		"table phase=entrance":                         "before the entrance is picked",
		"1E1 foyer":                                    "rooms: 1E1 is not a room of this building",
		"1B1 laser digit=4":                            "digit: the laser in 1B1 has the digit 4: use one of [1 2 3]",
		"config job=office; 1B1 atrium digit=3":        "this game has none",
		"1B1 alarm":                                    "room 1B1 is face down",
		"1B1 foyer dice=1":                             "is a foyer, which has no dice",
		"1B1 safe dice=7":                              "dice: 7 is out of range: use 0 to 6",
		"1B1 safe; 1C1 safe":                           "so many safe tiles that another can have none",
		"1B1 gap":                                      "a gap is marked where the building has none",
		"config job=fort-knox; 2C3 foyer":              "the gap has no tile",
		"1D2 wall_east":                                "room 1D2 has a wall that this building cannot have",
		"config !random_walls; 1B1 wall_east":          "room 1B1 has a wall that this building cannot have",
		"1C4 wall_east; 1D3 wall_south":                "walls cut room 1D4 off",
		"P1 hawk; P2 hawk-advanced":                    "burglars[1].character: an earlier seat has the card",
		"P1 hawk token":                                "only the advanced Hacker and Juicer",
		"P1 effects=emp; P2 effects=emp":               "two owners",
		"P2 roof":                                      "escaped while a Safe is shut",
		"P1 none; table entrance=1D1":                  "the active burglar must be in the building",
		"P1 tiara; P2 tiara":                           "burglars[1].cards: tiara is elsewhere too",
		"P1 crash":                                     "crash is of another deck",
		"P1 gold-bar; P2 gold-bar; loose gold-bar 1A1": "loose[0].card: gold-bar is elsewhere too",
		"config players=1; P1 gold-bar":                "gold-bar is not in this game",
		"table next_events=crash discards=crash":       "discards: crash is elsewhere too",
		"table buried_events=crash":                    "only the advanced Spotter",
		"table cursed":                                 "the curse waits only",
		"P2 hacker; table crow=1A1":                    "a crow but no Raven",
		"G1 1D4>2A4":                                   "guards[0].to: 2A4 is not a room of his floor",
		"G1 1D4>1D4":                                   "only while alarms tie",
		"1B1 laser digit=1; 1C1 laser digit=1":         "every such tile of this game lies elsewhere",
		"G1 lost":                                      "only a game with lost_visual",
		"turn hiding=P2":                               "only while a question is open",
		"G1 die=7; P1 stealth=100":                     "burglars[0].stealth: 100 is out of range: use 0 to 99; guards[0].die",
		"G1 die=7":                                     "guards[0].die: 7 is out of range",
		"G1 steps=1":                                   "outside the guards' stage",
		"G1 next_patrol=1A1":                           "next_patrol: 1A1 is not a patrolled room",
		"patrol spent; 1D4 patrolled":                  "more patrol cards have been seen",
		"walk next=sight to=1D1":                       "the walker must be",
		"loose emp 1A1; loose virus 1A1; loose tiara 1A1; loose bust 1A1": "more cards lie loose",
	} {
		g, built := build(t, scene)
		_, err := built.State(g)
		assert.ErrorContains(t, err, want, scene)
	}
}

// A scene would fill these in, so they are made in a position.
func TestAPositionThatLeavesSomethingOutIsToldWhat(t *testing.T) {
	g, s := stage(t, "config job=fort-knox; 1B1 laser; 2A1 laboratory")
	for want, edit := range map[string]func(*bb.Table){
		"digit: the laser in 1B1 needs its digit: use one of [1 2 3]":          func(p *bb.Table) { roomIn(p, room("1B1")).Digit = 0 },
		"floors[0].destination: the guard is awake, so he needs a destination": func(p *bb.Table) { p.Floors[0].Destination = bb.NoRoom },
		"burglars[0].at: he is on a floor whose guard sleeps":                  func(p *bb.Table) { p.Burglars[0].At = room("2A1") },
		"burglars[1].at: he is still outside, and there is no entrance":        func(p *bb.Table) { p.Burglars[1].At = bb.NoRoom },
		"floors[1].guard: a Laboratory has been entered":                       func(p *bb.Table) { roomIn(p, room("2A1")).Open = true },
		"floors[1].guard: a sleeping guard has no destination, donuts":         func(p *bb.Table) { p.Floors[1].Donuts = true },
		"floors[0].guard: his room has an alarm":                               func(p *bb.Table) { p.Floors[0].Guard, roomIn(p, room("1B1")).Alarm = room("1B1"), true },
		"rooms: Fort Knox has a gap":                                           func(p *bb.Table) { roomIn(p, room("1C3")).Gap, roomIn(p, room("2C3")).Gap = false, false },
	} {
		p := g.Position(s)
		edit(&p.Table)
		_, err := g.FromPosition(p)
		assert.ErrorContains(t, err, want)
	}
}

func TestANewerFormatIsRefusedByNumber(t *testing.T) {
	g := newGame(t, bb.Config{})
	for _, text := range []string{`{"format":2}`, `{"format":2,"vault":true}`} {
		_, err := g.UnmarshalState([]byte(text))
		assert.ErrorContains(t, err, "format 2")
	}
}

func TestAViewSharesNoMemory(t *testing.T) {
	g, s := stage(t, "1B1 foyer")
	want := g.View(s, 0).String()
	v := g.View(s, 0)
	clear(v.Rooms)
	clear(v.Unseen)
	v.Floors[0].Route = append(v.Floors[0].Route[:0], make([]bb.Room, 30)...)
	assert.Equal(t, want, g.View(s, 0).String())
}

func TestAViewFromOutsideCannotSteerTheTerminal(t *testing.T) {
	g, s := stage(t, "")
	v := g.View(s, 0)
	v.Prompt = "\x1b[2J"
	assert.NotContains(t, v.String(), "\x1b")
	v.Status = heist.Status{Ending: v.Prompt}
	assert.NotContains(t, v.String(), "\x1b")
}

const crowded = `config job=office players=3; 1A1 safe dice=2 stealth=3 hole wall_east; 1B1 laser-computer hacks=2 marked alarm; 1C1 keypad open patrolled;
	1D1 deadbolt disabled wall_south; P1 stethoscope tiara; P2 raven effects=time-lock; P3 hacker-advanced token none; G1 1D2>1B1 donuts next_patrol=1C1;
	table crow=1D1 entrance=1D1 next_events=crash discards=virus; loose bust 1B2`

func TestDigestIsFrozen(t *testing.T) {
	g, s := stage(t, crowded)
	assert.Equal(t, "1 stethoscope 0 1A1 []+r2+r5 | 0 actions 3 1 none 0+a | hawk 1A1 3 [stethoscope,tiara] / [] | raven 1D1 3 [] / [time-lock] | "+
		"hacker-advanced none 3 [] / []+t | 1D2 1B1 2 1C1 +d | none none 2 none  | 1A1=safe+e+h+d2+t3 1B1=laser-computer-5+a+m+k2 "+
		"1C1=keypad-4+o+p 1D1=deadbolt-2+s+x | 1D1 1D1 [virus] / crash /  /  bust 1B2", g.Digest(play(t, g, s, "crack 1A1 : 2 5")))
}

func TestViewAsText(t *testing.T) {
	g, s := stage(t, crowded)
	text := g.View(play(t, g, s, "crack 1A1 : 2 5"), 0).String()
	assert.Equal(t, `
Floor 1: the guard has die 2 and 13 patrol cards, with 1C1 on top, and has donuts. His route is
  1C2 1B2 1B1.
          A              B              C              D
   +--------------+--------------+--------------+--------------+
 1 |     SAFE     | PC:Laser 5*      Keypad 4      Deadbolt 2  |
   |  P1 hole-up  |(G) ! hacks:2       open      P2 crow broken|
   |dice:2 hide:3 |                                            |
   +              +              +              +--------------+
 2 |      ?              ?              ?              ?       |
   |                                                 GUARD     |
   |                                                           |
   +              +              +              +              +
 3 |      ?              ?              ?              ?       |
   |                                                           |
   |                                                           |
   +              +              +              +              +
 4 |      ?              ?              ?              ?       |
   |                                                           |
   |                                                           |
   +--------------+--------------+--------------+--------------+
Floor 2: the guard is asleep, with die 2.
Key: ? face down, * digit marked, GUARD, (G) his destination, ! alarm
P1 hawk, in 1A1, with 3 stealth, holds stethoscope, tiara.
P2 raven, in 1D1, with 3 stealth, holds nothing.
P3 hacker-advanced, outside, with 3 stealth, holds nothing, and has a token.
The bust lies in 1B2.
In force: time-lock.
Next events: crash.
2 safes to go. P1 has 3 actions left. P1: Use the Stethoscope on one die, or pass. Room: 1A1.
  Roll: 2 5.
`, "\n"+text)
	g, s = stage(t, "config job=fort-knox players=4; P1 "+strings.ReplaceAll(bb.AllTools.String(), ",", "")+"; P3 1A1; P4 1A1; 1A1 secret-door marked stealth=15 hole disabled")
	for line := range strings.Lines(g.View(s, 0).String()) {
		require.LessOrEqual(t, len(line), 101)
	}
}
