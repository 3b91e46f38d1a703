package burglebros

import (
	"math/bits"

	"example.com/heist/heist"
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

// anyStairs stands in the pool of Fort Knox for its third Stairs, whose digit
// is not settled while a floor still hides its own.
const anyStairs = len(box)

const lavatoryTokens = 3

func (s *State) reveal(e *env, c cell) {
	if s.hidden.has(c) {
		s.turnUp(e, c)
	}
}

func (s *State) turnUp(e *env, c cell) {
	id := s.drawTile(e, c)
	s.lay(e.Game, c, id)
	s.turn.trail.clear()
	if e.log != nil {
		e.say(Event{Kind: EventReveal, Seat: heist.Spectator, At: e.roomOf[c], Tile: box[id].tile, Count: int(box[id].digit)})
	}
	if box[id].tile == TileLavatory {
		s.addTokens(e, c, lavatoryTokens)
	}
}

// lay puts a tile of the box face up on a cell.
func (s *State) lay(g *Game, c cell, id int) {
	s.tiles[c] = face(box[id].tile)<<3 | face(box[id].digit)
	s.hidden &^= c.only()
	s.unseen &^= 1 << id
	switch box[id].tile {
	case TileSecretDoor:
		s.linked |= g.walled[c]
	case TileServiceDuct:
		if s.unseen&copiesOf[TileServiceDuct] == 0 {
			s.linked |= s.among(g.every&^s.hidden, 1<<TileServiceDuct)
		}
	case TileStairs:
		s.linked |= c.only() | g.up[c].only()
	case TileWalkway:
		if g.down[c] != nowhere {
			s.linked |= c.only() | g.down[c].only()
		}
	case TileAtrium:
		s.linked |= c.only()
	case TileDeadbolt:
		s.deadbolts |= c.only()
	}
}

// breach makes a hole from a cell to the one above.
func (s *State) breach(g *Game, c cell) {
	s.holes |= c.only()
	s.linked |= c.only() | g.up[c].only()
}

func (s *State) drawTile(e *env, c cell) (id int) {
	f := int(e.floorOf[c])
	slot := slotOther
	if s.owed[f] != 0 {
		slot = e.pick(e.asks.slot[c], uint64(s.owed[f])|(1<<(s.poolPlaces(e.Game, f)&31)-1)<<slotOther)
	}
	if slot < slotOther {
		s.owed[f] &^= 1 << slot
	} else if id = e.pick(e.asks.tile[c], s.pool(e.Game)); id == anyStairs {
		slot = slotStairs
	} else {
		return id
	}
	copies := s.unseen & copiesOf[slotTiles[slot]]
	if slot == slotSafe {
		return bits.TrailingZeros64(copies) // Safes are all alike
	}
	return e.pick(e.asks.tile[c], copies)
}

// poolPlaces counts a floor's face-down tiles that came from the pool.
func (s *State) poolPlaces(g *Game, f int) int {
	return (s.hidden & g.floor[f]).len() - bits.OnesCount8(uint8(s.owed[f]))
}

// pool returns the face-down tiles that no floor has as its own.
func (s *State) pool(g *Game) uint64 {
	pool := s.unseen &^ (copiesOf[TileSafe] | copiesOf[TileStairs])
	if g.config.WalkwayPerFloor {
		pool &^= copiesOf[TileWalkway]
	}
	if g.config.Job == JobFortKnox {
		if safes := s.unseen & copiesOf[TileSafe]; s.spares(slotSafe) > 0 {
			pool |= safes & -safes
		}
		if s.spares(slotStairs) > 0 {
			pool |= 1 << anyStairs
		}
	}
	return pool
}

// spares counts the face-down tiles of a slot's kind, less those that floors still owe.
func (s *State) spares(slot int) int {
	copies := s.unseen & copiesOf[slotTiles[slot]]
	copies >>= bits.TrailingZeros64(copies) & 63 // the box has them side by side
	return bits.OnesCount8(uint8(copies)) - int(s.owed[0]>>slot&1+s.owed[1]>>slot&1+s.owed[2]>>slot&1)
}
