package robnrun

import (
	"math/bits"

	"example.com/heist/heist"
)

// View returns what the seat knows. A seat that is not at the table gets a
// spectator's view, which has only what every player knows.
func (g *Game) View(s State, seat heist.Seat) (v View) {
	(&viewer{g: g}).fill(&v, &s, seat)
	return v
}

// NewViewer returns a source of views that uses the same memory for each.
func (g *Game) NewViewer() heist.Viewer[State, View] { return &viewer{g: g} }

// viewer keeps the lists of its last view, to use them again.
type viewer struct {
	g         *Game
	buildings []Building
	safes     []SafeCard
	hands     []HandView
	notes     []Note
}

// reuse returns n zero items, in the memory of kept if that is enough.
func reuse[T any](kept *[]T, n int) []T {
	if *kept == nil || len(*kept) < n {
		*kept = make([]T, n)
	} else {
		clear((*kept)[:n])
	}
	return (*kept)[:n]
}

func (w *viewer) View(s *State, seat heist.Seat) (v View) {
	w.fill(&v, s, seat)
	return v
}

func (w *viewer) fill(v *View, s *State, seat heist.Seat) {
	v.Seat, v.Status, v.Phase = either(w.g.table.Has(seat), seat, heist.Spectator), w.g.status(s), PhaseOver
	if s.stamp == w.g.stamp {
		w.city(v, s)
		w.robbery(v, s)
	}
}

func (w *viewer) city(v *View, s *State) {
	g := w.g
	v.Phase, v.Scenario, v.Robbery, v.Boss = s.phase, scenarios[g.config.Scenario].name, int(s.robbery), s.boss
	v.Car, v.Police, v.Airport = int(s.car), int(s.police), int(g.airport)
	v.Gold, v.DealerPrice, v.DrivePrice = int(s.gold), g.config.DealerPrice, g.config.DrivePrice
	v.SafeStack, v.UsedSafes = int(s.safeStack), s.usedSafes
	for i, cube := range &s.route {
		v.Route[i] = Mark{Square: g.markSquare(i), Cube: cube}
	}
	for c := Yellow; c <= Blue; c++ {
		v.Scales[c-1] = Scale{Colour: c, Cubes: int(s.cubes[c-1]), Value: g.scale(s, c)}
	}
	for i, quarter := range g.config.Dealers {
		v.Dealers[i] = Dealer{Quarter: quarter, Used: s.dealers>>i&1 == 0}
	}
	v.Buildings = reuse(&w.buildings, len(g.config.Buildings))
	for i := range v.Buildings {
		b, built := &v.Buildings[i], &g.config.Buildings[i]
		b.Name, b.Quarter, b.Safes = built.Name, built.Quarter, s.safesIn(i+1)
	}
	spent := s.spent()
	for i, rest := 0, s.clues; rest != 0; i, rest = i+1, rest&(rest-1) {
		clue := rest.first()
		v.Clues[i] = ClueCard{Clue: clue, Title: clue.Title(), FaceUp: s.open.Has(clue), Spent: spent.Has(clue)}
	}
}

func (w *viewer) robbery(v *View, s *State) {
	g := w.g
	v.Building, v.Succeeded, v.SafeCount, v.Round = int(s.building), s.succeeded, len(s.safeNumbers()), int(s.round)
	v.FaceUp, v.Wrong, v.AlarmCount, v.Exposed = s.faceUp, s.wrong(), s.alarm.Len(), s.exposed
	v.StackCount, v.BinCount = bits.OnesCount64(s.stack), s.bin.Len()
	if s.phase == PhaseGetaway {
		v.Pursuit = g.pursuit(s)
	}
	if v.Seat == s.boss {
		v.Missing, v.Alarm, v.Safes = s.missing(), s.alarm, reuse(&w.safes, v.SafeCount)
		for i, number := range s.safeNumbers() {
			safe := g.safe(int(number))
			v.Safes[i] = SafeCard{Number: int(number), Needs: safe.Needs, Gold: safe.Gold}
		}
	}
	v.Hands = reuse(&w.hands, int(g.players))
	for seat := range g.players {
		h := &v.Hands[seat]
		h.Count, h.Turned, h.Known, h.Act = s.hand(seat).Len(), s.turned[seat], s.known[seat], s.acts[seat]
		if seat == v.Seat {
			h.Cards, h.Duds = s.cards[seat], s.duds[seat]
		}
		if seat == v.Seat || h.Act == ActPlayedTurned {
			h.Played = s.played[seat]
		}
		if s.gift[seat] != NoTool && (seat == v.Seat || g.giverTo(s.boss, seat) == v.Seat) {
			h.Gift = s.gift[seat]
		}
	}
	giver := g.giverTo(s.boss, v.Seat)
	v.Notes = reuse(&w.notes, int(s.given))
	for i := range v.Notes {
		s.memos[i].unpack(&v.Notes[i])
		v.Notes[i].blankFor(v.Seat, giver, false)
	}
	if s.phase.midClue() {
		s.pending().unpack(&v.Pending)
		v.Pending.blankFor(v.Seat, giver, s.phase == PhaseShow || s.phase == PhaseGive)
	}
}
