package wire_test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
	"example.com/heist/heist/deck"
	"example.com/heist/heist/wire"
)

// duel has every optional interface, a secret for each seat, and seats that
// move at once. Each is dealt a card and bids coins; the higher sum wins.
type duel struct{ coins int }

type duelConfig struct {
	Coins int `json:"coins"`
}

type duelState struct {
	Cards, Bids [2]int
	Waiting     heist.Seats
}

type bid struct {
	Coins int `json:"coins"`
}

type duelView struct {
	Seat heist.Seat `json:"seat"`
	Card string     `json:"card,omitempty"`
}

func (v duelView) String() string {
	return fmt.Sprintf("%v holds %s", v.Seat, cmp.Or(v.Card, "nothing"))
}

type duelEvent struct {
	Seat heist.Seat `json:"seat"`
	Did  string     `json:"did"`
}

func (e duelEvent) String() string { return fmt.Sprintf("%v %s.", e.Seat, e.Did) }

var cardNames = [3]string{"jack", "queen", "king"}

func newDuel(c duelConfig) (*duel, error) {
	coins := cmp.Or(c.Coins, 2)
	return &duel{coins}, heist.CheckRange("coins", "BID-1", coins, 1, 5)
}

func (g *duel) Info() heist.Info {
	return heist.Info{Name: "duel", Title: "Duel", Rules: 1, Seats: 2, Config: fmt.Sprintf(`{"coins":%d}`, g.coins)}
}

func tell(log *heist.Log[duelEvent], seat heist.Seat, secret, blanked string) {
	log.Add(heist.To(seat.Only()), duelEvent{seat, secret})
	log.Add(heist.AllBut(seat.Only()), duelEvent{seat, blanked})
}

func (g *duel) Start(c heist.Chance, log *heist.Log[duelEvent]) (duelState, error) {
	s, pile := duelState{Waiting: heist.AllSeats(2)}, deck.Full[uint8](3)
	for seat := range s.Waiting.All() {
		s.Cards[seat], _ = deck.Draw(c, &pile, "card", heist.To(seat.Only()))
		tell(log, seat, "draws the "+cardNames[s.Cards[seat]], "draws a card")
	}
	return s, c.Err()
}

func (g *duel) Status(s duelState) heist.Status {
	switch {
	case s.Waiting != 0:
		return heist.Status{Due: s.Waiting}
	case g.Score(s, 1) > g.Score(s, 0):
		return heist.Status{Winners: heist.Seat(1).Only(), Ending: "shown"}
	}
	return heist.Status{Winners: heist.Seat(0).Only(), Ending: "shown"}
}

func (g *duel) Moves(s duelState, seat heist.Seat, buf []bid) []bid {
	for coins := 0; coins <= g.coins && s.Waiting.Has(seat); coins++ {
		buf = append(buf, bid{coins})
	}
	return buf
}

func (g *duel) Check(s duelState, seat heist.Seat, m bid) error {
	if refusal := g.Status(s).Admit(seat, 2); refusal != nil {
		return refusal
	}
	if m.Coins < 0 || m.Coins > g.coins {
		return heist.Refuse(heist.ErrCannotPay, "BID-2", "You do not have so many coins.")
	}
	return nil
}

func (g *duel) Apply(s duelState, seat heist.Seat, m bid, _ heist.Chance, log *heist.Log[duelEvent]) (duelState, error) {
	if err := g.Check(s, seat, m); err != nil {
		return s, err
	}
	s.Bids[seat], s.Waiting = m.Coins, s.Waiting.Without(seat)
	tell(log, seat, fmt.Sprint("bids ", m.Coins), "bids")
	if s.Waiting == 0 {
		log.Reveal(heist.Public, duelEvent{g.Status(s).Winners.First(), "wins"})
	}
	return s, nil
}

func (g *duel) View(s duelState, seat heist.Seat) duelView {
	if !heist.AllSeats(2).Has(seat) {
		return duelView{Seat: heist.Spectator}
	}
	return duelView{seat, cardNames[s.Cards[seat]]}
}

func (g *duel) Sample(duelView, heist.Chance) (duelState, error) {
	return duelState{}, errors.ErrUnsupported
}

func (g *duel) FormatMove(m bid) string { return fmt.Sprint("bid ", m.Coins) }

// ParseMove's error is no refusal, as an outside game's might not be.
func (g *duel) ParseMove(text string) (m bid, err error) {
	if _, err := fmt.Sscanf(strings.ToLower(text), "bid %d", &m.Coins); err != nil {
		return m, errors.New("write bid and a number")
	}
	return m, nil
}

func (g *duel) MarshalState(s duelState) ([]byte, error) { return json.Marshal(s) }

func (g *duel) UnmarshalState(data []byte) (duelState, error) {
	s, err := heist.DecodeJSON[duelState](data)
	if err == nil && (uint(s.Cards[0]) > 2 || uint(s.Cards[1]) > 2 || s.Waiting > 3) {
		err = errors.New("there is no such card or seat")
	}
	return s, err
}

func (g *duel) Digest(s duelState) string { return fmt.Sprint(s) }
func (g *duel) Label(v duelView, m bid) string {
	return fmt.Sprintf("Put %d on the %s", m.Coins, v.Card)
}
func (g *duel) OutcomeName(_ heist.Draw, card int) string { return cardNames[card] }
func (g *duel) Role(_ duelState, seat heist.Seat) string  { return []string{"host", "guest"}[seat] }
func (g *duel) Score(s duelState, seat heist.Seat) int    { return s.Cards[seat] + s.Bids[seat] }
func (g *duel) Visit(duelEvent) (space int, ok bool)      { return 0, false }

func (g *duel) Board() heist.Board {
	return heist.Board{Layers: []string{"saloon"}, Spaces: []heist.Space{{ID: "A1", Kind: "table"}}}
}

type botFunc func(moves []bid, r *heist.Rand) (bid, error)

func (f botFunc) Choose(_ duelView, _ heist.Seat, moves []bid, r *heist.Rand) (bid, error) {
	return f(moves, r)
}

// ponderer thinks until it is stopped.
type ponderer struct{ botFunc }

func (ponderer) ChooseContext(ctx context.Context, _ duelView, _ heist.Seat, moves []bid, _ *heist.Rand) (bid, error) {
	<-ctx.Done()
	return moves[1], ctx.Err()
}

type strength struct {
	Best bool `json:"best"`
}

func (s strength) String() string { return fmt.Sprint("Best card: ", s.Best) }

func duelGame(tb testing.TB) *wire.Game {
	tb.Helper()
	bots := map[string]heist.Bot[bid, duelView]{
		"bold":     botFunc(func(moves []bid, _ *heist.Rand) (bid, error) { return moves[len(moves)-1], nil }),
		"random":   botFunc(func(moves []bid, r *heist.Rand) (bid, error) { return moves[r.IntN(len(moves))], nil }),
		"cheat":    botFunc(func([]bid, *heist.Rand) (bid, error) { return bid{99}, nil }),
		"broken":   botFunc(func([]bid, *heist.Rand) (bid, error) { panic("lost a bolt") }),
		"deaf":     botFunc(func([]bid, *heist.Rand) (bid, error) { <-tb.Context().Done(); return bid{}, nil }),
		"ponderer": ponderer{},
	}
	def := wire.Define(newDuel)
	def.Bots = []string{"bold", "random"}
	def.NewBot = func(_ *duel, name string) (heist.Bot[bid, duelView], error) {
		if bots[name] == nil {
			return nil, errors.New("use bold or random")
		}
		return bots[name], nil
	}
	def.Insights = append(def.Insights, wire.Analyze("strength", "how good your card is", func(_ *duel, v duelView) (strength, error) {
		if v.Card == "" {
			return strength{}, errors.New("a spectator has no card")
		}
		return strength{v.Card == "king"}, nil
	}))
	game, err := def.Game()
	require.NoError(tb, err)
	return game
}

// pigGame has no optional interface, bot or insight.
func pigGame(tb testing.TB) *wire.Game {
	tb.Helper()
	game, err := wire.Define(pig.New).Game()
	require.NoError(tb, err)
	return game
}

// dealt returns a duel in which P1 holds the king and P2 the jack.
func dealt(t *testing.T) wire.Match {
	t.Helper()
	rules, err := duelGame(t).New(nil)
	require.NoError(t, err)
	m, err := rules.Start(heist.Scripted(2, 0))
	require.NoError(t, err)
	return m
}

func play(t *testing.T, m wire.Match, seat heist.Seat, move string) wire.Match {
	t.Helper()
	m, err := m.Play(m.Turn(), seat, move, heist.Seeded(1))
	require.NoError(t, err)
	return m
}
