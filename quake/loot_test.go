package quake_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	"example.com/heist/quake"
	"example.com/heist/quake/quaketest"
)

// fillRooms puts all the treasure that has no place yet in the rooms, but for some.
func fillRooms(except string) setting {
	return func(sc *quaketest.Scene) {
		sc.Bare, sc.Militia = false, []string{"", ""}
		for _, room := range strings.Fields(except) {
			sc.Chests[room] = ""
		}
	}
}

func TestBASE_1_InVersion1AThiefTakesNoFourth(t *testing.T) {
	stageIn(t, version1, active("P1a", "C2", "gem", "gem"), chest("C2", "gem")).play("bash").asks(0, quake.PhaseAct)
	stageIn(t, version1, active("P1a", "C2", "gem", "casket", "purse"), chest("C2", "purse")).refuses("pick", heist.ErrUsedUp, "BASE-1")
	duel(t, calmVersion1, active("P1b", "F1", "purse", "purse", "purse"), put("P2b", "F2", "gem")).
		play("attack F2", 6, 6, 1, 1).refuses("take gem", heist.ErrUsedUp, "BASE-1")
}

func TestLOOT_2_AFourthFromAChest(t *testing.T) {
	sc := stage(t, active("P1a", "C2", "gem", "gem", "purse"), chest("C2", "gem"), chest("B3", "casket"), put("P2a", "C3")).play("bash")
	sc.asks(0, quake.PhaseExcess).refuses("end", heist.ErrNotNow, "LOOT-2").refuses("drop casket B5", heist.ErrNotHeld, "LOOT-2")
	for _, at := range []string{"C2", "C3", "B3", "D4"} {
		sc.refuses("drop purse "+at, heist.ErrBadTarget, "LOOT-2")
	}
	sc.play("drop purse B5").asks(0, quake.PhaseAct)
	assert.Equal(t, []string{"gem", "gem", "gem"}, sc.thief("P1a").Carries)
	assert.Contains(t, sc.view().Chests, quake.Chest{At: space("B5"), Treasure: "purse"})
}

func TestLOOT_2_AFourthFromALoser(t *testing.T) {
	sc := duel(t, calm, active("P1b", "F1", "gem"), put("P2b", "F2", "gem", "gem", "gem")).play("attack F2", 1, 1, 6, 6).play("take gem")
	sc.asks(1, quake.PhaseExcess).play("drop gem B5").asks(1, quake.PhasePush)
	assert.Len(t, sc.thief("P2b").Carries, 3)
}

func TestLOOT_2_FIGHT_2_WithNoEmptyRoomThereIsNoFourth(t *testing.T) {
	others := []setting{put("P3a", "B3"), put("P3b", "B5"), put("P3c", "C3"), put("P3d", "B7")}
	stage(t, append(others, active("P1a", "C2", "gem", "gem", "gem"), fillRooms("B3 B5 C3"))...).refuses("bash", heist.ErrUsedUp, "BASE-1")
	sc := duel(t, calm, append(others, active("P1b", "F1", "gem", "gem", "gem"), put("P2b", "F2", "gem"), fillRooms("B3 B5 C3 B7"))...)
	sc.play("attack F2", 6, 6, 1, 1).refuses("take gem", heist.ErrUsedUp, "BASE-1").play("rob")
}
