package web

import (
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
)

// handler answers a request, or returns an error before it has written anything.
type handler func(http.ResponseWriter, *http.Request) error

// methods holds one path's handlers.
type methods map[string]handler

// handlers holds every path. Those under /api are described in operations too.
func (s *Server) handlers() map[string]methods {
	const get, post, remove = http.MethodGet, http.MethodPost, http.MethodDelete
	return map[string]methods{
		"/{$}":              {get: s.lobbyPage},
		"/host/{key}":       {get: page("../")},
		"/table/{key}":      {get: page("../")},
		"/static/{file...}": {get: s.static},

		"/api/v1/games":               {get: s.listGames},
		"/api/v1/games/{game}/check":  {post: s.checkConfig},
		"/api/v1/games/{game}/config": {post: s.readConfigFile},
		"/api/v1/games/{game}/schema": {get: s.showSchema},
		"/api/v1/games/{game}/guide":  {post: s.gameGuide},

		"/api/v1/matches":               {post: s.createMatch},
		"/api/v1/matches/{key}":         {get: s.forHost(s.showMatch), remove: s.forHost(s.deleteMatch)},
		"/api/v1/matches/{key}/live":    {get: s.forHost(s.streamMatch)},
		"/api/v1/matches/{key}/rematch": {post: s.forHost(s.rematchForHost)},

		"/api/v1/tables/{key}":                 {get: s.forViewer(s.showTable)},
		"/api/v1/tables/{key}/about":           {get: s.forViewer(s.showAbout)},
		"/api/v1/tables/{key}/guide":           {get: s.forViewer(s.showGuide)},
		"/api/v1/tables/{key}/text":            {get: s.forViewer(s.showText)},
		"/api/v1/tables/{key}/live":            {get: s.forViewer(s.streamTable)},
		"/api/v1/tables/{key}/insights/{name}": {get: s.forViewer(s.insight)},
		"/api/v1/tables/{key}/record":          {get: s.forViewer(s.sendRecord)},
		"/api/v1/tables/{key}/review":          {get: s.forViewer(s.showReview)},
		"/api/v1/tables/{key}/hint":            {get: s.forPlayer(s.hint)},
		"/api/v1/tables/{key}/values":          {get: s.forPlayer(s.values)},
		"/api/v1/tables/{key}/check":           {post: s.forPlayer(s.checkMove)},
		"/api/v1/tables/{key}/moves":           {post: s.forPlayer(s.postMove)},
		"/api/v1/tables/{key}/take-back":       {post: s.forPlayer(s.takeBack)},
		"/api/v1/tables/{key}/resign":          {post: s.forPlayer(s.act(s.host.Resign))},
		"/api/v1/tables/{key}/abandon":         {post: s.forPlayer(s.act(s.host.Abandon))},
		"/api/v1/tables/{key}/rejoin":          {post: s.forPlayer(s.act(s.host.Rejoin))},
		"/api/v1/tables/{key}/rematch":         {post: s.forPlayer(s.rematch)},

		"/api/v1/openapi.json": {get: s.showOpenAPI()},
	}
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for path, handlers := range s.handlers() {
		mux.HandleFunc(s.base+path, func(w http.ResponseWriter, r *http.Request) {
			if err := handlers.serve(w, r); err != nil {
				s.fail(w, r, err)
			}
		})
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { s.fail(w, r, s.notFound(r)) })
	return mux
}

func (m methods) serve(w http.ResponseWriter, r *http.Request) error {
	method := r.Method
	if method == http.MethodHead {
		method = http.MethodGet
	}
	if next := m[method]; next != nil {
		return next(w, r)
	}
	allowed := strings.Join(slices.Sorted(maps.Keys(m)), ", ")
	w.Header().Set("Allow", allowed)
	return problemf(http.StatusMethodNotAllowed, "bad-method", "This route takes %s.", allowed)
}

func (s *Server) notFound(r *http.Request) error {
	return problemf(http.StatusNotFound, "not-found", "There is nothing at %.80q. The table is at %s, and its routes are under %s.",
		r.URL.Path, s.BasePath(), path.Join(s.BasePath(), "api/v1"))
}

// askedPath is the path that the client sent, whatever http.StripPrefix did to it.
func askedPath(r *http.Request) string {
	asked, _, _ := strings.Cut(r.RequestURI, "?")
	if !strings.HasPrefix(asked, "/") {
		return r.URL.Path
	}
	return asked
}
