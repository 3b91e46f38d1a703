package legocity

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/grid"
	"example.com/heist/heist/words"
)

// Items lists the figures, the helicopter, the money, the bricks and the counts.
// A figure's Seat is its side.
func (g *Game) Items(v View) (items []explain.Item) {
	if v.Phase == PhaseNotStarted {
		return nil
	}
	for i, t := range v.Thieves {
		item := figureItem(Thief1+Figure(i), t.At)
		if t.Waiting {
			item.Space, item.Note = "", "to be placed"
		} else if t.Jailed {
			item.Space, item.Note = "", "in jail"
		}
		items = append(items, item)
	}
	items = append(items, figureItem(Officer1, v.Officers[0]), figureItem(Officer2, v.Officers[1]))

	helicopter := explain.Item{ID: entryHelicopter, Kind: explain.ItemPiece, Name: "Helicopter", Entry: entryHelicopter, Seat: Police, Note: "off the board"}
	if b, err := g.layout.named(v.Helicopter); err == nil {
		helicopter.Space, helicopter.Note = g.siteOf[b].String(), ""
	}
	items = append(items, helicopter)
	for at := range v.Money.All() {
		items = append(items, explain.Item{ID: "stack-" + at.String(), Kind: explain.ItemToken, Name: "Stack of money", Entry: entryStack, Seat: heist.Spectator, Space: at.String()})
	}
	for b := range (BricksOf(v.Brick) | v.FaceDown&AllBricks).All() {
		item := explain.Item{ID: b.entry(), Kind: explain.ItemCard, Name: "Brick " + b.String(), Entry: b.entry(), Seat: heist.Spectator, Note: "face down"}
		if b == v.Brick {
			item.Note = "this turn"
		}
		items = append(items, item)
	}
	return append(items,
		explain.Item{ID: "stolen", Kind: explain.ItemCounter, Name: "Stacks stolen", Entry: entryStack, Seat: Thieves, Count: v.Stolen, Note: fmt.Sprint("of ", Stacks)},
		explain.Item{ID: "turn", Kind: explain.ItemCounter, Name: "Turn", Seat: heist.Spectator, Count: v.Turn, Note: fmt.Sprint("of ", v.LastTurn)})
}

func figureItem(f Figure, at grid.Cell) explain.Item {
	return explain.Item{ID: f.String(), Kind: explain.ItemPiece, Name: words.Capital(f.title()), Entry: f.entry(), Seat: f.Side(), Space: at.String()}
}

// Summary draws the city with three characters to a cell.
func (g *Game) Summary(v View) string {
	art, _ := grid.Parse(g.config.Map) // New has read it
	if v.Phase == PhaseNotStarted {
		return v.String()
	}
	var out strings.Builder
	var crowds []string
	fmt.Fprintf(&out, "City Alarm, turn %d of %d\n", v.Turn, v.LastTurn)
	out.WriteString(outlined(art).Draw(func(c grid.Cell) string {
		label, figures := art.Label(c), v.figuresOn(c)
		switch {
		case v.Money.Has(c):
			return fmt.Sprintf("%.2s$", label)
		case isBuilding(label):
			return fmt.Sprintf("%.3s", label)
		case len(figures) > 3:
			crowds = append(crowds, fmt.Sprintf("On %v: %s.\n", c, figures))
			return "*"
		case v.JailDoor.Has(c):
			return cmp.Or(figures, "J")
		case strings.Contains(label, "S"):
			return cmp.Or(figures, "S")
		}
		return cmp.Or(figures, ".")
	}))
	out.WriteString("T thieves, O officers, S station, J jail door, $ a stack\n")
	return out.String() + strings.Join(crowds, "") + v.standing(art)
}

// Result says which side won, and why. The game has no points.
func (g *Game) Result(v View) explain.Result {
	winners := explain.Seats(v.Status.Winners)
	switch v.Status.Ending {
	case EndingStolen:
		return explain.Result{Text: explain.Say("The thieves ({}) win: they have stolen all {}.", winners, explain.Count(Stacks, "stack"))}
	case EndingCaught:
		return explain.Result{Text: explain.Say("The police ({}) win: every thief is in jail, with {} left to steal.", winners, explain.Count(v.Left, "stack"))}
	case EndingTime:
		return explain.Result{Text: explain.Say("The police ({}) win: time is up after {}, with {} left to steal.", winners, explain.Count(v.Turn, "turn"), explain.Count(v.Left, "stack"))}
	}
	return explain.Result{}
}

// Tell says what happened in an event, with the piece, path or die to show.
func (g *Game) Tell(e Event) explain.Event {
	told := explain.Event{Kind: e.Kind.String(), Text: e.sentence(), Seat: e.Seat}
	switch e.Kind {
	case EventBrick:
		told.Entry, told.Dealt = e.Brick.entry(), true
		if g.config.Players > sides {
			told.Text = explain.Say("{} turns up the {} for the {}.", explain.Seat(e.Seat), e.Brick.say(), e.field("side"))
		}
	case EventRoll:
		told.Entry, told.Dealt = e.Face.entry(), true
		told.Dice = []string{e.Face.String()}
	case EventSteal:
		told.Entry = buildingEntry(e.Building)
	case EventHelicopter:
		told.Entry = buildingEntry(e.Building)
		told.Piece, told.Path = entryHelicopter, []string{e.At.String()}
	case EventMove:
		told.Piece, told.Path = e.Figure.String(), []string{e.From.String()}
		for step := range e.Path.All() {
			told.Path = append(told.Path, step.String())
		}
	case EventPlace, EventTrain, EventRide, EventRaid, EventFree:
		told.Piece, told.Path = e.Figure.String(), []string{e.At.String()}
	}
	return told
}
