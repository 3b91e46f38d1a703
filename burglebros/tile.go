package burglebros

import (
	"strconv"

	"example.com/heist/heist/enum"
)

// Tile is a kind of room tile.
type Tile uint8

// The kinds of tile. TileHidden is one that lies face down.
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
	tileKinds
)

var tileNames = enum.New[Tile]("tile", "hidden", "atrium", "camera", "fingerprint-computer", "laser-computer",
	"motion-computer", "deadbolt", "detector", "fingerprint", "foyer", "keypad", "laboratory", "laser", "lavatory",
	"motion", "safe", "secret-door", "service-duct", "stairs", "thermo", "walkway")

// String returns the tile's name, such as "secret-door".
func (t Tile) String() string { return tileNames.String(t) }

// MarshalText writes the tile's name.
func (t Tile) MarshalText() ([]byte, error) { return tileNames.Marshal(t) }

// UnmarshalText reads a tile's name.
func (t *Tile) UnmarshalText(text []byte) error { return tileNames.Unmarshal(t, text) }

// Computer returns the Computer whose tokens cancel this tile's alarm, or
// TileHidden if it cannot be hacked.
func (t Tile) Computer() Tile {
	switch t {
	case TileFingerprint:
		return TileFingerprintComputer
	case TileLaser:
		return TileLaserComputer
	case TileMotion:
		return TileMotionComputer
	}
	return TileHidden
}

// tileSet is a set of kinds of tile.
type tileSet uint32

const (
	computers  tileSet = 1<<TileFingerprintComputer | 1<<TileLaserComputer | 1<<TileMotionComputer
	windows    tileSet = 1<<TileFoyer | 1<<TileAtrium // a guard sees into these from elsewhere
	alarmTiles tileSet = 1<<TileCamera | 1<<TileDetector | 1<<TileFingerprint | 1<<TileLaser | 1<<TileMotion | 1<<TileThermo
)

func (k tileSet) has(t Tile) bool { return k>>(t&31)&1 != 0 }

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

// box lists every tile. Records store a tile's place in it, so the order is
// frozen. The Office Job leaves out those with a black circle.
var box = [...]struct {
	tile  Tile
	digit uint8
	black bool
}{
	{TileAtrium, 3, true}, {TileAtrium, 4, true},
	{TileCamera, 1, true}, {TileCamera, 2, false}, {TileCamera, 3, false}, {TileCamera, 6, false},
	{TileFingerprintComputer, 4, false}, {TileLaserComputer, 5, false}, {TileMotionComputer, 6, false},
	{TileDeadbolt, 1, true}, {TileDeadbolt, 2, false}, {TileDeadbolt, 3, false},
	{TileDetector, 4, true}, {TileDetector, 5, true}, {TileDetector, 6, true},
	{TileFingerprint, 4, false}, {TileFingerprint, 5, false}, {TileFingerprint, 6, true},
	{TileFoyer, 1, false}, {TileFoyer, 2, false},
	{TileKeypad, 4, false}, {TileKeypad, 5, true}, {TileKeypad, 6, false},
	{TileLaboratory, 3, false}, {TileLaboratory, 4, true},
	{TileLaser, 1, false}, {TileLaser, 2, false}, {TileLaser, 3, true},
	{TileLavatory, 5, false},
	{TileMotion, 1, false}, {TileMotion, 2, true}, {TileMotion, 3, false},
	{TileSafe, 0, false}, {TileSafe, 0, false}, {TileSafe, 0, true},
	{TileSecretDoor, 1, false}, {TileSecretDoor, 2, false},
	{TileServiceDuct, 5, false}, {TileServiceDuct, 6, false},
	{TileStairs, 4, false}, {TileStairs, 5, false}, {TileStairs, 6, true},
	{TileThermo, 1, false}, {TileThermo, 2, false}, {TileThermo, 3, true},
	{TileWalkway, 1, false}, {TileWalkway, 2, true}, {TileWalkway, 3, false},
}

// copiesOf holds, for each kind of tile, a bit for each of its places in the box.
var copiesOf = func() (copies [tileKinds]uint64) {
	for i, t := range box {
		copies[t.tile] |= 1 << i
	}
	return copies
}()

func faceOf(id int) Face { return Face{box[id].tile, box[id].digit} }
