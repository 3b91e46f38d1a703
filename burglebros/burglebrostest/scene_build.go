package burglebrostest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist/position"
)

const turnActions = 4

// builder fills in what a scene leaves out. Where a word is wrong it notes the
// fault and takes the default, so that the rest of the scene is still checked.
type builder struct {
	bb.Position
	faults  position.Checker
	config  bb.Config
	opening bb.View   // of any game, for the building and the box
	unseen  []bb.Face // the tiles that are still to be laid
}

func (b *builder) build(sc *Scene) {
	b.Position = bb.Position{Format: 1, Spares: sc.Spares, Table: bb.Table{
		Phase: sc.Phase, Question: sc.Question, Turn: sc.Turn, Walk: sc.Walk, Loose: sc.Loose, Cursed: sc.Cursed,
		Discards: sc.Discards, DiscardedTwice: sc.DiscardedTwice, NextEvents: sc.NextEvents, BuriedEvents: sc.BuriedEvents,
	}}
	if sc.Phase != bb.PhaseEntrance {
		b.Turn.Actions = orDefault(sc.Turn.Actions, turnActions)
	}
	b.raiseWalls(sc)
	b.seatBurglars(sc.Burglars)
	b.Crow = b.room("crow", sc.Crow, bb.NoRoom)
	b.Entrance = b.room("entrance", sc.Entrance, b.usualEntrance())
	b.layTiles(sc)
	b.postGuards(sc.Guards)
}

func orDefault(n, usual int) int {
	if n == None {
		return 0
	}
	return cmp.Or(n, usual)
}

// room reads a room's text, which is the usual room if it is empty or wrong.
func (b *builder) room(field, text string, usual bb.Room) bb.Room {
	r, err := bb.ParseRoom(text)
	switch {
	case text == "" || !b.faults.Check(field, err):
		return usual
	case r.Inside() && b.opening.Index(r) < 0:
		b.faults.Failf(field, "%v is not a room of this building", r)
		return usual
	}
	return r
}

// roomState returns the state of a room that must be in the building, or one that goes nowhere.
func (b *builder) roomState(field, text string) *bb.RoomState {
	r, err := bb.ParseRoom(text)
	if i := b.opening.Index(r); i >= 0 {
		return &b.Rooms[i]
	}
	b.faults.Check(field, cmp.Or(err, fmt.Errorf("%v is not a room of this building", r)))
	return new(bb.RoomState)
}

// sceneField turns the place of a fault in a position into its place in a scene.
func (b *builder) sceneField(field string) string {
	var i int
	if _, err := fmt.Sscanf(field, "rooms[%d]", &i); err == nil {
		return strings.Replace(field, fmt.Sprint(i), b.Rooms[i].At.String(), 1)
	}
	if rest, ok := strings.CutPrefix(field, "floors"); ok {
		return "guards" + strings.NewReplacer(".guard", ".at", ".destination", ".to").Replace(rest)
	}
	return field
}

// raiseWalls gives each room what the scene names, and the config's walls and gap.
func (b *builder) raiseWalls(sc *Scene) {
	b.Rooms = make([]bb.RoomState, len(b.opening.Rooms))
	for _, text := range slices.Sorted(maps.Keys(sc.Rooms)) {
		*b.roomState("rooms", text) = sc.Rooms[text]
	}
	gapNamed := slices.ContainsFunc(b.Rooms, func(r bb.RoomState) bool { return r.Gap })
	for i, standard := range b.opening.Rooms {
		r := &b.Rooms[i]
		r.At = standard.At
		if !b.config.RandomWalls {
			r.WallEast = r.WallEast || standard.WallEast
			r.WallSouth = r.WallSouth || standard.WallSouth
			r.Gap = r.Gap || standard.Gap
		} else if b.config.Job == bb.JobFortKnox && !gapNamed {
			r.Gap = r.At.Cell() == Room("1C3").Cell()
		}
	}
	for _, r := range b.Rooms {
		for f := 0; r.Gap && f < len(b.opening.Floors); f++ {
			b.Rooms[b.opening.Index(bb.RoomAt(f, r.At.Cell().Col(), r.At.Cell().Row()))].Gap = true
		}
	}
	for _, wall := range sc.Blasted {
		switch text, side, _ := strings.Cut(strings.ToLower(wall), "-"); side {
		case "east":
			b.roomState("blasted", text).WallEast = false
		case "south":
			b.roomState("blasted", text).WallSouth = false
		default:
			b.faults.Failf("blasted", "%.40q is not a wall: write a room and a side, as in 1A1-east or 1A1-south", wall)
		}
	}
}

// freeRoom returns the wanted room if it fits and is not the gap, and otherwise the last room of its floor that does.
func (b *builder) freeRoom(wanted bb.Room, fits func(bb.RoomState) bool) bb.Room {
	candidates := append([]bb.RoomState{b.Rooms[b.opening.Index(wanted)]}, b.Rooms...)
	slices.Reverse(candidates[1:])
	for _, r := range candidates {
		if r.At.Floor() == wanted.Floor() && !r.Gap && fits(r) {
			return r.At
		}
	}
	return wanted
}

func anyRoom(bb.RoomState) bool { return true }

func (b *builder) seatBurglars(named []Burglar) {
	if len(named) > b.config.Players {
		b.faults.Failf("burglars", "the list has %d, and the game has %d", len(named), b.config.Players)
	}
	burglars := make([]Burglar, b.config.Players)
	copy(burglars, named)
	for seat, who := range burglars {
		usual := b.freeRoom(Room("1D1"), anyRoom)
		switch {
		case b.Phase == bb.PhaseEntrance:
			usual = bb.NoRoom
		case seat == 0:
			usual = b.freeRoom(Room("1A1"), anyRoom)
		}
		if seat < len(b.config.Characters) {
			who.Character = cmp.Or(who.Character, b.config.Characters[seat])
		}
		b.Burglars = append(b.Burglars, bb.Burglar{
			Character: who.Character, At: b.room(fmt.Sprintf("burglars[%d].at", seat), who.At, usual),
			Stealth: orDefault(who.Stealth, b.config.Stealth), Cards: who.Cards, Token: who.Token, Effects: who.Effects,
		})
	}
	for seat := range b.Burglars {
		b.Burglars[seat].Character = cmp.Or(b.Burglars[seat].Character, b.freeCharacter())
	}
}

func (b *builder) freeCharacter() bb.Character {
	for _, basic := range []bb.Character{bb.Hawk, bb.Raven, bb.Juicer} {
		advanced := basic + 1
		if !slices.ContainsFunc(b.Burglars, func(o bb.Burglar) bool { return o.Character == basic || o.Character == advanced }) {
			return basic
		}
	}
	return bb.Spotter
}

func (b *builder) usualEntrance() bb.Room {
	if b.Phase != bb.PhaseEntrance && slices.ContainsFunc(b.Burglars, func(o bb.Burglar) bool { return o.At == bb.NoRoom }) {
		return b.freeRoom(Room("1A1"), anyRoom)
	}
	return bb.NoRoom
}

func (b *builder) postGuards(named []Guard) {
	guards := make([]Guard, len(b.opening.Floors))
	posted := map[int]bool{}
	for i, guard := range named {
		f := i
		if at := Room(cmp.Or(guard.At, guard.To)); at.Inside() {
			f = at.Floor()
		}
		if b.faults.Require(f < len(guards) && !posted[f], fmt.Sprintf("guards[%d]", i), "his floor has another guard, or is not in this building") {
			guards[f], posted[f] = guard, true
		}
	}
	for f, guard := range guards {
		b.faults.Enter("guards", f)
		b.Floors = append(b.Floors, b.post(f, guard))
		b.faults.Leave()
	}
}

func (b *builder) post(f int, guard Guard) bb.Floor {
	floor := bb.Floor{
		Die: cmp.Or(guard.Die, b.opening.Floors[f].Die), Donuts: guard.Donuts, Lost: guard.Lost, LostVisualSeen: guard.LostVisualSeen,
		Waiting: guard.Waiting, Steps: guard.Steps, NextPatrol: guard.NextPatrol, BuriedPatrol: guard.BuriedPatrol,
	}
	last := b.opening.Side - 1
	var usual bb.Room
	if !guard.Lost && (guard.To != "" || guard.Donuts || b.needsGuard(f)) {
		usual = b.freeRoom(bb.RoomAt(f, last, last), func(r bb.RoomState) bool { return !r.Alarm && r.At != Room(guard.To) })
	}
	floor.Guard = b.room("at", guard.At, usual)
	usual = bb.NoRoom
	if floor.Guard != bb.NoRoom && b.Phase != bb.PhaseEntrance {
		usual = b.freeRoom(bb.RoomAt(f, 0, last), func(r bb.RoomState) bool { return r.At != floor.Guard })
	}
	floor.Destination = b.room("to", guard.To, usual)
	return floor
}

// needsGuard reports whether the scene shows that somebody has been on a floor.
func (b *builder) needsGuard(f int) bool {
	visited := func(r bb.RoomState) bool {
		return r.At.Floor() == f && (r.Alarm || r.Open && r.Tile == bb.TileLaboratory)
	}
	return f == 0 && b.Phase == bb.PhaseEntrance || slices.ContainsFunc(b.Rooms, visited) ||
		slices.ContainsFunc(b.Burglars, func(o bb.Burglar) bool { return o.At.Floor() == f })
}
