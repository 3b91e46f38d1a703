package robnrun

import "example.com/heist/heist"

// View returns what the seat knows. A seat that is not at the table gets a
// spectator's view, which has only what every player knows.
func (g *Game) View(s State, seat heist.Seat) View { return (&viewer{g: g}).View(&s, seat) }

// NewViewer returns a source of views that uses the same memory for each.
func (g *Game) NewViewer() heist.Viewer[State, View] { return &viewer{g: g} }

// viewer keeps the lists of its last view, to use them again.
type viewer struct {
	g         *Game
	buildings []Building
	safes     []SafeCard
	hands     []HandView
	notes     []Note
	passes    []Pass
	last      []LastRobbery
}

// reuse returns n items to overwrite, in the memory of kept if that is enough.
func reuse[T any](kept *[]T, n int) []T {
	if *kept == nil || len(*kept) < n {
		*kept = make([]T, n)
	}
	return (*kept)[:n]
}

func (w *viewer) View(s *State, seat heist.Seat) (v View) {
	v.Seat = either(w.g.table.Has(seat), seat, heist.Spectator)
	v.Status = w.g.status(s)
	v.Phase = PhaseOver
	if s.stamp == w.g.stamp {
		w.fillChase(&v, s)
		w.fillCity(&v, s)
		w.fillRobbery(&v, s)
		w.fillHands(&v, s)
		w.fillClues(&v, s)
	}
	return v
}

func (w *viewer) fillChase(v *View, s *State) {
	g := w.g
	v.Phase, v.Scenario = s.phase, scenarios[g.config.Scenario].name
	v.Robbery, v.Boss = int(s.robberies), s.boss
	v.Car, v.Police, v.Airport = int(s.car), int(s.police), int(g.airport)
	v.Gold, v.DealerPrice = int(s.gold), g.config.DealerPrice
	v.DrivePrice = either(g.sellsSquares(), g.config.DrivePrice, 0)
	for mark, cube := range s.route {
		v.Route[mark] = Mark{Square: g.markSquare(mark), Cube: cube}
	}
	for colour := Yellow; colour <= Blue; colour++ {
		*v.scale(colour) = Scale{Colour: colour, Cubes: int(s.cubes[colour]), Value: g.scale(s, colour)}
	}
	if s.phase == PhaseGetaway {
		v.Pursuit = g.pursuit(s)
	}
}

func (w *viewer) fillCity(v *View, s *State) {
	v.SafeStack, v.UsedSafes = int(s.safeStack), s.usedSafes
	for i, quarter := range w.g.config.Dealers {
		v.Dealers[i] = Dealer{Quarter: quarter, Used: s.dealersUsed[i]}
	}
	v.Buildings = reuse(&w.buildings, len(w.g.config.Buildings))
	for i, b := range w.g.config.Buildings {
		v.Buildings[i] = Building{Name: b.Name, Quarter: b.Quarter, Safes: int(s.safesIn[i+1])}
	}
}

func (w *viewer) fillRobbery(v *View, s *State) {
	v.Building, v.Succeeded = int(s.building), s.succeeded
	v.FirstDefaults = s.firstDefaults
	v.SafeCount, v.Round = int(s.safeCount), int(s.round)
	v.FaceUp, v.Exposed = s.faceUp, s.exposed
	v.Wrong, v.AlarmCount = s.wrong(), s.alarm.Len()
	v.StackCount, v.BinCount = s.stack.len(), s.bin.Len()
	if s.last.building != 0 {
		v.Last = &reuse(&w.last, 1)[0]
		*v.Last = s.last.public()
	}
	if v.Seat != s.boss {
		return
	}
	v.Missing, v.Alarm = s.missing(), s.alarm
	v.Safes = reuse(&w.safes, v.SafeCount)
	for i, number := range s.safeNumbers() {
		v.Safes[i] = w.g.safes(s).card(int(number))
	}
}

func (w *viewer) fillHands(v *View, s *State) {
	v.Hands = reuse(&w.hands, int(w.g.players))
	for seat := range w.g.players {
		hand, seen := &s.hands[seat], &v.Hands[seat]
		own := seat == v.Seat
		*seen = HandView{Count: hand.held().Len(), Turned: hand.Turned, Known: hand.Known, Act: hand.Act}
		if own {
			seen.Cards, seen.Duds = hand.Cards, hand.Duds
		}
		if own || hand.Act == ActPlayedTurned {
			seen.Played = hand.Played
		}
		if hand.Gift != NoTool && (own || w.g.giverTo(s.boss, seat) == v.Seat) {
			seen.Gift = hand.Gift
		}
	}
}

func (w *viewer) fillClues(v *View, s *State) {
	spent, place := s.spent(), 0
	for clue := range s.clues.All() {
		v.Clues[place] = ClueCard{Clue: clue, Title: clue.Title(), FaceUp: s.open.Has(clue), Spent: spent.Has(clue)}
		place++
	}
	v.Notes = reuse(&w.notes, int(s.given))
	copy(v.Notes, s.notes[:])
	for i := range v.Notes {
		if v.Notes[i].Clue == CluePassOn {
			w.fillPasses(v, &v.Notes[i])
		}
	}
	if s.phase.reached(clueUnderWay) {
		v.Pending = *s.pending()
	}
	if s.phase.atOnce() {
		v.Pending.hideChoices(v.Seat)
	}
}

// fillPasses leaves in the note of clue 14 only the cards that the viewer gave
// and received, and lists where each card went.
func (w *viewer) fillPasses(v *View, n *Note) {
	n.hidePassedCards(v.Seat.Only().With(w.g.giverTo(v.Boss, v.Seat)))
	v.Passes = reuse(&w.passes, int(w.g.players)-1)[:0]
	for giver := range w.g.crewInOrder(v.Boss) {
		v.Passes = append(v.Passes, Pass{From: giver, To: w.g.receiverFrom(v.Boss, giver), Card: n.Shown[giver], Play: n.Advice.Has(giver)})
	}
}
