package quake

import (
	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

// viewMemory is the memory behind a view's lists. A zero one gives new memory
// of just the right size, and one that is used again gives the same.
type viewMemory struct {
	spaces    []Space
	chests    []Chest
	names     []string
	gangs     []Gang
	gear      []Gear
	cards     []Card
	standings []Standing
	treasures []Treasure
}

// reserve returns an empty list, never nil, that can take n items.
func reserve[T any](kept *[]T, n int) []T {
	if *kept == nil || cap(*kept) < n {
		*kept = make([]T, 0, n)
	}
	return *kept
}

// cut splits off what has been appended to a buffer as a list of its own, which
// cannot grow into the next. That way many lists share one allocation.
func cut[T any](buf *[]T, filled []T) []T {
	*buf = filled[len(filled):]
	return filled[:len(filled):len(filled)]
}

func (g *Game) writeView(s *State, seat heist.Seat, v *View, mem *viewMemory) {
	if seat < 0 || seat >= g.players {
		seat = heist.Spectator
	}
	v.Seat, v.Status = seat, g.status(s)
	if s.stamp != g.stamp {
		return
	}
	g.writeTable(s, &v.Table, mem)
	v.Stock, v.Open, v.Map = deck.Len(s.arcana.Stock), s.scale >= levelGates, g.config.Map
	if next := levelIndex(v.Scale) + 1; next < len(levels) {
		v.NextLevel, v.NextEvent = levels[next].at, levels[next].text
	}
	v.Treasures = append(reserve(&mem.treasures, len(g.config.Treasures)), g.config.Treasures...)
	g.writeCards(s, v, mem)
	v.Standings = reserve(&mem.standings, int(g.players))[:g.players]
	for seat := range g.players {
		g.writeStanding(s, seat, &v.Standings[seat])
	}
}

func (g *Game) writeCards(s *State, v *View, mem *viewMemory) {
	var hand uint64
	var offer uint32
	if v.Seat != heist.Spectator {
		hand = s.hands[v.Seat]
	}
	if s.phase == PhaseDraft {
		offer = g.onOffer(s)
	}
	cards := reserve(&mem.cards, deck.Len(hand)+deck.Len(offer))
	for kind := range g.arcana.each(hand) {
		cards = append(cards, Card{Item: kind, Name: g.arcana.names[kind], Text: g.cardTexts[kind]})
	}
	v.Hand = cut(&cards, cards)
	for piece := range deck.Cards(offer) {
		cards = append(cards, Card{uint8(piece), g.equipment.names[piece], g.pieceTexts[piece], g.config.Equipment[piece].Debt})
	}
	v.Offer = cards
}

func (g *Game) writeStanding(s *State, seat heist.Seat, out *Standing) {
	parts := g.tally(s, seat)
	out.Score, out.Debt, out.Cards = parts.total(), -parts.debt, deck.Len(s.hands[seat])
	out.Thieves = g.plainProfiles[seat]
	changed := s.gear[seat][0].holder.only() | s.gear[seat][1].holder.only() | s.activation.thief.only() | s.stunned
	for f := range (changed & gangOf(seat)).all() {
		g.writeProfile(s, f, &out.Thieves[f.Index()])
	}
}

func (g *Game) writeProfile(s *State, f Figure, out *Profile) {
	perks := g.perksOf(s, f)
	out.Skill = g.skills[f].Name
	out.Combat, out.Move, out.Mind = int8(perks.combat()), int8(perks.move()), int8(perks.mind())
	if g.defendsWeakly(s, f) {
		out.Combat = stunnedCombat
	}
}

// writeTable writes the open part of a state into a zero Table.
func (g *Game) writeTable(s *State, t *Table, mem *viewMemory) {
	t.Phase, t.Turn, t.Scale, t.Step = s.phase, s.turn, int(s.scale), int(s.step)
	t.Points, t.Fulfilled, t.Patrol, t.Die, t.Pot = int(s.points), s.fulfilled, s.patrol, int(s.die), int(s.pot)
	t.Militia = [militiamen]Space(s.at[firstMilitiaman:])
	if s.inFight() {
		t.Fight = Fight{Attacker: s.mover(), Defender: s.fight.defender, From: s.fight.from}
		if s.fight.card != nothing {
			t.Fight.Card = g.arcana.names[s.fight.card.kind()]
		}
		if !s.phase.beforeRoll() {
			t.Fight.Winner, _ = s.outcome()
		}
	}

	spaces := reserve(&mem.spaces, s.hazards.Len()+s.gates.Len())
	t.Rubble = cut(&spaces, appendSpaces(spaces, g.rubble(s)))
	t.Fire = cut(&spaces, appendSpaces(spaces, g.fires(s)))
	t.Portcullises = appendSpaces(spaces, s.gates)

	chests := reserve(&mem.chests, len(g.roomList))
	for i, chest := range s.chests[:len(g.roomList)] {
		if chest != nothing {
			chests = append(chests, Chest{g.roomList[i], g.treasures.names[chest.kind()]})
		}
	}
	t.Chests = chests

	a := &s.activation
	outOfChests := len(g.roomList) - len(t.Chests)
	names := reserve(&mem.names, outOfChests+faceUpMissions+deck.Len(s.missions.Discards)+deck.Len(s.arcana.Discards)+deck.Len(a.boosts))
	for kind := range deck.Cards(a.boosts) {
		names = append(names, g.arcana.names[kind])
	}
	t.Active = Activation{Thief: a.thief, Moved: a.moved, Acted: a.acted, Steps: int(a.steps), Cards: cut(&names, names)}
	t.Missions = cut(&names, g.missions.appendNames(names, s.faceUp))
	t.MissionDiscards = cut(&names, g.missions.appendNames(names, s.missions.Discards))
	t.Discards = cut(&names, g.arcana.appendNames(names, s.arcana.Discards))
	t.Sold = cut(&names, g.treasures.appendNames(names, s.sold))
	t.Lost = cut(&names, g.treasures.appendNames(names, s.lost))
	g.writeGangs(s, t, mem, names)
}

func (g *Game) writeGangs(s *State, t *Table, mem *viewMemory, names []string) {
	t.Gangs = reserve(&mem.gangs, int(g.players))[:g.players]
	gear := reserve(&mem.gear, picks*int(g.players))
	for seat := range g.players {
		gang := &t.Gangs[seat]
		gang.Ducats = int(s.ducats[seat])
		first := ThiefOf(seat, 0)
		for i := range gang.Thieves {
			f, thief := first+Figure(i), &gang.Thieves[i]
			thief.Fate, thief.At, thief.Stunned, thief.Spent = s.fate(f), s.at[f], s.stunned.has(f), s.spent.has(f)
			for kind := range g.treasures.each(s.loads[f]) {
				names = append(names, g.treasures.names[kind])
			}
			thief.Carries = cut(&names, names)
		}
		for _, held := range &s.gear[seat] {
			if held.holder != NoFigure {
				gear = append(gear, Gear{g.equipment.names[held.piece], held.holder, held.broken})
			}
		}
		gang.Gear = cut(&gear, gear)
	}
}
