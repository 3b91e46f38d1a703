package rabbittest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
	"example.com/heist/heist/position"
	"example.com/heist/heist/words"
	"example.com/heist/rabbit"
)

// SceneOf returns the scene whose State is s. It leaves out what is as in the
// zero Scene, and is that scene for a state that g did not make.
func SceneOf(g *rabbit.Game, s rabbit.State) Scene {
	p := g.Position(s)
	if p.Phase == rabbit.PhaseNotStarted {
		return Scene{}
	}
	sc := Scene{
		Rabbit: p.Rabbit, Turn: p.Turn, Alliances: p.Alliances, Tokens: p.Tokens, RefillIn: p.RefillIn,
		Votes: p.Votes, Question: p.Question, Ending: p.Ending, Seen: seenOf(g, &p.Decks),
	}
	opening := sc.opening(g, new(position.Checker))
	if p.Phase != rabbit.PhaseRoll {
		sc.Phase = p.Phase
	}
	if p.Round != usualRound(g) {
		sc.Round = p.Round
	}
	if p.Vault != opening.Vault {
		sc.Vault = &p.Vault
	}
	places := placeWords(g)
	for i, player := range p.Players {
		own := Player{At: player.At.String(), Key: player.Key, Waits: player.Waits, Parted: player.Parted}
		if word, named := places[own.At]; named {
			own.At = word
		}
		if player.Cash != opening.Players[i].Cash {
			own.Cash = &player.Cash
		}
		sc.Players = append(sc.Players, own)
	}
	sc.copyCode(p.Code)
	return sc
}

func (sc *Scene) copyCode(code [4]rabbit.Digit) {
	for i, digit := range code {
		if digit.Value != rabbit.Unknown {
			sc.Code += strconv.Itoa(digit.Value)
		}
		if digit.Matched {
			sc.Matched = append(sc.Matched, i+1)
		}
		sc.Missed = withList(sc.Missed, i+1, slices.Collect(digit.Missed.All()))
	}
}

func seenOf(g *rabbit.Game, d *rabbit.Decks) (seen map[string][]int) {
	for name, pile := range pilesOf(g, d) {
		seen = withList(seen, name, slices.Collect(pile.All()))
	}
	gone := heist.Below(len(g.Config().StashDeck)).AndNot(d.Stash)
	return withList(seen, stashDeck, slices.Collect(gone.All()))
}

// withList adds a list to a map, unless it is empty.
func withList[K comparable](lists map[K][]int, key K, list []int) map[K][]int {
	if len(list) == 0 {
		return lists
	}
	if lists == nil {
		lists = map[K][]int{}
	}
	lists[key] = list
	return lists
}

// placeWords returns the word of each named location, by its cell.
func placeWords(g *rabbit.Game) map[string]string {
	places := map[string]string{}
	for _, space := range g.Board().Spaces {
		text := g.FormatMove(rabbit.Move{Kind: rabbit.MoveVisit, At: grid.At(space.X, space.Y)})
		if word := strings.TrimPrefix(text, "visit "); word != space.ID {
			places[space.ID] = word
		}
	}
	return places
}

// GoString writes the scene as Go source, for the verb %#v.
func (sc Scene) GoString() string {
	var players, alliances []string
	for _, p := range sc.Players {
		players = append(players, "\t\t"+inline("", text("At", p.At), pointer("Cash", p.Cash), set("Key", p.Key), set("Waits", p.Waits), set("Parted", p.Parted))+",\n")
	}
	for _, a := range sc.Alliances {
		alliances = append(alliances, fmt.Sprintf("{Proposer: %d, Partner: %d}", a.Proposer, a.Partner))
	}
	t, q := sc.Turn, sc.Question
	fields := []string{
		number("Rabbit", sc.Rabbit),
		field("Turn", t != rabbit.Turn{}, inline("rabbit.Turn", number("Seat", t.Seat), constant("Again", t.Again), number("Drawn", t.Drawn),
			set("Retried", t.Retried), set("Allied", t.Allied), number("Cornered", t.Cornered), set("Getaway", t.Getaway))),
		number("Round", sc.Round),
		field("Players", players != nil, "[]rabbittest.Player{\n"+strings.Join(players, "")+"\t}"),
		field("Alliances", alliances != nil, inline("[]rabbit.Alliance", alliances...)),
		number("Tokens", sc.Tokens),
		pointer("Vault", sc.Vault),
		number("RefillIn", sc.RefillIn),
		text("Code", sc.Code),
		field("Matched", len(sc.Matched) > 0, fmt.Sprintf("%#v", sc.Matched)),
		field("Missed", len(sc.Missed) > 0, fmt.Sprintf("%#v", sc.Missed)),
		field("Votes", len(sc.Votes) > 0, fmt.Sprintf("%#v", sc.Votes)),
		field("Seen", len(sc.Seen) > 0, fmt.Sprintf("%#v", sc.Seen)),
		constant("Phase", sc.Phase),
		field("Question", q != rabbit.Question{}, inline("rabbit.Question", number("Picked", q.Picked), number("Steps", q.Steps), constant("Then", q.Then),
			number("Amount", q.Amount), number("Asked", q.Asked), number("Buyer", q.Buyer), number("Captor", q.Captor))),
		text("Ending", sc.Ending),
	}
	source := "rabbittest.Scene{\n"
	for _, f := range given(fields) {
		source += "\t" + f + ",\n"
	}
	return source + "}"
}

// field and the functions after it write one field of a literal, or nothing if it is zero.
func field(name string, isSet bool, value string) string {
	if !isSet {
		return ""
	}
	return name + ": " + value
}

func set(name string, flag bool) string { return field(name, flag, "true") }
func text(name, value string) string    { return field(name, value != "", strconv.Quote(value)) }

func number[T int | heist.Seat](name string, n T) string {
	return field(name, n != 0, strconv.Itoa(int(n)))
}

func pointer(name string, n *int) string {
	if n == nil {
		return ""
	}
	return fmt.Sprintf("%s: new(%d)", name, *n)
}

// constant is for a field whose type has its name, as the constants' names start.
func constant[T rabbit.Phase | rabbit.Again | rabbit.Then](name string, value T) string {
	return field(name, value != 0, "rabbit."+name+words.Capital(fmt.Sprint(value)))
}

func inline(typeName string, fields ...string) string {
	return typeName + "{" + strings.Join(given(fields), ", ") + "}"
}

func given(fields []string) []string {
	return slices.DeleteFunc(fields, func(f string) bool { return f == "" })
}
