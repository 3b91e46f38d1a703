package quake

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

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
	if seat < 0 || seat >= g.players {
		seat = heist.Spectator
	}
	if v.Seat, v.Status = seat, g.status(&s); s.stamp != g.stamp {
		return v
	}
	g.lay(&s, &v.Table)
	v.Stock, v.Open = deck.Len(s.arcana.Stock), s.scale >= levelGates
	if v.NextLevel = nextLevel(v.Scale); v.NextLevel != 0 {
		v.NextEvent = levelText(v.NextLevel)
	}
	v.Treasures, v.Map = slices.Clone(g.config.Treasures), g.config.Map
	v.Hand, v.Offer = []Card{}, []Card{}
	if seat != heist.Spectator {
		v.Hand = make([]Card, 0, deck.Len(s.hands[seat]))
		for rest := s.hands[seat]; rest != 0; rest &= rest - 1 {
			kind := g.arcana.first(rest)
			v.Hand = append(v.Hand, Card{Item: uint8(kind), Name: g.arcana.names[kind], Text: g.cardTexts[kind]})
		}
	}
	if s.phase == PhaseDraft {
		v.Offer = make([]Card, 0, len(g.equipment.names))
		for piece := range deck.Cards(g.onOffer(&s)) {
			v.Offer = append(v.Offer, Card{uint8(piece), g.equipment.names[piece], g.pieceTexts[piece], g.config.Equipment[piece].Debt})
		}
	}
	v.Standings = make([]Standing, g.players)
	for seat := range g.players {
		g.sumUp(&s, seat, &v.Standings[seat])
	}
	return v
}

func (g *Game) sumUp(s *State, seat heist.Seat, out *Standing) {
	out.Score, out.Debt, out.Cards = g.score(s, seat), g.debt(s, seat), deck.Len(s.hands[seat])
	for i := range out.Thieves {
		f, profile := ThiefOf(seat, i), &out.Thieves[i]
		p := g.perksOf(s, f)
		profile.Skill, profile.Combat = g.skillOf(f).Name, int8(baseCombat+p.of(EffectExtraDice))
		profile.Move, profile.Mind = int8(baseMove+p.of(EffectExtraSpaces)), int8(baseMind+p.of(EffectMind))
		if s.stunned.has(f) {
			profile.Combat = 1
		}
	}
}

// Sample returns a state that fits the view, dealing the other hands from the
// cards that the seat has not seen. It refuses a view that is not valid.
func (g *Game) Sample(v View, c heist.Chance) (State, error) {
	if c == nil {
		return State{}, heist.ErrNoChance
	}
	var s State
	if err := g.load(&v.Table, &s); err != nil {
		return State{}, err
	}
	if err := g.loadOwnHand(&v, &s); err != nil {
		return State{}, err
	}
	for seat := range g.players {
		if seat == v.Seat {
			continue
		}
		cards := v.Standings[seat].Cards
		if err := within("cards", cards, min(g.config.HandLimit, deck.Len(s.arcana.Stock))); err != nil {
			return State{}, fmt.Errorf("standings[%d].%w", seat, err)
		}
		for range cards {
			s.hands[seat] = g.arcana.with(s.hands[seat], g.arcana.draw(c, &s.arcana.Stock, g.cardDraws[seat], heist.Nobody))
		}
	}
	if err := c.Err(); err != nil {
		return State{}, err
	}
	return s, nil
}

func (g *Game) loadOwnHand(v *View, s *State) error {
	switch {
	case len(v.Standings) != int(g.players):
		return fmt.Errorf("standings: there are %d, and the game has %d players", len(v.Standings), g.players)
	case v.Seat == heist.Spectator:
		return within("hand", len(v.Hand), 0)
	}
	if err := cmp.Or(within("seat", int(v.Seat), int(g.players)-1), within("hand", len(v.Hand), g.config.HandLimit)); err != nil {
		return err
	}
	for _, card := range v.Hand {
		kind, err := g.arcana.take(&s.arcana.Stock, card.Name)
		if err != nil {
			return inField("hand", err)
		}
		s.hands[v.Seat] = g.arcana.with(s.hands[v.Seat], kind)
	}
	return nil
}
