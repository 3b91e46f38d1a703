package quake

import (
	"example.com/heist/heist"
	"example.com/heist/heist/enum"
)

// Table is all that lies in the open. A [Position] adds the hands to it, and a
// [View] what one seat knows. Treasures, cards and equipment go by their names
// in the config.
type Table struct {
	Phase Phase `json:"phase"`
	// Turn is the seat whose turn it is. Another seat may be the one that is due.
	Turn heist.Seat `json:"turn"`
	// Scale is the seismic scale, from 0 to 103.
	Scale int `json:"scale"`
	// Step counts the picks made in PhaseDraft, and the level's tokens placed
	// or skipped in PhaseRubble and PhaseFire.
	Step int `json:"step"`
	// Points is the action points that the turn's gang has left.
	Points int `json:"points"`
	// Fulfilled is true once the turn's gang has fulfilled its one mission.
	Fulfilled bool       `json:"fulfilled"`
	Active    Activation `json:"active"`
	// Patrol is the militiaman who is moving or fighting.
	Patrol Figure `json:"patrol,omitempty"`
	// Die is the militiaman's roll in PhasePatrol, and the first roll in PhaseReroll.
	Die int `json:"die"`
	// Pot is the ducats at stake in PhaseGamble.
	Pot int `json:"pot"`
	// Fight is zero unless a fight is under way.
	Fight Fight `json:"fight,omitzero"`

	// Gangs has one gang for each seat.
	Gangs []Gang `json:"gangs"`
	// Militia holds the spaces of M1 and M2, or NoSpace once they have left.
	Militia      [2]Space `json:"militia"`
	Chests       []Chest  `json:"chests"`
	Rubble       []Space  `json:"rubble"`
	Fire         []Space  `json:"fire"`
	Portcullises []Space  `json:"portcullises"`

	// Missions holds the treasure that each of the three face-up missions names.
	Missions        []string `json:"missions"`
	MissionDiscards []string `json:"mission_discards"`
	// Discards holds the Arcana cards played since the deck was last shuffled.
	Discards []string `json:"discards"`
	// Sold and Lost hold the treasure that has left the game. Any that a
	// position does not mention at all counts as lost.
	Sold []string `json:"sold"`
	Lost []string `json:"lost"`
}

// Activation is the thief that is acting, and what it has used up.
type Activation struct {
	// Thief is NoFigure if none is active.
	Thief Figure `json:"thief,omitempty"`
	Moved bool   `json:"moved"`
	Acted bool   `json:"acted"`
	// Steps is how far the thief may still go, having got through gas.
	Steps int `json:"steps"`
	// Cards holds the cards that help it until its activation ends.
	Cards []string `json:"cards"`
}

// Fight is two figures on one space.
type Fight struct {
	Attacker Figure `json:"attacker"`
	Defender Figure `json:"defender"`
	// From is where the attacker's move began.
	From Space `json:"from"`
	// Card is the attacker's fight card, while the defender chooses.
	Card string `json:"card,omitempty"`
	// Winner is NoFigure until the dice are rolled.
	Winner Figure `json:"winner,omitempty"`
}

// Gang is one seat's thieves and belongings.
type Gang struct {
	Ducats int `json:"ducats"`
	// Thieves holds thief a to thief d.
	Thieves [4]Thief `json:"thieves"`
	Gear    []Gear   `json:"gear"`
}

// Thief is where one thief is, and how it fares.
type Thief struct {
	Fate Fate `json:"fate"`
	// At is NoSpace unless the thief is inside.
	At      Space `json:"at,omitempty"`
	Stunned bool  `json:"stunned"`
	// Spent is true if it cannot be activated again this turn.
	Spent   bool     `json:"spent"`
	Carries []string `json:"carries"`
}

// Gear is a piece of equipment that has been drafted. Its debt stands even if it is broken.
type Gear struct {
	Name   string `json:"name"`
	Holder Figure `json:"holder"`
	Broken bool   `json:"broken"`
}

// Chest is a treasure that lies in a room.
type Chest struct {
	At       Space  `json:"at"`
	Treasure string `json:"treasure"`
}

// Fate is whether a thief is in play.
type Fate uint8

// The fates.
const (
	FateInside  Fate = iota // on the board, in the district or not
	FateWaiting             // not yet deployed
	FateEscaped             // out alive, with what it carries
	FateDead                // burnt or crushed
)

var fates = enum.New[Fate]("fate", "inside", "waiting", "escaped", "dead")

func (s *State) fate(f Figure) Fate {
	switch {
	case s.inside.has(f):
		return FateInside
	case s.escaped.has(f):
		return FateEscaped
	case s.dead.has(f):
		return FateDead
	}
	return FateWaiting
}
