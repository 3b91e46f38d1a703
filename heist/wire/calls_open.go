package wire

// These calls tell of games, and open, save and close matches.

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

type helloResult struct {
	Protocol int         `json:"protocol" doc:"The newest version of the protocol that the engine speaks."`
	Games    []gameOffer `json:"games"`
}

type gameOffer struct {
	heist.Info
	Defaults json.RawMessage `json:"defaults" game:"config" doc:"The default config."`
	Bots     []string        `json:"bots" doc:"The names of its bots, the default first."`
	Insights []InsightInfo   `json:"insights"`
}

func (x *exchange) hello() (helloResult, error) {
	result := helloResult{Protocol: Protocol, Games: []gameOffer{}}
	for _, g := range x.engine.games {
		defaults, err := json.Marshal(g.Defaults())
		if err != nil {
			return result, err
		}
		result.Games = append(result.Games, gameOffer{g.info, defaults, append([]string{}, g.bots...), append([]InsightInfo{}, g.insights...)})
	}
	return result, nil
}

// namedRules returns the request's game, under its config.
func (x *exchange) namedRules() (*Rules, error) {
	game, err := x.engine.games.Find(x.game)
	if err != nil {
		return nil, classify(codeUnknownGame, err)
	}
	rules, err := game.New(x.config)
	if err != nil {
		return nil, classify(codeBadConfig, err)
	}
	return rules, nil
}

type guideResult struct {
	explain.Guide
	Text string `json:"text" doc:"The topic in words, or else the how-to-play."`
}

func (x *exchange) guide() (result guideResult, err error) {
	var rules *Rules
	switch {
	case x.table == nil && x.game != "":
		rules, err = x.namedRules()
	case x.table != nil && x.game == "" && x.config == nil:
		rules = x.table.match.rules
	default:
		err = fail(codeBadRequest, "guide takes either a game, with any config, or a match")
	}
	if err != nil {
		return result, err
	}
	guide := rules.Guide()
	if x.topic == "" {
		return guideResult{guide, guide.HowToPlay.String()}, nil
	}
	topic, err := guide.Find(x.topic)
	if err != nil {
		return result, classify(codeUnknownTopic, err)
	}
	guide.Entries, guide.Rules = topic.Entries, topic.Rules
	return guideResult{guide, topic.String()}, nil
}

func (x *exchange) start() (status statusResult, err error) {
	rules, err := x.namedRules()
	if err != nil {
		return status, err
	}
	var m Match
	switch {
	case x.position == nil:
		m, err = x.withChance(rules, x.seed, 0, rules.Start)
	case x.draws != nil:
		err = fail(codeBadRequest, "a match that begins at a position has no setup: give position or draws, not both")
	default:
		if m, err = rules.StartAt(x.position); err != nil {
			err = fail(codeBadPosition, "%v", err)
		}
	}
	if err != nil {
		return status, err
	}
	return x.engine.open(m, x.seed)
}

func (x *exchange) load() (statusResult, error) {
	record, err := heist.ParseRecord(x.record)
	if err != nil {
		return statusResult{}, classify(codeBadRecord, err)
	}
	m, err := x.engine.games.Load(record)
	if err != nil {
		return statusResult{}, classify(codeBadRecord, err)
	}
	return x.engine.open(m, x.seed)
}

func (x *exchange) copy() (statusResult, error) {
	m, err := x.table.match.At(valueOr(x.turn, x.table.match.Turn()))
	if err != nil {
		return statusResult{}, classify(codeBadRequest, err)
	}
	return x.engine.open(m, cmp.Or(x.seed, x.table.seed))
}

// sample does not pass on the match's own seed, which foretells its draws.
func (x *exchange) sample() (statusResult, error) {
	m, err := x.table.match.Sample(x.viewer(), heist.Seeded(valueOr(x.seed, rand.Uint64()), sampleStream))
	if err != nil {
		return statusResult{}, err
	}
	return x.engine.open(m, x.seed)
}

type emptyResult struct{}

func (x *exchange) close() (emptyResult, error) {
	delete(x.engine.tables, x.table.number)
	return emptyResult{}, nil
}

type infoResult struct {
	heist.Info
	Config json.RawMessage `json:"config" game:"config" doc:"The config, with every default filled in."`
	Board  *heist.Board    `json:"board,omitempty"`
}

func (x *exchange) info() (result infoResult, err error) {
	rules := x.table.match.rules
	result.Info = rules.info
	if board, ok := rules.Board(); ok {
		result.Board = &board
	}
	result.Config = json.RawMessage(cmp.Or(rules.info.Config, "{}"))
	err = tidy(&result.Config)
	return result, err
}

type saveResult struct {
	Record heist.Record `json:"record"`
}

func (x *exchange) save() (saveResult, error) {
	record := x.table.match.Record()
	for _, part := range []*json.RawMessage{&record.Config, &record.Position} {
		if err := tidy(part); err != nil {
			return saveResult{}, err
		}
	}
	return saveResult{record}, nil
}

type positionResult struct {
	clock
	Position json.RawMessage `json:"position" game:"position"`
}

func (x *exchange) savePosition() (positionResult, error) {
	position, err := x.table.match.Position()
	if err != nil {
		return positionResult{}, err
	}
	err = tidy(&position)
	return positionResult{x.table.clock(), position}, err
}

// tidy checks JSON that a game wrote itself, and puts it on one line. Results
// are written without either.
func tidy(raw *json.RawMessage) (err error) {
	if len(*raw) > 0 {
		*raw, err = json.Marshal(raw)
	}
	return err
}

type batchResult struct {
	Responses []json.RawMessage `json:"responses" doc:"The response to each request, in order."`
}

func (x *exchange) batch() (batchResult, error) {
	if x.inBatch {
		return batchResult{}, fail(codeBadRequest, "a batch cannot hold a batch")
	}
	result := batchResult{make([]json.RawMessage, len(x.requests))}
	size := 0
	for i, request := range x.requests {
		inner := &exchange{ctx: x.ctx, engine: x.engine, inBatch: true}
		if size > maxBatchBytes {
			inner.refusal = fail(codeLimit, "the batch's responses have passed the limit of %d bytes: send the rest in another", maxBatchBytes)
		}
		result.Responses[i] = x.engine.respond(nil, inner, request)
		size += len(result.Responses[i])
	}
	return result, nil
}

func valueOr[T any](given *T, otherwise T) T {
	if given == nil {
		return otherwise
	}
	return *given
}
