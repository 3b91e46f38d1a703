package toy

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/heist/heist"
)

// Bets is a second game of known odds, in which choices matter. Each seat in
// turn bets 1, 5 or 9, and hits that many times in 10. The first seat wins if it
// hits and the second misses, and otherwise the second wins.
type Bets struct{ config BetsConfig }

// BetsConfig holds the options of Bets.
type BetsConfig struct {
	// Fair makes it a draw unless just one seat hits, who then wins.
	Fair bool `json:"fair"`
}

// BetsState has no secrets, so it serves as the view too.
type BetsState struct {
	Turn heist.Seat `json:"turn"`
	Hit  [2]bool    `json:"hit"`
}

// Bet is a move of Bets.
type Bet int

// BetsEvent is a "hit" or a "miss", which only the seat that bet is told.
type BetsEvent struct {
	Kind string     `json:"kind"`
	Seat heist.Seat `json:"seat"`
}

var bets = []Bet{1, 5, 9}

// NewBets returns the game for a config.
func NewBets(c BetsConfig) (*Bets, error) { return &Bets{c}, nil }

// Info names the game.
func (g *Bets) Info() heist.Info {
	return heist.Info{Name: "bets", Title: "Bets", Rules: 1, Seats: 2, Config: fmt.Sprintf(`{"fair":%v}`, g.config.Fair)}
}

// Start returns the first state.
func (g *Bets) Start(heist.Chance, *heist.Log[BetsEvent]) (BetsState, error) { return BetsState{}, nil }

// Status says whose turn it is, or who has won.
func (g *Bets) Status(s BetsState) heist.Status {
	switch {
	case s.Turn < 2:
		return heist.Status{Due: s.Turn.Only()}
	case s.Hit[0] && !s.Hit[1]:
		return heist.Status{Winners: heist.Seat(0).Only(), Ending: "first ahead"}
	case g.config.Fair && s.Hit[0] == s.Hit[1]:
		return heist.Status{Ending: "draw"}
	}
	return heist.Status{Winners: heist.Seat(1).Only(), Ending: "second ahead"}
}

// Moves appends the three bets.
func (g *Bets) Moves(s BetsState, seat heist.Seat, buf []Bet) []Bet {
	if g.Status(s).Due.Has(seat) {
		return append(buf, bets...)
	}
	return buf
}

// Check says why a move is not legal.
func (g *Bets) Check(s BetsState, seat heist.Seat, m Bet) error {
	if refusal := g.Status(s).Admit(seat, 2); refusal != nil {
		return refusal
	}
	if !slices.Contains(bets, m) {
		return heist.Refuse(heist.ErrUnknownMove, "", "Bet 1, 5 or 9.")
	}
	return nil
}

// Apply plays a move.
func (g *Bets) Apply(s BetsState, seat heist.Seat, m Bet, c heist.Chance, log *heist.Log[BetsEvent]) (BetsState, error) {
	if err := cmp.Or(g.Check(s, seat, m), c.Err()); err != nil {
		return s, err
	}
	s.Hit[seat] = c.Draw(heist.Draw{What: "roll", From: heist.Below(10), Seen: heist.Public}) < int(m)
	s.Turn++
	event := BetsEvent{"miss", seat}
	if s.Hit[seat] {
		event.Kind = "hit"
	}
	log.Add(heist.To(seat.Only()), event)
	log.Add(heist.AllBut(seat.Only()), BetsEvent{"roll", seat})
	return s, c.Err()
}

// View returns the state.
func (g *Bets) View(s BetsState, _ heist.Seat) BetsState { return s }

// Sample returns the only state that fits the view.
func (g *Bets) Sample(v BetsState, _ heist.Chance) (BetsState, error) { return v, nil }

// AlwaysBet returns the maker of a bot that makes one bet.
func AlwaysBet(bet Bet) func(*Bets) heist.Bot[Bet, BetsState] {
	return func(*Bets) heist.Bot[Bet, BetsState] { return bet }
}

// Choose makes this bet.
func (b Bet) Choose(BetsState, heist.Seat, []Bet, *heist.Rand) (Bet, error) { return b, nil }
