package burglebros

import (
	"fmt"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// jobs gives each job's building (JOB-1 to JOB-3) and its standard walls
// (WALL-2), as the rooms with a wall on their east side and on their south side.
var jobs = [...]struct {
	title               string
	floors, side, walls int
	dice                [maxFloors]uint8
	gap                 Room
	east, south         string
}{
	JobOffice: {"Office Job", 2, 4, 8, [maxFloors]uint8{2, 3}, NoRoom,
		"1A1 1B1 1A2 1C2 1B3  2A2 2B2 2C2 2A3 2B3",
		"1D1 1B3 1D3  2D1 2A2 2D3"},
	JobBank: {"Bank Job", 3, 4, 8, [maxFloors]uint8{2, 3, 4}, NoRoom,
		"1A1 1C2 1A4 1B4  2A1 2B1 2C1 2A4 2B4 2C4  3A2 3C2 3A3 3B3 3C4",
		"1C1 1A2 1B2 1D3  2B2 2C2  3C1 3A2 3C2"},
	JobFortKnox: {"Fort Knox", 2, 5, 12, [maxFloors]uint8{3, 4}, RoomAt(0, 2, 2),
		"1C1 1D1 1A2 1D2 1C5  2B1 2C1 2D2 2A3 2C4 2A5 2B5",
		"1C1 1A2 1B3 1E3 1A4 1C4 1D4  2A1 2E2 2B3 2E3 2D4"},
}

// layOut returns the open ways and the gap that the config fixes. Random
// walls start from none of either.
func (g *Game) layOut() (ways, cell, error) {
	switch job := jobs[g.config.Job]; {
	case g.config.RandomWalls:
		return g.unwalled, nowhere, nil
	case len(g.config.Walls) > 0:
		return g.readWalls(g.config.Walls)
	default:
		gap := g.cellOf[job.gap]
		open := ways{g.unwalled.east &^ g.named(job.east), g.unwalled.south &^ g.named(job.south)}
		return open.without(&g.building, g.shaft[gap]), gap, nil
	}
}

func (g *Game) named(rooms string) (set cells) {
	for name := range strings.FieldsSeq(rooms) {
		room, _ := ParseRoom(name) // the names are our own
		set |= g.cellOf[room].only()
	}
	return set
}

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
	gapped := jobs[g.config.Job].gap != NoRoom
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

// drawWalls follows WALL-3.
func (s *State) drawWalls(e *env) {
	if jobs[e.config.Job].gap != NoRoom {
		s.gap = cell(e.pick(drawGap, uint64(e.floor[0])))
		s.open = s.open.without(&e.building, e.shaft[s.gap])
		s.hidden &^= e.shaft[s.gap]
		s.patrol = s.hidden
	}
	for _, floor := range e.floor[:e.floors] {
		for bare := s.open; e.chance.Err() == nil; s.open = bare {
			for range jobs[e.config.Job].walls {
				edges := heist.SetOfBits(uint64(s.open.east&floor), uint64(s.open.south&floor))
				if edge := e.chance.Draw(heist.Draw{What: drawWall, From: edges, Seen: heist.Public}); edge < southSide {
					s.open.east &^= cell(edge).only()
				} else {
					s.open.south &^= cell(edge - southSide).only()
				}
			}
			if e.sealed(s.open, s.hidden&floor) == 0 {
				break
			}
		}
	}
}
