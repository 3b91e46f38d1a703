package burglebros_test

import (
	"os"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
)

// meddle changes one part of the turn under way to something that is plausible on its own.
func meddle(p *bb.Position, r *heist.Rand) {
	seat, f := heist.Seat(r.IntN(len(p.Burglars))), r.IntN(len(p.Floors))
	b, floor := &p.Burglars[seat], &p.Floors[f]
	at := anyOf([]bb.Room{b.At, b.At, anyOf(p.Rooms, r).At, anyOf(p.Rooms, r).At, bb.NoRoom, bb.Roof}, r)
	card := bb.Card(1 + r.IntN(int(bb.CardWhereIsHe)))
	switch r.IntN(10) {
	case 0, 1:
		p.Phase = bb.Phase(r.IntN(int(bb.PhaseShift) + 1))
	case 2:
		p.Question = bb.Question{Seat: seat, Other: heist.Seat(r.IntN(len(p.Burglars))), At: at, Cards: bb.CardsOf(card, bb.Card(r.IntN(14))), Roll: 6, Placed: r.IntN(2)}
	case 3:
		p.Turn.Stage, p.Turn.Event = bb.Stage(r.IntN(6)), anyOf([]bb.Card{card, bb.NoCard}, r)
	case 4:
		p.Walk = bb.Walk{Next: bb.Leg(r.IntN(4)), Seat: seat, To: at, Bare: r.IntN(2) == 0, Descent: r.IntN(4) == 0, Falls: r.IntN(8) == 0}
	case 5:
		p.Turn.Seat, p.Turn.Actions, p.Turn.Armed, p.Turn.Debt = seat, r.IntN(4), true, true
	case 6:
		b.At, p.Turn.Hiding = at, heist.Seats(r.IntN(2)).With(anyOf([]heist.Seat{seat, heist.Spectator}, r))
	case 7:
		*floor = anyOf([]bb.Floor{{Die: 1}, {Die: 1, Guard: floor.Guard, Destination: floor.Guard, Steps: r.IntN(2), Waiting: r.IntN(2) == 0}}, r)
	case 8:
		b.Cards, b.Stealth = b.Cards^card.Only(), 0
	default:
		for i := range p.Rooms {
			p.Rooms[i].Alarm = p.Rooms[i].Alarm && p.Rooms[i].At.Floor() != f
		}
	}
}

// The parts of a half-finished turn can be put together in ways that no game
// reaches. Whichever of them FromPosition accepts must play on, and stay valid.
func TestAcceptedPositionsPlayOn(t *testing.T) {
	games, r, tries := meetingGames(t), heist.Seeded(1), 100
	if times, err := strconv.Atoi(os.Getenv("HEIST_SOAK")); err == nil {
		tries *= times
	} else if testing.Short() {
		tries = 10
	}
	step := func(g *bb.Game, s bb.State) (bb.State, error) {
		seat := g.Status(s).Due.First()
		if moves := g.Moves(s, seat, nil); len(moves) > 0 {
			return g.Apply(s, seat, anyOf([]bb.Move{anyOf(moves, r), anyOf(moves[:min(4, len(moves))], r), moves[len(moves)-1]}, r), r, nil)
		}
		return s, heist.ErrNoMoves
	}
	for try := range tries {
		g := games[try%3]
		s, err := midGame(g, bb.Character(1+try/3%18), bb.CardPersianKitty, r)
		for n := 0; n < 40 && err == nil && !g.Status(s).Over(); n++ {
			for range 6 {
				p := g.Position(s)
				for range 1 + r.IntN(4) {
					meddle(&p, r)
				}
				odd, refused := g.FromPosition(p)
				for i := 0; i < 4 && refused == nil && !g.Status(odd).Over(); i++ {
					if odd, err = step(g, odd); err == nil {
						err = reloads(g, odd)
					}
					if err != nil {
						t.Fatalf("step %d after %+v: %v", i+1, p, err)
					}
				}
			}
			s, err = step(g, s)
		}
		require.NoError(t, err)
	}
}
