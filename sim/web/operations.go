package web

// This file is the table from which the OpenAPI document is made. A test holds
// it to the routes, and to their real answers.

import (
	"encoding/json"
	"net/http"
	"reflect"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// operation describes one method of one path under /api/v1.
type operation struct {
	id, route, about string
	// query names its keys in parameterRows, and needs the keys that its body must have.
	query, needs string
	takes, gives reflect.Type
	// status is that of a success, if not 200.
	status int
	// stream sends what it gives as server-sent events, and slow answers 202 until it is done.
	stream, slow bool
}

func operations() []operation {
	var (
		anUpdate = reflect.TypeFor[update]()
		aMatch   = reflect.TypeFor[hosting]()
		aGuide   = reflect.TypeFor[explain.Guide]()
		aConfig  = reflect.TypeFor[configRequest]()
		anyJSON  = reflect.TypeFor[json.RawMessage]()
	)
	const wish = "since after explain"
	return []operation{
		{id: "getOpenAPI", route: "GET /openapi.json", gives: anyJSON, about: "Gives this document."},

		{id: "listGames", route: "GET /games", gives: reflect.TypeFor[gamesReply](), about: "Lists the games."},
		{id: "checkConfig", route: "POST /games/{game}/check", takes: aConfig, gives: reflect.TypeFor[checkReply](), about: "Checks a config, and fills in its defaults."},
		{id: "getConfigSchema", route: "GET /games/{game}/schema", gives: anyJSON, about: "Gives the JSON Schema of a game's config, with its defaults."},
		{id: "readConfigFile", route: "POST /games/{game}/config", takes: reflect.TypeFor[fileRequest](), gives: reflect.TypeFor[configFile](), about: "Reads a config file, and writes it out in full."},
		{id: "getGameGuide", route: "POST /games/{game}/guide", takes: aConfig, gives: aGuide, about: "Gives a game's guide under a config."},

		{id: "createMatch", route: "POST /matches", takes: reflect.TypeFor[newMatch](), needs: "game", gives: aMatch, status: http.StatusCreated, about: "Starts a match."},
		{id: "getMatch", route: "GET /matches/{key}", query: "after wait", gives: aMatch, about: "Gives a match as its host sees it, with every key."},
		{id: "deleteMatch", route: "DELETE /matches/{key}", status: http.StatusNoContent, about: "Deletes a match, and its links."},
		{id: "followMatch", route: "GET /matches/{key}/live", query: "beat", gives: aMatch, stream: true, about: "Sends the match at once, and after each change."},
		{id: "rematchAsHost", route: "POST /matches/{key}/rematch", gives: aMatch, about: "Gives the next match, and begins it if need be."},

		{id: "getTable", route: "GET /tables/{key}", query: wish + " turn wait", gives: anUpdate, about: "Gives what the link's seat may know."},
		{id: "getAbout", route: "GET /tables/{key}/about", gives: reflect.TypeFor[about](), about: "Gives what never changes in a match."},
		{id: "getGuide", route: "GET /tables/{key}/guide", gives: aGuide, about: "Gives the guide under this match's config and rules version."},
		{id: "getText", route: "GET /tables/{key}/text", query: "turn", gives: reflect.TypeFor[textReply](), about: "Gives the view as a text board."},
		{id: "followTable", route: "GET /tables/{key}/live", query: wish + " beat", gives: anUpdate, stream: true, about: "Sends an update at once, and after each change. Last-Event-ID resumes."},
		{id: "getInsight", route: "GET /tables/{key}/insights/{name}", query: "turn", gives: reflect.TypeFor[insightReply](), about: "Works something out from the seat's view."},
		{id: "getRecord", route: "GET /tables/{key}/record", gives: reflect.TypeFor[heist.Record](), about: "Gives the record of a finished match."},
		{id: "getReview", route: "GET /tables/{key}/review", query: "seat", gives: reflect.TypeFor[reviewReply](), slow: true, about: "Reviews one seat's play in a finished match."},
		{id: "getHint", route: "GET /tables/{key}/hint", gives: reflect.TypeFor[moveReply](), about: "Gives the move that the game's usual bot would make."},
		{id: "getValues", route: "GET /tables/{key}/values", gives: reflect.TypeFor[valuesReply](), about: "Gives each legal move's chance of winning, the best first."},
		{id: "checkMove", route: "POST /tables/{key}/check", takes: reflect.TypeFor[typedMove](), needs: "move", gives: reflect.TypeFor[moveReply](), about: "Gives the legal move that a text means, with its costs and warnings, and does not make it."},
		{id: "playMove", route: "POST /tables/{key}/moves", query: wish, takes: reflect.TypeFor[moveRequest](), needs: "turn move", gives: anUpdate, about: "Makes a move."},
		{id: "takeBack", route: "POST /tables/{key}/take-back", query: wish, takes: reflect.TypeFor[takeBackRequest](), needs: "cursor", gives: anUpdate, about: "Takes back the seat's last move."},
		{id: "resign", route: "POST /tables/{key}/resign", query: wish, gives: anUpdate, about: "Leaves the seat to a bot, for good."},
		{id: "abandon", route: "POST /tables/{key}/abandon", query: wish, gives: anUpdate, about: "Ends the match for everybody."},
		{id: "rejoin", route: "POST /tables/{key}/rejoin", query: wish, gives: anUpdate, about: "Takes the seat again, after being away."},
		{id: "rematch", route: "POST /tables/{key}/rematch", query: wish, gives: anUpdate, about: "Gives an update with the link's key in the next match."},
	}
}

// parameterRows describes each key of a query, and each blank of a path.
var parameterRows = map[string]struct{ jsonType, about string }{
	"game":    {"string", "The name of a game."},
	"key":     {"string", "A link's secret key: the host's under /matches, and a seat's or the spectators' under /tables."},
	"name":    {"string", "The name of an insight that the table's about lists."},
	"since":   {"integer", "The first turn whose events are wanted. The default is 0, or for a POST only what it caused."},
	"after":   {"string", "The cursor of the last answer that the client has."},
	"explain": {"integer", "1 adds picks, costs, warnings and sentences in parts to each move and event."},
	"turn":    {"integer", "An earlier turn."},
	"wait":    {"integer", "With after, the seconds to hold the answer until there is a change: 60 at most."},
	"beat":    {"integer", "The quiet seconds after which an event named beat is sent: 60 at most."},
	"seat":    {"integer", "A seat, from 0. The default is the link's own."},
}
