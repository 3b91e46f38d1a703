package burglebros_test

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
)

// midGame deals a building that is mostly explored, with a character and a
// card forced on the first seat, and a handful of other cards about.
func midGame(g *bb.Game, who bb.Character, card bb.Card, r *heist.Rand) (bb.State, error) {
	s, err := g.Start(r, nil)
	if err != nil {
		return s, err
	}
	v := g.View(s, 0)
	p := bb.Position{Format: 1, Table: v.Table}
	p.Phase, p.Turn.Actions = bb.PhaseActions, 4
	standing := layOut(&p, v.Unseen, r)
	free := v.Stock &^ card.Only()
	deal := func(deck bb.Cards) bb.Cards {
		dealt := anyOf(slices.Collect((free & deck).All()), r).Only()
		free &^= dealt
		return dealt
	}
	for i := range p.Burglars {
		b := &p.Burglars[i]
		b.At, b.Stealth, b.Cards = anyOf(standing, r), 6, deal(bb.AllTools)|deal(bb.AllLoot&^bb.CardBust.Only())
		if r.IntN(2) == 0 {
			b.At = p.Burglars[0].At
		}
		for i > 0 && (b.Character == bb.AnyCharacter || slices.ContainsFunc(p.Burglars[:i], func(o bb.Burglar) bool { return (o.Character+1)/2 == (b.Character+1)/2 })) {
			b.Character = bb.Character(1 + r.IntN(int(bb.SpotterAdvanced)))
		}
		p.Burglars[0].Character = who
	}
	if bb.AllEvents.Has(card) {
		p.NextEvents = []bb.Card{card}
	} else {
		p.Burglars[0].Cards |= card.Only()
	}
	return g.FromPosition(p)
}

// layOut turns up three tiles in four and posts the guards. It returns the
// face-up rooms, with each Safe several times so that cracking is common.
func layOut(p *bb.Position, box []bb.Face, r *heist.Rand) (standing []bb.Room) {
	take := func(fits func(bb.Tile) bool) bb.Face {
		for {
			if i := r.IntN(len(box)); fits(box[i].Tile) {
				face := box[i]
				box = slices.Delete(box, i, i+1)
				return face
			}
		}
	}
	for f := range p.Floors {
		var rooms []*bb.RoomState
		for i := range p.Rooms {
			if state := &p.Rooms[i]; state.At.Floor() == f && !state.Gap {
				rooms = slices.Insert(rooms, r.IntN(len(rooms)+1), state)
			}
		}
		p.Floors[f] = bb.Floor{Guard: rooms[len(rooms)-1].At, Destination: rooms[3].At, Die: 2}
		for i, state := range rooms[:len(rooms)*3/4] {
			face := take(func(tile bb.Tile) bool {
				return (tile == bb.TileSafe) == (i == 0) && (tile == bb.TileStairs) == (i == 1)
			})
			state.Tile, state.Digit, state.Marked, state.Alarm = face.Tile, face.Digit, i > 0, i > 2 && r.IntN(8) == 0
			standing = append(standing, state.At)
		}
		rooms[0].Dice = 2
		standing = append(standing, rooms[0].At, rooms[0].At, rooms[0].At)
	}
	return standing
}

// meet plays from a mid-game until the card has come into play, and a while after.
func meet(g *bb.Game, who bb.Character, card bb.Card, r *heist.Rand) (met bool, err error) {
	s, err := midGame(g, who, card, r)
	var log heist.Log[bb.Event]
	met = bb.AllLoot.Has(card)
	audit := r.IntN(200)
	for step := 0; step < 24 && err == nil && !g.Status(s).Over(); step++ {
		seat := g.Status(s).Due.First()
		moves := g.Moves(s, seat, nil)
		forcing := slices.DeleteFunc(slices.Clone(moves), func(m bb.Move) bool {
			return m.Kind == bb.MoveUse && m.Card != card || m.Kind != bb.MoveUse &&
				!(m.Kind == bb.MoveEnd && bb.AllEvents.Has(card) || m.Kind == bb.MoveCrack && card == bb.CardStethoscope)
		})
		if !met && len(forcing) > 0 && r.IntN(3) > 0 {
			moves = forcing
		}
		// A kind is picked first, or the many targets of some would crowd out the rest.
		kinds := slices.CompactFunc(slices.Clone(moves), func(a, b bb.Move) bool { return a.Kind == b.Kind })
		kind := anyOf(kinds, r).Kind
		m := anyOf(slices.DeleteFunc(moves, func(m bb.Move) bool { return m.Kind != kind }), r)
		log.Truncate(0)
		s, err = g.Apply(s, seat, m, r, &log)
		if err = cmp.Or(err, reloads(g, s)); err == nil && step == audit {
			err = checkEveryMove(g, s)
		}
		met = met || slices.ContainsFunc(log.Entries(), func(e heist.Entry[bb.Event]) bool {
			return e.Event.Seat == 0 && e.Event.Card == card && (e.Event.Kind == bb.EventUse || e.Event.Kind == bb.EventCard)
		})
	}
	if err != nil {
		err = fmt.Errorf("%w\n%v", err, g.View(s, 0))
	}
	return met, err
}

func meetingGames(t *testing.T) (games []*bb.Game) {
	for job := range bb.JobFortKnox + 1 {
		games = append(games, newGame(t, bb.Config{Job: job, Players: 2 + int(job), RandomWalls: job == bb.JobBank, LostVisual: job == bb.JobFortKnox}))
	}
	return games
}

const allCards = bb.AllTools | bb.AllLoot | bb.AllEvents

// Random games seldom bring a given character and card together, so force each
// pair until the card has really been played.
func TestEveryCharacterMeetsEveryCard(t *testing.T) {
	games, want := meetingGames(t), 3
	if times, err := strconv.Atoi(os.Getenv("HEIST_SOAK")); err == nil {
		want *= times
	} else if testing.Short() {
		want = 1
	}
	for who := bb.Acrobat; who <= bb.SpotterAdvanced; who++ {
		for card := range allCards.All() {
			for try, meetings := 0, 0; meetings < want; try++ {
				require.Less(t, try, 200*want, "the %v never plays the %v", who, card)
				met, err := meet(games[try%3], who, card, heist.Seeded(uint64(who), uint64(card), uint64(try)))
				require.NoError(t, err, "the %v with the %v, try %d", who, card, try)
				if met {
					meetings++
				}
			}
		}
	}
}

func TestAnyCharacterMeetsAnyCard(t *testing.T) {
	games := meetingGames(t)
	rapid.Check(t, func(t *rapid.T) {
		who := bb.Character(rapid.IntRange(int(bb.Acrobat), int(bb.SpotterAdvanced)).Draw(t, "character"))
		card := rapid.SampledFrom(slices.Collect(allCards.All())).Draw(t, "card")
		_, err := meet(games[rapid.IntRange(0, 2).Draw(t, "job")], who, card, heisttest.Chances().Draw(t, "dice"))
		require.NoError(t, err)
	})
}
