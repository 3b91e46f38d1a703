package quake

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

// The levels of the seismic scale. They are more than a die apart, so one
// roll never crosses two.
const (
	levelRubble   = 18
	levelFire     = 28
	levelBoth     = 42
	levelGates    = 56
	levelPanic    = 70
	levelCollapse = 80
	levelEnd      = 98
)

var levels = [...]struct {
	at   int
	text string
}{
	{levelRubble, "rubble falls, and thieves in rooms may be stunned"},
	{levelFire, "fires break out"},
	{levelBoth, "more rubble falls and more fires break out"},
	{levelGates, "portcullises close, missions change and the Secret Chamber opens"},
	{levelPanic, "each gang loses an action point and the militiamen leave"},
	{levelCollapse, "thieves on the streets may be killed"},
	{levelEnd, "the district falls and the game ends"},
}

// levelAt gives, for each reading of the scale, the last level reached, or 0.
var levelAt = func() (table [256]uint8) {
	for _, level := range levels {
		for scale := level.at; scale < len(table); scale++ {
			table[scale] = uint8(level.at)
		}
	}
	return table
}()

func levelText(at int) string {
	for _, level := range levels {
		if level.at == at {
			return level.text
		}
	}
	return "nothing happens"
}

// nextLevel returns the first level above a reading, or 0 past the last.
func nextLevel(scale int) int {
	for _, level := range levels {
		if level.at > scale {
			return level.at
		}
	}
	return 0
}

// rollScale begins the turn of s.turn, and plays on to its first choice.
func (r *referee) rollScale(s *State) {
	before, die := levelAt[s.scale], r.roll("seismic die")
	s.scale += uint8(die)
	if r.log != nil {
		r.tell(Event{Kind: EventSeismic, Seat: s.turn, Roll: dice.Of(die), Amount: int(s.scale)})
	}
	level := levelAt[s.scale]
	if level == before {
		r.rollFires(s)
		return
	}
	r.tell(Event{Kind: EventLevel, Seat: s.turn, Amount: int(level)})
	switch level {
	case levelRubble, levelFire, levelBoth:
		r.askToken(s)
	case levelGates:
		s.phase = PhasePortcullis
	case levelPanic:
		for f := firstMilitiaman; f < figures; f++ {
			s.put(f, NoSpace)
		}
		r.rollFires(s)
	case levelCollapse:
		r.collapseStreets(s)
		r.rollFires(s)
	default:
		r.finish(s)
	}
}

// tokens returns how many tokens the level just reached hands out.
func (g *Game) tokens(s *State) int {
	switch levelAt[s.scale] {
	case levelRubble, levelFire:
		return int(g.players)
	case levelBoth:
		return 2 * int(g.players)
	}
	return 0
}

// token says what token number s.step of the level is, and who places it.
func (g *Game) token(s *State) (Phase, heist.Seat) {
	switch step := int(s.step); levelAt[s.scale] {
	case levelRubble:
		return PhaseRubble, g.after(s.turn, step)
	case levelFire:
		return PhaseFire, g.after(s.turn, step)
	default:
		return PhaseRubble + Phase(step%2), g.after(s.turn, step/2)
	}
}

// askToken waits for the next token that has a place, or goes on with the turn.
func (r *referee) askToken(s *State) {
	for ; int(s.step) < r.tokens(s); s.step++ {
		phase, seat := r.token(s)
		if s.phase = phase; !r.spots(s).Empty() {
			return
		}
		r.tell(Event{Kind: EventSkip, Seat: seat, Name: phase.String()})
	}
	s.step = 0
	if levelAt[s.scale] == levelRubble {
		r.shakeRooms(s)
	}
	r.rollFires(s)
}

func (r *referee) placeHazard(s *State, at Space) {
	kind := EventRubble
	if s.phase == PhaseFire {
		kind = EventFire
	}
	r.tell(Event{Kind: kind, Seat: s.due, At: at})
	s.hazards = s.hazards.Or(at.only())
	s.step++
	r.askToken(s)
}

func (r *referee) closeExit(s *State, at Space) {
	r.tell(Event{Kind: EventPortcullis, Seat: s.due, At: at})
	if s.gates = s.gates.Or(at.only()); s.gates.Len() == r.config.Portcullises {
		r.dealMissions(s)
		r.rollFires(s)
	}
}

func (r *referee) shakeRooms(s *State) {
	for rest := s.inside; rest != 0; rest = rest.others() {
		if f := rest.first(); s.at[f].in(r.rooms) {
			die := r.roll(r.tremorDraws[f])
			if r.tellOf(s, f, EventTremor, die); die <= 3 {
				r.stun(s, f)
			}
		}
	}
}

func (r *referee) collapseStreets(s *State) {
	for rest := s.inside; rest != 0; rest = rest.others() {
		if f := rest.first(); s.at[f].in(r.streets) {
			die := r.roll(r.tremorDraws[f])
			if r.tellOf(s, f, EventTremor, die); die <= 4 {
				r.kill(s, f)
				r.loseLoad(s, f)
			}
		}
	}
}
