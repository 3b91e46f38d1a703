package quake

import (
	"example.com/heist/heist"
	"example.com/heist/heist/deck"
	"example.com/heist/heist/enum"
)

// Phase is what the game is asking for.
type Phase uint8

// The phases. A state that the game did not make is in PhaseOver.
const (
	PhaseOver       Phase = iota // nothing: the game has ended
	PhaseDraft                   // a piece of equipment, or a pass
	PhaseDeploy                  // an exit for a thief to start on
	PhaseRubble                  // a street for rubble
	PhaseFire                    // a room for fire
	PhasePortcullis              // an exit to close
	PhaseDrop                    // a room for a burnt thief's treasure
	PhaseMilitia                 // which militiaman to roll for
	PhasePatrol                  // where that militiaman goes
	PhaseAct                     // the gang's actions
	PhaseGamble                  // one more roll in the Den, or a pass
	PhaseReroll                  // the scroll's second roll, or a pass
	PhaseEmerge                  // where the Secret Chamber puts the thief
	PhaseAttack                  // the attacker's fight card, or a pass
	PhaseDefend                  // the defender's fight card, or a pass
	PhaseSpoils                  // what the winner takes
	PhasePush                    // where the loser flees
	phaseCount
)

var phases = enum.New[Phase]("phase", "over", "draft", "deploy", "rubble", "fire", "portcullis", "drop",
	"militia", "patrol", "act", "gamble", "reroll", "emerge", "attack", "defend", "spoils", "push")

// String returns the phase's name, such as "patrol".
func (p Phase) String() string { return phases.String(p) }

// MarshalText writes the phase's name.
func (p Phase) MarshalText() ([]byte, error) { return phases.Marshal(p) }

// UnmarshalText reads a phase's name.
func (p *Phase) UnmarshalText(text []byte) error { return phases.Unmarshal(p, text) }

func (p Phase) inSetup() bool { return p == PhaseDraft || p == PhaseDeploy }
func (p Phase) inFight() bool { return p >= PhaseAttack }

type opaque = heist.Opaque

// State is one moment of a game, secrets and all. Copy it and compare it
// freely. Read it with [Game.View], and save it with [Game.Position].
type State struct {
	opaque
	stamp uint32
	phase Phase
	// turn is the seat that made the last seismic roll, and due the one to move.
	turn, due heist.Seat
	scale     uint8

	// hazards is rubble where it covers a street, and fire where it covers a room.
	hazards, gates area
	// occupied is the district's part of at, kept so that no walk has to build it.
	occupied area

	hands          [maxPlayers]uint64
	arcana         deck.Deck[uint64]
	missions       deck.Deck[uint32]
	faceUp         uint32
	sold, lost     uint32
	activation     activation
	inside         crowd
	escaped, dead  crowd
	stunned, spent crowd // spent thieves cannot be activated again this turn
	ducats         [maxPlayers]uint16
	loads          [firstMilitiaman]load
	chests         chests
	at             [figures]Space
	gear           [maxPlayers][picks]gear
	fight          fight
	patrol         Figure // the militiaman who is moving or fighting
	points         uint8
	step           uint8 // picks or tokens so far, in a round of them
	die            uint8 // the militiaman's, or the Secret Chamber's first
	pot            uint8
	fulfilled      bool
}

// activation is the thief who is acting, and what it has used up.
type activation struct {
	boosts       uint32 // bit n: a card of kind n was played on it
	thief        Figure
	moved, acted bool
	steps        uint8 // left of a move that gas has not halted
}

// gear is one pick of the draft. Its holder is NoFigure if there was none.
type gear struct {
	holder Figure
	item   uint8 // the piece, and brokenMark
}

const brokenMark = 1 << 7

func gearOf(holder Figure, piece uint8, broken bool) gear {
	return gear{holder, piece | uint8(bit(broken))*brokenMark}
}

func (held gear) piece() uint8 { return held.item % maxKinds }
func (held gear) broken() bool { return held.item >= brokenMark }

// chests holds four bits for each room: the type of its treasure plus 1, or 0.
type chests [maxRooms / 2]uint8

func (c *chests) in(room uint8) uint8 { return c[room/2] >> (room % 2 * 4) & 15 }

func (c *chests) set(room, chest uint8) {
	shift := room % 2 * 4
	c[room/2] = c[room/2]&^(15<<shift) | chest<<shift
}

// fight is a fight under way. The attacker is State.attacker.
type fight struct {
	defender    Figure
	from        Space
	card        uint8 // the kind of the attacker's card plus 1, or 0
	attackerWon bool
}

// put moves a figure, to NoSpace if it leaves the board.
func (s *State) put(f Figure, to Space) {
	s.occupied = s.occupied.AndNot(s.at[f].only())
	if s.at[f] = to; to.inDistrict() {
		s.occupied = s.occupied.Or(to.only())
	}
}

// thiefAt returns the first thief on a space, or NoFigure.
func (s *State) thiefAt(at Space) Figure {
	for rest := s.inside; rest != 0; rest = rest.others() {
		if s.at[rest.first()] == at {
			return rest.first()
		}
	}
	return NoFigure
}

// maxDucats is beyond any game's reach, and keeps a made-up position from overflowing.
const maxDucats = 9999

func (s *State) earn(seat heist.Seat, n int) {
	s.ducats[seat] = uint16(min(int(s.ducats[seat])+n, maxDucats))
}

// pay takes n ducats, or all that the seat has, and returns how many it took.
func (s *State) pay(seat heist.Seat, n int) int {
	n = min(n, int(s.ducats[seat]))
	s.ducats[seat] -= uint16(n)
	return n
}

const baseCombat, baseMove, baseMind = 2, 4, 4

// helps returns what a pick gives a thief. It is written to need no branch.
func (g *Game) helps(held *gear, f Figure) perks {
	p := g.pieces[held.piece()]
	if held.holder != f {
		p = 0
	}
	if held.broken() {
		p = 0
	}
	return p
}

// perksOf adds up a thief's skill, equipment and the cards played on it.
func (g *Game) perksOf(s *State, f Figure) perks {
	p := g.skills[f]
	held := &s.gear[(f-1)/gangSize%maxPlayers]
	p += g.helps(&held[0], f) + g.helps(&held[1], f)
	if s.activation.boosts != 0 && f == s.activation.thief {
		p += g.boosted(s)
	}
	return p
}
