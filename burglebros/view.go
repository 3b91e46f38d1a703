package burglebros

import (
	"math/bits"

	"example.com/heist/heist"
	"example.com/heist/heist/dice"
	"example.com/heist/heist/grid"
)

// View is what a seat knows. The team has no secrets from each other, so all
// views of a state differ only in Seat.
type View struct {
	Seat   heist.Seat   `json:"seat"`
	Status heist.Status `json:"status"`
	Table
	// Prompt is the open choice in words.
	Prompt string `json:"prompt,omitempty"`
	Job    Job    `json:"job"`
	// Side is the number of rooms along each side of a floor.
	Side int `json:"side"`
	// SafesLeft counts the shut Safes, face down or not.
	SafesLeft int `json:"safes_left"`
	// CanEscape is true if every Safe is open and no loot lies loose.
	CanEscape bool `json:"can_escape"`
	// EventDue is true if ending the actions now would draw an event.
	EventDue bool `json:"event_due"`
	// Effects is the round effects of all burglars together.
	Effects Cards `json:"effects"`
	// Stock is the tools, loot and events whose places in their decks are unknown.
	Stock Cards `json:"stock"`
	// Unseen is the tiles that lie face down somewhere.
	Unseen []Face `json:"unseen"`
}

// store backs the lists of a view, so that they take one allocation.
type store struct {
	burglars [maxPlayers]Burglar
	floors   [maxFloors]Floor
	trail    [4]Footstep
	rooms    [maxCells]RoomState
	unseen   [len(box)]Face
	routes   [maxCells]Room
}

// View returns what the seat knows.
func (g *Game) View(s State, seat heist.Seat) View {
	if seat < 0 || seat >= g.players {
		seat = heist.Spectator
	}
	v := View{Seat: seat, Status: s.status(g), Job: g.config.Job, Side: int(g.side)}
	if v.Status.Ending == heist.NotStarted {
		return v
	}
	st := new(store)
	s.fill(g, &v.Table, st)
	v.Prompt, v.Stock = s.question().text, s.stock
	v.SafesLeft, v.CanEscape = int(g.safes-s.safesOpen), s.canEscape(g)
	v.EventDue = s.phase != PhaseOver && s.turn.stage <= StageEvent && s.eventDue()
	for i := range v.Burglars {
		v.Effects |= v.Burglars[i].Effects
	}
	v.Unseen = st.unseen[:0]
	for rest := s.unseen; rest != 0; rest &= rest - 1 {
		v.Unseen = append(v.Unseen, faceOf(bits.TrailingZeros64(rest)))
	}
	for f := range v.Floors {
		gd, share := &s.guards[f], int(g.area)
		route := st.routes[f*share : f*share : (f+1)*share]
		for at := gd.at; at != gd.goal && gd.goal != nowhere; {
			at = s.toward(g, at, gd.goal)
			route = append(route, g.roomOf[at])
		}
		v.Floors[f].Route, v.Floors[f].PatrolLeft = route, s.patrolLeft(g, f)
	}
	return v
}

// fill writes out the public part of the state.
func (s *State) fill(g *Game, t *Table, st *store) {
	t.Phase, t.Entrance, t.Crow, t.Cursed, t.Discards = s.phase, g.roomOf[s.entrance], g.roomOf[s.crow], s.cursed, s.discards
	t.Question = Question{s.ask.seat, g.roomOf[s.ask.room], Cards(s.ask.cards), dice.Roll(s.ask.roll), int(s.ask.placed)}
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
		t.Burglars[i] = Burglar{Character: b.character, Room: g.roomOf[b.at], Stealth: int(b.stealth), Cards: b.cards(), Token: b.token}
	}
	for effect, owner := range s.effects {
		if owner != 0 {
			t.Burglars[owner-1].Effects |= effectCards[effect].Only()
		}
	}
	for f := range t.Floors {
		gd, floor, buried := &s.guards[f], &t.Floors[f], s.buriedPatrol(g, f)
		floor.Guard, floor.Destination, floor.NextPatrol = g.roomOf[gd.at], g.roomOf[gd.goal], g.roomOf[gd.top]
		floor.Die, floor.Donuts, floor.Steps, floor.Waiting = int(gd.die), gd.donuts, int(gd.steps), gd.waiting
		for _, card := range buried[:buried.len()] {
			floor.BuriedPatrol = append(floor.BuriedPatrol, g.roomOf[card-1])
		}
	}
	for i := 0; i < maxLoose && s.loose[i].card != NoCard; i++ {
		t.Loose = append(t.Loose, LooseCard{s.loose[i].card, g.roomOf[s.loose[i].at]})
	}
	t.NextEvents = append(t.NextEvents, s.top[:s.nextEvents().len()]...)
	for _, card := range s.buriedEvents()[:s.buriedEvents().len()] {
		t.BuriedEvents = append(t.BuriedEvents, Card(card))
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

// Index returns the place of a room in v.Rooms, which is also its space in
// [Game.Board], or -1 if the building has no such room.
func (v *View) Index(r Room) int {
	at := r.Cell()
	i := (r.Floor()*v.Side+at.Row())*v.Side + at.Col()
	if i < 0 || i >= len(v.Rooms) || v.Rooms[i].Room != r || !r.Inside() {
		return -1
	}
	return i
}

// At returns the state of a room. It is zero if the building has no such room.
func (v *View) At(r Room) RoomState {
	if i := v.Index(r); i >= 0 {
		return v.Rooms[i]
	}
	return RoomState{}
}

// Grid returns the walls and gap of a floor as they stand now, for distances
// and for the guard's clockwise paths. Floors count from 0.
func (v *View) Grid(floor int) grid.Grid {
	g, _ := grid.New(v.Side, v.Side) // a bad side gives the empty grid
	for _, r := range v.Rooms {
		if r.Room.Floor() != floor {
			continue
		}
		if r.Gap {
			g = g.WithGap(r.Room.Cell())
		}
		if r.WallEast {
			g = g.WithWall(r.Room.Cell(), grid.East)
		}
		if r.WallSouth {
			g = g.WithWall(r.Room.Cell(), grid.South)
		}
	}
	return g
}

// Combination returns the rooms whose digits a Safe in the given room needs,
// marked or not, and face down or not (SAFE-1, SAFE-3).
func (v *View) Combination(safe Room) []Room {
	var rooms []Room
	for _, r := range v.Rooms {
		inLine := r.Room.Cell().Col() == safe.Cell().Col() || r.Room.Cell().Row() == safe.Cell().Row()
		if inLine && r.Room.Floor() == safe.Floor() && r.Room != safe && !r.Gap && r.Tile != TileSafe {
			rooms = append(rooms, r.Room)
		}
	}
	return rooms
}
