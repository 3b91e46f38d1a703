// Package web is the table of "heist serve" as an http.Handler: a page for
// people and JSON routes for programs, over a [host.Host]. It knows the games
// only through package wire, and no rule of any.
package web

import (
	"cmp"
	"fmt"
	"log"
	"net/http"
	"regexp"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/host"
)

const (
	maxBody    = 128 << 10
	maxStreams = 64 // for each link, polls included
)

// Options sets up a Server. Every field is optional.
type Options struct {
	// BasePath is where the table is mounted, such as "/games/". Leave it out if
	// http.StripPrefix, or a proxy, takes that off first.
	BasePath string
	// Hosts holds the names to answer to, besides localhost and loopback addresses.
	Hosts []string
	// AnyAddress answers to every IP address, for a server beyond loopback.
	AnyAddress bool
	// MayCreate is asked before each new match, a rematch included. Its error's
	// text is shown to whoever asked. Without it, anybody may.
	MayCreate func(*http.Request) error
	// FrameAncestors holds the sites that may show the page in a frame, each an
	// origin such as "https://example.com", or "self". Without any, none may.
	FrameAncestors []string
	// Log gets a line for each failure that a client is not told of in full. The
	// default is the standard log.
	Log *log.Logger
}

// Server is the table's http.Handler. Its streams end when its host closes.
type Server struct {
	host    *host.Host
	options Options
	base    string // BasePath with no slash at the end
	policy  string
	handler http.Handler
	log     *log.Logger
	streams streams
	reviews reviews
	// valuing is held by the one request whose moves are being valued.
	valuing chan struct{}
}

// Check returns a *heist.ConfigError for the first field that [New] would refuse.
func (o Options) Check() error {
	if !plainPath.MatchString(o.base()) {
		return &heist.ConfigError{Field: "BasePath", Err: fmt.Errorf("%.80q is not a plain path: write one such as /games/", o.BasePath)}
	}
	for _, name := range o.Hosts {
		if hostName(name) == "" || strings.ContainsAny(name, "/* ") {
			return &heist.ConfigError{Field: "Hosts", Err: fmt.Errorf("%.80q is not a host name: write one such as games.example.com", name)}
		}
	}
	for _, site := range o.FrameAncestors {
		if frameSource(site) == "" {
			return &heist.ConfigError{Field: "FrameAncestors", Err: fmt.Errorf("%.80q is not a site: write one such as https://example.com, or self", site)}
		}
	}
	return nil
}

var plainPath = regexp.MustCompile(`^(/[a-zA-Z0-9_~-][a-zA-Z0-9._~-]*)*$`)

func (o Options) base() string { return strings.TrimSuffix("/"+strings.Trim(o.BasePath, "/"), "/") }

// New returns the table for a host's games and matches.
func New(h *host.Host, options Options) (*Server, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	s := &Server{host: h, options: options, base: options.base(), policy: policyFor(options.FrameAncestors), log: cmp.Or(options.Log, log.Default())}
	s.valuing = make(chan struct{}, 1)
	s.handler = s.guard(s.routes())
	return s, nil
}

// BasePath returns where the lobby is, with a slash at each end.
func (s *Server) BasePath() string { return s.base + "/" }

// ServeHTTP serves the page and the routes under api/v1.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !strings.HasPrefix(r.URL.Path, "/") { // http.StripPrefix has taken the slash too
		r = r.Clone(r.Context())
		r.URL.Path, r.URL.RawPath = "/"+r.URL.Path, ""
	}
	s.handler.ServeHTTP(w, r)
}
