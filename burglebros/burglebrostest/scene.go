// Package burglebrostest is for tests that use Burgle Bros. A [Scene] sets up a
// state in a few lines, [Configs], [Walls] and [Boxes] generate valid games, and
// [Laws] holds any step to the rules page. All of it works with package heisttest.
package burglebrostest

import (
	"errors"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
	"example.com/heist/heist/position"
)

// None stands for 0 in the fields where 0 means the default: Burglar.Stealth and Turn.Actions.
const None = -1

// Scene is a state that names only what matters, on the walls of the game's
// config. Rooms are written as in moves: "1B2", "roof" or "none".
//
// In the zero Scene P1 is about to act in 1A1, and the others are in 1D1. Each
// floor that needs a guard has one in its last room, bound for the start of that
// row. A burglar's room has a tile that does nothing, and all others are face down.
type Scene struct {
	// Burglars is by seat.
	Burglars []Burglar
	// Guards is by floor, but a guard whose room is named may be anywhere in the list.
	Guards []Guard
	// Rooms gives rooms their tiles and tokens, and needs no At. A tile with no
	// digit gets one that the box still has. A game with random walls has only
	// the walls that are named here, and its gap in C3 unless one is named.
	Rooms map[string]bb.RoomState
	// Plain lists more rooms that have a face-up tile that does nothing.
	Plain []string
	// Blasted lists the config's walls that are gone, as in "1A1-east" or "1B3-south".
	Blasted []string
	// SafesOpen opens every Safe. Those that Rooms does not name lie in the last free rooms.
	SafesOpen bool
	// Turn has 4 actions by default.
	Turn bb.Turn
	// Entrance is 1A1 by default, if a burglar is still outside.
	Entrance string
	Crow     string

	// The rest is as in a burglebros.Position. [Room] writes their rooms.
	Phase                    bb.Phase
	Question                 bb.Question
	Walk                     bb.Walk
	Loose                    []bb.LooseCard
	Cursed                   bool
	Discards, DiscardedTwice bb.Cards
	NextEvents, BuriedEvents []bb.Card
	Spares                   []bb.Room
}

// Burglar is one seat of a Scene.
type Burglar struct {
	// Character is by default the config's, or else the first that is free of
	// the Hawk, Raven, Juicer and Spotter, who change nothing unless they act.
	Character bb.Character
	// At is "none" before his first turn.
	At string
	// Stealth is the config's by default, and None for 0.
	Stealth int
	Cards   bb.Cards
	Token   bool
	Effects bb.Cards
}

// Guard is one floor of a Scene.
type Guard struct {
	// At is his room, or "none" while he sleeps. To is his destination.
	At, To string
	// Die is the job's by default.
	Die int

	// The rest is as in a burglebros.Floor.
	Donuts, Lost, LostVisualSeen, Waiting bool
	Steps                                 int
	NextPatrol                            bb.Room
	BuriedPatrol                          []bb.Room
}

// Room returns the room with a text such as "1B2". Text that is no room gives
// one that no building has, which State then reports.
func Room(text string) bb.Room {
	r, err := bb.ParseRoom(text)
	if err != nil {
		return bb.Roof + 1
	}
	return r
}

// State returns the scene as a state of g, or a *position.Error that lists all
// that is wrong with it.
func (sc Scene) State(g *bb.Game) (bb.State, error) {
	opening, err := g.Start(heist.Seeded(0), nil)
	if err != nil {
		return bb.State{}, err
	}
	b := builder{config: g.Config(), opening: g.View(opening, heist.Spectator)}
	b.build(&sc)
	s, err := g.FromPosition(b.Position)
	if invalid, ok := errors.AsType[*position.Error](err); ok {
		for _, fault := range invalid.Faults {
			b.faults.Require(false, b.sceneField(fault.Field), fault.Reason)
		}
	}
	if b.faults.Failed() {
		return bb.State{}, b.faults.Err()
	}
	return s, nil
}
