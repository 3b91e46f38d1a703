package wire

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"example.com/heist/heist"
)

// call is one kind of request, with the keys that it needs and those that it
// may take besides.
type call struct {
	name         string
	needs, takes []string
	run          func(exchange) (json.RawMessage, error)
}

var calls = []call{
	{"hello", nil, nil, exchange.hello},
	{"new", []string{"game"}, []string{"config", "seed", "draws", "position"}, exchange.start},
	{"load", []string{"record"}, []string{"seed"}, exchange.load},
	{"copy", []string{"match"}, []string{"turn", "seed"}, exchange.fork},
	{"close", []string{"match"}, nil, exchange.drop},
	{"info", []string{"match"}, nil, exchange.info},
	{"status", []string{"match"}, nil, exchange.status},
	{"view", []string{"match"}, []string{"seat"}, exchange.view},
	{"moves", []string{"match", "seat"}, nil, exchange.moves},
	{"check", []string{"match", "seat", "move"}, nil, exchange.check},
	{"play", []string{"match", "seat", "move"}, []string{"turn", "draws"}, exchange.play},
	{"events", []string{"match"}, []string{"seat", "since"}, exchange.events},
	{"undo", []string{"match"}, nil, exchange.undo},
	{"save", []string{"match"}, nil, exchange.save},
	{"suggest", []string{"match", "seat"}, []string{"bot", "seed", "timeout_ms"}, exchange.suggest},
	{"insight", []string{"match", "name"}, []string{"seat"}, exchange.insight},
}

// exchange is a request being answered. Its table is the match that it names.
type exchange struct {
	request
	ctx    context.Context
	engine *Engine
	table  *table
}

// viewer returns the request's seat, which is a spectator's unless it says.
func (x exchange) viewer() heist.Seat {
	if x.seat == nil {
		return heist.Spectator
	}
	return heist.Seat(*x.seat)
}

// chosenTurn returns the request's turn, which is the present one unless it says.
func (x exchange) chosenTurn() int {
	if x.turn == nil {
		return x.table.match.Turn()
	}
	return *x.turn
}

func (x exchange) hello() (json.RawMessage, error) {
	type offer struct {
		heist.Info
		Defaults json.RawMessage `json:"defaults"`
		Bots     []string        `json:"bots"`
		Insights []InsightInfo   `json:"insights"`
	}
	games := []offer{}
	for _, g := range x.engine.games {
		games = append(games, offer{g.info, g.Defaults(), append([]string{}, g.bots...), append([]InsightInfo{}, g.insights...)})
	}
	return json.Marshal(struct {
		Protocol int     `json:"protocol"`
		Games    []offer `json:"games"`
	}{Protocol, games})
}

func (x exchange) start() (json.RawMessage, error) {
	game, err := x.engine.games.Find(x.game)
	if err != nil {
		return nil, classify(codeUnknownGame, err)
	}
	rules, err := game.New(x.config)
	if err != nil {
		return nil, classify(codeBadConfig, err)
	}
	t := &table{seed: x.seed}
	switch {
	case x.position == nil:
		if t.match, err = t.advance(rules, 0, heist.Spectator, x.draws, rules.Start); err != nil {
			return nil, err
		}
	case x.draws != nil:
		return nil, fail(codeBadRequest, "a match that begins at a position has no setup: give position or draws, not both")
	default:
		if t.match, err = rules.StartAt(x.position); err != nil {
			return nil, fail(codeBadPosition, "%v", err)
		}
	}
	return x.engine.open(t)
}

func (x exchange) load() (json.RawMessage, error) {
	record, err := heist.ParseRecord(x.record)
	if err != nil {
		return nil, classify(codeBadRecord, err)
	}
	m, err := x.engine.games.Load(record)
	if err != nil {
		return nil, classify(codeBadRecord, err)
	}
	return x.engine.open(&table{match: m, seed: x.seed})
}

func (x exchange) fork() (json.RawMessage, error) {
	m, err := x.table.match.At(x.chosenTurn())
	if err != nil {
		return nil, classify(codeBadRequest, err)
	}
	return x.engine.open(&table{match: m, seed: cmp.Or(x.seed, x.table.seed)})
}

func (x exchange) drop() (json.RawMessage, error) {
	delete(x.engine.tables, x.match)
	return json.RawMessage("{}"), nil
}

func (x exchange) info() (json.RawMessage, error) {
	rules := x.table.match.rules
	result := struct {
		heist.Info
		Config json.RawMessage `json:"config"`
		Board  *heist.Board    `json:"board,omitempty"`
	}{Info: rules.info, Config: json.RawMessage(cmp.Or(rules.info.Config, "{}"))}
	if board, ok := rules.Board(); ok {
		result.Board = &board
	}
	return json.Marshal(result)
}

func (x exchange) status() (json.RawMessage, error) { return json.Marshal(x.table.status()) }

func (x exchange) view() (json.RawMessage, error) {
	m := x.table.match
	view, err := m.View(x.viewer())
	if err != nil {
		return nil, err
	}
	return json.Marshal(struct {
		Turn int             `json:"turn"`
		Text string          `json:"text"`
		JSON json.RawMessage `json:"json"`
	}{m.Turn(), m.ViewText(x.viewer()), view})
}

func (x exchange) moves() (json.RawMessage, error) {
	moves, err := x.table.match.Moves(x.viewer())
	if err != nil {
		return nil, err
	}
	return json.Marshal(struct {
		Turn  int    `json:"turn"`
		Moves []Move `json:"moves"`
	}{x.table.match.Turn(), moves})
}

func (x exchange) check() (json.RawMessage, error) {
	return json.RawMessage("{}"), x.table.match.Check(x.viewer(), x.move)
}

func (x exchange) play() (json.RawMessage, error) {
	m := x.table.match
	next, err := x.table.advance(m.rules, m.Turn()+1, x.viewer(), x.draws, func(c heist.Chance) (Match, error) {
		return m.Play(x.chosenTurn(), x.viewer(), x.move, c)
	})
	if err != nil {
		return nil, err
	}
	events, err := next.Events(x.viewer(), next.Turn())
	if err != nil {
		return nil, err
	}
	x.table.match = next
	return json.Marshal(struct {
		statusResult
		Events []Event `json:"events"`
	}{x.table.status(), events})
}

func (x exchange) events() (json.RawMessage, error) {
	events, err := x.table.match.Events(x.viewer(), x.since)
	if err != nil {
		return nil, err
	}
	return json.Marshal(struct {
		Turn   int     `json:"turn"`
		Events []Event `json:"events"`
	}{x.table.match.Turn(), events})
}

func (x exchange) undo() (json.RawMessage, error) {
	m, err := x.table.match.Undo()
	if err != nil {
		return nil, err
	}
	x.table.match = m
	return x.status()
}

func (x exchange) save() (json.RawMessage, error) {
	return json.Marshal(struct {
		Record heist.Record `json:"record"`
	}{x.table.match.Record()})
}

const usualTimeoutMS, maxTimeoutMS = 10_000, 600_000

func (x exchange) suggest() (json.RawMessage, error) {
	m, bot, timeout := x.table.match, x.bot, usualTimeoutMS
	if offered := m.rules.game.bots; bot == "" && len(offered) > 0 {
		bot = offered[0]
	}
	if err := m.rules.CheckBot(bot); err != nil {
		return nil, classify(codeUnknownBot, err)
	}
	if x.timeout != nil {
		if timeout = *x.timeout; timeout < 1 || timeout > maxTimeoutMS {
			return nil, fail(codeBadRequest, "timeout_ms takes 1 to %d", maxTimeoutMS)
		}
	}
	seed := x.table.botSeed(x.viewer())
	if x.seed != nil {
		seed = *x.seed
	}
	ctx, cancel := context.WithTimeout(x.ctx, time.Duration(timeout)*time.Millisecond)
	defer cancel()
	move, err := m.Suggest(ctx, bot, x.viewer(), seed)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fail(codeLimit, "the bot %s found no move in %d ms: raise timeout_ms", bot, timeout)
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(struct {
		Turn int  `json:"turn"`
		Move Move `json:"move"`
	}{m.Turn(), move})
}

func (x exchange) insight() (json.RawMessage, error) {
	m := x.table.match
	if _, err := findInsight(m.rules.game.insights, x.name); err != nil {
		return nil, classify(codeUnknownInsight, err)
	}
	insight, err := m.Insight(x.name, x.viewer())
	if err != nil {
		return nil, err
	}
	return json.Marshal(struct {
		Turn int `json:"turn"`
		Insight
	}{m.Turn(), insight})
}
