package robnrun_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	. "example.com/heist/robnrun"
)

func TestROB_1_OnlyTheBossSeesTheSafesAndTheirNeedsAddUp(t *testing.T) {
	at := start(t, plain(2))
	at.c = heist.Scripted(easySafe, doubleSafe, fineSafe, 0, 0, 8, 16, 24, 32, 48)
	at.do("rob B2 extra")
	boss, crew := at.view(p1), at.view(p2)
	assert.Equal(t, cards("dynamite ram ram ram flashlight flashlight flashlight id-card id-card id-card stethoscope acid"), boss.Missing)
	assert.Equal(t, SafeCard{Number: 2, Needs: cards("ram ram flashlight id-card"), Gold: 2}, boss.Safes[1])
	assert.Empty(t, crew.Safes)
	assert.Zero(t, crew.Missing)
	assert.Equal(t, [3]int{3, 4, 0}, [3]int{crew.SafeCount, crew.SafeStack, crew.Buildings[1].Safes})
	assert.Equal(t, cards("dynamite dynamite ram jackhammer flashlight id-card acid"), crew.Hands[p2].Cards)
	assert.Equal(t, HandView{Count: 7}, boss.Hands[p2])
	assert.Equal(t, []string{
		"P1 leads the gang into Art Museum (B2), to open 3 safes.", "P1 looks at a safe.", "P1 looks at a safe.", "P1 looks at a safe.",
		"P2 draws 2 dynamite, ram, jackhammer, flashlight, id-card, acid.", "Round 1 begins.",
	}, at.told(p2))
	assert.Contains(t, at.told(p1), "P1 sees that safe 1 holds 1 gold and needs dynamite, ram, acid.")
	assert.Contains(t, at.told(p1), "P2 draws 7 cards.")
}

func TestROB_1_ThereMustBeASafeToTake(t *testing.T) {
	at := start(t, plain(3)).edit(func(p *Position) { p.Buildings, p.SafeStack = []int{0, 2, 0, 0, 0, 0, 0, 1}, 0 })
	assert.Equal(t, []string{"rob B2", "rob B8"}, at.moves(""))
	at.refuses("rob B1", heist.ErrBadTarget, "ROB-1")
	at.refuses("rob B2 extra", heist.ErrUsedUp, "ROB-1")
	at.refuses("P2: rob B2", heist.ErrNotYourTurn, "")
	at.refuses("pass", heist.ErrNotNow, "ROB-1")
}

func TestROB_1_TheBossChoosesWhichCluesToLayOut(t *testing.T) {
	at := start(t, plain(3)).edit(func(p *Position) { p.Cubes.Yellow = 2 }).do("rob B1")
	assert.Len(t, at.view(p1).Safes, 1, "the boss has seen the safe")
	at.do("shelve 1").refuses("shelve 1", heist.ErrNotHeld, "ROB-1")
	at.refuses("clue 5", heist.ErrNotNow, "ALARM-1")
	at.do("shelve 5").refuses("clue 5", heist.ErrNotHeld, "ROB-1")
	assert.Equal(t, CluesOf(1, 5), at.position().Shelved)
	at.do("clue 3")
}

func TestROB_2_AnyNumberOfCluesEachOnceARobbery(t *testing.T) {
	at := robbing(t, plain(2), []int{easySafe}, "dynamite ram").do("clue 3", "clue 5")
	at.refuses("clue 3", heist.ErrUsedUp, "ROB-2")
	at.do("done", "play ram").refuses("clue 5", heist.ErrUsedUp, "ROB-2")
	at.do("clue 1 acid", "clue 2 ram", "clue 4 1", "clue 7")
	assert.Equal(t, p2.Only(), at.due(), "with no card left, the crew go on")
	assert.Equal(t, PhasePlay, at.do("play dynamite").view(p2).Phase)

	at.do("pass", "pass", "pass", "pass", "rob B2", "clue 3")
}

func TestROB_2_TheBossIsAskedEvenWithNoTrueClue(t *testing.T) {
	c := plain(2, ClueGroup)
	c.Scales.Yellow, c.Groups = []int{6, 1, 1, 1}, Groups{Heavy: cards("jackhammer"), Chemicals: cards("acid"), Fine: cards("acid")}
	at := robbing(t, c, []int{fineSafe}, "flashlight ram").edit(func(p *Position) { p.Cubes.Yellow, p.Shelved = 1, CluesOf(1, 2, 3, 4, 5) })
	assert.Equal(t, []string{"done"}, at.do("done", "play flashlight").moves(""))
}

func TestROB_3_TheCrewActClockwiseFromTheBoss(t *testing.T) {
	at := robbing(t, plain(4), []int{easySafe}, "ram ram acid", "bag acid", "dynamite id-card").edit(func(p *Position) {
		p.Boss, p.Hands[p1], p.Hands[p3] = p3, p.Hands[p3], Hand{}
	})
	at.do("done").refuses("P1: pass", heist.ErrNotYourTurn, "")
	at.refuses("P4: play ram", heist.ErrNotHeld, "ROB-3")
	at.do("P4: play dynamite")
	assert.Equal(t, HandView{Count: 1, Act: ActPlayed}, at.view(p1).Hands[p4], "the card is not yet replaced")
	at.do("P1: exchange")
	assert.Equal(t, cards("bag acid"), at.position().Bin)
	assert.Equal(t, []string{"P1 exchanges 2 cards.", "P1 draws 2 cards."}, at.told(p3))
	assert.Equal(t, []string{"play ram", "play acid", "exchange", "pass"}, at.moves(""))
	v := at.do("P2: pass").view(p2)
	assert.Equal(t, [4]int{2, 3, 0, 2}, [4]int{v.Hands[p1].Count, v.Hands[p2].Count, v.Hands[p3].Count, v.Hands[p4].Count})
	assert.Equal(t, [3]int{2, 61 - 7 - 2 - 1, 2}, [3]int{v.Round, v.StackCount, v.BinCount})
}

func TestROB_3_TheBinIsReshuffledWhenTheStackRunsOut(t *testing.T) {
	at := robbing(t, plain(2), []int{easySafe}, "ram ram").edit(func(p *Position) {
		p.Bin = cards(strings.Repeat("dynamite ram jackhammer flashlight id-card stethoscope acid ", 8)).Minus(cards("ram ram acid"))
	})
	v := at.do("done", "exchange").view(p2)
	assert.True(t, v.Hands[p2].Cards.Has(Acid), "the last card of the old stack")
	assert.Equal(t, [2]int{54, 0}, [2]int{v.StackCount, v.BinCount})
	assert.Contains(t, at.told(p1), "The bin is shuffled into a new stack of 55 cards.")
}

func TestROB_4_NeededCardsGoUpAndTheRestOnTheAlarmStack(t *testing.T) {
	at := robbing(t, lenient(plain(5)), []int{doubleSafe}, "ram acid", "flashlight acid", "flashlight acid", "acid acid")
	at.do("done", "play ram", "play flashlight", "play flashlight", "play acid")
	boss, crew := at.view(p1), at.view(p2)
	assert.Equal(t, cards("ram flashlight"), crew.FaceUp)
	assert.Equal(t, cards("flashlight acid"), boss.Alarm)
	assert.Equal(t, cards("ram id-card"), boss.Missing)
	assert.Equal(t, [3]int{2, 2, 0}, [3]int{crew.Wrong, crew.AlarmCount, crew.Alarm.Len()})
	assert.Contains(t, at.told(p1), "P1 puts flashlight, acid on the alarm stack.")
	assert.Contains(t, at.told(p2), "P1 puts 2 cards on the alarm stack.")
	assert.Equal(t, cards("acid"), at.view(p5).Hands[p5].Duds, "no acid came up")
	assert.Zero(t, at.view(p3).Hands[p3].Duds, "the flashlight that came up may be P3's")
}

func TestROB_4_ACopyOfAToolThatIsAlreadyUpIsSurplus(t *testing.T) {
	at := robbing(t, plain(2), []int{doubleSafe}, "flashlight ram").edit(func(p *Position) { p.FaceUp = cards("flashlight ram") })
	v := at.do("done", "play flashlight", "done", "play ram").view(p1)
	assert.Equal(t, [2]Tools{cards("flashlight ram ram"), cards("flashlight")}, [2]Tools{v.FaceUp, v.Alarm})
}

func TestROB_4_NobodyLearnsWhoPlayedWhat(t *testing.T) {
	play := func(first, second string) *table {
		at := robbing(t, lenient(plain(4)), []int{easySafe}, "ram id-card", "ram id-card", "acid acid")
		return at.do("done", "play "+first, "play "+second, "play acid")
	}
	one, other := play("ram", "id-card"), play("id-card", "ram")
	for _, seat := range []heist.Seat{p1, p4, heist.Spectator} {
		assert.Equal(t, one.view(seat), other.view(seat))
		assert.Equal(t, one.log.For(seat), other.log.For(seat))
	}
}

func TestROB_5_ABagIsNeverWrongAndPaysOnlyOnSuccess(t *testing.T) {
	bagged := func() *table {
		at := robbing(t, plain(3), []int{easySafe}, "bag acid", "bag id-card id-card").edit(func(p *Position) { p.FaceUp = cards("dynamite ram") })
		return at.do("done", "play bag", "play bag")
	}
	v := bagged().view(p2)
	assert.Equal(t, cards("dynamite ram bag bag"), v.FaceUp)
	assert.Zero(t, v.Wrong)
	assert.Equal(t, 3+1+2, bagged().do("done", "play acid", "pass").view(p2).Gold)
	assert.Equal(t, 3, bagged().do("done", "pass", "play id-card", "done", "pass", "play id-card").view(p2).Gold)
}

func TestROB_6_ARoundWithNoCardIsOneWrongTool(t *testing.T) {
	at := robbing(t, plain(3), []int{easySafe}, "ram ram", "acid acid").do("done", "exchange", "pass")
	assert.Equal(t, [2]int{1, 0}, [2]int{at.view(p2).Wrong, at.view(p2).AlarmCount})
	assert.Contains(t, at.do("done", "pass", "pass").told(p2), "The alarm goes off after 2 wrong tools.")
}

func TestROB_7_FailureIsCheckedFirst(t *testing.T) {
	for alarm, want := range map[string]string{"": "The gang opens 1 safe and gains 1 gold.", "jackhammer": "The alarm goes off after 2 wrong tools."} {
		at := robbing(t, plain(3), []int{easySafe}, "acid ram", "id-card ram").edit(func(p *Position) {
			p.FaceUp, p.Alarm = cards("dynamite ram"), cards(alarm)
		})
		assert.Contains(t, at.do("done", "play acid", "play id-card").told(p2), want)
	}
}
