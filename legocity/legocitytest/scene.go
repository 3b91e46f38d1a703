// Package legocitytest is for tests that use City Alarm. A [Scene] sets up a
// state in a few lines, [Configs] and [Maps] generate valid games, and [Laws]
// holds any step to the rules page. All of it works with package heisttest.
package legocitytest

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.com/heist/heist/grid"
	"example.com/heist/heist/position"
	"example.com/heist/legocity"
)

// Jail stands in Scene.Thieves for a thief that has been caught.
const Jail = "jail"

// Scene is a state that names only what matters. The zero Scene is the thieves'
// first turn, with the brick 1, each thief on a station, and the officers on
// their marks.
type Scene struct {
	// Phase is PhaseMove by default.
	Phase legocity.Phase
	// Turn is 1 by default. The thieves have the odd turns, and the police the
	// even ones.
	Turn int
	// Brick is this turn's, and is 1 by default. FaceUp holds the bricks of the
	// turns before it since the last shuffle. The rest are face down.
	Brick  legocity.Brick
	FaceUp legocity.Bricks
	// Thieves has a cell or Jail for t1 to t4. A thief that is left out or ""
	// is on the first station that is still empty, or waits in PhasePlace.
	Thieves []string
	// Officers has a cell for o1 and o2. One that is left out or "" is on its mark.
	Officers []string
	// Actor is the figure that has landed, in PhaseRide and PhaseSteal. It is
	// Thief1 by default. Freed says that it has freed a prisoner in this turn.
	Actor legocity.Figure
	Freed bool
	// Stolen counts the thieves' stacks. Under MoneyOnBuildings, Money names
	// the buildings that hold the rest. Give either, and the other follows:
	// the first buildings in reading order are the last to be robbed.
	Stolen int
	Money  []string
	// Helicopter names the building under it. It is off the board by default.
	Helicopter string
}

// State returns the scene as a state of g, or a *position.Error that lists all
// that is wrong with it.
func (sc Scene) State(g *legocity.Game) (legocity.State, error) {
	b := builder{layout: g.Layout()}
	p := sc.turn()
	p.Officers = b.officers(sc.Officers)
	p.Thieves = b.thieves(sc.Thieves, p)
	p.Stolen, p.Money = sc.Stolen, b.money(sc.Money)
	if g.Config().MoneyOnBuildings {
		b.balanceMoney(&p)
	}
	if sc.Helicopter != "" {
		p.Helicopter = b.building("helicopter", sc.Helicopter).Name
	}
	s, err := g.FromPosition(p)
	if invalid, ok := errors.AsType[*position.Error](err); ok {
		for _, fault := range invalid.Faults {
			b.Require(false, fault.Field, fault.Reason)
		}
	}
	if b.Failed() {
		return legocity.State{}, b.Err()
	}
	return s, nil
}

// turn returns a position with the scene's phase, turn, bricks and actor.
func (sc Scene) turn() legocity.Position {
	p := legocity.Position{Format: 1, Phase: cmp.Or(sc.Phase, legocity.PhaseMove), Turn: sc.Turn, Brick: sc.Brick, Actor: sc.Actor, Freed: sc.Freed}
	if p.Phase != legocity.PhasePlace {
		p.Turn = cmp.Or(p.Turn, 1)
		p.Brick = cmp.Or(p.Brick, 1)
	}
	if p.Phase == legocity.PhaseRide || p.Phase == legocity.PhaseSteal {
		p.Actor = cmp.Or(p.Actor, legocity.Thief1)
	}
	p.FaceDown = legocity.AllBricks &^ sc.FaceUp &^ legocity.BricksOf(p.Brick)
	return p
}

// builder reads a scene's words. Where one is wrong it notes the fault and
// takes the default, so that the rest of the scene is still checked.
type builder struct {
	position.Checker
	layout legocity.Layout
}

// cells reads a list of so many figures. Named is false for one with no cell.
func (b *builder) cells(list string, texts []string, figures int) (cells []grid.Cell, named []bool) {
	cells, named = make([]grid.Cell, figures), make([]bool, figures)
	if len(texts) > figures {
		b.Failf(list, "the list has %d, and there are %d", len(texts), figures)
	}
	for i, text := range texts[:min(len(texts), figures)] {
		if text == "" || list == "thieves" && strings.EqualFold(text, Jail) {
			continue
		}
		cell, err := grid.ParseCell(text)
		b.Enter(list, i)
		cells[i], named[i] = cell, b.Check("", err)
		b.Leave()
	}
	return cells, named
}

func (b *builder) officers(texts []string) (officers [2]grid.Cell) {
	copy(officers[:], slices.Collect(b.layout.Starts.All()))
	cells, named := b.cells("officers", texts, len(officers))
	for i := range officers {
		if named[i] {
			officers[i] = cells[i]
		}
	}
	return officers
}

func (b *builder) thieves(texts []string, p legocity.Position) (thieves [4]legocity.Thief) {
	cells, named := b.cells("thieves", texts, len(thieves))
	empty := b.layout.Stations.AndNot(grid.SetOf(p.Officers[:]...))
	for i := range thieves {
		if named[i] {
			empty = empty.Without(cells[i])
		}
	}
	for i := range thieves {
		switch {
		case named[i]:
			thieves[i].At = cells[i]
		case i < len(texts) && strings.EqualFold(texts[i], Jail):
			thieves[i].Jailed = true
		case p.Phase == legocity.PhasePlace:
			thieves[i].Waiting = true
		default:
			if empty.Empty() {
				empty = b.layout.Stations
			}
			thieves[i].At, _ = empty.First()
			empty = empty.Without(thieves[i].At)
		}
	}
	return thieves
}

// building finds a building by its name, with spaces or hyphens, or by any of its cells.
func (b *builder) building(field, text string) legocity.Building {
	cell, notCell := grid.ParseCell(text)
	var names []string
	for _, building := range b.layout.Buildings {
		if strings.EqualFold(building.Name, strings.ReplaceAll(text, "-", " ")) || notCell == nil && building.Cells.Has(cell) {
			return building
		}
		names = append(names, building.Name)
	}
	b.Failf(field, "%.40q is not a building: use one of %s", text, strings.Join(names, ", "))
	return legocity.Building{}
}

func (b *builder) money(texts []string) (sites grid.Set) {
	for _, text := range texts {
		if building := b.building("money", text); building.Name != "" {
			sites = sites.With(building.At)
		}
	}
	return sites
}

// balanceMoney works out whichever of Stolen and Money was left out.
func (b *builder) balanceMoney(p *legocity.Position) {
	if !p.Money.Empty() {
		p.Stolen = cmp.Or(p.Stolen, legocity.Stacks-p.Money.Len())
		return
	}
	for i, building := range b.layout.Buildings {
		if i < legocity.Stacks-p.Stolen {
			p.Money = p.Money.With(building.At)
		}
	}
}
