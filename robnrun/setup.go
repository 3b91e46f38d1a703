package robnrun

import "example.com/heist/heist"

// What a draw is called. A tool card's outcome is its place in the stack when
// sorted from dynamite to bags; a safe's and a clue's is its number.
const (
	drawTool = "tool card"
	drawSafe = "safe"
	drawClue = "clue card"
)

// drawToolFor is indexed by seat + 1, so that someone who types in the cards of
// a real table knows whose hand is meant.
var drawToolFor = [MaxPlayers + 1]string{drawTool, drawTool + " for P1", drawTool + " for P2", drawTool + " for P3", drawTool + " for P4", drawTool + " for P5"}

func (g *Game) buildTables() {
	c := g.config
	for i, values := range c.Scales.list() {
		for step, value := range values {
			g.scales[i+1][step] = uint8(value)
		}
	}
	for i, members := range c.Groups.list() {
		g.groups[i+1] = anyTools.only(members)
	}
	for i, copies := range c.ToolCopies {
		t := Tool(i + 1)
		g.deck += Tools(copies) * t.card()
		g.most[t] = int8(c.mostNeeded(t))
	}
	if c.Players > 2 {
		g.deck += bagCards * Bag.card()
	}
	card := 0
	for t := range g.deck.All() {
		g.faceOf[card] = t
		g.copies[t] |= 1 << card
		card++
	}
	for i, b := range c.Buildings {
		for dealer, quarter := range c.Dealers {
			if quarter == b.Quarter {
				g.dealers[i+1] |= 1 << dealer
			}
		}
	}
	for i, safe := range c.Safes {
		g.index.add(i+1, safe.Needs)
	}
	g.questions = g.listQuestions()
	g.allSafes = heist.Below(len(c.Safes) + 1).Without(0)
	g.cluePool = scenarios[c.Scenario].pool(c.Players)
}

func (g *Game) buildFirstState() {
	c := g.config
	g.first = State{
		stamp: g.stamp, clues: CluesOf(c.Clues...), car: uint8(c.PoliceLead), gold: startGold,
		safeStack: safesInStack, dealers: 1<<dealerCount - 1, route: [len(marks)]Colour(c.RouteCubes),
	}
	for i, b := range c.Buildings {
		g.first.stock(i+1, b.Safes)
	}
	for i, n := range c.Station.list() {
		g.first.cubes[i] = uint8(n)
	}
}

// Start sets up a game, with P1 as the first boss. The log may be nil.
func (g *Game) Start(c heist.Chance, log *heist.Log[Event]) (State, error) {
	if c == nil {
		return State{}, heist.ErrNoChance
	}
	s, logged := g.first, log.Len()
	g.appoint(&s, 0, c, log)
	if err := c.Err(); err != nil {
		log.Truncate(logged)
		return State{}, err
	}
	return s, nil
}

// appoint makes a seat the boss of the next robbery.
func (g *Game) appoint(s *State, boss heist.Seat, c heist.Chance, log *eventLog) {
	s.boss = boss
	s.robbery++
	s.await(PhaseTarget, boss.Only())
	if log != nil {
		log.Add(heist.Public, Event{Kind: EventBoss, Seat: boss, Count: int(s.robbery)})
	}
	if !g.config.RandomClues {
		return
	}
	s.clues = 0
	for range cluesDealt {
		from := heist.SetOfBits(uint64(g.cluePool&^s.clues)<<1, 0)
		s.clues |= Clue(c.Draw(heist.Draw{What: drawClue, From: from, Seen: heist.Public})).only()
	}
	if log != nil {
		log.Add(heist.Public, Event{Kind: EventCluesDrawn, Seat: boss, Clues: s.clues})
	}
}
