package burglebros

import "hash/maphash"

// This file keeps down the number of worlds that a forecast must follow.

// keepOnlyWhatGuardsMind blanks what cannot change a guard's phase, so that the
// many events and reveals that make no difference lead to one world.
func (s *State) keepOnlyWhatGuardsMind(g *Game) {
	kept := State{
		stamp: s.stamp, phase: s.phase, ask: s.ask, cast: s.cast, gap: s.gap, open: s.open,
		alarms: s.alarms, disabled: s.disabled, patrol: s.patrol, guards: s.guards, crow: s.crow,
		turn: turn{seat: s.turn.seat, stage: StageGuards, hiding: s.turn.hiding},
	}
	kept.setRoundOwner(CardEMP, s.roundOwner(CardEMP))
	kept.setRoundOwner(CardVideoLoop, s.roundOwner(CardVideoLoop))
	if s.espresso() != s.daydreaming() {
		kept.turn.event = s.turn.event
	}
	if s.cast.has(Spotter) {
		kept.buried = s.buried
	}
	for c := range s.find(g, TileCamera.only()).all() {
		kept.spaces[c] = spaceOf(Face{Tile: TileCamera})
	}
	for i, b := range s.burglars {
		kept.burglars[i] = burglar{at: b.at, stealth: b.stealth}
		if s.watchers(g, b.at).several() {
			kept.spaces[b.at] = spaceOf(Face{Tile: s.tile(b.at)})
		}
		kept.spaces[b.at].setStealth(s.spaces[b.at].stealth())
	}
	*s = kept
}

// retireGuards blanks the floors whose guards have no moves left this turn, for the same reason.
func (s *State) retireGuards(g *Game) {
	for f := range g.floors {
		if !s.guards[f].hasMoves() {
			s.guards[f] = guard{at: nowhere, goal: nowhere, top: nowhere}
			s.alarms &^= g.floor[f]
			s.patrol &^= s.unseenPatrol(g, f)
		}
	}
}

// frontier is worlds with their odds. It keeps them in order, so that sums of floats repeat.
type frontier struct {
	worlds []world
	odds   []float64
	byHash map[uint64]int
	seed   maphash.Seed
}

func (fr *frontier) add(w *world, odds float64) {
	if fr.byHash == nil {
		fr.byHash, fr.seed = map[uint64]int{}, maphash.MakeSeed()
	}
	hash := maphash.Comparable(fr.seed, *w)
	if i, ok := fr.byHash[hash]; ok && fr.worlds[i] == *w {
		fr.odds[i] += odds
		return
	}
	fr.byHash[hash] = len(fr.worlds)
	fr.worlds, fr.odds = append(fr.worlds, *w), append(fr.odds, odds)
}
