package robnrun

import "example.com/heist/heist"

// MaxPlayers is the most seats that a game can have.
const MaxPlayers = 5

// The contents of the box.
const (
	safesInCity  = 11 // SET-2
	safesInStack = 5
	startGold    = 3 // SET-4
	allGold      = 20
	toolCards    = 56 // SET-5
	bagCards     = 5
	dealerCount  = 4 // SET-7
	cluesDealt   = 6
)

// marks are the route squares that may hold a cube, counted from the car's start.
var marks = [...]int{1, 3, 5, 6, 7}

// What a draw is called. A tool card's outcome is its place in the stack when
// sorted from dynamite to bags; a safe's and a clue's is its number.
const (
	drawTool = "tool card"
	drawSafe = "safe"
	drawClue = "clue card"
)

// drawToolFor is indexed by seat + 1, so that someone who types in the cards of
// a real table knows whose hand is meant.
var drawToolFor = [MaxPlayers + 1]string{
	drawTool, drawTool + " for P1", drawTool + " for P2", drawTool + " for P3", drawTool + " for P4", drawTool + " for P5",
}

// Quarter is one of the four parts of the city (SET-1).
type Quarter uint8

// The quarters. The escape route runs east between the north and the south.
const (
	NoQuarter Quarter = iota
	NorthWest
	NorthEast
	SouthWest
	SouthEast
)

// Group is a family of tools. Config.Groups says which tools are in it.
type Group uint8

// The groups.
const (
	NoGroup Group = iota
	Heavy
	Chemicals
	Fine
)

// box is the components that a robbery is played with.
type box struct {
	safes  *safeDeck
	scales scaleValues
}

func (c Config) box() *box { return &box{newSafeDeck(c.Safes), c.Scales.values()} }

// safes returns the faces of a robbery's safes.
func (g *Game) safes(s *State) *safeDeck { return g.boxFor(s.firstDefaults).safes }

// unbox turns the config into the game's components, and lays them out.
func (g *Game) unbox() {
	c := g.config
	g.players = heist.Seat(c.Players)
	g.table = heist.AllSeats(c.Players)
	g.airport = uint8(c.RouteLength - 1)
	g.cluePool = scenarios[c.Scenario].pool(c.Players)
	g.deck = newToolDeck(c.toolStack())
	g.box = c.box()
	g.firstBox = c.firstBox()
	for i, members := range c.Groups.list() {
		g.groups[Heavy+Group(i)] = noBags.only(members)
	}
	g.first = g.firstState()
}

// toolStack is SET-5.
func (c Config) toolStack() Tools {
	var cards Tools
	for i, copies := range c.ToolCopies {
		cards += Tools(copies) * (Dynamite + Tool(i)).card()
	}
	if c.Players > 2 {
		cards += bagCards * Bag.card()
	}
	return cards
}

// firstState places the safes (SET-2), the gold (SET-4), the scenario's pieces
// (SET-7) and the car (SET-8).
func (g *Game) firstState() State {
	c := g.config
	s := State{stamp: g.stamp, safeStack: safesInStack, gold: startGold, car: uint8(c.PoliceLead)}
	for i, b := range c.Buildings {
		s.safesIn[i+1] = uint8(b.Safes)
	}
	s.clues = CluesOf(c.Clues...)
	s.route = [len(marks)]Colour(c.RouteCubes)
	for colour := Yellow; colour <= Blue; colour++ {
		s.cubes[colour] = uint8(c.Station.of(colour))
	}
	return s
}

// appointBoss makes a seat the boss of the next robbery (SET-9).
func (s *State) appointBoss(e *env, boss heist.Seat) {
	s.boss = boss
	s.robberies++
	s.await(e.Game, PhaseTarget)
	e.tell(Event{Kind: EventBoss, Seat: boss, Count: int(s.robberies)})
	if e.config.RandomClues {
		s.drawClues(e)
	}
}

// drawClues is SCEN-9 and SCEN-11.
func (s *State) drawClues(e *env) {
	s.clues = 0
	for range cluesDealt {
		from := (e.cluePool &^ s.clues).numbers()
		s.clues |= Clue(e.chance.Draw(heist.Draw{What: drawClue, From: from, Seen: heist.Public})).only()
	}
	e.tell(Event{Kind: EventCluesDrawn, Seat: s.boss, Clues: s.clues})
}
