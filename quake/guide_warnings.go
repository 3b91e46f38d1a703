package quake

import (
	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// warner collects the warnings of one move.
type warner struct {
	*Game
	s    *State
	list []explain.Warning
}

func (g *Game) warnings(s *State, m Move) []explain.Warning {
	w := warner{Game: g, s: s}
	f := s.activation.thief
	switch {
	case m.Kind == MoveSearch && g.carriesScroll(s, f):
		once := w.crushChance()
		w.warn("crushed", once*once, "{} is crushed, even with the scroll's second roll", f)
	case m.Kind == MoveSearch, s.phase == PhaseReroll:
		w.warn("crushed", w.chanceOf(m, EventDeath), "{} is crushed, and its treasure is lost", f)
	case m.Kind == MovePick:
		w.warn("lock-holds", 1-w.chanceOf(m, EventLoot), "the lock holds against {}", f)
		w.warn("broken", w.chanceOf(m, EventBreak), "the equipment of {} breaks", f)
	case m.Kind == MoveGamble && s.pot > 0:
		w.warn("pot-lost", chanceOfDie(func(die int) bool { return die <= denLosesTo }), "{} loses the pot", f)
	case m.Kind == MovePass && s.phase == PhaseGas:
		w.warn("halted", 1, "gas halts {}", f)
	case m.Kind == MoveGo && m.At.in(gasRooms), s.phase == PhaseGas:
		w.warn("halted", w.chanceOf(m, EventHalt), "gas halts {}", f)
	case m.Kind == MoveAttack && s.phase == PhaseAct:
		w.warnOfAttack(m.At)
	case s.phase.beforeRoll():
		w.warnOfFight(m)
	case m.Kind == MoveEnd:
		w.warnOfWaiting()
	}
	if s.phase == PhaseAct && (m.Kind == MoveGo || m.Kind == MoveAttack) || m.Kind == MoveEmerge {
		w.warnOfFire(f, m.At)
	}
	return w.list
}

// warn adds a warning about a figure, unless it has no chance.
func (w *warner) warn(harm string, chance float64, text string, f Figure) {
	const rounding = 1e-12
	if chance > 1-rounding {
		chance = 1
	}
	if chance > rounding {
		w.list = append(w.list, explain.Warn(harm, chance, explain.Say(text, w.figureName(f))))
	}
}

// chanceOf plays a move of at most two dice in every way that they can fall,
// and returns the chance that it causes an event.
func (w *warner) chanceOf(m Move, kind EventKind) (chance float64) {
	for outcome, err := range heist.Enumerate(6*6, func(c heist.Chance) (happens bool, err error) {
		var log heist.Log[Event]
		_, err = w.Apply(*w.s, w.s.due, m, c, &log)
		for _, entry := range log.Entries() {
			happens = happens || entry.Event.Kind == kind
		}
		return happens, err
	}) {
		if err == nil && outcome.Value {
			odds, _ := outcome.Odds.Float64()
			chance += odds
		}
	}
	return chance
}

func chanceOfDie(happens func(die int) bool) float64 {
	faces := 0
	for die := 1; die <= 6; die++ {
		faces += bit(happens(die))
	}
	return float64(faces) / 6
}

func (w *warner) crushChance() float64 {
	return chanceOfDie(func(die int) bool { return w.searchResult(w.s, die) == searchCrushes })
}

func (w *warner) warnOfFire(f Figure, at Space) {
	if at.in(w.fires(w.s)) {
		dies := chanceOfDie(func(die int) bool { return die+w.fireHelp(w.s, f) <= fireKills })
		w.warn("burnt", dies, "{} dies in the fire when your next turn opens", f)
	}
}

func (w *warner) warnOfAttack(at Space) {
	s := *w.s
	s.fight.defender = s.thiefAt(at)
	w.warn("beaten", 1-w.attackOdds(&s, nothing, nothing), "{} loses the fight, if no card is played", s.mover())
}

func (w *warner) warnOfFight(m Move) {
	card := nothing
	if m.Kind == MovePlay {
		card = some(m.Item)
	}
	if w.s.phase == PhaseAttack {
		w.warn("beaten", 1-w.attackOdds(w.s, card, nothing), "{} loses the fight, if the defender plays no card", w.s.mover())
	} else {
		w.warn("beaten", w.attackOdds(w.s, w.s.fight.card, card), "{} loses the fight", w.s.fight.defender)
	}
}

// warnOfWaiting tells what the scale and the fires may do before the gang acts again.
func (w *warner) warnOfWaiting() {
	s := w.s
	wave, end := 0.0, chanceOfSum(int(w.players), levelEnd-int(s.scale))
	if s.scale < levelWave {
		wave = chanceOfSum(int(w.players), levelWave-int(s.scale))
	}
	for f := range s.gangInside().all() {
		w.warn("trapped", end, "the game ends before your next turn, with {} inside", f)
		if end < 1 {
			w.warnOfFire(f, s.at[f])
		}
		if s.at[f].in(w.streets) {
			dies := chanceOfDie(func(die int) bool { return die+w.perksOf(s, f).hazardBonus() <= waveKills })
			w.warn("swept-away", wave*dies, "level 80 kills {} on the street before your next turn", f)
		}
	}
}

// chanceOfSum returns the chance that some dice add up to at least a number.
func chanceOfSum(dice, least int) float64 {
	switch {
	case least <= dice:
		return 1
	case least > 6*dice:
		return 0
	}
	sum := 0.0
	for die := 1; die <= 6; die++ {
		sum += chanceOfSum(dice-1, least-die)
	}
	return sum / 6
}
