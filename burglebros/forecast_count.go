package burglebros

import (
	"slices"

	"example.com/heist/heist"
)

const (
	// maxForecastWork bounds the outcomes that one count goes through.
	maxForecastWork = 500_000
	// maxFrontier bounds the memory: so many worlds are played out before more are made.
	maxFrontier = 1024
)

// forecastPlan says what a forecaster supposes that the players do.
type forecastPlan struct {
	// warnOf is a move to play first, for its warnings. The count then stops when
	// the active burglar is to act. With none, he ends his actions.
	warnOf     Move
	skipsEvent bool
}

// mishaps is the harms, short of being seen, that a move's warnings tell of.
var mishaps = [...]EventKind{EventAlarm, EventBlocked, EventFall}

// risks is the chances that a forecaster adds up.
type risks struct {
	entered [maxCells]float64
	seen    [maxPlayers]float64
	anySeen float64
	caught  float64
	mishaps [len(mishaps)]float64 // that each happens before anybody is asked
	choices bool                  // somebody may be asked on the way
}

// forecaster plays the rest of a turn in every way, with the game's own rules.
type forecaster struct {
	env
	forecastPlan
	risks
	seat    heist.Seat // the active burglar's
	draws   odometer
	work    int
	scratch world // the one being played on
}

func newForecaster(g *Game, s *State, plan forecastPlan) *forecaster {
	f := &forecaster{forecastPlan: plan, seat: s.turn.seat}
	f.env = env{g, &f.draws, new(heist.Log[Event])}
	f.draws.g = g
	if f.warns() {
		f.draws.sampler = heist.Seeded(0)
	}
	return f
}

// world is one way that the turn has gone so far, with what has been counted in it.
type world struct {
	State
	entered cells
	seen    heist.Seats
	mishaps [len(mishaps)]bool
	asked   bool
}

func (f *forecaster) warns() bool { return f.warnOf.Kind != 0 }

func (f *forecaster) hasWorkLeft() bool { return f.work <= maxForecastWork }

// finished reports whether nothing that the forecaster counts can follow.
func (f *forecaster) finished(s *State) bool {
	if s.over() || s.burglar(f.seat).at == roof {
		return true
	}
	if s.phase != PhaseActions || s.turn.hiding != 0 || s.walk.next != LegNone {
		return false
	}
	return s.turn.stage == StageActions && f.warns() || s.turn.stage == StageGuards && s.nextGuard() == noFloor
}

// asks reports whether the players have a choice that the forecaster does not make for them.
func asks(s *State) bool { return s.phase != PhaseActions && s.phase != PhaseHide }

// playPiece plays a move, or with none the next small piece of the turn.
func (f *forecaster) playPiece(s *State, m Move) {
	f.draws.state = s
	if f.skipsEvent {
		s.turn.spent = maxActions
	}
	switch stage := s.turn.stage; {
	case m.Kind != 0:
		s.play(&f.env, &m)
	case s.phase == PhaseHide:
		s.answer(&f.env, &Move{Kind: MoveHide})
	case !s.advance(&f.env):
		s.endActions(&f.env)
	case stage != StageGuards && s.turn.stage == StageGuards:
		s.keepOnlyWhatGuardsMind(f.Game)
	}
	// A warning of an alarm depends on the floors that this would blank.
	if s.turn.stage == StageGuards && !f.warns() {
		s.retireGuards(f.Game)
	}
}

// path follows the turn for as long as it can go only one way.
func (f *forecaster) path(s State) []Room {
	for !f.finished(&s) && !asks(&s) && f.draws.used == 0 {
		f.playPiece(&s, Move{})
	}
	path := []Room{}
	for _, entry := range f.log.Entries() {
		if entry.Event.Kind == EventStep {
			path = append(path, entry.Event.At)
		}
	}
	return path
}

// count adds up every way that the turn can go. It returns false if there are too many.
func (f *forecaster) count(s State) (risks, bool) {
	var next frontier
	if start := (world{State: s}); f.warns() {
		f.branch(&start, f.warnOf, 1, &next)
	} else {
		next.add(&start, 1)
	}
	f.playOut(next)
	return f.risks, f.hasWorkLeft()
}

// playOut plays worlds to the end, a draw or choice at a time, so that those that turn out alike meet.
func (f *forecaster) playOut(now frontier) {
	for len(now.worlds) > 0 {
		var next frontier
		for i := 0; i < len(now.worlds) && f.hasWorkLeft(); i++ {
			answers := f.answers(&now.worlds[i])
			for _, answer := range answers {
				f.branch(&now.worlds[i], answer, now.odds[i]/float64(len(answers)), &next)
			}
		}
		now = next
	}
}

// answers returns the moves that a world's players may make, or one zero move if they are not asked.
func (f *forecaster) answers(w *world) []Move {
	if !asks(&w.State) {
		return []Move{{}}
	}
	f.choices = true
	w.asked = f.warns()
	return w.appendAnswers(f.Game, nil)
}

// branch plays a piece with each of its draws, and adds the worlds that are not finished to next.
func (f *forecaster) branch(from *world, m Move, odds float64, next *frontier) {
	w := &f.scratch
	for again := true; again && f.hasWorkLeft(); again = f.draws.turn() {
		f.work++
		*w = *from
		f.log.Truncate(0)
		f.draws.start(odds)
		f.playPiece(&w.State, m)
		f.playUpToDraw(&w.State)
		share := f.draws.odds
		f.tally(w, share)
		if !f.finished(&w.State) {
			next.add(w, share)
		}
		if len(next.worlds) == maxFrontier {
			f.playOutAside(next)
		}
	}
}

// playOutAside empties a full frontier in the middle of a branch.
func (f *forecaster) playOutAside(full *frontier) {
	wheels := f.draws
	f.draws = odometer{g: f.Game, sampler: wheels.sampler}
	f.playOut(*full)
	f.draws, *full = wheels, frontier{}
}

// playUpToDraw plays the pieces that can go only one way.
func (f *forecaster) playUpToDraw(s *State) {
	f.draws.shut = true
	for !f.finished(s) && !asks(s) && !f.draws.wanted {
		before, logged := *s, f.log.Len()
		f.playPiece(s, Move{})
		if f.draws.wanted {
			*s = before
			f.log.Truncate(logged)
		}
	}
	f.draws.shut, f.draws.wanted = false, false
}

// tally counts what has just happened in a world for the first time.
func (f *forecaster) tally(w *world, odds float64) {
	for _, entry := range f.log.Entries() {
		switch e := &entry.Event; e.Kind {
		case EventStep, EventReturn:
			f.tallyRoom(w, f.cellOf[e.At], odds)
		case EventSeen, EventHide:
			f.tallySighting(w, e.Seat, odds)
		case EventCaught:
			f.tallySighting(w, e.Seat, odds)
			f.caught += odds
		default:
			f.tallyMishap(w, e.Kind, odds)
		}
	}
	for floor := range w.guards {
		w.entered &^= f.floor[floor].when(!w.guards[floor].awake())
	}
}

func (f *forecaster) tallyRoom(w *world, c cell, odds float64) {
	if !f.warns() && !w.entered.has(c) {
		w.entered |= c.only()
		f.entered[c] += odds
	}
}

func (f *forecaster) tallySighting(w *world, who heist.Seat, odds float64) {
	if w.seen == 0 {
		f.anySeen += odds
	}
	if !w.seen.Has(who) {
		w.seen = w.seen.With(who)
		f.seen[who] += odds
	}
}

// tallyMishap serves only a move's warnings. A plain forecast leaves it out, so that more worlds meet.
func (f *forecaster) tallyMishap(w *world, kind EventKind, odds float64) {
	if i := slices.Index(mishaps[:], kind); i >= 0 && f.warns() && !w.asked && !w.mishaps[i] {
		w.mishaps[i] = true
		f.mishaps[i] += odds
	}
}
