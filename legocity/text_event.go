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
		return explain.Words(e.Figure.title())
	case "from":
		return saySpace(e.From)
	case "at":
		return saySpace(e.At)
	case "building":
		return explain.Space(e.At.String(), e.Building)
	case "brick":
		return explain.Words(e.Brick.String())
	case "face":
		return explain.Words(strings.ReplaceAll(e.Face.String(), "-", " and "))
	case "stacks":
		return explain.Number(e.Stacks)
	case "stolen":
		return explain.Say("{} of the {}", explain.Number(e.Stolen), explain.Number(Stacks))
	case "ending":
		return explain.Words(e.Ending)
	}
	return e.declined()
}

// declined tells a pass.
func (e Event) declined() explain.Sentence {
	switch e.Phase {
	case PhaseRide:
		return explain.Fill("{figure} stays on the station", e.field)
	case PhaseSteal:
		return explain.Fill("{figure} lies low", e.field)
	}
	return explain.Words("the police leave the helicopter where it is")
}

func saySpace(c grid.Cell) explain.Sentence { return explain.Space(c.String(), c.String()) }

// title names the figure inside a sentence.
func (f Figure) title() string {
	if f >= Officer1 {
		return "officer " + strconv.Itoa(int(f-Thief4))
	}
	return "thief " + strconv.Itoa(int(f))
}

func sideName(side heist.Seat) string {
	switch side {
	case Thieves:
		return "thieves"
	case Police:
		return "police"
	}
	return ""
}
