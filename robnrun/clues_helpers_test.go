package robnrun_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/heist/heist"
	. "example.com/heist/robnrun"
)

// scene is a random robbery, with its facts as plain counts to restate the
// cards by. P1 is the boss.
type scene struct {
	*table
	rt                    *rapid.T
	need, faceUp, missing map[Tool]int
	before                Position
	crew                  []heist.Seat
}

var (
	tools  = []Tool{Dynamite, Ram, Jackhammer, Flashlight, IDCard, Stethoscope, Acid}
	groups = map[string][]Tool{"heavy": {Dynamite, Ram, Jackhammer}, "chemicals": {Dynamite, Acid}, "fine": {Flashlight, IDCard, Stethoscope}}
)

func forScenes(t *testing.T, clue Clue, property func(s scene)) {
	t.Helper()
	games := map[int]*Game{}
	for players := 3; players <= 5; players++ {
		games[players] = newGame(t, lenient(plain(players, clue)))
	}
	safes := games[3].Config().Safes
	rapid.Check(t, func(t *rapid.T) {
		players := rapid.IntRange(3, 5).Draw(t, "players")
		at := &table{t: t, g: games[players], c: heist.Seeded(1)}
		at.s, _ = at.g.Start(at.c, nil)
		s := scene{table: at, rt: t, need: map[Tool]int{}, faceUp: map[Tool]int{}, missing: map[Tool]int{}}
		at.edit(func(p *Position) {
			p.Phase, p.Building, p.Buildings[0], p.Round, p.Hands = PhaseClues, 1, 0, 1, make([]Hand, players)
			p.Safes = rapid.SliceOfNDistinct(rapid.IntRange(1, 70), 1, 3, rapid.ID).Draw(t, "safes")
			stack := cards(strings.Repeat("dynamite ram jackhammer flashlight id-card stethoscope acid ", 8) + "bag bag bag bag bag")
			for _, number := range p.Safes {
				for tool := range safes[number-1].Needs.All() {
					if s.need[tool]++; len(s.missing) > 0 && rapid.Bool().Draw(t, "face up") {
						s.faceUp[tool]++
						p.FaceUp, stack = p.FaceUp.With(tool), stack.Minus(ToolsOf(tool))
					} else {
						s.missing[tool]++
					}
				}
			}
			take := func() Tool {
				card := rapid.SampledFrom(slices.Collect(stack.All())).Draw(t, "card")
				stack = stack.Minus(ToolsOf(card))
				return card
			}
			for range 3 {
				if card := take(); card == Bag {
					p.FaceUp = p.FaceUp.With(Bag)
				} else if s.missing[card] == 0 {
					p.Alarm = p.Alarm.With(card)
				}
			}
			for seat := p2; int(seat) < players; seat++ {
				s.crew = append(s.crew, seat)
				p.Hands[seat].Cards = ToolsOf(take(), take(), take())
			}
		})
		s.before = at.position()
		property(s)
		require.Equal(t, clue, at.lastNote().Clue)
		require.Equal(t, s.before.FaceUp, at.lastNote().FaceUp)
	})
}

func (s scene) equal(want, got any) { require.Equal(s.rt, want, got) }

func (s scene) member() heist.Seat { return rapid.SampledFrom(s.crew).Draw(s.rt, "member") }

func (s scene) cardOf(seat heist.Seat) Tool {
	return rapid.SampledFrom(slices.Collect(s.before.Hands[seat].Cards.All())).Draw(s.rt, "card")
}

// onlyTrue holds that just the true claims can be made, and makes one.
func (s scene) onlyTrue(clue Clue, claims map[string]bool) {
	var legal []string
	for _, claim := range slices.Sorted(maps.Keys(claims)) {
		if text := fmt.Sprintf("clue %d %s", clue, claim); claims[claim] {
			legal = append(legal, text)
		} else {
			s.refuses(text, ErrFalseClue, fmt.Sprintf("CLUE-%d", clue))
		}
	}
	require.ElementsMatch(s.rt, legal, s.moves(fmt.Sprintf("clue %d ", clue)))
	if len(legal) == 0 {
		s.rt.Skip("every tool is needed")
	}
	text := rapid.SampledFrom(legal).Draw(s.rt, "clue")
	_, m := s.parse(text)
	s.equal(Note{Clue: clue, Tool: m.Tool, Group: m.Group, Number: m.Number, FaceUp: s.before.FaceUp, Round: 1}, s.do(text).lastNote())
}

func (s scene) eachTool(claim func(Tool) bool) map[string]bool {
	claims := map[string]bool{}
	for _, tool := range tools {
		claims[tool.String()] = claim(tool)
	}
	return claims
}

func (s scene) groupNeeded(group string) bool {
	return slices.ContainsFunc(groups[group], func(tool Tool) bool { return s.missing[tool] > 0 })
}

func (s scene) faceUpTypesShort() (n int) {
	for tool, count := range s.faceUp {
		if s.need[tool] > count {
			n++
		}
	}
	return n
}

// chooseAtOnce has the crew each choose a card, in any order, and holds that
// no choice shows until the last is made.
func (s scene) chooseAtOnce(move func(heist.Seat, Tool) string) (chosen [MaxPlayers]Tool) {
	for i, seat := range rapid.Permutation(s.crew).Draw(s.rt, "order") {
		s.equal(len(s.crew)-i, s.due().Len())
		for _, viewer := range append([]heist.Seat{p1, heist.Spectator}, seat) {
			v := s.view(viewer)
			s.equal(Note{Clue: v.Pending.Clue, FaceUp: s.before.FaceUp, Round: 1}, v.Pending)
		}
		chosen[seat] = s.cardOf(seat)
		s.do(seat.String() + ":" + move(seat, chosen[seat]))
		s.equal(seat.String()+" chooses a card.", s.told(p1)[0])
	}
	return chosen
}

func show(_ heist.Seat, card Tool) string { return "show " + card.String() }
