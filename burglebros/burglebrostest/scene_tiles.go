package burglebrostest

import (
	"slices"

	bb "example.com/heist/burglebros"
)

// plainTiles do nothing to whoever enters. A scene takes the first that its box still has.
var plainTiles = []bb.RoomState{
	{Tile: bb.TileLavatory}, {Tile: bb.TileLaboratory, Open: true},
	{Tile: bb.TileDeadbolt, Disabled: true}, {Tile: bb.TileKeypad, Disabled: true},
	{Tile: bb.TileMotionComputer}, {Tile: bb.TileLaserComputer}, {Tile: bb.TileFingerprintComputer},
	{Tile: bb.TileDetector, Disabled: true}, {Tile: bb.TileFingerprint, Disabled: true}, {Tile: bb.TileLaser, Disabled: true},
	{Tile: bb.TileMotion, Disabled: true}, {Tile: bb.TileThermo, Disabled: true}, {Tile: bb.TileCamera, Disabled: true},
}

// layTiles gives each named tile a digit, and a tile to each room that must be face up.
func (b *builder) layTiles(sc *Scene) {
	b.unseen = slices.Clone(b.opening.Unseen)
	// The digits that are named go first, so that none of them is handed to another room.
	for _, named := range []bool{true, false} {
		for i, r := range b.Rooms {
			if (r.Digit != 0) == named {
				b.Rooms[i].Digit, _ = b.take(r.Tile, r.Digit) // FromPosition reports a tile that the box lacks
			}
		}
	}
	var plain []*bb.RoomState
	for _, text := range sc.Plain {
		plain = append(plain, b.roomState("plain", text))
	}
	for i := range b.Burglars {
		plain = append(plain, b.stateOf(b.Burglars[i].At))
	}
	for _, r := range append(plain, b.stateOf(b.Entrance)) {
		b.layPlain(r)
	}
	if sc.SafesOpen {
		b.openSafes()
	}
}

func (b *builder) stateOf(r bb.Room) *bb.RoomState {
	if i := b.opening.Index(r); i >= 0 {
		return &b.Rooms[i]
	}
	return new(bb.RoomState)
}

// take takes a tile out of the box, with any digit if that is 0, and returns its digit.
func (b *builder) take(tile bb.Tile, digit uint8) (uint8, bool) {
	i := slices.IndexFunc(b.unseen, func(f bb.Face) bool { return f.Tile == tile && (digit == 0 || f.Digit == digit) })
	if i < 0 {
		return digit, false
	}
	digit = b.unseen[i].Digit
	b.unseen = slices.Delete(b.unseen, i, i+1)
	return digit, true
}

func (b *builder) layPlain(r *bb.RoomState) {
	if r.Tile != bb.TileHidden || !r.At.Inside() || r.Gap {
		return
	}
	for _, plain := range plainTiles {
		if digit, ok := b.take(plain.Tile, 0); ok {
			r.Tile, r.Digit = plain.Tile, digit
			r.Open, r.Disabled = plain.Open, plain.Disabled
			return
		}
	}
	b.faults.Failf("rooms", "the box has no plain tile left for %v: name its tile", r.At)
}

// openSafes lays a Safe on each floor that shows none, then any spare on the lowest, and opens them all.
func (b *builder) openSafes() {
	lay := func(f int) {
		if _, ok := b.take(bb.TileSafe, 0); ok {
			free := b.freeRoom(bb.RoomAt(f, b.opening.Side-1, b.opening.Side-1), func(r bb.RoomState) bool { return r.Tile == bb.TileHidden })
			b.stateOf(free).Tile = bb.TileSafe
		}
	}
	for f := range b.opening.Floors {
		if !slices.ContainsFunc(b.Rooms, func(r bb.RoomState) bool { return r.At.Floor() == f && r.Tile == bb.TileSafe }) {
			lay(f)
		}
	}
	lay(0)
	for i := range b.Rooms {
		b.Rooms[i].Open = b.Rooms[i].Open || b.Rooms[i].Tile == bb.TileSafe
	}
}
