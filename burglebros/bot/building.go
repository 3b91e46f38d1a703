package bot

import (
	"iter"
	"math/bits"
	"slices"

	bb "example.com/heist/burglebros"
)

const (
	maxFloors = 3
	maxArea   = 25
	maxCrew   = 4
)

// cell is a room's place in View.Rooms.
type cell uint8

const (
	roof    cell = 62
	nowhere cell = 63
	// cellCount sizes the tables, so that roof and nowhere index them too.
	cellCount = 64
)

// cells is a set of cells. It never holds nowhere.
type cells uint64

func (c cell) only() cells { return 1 << (c % cellCount) &^ (1 << nowhere) }

func (s cells) has(c cell) bool { return s>>(c%cellCount)&1 != 0 }
func (s cells) len() int        { return bits.OnesCount64(uint64(s)) }

// first returns the lowest cell, or nowhere.
func (s cells) first() cell { return cell(bits.TrailingZeros64(uint64(s | 1<<nowhere))) }

// all is inlined only in an outer loop, so hot inner loops walk the bits themselves.
func (s cells) all() iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

// ways holds the cells from which a step east, and a step south, is open.
type ways struct{ east, south cells }

func (w ways) within(s cells) ways { return ways{w.east & s, w.south & s} }

// building is what the config fixes, and so is worked out once.
type building struct {
	weights
	// weighsEvents is true if the bot works out what each event would do where he ends.
	weighsEvents bool
	// exactSteps is how many steps of a plan search each way that a face-down tile may turn out.
	exactSteps           int8
	side, area, floors   int
	newestAlarm, speedUp bool
	petermanNeedsDie     bool
	floor                [maxFloors]cells
	floorOf              [cellCount]int8 // -1 outside
	roomOf               [cellCount]bb.Room
	cellOf               [256]cell
	line                 [cellCount]cells // the room's row and column
	rim                  cells
	cracking             cracking
	unwalled             ways
	// usual holds the guards' paths while the config's own walls stand.
	usual [maxFloors]paths
}

func newBuilding(g *bb.Game, w weights) *building {
	config, board := g.Config(), g.Board()
	b := &building{weights: w, exactSteps: 1, floors: len(board.Layers), newestAlarm: config.NewestAlarm == bb.SwitchOn, speedUp: config.GuardsSpeedUp == bb.SwitchOn}
	b.area, b.side = len(board.Spaces)/b.floors, board.Spaces[len(board.Spaces)-1].X+1
	for r := range b.cellOf {
		b.cellOf[r] = nowhere
	}
	for c := range b.floorOf {
		b.floorOf[c] = -1
	}
	b.cellOf[bb.Roof], b.roomOf[roof] = roof, bb.Roof
	b.cracking = newCracking()
	b.petermanNeedsDie = config.Rules > 1
	var open ways
	for i, space := range board.Spaces {
		c, room := cell(i), bb.RoomAt(space.Layer, space.X, space.Y)
		b.cellOf[room], b.roomOf[c], b.floorOf[c] = c, room, int8(space.Layer)
		b.floor[space.Layer] |= c.only()
		for n := range b.side {
			b.line[c] |= cell(i+n-space.X).only() | cell(i+(n-space.Y)*b.side).only()
		}
		if min(space.X, space.Y) == 0 || max(space.X, space.Y) == b.side-1 {
			b.rim |= c.only()
		}
		if space.X < b.side-1 {
			b.unwalled.east |= c.only()
		}
		if space.Y < b.side-1 {
			b.unwalled.south |= c.only()
		}
		if slices.Contains(space.Next, bb.RoomAt(space.Layer, space.X+1, space.Y).String()) {
			open.east |= c.only()
		}
		if slices.Contains(space.Next, bb.RoomAt(space.Layer, space.X, space.Y+1).String()) {
			open.south |= c.only()
		}
	}
	for f := range b.floors {
		b.usual[f].trace(b, f, open)
		if !config.RandomWalls {
			b.usual[f].traceRoaming(b.area)
		}
	}
	return b
}

// around returns the cells that are one open step from any of s.
func (b *building) around(w ways, s cells) cells {
	side := uint(b.side) % cellCount
	return s&w.east<<1 | s>>1&w.east | s&w.south<<side | s>>side&w.south
}

// above returns the room over c, or the roof.
func (b *building) above(c cell) cell {
	if int(b.floorOf[c]) == b.floors-1 {
		return roof
	}
	return c + cell(b.area)
}

// below returns the room under c, or nowhere.
func (b *building) below(c cell) cell {
	if b.floorOf[c] <= 0 {
		return nowhere
	}
	return c - cell(b.area)
}

// vertical returns the rooms over and under c.
func (b *building) vertical(c cell) cells {
	return (b.above(c).only() | b.below(c).only()) &^ roof.only()
}

// spot returns a room's number within its floor.
func (b *building) spot(c cell) int { return int(c) - int(b.floorOf[c])*b.area }
