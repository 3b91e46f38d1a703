package burglebros

import (
	"example.com/heist/heist"
	"example.com/heist/heist/deck"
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
	// StockedTwice is those of them of which it has two copies. Only a [Box] gives two.
	StockedTwice Cards `json:"stocked_twice,omitempty"`
	// Unseen is the tiles that lie face down somewhere.
	Unseen []Face `json:"unseen"`
}

// store backs the lists of a view, so that they take one allocation.
type store struct {
	burglars [maxPlayers]Burglar
	floors   [maxFloors]Floor
	trail    [turnActions]Footstep
	rooms    [maxCells]RoomState
	unseen   [maxTiles]Face
	routes   [maxFloors][maxSide * maxSide]Room
}

// View returns what the seat knows.
func (g *Game) View(s State, seat heist.Seat) (v View) {
	g.view(&s, seat, &v, new(store))
	return v
}

// NewViewer returns a source of views that uses the same memory for each.
func (g *Game) NewViewer() heist.Viewer[State, View] { return &viewer{g: g} }

type viewer struct {
	g     *Game
	store store
}

func (w *viewer) View(s *State, seat heist.Seat) (v View) {
	w.g.view(s, seat, &v, &w.store)
	return v
}

func (g *Game) view(s *State, seat heist.Seat, v *View, st *store) {
	if !g.team.Has(seat) {
		seat = heist.Spectator
	}
	v.Seat, v.Status = seat, g.status(s)
	v.Job, v.Side = g.config.Job, int(g.side)
	if !g.made(s) {
		return
	}
	s.fill(g, &v.Table, st)
	v.Prompt = s.prompt().text
	v.Stock, v.StockedTwice = s.stock.once, s.stock.twice
	v.SafesLeft = int(g.safes - s.safesOpen)
	v.CanEscape = s.canEscape(g)
	v.EventDue = s.eventToCome(g)
	for i := range v.Burglars {
		v.Effects |= v.Burglars[i].Effects
	}
	v.Unseen = st.unseen[:0]
	for id := range deck.Cards(s.unseen) {
		v.Unseen = append(v.Unseen, g.faces[id])
	}
	for f := range v.Floors {
		v.Floors[f].PatrolLeft = s.patrolLeft(g, f)
		v.Floors[f].Route = s.appendRoute(g, st.routes[f][:0], &s.guards[f])
	}
}

func (s *State) appendRoute(g *Game, route []Room, gd *guard) []Room {
	for at := gd.at; at != gd.goal && gd.goal != nowhere; {
		at = s.toward(g, at, gd.goal)
		route = append(route, g.roomOf[at])
	}
	return route
}

// Index returns the place of a room in v.Rooms, which is also its space in
// [Game.Board], or -1 if the building has no such room.
func (v View) Index(r Room) int {
	at := r.Cell()
	i := (r.Floor()*v.Side+at.Row())*v.Side + at.Col()
	if i < 0 || i >= len(v.Rooms) || v.Rooms[i].At != r || !r.Inside() {
		return -1
	}
	return i
}

// Room returns the state of a room. It is zero if the building has no such room.
func (v View) Room(r Room) RoomState {
	if i := v.Index(r); i >= 0 {
		return v.Rooms[i]
	}
	return RoomState{}
}

// Grid returns the walls and gap of a floor as they stand now, for distances
// and for the guard's clockwise paths. Floors count from 0.
func (v View) Grid(floor int) grid.Grid {
	g, _ := grid.New(v.Side, v.Side) // a bad side gives the empty grid
	for _, r := range v.Rooms {
		if r.At.Floor() != floor {
			continue
		}
		if r.Gap {
			g = g.WithGap(r.At.Cell())
		}
		if r.WallEast {
			g = g.WithWall(r.At.Cell(), grid.East)
		}
		if r.WallSouth {
			g = g.WithWall(r.At.Cell(), grid.South)
		}
	}
	return g
}

// Combination returns the rooms whose digits a Safe in the given room needs,
// marked or not, and face down or not (SAFE-1, SAFE-3).
func (v View) Combination(safe Room) []Room {
	var rooms []Room
	for _, r := range v.Rooms {
		if !r.Gap && inCombination(safe, r.At, r.Tile) {
			rooms = append(rooms, r.At)
		}
	}
	return rooms
}
