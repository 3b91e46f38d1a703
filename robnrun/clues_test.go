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

func TestCLUE_1_NamesANeededTool(t *testing.T) {
	forScenes(t, 1, func(s scene) { s.onlyTrue(1, s.eachTool(func(t Tool) bool { return s.need[t] > s.faceUp[t] })) })
}

func TestCLUE_2_NamesAToolThatIsNotNeededOrNoLonger(t *testing.T) {
	forScenes(t, 2, func(s scene) { s.onlyTrue(2, s.eachTool(func(t Tool) bool { return s.need[t] == s.faceUp[t] })) })
}

func TestCLUE_3_CountsTheTypesInAll(t *testing.T) {
	forScenes(t, 3, func(s scene) { s.equal(len(s.need), int(s.do("clue 3").lastNote().Number)) })
}

func TestCLUE_4_GivesTheTotalOfOneToolAndNeverZero(t *testing.T) {
	forScenes(t, 4, func(s scene) {
		claims := map[string]bool{}
		for n := 1; n <= 15; n++ {
			claims[fmt.Sprint(n)] = slices.Contains(slices.Collect(maps.Values(s.need)), n)
		}
		require.Error(s.rt, s.g.Check(s.s, p1, Move{Kind: MoveClue, Clue: 4}))
		s.onlyTrue(4, claims)
	})
}

func TestCLUE_5_CountsTheMissingTools(t *testing.T) {
	forScenes(t, 5, func(s scene) {
		missing := 0
		for _, n := range s.missing {
			missing += n
		}
		s.equal(missing, int(s.do("clue 5").lastNote().Number))
	})
}

func TestCLUE_6_ShowsTheAlarmStackAndPutsItBack(t *testing.T) {
	forScenes(t, 6, func(s scene) {
		s.equal(s.before.Alarm, s.do("clue 6").lastNote().Cards)
		s.equal(s.before.Alarm, s.view(p2).Exposed)
		s.equal(s.before.Alarm, s.position().Alarm)
	})
}

func TestCLUE_7_CountsTheFaceUpTypesThatNeedMore(t *testing.T) {
	forScenes(t, 7, func(s scene) { s.equal(s.faceUpTypesShort(), int(s.do("clue 7").lastNote().Number)) })
}

func TestCLUE_8_CLUE_17_CountsTheShownToolsThatAreNeeded(t *testing.T) {
	forScenes(t, 8, func(s scene) {
		s.do("clue 8")
		shown, needed := s.chooseAtOnce(show), 0
		for _, seat := range s.crew {
			if s.missing[shown[seat]] > 0 {
				s.missing[shown[seat]]--
				needed++
			}
			s.equal(HandView{Count: 3, Known: ToolsOf(shown[seat])}, s.view(p1).Hands[seat])
		}
		s.equal(Note{Clue: 8, Shown: shown, Number: int8(needed), FaceUp: s.before.FaceUp, Round: 1}, s.lastNote())
	})
}

func TestCLUE_9_PointsAtAnyOneOfTheShownTools(t *testing.T) {
	forScenes(t, 9, func(s scene) {
		s.do("clue 9")
		shown, member := s.chooseAtOnce(show), s.member()
		s.equal(shown, s.view(p1).Pending.Shown)
		s.equal(len(s.crew), len(s.moves("point")))
		s.refuses("point P1", heist.ErrBadTarget, "SET-9")
		s.equal(Note{Clue: 9, Shown: shown, Seat: member, FaceUp: s.before.FaceUp, Round: 1}, s.do("point "+member.String()).lastNote())
	})
}

func TestCLUE_10_NamesAGroupWithANeededTool(t *testing.T) {
	forScenes(t, 10, func(s scene) {
		s.onlyTrue(10, map[string]bool{"heavy": s.groupNeeded("heavy"), "chemicals": s.groupNeeded("chemicals"), "fine": s.groupNeeded("fine")})
	})
}

func TestCLUE_11_ShowsAHandAndOrdersAnExchangeOrNone(t *testing.T) {
	forScenes(t, 11, func(s scene) {
		member, exchange := s.member(), rapid.Bool().Draw(s.rt, "exchange")
		hand := s.before.Hands[member].Cards
		s.refuses("clue 11 P1", heist.ErrBadTarget, "SET-9")
		s.equal(hand, s.do("clue 11 " + member.String()).view(heist.Spectator).Hands[member].Known)
		if exchange {
			s.equal(hand, s.do("P1: order exchange").position().Bin)
			s.equal(HandView{Count: 3}, s.view(p1).Hands[member])
		} else {
			s.equal(Hand{Cards: hand, Known: hand}, s.do("P1: order keep").position().Hands[member])
		}
		s.equal(Note{Clue: 11, Seat: member, Cards: hand, Yes: exchange, FaceUp: s.before.FaceUp, Round: 1}, s.lastNote())
		s.equal(PhaseClues, s.view(p1).Phase)
	})
}

func TestCLUE_12_AnswersAMembersQuestion(t *testing.T) {
	forScenes(t, 12, func(s scene) {
		answers := map[string]bool{"ask more": s.faceUpTypesShort() > 0}
		for _, tool := range tools {
			answers["ask needed "+tool.String()] = s.missing[tool] > 0
			for n := 1; n <= 10; n++ {
				answers[fmt.Sprintf("ask at-least %d %v", n, tool)] = s.need[tool] >= n
			}
		}
		for group := range groups {
			answers["ask group "+group] = s.groupNeeded(group)
		}
		member := s.member()
		s.equal(member.Only(), s.do("clue 12 "+member.String()).due())
		s.equal(slices.Sorted(maps.Keys(answers)), slices.Sorted(slices.Values(s.moves(""))))
		s.refuses("ask at-least 11 ram", heist.ErrBadTarget, "CLUE-12")
		asking := s.s
		for _, m := range s.g.Moves(asking, member, nil) {
			s.s, _ = s.g.Apply(asking, member, m, s.c, nil)
			n := s.lastNote()
			s.equal(Note{Clue: 12, Seat: member, Question: n.Question, Tool: m.Tool, Group: m.Group, Number: m.Number, Yes: answers[m.String()], FaceUp: s.before.FaceUp, Round: 1}, n)
			s.equal(m.Kind.String(), "ask-"+n.Question.String())
		}
	})
}

func TestCLUE_13_TurnsACardUntilItIsPlayedOrExchanged(t *testing.T) {
	forScenes(t, 13, func(s scene) {
		s.do("clue 13")
		var turned [MaxPlayers]Tool
		for _, seat := range s.crew {
			turned[seat] = s.cardOf(seat)
			s.do(fmt.Sprintf("%v: turn %v", seat, turned[seat]))
			s.equal(HandView{Count: 3, Turned: turned[seat]}, s.view(p1).Hands[seat])
		}
		s.equal(turned, s.lastNote().Shown)
		move := rapid.SampledFrom([]string{"pass", "exchange", "play-turned", s.g.FormatMove(Move{Kind: MovePlay, Tool: slices.Collect(s.position().Hands[p2].Cards.All())[0]})}).Draw(s.rt, "move")
		stays := move != "exchange" && move != "play-turned"
		s.equal(stays, s.do("done", move).view(p3).Hands[p2].Turned == turned[p2])
	})
}

func TestCLUE_14_PassesACardClockwiseWithAdvice(t *testing.T) {
	forScenes(t, 14, func(s scene) {
		s.do("clue 14")
		var advice heist.Seats
		passed := s.chooseAtOnce(func(seat heist.Seat, card Tool) string {
			if rapid.Bool().Draw(s.rt, "play") {
				advice = advice.With(seat)
				return fmt.Sprintf("give %v play", card)
			}
			return fmt.Sprintf("give %v dont-play", card)
		})
		s.equal(Note{Clue: 14, Advice: advice, DontPlay: heist.AllSeats(len(s.crew)+1).Without(p1) &^ advice, FaceUp: s.before.FaceUp, Round: 1}, s.lastNote())
		for i, giver := range s.crew {
			to := s.crew[(i+1)%len(s.crew)]
			s.equal(s.before.Hands[to].Cards.Minus(ToolsOf(passed[to])).With(passed[giver]), s.view(to).Hands[to].Cards)
			for viewer := heist.Spectator; int(viewer) <= len(s.crew); viewer++ {
				v, sees := s.view(viewer), viewer == giver || viewer == to
				s.equal(sees, v.Hands[to].Gift == passed[giver])
				s.equal(Pass{From: giver, To: to, Card: v.Notes[0].Shown[giver], Play: advice.Has(giver)}, v.Passes[i])
				s.equal(sees, v.Notes[0].Shown[giver] == passed[giver])
				s.equal(sees, slices.Contains(s.told(viewer), fmt.Sprintf("%v is passed %v.", to, passed[giver])))
			}
		}
		s.equal(nil, s.g.Check(s.do("done").s, p2, Move{Kind: MovePlay, Tool: passed[len(s.crew)]})) // whatever the advice
	})
}

func TestCLUE_15_EveryoneSaysAnyOneWord(t *testing.T) {
	list := strings.Fields("dynamite ram jackhammer flashlight id-card stethoscope acid heavy chemicals fine 0 1 2 3 4 5 6 7 8 9 yes no none play exchange pass")
	forScenes(t, 15, func(s scene) {
		players := len(s.crew) + 1
		first := rapid.IntRange(0, players-1).Draw(s.rt, "first")
		if players < 5 {
			s.refuses("clue 15 P5", heist.ErrBadTarget, "CLUE-15")
		}
		s.do("clue 15 " + heist.Seat(first).String())
		var words [MaxPlayers]Word
		for i := range players {
			seat, word := heist.Seat((first+i)%players), rapid.SampledFrom(list).Draw(s.rt, "word")
			s.equal(seat.Only(), s.due())
			s.equal("say "+strings.Join(list, ",say "), strings.Join(s.moves(""), ","))
			s.equal(nil, words[seat].UnmarshalText([]byte(word)))
			s.do("say " + word)
		}
		s.equal(Note{Clue: 15, Seat: heist.Seat(first), Words: words, FaceUp: s.before.FaceUp, Round: 1}, s.lastNote())
	})
}

func TestCLUE_16_ShowsEveryHandAndEndsTheRoundsClues(t *testing.T) {
	forScenes(t, 16, func(s scene) {
		s.do("clue 16")
		for _, seat := range s.crew {
			s.equal(s.before.Hands[seat].Cards, s.view(p1).Hands[seat].Known)
			s.equal(s.before.Hands[seat].Cards, s.view(s.member()).Hands[seat].Known)
		}
		s.equal(heist.Status{Due: p2.Only()}, s.g.Status(s.s))
		s.equal(PhasePlay, s.view(p1).Phase)
	})
}

func TestEveryClueHasARowAndFitsTheSet(t *testing.T) {
	var all Clues
	for clue := Clue(1); clue.Title() != ""; clue++ {
		require.True(t, CluesOf(clue).Has(clue), "clue %d fits in Clues", clue)
		require.NotContains(t, Note{Clue: clue}.String(), ": .", "clue %d has a sentence", clue)
		all |= CluesOf(clue)
	}
	require.Equal(t, 16, all.Len())
}
