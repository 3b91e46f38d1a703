package burglebros

import (
	"math/bits"

	"example.com/heist/heist/deck"
)

// A floor is dealt one Safe and one Stairs (and by option one Walkway), and
// its other places come from a pool that all floors share. A draw gives every
// member the same chance, so a reveal takes two: which of the floor's places
// this is, and then which tile fills it.
const (
	slotSafe = iota
	slotStairs
	slotWalkway
	slotOther // and every number above it
)

var slotTiles = [slotOther]Tile{TileSafe, TileStairs, TileWalkway}

// slots is the set of a floor's own tiles that are still face down.
type slots uint8

func (k slots) has(slot int) bool { return k>>slot&1 != 0 }
func (k slots) len() int          { return bits.OnesCount8(uint8(k)) }
func (k *slots) add(slot int)     { *k |= 1 << slot }
func (k *slots) remove(slot int)  { *k &^= 1 << slot }

// spareStairs stands in the pool for a Stairs that is no floor's own. Its
// digit is not settled while a floor still hides its own.
const spareStairs = maxTiles

// reveal turns up the tile of a room, if it is face down.
func (s *State) reveal(e *env, c cell) {
	if !s.hidden.has(c) {
		return
	}
	face := e.faces[s.drawTile(e, c)]
	s.lay(e.Game, c, face)
	s.turn.trail.clear()
	e.say(Event{Kind: EventReveal, Seat: noSeat, At: e.roomOf[c], Tile: face.Tile, Count: int(face.Digit)})
	s.revealed(e, c)
}

// lay puts a tile face up in a room, and reports whether one with that face was
// still unseen. Of twins it takes the first, so that the same table is the same state.
func (s *State) lay(g *Game, c cell, face Face) bool {
	s.hidden &^= c.only()
	for id := range deck.Cards(s.unseen & g.copiesOf[face.Tile]) {
		if g.faces[id] == face {
			s.spaces[c] = spaceOf(face)
			s.unseen &^= tileID(id)
			s.noteTile(c)
			return true
		}
	}
	return false
}

// noteTile adds a room to the state's set for its kind of tile, if it keeps one.
func (s *State) noteTile(c cell) {
	switch s.tile(c) {
	case TileStairs:
		s.flights |= c.only()
	case TileDeadbolt:
		s.deadbolts |= c.only()
	case TileSecretDoor:
		s.doors |= c.only()
	case TileServiceDuct:
		s.ducts |= c.only()
	}
}

func (s *State) drawTile(e *env, c cell) (id int) {
	slot := s.drawSlot(e, c)
	if slot >= slotOther {
		id = e.pickBit(e.drawNames.tile[c], uint64(s.pool(e.Game)))
		if id != spareStairs {
			return id
		}
		slot = slotStairs
	}
	copies := s.unseen & e.copiesOf[slotTiles[slot]]
	if slot == slotSafe {
		return copies.first() // Safes are all alike
	}
	return e.pickBit(e.drawNames.tile[c], uint64(copies))
}

// drawSlot draws whether a face-down room has one of its floor's own tiles, or one from the pool.
func (s *State) drawSlot(e *env, c cell) int {
	f := e.floorOf[c]
	if s.owed[f] == 0 {
		return slotOther
	}
	poolSlots := (uint64(1)<<s.poolPlaces(e.Game, f) - 1) << slotOther
	slot := e.pickBit(e.drawNames.slot[c], uint64(s.owed[f])|poolSlots)
	s.owed[f].remove(slot)
	return slot
}

// poolPlaces counts a floor's face-down tiles that came from the pool.
func (s *State) poolPlaces(g *Game, f int) int {
	return (s.hidden & g.floor[f]).len() - s.owed[f].len()
}

// pool returns the face-down tiles that no floor has as its own.
func (s *State) pool(g *Game) tileIDs {
	pool := s.unseen &^ g.ownTiles
	if s.spares(g, slotSafe) > 0 {
		pool |= tileID((s.unseen & g.copiesOf[TileSafe]).first())
	}
	if s.spares(g, slotStairs) > 0 {
		pool |= tileID(spareStairs)
	}
	return pool
}

// spares counts the face-down tiles of a slot's kind, less those that are some floor's own.
func (s *State) spares(g *Game, slot int) int {
	n := (s.unseen & g.copiesOf[slotTiles[slot]]).len()
	for _, owed := range s.owed {
		if owed.has(slot) {
			n--
		}
	}
	return n
}
