package quake

const (
	searchCrushes = 1
	secretPrize   = 5
)

// enterable is SECRET-1: every space but the Secret Chamber while it is shut.
func (g *Game) enterable(s *State) area {
	if s.scale < levelGates {
		return g.all.AndNot(SecretChamber.only())
	}
	return g.all
}

// search rolls in the Secret Chamber, and offers the second roll of SECRET-3.
func (e *env) search(s *State, f Figure) {
	die := e.rollSearch(s)
	if e.carriesScroll(s, f) {
		s.phase, s.die = PhaseReroll, uint8(die)
		return
	}
	e.settleSearch(s, die)
}

func (g *Game) carriesScroll(s *State, f Figure) bool { return s.loads[f]&g.scrolls != 0 }

func (e *env) rollSearch(s *State) int {
	return e.rollFor(s, s.activation.thief, EventSearch, "Secret Chamber die")
}

func (g *Game) searchResult(s *State, die int) int {
	return min(die+g.perksOf(s, s.activation.thief).searchBonus(), 6)
}

// settleSearch is the table of SECRET-2.
func (e *env) settleSearch(s *State, die int) {
	f := s.activation.thief
	switch e.searchResult(s, die) {
	case searchCrushes:
		e.kill(s, f)
		e.loseLoad(s, f)
	case 2, 3, 4:
		if !e.placesToEmerge(s).Empty() {
			s.phase, s.die = PhaseEmerge, 0
			return
		}
		e.tellOf(s, f, EventStay) // SECRET-4
	case 5:
		e.escape(s, f)
	case 6:
		s.earn(s.turn, secretPrize)
		e.tell(Event{Kind: EventPrize, Seat: s.turn, Figure: f, At: SecretChamber, Amount: secretPrize})
		e.escape(s, f)
	}
	e.resumeActions(s)
}

// placesToEmerge returns the free pentacles, or else the free spaces beside one.
func (g *Game) placesToEmerge(s *State) area {
	if free := g.pentacles.AndNot(s.occupied); !free.Empty() {
		return free
	}
	return g.around(g.pentacles).And(g.cells).AndNot(s.occupied)
}

func (e *env) emerge(s *State, at Space) {
	s.put(s.activation.thief, at)
	e.tell(Event{Kind: EventEmerge, Seat: s.turn, Figure: s.activation.thief, From: SecretChamber, At: at})
	e.resumeActions(s)
}
