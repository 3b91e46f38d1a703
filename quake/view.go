package quake

import (
	"cmp"
	"fmt"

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
	g.view(&s, seat, &v, new(shelf))
	return v
}

// NewViewer returns a source of views that uses the same memory for each.
func (g *Game) NewViewer() heist.Viewer[State, View] { return &viewer{g: g} }

type viewer struct {
	g   *Game
	mem shelf
}

func (w *viewer) View(s *State, seat heist.Seat) (v View) {
	w.g.view(s, seat, &v, &w.mem)
	return v
}

func (g *Game) view(s *State, seat heist.Seat, v *View, mem *shelf) {
	if seat < 0 || seat >= g.players {
		seat = heist.Spectator
	}
	if v.Seat, v.Status = seat, g.status(s); s.stamp != g.stamp {
		return
	}
	g.lay(s, &v.Table, mem)
	v.Stock, v.Open = deck.Len(s.arcana.Stock), s.scale >= levelGates
	if v.NextLevel = nextLevel(v.Scale); v.NextLevel != 0 {
		v.NextEvent = levelText(v.NextLevel)
	}
	v.Treasures, v.Map = append(reserve(&mem.treasures, len(g.config.Treasures)), g.config.Treasures...), g.config.Map
	var hand uint64
	var offer uint32
	if seat != heist.Spectator {
		hand = s.hands[seat]
	}
	if s.phase == PhaseDraft {
		offer = g.onOffer(s)
	}
	cards := reserve(&mem.cards, deck.Len(hand)+deck.Len(offer))
	for ; hand != 0; hand &= hand - 1 {
		kind := g.arcana.first(hand)
		cards = append(cards, Card{Item: uint8(kind), Name: g.arcana.names[kind], Text: g.cardTexts[kind]})
	}
	v.Hand = cut(&cards, cards)
	for piece := range deck.Cards(offer) {
		cards = append(cards, Card{uint8(piece), g.equipment.names[piece], g.pieceTexts[piece], g.config.Equipment[piece].Debt})
	}
	v.Offer, v.Standings = cards, reserve(&mem.standings, int(g.players))[:g.players]
	for seat := range g.players {
		g.sumUp(s, seat, &v.Standings[seat])
	}
}

func (g *Game) profile(f Figure, p perks) Profile {
	return Profile{
		Skill: g.skillOf(f).Name, Combat: int8(baseCombat + p.of(EffectExtraDice)),
		Move: int8(baseMove + p.of(EffectExtraSpaces)), Mind: int8(baseMind + p.of(EffectMind)),
	}
}

func (g *Game) sumUp(s *State, seat heist.Seat, out *Standing) {
	out.Score, out.Debt, out.Cards = g.score(s, seat), g.debt(s, seat), deck.Len(s.hands[seat])
	out.Thieves = g.profiles[seat]
	changed := s.gear[seat][0].holder.only() | s.gear[seat][1].holder.only() | s.activation.thief.only()
	for rest := changed & gangOf(seat); rest != 0; rest = rest.others() {
		out.Thieves[rest.first().Index()] = g.profile(rest.first(), g.perksOf(s, rest.first()))
	}
	for rest := s.stunned & gangOf(seat); rest != 0; rest = rest.others() {
		out.Thieves[rest.first().Index()].Combat = stunnedCombat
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
