package quake

import (
	"strconv"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// Tell says what happened in an event, and what a card or piece in it does.
func (g *Game) Tell(e Event) explain.Event {
	told := explain.Event{Kind: e.Kind.String(), Seat: e.Seat}
	told.Text = explain.Fill(e.template(), func(field string) explain.Sentence { return g.eventField(e, field) }).Capital()
	for _, part := range told.Text {
		if e.Name != "" && part.Text == e.Name {
			told.Entry = part.Entry
		}
	}
	for face := range e.Roll.All() {
		told.Dice = append(told.Dice, strconv.Itoa(face))
	}
	switch e.Kind {
	case EventChest, EventMission, EventDraw:
		told.Dealt = told.Entry != ""
	case EventLevel:
		told.Entry, told.Dealt = entryID("level", strconv.Itoa(e.Amount)), true
	case EventMove, EventFlee, EventRetreat:
		told.Piece, told.Path = e.Figure.String(), []string{e.From.String(), e.At.String()}
	case EventDeploy, EventLeaveDen, EventEmerge:
		told.Piece, told.Path = e.Figure.String(), []string{e.At.String()}
	}
	return told
}

// eventField is Event.field, with what only the config can add.
func (g *Game) eventField(e Event, field string) explain.Sentence {
	switch field {
	case "figure":
		if g.thieves.has(e.Figure) && e.Figure.Seat() == e.Seat && strings.HasPrefix(e.template(), "{seat}") {
			return g.ownThiefName(e.Figure)
		}
		return g.figureName(e.Figure)
	case "other":
		return g.figureName(e.Other)
	case "card":
		if kind, err := g.arcana.find(e.Name); err == nil && e.At == NoSpace {
			return explain.Say("{} ({})", e.field(field), explain.Words(g.cardTexts[kind]))
		}
	case "piece":
		if kind, err := g.equipment.find(e.Name); err == nil && e.Kind == EventEquip {
			return explain.Say("{} ({})", e.field(field), explain.Words(g.pieceTexts[kind]))
		}
	}
	return e.field(field)
}

func levelName(at int) explain.Sentence {
	return explain.Thing(entryID("level", strconv.Itoa(at)), "level "+strconv.Itoa(at))
}

var endingTexts = map[string]string{EndingEarthquake: "The district has fallen.", EndingEmpty: "No thief is left inside."}

// Result adds up each gang's score, and says what broke a tie.
func (g *Game) Result(v View) explain.Result {
	s, ok := g.stateOf(&v)
	if !ok || !v.Status.Over() {
		return explain.Result{}
	}
	var result explain.Result
	for seat := range g.players {
		t := g.tally(&s, seat)
		result.Scores = append(result.Scores, explain.Score{Seat: seat, Total: t.total(), Parts: []explain.ScorePart{
			{Label: "Ducats", Points: t.ducats, Rule: "SCORE-1"},
			{Label: "Treasure carried out", Points: t.treasure, Rule: "SCORE-1"},
			{Label: "Thieves left inside", Points: t.inside, Rule: "SCORE-1"},
			{Label: "Thieves dead", Points: t.dead, Rule: "SCORE-1"},
			{Label: "Debts", Points: t.debt, Rule: "INN-1"},
		}})
	}
	winners, cause := v.Status.Winners, endingTexts[v.Status.Ending]
	if cause == "" || winners != g.winners(&s) { // a house rule has ended the game
		result.Text = explain.Say("The game is over ({}), and is won by {}.", explain.Words(v.Status.Ending), explain.Seats(winners))
		return result
	}
	verb := "wins"
	if winners.Len() > 1 {
		verb = "share the win"
	}
	result.Text = explain.Say(cause+" {} "+verb+", with a score of {}.", explain.Seats(winners), explain.Number(g.score(&s, winners.First())))
	result.TieBreak = g.tieBreak(&s, winners)
	return result
}

func (g *Game) tieBreak(s *State, winners heist.Seats) explain.Sentence {
	var tied heist.Seats
	for seat := range g.players {
		if g.score(s, seat) == g.score(s, winners.First()) {
			tied = tied.With(seat)
		}
	}
	escaped := explain.Count(s.escapees(winners.First()), "escaped thief")
	switch {
	case tied.Len() == 1:
		return nil
	case tied == winners:
		return explain.Say("{} have the same score, and {} each, so nothing breaks the tie.", explain.Seats(tied), escaped)
	}
	return explain.Say("{} have the same score. The tie goes to {}, with {}.", explain.Seats(tied), explain.Seats(winners), escaped)
}
