package wire

// This file is the table of the protocol's calls and keys. The engine reads
// requests by it, and schemas are made from it.

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/internal/jsonout"
)

// Call describes one kind of request, for making schemas or bindings.
//
// In a Result, a Key's Type or [ErrorType], a json.RawMessage holds one of the
// game's own [Types]. A struct's field says which in its tag "game": config,
// move, view, event, position or insight. The tag "doc" describes a field.
type Call struct {
	Name, About string
	// Needs holds the keys that the request must have, and Takes those that it
	// may have. Every call also takes the [CommonKeys].
	Needs, Takes []Key
	// Result is the Go type of the result's JSON.
	Result reflect.Type
}

// Key describes one key of a request.
type Key struct {
	Name, About string
	// Type is the Go type of its JSON. A seed may also be its digits in a
	// string. A json.RawMessage is the game's own type of the key's Name, but a
	// move may also be text, an id is a number or a string, and each of a
	// batch's requests is a request.
	Type reflect.Type
}

// Calls describes every call of the protocol.
func Calls() []Call {
	var all []Call
	for _, c := range calls() {
		all = append(all, Call{c.name, c.about, describeKeys(c.needs), describeKeys(c.takes), c.answer.result})
	}
	return all
}

// CommonKeys describes the keys that every call takes, besides "call".
func CommonKeys() []Key { return describeKeys([]string{"id", "protocol"}) }

// ErrorType is the Go type of the JSON of a response's error.
func ErrorType() reflect.Type { return reflect.TypeFor[failure]() }

func describeKeys(names []string) []Key {
	var described []Key
	for _, name := range names {
		described = append(described, keys[slices.IndexFunc(keys, func(k Key) bool { return k.Name == name })])
	}
	return described
}

func key[T any](name, about string) Key { return Key{name, about, reflect.TypeFor[T]()} }

var keys = []Key{
	key[json.RawMessage]("id", "A number or a string, which the response repeats."),
	key[int]("protocol", "The version of the protocol that the client was written for."),
	key[string]("game", "The name of a game."),
	key[json.RawMessage]("config", "The game's options. What is left out takes its default."),
	key[json.RawMessage]("position", "The position at which the match begins."),
	key[heist.Record]("record", "A record, as save gives it."),
	key[uint64]("seed", "Decides the draws, or a bot's choice. Over 2^53, give its digits in a string."),
	key[[]int]("draws", "The outcomes of the draws, in place of the match's own dice."),
	key[int]("match", "The number of an open match."),
	key[int]("seat", "A seat, from 0, or -1 for a spectator."),
	key[json.RawMessage]("move", "A move, as its text or its JSON."),
	key[int]("turn", "A turn: the number of moves made by all seats."),
	key[int]("revision", "The revision of the match that the client last saw."),
	key[int]("since", "The first turn whose events are wanted. Turn 0 is the setup."),
	key[string]("bot", "The name of a bot."),
	key[int]("timeout_ms", "How long the bot may think: 1 to 600000."),
	key[string]("name", "The name of an insight."),
	key[string]("topic", "The ID or name of an entry or a rule."),
	key[bool]("explain", "Whether to add prompts, picks, costs, warnings, items and sentences in parts."),
	key[string]("omit", `What to leave out of each event, view and move: "text" or "json".`),
	key[int]("limit", "The most outcomes to list: 1 to 10000."),
	key[[]json.RawMessage]("requests", "Up to 1000 requests, none of them a batch."),
}

type call struct {
	name, about  string
	needs, takes []string
	answer       answerer
}

// answerer runs a call, and appends its result to buf.
type answerer struct {
	result reflect.Type
	run    func(buf []byte, x *exchange) ([]byte, error)
}

func answeredBy[Result any](method func(*exchange) (Result, error)) answerer {
	return answerer{reflect.TypeFor[Result](), func(buf []byte, x *exchange) ([]byte, error) {
		result, err := method(x)
		if err != nil {
			return buf, err
		}
		return jsonout.AppendTrusting(buf, &result)
	}}
}

// calls is a function because a batch, which is in the table, reads the table.
func calls() []call {
	row := func(name, needs, takes string, answer answerer, about string) call {
		return call{name, about, strings.Fields(needs), strings.Fields(takes), answer}
	}
	return []call{
		row("hello", "", "", answeredBy((*exchange).hello), "Lists the games."),
		row("new", "game", "config seed draws position", answeredBy((*exchange).start), "Starts a match."),
		row("load", "record", "seed", answeredBy((*exchange).load), "Opens a match at the end of a record."),
		row("copy", "match", "turn seed", answeredBy((*exchange).copy), "Opens a copy of a match, with its true secrets."),
		row("close", "match", "", answeredBy((*exchange).close), "Forgets a match."),
		row("info", "match", "", answeredBy((*exchange).info), "Gives a match's game, config and board."),
		row("status", "match", "", answeredBy((*exchange).status), "Says who may move, or how the game ended."),
		row("view", "match", "seat explain", answeredBy((*exchange).view), "Gives what a seat knows."),
		row("moves", "match seat", "explain", answeredBy((*exchange).moves), "Lists a seat's legal moves."),
		row("check", "match seat move", "", answeredBy((*exchange).check), "Refuses a move as play would, or does nothing."),
		row("play", "match seat move", "turn revision draws explain", answeredBy((*exchange).play), "Makes a move."),
		row("events", "match", "seat since revision explain", answeredBy((*exchange).events), "Tells what a seat has seen happen."),
		row("undo", "match", "revision", answeredBy((*exchange).undo), "Takes back the last move, unless it showed something new."),
		row("save", "match", "", answeredBy((*exchange).save), "Gives a match's record, with every secret."),
		row("suggest", "match seat", "bot seed timeout_ms", answeredBy((*exchange).suggest), "Asks a bot for a seat's move."),
		row("insight", "match name", "seat", answeredBy((*exchange).insight), "Works something out from a seat's view."),
		row("step", "match", "seat move turn revision draws omit explain", answeredBy((*exchange).step), "Makes a move, and gives all that the next one needs."),
		row("sample", "match seat", "seed", answeredBy((*exchange).sample), "Opens a match that fits what a seat knows, with its secrets drawn anew."),
		row("position", "match", "", answeredBy((*exchange).savePosition), "Gives a match's position, with every secret."),
		row("outcomes", "match seat move", "limit", answeredBy((*exchange).outcomes), "Lists every way that a move can turn out, with its odds."),
		row("guide", "", "game config match topic", answeredBy((*exchange).guide), "Gives a game's manual, or one topic of it."),
		row("batch", "requests", "", answeredBy((*exchange).batch), "Answers several requests in order."),
	}
}
