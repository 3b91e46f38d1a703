package burglebros

import (
	"strconv"

	"example.com/heist/heist/enum"
)

// Tile is a kind of room tile.
type Tile uint8

// The kinds of tile. TileHidden is one that lies face down. Records depend on
// the order, so a new kind goes at the end.
const (
	TileHidden Tile = iota
	TileAtrium
	TileCamera
	TileFingerprintComputer
	TileLaserComputer
	TileMotionComputer
	TileDeadbolt
	TileDetector
	TileFingerprint
	TileFoyer
	TileKeypad
	TileLaboratory
	TileLaser
	TileLavatory
	TileMotion
	TileSafe
	TileSecretDoor
	TileServiceDuct
	TileStairs
	TileThermo
	TileWalkway
)

// tileRow describes one kind of tile. Its effect is a method in tiles.go.
type tileRow struct {
	name, rule string
	label      string // for a cell of the text board
	// copies has the digit of each printed copy, and a star if its circle is black.
	copies   string
	class    tileClass
	computer Tile // the Computer whose tokens cancel its alarm
}

type tileClass uint8

const (
	plainTile tileClass = iota
	alarmTile
	computerTile
)

var tileRows = [...]tileRow{
	TileHidden:              {name: "Hidden", label: "?"},
	TileAtrium:              {name: "Atrium", rule: "TILE-1", label: "Atrium", copies: "3* 4*"},
	TileCamera:              {name: "Camera", rule: "TILE-2", label: "Camera", copies: "1* 2 3 6", class: alarmTile},
	TileFingerprintComputer: {name: "Fingerprint Computer", rule: "TILE-3", label: "PC:Finger", copies: "4", class: computerTile},
	TileLaserComputer:       {name: "Laser Computer", rule: "TILE-3", label: "PC:Laser", copies: "5", class: computerTile},
	TileMotionComputer:      {name: "Motion Computer", rule: "TILE-3", label: "PC:Motion", copies: "6", class: computerTile},
	TileDeadbolt:            {name: "Deadbolt", rule: "TILE-4", label: "Deadbolt", copies: "1* 2 3"},
	TileDetector:            {name: "Detector", rule: "TILE-5", label: "Detector", copies: "4* 5* 6*", class: alarmTile},
	TileFingerprint:         {name: "Fingerprint", rule: "TILE-6", label: "Finger", copies: "4 5 6*", class: alarmTile, computer: TileFingerprintComputer},
	TileFoyer:               {name: "Foyer", rule: "TILE-7", label: "Foyer", copies: "1 2"},
	TileKeypad:              {name: "Keypad", rule: "TILE-8", label: "Keypad", copies: "4 5* 6"},
	TileLaboratory:          {name: "Laboratory", rule: "TILE-9", label: "Lab", copies: "3 4*"},
	TileLaser:               {name: "Laser", rule: "TILE-10", label: "Laser", copies: "1 2 3*", class: alarmTile, computer: TileLaserComputer},
	TileLavatory:            {name: "Lavatory", rule: "TILE-11", label: "Lavatory", copies: "5"},
	TileMotion:              {name: "Motion", rule: "TILE-12", label: "Motion", copies: "1 2* 3", class: alarmTile, computer: TileMotionComputer},
	TileSafe:                {name: "Safe", rule: "TILE-13", label: "SAFE", copies: "0 0 0*"},
	TileSecretDoor:          {name: "Secret Door", rule: "TILE-14", label: "Secret Door", copies: "1 2"},
	TileServiceDuct:         {name: "Service Duct", rule: "TILE-15", label: "Duct", copies: "5 6"},
	TileStairs:              {name: "Stairs", rule: "TILE-16", label: "STAIRS", copies: "4 5 6*"},
	TileThermo:              {name: "Thermo", rule: "TILE-17", label: "Thermo", copies: "1 2 3*", class: alarmTile},
	TileWalkway:             {name: "Walkway", rule: "TILE-18", label: "Walkway", copies: "1 2* 3"},
}

var tileNames = enum.Of[Tile]("tile", tileRows[:], func(row tileRow) string { return hyphenate(row.name) })

// row returns the tile's row, which is that of a face-down tile for a made-up kind.
func (t Tile) row() *tileRow {
	if int(t) >= len(tileRows) {
		t = TileHidden
	}
	return &tileRows[t]
}

// Computer returns the Computer whose tokens cancel this tile's alarm, or
// TileHidden if it cannot be hacked.
func (t Tile) Computer() Tile { return t.row().computer }

// tileSet is a set of kinds of tile.
type tileSet uint32

var (
	computers  = tilesOfClass(computerTile)
	alarmTiles = tilesOfClass(alarmTile)
)

func (t Tile) only() tileSet      { return 1 << t }
func (k tileSet) has(t Tile) bool { return k&t.only() != 0 }

func tilesOfClass(class tileClass) (kinds tileSet) {
	for t, row := range tileRows {
		if row.class == class {
			kinds |= Tile(t).only()
		}
	}
	return kinds
}

// Face is what is printed on one tile.
type Face struct {
	Tile Tile `json:"tile"`
	// Digit is the tile's part in a combination, 1 to 6. A Safe has none.
	Digit uint8 `json:"digit,omitempty"`
}

// String returns the kind and the digit, such as "camera-2".
func (f Face) String() string {
	if f.Digit == 0 {
		return f.Tile.String()
	}
	return f.Tile.String() + "-" + strconv.Itoa(int(f.Digit))
}
