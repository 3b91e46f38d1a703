package burglebros

import "example.com/heist/heist/dice"

// fill writes out the public part of the state.
func (s *State) fill(g *Game, t *Table, st *store) {
	t.Phase = s.phase
	t.Question = s.publicQuestion(g)
	t.Turn = s.publicTurn(g, st.trail[:0])
	if w := s.walk; w.next != LegNone {
		t.Walk = Walk{Next: w.next, Seat: w.seat, To: g.roomOf[w.to], Bare: w.bare, Descent: w.descent, Falls: w.falls}
	}
	t.Burglars = st.burglars[:g.players]
	s.fillBurglars(g, t.Burglars)
	t.Floors = st.floors[:g.floors]
	for f := range t.Floors {
		t.Floors[f] = s.publicFloor(g, f)
	}
	t.Rooms = s.fillRooms(g, &st.rooms)
	t.Entrance, t.Crow = g.roomOf[s.entrance], g.roomOf[s.crow]
	t.Cursed = s.cursed
	t.Discards, t.DiscardedTwice = s.discards.once, s.discards.twice
	for _, loose := range s.loose.all() {
		t.Loose = append(t.Loose, LooseCard{loose.card, g.roomOf[loose.at]})
	}
	t.NextEvents = append(t.NextEvents, s.nextEvents().cards()...)
	for _, card := range s.buriedEvents().cards() {
		t.BuriedEvents = append(t.BuriedEvents, Card(card))
	}
}

func (s *State) publicQuestion(g *Game) Question {
	q := &s.ask
	return Question{Seat: q.seat, Other: q.other, At: g.roomOf[q.room], Cards: q.cards, Roll: dice.Roll(q.roll), Placed: int(q.placed)}
}

func (s *State) publicTurn(g *Game, trail []Footstep) Turn {
	t := &s.turn
	for i := range t.trail.len {
		trail = append(trail, Footstep{g.roomOf[t.trail.at[i]], int(t.trail.spent[i])})
	}
	return Turn{
		Seat: t.seat, Stage: t.stage, Actions: int(t.actions), Spent: int(t.spent), Event: t.event,
		Acted: t.acted, AbilityUsed: t.abilityUsed, Invisible: t.invisible, Entering: t.entering, Armed: t.armed, Debt: t.debt,
		Declined: t.declined, Hiding: t.hiding, Trail: trail,
	}
}

func (s *State) fillBurglars(g *Game, burglars []Burglar) {
	for i := range burglars {
		b := &s.burglars[i]
		burglars[i] = Burglar{Character: b.character, At: g.roomOf[b.at], Stealth: int(b.stealth), Cards: b.hand, Token: b.token}
	}
	for card := range roundCards.All() {
		if s.inForce(card) {
			burglars[s.roundOwner(card)].Effects |= card.Only()
		}
	}
}

func (s *State) publicFloor(g *Game, f int) Floor {
	gd := &s.guards[f]
	floor := Floor{
		Guard: g.roomOf[gd.at], Destination: g.roomOf[gd.goal], NextPatrol: g.roomOf[gd.top],
		Die: int(gd.die), Donuts: gd.donuts, Steps: int(gd.steps), Waiting: gd.waiting,
		Lost: gd.lost, LostVisualSeen: g.config.LostVisual && !s.patrol.has(lostVisual(f)),
	}
	for _, card := range s.buriedPatrol(g, f).cards() {
		floor.BuriedPatrol = append(floor.BuriedPatrol, Room(card))
	}
	return floor
}

// fillRooms returns the building's rooms, in the given memory.
func (s *State) fillRooms(g *Game, rooms *[maxCells]RoomState) []RoomState {
	*rooms = g.emptyRooms
	inner := g.shut(g.unwalled, g.shaft[s.gap])
	for c := range g.shaft[s.gap].all() {
		rooms[c].Gap = true
	}
	for c := range (inner.east &^ s.open.east).all() {
		rooms[c].WallEast = true
	}
	for c := range (inner.south &^ s.open.south).all() {
		rooms[c].WallSouth = true
	}
	for c := range (s.rooms(g) &^ s.patrol).all() {
		rooms[c].Patrolled = true
	}
	for c := range s.holes.all() {
		rooms[c].Hole = true
	}
	for c := range s.faceUp(g).all() {
		r, space := &rooms[c], s.spaces[c]
		r.Tile, r.Digit, r.Stealth = space.tile(), space.digit(), space.stealth()
		r.Alarm, r.Marked = s.alarms.has(c), s.marked.has(c)
		r.Open, r.Disabled = s.opened.has(c), s.disabled.has(c)
		if space.count() > 0 {
			*r.count() = space.count()
		}
	}
	return rooms[:g.every.len()]
}

// count returns the field that the room's tile keeps its count in, or nil if it has none.
func (r *RoomState) count() *uint8 {
	switch {
	case r.Tile == TileSafe:
		return &r.Dice
	case r.Tile == TileKeypad:
		return &r.Failures
	case computers.has(r.Tile):
		return &r.Hacks
	}
	return nil
}
