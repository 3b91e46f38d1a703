package quake_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/quake"
	"example.com/heist/quake/quaketest"
)

func TestBadPositionsAreRefused(t *testing.T) {
	type pos = quaketest.Scene
	idle := points(0)
	fight := func(ph quake.Phase, edit func(*quaketest.Fight)) []setting {
		return []setting{phase(ph), active("P1a", "F2"), put("P2a", "F2"), func(p *pos) {
			p.Fight = quaketest.Fight{Defender: "P2a", From: "F1"}
			edit(&p.Fight)
		}}
	}
	for want, settings := range map[string][]setting{
		"hands[1]: unknown Arcana card":                 {hand(1, "Ace")},
		"hands[1]: one Arcana card":                     {hand(0, "Frenzy", "Frenzy"), hand(1, "Frenzy", "Frenzy")},
		"hands[2]: there are 8 cards":                   {hand(2, make([]string, 8)...)},
		"turn: 4 is out of range":                       {turn(4)},
		"gangs[1].ducats: -1":                           {ducats(1, -1)},
		`thieves.P1a.at: the thief is inside, but "A1"`: {put("P1a", "A1")},
		"P1a carries 4 treasures, which":                {put("P1a", "C2", "gem", "gem", "gem", "gem")},
		"thieves.P1a: it is dead, so":                   {gone("P1a", quake.FateDead), stunned("P1a")},
		"P1a is dead and carries":                       {gone("P1a", quake.FateDead, "gem")},
		"P1a is waiting":                                {gone("P1a", quake.FateWaiting)},
		"M1 shares D4":                                  {put("P1a", "D4"), militia("D4")},
		"before it opens":                               {put("P1a", "secret")},
		"is held twice":                                 {gear("P1a", "Dagger"), gear("P2a", "Dagger")},
		"at most 2 pieces":                              {gear("P1a", "Dagger"), gear("P1a", "Buckler"), gear("P1a", "Crowbar")},
		"never breaks":                                  {gear("P1a", "Dagger"), func(p *pos) { p.Gear[0].Broken = true }},
		"militia[0]":                                    {militia("inn")},
		"militia: they leave":                           {militia("D4"), scale(70)},
		`chests[1].treasure: one treasure "gem" too`:    {put("P1a", "D4", "gem", "gem", "gem"), chest("C2", "gem"), chest("C3", "gem")},
		`rubble: "C2" is not a street`:                  {rubble("C2")},
		"listed twice":                                  {fire("C2 C2")},
		"portcullises: there are none before":           {gates("B1")},
		"missions: the list has 0":                      {func(p *pos) { p.Missions = []string{} }},
		"sold: unknown treasure":                        {func(p *pos) { p.Sold = []string{"cake"} }},
		"active.thief: P2a":                             {active("P2a", "D4")},
		"active.cards":                                  {active("P1a", "D4"), func(p *pos) { p.Cards = []string{"Haste"} }},
		"active.steps":                                  {active("P1a", "D4"), func(p *pos) { p.Steps = 1 }},
		"until the thief acts":                          {phase(quake.PhaseGamble), active("P1a", "den"), func(p *pos) { p.Pot, p.Moved, p.Steps = 2, true, 1 }},
		"could go back to":                              fight(quake.PhaseAttack, func(f *quaketest.Fight) { f.From = "secret" }),
		"active: there is no thief":                     {func(p *pos) { p.Moved = true }},
		"it is over exactly when":                       {scale(98), phase(quake.PhaseAct)},
		"during the setup":                              {phase(quake.PhaseDeploy)},
		"no gang has points":                            {phase(quake.PhaseRubble)},
		"step: it counts":                               {func(p *pos) { p.Step = 1 }},
		"die: it is set":                                {phase(quake.PhasePatrol)},
		"pot: it is":                                    {phase(quake.PhaseGamble)},
		"patrol: it must be a militiaman":               {func(p *pos) { p.Patrol = "M1" }},
		"draft needs":                                   {phase(quake.PhaseDraft), idle, scale(0), everyone(quake.FateWaiting), gear("P1a", "Dagger")},
		"deploy needs":                                  {phase(quake.PhaseDeploy), idle, scale(0), everyone(quake.FateWaiting), militia("B1")},
		"rubble needs":                                  {phase(quake.PhaseRubble), idle, scale(28)},
		"portcullis needs":                              {phase(quake.PhasePortcullis), idle},
		"drop needs":                                    {phase(quake.PhaseDrop), idle},
		"thieves.P1a.carries: it carries 5":             {put("P1a", "C2", "gem", "gem", "gem", "gem", "purse")},
		"excess needs":                                  {phase(quake.PhaseExcess), active("P1a", "C2", "gem")},
		"gas needs":                                     {phase(quake.PhaseGas), active("P1a", "C2")},
		"militia needs":                                 {phase(quake.PhaseMilitia)},
		"emerge needs":                                  {phase(quake.PhaseEmerge)},
		"reroll needs":                                  {phase(quake.PhaseReroll), scale(56), active("P1a", "secret"), func(p *pos) { p.Die = 1 }},
		"fight: there is none":                          fight(quake.PhaseAct, func(*quaketest.Fight) {}),
		"fight.defender":                                fight(quake.PhaseAttack, func(f *quaketest.Fight) { f.Defender = "P1a" }),
		"fight.from":                                    fight(quake.PhaseAttack, func(f *quaketest.Fight) { f.From = "F2" }),
		"fight.winner":                                  fight(quake.PhaseSpoils, func(*quaketest.Fight) {}),
		"fight.card: only a fight card stands":          fight(quake.PhaseDefend, func(f *quaketest.Fight) { f.Card = "Haste" }),
	} {
		s, err := stateOf(standard, settings...)
		assert.ErrorContains(t, err, want)
		assert.Zero(t, s)
	}
}

func TestFaultsThatNoSceneCanHave(t *testing.T) {
	for want, edit := range map[string]func(*quake.Position){
		"format 2":                           func(p *quake.Position) { p.Format = 2 },
		"gangs: the list has 3":              func(p *quake.Position) { p.Gangs = p.Gangs[:3] },
		"hands: the list has 1":              func(p *quake.Position) { p.Hands = p.Hands[:1] },
		"lost: unknown treasure":             func(p *quake.Position) { p.Lost = []string{"cake"} },
		"fight.attacker":                     func(p *quake.Position) { p.Phase = quake.PhaseAttack },
		`chests[1].at: "C2" is listed twice`: func(p *quake.Position) { p.Chests = append(p.Chests, p.Chests...) },
	} {
		p := standard.Position(stage(t, chest("C2", "gem")).s)
		edit(&p)
		_, err := standard.FromPosition(p)
		assert.ErrorContains(t, err, want)
	}
}

func TestANewerFormatIsRefusedByItsNumber(t *testing.T) {
	_, err := standard.UnmarshalState([]byte(`{"format": 7, "aftershocks": 1}`))
	require.ErrorContains(t, err, "7")
}

func TestBadViewsAreRefused(t *testing.T) {
	for want, edit := range map[string]func(*quake.View){
		"standings: the list has 0":  func(v *quake.View) { v.Standings = nil },
		"standings[1].cards: 8":      func(v *quake.View) { v.Standings[1].Cards = 8 },
		"seat: 4":                    func(v *quake.View) { v.Seat = 4 },
		"hand: a spectator has none": func(v *quake.View) { v.Seat = heist.Spectator },
		"hand: unknown Arcana card":  func(v *quake.View) { v.Hand[0].Name = "Ace" },
	} {
		v := stage(t, hand(0, "Haste")).view()
		edit(&v)
		_, err := standard.Sample(v, heist.Seeded(1))
		assert.ErrorContains(t, err, want)
	}
}

func TestTheDigestIsFrozen(t *testing.T) {
	sc := stageWith(t, quake.Config{Players: 2, Rules: 1}, scale(60), active("P1a", "F1", "gem"), put("P2b", "F2", "purse", "gem"), stunned("P2b"),
		gone("P2d", quake.FateEscaped), hand(0, "Low Blow", "Sprint", "Haste"), hand(1, "Racket"), gear("P2c", "Dagger"), ducats(1, 9),
		chest("I2", "casket"), rubble("D4"), fire("C2"), gates("B1"), militia("F4 F6"))
	sc.play("sell gem").play("play sprint").play("attack F2").play("play low-blow")
	assert.Equal(t, "1 defend turn,0,60,0,2,1,0,0 active:P1a,1,1,0,5 fight:P2b:F1,1,0 militia::F4:F6"+
		" P1,6 hand,7 iF2,0,1 iinn,0,0 iinn,0,0 iinn,0,0 P2,9 hand,10 iinn,0,0 iF2,1,0,0,3 iinn,0,0 e,0,0 gear,1,2,0"+
		" chests:-4---------------------- hazards,C2,D4 gates,B1 missions,0,0,4 done,3 discards,0,5 sold,3", sc.g.Digest(sc.s))
}
