package web

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// policy lets the page use its own files and its own server, and nothing else.
// Trusted Types shut every way of turning a string into markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

// guard keeps other web sites from using a visitor's browser to reach the table.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Referrer-Policy", "same-origin") // a seat's link is its secret
		h.Set("Cache-Control", "no-store")
		switch {
		case !s.knownHost(r.Host):
			writeError(w, problemf(http.StatusForbidden, "bad-host", "This server does not answer to the name %.80q. To allow it, start the server with --allow-host.", hostName(r.Host)))
		case !sameOrigin(r):
			writeError(w, problemf(http.StatusForbidden, "bad-origin", "The request came from another site's page. Only the table's own page may call it."))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// knownHost stops DNS rebinding, where a stranger points a name of their own at
// this machine. That trick needs a name, so a bare address is safe.
func (s *Server) knownHost(host string) bool {
	name := hostName(host)
	if name == "localhost" || slices.ContainsFunc(s.options.Hosts, func(h string) bool { return hostName(h) == name }) {
		return true
	}
	addr, err := netip.ParseAddr(name)
	return err == nil && (s.options.AnyAddress || addr.IsLoopback())
}

func hostName(host string) string {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	return strings.ToLower(strings.TrimSuffix(strings.Trim(host, "[]"), "."))
}

// sameOrigin is stricter than http.CrossOriginProtection, which passes every
// GET: here a GET can start a bot thinking, or hold a stream open.
func sameOrigin(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" {
		u, err := url.Parse(origin)
		return err == nil && (u.Scheme == "http" || u.Scheme == "https") && strings.EqualFold(u.Host, r.Host)
	}
	switch r.Header.Get("Sec-Fetch-Site") {
	case "", "none", "same-origin":
		return true
	}
	// People follow seat links from their mail and chat.
	return r.Method == http.MethodGet && !strings.HasPrefix(r.URL.Path, "/api/")
}
