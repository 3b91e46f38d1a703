package burglebros

import "example.com/heist/heist/dice"

var lootRows = [...]cardRow{
	CardBust:         {name: "Bust", rule: "LOOT-1"},
	CardChihuahua:    {name: "Chihuahua", rule: "LOOT-2"},
	CardCursedGoblet: {name: "Cursed Goblet", rule: "LOOT-3", unique: true},
	CardGemstone:     {name: "Gemstone", rule: "LOOT-4"},
	CardGoldBar:      {name: "Gold Bar", rule: "LOOT-5", needsTeam: true},
	CardIsotope:      {name: "Isotope", rule: "LOOT-6"},
	CardKeycard:      {name: "Keycard", rule: "LOOT-7", unique: true},
	CardMirror:       {name: "Mirror", rule: "LOOT-8"},
	CardPainting:     {name: "Painting", rule: "LOOT-9"},
	CardPersianKitty: {name: "Persian Kitty", rule: "LOOT-10", unique: true},
	CardStamp:        {name: "Stamp", rule: "LOOT-11"},
	CardTiara:        {name: "Tiara", rule: "LOOT-12"},
}

const (
	chihuahuaBarks = 6 // on this face
	kittyLeaves    = 2 // on this face or less
)

// drawLoot draws a Safe's loot. It is left in a room unless leaveAt is nowhere.
func (s *State) drawLoot(e *env, safe, leaveAt cell) {
	card := s.takeCard(e, drawLoot, lootCards)
	s.deal(e, s.turn.seat, card, leaveAt, byChance)
	switch card {
	case CardCursedGoblet:
		s.drawCursedGoblet(e, leaveAt)
	case CardGoldBar:
		s.drawGoldBar(e, safe)
	}
}

// oneFor returns 1 if the burglar holds the card, and otherwise 0.
func (b *burglar) oneFor(card Card) uint8 {
	if b.holds(card) {
		return 1
	}
	return 0
}

// bustBarsTools is LOOT-1.
func (b *burglar) bustBarsTools() bool { return b.holds(CardBust) }

func (s *State) rollPet(e *env, pet Card, what string) int {
	roll := dice.Throw(e.chance, what, 1)
	e.say(Event{Kind: EventPet, Seat: s.turn.seat, Card: pet, Roll: roll})
	return roll.Sum()
}

// rollChihuahua is LOOT-2.
func (s *State) rollChihuahua(e *env) {
	if s.rollPet(e, CardChihuahua, drawChihuahua) == chihuahuaBarks {
		s.raise(e, s.active().at.only())
	}
}

// drawCursedGoblet is LOOT-3. If the card is left lying, the curse waits for whoever picks it up.
func (s *State) drawCursedGoblet(e *env, leaveAt cell) {
	s.cursed = true
	if leaveAt == nowhere {
		s.sufferCurse(e)
	}
}

func (s *State) sufferCurse(e *env) {
	s.cursed = false
	s.addStealth(e, s.turn.seat, -1)
}

// gemstoneToll returns the extra actions of a burglar's Move into a room (LOOT-4).
func (s *State) gemstoneToll(b *burglar, to cell) uint8 {
	if b.holds(CardGemstone) && s.occupied().has(to) {
		return 1
	}
	return 0
}

// drawGoldBar lays the second bar on the Safe (LOOT-5).
func (s *State) drawGoldBar(e *env, safe cell) { s.drop(e, CardGoldBar, safe) }

// accepts returns those of the cards that the burglar can take: he never holds two alike (LOOT-5, BOX-3).
func (b *burglar) accepts(cards Cards) Cards { return cards &^ b.hand }

// isotopeHeats is LOOT-6, as a Move enters a Thermo.
func (s *State) isotopeHeats(e *env, thermo cell) {
	if s.walker().holds(CardIsotope) {
		s.raise(e, thermo.only())
	}
}

// keycardIsAway reports whether LOOT-7 keeps a Safe from being cracked.
func (s *State) keycardIsAway(safe cell) bool {
	holder := s.holder(CardKeycard)
	return holder != nil && holder.at != safe
}

// mirrorActions returns the actions that LOOT-8 takes from a turn.
func (b *burglar) mirrorActions() uint8 { return b.oneFor(CardMirror) }

func (b *burglar) mirrorFoilsLasers() bool { return b.holds(CardMirror) }

// paintingIsTooWide reports whether LOOT-9 keeps the burglar out of the crawlways.
func (b *burglar) paintingIsTooWide() bool { return b.holds(CardPainting) }

// rollKitty is LOOT-10.
func (s *State) rollKitty(e *env) {
	switch face := s.rollPet(e, CardPersianKitty, drawKitty); {
	case face > kittyLeaves:
	case s.kittyGoals(e.Game).several():
		s.pose(PhaseKitty, s.turn.seat, nowhere)
	case s.kittyGoals(e.Game) != 0:
		s.loseKitty(e, s.kittyGoals(e.Game).first())
	}
}

// kittyGoals returns the rooms that the Persian Kitty may head for.
func (s *State) kittyGoals(g *Game) cells {
	at, lures := s.active().at, s.find(g, alarmTiles)
	if g.rules.kittyPicksAdjacentRoom {
		return g.nearest(s.open, lures, s.adjacent(g, at))
	}
	return g.nearest(s.open, at.only(), lures&^at.only())
}

// loseKitty lays the Persian Kitty one step toward its goal.
func (s *State) loseKitty(e *env, goal cell) {
	b := s.active()
	b.hand &^= CardPersianKitty.Only()
	s.drop(e, CardPersianKitty, s.toward(e.Game, b.at, goal))
}

// stampActions returns how many more actions it takes to avoid an event (LOOT-11).
func (b *burglar) stampActions() uint8 { return b.oneFor(CardStamp) }

// tiaraWatchers returns the other rooms from which a guard sees the burglar's Move (LOOT-12).
func (s *State) tiaraWatchers(g *Game, b *burglar) cells {
	return s.adjacent(g, b.at).when(b.holds(CardTiara))
}
