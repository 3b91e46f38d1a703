package burglebros

import (
	"fmt"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// layOut returns the open ways and the gap that the config fixes: its own, or
// the standard ones (WALL-2). Random walls start from none of either.
func (g *Game) layOut() (ways, cell, error) {
	switch job := g.job; {
	case g.config.RandomWalls:
		return g.unwalled, nowhere, nil
	case len(g.config.Walls) > 0:
		return g.readWalls(g.config.Walls)
	default:
		gap := g.cellOf[job.gap]
		open := ways{g.unwalled.east &^ g.named(job.east), g.unwalled.south &^ g.named(job.south)}
		return g.shut(open, g.shaft[gap]), gap, nil
	}
}

func (g *Game) named(rooms string) (set cells) {
	for name := range strings.FieldsSeq(rooms) {
		room, _ := ParseRoom(name) // the names are our own
		set |= g.cellOf[room].only()
	}
	return set
}

// readWalls is WALL-4.
func (g *Game) readWalls(floors []string) (open ways, gap cell, err error) {
	if len(floors) != g.floors {
		return open, gap, &heist.ConfigError{Field: "walls", Rule: "WALL-4",
			Err: fmt.Errorf("the %v job has %d floors, not %d: draw each of them, or none", g.config.Job, g.floors, len(floors))}
	}
	gap = nowhere
	for f, text := range floors {
		art, err := grid.Parse(text)
		if err == nil {
			err = g.readFloor(art, f, &open, &gap)
		}
		if err != nil {
			return open, gap, &heist.ConfigError{Field: fmt.Sprintf("walls[%d]", f), Rule: "WALL-4", Err: err}
		}
	}
	return open, gap, nil
}

func (g *Game) readFloor(art *grid.Art, f int, open *ways, gap *cell) error {
	if cols, rows := art.Grid.Size(); cols != int(g.side) || rows != int(g.side) {
		return fmt.Errorf("the floor is %d by %d: the %v job needs %d by %[4]d", cols, rows, g.config.Job, g.side)
	}
	gapped := g.job.gap != NoRoom
	for c := range g.floor[f].all() {
		at := g.roomOf[c].Cell()
		isGap := !art.Grid.Cells().Has(at)
		if isGap && gapped && f == 0 && *gap == nowhere {
			*gap = c
		}
		switch {
		case isGap != g.shaft[*gap].has(c):
			return art.ErrorAt(at, "only Fort Knox has a gap: just one, in the same place on both floors")
		case !isGap && strings.Trim(art.Label(at), ".") != "":
			return art.ErrorAt(at, "tiles are dealt at random: leave the room blank, or put a dot in it")
		}
		if _, ok := art.Grid.Step(at, grid.East); ok {
			open.east |= c.only()
		}
		if _, ok := art.Grid.Step(at, grid.South); ok {
			open.south |= c.only()
		}
	}
	if gapped && *gap == nowhere {
		return fmt.Errorf("the %v job has one gap: write ### in it", g.config.Job)
	}
	if at, sealed := art.Grid.Sealed(); sealed {
		return art.ErrorAt(at, "walls seal this room off: open a way to it")
	}
	return nil
}

// The outcome of a wall's draw is its cell, plus southSide for that side of it.
const southSide = 64

// drawWalls is WALL-3.
func (s *State) drawWalls(e *env) {
	if e.job.gap != NoRoom {
		s.gap = cell(e.pickBit(drawGap, uint64(e.floor[0])))
		s.open = e.shut(s.open, e.shaft[s.gap])
		s.hidden &^= e.shaft[s.gap]
		s.patrol &^= e.shaft[s.gap]
	}
	for _, floor := range e.floor[:e.floors] {
		open := s.drawFloorWalls(e, floor)
		for e.sealed(open, s.hidden&floor) != 0 && e.chance.Err() == nil {
			open = s.drawFloorWalls(e, floor)
		}
		s.open = open
	}
}

// drawFloorWalls returns the open ways after a floor's walls are drawn (WALL-1).
func (s *State) drawFloorWalls(e *env, floor cells) ways {
	open := s.open
	for range e.job.walls {
		edge := e.pick(drawWall, heist.SetOfBits(uint64(open.east&floor), uint64(open.south&floor)))
		if edge < southSide {
			open.east &^= cell(edge).only()
		} else {
			open.south &^= cell(edge - southSide).only()
		}
	}
	return open
}
