package legocitytest

import (
	"fmt"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
	"example.com/heist/heist/heisttest"
	"example.com/heist/legocity"
)

// Law is something that is true of every step of City Alarm.
type Law = heisttest.Law[legocity.State, legocity.Move, legocity.Event]

// Transition is one step of City Alarm.
type Transition = heisttest.Transition[legocity.State, legocity.Move, legocity.Event]

// Laws returns every law of this package. Each is written from the rules page,
// and calls no rule of the game.
func Laws(g *legocity.Game) []Law {
	return []Law{
		MovesAreExact(g), BricksComeRound(g), TurnsGoRound(g), OnlyALandingCatches(g),
		MoneyIsConserved(g), TheftsFollowTheDie(g), TheRightSideWins(g),
	}
}

// step is a Transition with its states as views.
type step struct {
	Transition
	was, now legocity.View
}

func law(g *legocity.Game, name string, check func(step) error) Law {
	return Law{
		Name: name,
		Check: func(t Transition) error {
			return check(step{t, g.View(t.Before, heist.Spectator), g.View(t.After, heist.Spectator)})
		},
		Scene: func(s legocity.State) string { return SceneOf(g, s).GoString() },
	}
}

// events returns the step's events of one kind.
func (s step) events(kind legocity.EventKind) (list []legocity.Event) {
	for _, entry := range s.Events {
		if entry.Event.Kind == kind {
			list = append(list, entry.Event)
		}
	}
	return list
}

// cellOf returns where a figure stands, or false if it is off the board.
func cellOf(v legocity.View, f legocity.Figure) (grid.Cell, bool) {
	switch f.Side() {
	case legocity.Thieves:
		thief := v.Thieves[f-legocity.Thief1]
		return thief.At, thief.OnBoard()
	case legocity.Police:
		return v.Officers[f-legocity.Officer1], true
	}
	return 0, false
}

// MovesAreExact holds that a number moves a figure exactly that many steps
// along the streets, never entering a space twice, and that the train takes it
// to another station (MOVE-2 to MOVE-6). The event's path is the proof.
func MovesAreExact(g *legocity.Game) Law {
	art, _ := grid.Parse(g.Config().Map) // the game has read it
	layout := g.Layout()
	return law(g, "an exact move is exact", func(s step) error {
		if s.Move.Kind != legocity.MoveGo {
			return nil
		}
		from, onBoard := cellOf(s.was, s.Move.Figure)
		if to, _ := cellOf(s.now, s.Move.Figure); !onBoard || to != s.Move.At {
			return fmt.Errorf("%v did not go from the board to %v", s.Move.Figure, s.Move.At)
		}
		if s.was.Brick == legocity.Train {
			if from == s.Move.At || !layout.Stations.Has(s.Move.At) {
				return fmt.Errorf("the train went from %v to %v, which is not another station", from, s.Move.At)
			}
			return nil
		}
		walked := []grid.Cell{from}
		for _, e := range s.events(legocity.EventMove) {
			for next := range e.Path.All() {
				onward := art.Grid.Neighbours(grid.SetOf(walked[len(walked)-1])).And(layout.Streets)
				if !onward.Has(next) || slices.Contains(walked, next) {
					return fmt.Errorf("the walk %v cannot go on to %v", walked, next)
				}
				walked = append(walked, next)
			}
		}
		if len(walked)-1 != int(s.was.Brick) || walked[len(walked)-1] != s.Move.At {
			return fmt.Errorf("the walk %v is not %v steps to %v", walked, s.was.Brick, s.Move.At)
		}
		return nil
	})
}

// BricksComeRound holds that each turn turns up one face-down brick, and that
// the bricks are mixed only when none is left (MOVE-1).
func BricksComeRound(g *legocity.Game) Law {
	return law(g, "the bricks come round", func(s step) error {
		faceDown, brick, turn := s.was.FaceDown, s.was.Brick, s.was.Turn
		for _, e := range s.events(legocity.EventBrick) {
			if faceDown == 0 {
				faceDown = legocity.AllBricks
			}
			if !faceDown.Has(e.Brick) {
				return fmt.Errorf("the %v was turned up, but only %v were face down", e.Brick, faceDown)
			}
			faceDown &^= legocity.BricksOf(e.Brick)
			brick = e.Brick
			turn++
		}
		if s.now.FaceDown != faceDown || s.now.Brick != brick || s.now.Turn != turn {
			return fmt.Errorf("the events lead to turn %d, with the %v and %v face down", turn, brick, faceDown)
		}
		return nil
	})
}

// TurnsGoRound holds that the sides take turns, thieves first, and that a
// side's turns and alarms go round its players (SET-1, TEAM-1, TEAM-2).
func TurnsGoRound(g *legocity.Game) Law {
	var teams [2][]heist.Seat
	for seat := range heist.Seat(g.Config().Players) {
		teams[seat%2] = append(teams[seat%2], seat)
	}
	return law(g, "turns go round the teams", func(s step) error {
		turn := s.was.Turn
		if s.was.Phase == legocity.PhasePlace {
			turn = 1 + 2*slices.IndexFunc(s.was.Thieves[:], func(t legocity.Thief) bool { return t.Waiting })
		}
		if turn%2 == 1 && (s.was.Phase == legocity.PhaseAlarm || s.was.Actor.Side() == legocity.Police) {
			turn++ // the police act in the thieves' turn, by the player who is next
		}
		if turn < 1 {
			return fmt.Errorf("there is no turn %d", turn)
		}
		team := teams[(turn-1)%2]
		if due := team[(turn-1)/2%len(team)]; s.Seat != due {
			return fmt.Errorf("it was for %v to move", due)
		}
		return nil
	})
}

// OnlyALandingCatches holds that an officer who lands on thieves catches just
// one, that nothing else catches any, and that only a move to free one lets one
// out (END-1, MOVE-6, JAIL-1).
func OnlyALandingCatches(g *legocity.Game) Law {
	return law(g, "only an officer's landing catches", func(s step) error {
		var wantCaught, wantFreed, caught, freed int
		if s.Move.Figure.Side() == legocity.Police && slices.Contains(s.was.Thieves[:], legocity.Thief{At: s.Move.At}) {
			wantCaught = 1
		}
		if s.Move.Kind == legocity.MoveFree {
			wantFreed = 1
		}
		for i, was := range s.was.Thieves {
			switch now := s.now.Thieves[i]; {
			case now.Jailed && !was.Jailed && was.At != s.Move.At:
				return fmt.Errorf("a thief was caught on %v, where nobody landed", was.At)
			case now.Jailed && !was.Jailed:
				caught++
			case was.Jailed && !now.Jailed:
				freed++
			}
		}
		if caught != wantCaught || freed != wantFreed {
			return fmt.Errorf("%d were caught and %d freed, and it should be %d and %d", caught, freed, wantCaught, wantFreed)
		}
		return nil
	})
}

// TheRightSideWins holds that the game ends when all is stolen, all are caught
// or time is up, and not before, and that the whole side wins (END-2, END-4, TEAM-3).
func TheRightSideWins(g *legocity.Game) Law {
	const evenSeats = 0b010101
	everyone := heist.AllSeats(g.Config().Players)
	return law(g, "the right side wins", func(s step) error {
		var winners heist.Seats
		switch {
		case s.now.Stolen == legocity.Stacks:
			winners = everyone & evenSeats
		case !slices.ContainsFunc(s.now.Thieves[:], func(t legocity.Thief) bool { return !t.Jailed }):
			winners = everyone &^ evenSeats
		case s.now.Turn == s.now.LastTurn && s.now.Status.Over():
			winners = everyone &^ evenSeats
		}
		if s.now.Status.Winners != winners || s.now.Status.Over() != (winners != 0) {
			return fmt.Errorf("the winners should be %v, but: %v", winners, s.now.Status)
		}
		return nil
	})
}
