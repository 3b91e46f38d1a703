package robnrun_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	. "example.com/heist/robnrun"
)

// midway returns a robbery with something in nearly every field.
func midway(t tester) *table {
	t.Helper()
	at := robbing(t, lenient(plain(3, 4, 8, 12, 13, 14)), []int{easySafe, doubleSafe}, "ram ram jackhammer bag", "acid acid stethoscope id-card")
	at.edit(func(p *Position) { p.Cubes.Blue, p.Route[2], p.UsedSafes = 1, Red, heist.SetOf(9) })
	at.c = heist.Scripted(0, 24)
	at.do("clue 4 3", "done", "play ram", "play stethoscope", "clue 13", "turn ram", "turn acid")
	return at.do("clue 14", "give bag play", "give acid dont-play", "clue 12 P3", "ask at-least 2 acid", "clue 8", "show dynamite")
}

func TestTheDigestIsFrozen(t *testing.T) {
	at := midway(t)
	assert.Equal(t, "1 show 1 b0 c5 p0 g3 [0 0 0 1] [none none red none none] [false false false false] [0 2 1 2 1 2 1 1]+5 u[9] k[1 4 8 12 13 14]"+
		" | 1 false [1 2] x[] r2 i0 r/s// | ///// none | dja///r/a/ none | fib//s/a/b/ none"+
		" | 4 s0 none none 3 false // | 13 s0 none none 0 false r// 1:r 2:a | 14 s0 none none 0 false r// 1:b! 2:a"+
		" | 12 s2 at-least none 2 false r/a/ | 8 s0 none none 0 false r// 1:d", at.g.Digest(at.s))
}

func TestANewerPositionIsRefusedByItsNumber(t *testing.T) {
	for _, text := range []string{`{"format":2}`, `{"format":2,"weather":"rain"}`} {
		_, err := newGame(t, Config{}).UnmarshalState([]byte(text))
		assert.ErrorContains(t, err, "format 2")
	}
}

func TestAPositionThatBreaksARuleIsRefused(t *testing.T) {
	at := midway(t)
	for want, change := range map[string]func(p *Position){
		"robbery: 3 is out of range":       func(p *Position) { p.Robbery = 3 },
		"round: 4 is out of range":         func(p *Position) { p.Round = 4 },
		"cubes.red: 11 is out of range":    func(p *Position) { p.Cubes.Red = 11 },
		"boss: 3 is out of range":          func(p *Position) { p.Boss = 3 },
		"gold: -1 is out of range":         func(p *Position) { p.Gold = -1 },
		"police: 6 is out of range":        func(p *Position) { p.Police = 6 },
		"the game is over":                 func(p *Position) { p.Police = 5 },
		"the game is not over":             func(p *Position) { p.Phase = PhaseOver },
		"a square that the car has":        func(p *Position) { p.Car = 10 },
		"give the six of the config":       func(p *Position) { p.Clues = CluesOf(1, 2) },
		"buildings: the list has 0":        func(p *Position) { p.Buildings = nil },
		"has given up its safes":           func(p *Position) { p.Buildings[0] = 1 },
		"too few safes are left":           func(p *Position) { p.UsedSafes = heist.Below(71).AndNot(heist.Below(9)) },
		"used up, listed twice":            func(p *Position) { p.Safes[1] = 9 },
		"notes[0]: the clue is not true":   func(p *Position) { p.Notes[0].Number = 2 },
		"yellow scale allows another":      func(p *Position) { p.Cubes.Yellow = 1 },
		"do not need all of these":         func(p *Position) { p.FaceUp = cards("jackhammer") },
		"already succeeded":                func(p *Position) { p.FaceUp = cards("dynamite ram ram ram flashlight id-card acid") },
		"already failed":                   func(p *Position) { p.Idle = 3 },
		"a tool that is still needed":      func(p *Position) { p.Alarm = cards("ram") },
		"exposed: a card is not":           func(p *Position) { p.Exposed = cards("jackhammer") },
		"duds, a card is not":              func(p *Position) { p.Hands[p2].Duds = cards("stethoscope") },
		"the boss has no cards":            func(p *Position) { p.Hands[p1].Cards = cards("ram") },
		"more of a card than there are":    func(p *Position) { p.Bin = cards("bag bag bag bag bag") },
		"hands[2].cards: with a turned":    func(p *Position) { p.Hands[p3].Cards += cards("ram ram ram") },
		"known, gift: a card is not":       func(p *Position) { p.Hands[p2].Known = cards("acid") },
		"played: it is set exactly":        func(p *Position) { p.Hands[p2].Played = Ram },
		"act only in the play phase":       func(p *Position) { p.Hands[p2].Act = ActPassed },
		"given twice":                      func(p *Position) { p.Notes = append(p.Notes, p.Notes[0]) },
		"that the clue does not use":       func(p *Position) { p.Notes[0].Tool = Ram },
		"clue 13 has not been given":       func(p *Position) { p.Notes = p.Notes[:1] },
		"that clue has no such phase":      func(p *Position) { p.Phase = PhaseGive },
		"a card that it does not hold":     func(p *Position) { p.Pending.Shown[p2] = Bag },
		"everyone has had their turn":      func(p *Position) { p.Pending.Shown[p3] = Acid },
		"no clue is under way":             func(p *Position) { p.Phase = PhaseClues },
		"its turn before an earlier one":   func(p *Position) { p.Phase, p.Pending, p.Hands[p3].Act = PhasePlay, Note{}, ActPassed },
		"these are empty between":          func(p *Position) { p.Phase = PhaseGetaway },
		"until the crew have drawn":        func(p *Position) { p.Phase = PhaseLayout },
		"that was face up is so no longer": func(p *Position) { p.Notes[0].FaceUp = cards("ram ram") },
	} {
		p := at.position()
		change(&p)
		_, err := at.g.FromPosition(p)
		assert.ErrorContains(t, err, want)
	}
}
