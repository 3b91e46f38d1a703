package burglebros

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

type opaque = heist.Opaque

// The limits that keep a state small (LIMIT-1).
const (
	maxStealth    = 99
	maxActions    = 99
	maxRoomTokens = 15
	maxFailures   = 15
	maxTrail      = 12
	maxLoose      = 10
)

// State is a game at one moment. It is a plain value: copy it to clone it and
// compare it with ==. Read it through [Game.View], and save it with
// [Game.Position].
type State struct {
	opaque
	open     ways
	hidden   cells // face-down tiles
	alarms   cells
	marked   cells
	opened   cells // open Safes, unlocked Keypads and emptied Laboratories
	disabled cells // by the Crowbar
	holes    cells // the lower ends of the Thermal Bomb's stairs
	patrol   cells // patrol cards not seen since their shuffle, trimmed ones too
	unseen   uint64
	stock    Cards // cards not seen since their shuffle
	discards Cards
	buried   burials

	// These follow from the tiles and holes, and spare most moves a search of them.
	deadbolts cells
	linked    cells // rooms from which a Move or Peek may reach more than the adjacent ones

	stamp    uint32
	cast     cast
	burglars [maxPlayers]burglar
	ask      question
	turn     turn
	walk     walk
	guards   [maxFloors]guard

	phase     Phase
	gap       cell // on the lowest floor
	entrance  cell
	crow      cell
	effects   effects
	safesOpen uint8
	rebuilt   bool // the walls are not those of the blank table
	cursed    bool // the Cursed Goblet lies untouched
	hacks     [3]uint8
	owed      [maxFloors]slots
	top       [3]Card // the known top of the event deck
	loose     [maxLoose]looseCard
	tiles     [roof + 1]face
	tokens    [maxCells / 2]uint8 // stealth tokens, four bits to a cell
}

type burglar struct {
	hand      uint32 // tools and loot, as the low half of Cards
	at        cell
	stealth   uint8
	character Character
	token     bool // the advanced Hacker's hack token, or the advanced Juicer's alarm
}

func (b *burglar) cards() Cards        { return Cards(b.hand) }
func (b *burglar) holds(c Card) bool   { return b.cards().Has(c) }
func (b *burglar) gain(cards Cards)    { b.hand |= uint32(cards) }
func (b *burglar) lose(cards Cards)    { b.hand &^= uint32(cards) }
func (b *burglar) inside() bool        { return b.at < nowhere }
func (b *burglar) is(c Character) bool { return b.character == c }

type guard struct {
	at      cell // nowhere while he sleeps
	goal    cell // equal to at while he waits to be aimed
	top     cell // the known top of his patrol deck
	die     uint8
	steps   uint8 // left in the phase under way
	waiting bool  // his phase is still to come this turn
	donuts  bool
}

func (gd *guard) awake() bool { return gd.at != nowhere }

// turn is all that is forgotten when the next turn starts.
type turn struct {
	declined  heist.Seats
	seat      heist.Seat
	stage     Stage
	actions   uint8
	spent     uint8
	event     Card
	acted     bool
	used      bool // a once-a-turn ability
	invisible bool
	armed     bool // the burglar has entered the Motion tile that he is on
	debt      bool
	failures  [3]uint8 // at each Keypad, by its digit
	trail     trail
}

// only returns the set of just the active seat.
func (t *turn) only() heist.Seats { return 1 << (t.seat & (maxPlayers - 1)) }

// question is the detail of the choice that the phase asks for.
type question struct {
	about  uint32 // the roll in PhaseStethoscope, and otherwise any cards
	seat   heist.Seat
	room   cell
	placed uint8
}

func (q question) cards() Cards    { return Cards(q.about) }
func (q question) roll() dice.Roll { return dice.Roll(q.about) }

// face is a face-up tile: its kind, and below that its digit. A Safe has no
// digit, and keeps its dice there.
type face uint8

func (f face) tile() Tile    { return Tile(f >> 3) }
func (f face) number() uint8 { return uint8(f & 7) }

func (s *State) tile(c cell) Tile                { return s.tiles[c].tile() }
func (s *State) burglar(who heist.Seat) *burglar { return &s.burglars[who&(maxPlayers-1)] }
func (s *State) active() *burglar                { return s.burglar(s.turn.seat) }
func (s *State) guardOf(g *Game, c cell) *guard  { return &s.guards[g.floorOf[c&63]] }

// rooms returns every cell but the gap.
func (s *State) rooms(g *Game) cells { return g.every &^ g.shaft[s.gap&63] }

func (s *State) faceUp(g *Game) cells { return s.rooms(g) &^ s.hidden }

func (s *State) adjacent(g *Game, c cell) cells {
	if s.rebuilt {
		return g.around(s.open, c.bit())
	}
	return g.exits[c&63]
}

// neighbours is adjacent, whatever the walls.
func (s *State) neighbours(g *Game, c cell) cells { return g.beside[c&63] & s.rooms(g) }

// find returns the face-up tiles of some kinds.
func (s *State) find(g *Game, kinds tileSet) cells { return s.among(s.faceUp(g), kinds) }

// among returns those of the cells whose tiles are of some kinds.
func (s *State) among(m cells, kinds tileSet) (found cells) {
	for ; m != 0; m &= m - 1 {
		if kinds.has(s.tile(m.first())) {
			found |= m & -m
		}
	}
	return found
}

func (s *State) guarded() cells {
	return (s.guards[0].at.bit() | s.guards[1].at.bit() | s.guards[2].at.bit()) & inside
}

// occupied returns the cells with a burglar. An empty seat's is nowhere.
func (s *State) occupied() cells {
	return (s.burglars[0].at.bit() | s.burglars[1].at.bit() | s.burglars[2].at.bit() | s.burglars[3].at.bit()) & inside
}

// within returns the seats whose burglars are in any of the cells.
func (s *State) within(m cells) heist.Seats {
	b := &s.burglars
	return heist.Seats(m>>(b[0].at&63)&1 | m>>(b[1].at&63)&1<<1 | m>>(b[2].at&63)&1<<2 | m>>(b[3].at&63)&1<<3)
}

// others returns the burglars in the building, but for the active one.
func (s *State) others(g *Game) heist.Seats { return s.within(g.every) &^ s.turn.only() }

// playing returns the burglar with that side of a character, or nil.
func (s *State) playing(who Character) *burglar {
	for i := range s.burglars {
		if s.burglars[i].is(who) {
			return &s.burglars[i]
		}
	}
	return nil
}

// holder returns the first burglar who holds the card, or nil.
func (s *State) holder(card Card) *burglar {
	for i := range s.burglars {
		if s.burglars[i].holds(card) {
			return &s.burglars[i]
		}
	}
	return nil
}

func (s *State) tokensAt(c cell) uint8 { return s.tokens[c/2] >> (c % 2 * 4) & 15 }

func (s *State) setTokens(c cell, n uint8) {
	shift := c % 2 * 4
	s.tokens[c/2] = s.tokens[c/2]&^(15<<shift) | min(n, maxRoomTokens)<<shift
}

// hacksOn returns the count of hack tokens on a kind of Computer.
func (s *State) hacksOn(computer Tile) *uint8 { return &s.hacks[computer-TileFingerprintComputer] }

// failuresAt returns the count of this turn's failed rolls at a Keypad.
func (s *State) failuresAt(keypad cell) *uint8 { return &s.turn.failures[s.tiles[keypad].number()%3] }
