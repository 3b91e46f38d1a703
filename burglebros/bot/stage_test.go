package bot

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/heist/heist"

	bb "example.com/heist/burglebros"
)

// stage sets up a position of the Office Job, whose ground floor is:
//
//	A1 | B1 | C1   D1
//	               --
//	A2 | B2   C2 | D2
//
//	A3   B3 | C3   D3
//	     --        --
//	A4   B4   C4   D4
type stage struct {
	bb.Position
	t      *testing.T
	game   *bb.Game
	unseen []bb.Face
}

// newStage starts P1's turn with four actions, and no tile face up.
func newStage(t *testing.T, crew ...bb.Character) *stage {
	g, err := bb.New(bb.Config{Players: len(crew), Characters: crew})
	require.NoError(t, err)
	state, err := g.Start(heist.Seeded(1), nil)
	require.NoError(t, err)
	s := &stage{g.Position(state), t, g, g.View(state, 0).Unseen}
	s.Phase, s.Turn.Actions = bb.PhaseActions, 4
	for i := range s.Rooms {
		s.Rooms[i].Patrolled = false
	}
	return s
}

func (s *stage) room(text string) bb.Room {
	r, err := bb.ParseRoom(text)
	require.NoError(s.t, err)
	return r
}

func (s *stage) at(text string) *bb.RoomState {
	room := s.room(text)
	return &s.Rooms[slices.IndexFunc(s.Rooms, func(r bb.RoomState) bool { return r.At == room })]
}

// lay turns up tiles, given as in "1A1 safe, 1A2 camera".
func (s *stage) lay(tiles string) *stage {
	for pair := range strings.SplitSeq(tiles, ", ") {
		room, name, _ := strings.Cut(pair, " ")
		i := slices.IndexFunc(s.unseen, func(f bb.Face) bool { return f.Tile.String() == name })
		require.GreaterOrEqual(s.t, i, 0, "there is no %s left", name)
		s.at(room).Tile, s.at(room).Digit = s.unseen[i].Tile, s.unseen[i].Digit
		s.unseen = slices.Delete(s.unseen, i, i+1)
	}
	return s
}

func (s *stage) put(seat heist.Seat, room string, cards ...bb.Card) *stage {
	s.Burglars[seat].At, s.Burglars[seat].Cards = s.room(room), bb.CardsOf(cards...)
	return s
}

func (s *stage) guard(at, goal string) *stage {
	floor := &s.Floors[s.room(at).Floor()]
	floor.Guard, floor.Destination = s.room(at), s.room(goal)
	return s
}

func (s *stage) left(actions int) *stage {
	s.Turn.Actions, s.Turn.Spent, s.Turn.Acted = actions, 4-actions, true
	return s
}

// safeAtA1 turns up a safe and its whole combination, with P1 on it.
func (s *stage) safeAtA1(cards ...bb.Card) *stage {
	s.lay("1A1 safe, 1A2 walkway, 1A3 walkway, 1A4 stairs, 1B1 camera, 1C1 thermo, 1D1 service-duct")
	return s.put(0, "1A1", cards...).guard("1D4", "1D1")
}

// wayOut opens both safes, and leaves P1 two steps from the stairs to the roof.
func (s *stage) wayOut(cards ...bb.Card) *stage {
	s.lay("1A1 safe, 2D4 safe, 2A1 stairs, 2B1 walkway, 2C1 walkway")
	s.at("1A1").Open, s.at("2D4").Open = true, true
	return s.put(0, "2C1", cards...).guard("1D4", "1D1").guard("2D4", "2A3")
}

func (s *stage) state() bb.State {
	state, err := s.game.FromPosition(s.Position)
	require.NoError(s.t, err)
	return state
}

// turn has the bot play until the turn passes, and returns its moves and the view after them.
func (s *stage) turn() (played []string, after bb.View) {
	state, bot, r := s.state(), Smart(s.game), heist.Seeded(1)
	for over := false; !over && !s.game.Status(state).Over(); {
		seat := s.game.Status(state).Due.First()
		m, err := bot.Choose(s.game.View(state, seat), seat, s.game.Moves(state, seat, nil), r)
		require.NoError(s.t, err)
		var log heist.Log[bb.Event]
		state, err = s.game.Apply(state, seat, m, r, &log)
		require.NoError(s.t, err)
		played = append(played, m.String())
		require.Less(s.t, len(played), 40, "the turn does not end: %v", played)
		over = slices.ContainsFunc(log.Entries(), func(e heist.Entry[bb.Event]) bool { return e.Event.Kind == bb.EventTurn })
	}
	return played, s.game.View(state, 0)
}

// opens asserts the bot's first moves.
func (s *stage) opens(want ...string) {
	s.t.Helper()
	played, _ := s.turn()
	require.Equal(s.t, want, played[:min(len(want), len(played))], "it played %q", played)
}

// unharmed asserts that the bot ends the turn with no stealth lost, and returns its moves.
func (s *stage) unharmed() []string {
	s.t.Helper()
	played, after := s.turn()
	for seat, before := range s.Burglars {
		require.GreaterOrEqual(s.t, after.Burglars[seat].Stealth, before.Stealth, "it played %q", played)
	}
	require.NotEqual(s.t, bb.EndingCaught, after.Status.Ending, "it played %q", played)
	return played
}

// deadEnd leaves P1 in B1 with no actions, and the guard on his way there.
func (s *stage) deadEnd(cards ...bb.Card) *stage {
	return s.lay("1B1 walkway, 1B2 walkway").put(0, "1B1", cards...).guard("1C2", "1B1").left(0)
}
