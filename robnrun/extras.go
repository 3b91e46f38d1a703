package robnrun

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/heist/heist"
)

// Role returns "boss" or "crew". The roles move on after each robbery.
func (g *Game) Role(s State, seat heist.Seat) string {
	if s.stamp != g.stamp || !g.table.Has(seat) {
		return ""
	}
	return either(seat == s.boss, "boss", "crew")
}

// Measures returns figures of a finished game: its robberies, failed robberies,
// rounds, clues, wrong tools, exchanges, dealers used and squares to go.
func (g *Game) Measures() []heist.Measure[State, Event] {
	return []heist.Measure[State, Event]{
		{Name: "robberies", Of: countOf(EventRob)},
		{Name: "failed robberies", Of: countOf(EventFailure)},
		{Name: "rounds", Of: countOf(EventRound)},
		{Name: "clues given", Of: countOf(EventClue)},
		{Name: "wrong tools", Of: sumOf(func(e *Event) int {
			return either(e.Kind == EventWrong, e.Count, either(e.Kind == EventIdle, 1, 0))
		})},
		{Name: "exchanges", Of: countOf(EventExchange)},
		{Name: "dealers used", Of: countOf(EventDealer)},
		{Name: "squares to go", Of: func(final State, _ []heist.Entry[Event]) int { return int(g.airport) - int(final.car) }},
	}
}

func countOf(kind EventKind) func(State, []heist.Entry[Event]) int {
	return sumOf(func(e *Event) int { return either(e.Kind == kind, 1, 0) })
}

// sumOf adds up the worth of every event but the blanked twins.
func sumOf(worth func(*Event) int) func(State, []heist.Entry[Event]) int {
	return func(_ State, events []heist.Entry[Event]) (sum int) {
		for i := range events {
			if e := &events[i].Event; !e.Hidden {
				sum += worth(e)
			}
		}
		return sum
	}
}

// Board returns the route, from R0 to the airport, and then the buildings from
// B1. The route is the middle of three rows, with two quarters on either side.
// Its kinds of space are "station", "route", "airport" and "building".
func (g *Game) Board() heist.Board {
	board := heist.Board{Layers: []string{"city"}}
	for square := range g.config.RouteLength {
		space := heist.Space{ID: fmt.Sprintf("R%d", square), Kind: "route", X: square, Y: 1, Next: []string{fmt.Sprintf("R%d", square+1)}}
		switch square {
		case 0:
			space.Kind, space.Name = "station", "Police station"
		case int(g.airport):
			space.Kind, space.Name, space.Next = "airport", "Airport", nil
		}
		board.Spaces = append(board.Spaces, space)
	}
	var size, placed [SouthEast + 1]int
	width := g.config.RouteLength / 2
	for _, b := range g.config.Buildings {
		size[b.Quarter]++
		width = max(width, size[b.Quarter])
	}
	for i, b := range g.config.Buildings {
		east, south := int(b.Quarter-NorthWest)%2, int(b.Quarter-NorthWest)/2
		x := east*width + (2*placed[b.Quarter]+1)*width/(2*size[b.Quarter])
		placed[b.Quarter]++
		board.Spaces = append(board.Spaces, heist.Space{ID: fmt.Sprintf("B%d", i+1), Kind: "building", Name: b.Name, X: x, Y: 2 * south})
	}
	return board
}

// Visit gives the square that the car moves to, or the building that is robbed.
func (g *Game) Visit(e Event) (space int, ok bool) {
	switch {
	case e.Kind == EventCar && e.Square >= 0 && e.Square <= int(g.airport):
		return e.Square, true
	case e.Kind == EventRob && e.Building >= 1 && e.Building <= len(g.config.Buildings):
		return int(g.airport) + e.Building, true
	}
	return 0, false
}

// OutcomeName names a tool card by its face, a clue card by its number, and a
// safe by its needs and gold, as in "ram+ram+acid/1".
func (g *Game) OutcomeName(d heist.Draw, outcome int) string {
	switch {
	case strings.HasPrefix(d.What, drawTool) && outcome >= 0 && outcome < g.deck.Len():
		return g.faceOf[outcome].String()
	case d.What == drawSafe && g.allSafes.Has(outcome):
		name := ""
		for t := range g.safe(outcome).Needs.All() {
			name += "+" + t.String()
		}
		return fmt.Sprintf("%s/%d", name[1:], g.safe(outcome).Gold)
	}
	return strconv.Itoa(outcome)
}

// Label says what a legal move does.
func (g *Game) Label(v View, m Move) string {
	if m.form() == nil {
		return m.String()
	}
	switch m.Kind {
	case MoveRob, MoveRobExtra:
		if int(m.Number) > len(v.Buildings) {
			return m.String()
		}
		b := v.Buildings[m.Number-1]
		return fmt.Sprintf("Rob %s (%s%s)", b.Name, plural(b.Safes, "safe"), either(m.Kind == MoveRobExtra, ", and 1 from the stack", ""))
	case MoveShelve:
		return fmt.Sprintf("Shelve clue %d (%s)", m.Clue, m.Clue.Title())
	case MoveClue:
		return fmt.Sprintf("Clue %d: %s", m.Clue, clueLabel(&v, m))
	case MoveDone:
		return either(v.Phase == PhaseGetaway, fmt.Sprintf("Spend no more, and let the police move %d", v.Pursuit), "Give no more clues this round")
	case MoveShow:
		return fmt.Sprintf("Show %v", m.Tool)
	case MovePoint:
		return fmt.Sprintf("Point at the %v of %v", v.Pending.Shown[m.Seat], m.Seat)
	case MoveOrderExchange, MoveOrderKeep:
		return fmt.Sprintf("Order %v to %s that hand", v.Pending.Seat, either(m.Kind == MoveOrderKeep, "keep", "exchange"))
	case MoveAskNeeded, MoveAskAtLeast, MoveAskGroup, MoveAskMore:
		return "Ask " + Note{Question: m.question(), Tool: m.Tool, Group: m.Group, Number: m.Number}.asked()
	case MoveTurn:
		return fmt.Sprintf("Turn %v to face everyone", m.Tool)
	case MoveGivePlay, MoveGiveDontPlay:
		return fmt.Sprintf("Pass %v to %v, saying %q", m.Tool, g.nextInCrew(v.Boss, v.Seat), either(m.Kind == MoveGivePlay, "play", "don't play"))
	case MoveSay:
		return fmt.Sprintf("Say %q", m.Word.String())
	case MovePlay:
		return fmt.Sprintf("Play %v face down", m.Tool)
	case MovePlayTurned:
		return "Play your turned card"
	case MoveExchange:
		return "Exchange your whole hand"
	case MovePass:
		return "Pass"
	case MoveClearScale:
		return fmt.Sprintf("Pay a dealer %d gold to remove a cube from the %v scale", v.DealerPrice, m.Colour)
	case MoveClearRoute:
		return fmt.Sprintf("Pay a dealer %d gold to remove the cube on R%d", v.DealerPrice, m.Number)
	default:
		return fmt.Sprintf("Pay %d gold to drive one square", v.DrivePrice)
	}
}

// clueLabel says what a clue would tell, where the boss can know that already.
func clueLabel(v *View, m Move) string {
	n := Note{Clue: m.Clue, Tool: m.Tool, Group: m.Group, Number: m.Number, Cards: v.Alarm, FaceUp: v.FaceUp}
	switch m.Clue {
	case ClueTypes, ClueMissing, ClueMore:
		n.Number = n.tally(v.Missing + v.FaceUp&anyTools)
	case ClueInspect:
		return fmt.Sprintf("inspect the hand of %v", m.Seat)
	case ClueQuestion:
		return fmt.Sprintf("let %v ask a question", m.Seat)
	case ClueWords:
		return fmt.Sprintf("one word each, from %v on", m.Seat)
	case ClueShowCount, ClueShowPoint, ClueTurn, CluePassOn, ClueListen:
		return m.Clue.Title()
	}
	return n.told()
}
