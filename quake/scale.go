package quake

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

// The levels of the seismic scale. They are more than a die apart, so one
// roll never crosses two.
const (
	levelRubble     = 18
	levelFire       = 28
	levelAftershock = 42
	levelGates      = 56
	levelTower      = 70
	levelWave       = 80
	levelEnd        = 98
)

// A tremor die up to these stuns a thief at level 18, and kills it at level 80.
const tremorStuns, waveKills = 3, 4

// level is one row of the scale's table.
type level struct {
	at   int
	text string
	// tokens holds what each player places, as the phases that ask for it.
	tokens []Phase
}

var levels = [...]level{
	{0, "nothing happens", nil},
	{levelRubble, "rubble falls, and thieves in rooms may be stunned", []Phase{PhaseRubble}},         // LEVEL-18
	{levelFire, "fires break out", []Phase{PhaseFire}},                                               // LEVEL-28
	{levelAftershock, "more rubble falls and more fires break out", []Phase{PhaseRubble, PhaseFire}}, // LEVEL-42
	{levelGates, "portcullises close, missions change and the Secret Chamber opens", nil},
	{levelTower, "each gang loses an action point and the militiamen leave", nil},
	{levelWave, "thieves on the streets may be killed", nil},
	{levelEnd, "the district falls and the game ends", nil},
}

// levelIndex returns the row of the last level that a reading has reached.
func levelIndex(scale int) int {
	i := 0
	for i+1 < len(levels) && levels[i+1].at <= scale {
		i++
	}
	return i
}

func (s *State) level() *level { return &levels[levelIndex(int(s.scale))] }

// rollScale is SCALE-1 and SCALE-2. It begins the turn of s.turn, and plays on
// to its first choice.
func (e *env) rollScale(s *State) {
	before, die := int(s.scale), e.roll("seismic die")
	s.scale += uint8(die)
	e.tell(Event{Kind: EventSeismic, Seat: s.turn, Roll: dice.Of(die), Amount: int(s.scale)})
	reached := s.level().at
	if reached <= before {
		e.rollFires(s)
		return
	}
	e.tell(Event{Kind: EventLevel, Seat: s.turn, Amount: reached})
	switch reached {
	case levelRubble, levelFire, levelAftershock:
		e.askToken(s)
	case levelGates:
		s.phase = PhasePortcullis
	case levelTower:
		s.dismissMilitia()
		e.rollFires(s)
	case levelWave:
		e.sweepStreets(s)
		e.rollFires(s)
	case levelEnd: // LEVEL-98
		e.finish(s)
	}
}

// tokenCount returns how many tokens the level just reached hands out.
func (g *Game) tokenCount(s *State) int { return len(s.level().tokens) * int(g.players) }

// nextToken is SCALE-3: it says what the level's token number s.step is, and
// who places it. The step must be below tokenCount.
func (g *Game) nextToken(s *State) (Phase, heist.Seat) {
	each, step := s.level().tokens, int(s.step)
	return each[step%len(each)], g.seatAfter(s.turn, step/len(each))
}

// placesForToken is the limit of RUBBLE-1 and FIRE-1: a space with no figure
// and no token.
func (g *Game) placesForToken(s *State, among area) area {
	return among.AndNot(s.occupied).AndNot(s.hazards)
}

func (g *Game) rubble(s *State) area { return s.hazards.And(g.streets) }
func (g *Game) fires(s *State) area  { return s.hazards.And(g.rooms) }

// askToken waits for the next token that has a place, or goes on with the turn.
func (e *env) askToken(s *State) {
	for ; int(s.step) < e.tokenCount(s); s.step++ {
		phase, seat := e.nextToken(s)
		s.phase = phase
		if !e.places(s).Empty() {
			return
		}
		e.tell(Event{Kind: EventSkip, Seat: seat, Name: phase.String()})
	}
	s.step = 0
	if s.level().at == levelRubble {
		e.shakeRooms(s)
	}
	e.rollFires(s)
}

func (e *env) placeToken(s *State, token EventKind, at Space) {
	e.tell(Event{Kind: token, Seat: s.due, At: at})
	s.hazards = s.hazards.Or(at.only())
	s.step++
	e.askToken(s)
}

func (e *env) rollTremor(s *State, f Figure) int {
	return e.rollFor(s, f, EventTremor, e.tremorDraws[f]) + e.perksOf(s, f).hazardBonus()
}

// shakeRooms is the second half of LEVEL-18. By SCALE-4 it spares militiamen,
// and the places outside the district.
func (e *env) shakeRooms(s *State) {
	for f := range s.inside.all() {
		if s.at[f].in(e.rooms) && e.rollTremor(s, f) <= tremorStuns {
			e.stun(s, f)
		}
	}
}

// closeExit places a portcullis. The rest of LEVEL-56 follows the last of them.
func (e *env) closeExit(s *State, at Space) {
	e.tell(Event{Kind: EventPortcullis, Seat: s.due, At: at})
	s.gates = s.gates.Or(at.only())
	if s.gates.Len() == e.config.Portcullises {
		e.dealMissions(s)
		e.rollFires(s)
	}
}

// dismissMilitia is half of LEVEL-70. The other half is in openTurn.
func (s *State) dismissMilitia() {
	for f := firstMilitiaman; f < figures; f++ {
		s.put(f, NoSpace)
	}
}

// sweepStreets is LEVEL-80.
func (e *env) sweepStreets(s *State) {
	for f := range s.inside.all() {
		if s.at[f].in(e.streets) && e.rollTremor(s, f) <= waveKills {
			e.kill(s, f)
			e.loseLoad(s, f)
		}
	}
}
