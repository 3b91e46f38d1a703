package burglebros

// fill writes out the public part of the state.
func (s *State) fill(g *Game, t *Table, st *store) {
	t.Phase, t.Entrance, t.Crow, t.Cursed, t.Discards = s.phase, g.roomOf[s.entrance], g.roomOf[s.crow], s.cursed, s.discards
	t.Question = Question{Seat: s.ask.seat, At: g.roomOf[s.ask.room], Placed: int(s.ask.placed)}
	if s.phase == PhaseStethoscope {
		t.Question.Roll = s.ask.roll()
	} else {
		t.Question.Cards = s.ask.cards()
	}
	now := &s.turn
	t.Turn = Turn{
		Seat: now.seat, Stage: now.stage, Actions: int(now.actions), Spent: int(now.spent), Event: now.event, Acted: now.acted,
		AbilityUsed: now.used, Invisible: now.invisible, Armed: now.armed, Debt: now.debt, Declined: now.declined, Trail: st.trail[:0],
	}
	for i := range now.trail.len {
		t.Turn.Trail = append(t.Turn.Trail, Footstep{g.roomOf[now.trail.at[i]], int(now.trail.spent[i])})
	}
	if w := s.walk; w.next != LegNone {
		t.Walk = Walk{w.next, w.seat, g.roomOf[w.to], w.bare, w.descent, w.falls}
	}
	t.Burglars, t.Floors = st.burglars[:g.players], st.floors[:g.floors]
	for i := range t.Burglars {
		b := &s.burglars[i]
		t.Burglars[i] = Burglar{Character: b.character, At: g.roomOf[b.at], Stealth: int(b.stealth), Cards: b.cards(), Token: b.token}
	}
	for effect, owner := range s.effects {
		if owner != 0 {
			t.Burglars[owner-1].Effects |= effectCards[effect].Only()
		}
	}
	for f := range t.Floors {
		gd, floor, buried := &s.guards[f], &t.Floors[f], s.buriedPatrol(g, f)
		floor.BuriedPatrol = nil
		floor.Guard, floor.Destination, floor.NextPatrol = g.roomOf[gd.at], g.roomOf[gd.goal], g.roomOf[gd.top]
		floor.Die, floor.Donuts, floor.Steps, floor.Waiting = int(gd.die), gd.donuts, int(gd.steps), gd.waiting
		for i := range buried.len() {
			floor.BuriedPatrol = append(floor.BuriedPatrol, g.roomOf[buried.card(i)])
		}
	}
	for i := 0; i < maxLoose && s.loose[i].card != NoCard; i++ {
		t.Loose = append(t.Loose, LooseCard{s.loose[i].card, g.roomOf[s.loose[i].at]})
	}
	t.NextEvents = append(t.NextEvents, s.top[:s.nextEvents().len()]...)
	for i := range s.buriedEvents().len() {
		t.BuriedEvents = append(t.BuriedEvents, Card(s.buriedEvents().card(i)))
	}
	st.rooms = g.rooms
	t.Rooms = st.rooms[:g.floors*int(g.area)]
	s.fillRooms(g, t.Rooms)
}

func (s *State) fillRooms(g *Game, rooms []RoomState) {
	inner := g.unwalled.without(&g.building, g.shaft[s.gap])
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
		r := &rooms[c]
		r.Tile, r.Digit, r.Stealth = s.tile(c), s.tiles[c].number(), s.tokensAt(c)
		r.Alarm, r.Marked, r.Open, r.Disabled = s.alarms.has(c), s.marked.has(c), s.opened.has(c), s.disabled.has(c)
		switch {
		case r.Tile == TileSafe:
			r.Digit, r.Dice = 0, r.Digit
		case r.Tile == TileKeypad:
			r.Failures = *s.failuresAt(c)
		case computers.has(r.Tile):
			r.Hacks = *s.hacksOn(r.Tile)
		}
	}
}
