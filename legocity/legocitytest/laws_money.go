package legocitytest

import (
	"fmt"
	"slices"

	"example.com/heist/legocity"
)

// MoneyIsConserved holds that there are always ten stacks, that the thieves gain
// just those that the events take, and that under MoneyOnBuildings each comes
// off its building (PART-1, STEAL-5, END-3).
func MoneyIsConserved(g *legocity.Game) Law {
	onBuildings := g.Config().MoneyOnBuildings
	return law(g, "money is conserved", func(s step) error {
		stolen, money := s.was.Stolen, s.was.Money
		for _, e := range s.events(legocity.EventSteal) {
			stolen += e.Stacks
			money = money.Without(e.At)
		}
		switch {
		case s.now.Stolen != stolen:
			return fmt.Errorf("the events make %d stacks stolen, and the thieves have %d", stolen, s.now.Stolen)
		case s.now.Stolen+s.now.Left != legocity.Stacks:
			return fmt.Errorf("%d stolen and %d left do not make %d", s.now.Stolen, s.now.Left, legocity.Stacks)
		case s.now.Money != money || onBuildings && money.Len() != s.now.Left:
			return fmt.Errorf("%d are left, and the events leave a stack on %v", s.now.Left, slices.Collect(money.All()))
		}
		return nil
	})
}

// TheftsFollowTheDie holds that a theft is from a building next to the thief
// and not under the helicopter, and gives the stacks and the alarm that the die
// shows (STEAL-1 to STEAL-6, END-3).
func TheftsFollowTheDie(g *legocity.Game) Law {
	buildings := g.Layout().Buildings
	green := 2
	if g.Config().MoneyOnBuildings {
		green = 1 // and the second by a move of its own
	}
	stacks := map[legocity.Face]int{legocity.FaceGreen: green, legocity.FaceGreenBlue: 1}
	return law(g, "thefts follow the die", func(s step) error {
		gain, alarm := 0, false
		switch s.Move.Kind {
		case legocity.MoveSteal:
			rolls := s.events(legocity.EventRoll)
			if len(rolls) != 1 {
				return fmt.Errorf("the die was rolled %d times", len(rolls))
			}
			gain = min(stacks[rolls[0].Face], s.was.Left)
			alarm = rolls[0].Face != legocity.FaceGreen && gain < s.was.Left
		case legocity.MoveTake:
			gain = 1
		}
		if s.now.Stolen-s.was.Stolen != gain || (s.now.Phase == legocity.PhaseAlarm) != alarm {
			return fmt.Errorf("the thieves should gain %d, and the alarm should be %t", gain, alarm)
		}
		if s.Move.Kind != legocity.MoveSteal && s.Move.Kind != legocity.MoveTake {
			return nil
		}
		i := slices.IndexFunc(buildings, func(b legocity.Building) bool { return b.At == s.Move.At })
		thief, _ := cellOf(s.was, s.was.Actor)
		switch {
		case i < 0:
			return fmt.Errorf("%v is no building", s.Move.At)
		case buildings[i].Name == s.was.Helicopter:
			return fmt.Errorf("the %s is under the helicopter", buildings[i].Name)
		case s.Move.Kind == legocity.MoveSteal && !buildings[i].Doors.Has(thief):
			return fmt.Errorf("%v is not next to the %s", thief, buildings[i].Name)
		}
		return nil
	})
}
