package web

// This file writes the table of operations as an OpenAPI document.

import (
	"cmp"
	"encoding/json"
	"net/http"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/heist/heist/wire"
	"example.com/heist/sim/internal/schema"
)

// These are the parts of OpenAPI 3.1 that the document uses.
type (
	apiDocument struct {
		OpenAPI    string                             `json:"openapi"`
		Info       map[string]string                  `json:"info"`
		Servers    []map[string]string                `json:"servers"`
		Paths      map[string]map[string]apiOperation `json:"paths"`
		Components struct {
			Schemas map[string]*jsonschema.Schema `json:"schemas"`
		} `json:"components"`
	}
	apiOperation struct {
		ID         string             `json:"operationId"`
		Summary    string             `json:"summary"`
		Parameters []apiParameter     `json:"parameters,omitempty"`
		Request    *apiBody           `json:"requestBody,omitempty"`
		Responses  map[string]apiBody `json:"responses"`
	}
	apiParameter struct {
		Name        string             `json:"name"`
		In          string             `json:"in"`
		Description string             `json:"description"`
		Required    bool               `json:"required,omitempty"`
		Schema      *jsonschema.Schema `json:"schema"`
	}
	apiBody struct {
		Description string              `json:"description,omitempty"`
		Required    bool                `json:"required,omitempty"`
		Content     map[string]apiMedia `json:"content,omitempty"`
	}
	apiMedia struct {
		Schema *jsonschema.Schema `json:"schema"`
		// EventData describes each event of a stream, for which 3.1 has no key.
		EventData *jsonschema.Schema `json:"x-event-data,omitempty"`
	}
)

// OpenAPI describes, in OpenAPI 3.1, the routes of a table that has these games
// and no base path. A table serves its own at api/v1/openapi.json.
func OpenAPI(games wire.Games) (json.RawMessage, error) { return describeRoutes(games, "/api/v1") }

// showOpenAPI makes the document once, when it is first asked for. Its server
// is a relative address, which holds under any base path or proxy.
func (s *Server) showOpenAPI() handler {
	describe := sync.OnceValues(func() (json.RawMessage, error) { return describeRoutes(s.host.Games(), ".") })
	return func(w http.ResponseWriter, _ *http.Request) error {
		document, err := describe()
		if err != nil {
			return err
		}
		return writeJSON(w, http.StatusOK, document)
	}
}

func describeRoutes(games wire.Games, server string) (json.RawMessage, error) {
	document := apiDocument{
		OpenAPI: "3.1.0",
		Info: map[string]string{
			"title": "The heist web table", "version": "1",
			"description": "This describes one version exactly. A later one may add routes and fields, and takes none away.",
		},
		Servers: []map[string]string{{"url": server}},
		Paths:   map[string]map[string]apiOperation{},
	}
	types := schema.NewSet(games, "#/components/schemas/")
	for _, o := range operations() {
		method, path, _ := strings.Cut(o.route, " ")
		if document.Paths[path] == nil {
			document.Paths[path] = map[string]apiOperation{}
		}
		document.Paths[path][strings.ToLower(method)] = apiOperation{o.id, o.about, o.parameters(), o.request(types), o.responses(types)}
	}
	var err error
	if document.Components.Schemas, err = types.Named(); err != nil {
		return nil, err
	}
	return json.Marshal(document)
}

func (o operation) parameters() (list []apiParameter) {
	add := func(name, in string) {
		row := parameterRows[name]
		list = append(list, apiParameter{name, in, row.about, in == "path", &jsonschema.Schema{Type: row.jsonType}})
	}
	for segment := range strings.SplitSeq(o.route, "/") {
		if strings.HasPrefix(segment, "{") {
			add(strings.Trim(segment, "{}"), "path")
		}
	}
	for _, name := range strings.Fields(o.query) {
		add(name, "query")
	}
	return list
}

func (o operation) request(types *schema.Set) *apiBody {
	if o.takes == nil {
		return nil
	}
	body := types.Input(o.takes, strings.Fields(o.needs)...)
	if body.Properties["move"] != nil {
		body.Properties["move"] = types.ChosenMove()
	}
	if body.Properties["game"] != nil {
		body.Properties["game"] = types.GameName()
	}
	return &apiBody{Required: true, Content: asJSON(body)}
}

func (o operation) responses(types *schema.Set) map[string]apiBody {
	status := cmp.Or(o.status, http.StatusOK)
	success := apiBody{Description: http.StatusText(status)}
	switch {
	case o.stream:
		success.Description = "Server-sent events. The data of each that has no name is the JSON of x-event-data."
		success.Content = map[string]apiMedia{"text/event-stream": {&jsonschema.Schema{Type: "string"}, types.Output(o.gives)}}
	case o.gives != nil:
		success.Content = asJSON(types.Output(o.gives))
	}
	responses := map[string]apiBody{
		strconv.Itoa(status): success,
		"default":            {Description: "An error, with a code for programs.", Content: asJSON(types.Output(reflect.TypeFor[errorReply]()))},
	}
	if o.slow {
		responses["202"] = apiBody{Description: "It is being worked out. Ask again each second or so.", Content: success.Content}
	}
	return responses
}

func asJSON(s *jsonschema.Schema) map[string]apiMedia {
	return map[string]apiMedia{"application/json": {Schema: s}}
}
