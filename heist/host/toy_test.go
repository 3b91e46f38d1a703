package host_test

import (
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

// rush is a game in which both seats are due at once, until each has played its
// three cards. A seat's last card is no choice.
type rush struct{}

type hands struct{ Left [2]int }

func rushGames() wire.Games {
	game, _ := wire.Define(func(struct{}) (rush, error) { return rush{}, nil }).Game()
	return wire.Games{game}
}

func (rush) Info() heist.Info { return heist.Info{Name: "rush", Title: "Rush", Seats: 2, Rules: 1} }

func (rush) Start(heist.Chance, *heist.Log[string]) (hands, error) { return hands{[2]int{3, 3}}, nil }

func (rush) Status(s hands) (status heist.Status) {
	for seat, left := range s.Left {
		if left > 0 {
			status.Due = status.Due.With(heist.Seat(seat))
		}
	}
	if status.Over() {
		status.Ending = "played out"
	}
	return status
}

func (g rush) Moves(s hands, seat heist.Seat, buf []string) []string {
	if !g.Status(s).Due.Has(seat) {
		return buf
	}
	return append(buf, []string{"a", "b", "c"}[:s.Left[seat]]...)
}

func (g rush) Check(s hands, seat heist.Seat, move string) error {
	if !slices.Contains(g.Moves(s, seat, nil), move) {
		return heist.Refuse(heist.ErrNotHeld, "", "You do not hold that card.")
	}
	return nil
}

func (g rush) Apply(s hands, seat heist.Seat, move string, _ heist.Chance, _ *heist.Log[string]) (hands, error) {
	err := g.Check(s, seat, move)
	if err == nil {
		s.Left[seat]--
	}
	return s, err
}

func (rush) View(s hands, _ heist.Seat) hands { return s }

func (rush) Sample(v hands, _ heist.Chance) (hands, error) { return v, nil }
