package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/deck"
	"example.com/heist/heist/dice"
	"example.com/heist/heist/wire"
)

// camp is a game for three, with a move for each thing that a front end meets.
type camp struct {
	Open     bool `json:"open"`     // hands are public
	Together bool `json:"together"` // every seat is always due
}

type campState struct {
	Hands [3]string
	Pile  uint8
	Turn  heist.Seat
	Won   heist.Seats
}

type campView struct {
	Seat  heist.Seat `json:"seat"`
	Hands [3]string  `json:"hands"`
}

func (v campView) String() string { return fmt.Sprintf("Board for %v: %q", v.Seat, v.Hands) }

var campCards = []string{"rope", "rope", "red lamp", "raft", "\x1b[31maxe"}

func (g camp) Info() heist.Info {
	return heist.Info{Name: "camp", Title: "Camp", Rules: 1, Seats: 3}
}

func (g camp) Start(heist.Chance, *heist.Log[string]) (campState, error) {
	return campState{Pile: deck.Full[uint8](len(campCards))}, nil
}

func (g camp) Status(s campState) heist.Status {
	switch {
	case s.Won != 0:
		return heist.Status{Winners: s.Won, Ending: "fire lit"}
	case g.Together:
		return heist.Status{Due: heist.AllSeats(3)}
	}
	return heist.Status{Due: s.Turn.Only()}
}

func (g camp) Moves(s campState, seat heist.Seat, buf []string) []string {
	if !g.Status(s).Due.Has(seat) {
		return buf
	}
	buf = append(buf, "pass", "draw", "roll", "log", "drop", "win")
	for n := range 20 {
		buf = append(buf, fmt.Sprint("walk ", n+1))
	}
	return buf
}

func (g camp) Check(s campState, seat heist.Seat, m string) error {
	switch refusal := g.Status(s).Admit(seat, 3); {
	case refusal != nil:
		return refusal
	case m == "swim":
		return heist.Refuse(heist.ErrBlocked, "RIVER-1", "The river is too fast.")
	case !slices.Contains(g.Moves(s, seat, nil), m):
		return heist.Refuse(heist.ErrUnknownMove, "", "There is no such move.")
	}
	return nil
}

func (g camp) audience(seat heist.Seat) heist.Audience {
	if g.Open {
		return heist.Public
	}
	return heist.To(seat.Only())
}

func (g camp) Apply(s campState, seat heist.Seat, m string, c heist.Chance, log *heist.Log[string]) (campState, error) {
	if err := g.Check(s, seat, m); err != nil {
		return s, err
	}
	log.Add(heist.Public, fmt.Sprintf("%v plays %s.", seat, m))
	switch m {
	case "pass":
		s.Turn = (seat + 1) % 3
	case "draw":
		card, _ := deck.Draw(c, &s.Pile, "card", g.audience(seat))
		s.Hands[seat] = campCards[card]
	case "drop":
		s.Hands[seat] = ""
	case "roll":
		log.Add(heist.Public, fmt.Sprintf("The dice show %v.", dice.Throw(c, "die", 3)))
	case "win":
		s.Won = seat.Only()
	}
	return s, c.Err()
}

func (g camp) View(s campState, seat heist.Seat) campView {
	v := campView{Seat: seat}
	for owner, hand := range s.Hands {
		if g.audience(heist.Seat(owner)).Sees(seat) {
			v.Hands[owner] = hand
		}
	}
	return v
}

func (g camp) Sample(campView, heist.Chance) (campState, error) {
	return campState{}, errors.ErrUnsupported
}

func (g camp) Label(_ campView, m string) string { return "Do " + m }

func (g camp) OutcomeName(d heist.Draw, outcome int) string {
	if d.What == "card" {
		return campCards[outcome]
	}
	return fmt.Sprint(outcome)
}

// habit is a bot that makes one move if it can see no card, and then passes.
type habit string

func (h habit) Choose(v campView, seat heist.Seat, _ []string, _ *heist.Rand) (string, error) {
	if v.Hands[seat] != "" {
		return "pass", nil
	}
	return string(h), nil
}

const wiped = "<wiped>"

// sitting is a game of camp to be played from typed lines.
type sitting struct {
	config, seats string
	table         bool
}

// play returns the session at the end of the input, and all that it printed.
func (g sitting) play(t *testing.T, lines ...string) (*session, string) {
	t.Helper()
	def := wire.Define(func(c camp) (camp, error) { return c, nil })
	def.Bots = []string{"pass", "draw"}
	def.NewBot = func(_ camp, name string) (heist.Bot[string, campView], error) {
		if !slices.Contains(def.Bots, name) {
			return nil, errors.New("use pass or draw")
		}
		return habit(name), nil
	}
	def.Insights = append(def.Insights, wire.Analyze("weather", "The weather.", func(camp, campView) (string, error) { return "Dry.", nil }))
	game, err := def.Game()
	require.NoError(t, err)

	var out strings.Builder
	s := &session{console: newConsole(strings.NewReader(strings.Join(lines, "\n")+"\n"), &out), ctx: t.Context(), table: g.table, seed: new(uint64(1))}
	s.wipe = wiped
	s.rules, err = game.New([]byte(g.config))
	require.NoError(t, err)
	s.players, err = (&options{seats: g.seats, table: g.table}).players(s.rules)
	require.NoError(t, err)
	require.NoError(t, s.run())
	return s, out.String()
}

// made lists the moves of a session, each with its seat and any draws.
func made(s *session) string {
	var moves []string
	for _, step := range s.match.Record().Steps {
		moves = append(moves, strings.TrimSuffix(fmt.Sprint(step.Seat, " ", step.Move, " ", step.Draws), " []"))
	}
	return strings.Join(moves, ", ")
}

var (
	solo     = sitting{seats: "human,pass"}
	hotSeat  = sitting{seats: "human"}
	refereed = sitting{config: `{"open":true}`, table: true}
)
