package legocity

import (
	"strconv"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/grid"
)

// String tells the event as a sentence.
func (e Event) String() string { return e.sentence().String() }

func (e Event) sentence() explain.Sentence {
	if !eventKinds.Valid(e.Kind) {
		return explain.Words("There is no " + e.Kind.String() + ".")
	}
	return explain.Fill(eventRows[e.Kind].says, e.field).Capital()
}

// field gives the words for one field of an event's template.
func (e Event) field(name string) explain.Sentence {
	switch name {
	case "side":
		return explain.Words(sideName(e.Seat))
	case "figure":
		return explain.Thing(e.Figure.entry(), e.Figure.title())
	case "from":
		return saySpace(e.From)
	case "at":
		return saySpace(e.At)
	case "building":
		return explain.Sentence{{Text: e.Building, Space: e.At.String(), Entry: buildingEntry(e.Building)}}
	case "brick":
		return e.Brick.say()
	case "face":
		return explain.Thing(e.Face.entry(), e.Face.title())
	case "stacks":
		return explain.Number(e.Stacks)
	case "stolen":
		return explain.Say("{} of the {}", explain.Number(e.Stolen), explain.Number(Stacks))
	case entryHelicopter, entryAlarm, entryJail, entryStation:
		return explain.Thing(name, name)
	case "ending":
		return explain.Words(e.Ending)
	}
	return e.declined()
}

// declined tells a pass.
func (e Event) declined() explain.Sentence {
	switch e.Phase {
	case PhaseRide:
		return explain.Fill("{figure} stays on the {station}", e.field)
	case PhaseSteal:
		return explain.Fill("{figure} lies low", e.field)
	}
	return explain.Fill("the police leave the {helicopter} where it is", e.field)
}

func saySpace(c grid.Cell) explain.Sentence { return explain.Space(c.String(), c.String()) }

func (b Brick) say() explain.Sentence { return explain.Thing(b.entry(), b.String()) }

// title names the face inside a sentence.
func (f Face) title() string { return strings.ReplaceAll(f.String(), "-", " and ") }

// title names the figure inside a sentence.
func (f Figure) title() string {
	if f >= Officer1 {
		return "officer " + strconv.Itoa(int(f-Thief4))
	}
	return "thief " + strconv.Itoa(int(f))
}

// sideName names the side that a seat plays.
func sideName(seat heist.Seat) string {
	switch SideOf(seat) {
	case Thieves:
		return "thieves"
	case Police:
		return "police"
	}
	return ""
}
