package burglebros

import "example.com/heist/heist/enum"

// Job is one of the three buildings.
type Job uint8

// The jobs, from the smallest.
const (
	JobOffice Job = iota
	JobBank
	JobFortKnox
)

// jobRow describes one job.
type jobRow struct {
	name, rule          string
	floors, side, walls int
	dice                [maxFloors]uint8 // the guards'
	gap                 Room
	whiteTilesOnly      bool
	// east and south list the rooms that have a standard wall on that side.
	east, south string
}

var jobRows = [...]jobRow{
	JobOffice: {
		name: "Office", rule: "JOB-1", floors: 2, side: 4, walls: 8, dice: [maxFloors]uint8{2, 3}, whiteTilesOnly: true,
		east:  "1A1 1B1 1A2 1C2 1B3  2A2 2B2 2C2 2A3 2B3",
		south: "1D1 1B3 1D3  2D1 2A2 2D3",
	},
	JobBank: {
		name: "Bank", rule: "JOB-2", floors: 3, side: 4, walls: 8, dice: [maxFloors]uint8{2, 3, 4},
		east:  "1A1 1C2 1A4 1B4  2A1 2B1 2C1 2A4 2B4 2C4  3A2 3C2 3A3 3B3 3C4",
		south: "1C1 1A2 1B2 1D3  2B2 2C2  3C1 3A2 3C2",
	},
	JobFortKnox: {
		name: "Fort Knox", rule: "JOB-3", floors: 2, side: 5, walls: 12, dice: [maxFloors]uint8{3, 4}, gap: RoomAt(0, 2, 2),
		east:  "1C1 1D1 1A2 1D2 1C5  2B1 2C1 2D2 2A3 2C4 2A5 2B5",
		south: "1C1 1A2 1B3 1E3 1A4 1C4 1D4  2A1 2E2 2B3 2E3 2D4",
	},
}

var jobNames = enum.Of[Job]("job", jobRows[:], func(row jobRow) string { return hyphenate(row.name) })

// rooms counts the rooms that get a tile.
func (job *jobRow) rooms() int {
	perFloor := job.side * job.side
	if job.gap != NoRoom {
		perFloor--
	}
	return job.floors * perFloor
}
