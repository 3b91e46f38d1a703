package web

import (
	"maps"
	"net/http"
	"slices"
	"strings"
)

// handler answers a request, or returns an error before it has written anything.
type handler func(http.ResponseWriter, *http.Request) error

// methods holds one path's handlers.
type methods map[string]handler

func (s *Server) routes() http.Handler {
	const get, post, remove = http.MethodGet, http.MethodPost, http.MethodDelete
	mux := http.NewServeMux()
	for path, handlers := range map[string]methods{
		"/{$}":              {get: page},
		"/host/{key}":       {get: page},
		"/table/{key}":      {get: page},
		"/static/{file...}": {get: static},

		"/api/v1/games":                        {get: s.listGames},
		"/api/v1/games/{game}/check":           {post: s.checkConfig},
		"/api/v1/matches":                      {post: s.createMatch},
		"/api/v1/matches/{key}":                {get: s.linked(true, showMatch), remove: s.linked(true, s.deleteMatch)},
		"/api/v1/tables/{key}":                 {get: s.linked(false, showTable)},
		"/api/v1/tables/{key}/about":           {get: s.linked(false, showAbout)},
		"/api/v1/tables/{key}/text":            {get: s.linked(false, showText)},
		"/api/v1/tables/{key}/live":            {get: s.linked(false, live)},
		"/api/v1/tables/{key}/moves":           {post: s.linked(false, s.postMove)},
		"/api/v1/tables/{key}/hint":            {get: s.linked(false, s.hint)},
		"/api/v1/tables/{key}/insights/{name}": {get: s.linked(false, s.insight)},
		"/api/v1/tables/{key}/record":          {get: s.linked(false, sendRecord)},
	} {
		mux.HandleFunc(path, func(w http.ResponseWriter, r *http.Request) {
			if err := handlers.serve(w, r); err != nil {
				s.fail(w, err)
			}
		})
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { s.fail(w, notFound(r)) })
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

func notFound(r *http.Request) error {
	return problemf(http.StatusNotFound, "not-found", "There is nothing at %.80q. The table is at /, and its routes are under /api/v1.", r.URL.Path)
}
