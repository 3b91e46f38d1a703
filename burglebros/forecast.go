package burglebros

import (
	"fmt"

	"example.com/heist/heist"
)

// Forecast is what the guards will do if the active burglar ends his actions now.
type Forecast struct {
	// Path is the rooms that the guard will step into, in order, up to the first
	// unknown patrol card or open choice. It supposes that an event which
	// nobody has seen yet changes nothing.
	Path []Room `json:"path"`
	// Rooms is each room that a guard may step or jump into before the next
	// turn, in the order of the board. It counts every event and patrol card.
	Rooms []RoomChance `json:"rooms"`
	// Caught is the chance that the game is lost before the next turn.
	Caught float64 `json:"caught"`
	// Event is true if an event will be drawn first.
	Event bool `json:"event"`
	// Choices is true if the players may have a choice on the way. Each of its
	// answers is counted as equally likely.
	Choices bool `json:"choices"`
	// Exact is false only if the event could turn out in too many ways to
	// count, as a Brown Out with many alarms can. The chances then leave it out.
	Exact bool `json:"exact"`
}

// RoomChance is the chance, from 0 to 1, that a guard enters a room at least once.
type RoomChance struct {
	At     Room    `json:"at"`
	Chance float64 `json:"chance"`
}

// maxForecastWork bounds the outcomes that one count goes through.
const maxForecastWork = 500_000

// Forecast works out the rest of the turn by playing every way that it can go,
// so its chances are exact but for the rounding of floats. Before the first
// turn and after the last it is empty. In Fort Knox it takes a floor's lone
// Safe or Stairs for that floor's own.
func (g *Game) Forecast(v View) (Forecast, error) {
	var l loader
	if err := l.load(g, &v.Table, nil); err != nil {
		return Forecast{}, fmt.Errorf("the view is not valid: %w", err)
	}
	out := Forecast{Path: []Room{}, Rooms: []RoomChance{}, Exact: true}
	if l.phase == PhaseEntrance || l.phase == PhaseOver {
		return out, nil
	}
	out.Event = l.turn.stage <= StageEvent && l.eventDue()
	out.Path = newForecaster(g, l.top[0] == NoCard).path(l.State)
	f := newForecaster(g, false)
	if out.Exact = f.count(l.State); !out.Exact {
		if f = newForecaster(g, true); !out.Event || !f.count(l.State) {
			return Forecast{}, fmt.Errorf("%w: the limit of a forecast is %d", heist.ErrTooManyOutcomes, maxForecastWork)
		}
	}
	out.Caught, out.Choices = min(f.caught, 1), f.choices
	for c, chance := range f.entered {
		if chance > 0 {
			out.Rooms = append(out.Rooms, RoomChance{g.roomOf[c], min(chance, 1)})
		}
	}
	return out, nil
}

// forecaster plays the end of a turn in small pieces, with the game's own rules.
type forecaster struct {
	env
	draws     odometer
	skipEvent bool
	work      int
	entered   [maxCells]float64
	caught    float64
	choices   bool
}

func newForecaster(g *Game, skipEvent bool) *forecaster {
	f := &forecaster{skipEvent: skipEvent}
	f.env = env{g, &f.draws, new(heist.Log[Event])}
	return f
}

// world is one way that the turn has gone so far.
type world struct {
	State
	entered cells
}

// piece plays the next small part of the turn, and reports whether any is left.
func (f *forecaster) piece(s *State, answer Move) bool {
	e, b := &f.env, s.active()
	switch {
	case s.phase != PhaseActions:
		s.answer(e, &answer)
	case s.unaimed() >= 0:
		s.pose(PhaseAim, s.turn.seat, nowhere)
	case s.walk.next != LegNone:
		s.walkOn(e)
	case s.turn.stage == StageActions:
		s.turn.stage = StageThermo
	case s.turn.stage != StageGuards:
		if f.skipEvent {
			s.turn.spent = maxActions
		}
		if s.advance(e); s.turn.stage == StageGuards {
			s.keepOnlyWhatGuardsMind(f.Game)
		}
	default:
		return s.paceFirstGuard(e) && s.phase != PhaseOver
	}
	return s.phase != PhaseOver && b.at != roof
}

// paceFirstGuard is one move of march. A guard who has finished is put to sleep
// and not aimed, since no draw of his can matter any more. It reports whether
// some guard has moves left.
func (s *State) paceFirstGuard(e *env) (more bool) {
	paced := false
	for f := range s.guards {
		gd := &s.guards[f]
		if !paced && (gd.waiting || gd.steps > 0) {
			if paced = true; gd.waiting {
				s.startPhase(e, f)
			}
			if gd.steps > 0 {
				s.pace(e, f)
			}
			if gd.steps > 0 {
				s.aimIfThere(e, f)
			}
		}
		if gd.waiting || gd.steps > 0 {
			more = true
			continue
		}
		*gd = guard{at: nowhere, goal: nowhere, top: nowhere}
		s.alarms &^= e.floor[f]
		s.patrol &^= e.floor[f]
	}
	return more
}

// keepOnlyWhatGuardsMind blanks what cannot change a guard's phase, so that the
// many events and reveals that make no difference lead to one world.
func (s *State) keepOnlyWhatGuardsMind(g *Game) {
	kept := State{
		open: s.open, rebuilt: s.rebuilt, alarms: s.alarms, disabled: s.disabled, patrol: s.patrol, cast: s.cast, guards: s.guards, phase: s.phase,
		ask: s.ask, gap: s.gap, crow: s.crow, stamp: s.stamp, turn: turn{seat: s.turn.seat, stage: StageGuards},
		effects: effects{effectEMP: s.effects[effectEMP], effectVideoLoop: s.effects[effectVideoLoop]},
	}
	if s.turn.event == CardEspresso || s.turn.event == CardDaydreaming {
		kept.turn.event = s.turn.event
	}
	if s.cast.has(Spotter) {
		kept.buried = s.buried
	}
	for c := range s.find(g, 1<<TileCamera).all() {
		kept.tiles[c] = face(TileCamera) << 3
	}
	for i, b := range s.burglars {
		kept.burglars[i] = burglar{at: b.at, stealth: b.stealth}
		if b.inside() {
			kept.setTokens(b.at, s.tokensAt(b.at))
		}
		if tile := s.tile(b.at); windows.has(tile) {
			kept.tiles[b.at] = face(tile) << 3
		}
	}
	*s = kept
}

// path follows the turn for as long as it can go only one way.
func (f *forecaster) path(s State) []Room {
	for more := true; more && s.phase == PhaseActions && f.draws.used == 0; {
		more = f.piece(&s, Move{})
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
func (f *forecaster) count(s State) bool {
	var now, marching frontier
	now.add(world{State: s}, 1)
	for len(now.worlds) > 0 || len(marching.worlds) > 0 {
		// Worlds wait for each other before the guards move, so that more of them meet.
		if len(now.worlds) == 0 {
			now, marching = marching, frontier{}
		}
		var next frontier
		for i := 0; i < len(now.worlds) && f.work <= maxForecastWork; i++ {
			from := &now.worlds[i]
			f.branch(from, now.odds[i], func(w *world, odds float64) {
				if w.turn.stage == StageGuards && from.turn.stage != StageGuards {
					marching.add(*w, odds)
				} else {
					next.add(*w, odds)
				}
			})
		}
		if now = next; f.work > maxForecastWork {
			return false
		}
	}
	return true
}

// branch plays one piece in every way, and passes on the worlds that are not finished.
func (f *forecaster) branch(from *world, odds float64, goOn func(*world, float64)) {
	answers := []Move{{}}
	if from.phase != PhaseActions {
		answers, f.choices = from.answers(f.Game, nil), true
	}
	var w world
	for _, answer := range answers {
		for again := true; again && f.work <= maxForecastWork; again = f.draws.turn() {
			w = *from
			f.work++
			f.log.Truncate(0)
			more := f.piece(&w.State, answer)
			share := odds / float64(len(answers)) * f.draws.odds()
			if f.tally(&w, share); more {
				goOn(&w, share)
			}
		}
	}
}

func (f *forecaster) tally(w *world, odds float64) {
	for _, entry := range f.log.Entries() {
		switch c := f.cellOf[entry.Event.At]; {
		case entry.Event.Kind == EventCaught:
			f.caught += odds
		case entry.Event.Kind == EventStep && !w.entered.has(c):
			w.entered |= c.only()
			f.entered[c] += odds
		}
	}
	for floor := range w.guards {
		if !w.guards[floor].awake() {
			w.entered &^= f.floor[floor]
		}
	}
}
