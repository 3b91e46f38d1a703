package robnruntest

import (
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/robnrun"
)

// Law is something that is true of every step of Rob 'n Run.
type Law = heisttest.Law[robnrun.State, robnrun.Move, robnrun.Event]

// Transition is one step of Rob 'n Run.
type Transition = heisttest.Transition[robnrun.State, robnrun.Move, robnrun.Event]

// Laws returns every law of this package. Each is written from the rules page,
// and calls no rule of the game.
func Laws(g *robnrun.Game) []Law {
	return []Law{
		CluesAreTrue(g), CardsAreConserved(g), GoldIsConserved(g), SafesAreConserved(g),
		NeededCardsGoUp(g), TheChaseFollowsTheRobbery(g), SecretsStayPrivate(g),
	}
}

// step is a Transition with its states as positions, and the boss's view of the
// first.
type step struct {
	Transition
	was, now robnrun.Position
	boss     robnrun.View
}

func law(g *robnrun.Game, name string, check func(*step) error) Law {
	return Law{
		Name: name,
		Check: func(t Transition) error {
			was := g.Position(t.Before)
			return check(&step{t, was, g.Position(t.After), g.View(t.Before, was.Boss)})
		},
		Scene: func(s robnrun.State) string { return SceneOf(g, s).GoString() },
	}
}

// events returns the step's events of one kind, without the blanked twins.
func (s *step) events(kind robnrun.EventKind) (list []robnrun.Event) {
	for i := range s.Events {
		if e := &s.Events[i].Event; e.Kind == kind && !e.Hidden {
			list = append(list, *e)
		}
	}
	return list
}

func (s *step) has(kind robnrun.EventKind) bool { return len(s.events(kind)) > 0 }

// GoldIsConserved holds that gold comes only from the safes and bags of a
// success, and goes only to dealers and for squares (ROB-5, RUN-1, RUN-3, RUN-6).
func GoldIsConserved(g *robnrun.Game) Law {
	c := g.Config()
	return law(g, "gold is conserved", func(s *step) error {
		want := s.was.Gold
		switch s.Move.Kind {
		case robnrun.MoveClearScale, robnrun.MoveClearRoute:
			want -= c.DealerPrice
		case robnrun.MoveDrive:
			want -= c.DrivePrice
		}
		if s.has(robnrun.EventSuccess) {
			want += (s.was.FaceUp.Count(robnrun.Bag) + s.played()[robnrun.Bag]) * *c.BagGold
			for _, safe := range s.boss.Safes {
				want += safe.Gold
			}
		}
		if c.Rules == 1 {
			want = min(want, 20)
		}
		if s.now.Gold != want || want < 0 {
			return fmt.Errorf("the gold went from %d to %d, and should be %d", s.was.Gold, s.now.Gold, want)
		}
		return nil
	})
}

// SafesAreConserved holds that no safe is made or lost, and that those of a
// robbery leave the game when it ends (SET-2, RUN-1).
func SafesAreConserved(g *robnrun.Game) Law {
	count := func(p robnrun.Position) int {
		safes := p.SafeStack + p.UsedSafes.Len() + len(p.Safes)
		for _, n := range p.Buildings {
			safes += n
		}
		return safes
	}
	return law(g, "safes are conserved", func(s *step) error {
		used := s.was.UsedSafes
		if len(s.now.Safes) == 0 {
			used = used.Or(heist.SetOf(s.was.Safes...))
		}
		if count(s.was) != count(s.now) || s.now.UsedSafes != used {
			return fmt.Errorf("%d safes became %d, and the used ones are %v where %v should be", count(s.was), count(s.now), s.now.UsedSafes, used)
		}
		return nil
	})
}

// TheChaseFollowsTheRobbery holds that the car moves a square for each opened
// safe or bought square, that the police then move as the robbery went, and that
// the game ends where it should (RUN-1, RUN-3, RUN-4).
func TheChaseFollowsTheRobbery(g *robnrun.Game) Law {
	c := g.Config()
	return law(g, "the chase follows the robbery", func(s *step) error {
		airport, car, police := c.RouteLength-1, s.was.Car, s.was.Police
		if s.has(robnrun.EventSuccess) {
			car = min(car+len(s.was.Safes), airport)
		}
		if s.Move.Kind == robnrun.MoveDrive {
			car++
		}
		moved := s.now.Phase == robnrun.PhaseTarget || s.now.Phase == robnrun.PhaseOver && car < airport
		switch {
		case moved && (s.was.Succeeded || s.has(robnrun.EventSuccess)):
			police = min(police+*c.PoliceOnSuccess, car)
		case moved:
			police = min(police+c.PoliceOnFailure+scaleValue(c.Scales.Blue, s.now.Cubes.Blue), car)
		}
		if s.now.Car != car || s.now.Police != police {
			return fmt.Errorf("the car is on R%d and the police on R%d, and should be on R%d and R%d", s.now.Car, s.now.Police, car, police)
		}
		status := g.Status(s.After)
		if (status.Ending == robnrun.EndingEscaped) != (car == airport) || (status.Ending == robnrun.EndingCaught) != (police == car) {
			return fmt.Errorf("the ending is %q, with the car on R%d and the police on R%d", status.Ending, car, police)
		}
		return nil
	})
}

// SecretsStayPrivate holds that each event goes to just those whom the rules let
// see it, and that what the others get has no secret in it.
func SecretsStayPrivate(g *robnrun.Game) Law {
	return law(g, "secrets stay private", func(s *step) error {
		for i := range s.Events {
			e, want := s.Events[i].Event, heist.Public
			switch e.Kind {
			case robnrun.EventPeek, robnrun.EventWrong:
				want = heist.To(s.was.Boss.Only())
			case robnrun.EventDraw, robnrun.EventChoose, robnrun.EventPlay, robnrun.EventExchange:
				want = heist.To(e.Seat.Only())
			case robnrun.EventReceive:
				crew := crewOf(s.was.Boss, len(s.was.Hands))
				for j, giver := range crew {
					if crew[(j+1)%len(crew)] == e.Seat {
						want = heist.To(e.Seat.Only().With(giver))
					}
				}
			}
			if e.Hidden {
				want = ^want
			}
			telltale := e.Hidden && e != robnrun.Event{Kind: e.Kind, Seat: e.Seat, Count: e.Count, Hidden: true} ||
				e.Note.Clue == robnrun.CluePassOn && e.Note.Shown != [robnrun.MaxPlayers]robnrun.Tool{}
			if s.Events[i].To != want || telltale {
				return fmt.Errorf("the %v event goes to %016b, and should go to %016b with no secret: %v", e.Kind, s.Events[i].To, want, e)
			}
		}
		return nil
	})
}
