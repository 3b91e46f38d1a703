package quake

import "example.com/heist/heist"

// View is what one seat knows: the whole [Table], its own hand, and figures
// that a front end would otherwise need the rules to work out.
type View struct {
	// Seat is whose view this is, or heist.Spectator.
	Seat   heist.Seat   `json:"seat"`
	Status heist.Status `json:"status"`
	Table
	// Hand holds the seat's own Arcana cards.
	Hand []Card `json:"hand"`
	// Offer holds the equipment that is left, during the draft.
	Offer []Card `json:"offer"`
	// Standings has one entry for each seat.
	Standings []Standing `json:"standings"`
	// Stock counts the cards in the Arcana deck.
	Stock int `json:"stock"`
	// NextLevel is the next level of the scale, or 0 past the last, and
	// NextEvent says in a few words what will happen there.
	NextLevel int    `json:"next_level"`
	NextEvent string `json:"next_event"`
	// Open is true from level 56: thieves may leave by the exits that have no
	// portcullis, and enter the Secret Chamber.
	Open bool `json:"open"`
	// Treasures and Map are those of the config.
	Treasures []Treasure `json:"treasures"`
	Map       string     `json:"map"`
}

// Card is an Arcana card in a hand, or a piece of equipment on offer.
type Card struct {
	// Item is what a Move calls it.
	Item uint8  `json:"item"`
	Name string `json:"name"`
	// Text says in a few words what it does.
	Text string `json:"text"`
	// Debt is what a piece of equipment takes from the score.
	Debt int `json:"debt,omitempty"`
}

// Standing sums up one gang.
type Standing struct {
	// Score is the gang's score if the game ended now.
	Score int `json:"score"`
	Debt  int `json:"debt"`
	// Cards counts the cards in its hand.
	Cards   int        `json:"cards"`
	Thieves [4]Profile `json:"thieves"`
}

// Profile is a thief's figures, with its skill, equipment and cards counted in.
type Profile struct {
	Skill  string `json:"skill"`
	Combat int8   `json:"combat"`
	Move   int8   `json:"move"`
	Mind   int8   `json:"mind"`
}

// View returns what the seat knows. The only secrets are the other hands.
func (g *Game) View(s State, seat heist.Seat) (v View) {
	g.writeView(&s, seat, &v, new(viewMemory))
	return v
}

// NewViewer returns a source of views that uses the same memory for each.
func (g *Game) NewViewer() heist.Viewer[State, View] { return &viewer{g: g} }

type viewer struct {
	g   *Game
	mem viewMemory
}

func (w *viewer) View(s *State, seat heist.Seat) (v View) {
	w.g.writeView(s, seat, &v, &w.mem)
	return v
}
