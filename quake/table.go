package quake

import (
	"math/bits"

	"example.com/heist/heist"
	"example.com/heist/heist/deck"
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

// String returns the fate's name, such as "escaped".
func (f Fate) String() string { return fates.String(f) }

// MarshalText writes the fate's name.
func (f Fate) MarshalText() ([]byte, error) { return fates.Marshal(f) }

// UnmarshalText reads a fate's name.
func (f *Fate) UnmarshalText(text []byte) error { return fates.Unmarshal(f, text) }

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

// cut splits off what has been appended to a buffer as a list of its own, which
// cannot grow into the next. That way many lists share one allocation.
func cut[T any](buf *[]T, filled []T) []T {
	*buf = filled[len(filled):]
	return filled[:len(filled):len(filled)]
}

// shelf is the memory behind a view's lists. A zero shelf gives new memory of
// just the right size, and one that is used again gives the same.
type shelf struct {
	spaces    []Space
	chests    []Chest
	names     []string
	gangs     []Gang
	kit       []Gear
	cards     []Card
	standings []Standing
	treasures []Treasure
}

// reserve returns an empty list, never nil, that can take n items.
func reserve[T any](kept *[]T, n int) []T {
	if *kept == nil || cap(*kept) < n {
		*kept = make([]T, 0, n)
	}
	return *kept
}

// lay writes the open part of a state into a zero Table.
func (g *Game) lay(s *State, t *Table, mem *shelf) {
	t.Phase, t.Turn, t.Scale, t.Step = s.phase, s.turn, int(s.scale), int(s.step)
	t.Points, t.Fulfilled, t.Patrol, t.Die, t.Pot = int(s.points), s.fulfilled, s.patrol, int(s.die), int(s.pot)
	t.Militia = [militiamen]Space(s.at[firstMilitiaman:])
	if s.phase.inFight() {
		t.Fight = Fight{Attacker: s.attacker(), Defender: s.fight.defender, From: s.fight.from}
		if s.fight.card != 0 {
			t.Fight.Card = g.arcana.names[s.fight.card-1]
		}
		if s.phase >= PhaseSpoils {
			t.Fight.Winner, _ = s.outcome()
		}
	}

	spaces := reserve(&mem.spaces, s.hazards.Len()+s.gates.Len())
	t.Rubble = cut(&spaces, appendSpaces(spaces, s.hazards.And(g.streets)))
	t.Fire = cut(&spaces, appendSpaces(spaces, s.hazards.And(g.rooms)))
	t.Portcullises = appendSpaces(spaces, s.gates)

	chests := 0
	for i := range g.roomList {
		chests += int(min(s.chests.in(uint8(i)), 1))
	}
	t.Chests = reserve(&mem.chests, chests)
	for i, room := range g.roomList {
		if kind := s.chests.in(uint8(i)); kind != 0 {
			t.Chests = append(t.Chests, Chest{room, g.treasures.names[kind-1]})
		}
	}

	a := &s.activation
	names := reserve(&mem.names, len(g.roomList)-chests+faceUpMissions+deck.Len(s.missions.Discards)+deck.Len(s.arcana.Discards)+deck.Len(a.boosts))
	for rest := a.boosts; rest != 0; rest &= rest - 1 {
		names = append(names, g.arcana.names[bits.TrailingZeros32(rest)])
	}
	t.Active = Activation{Thief: a.thief, Moved: a.moved, Acted: a.acted, Steps: int(a.steps), Cards: cut(&names, names)}
	t.Missions = cut(&names, g.missions.appendNames(names, s.faceUp))
	t.MissionDiscards = cut(&names, g.missions.appendNames(names, s.missions.Discards))
	t.Discards = cut(&names, g.arcana.appendNames(names, s.arcana.Discards))
	t.Sold = cut(&names, g.treasures.appendNames(names, s.sold))
	t.Lost = cut(&names, g.treasures.appendNames(names, s.lost))
	g.layGangs(s, t, mem, names)
}

func (g *Game) layGangs(s *State, t *Table, mem *shelf, names []string) {
	t.Gangs = reserve(&mem.gangs, int(g.players))[:g.players]
	kit := reserve(&mem.kit, deck.Len(s.drafted()))
	for seat := range g.players {
		gang := &t.Gangs[seat]
		gang.Ducats = int(s.ducats[seat])
		for i := range gang.Thieves {
			f, thief := ThiefOf(seat, i), &gang.Thieves[i]
			for l := s.loads[f]; l != 0; l -= one(l.first()) {
				names = append(names, g.treasures.names[l.first()])
			}
			thief.Fate, thief.At, thief.Stunned, thief.Spent = s.fate(f), s.at[f], s.stunned.has(f), s.spent.has(f)
			thief.Carries = cut(&names, names)
		}
		for _, held := range &s.gear[seat] {
			if held.holder != NoFigure {
				kit = append(kit, Gear{g.equipment.names[held.piece()], held.holder, held.broken()})
			}
		}
		gang.Gear = cut(&kit, kit)
	}
}
