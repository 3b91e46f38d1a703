package robnrun

import (
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/heist/position"
)

const positionFormat = 1

// Position is a state as plain data, with every secret. Who is due follows from
// it, and so does the tool stack, which is every card that it does not place.
// The fields from Building to Pending are zero between robberies.
type Position struct {
	// Format is the version of this layout, which is 1.
	Format int `json:"format"`
	// Rules is the rules version that saved it, or 0 for version 1. A robbery that
	// is under way keeps that version's default safes and scales until it ends.
	Rules int   `json:"rules,omitempty"`
	Phase Phase `json:"phase"`
	// Robbery counts from 1, and Boss leads it.
	Robbery int        `json:"robbery"`
	Boss    heist.Seat `json:"boss"`
	// Car and Police are route squares. The police station is square 0.
	Car    int `json:"car"`
	Police int `json:"police"`
	Gold   int `json:"gold"`
	// Cubes is what lies on the scales, and Route on the five marked squares.
	Cubes Cubes     `json:"cubes"`
	Route [5]Colour `json:"route"`
	// DealersUsed follows the order of Config.Dealers.
	DealersUsed [4]bool `json:"dealers_used"`
	// Buildings counts the safes in each. One that is being robbed has none.
	Buildings []int `json:"buildings"`
	SafeStack int   `json:"safe_stack"`
	// UsedSafes holds safe numbers, which count from 1 through Config.Safes.
	UsedSafes heist.Set `json:"used_safes"`
	Clues     Clues     `json:"clues"`

	// Building is the number of the building that is being robbed, from 1. It
	// stays through PhaseGetaway, in which Succeeded says how the robbery went.
	Building  int  `json:"building,omitempty"`
	Succeeded bool `json:"succeeded,omitempty"`
	// Safes holds the numbers of the safes in the boss's hand.
	Safes   []int `json:"safes,omitempty"`
	Shelved Clues `json:"shelved,omitempty"`
	// Round counts from 1. It and the fields after it are zero in PhaseLayout.
	Round  int   `json:"round,omitempty"`
	FaceUp Tools `json:"face_up,omitempty"`
	// Exposed is the part of Alarm that everyone has seen.
	Alarm   Tools `json:"alarm,omitempty"`
	Exposed Tools `json:"exposed,omitempty"`
	// Idle counts the rounds in which nobody played.
	Idle int   `json:"idle,omitempty"`
	Bin  Tools `json:"bin,omitempty"`
	// Hands has an item for every seat. That of the boss is empty.
	Hands []Hand `json:"hands,omitempty"`
	// Notes holds the clues given, and Pending the one that is under way.
	Notes   []Note `json:"notes,omitempty"`
	Pending Note   `json:"pending,omitzero"`

	// Last is how the last robbery went. It is only for showing, and may be nil.
	Last *LastRobbery `json:"last,omitempty"`
}

// Hand is one seat's cards in a Position. Its fields mean what those of a
// HandView do, and Known and Gift are a part of Cards.
type Hand struct {
	Cards  Tools `json:"cards,omitempty"`
	Turned Tool  `json:"turned,omitempty"`
	Known  Tools `json:"known,omitempty"`
	Gift   Tool  `json:"gift,omitempty"`
	Act    Act   `json:"act,omitempty"`
	Played Tool  `json:"played,omitempty"`
	Duds   Tools `json:"duds,omitempty"`
}

// Position returns a state as plain data. A state that this game did not make
// gives the zero Position.
func (g *Game) Position(s State) Position {
	if s.stamp != g.stamp {
		return Position{}
	}
	p := Position{
		Format: positionFormat, Rules: g.positionRules(s.firstDefaults), Phase: s.phase, Robbery: int(s.robberies), Boss: s.boss,
		Car: int(s.car), Police: int(s.police), Gold: int(s.gold), Route: s.route,
		Cubes:       Cubes{int(s.cubes[Yellow]), int(s.cubes[Green]), int(s.cubes[Red]), int(s.cubes[Blue])},
		DealersUsed: s.dealersUsed, SafeStack: int(s.safeStack), UsedSafes: s.usedSafes, Clues: s.clues,
		Buildings: ints(s.safesIn[1 : 1+len(g.config.Buildings)]),
		Building:  int(s.building), Succeeded: s.succeeded, Safes: ints(s.safeNumbers()), Round: int(s.round),
		FaceUp: s.faceUp, Alarm: s.alarm, Exposed: s.exposed, Idle: int(s.idle), Bin: s.bin,
		Notes: append([]Note(nil), s.notes[:s.given]...),
	}
	if s.phase.reached(safesInHand) {
		p.Shelved = s.shelved()
	}
	if s.phase.reached(toolsDealt) {
		p.Hands = append([]Hand(nil), s.hands[:g.players]...)
	}
	if s.phase.reached(clueUnderWay) {
		p.Pending = *s.pending()
	}
	if s.last.building != 0 {
		p.Last = new(s.last.public())
	}
	return p
}

func (g *Game) positionRules(firstDefaults bool) int {
	return either(firstDefaults || g.config.Rules == 1, 0, g.config.Rules)
}

func ints(small []uint8) (list []int) {
	for _, n := range small {
		list = append(list, int(n))
	}
	return list
}

// FromPosition returns the state for a position. It refuses one that breaks the
// rules or the config, such as a false clue or a card too many.
func (g *Game) FromPosition(p Position) (State, error) {
	s, err := g.load(&p)
	if err != nil {
		return State{}, fmt.Errorf("the position is not valid: %w", err)
	}
	return s, nil
}

// MarshalState writes the state's Position as JSON.
func (g *Game) MarshalState(s State) ([]byte, error) {
	return position.Marshal(s, g.Status, g.Position)
}

// UnmarshalState reads a Position's JSON, and refuses one that is not valid.
func (g *Game) UnmarshalState(data []byte) (State, error) {
	return position.Unmarshal(data, positionFormat, g.FromPosition)
}
