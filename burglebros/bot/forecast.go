package bot

import (
	bb "example.com/heist/burglebros"
)

const (
	// forecastCards is the most unknown patrol cards that a forecast follows one
	// by one. With a roaming table, it follows just the first.
	forecastCards = 2
	forecastsKept = 12
	// fleeSteps is how far a burglar is counted on to get in a turn.
	fleeSteps = 3
)

// forecast is what one guard will do before the active burglar's next turn,
// if that burglar ends on his floor. Its tables are indexed by spot.
type forecast struct {
	// visits[k] is how often he is expected to enter each room in his next k+1 phases.
	visits [maxCrew][maxArea]float32
	// chased is the chance that a room is then on his known path, and cornered
	// the chance that there is also no way off that path except past him.
	chased, cornered [maxArea]float32
	// sure is the rooms that he enters before any unknown card.
	sure cells
}

// outlook is the part of a scene that one floor's guard depends on.
type outlook struct {
	alarms         cells
	floor          int8
	goal, crow     cell
	donuts, faster bool
}

// patrol is one way that the guard's walk may go. Rooms are given as spots.
type patrol struct {
	chance         float32
	alarms, deck   cells
	at, goal, next uint8
	crow           uint8
	phase, steps   int8
	die, unknown   int8
	drawn          int8
	extra          int8 // steps that an event adds to his next phase
	donuts         bool
}

// noSpot is a spot that no floor has.
const noSpot = uint8(nowhere)

// forecaster follows every patrol of one guard.
type forecaster struct {
	*building
	paths  *paths
	out    *forecast
	base   cell
	phases int8
	// rooms, passable and exits are sets of spots. An exit leads off the floor.
	rooms, passable, exits cells
	open                   ways
	crowSlows              bool
	// adrift is the expected steps of each phase that lie past the cards followed.
	adrift [maxCrew]float32
	// roamed is the visits that the roaming table gives, summed like forecast.visits.
	roamed [maxCrew][maxArea]float32
}

// forecast returns the forecast of a floor in a scene. It is good until the next call.
func (p *planner) forecast(s *scene, f int8) *forecast {
	key := outlook{s.alarms & p.floor[f], f, s.goal[f], (s.crow.only() & p.floor[f]).first(), s.donuts>>f&1 != 0, int8(s.faster) > f}
	if p.weighsEvents {
		return p.keptForecast(key)
	}
	for i := range p.outlooks[:min(p.forecastsMade, forecastsKept)] {
		if p.outlooks[i] == key {
			return &p.forecasts[i]
		}
	}
	slot := p.forecastsMade % forecastsKept
	p.forecastsMade++
	p.outlooks[slot], p.forecasts[slot] = key, forecast{}
	p.foresee(key, nudge{}, &p.forecasts[slot])
	return &p.forecasts[slot]
}

// nudge is what an event does to one guard before his phase. The zero nudge does nothing.
type nudge struct {
	set   bool
	floor int8
	to    cell // where he is put
	steps int8 // added to his phase
}

type nudgedOutlook struct {
	outlook
	nudge nudge
}

// keptForecast is forecast for a bot that makes too many of them for the small cache.
func (p *planner) keptForecast(o outlook) *forecast {
	key := nudgedOutlook{outlook: o}
	if p.nudge.floor == o.floor {
		key.nudge = p.nudge
	}
	if p.kept == nil {
		p.kept = map[nudgedOutlook]*forecast{}
	}
	if p.kept[key] == nil {
		p.kept[key] = new(forecast)
		p.foresee(o, key.nudge, p.kept[key])
	}
	return p.kept[key]
}

func (p *planner) foresee(key outlook, n nudge, out *forecast) {
	g, base := &p.guards[key.floor], cell(int(key.floor)*p.area)
	spots := func(s cells) cells { return s & p.floor[key.floor] >> base }
	spot := func(c cell) uint8 { return uint8(spots(c.only()).first()) }
	f := forecaster{
		building: p.building, paths: p.pathsOf(key.floor), out: out, base: base, phases: p.phases[key.floor] + 1,
		rooms: spots(p.rooms), passable: spots(p.rooms &^ p.locked()), exits: spots((p.flights() | p.flights()<<p.area) &^ p.exits()),
		open: ways{spots(p.open.east), spots(p.open.south)}, crowSlows: p.playing(bb.Raven) >= 0,
	}
	w := patrol{
		chance: 1, alarms: key.alarms >> base, deck: spots(g.deck), at: spot(g.at), goal: spot(key.goal), next: spot(g.next),
		crow: spot(key.crow), phase: -1, die: int8(g.die), unknown: int8(g.unknown), donuts: key.donuts,
	}
	if n.set {
		w.at, w.extra = spot(n.to), n.steps
		w.alarms &^= cell(w.at).only()
	}
	if key.faster {
		w.die = min(w.die+1, maxDice)
	}
	if g.steps > 0 {
		w.phase, w.steps = 0, int8(g.steps)
	}
	if g.at == nowhere || key.goal == nowhere {
		f.drift(&w)
	} else {
		f.follow(w)
	}
	for s := range p.area {
		var sum float32
		for phase := range f.phases {
			sum += out.visits[phase][s] + f.adrift[phase]*f.paths.traffic[s]
			out.visits[phase][s] = sum + f.roamed[phase][s]
		}
	}
}

// follow walks a patrol to the end of the last phase, and splits it at each unknown card.
func (f *forecaster) follow(w patrol) {
	for {
		if w.at == w.goal && !f.aim(&w) {
			f.split(&w)
			return
		}
		for w.steps <= 0 {
			w.phase++
			if w.phase >= f.phases {
				f.corner(&w)
				return
			}
			f.startPhase(&w)
		}
		w.at = f.paths.next[w.goal][w.at]
		w.alarms &^= cell(w.at).only()
		w.steps--
		if w.at == w.crow && f.crowSlows {
			w.steps--
		}
		f.out.visits[w.phase][w.at] += w.chance
		if w.drawn == 0 {
			f.out.sure |= cell(w.at).only() << f.base
		}
	}
}

func (f *forecaster) startPhase(w *patrol) {
	switch {
	case w.at == w.crow && w.alarms == 0 && !f.crowSlows:
		w.crow = noSpot
	case w.donuts:
		w.donuts = false
	default:
		w.steps = w.die + int8(w.alarms.len()) + w.extra
	}
	w.extra = 0
}

// aim gives the guard his next destination, if it is known.
func (f *forecaster) aim(w *patrol) bool {
	if alarms := w.alarms &^ cell(w.at).only(); alarms != 0 {
		w.goal = uint8(f.paths.nearest(int(w.at), alarms))
		return true
	}
	next := w.next
	w.next = noSpot
	if next == noSpot || next == w.at {
		return false
	}
	w.goal = next
	return true
}

// split follows each card that the guard may draw.
func (f *forecaster) split(w *patrol) {
	done := w.steps <= 0 && w.phase+1 >= f.phases
	switch {
	case w.drawn == 0:
	case done:
		return
	case f.paths.roam != nil:
		f.roam(w)
		return
	case w.drawn == forecastCards:
		f.drift(w)
		return
	}
	here := cell(w.at).only()
	if w.unknown <= 0 || w.deck&^here == 0 {
		w.deck, w.unknown = f.rooms, forecastCards
		if f.speedUp {
			w.die = min(w.die+1, maxDice)
		}
	}
	cards := w.deck &^ here
	w.chance /= float32(cards.len())
	w.drawn++
	w.unknown--
	for card := range cards.all() {
		next := *w
		next.goal, next.deck = uint8(card), cards&^card.only()
		f.follow(next)
	}
}

// roam adds the visits of the steps that a patrol has left, from the roaming table.
func (f *forecaster) roam(w *patrol) {
	steps := max(w.steps, 0)
	for phase := w.phase; phase < f.phases; phase++ {
		if steps > roamSteps {
			f.adrift[phase] += w.chance * float32(steps-roamSteps)
			steps = roamSteps
		}
		if steps > 0 {
			roamed := &f.roamed[phase]
			for s, visits := range f.paths.roam[w.at][steps][:f.area] {
				roamed[s] += w.chance * visits
			}
		}
		steps += w.die
	}
}

// drift counts the steps that a patrol has left, wherever they may lead.
func (f *forecaster) drift(w *patrol) {
	if w.steps > 0 {
		f.adrift[w.phase] += w.chance * float32(w.steps)
	}
	for phase := w.phase + 1; phase < f.phases; phase++ {
		f.adrift[phase] += w.chance * float32(w.die)
	}
}

// corner notes whom the guard threatens as the burglar's next turn starts.
func (f *forecaster) corner(w *patrol) {
	if w.drawn > 1 {
		return
	}
	var path cells
	for at, steps := w.at, w.die*f.phases; at != w.goal && steps > 0; steps-- {
		at = f.paths.next[w.goal][at]
		path |= cell(at).only()
	}
	free := f.passable &^ cell(w.at).only()
	safe := free&^path | f.exits&free
	for range fleeSteps {
		safe |= f.around(f.open, safe&free) &^ cell(w.at).only()
	}
	for s := range path.all() {
		f.out.chased[s] += w.chance
		if !safe.has(s) {
			f.out.cornered[s] += w.chance
		}
	}
}
