package burglebros

import "example.com/heist/heist"

type opaque = heist.Opaque

// The limits that keep a state small (LIMIT-1).
const (
	maxStealth    = 99
	maxActions    = 99
	maxRoomTokens = 15
	maxFailures   = 15
	maxTrail      = 12
	maxLoose      = 10
	maxBuried     = 48
	maxEffects    = 8
)

// State is a game at one moment. It is a plain value: copy it to clone it and
// compare it with ==. Read it through [Game.View], and save it with
// [Game.Position].
type State struct {
	opaque
	open     ways
	hidden   cells // face-down tiles
	alarms   cells
	marked   cells // digits that have been rolled
	opened   cells // open Safes, unlocked Keypads and emptied Laboratories
	disabled cells // by the Crowbar
	holes    cells // the lower ends of the Thermal Bomb's stairs
	patrol   cells // patrol cards not seen since their shuffle, those set aside too
	// These follow from the face-up tiles, and spare each Move a search of them.
	flights, deadbolts, doors, ducts cells // Stairs, Deadbolts, Secret Doors and Service Ducts
	unseen                           tileIDs
	stock                            pile // tools, loot and events not seen since their shuffle
	discards                         pile
	burglars                         [maxPlayers]burglar
	ask                              question

	stamp     uint32
	cast      cast
	turn      turn
	walk      walk
	guards    [maxFloors]guard
	phase     Phase
	gap       cell // on the lowest floor
	entrance  cell
	crow      cell
	safesOpen uint8
	cursed    bool // the Cursed Goblet lies untouched
	// effects has a place for each card that lasts a round. It holds the
	// owner's seat plus 1, or 0 while the card is not in force.
	effects [maxEffects]heist.Seat
	owed    [maxFloors]slots
	top     [crystalBallCards]Card // the known top of the event deck
	// buried holds what the Spotter has put under a deck. He plays only one
	// side, so the event deck and the patrol decks can share the room.
	buried [maxBuried]uint8
	loose  looseCards
	spaces [roof + 1]space
}

type burglar struct {
	hand      Cards // tools and loot
	at        cell
	stealth   uint8
	character Character
	token     bool // the advanced Hacker's hack token, or the advanced Juicer's alarm
}

func (b *burglar) holds(c Card) bool   { return b.hand.Has(c) }
func (b *burglar) inside() bool        { return b.at < nowhere }
func (b *burglar) is(c Character) bool { return b.character == c }

type guard struct {
	at      cell // nowhere while he sleeps or is lost
	goal    cell // equal to at while alarms tie for it
	top     cell // the known top of his patrol deck
	die     uint8
	steps   uint8 // left in the phase under way
	waiting bool  // his phase is still to come this turn
	donuts  bool
	lost    bool // a Lost Visual card has taken him off the board
}

func (gd *guard) present() bool  { return gd.at != nowhere }
func (gd *guard) awake() bool    { return gd.present() || gd.lost }
func (gd *guard) hasMoves() bool { return gd.waiting || gd.steps > 0 }

// turn is all that is forgotten when the next turn starts.
type turn struct {
	declined     heist.Seats // who has turned down a trade
	hiding       heist.Seats // who has been seen, and has yet to say how he pays
	seat         heist.Seat
	stage        Stage
	actions      uint8
	spent        uint8
	event        Card
	acted        bool
	abilityUsed  bool
	invisible    bool
	entering     bool // the burglar has come in by the entrance, and taken no action yet
	armed        bool // the burglar has entered the Motion tile that he is on
	debt         bool // the Acrobat has moved in with a guard
	keypadFailed bool // some Keypad has a count of failures to clear
	trail        trail
}

// question is the detail of the choice that the phase asks for.
type question struct {
	cards  Cards
	roll   uint32     // a dice.Roll, of the few dice that a Safe has
	seat   heist.Seat // who must answer
	other  heist.Seat // whom the Rook moves
	room   cell
	placed uint8 // the events, or the Virus's tokens, that are settled
}

// space is what lies in one room.
type space struct {
	face   uint8 // the kind of tile, above three bits for its digit
	tokens uint8 // the count, above four bits for stealth tokens
}

const (
	digitBits   = 3
	stealthBits = 4
)

func spaceOf(f Face) space { return space{face: uint8(f.Tile)<<digitBits | f.Digit} }

func (p space) tile() Tile     { return Tile(p.face >> digitBits) }
func (p space) digit() uint8   { return p.face % (1 << digitBits) }
func (p space) stealth() uint8 { return p.tokens % (1 << stealthBits) }

// count is the dice on a Safe, the hack tokens on a Computer, or this turn's failures at a Keypad.
func (p space) count() uint8 { return p.tokens >> stealthBits }

func (p *space) setStealth(n uint8) { p.tokens = p.count()<<stealthBits | n }
func (p *space) setCount(n uint8)   { p.tokens = n<<stealthBits | p.stealth() }

func (s *State) tile(c cell) Tile                { return s.spaces[c].tile() }
func (s *State) burglar(who heist.Seat) *burglar { return &s.burglars[who] }
func (s *State) active() *burglar                { return s.burglar(s.turn.seat) }
func (s *State) guardOf(g *Game, c cell) *guard  { return &s.guards[g.floorOf[c]] }
func (s *State) over() bool                      { return s.phase == PhaseOver }

// activeFloor returns the floor of the active burglar.
func (s *State) activeFloor(g *Game) int { return g.floorOf[s.active().at] }

// rooms returns every cell but the gap.
func (s *State) rooms(g *Game) cells { return g.every &^ g.shaft[s.gap] }

func (s *State) faceUp(g *Game) cells { return s.rooms(g) &^ s.hidden }

// adjacent returns the rooms that share a side with c, with no wall on it.
func (s *State) adjacent(g *Game, c cell) cells { return g.around(s.open, c.only()) }

// neighbours returns the rooms that share a side with c, whatever the walls.
func (s *State) neighbours(g *Game, c cell) cells { return g.beside[c] & s.rooms(g) }

// find returns the face-up tiles of some kinds.
func (s *State) find(g *Game, kinds tileSet) cells { return s.among(s.faceUp(g), kinds) }

// among returns those of the rooms whose tiles are of some kinds.
func (s *State) among(rooms cells, kinds tileSet) (found cells) {
	for c := range rooms.all() {
		if kinds.has(s.tile(c)) {
			found |= c.only()
		}
	}
	return found
}

// guarded returns the rooms that have a guard.
func (s *State) guarded() (rooms cells) {
	for f := range s.guards {
		rooms |= s.guards[f].at.only()
	}
	return rooms
}

// occupied returns the rooms that have a burglar.
func (s *State) occupied() (rooms cells) {
	for i := range s.burglars {
		rooms |= s.burglars[i].at.only()
	}
	return rooms & inside
}

// within returns the seats whose burglars are in any of the cells.
func (s *State) within(rooms cells) (seats heist.Seats) {
	for i := range s.burglars {
		if rooms.has(s.burglars[i].at) {
			seats = seats.With(heist.Seat(i))
		}
	}
	return seats
}

// others returns the burglars in the building, but for the active one.
func (s *State) others() heist.Seats { return s.within(inside).Without(s.turn.seat) }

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
