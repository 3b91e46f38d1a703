package toy

import (
	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// Deal is a co-operative game of known odds for counting cards. The team is dealt
// a key, a map or a dud, and wins 7, 5 or 3 times in 10 with them. It then waves
// a flag, which changes nothing, but which it may do only if it is about to win.
type Deal struct {
	explain.Explainer[DealMove, DealState, DealEvent]
}

// DealState has no secrets, so it serves as the view too.
type DealState struct {
	Won  bool `json:"won"`
	Over bool `json:"over"`
}

// DealMove is "wave" or "shrug".
type DealMove string

// DealEvent is a card that is dealt, or a flag that is waved.
type DealEvent struct {
	Entry string `json:"entry"`
	Dealt bool   `json:"dealt"`
}

var dealCards = []string{"key", "map", "dud"}

// NewDeal returns the game.
func NewDeal(struct{}) (*Deal, error) {
	g := new(Deal)
	g.Explainer = explain.Plain(g)
	return g, nil
}

// Info names the game.
func (g *Deal) Info() heist.Info {
	return heist.Info{Name: "deal", Title: "Deal", Rules: 1, Seats: 1, Cooperative: true}
}

// Start deals the card, and rolls for the win.
func (g *Deal) Start(c heist.Chance, log *heist.Log[DealEvent]) (DealState, error) {
	card := c.Draw(heist.Draw{What: "card", From: heist.Below(len(dealCards)), Seen: heist.Public})
	roll := c.Draw(heist.Draw{What: "roll", From: heist.Below(10), Seen: heist.Public})
	log.Add(heist.To(1), DealEvent{dealCards[card], true})
	log.Add(heist.AllBut(1), DealEvent{Dealt: true})
	return DealState{Won: roll < 7-2*card}, c.Err()
}

// Status says whether the move has been made, and who has won.
func (g *Deal) Status(s DealState) heist.Status {
	switch {
	case !s.Over:
		return heist.Status{Due: 1}
	case s.Won:
		return heist.Status{Winners: 1, Ending: "won"}
	}
	return heist.Status{Ending: "lost"}
}

func (s DealState) move() DealMove {
	if s.Won {
		return "wave"
	}
	return "shrug"
}

// Moves appends the one move.
func (g *Deal) Moves(s DealState, seat heist.Seat, buf []DealMove) []DealMove {
	if g.Status(s).Due.Has(seat) {
		return append(buf, s.move())
	}
	return buf
}

// Check says why a move is not legal.
func (g *Deal) Check(s DealState, seat heist.Seat, m DealMove) error {
	if !g.Status(s).Due.Has(seat) || m != s.move() {
		return heist.Refuse(heist.ErrUnknownMove, "", "That is not the move.")
	}
	return nil
}

// Apply ends the game.
func (g *Deal) Apply(s DealState, seat heist.Seat, m DealMove, _ heist.Chance, log *heist.Log[DealEvent]) (DealState, error) {
	if err := g.Check(s, seat, m); err != nil {
		return s, err
	}
	if s.Won {
		log.Add(heist.Public, DealEvent{Entry: "flag"})
	}
	s.Over = true
	return s, nil
}

// View returns the state.
func (g *Deal) View(s DealState, _ heist.Seat) DealState { return s }

// Sample returns the only state that fits the view.
func (g *Deal) Sample(v DealState, _ heist.Chance) (DealState, error) { return v, nil }

// Guide has a card that is never dealt, and a token that no event is about.
func (g *Deal) Guide() explain.Guide {
	return explain.Guide{Entries: []explain.Entry{
		{ID: "key", Kind: "card", Name: "Key"}, {ID: "map", Kind: "card", Name: "Map"}, {ID: "dud", Kind: "card", Name: "Dud"},
		{ID: "joker", Kind: "card", Name: "Joker"}, {ID: "flag", Kind: "gear", Name: "Flag"}, {ID: "pawn", Kind: "token", Name: "Pawn"},
	}}
}

// Tell says what was dealt or waved.
func (g *Deal) Tell(e DealEvent) explain.Event {
	told := explain.Event{Kind: "wave", Text: explain.Words(e.Entry), Entry: e.Entry, Dealt: e.Dealt}
	if e.Dealt {
		told.Kind = "draw"
	}
	return told
}
