package web

import (
	"cmp"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// plainOrigin is an origin as a policy takes it. The host may begin with a wildcard.
var plainOrigin = regexp.MustCompile(`^https?://((\*\.)?[a-zA-Z0-9.-]+)(:([0-9]+|\*))?$`)

// frameSource returns a site as a policy writes it, or "" if it is none.
func frameSource(site string) string {
	if strings.Trim(site, "'") == "self" {
		return "'self'"
	}
	return plainOrigin.FindString(strings.TrimSuffix(site, "/"))
}

// policyFor lets the page use its own files and its own server, and nothing
// else. Trusted Types shut every way of turning a string into markup.
func policyFor(frameAncestors []string) string {
	var sources []string
	for _, site := range frameAncestors {
		sources = append(sources, frameSource(site))
	}
	return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors " + cmp.Or(strings.Join(sources, " "), "'none'") +
		"; require-trusted-types-for 'script'; trusted-types 'none'"
}

// guard keeps other web sites from using a visitor's browser to reach the table.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", s.policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Referrer-Policy", "same-origin") // a seat's link is its secret
		h.Set("Cache-Control", "no-store")
		switch {
		case !s.knownHost(r.Host):
			writeError(w, problemf(http.StatusForbidden, "bad-host", "This server does not answer to the name %.80q. To allow it, start the server with --allow-host, or add it to Options.Hosts.", hostName(r.Host)))
		case !s.sameOrigin(r):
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
func (s *Server) sameOrigin(r *http.Request) bool {
	site, origin := r.Header.Get("Sec-Fetch-Site"), r.Header.Get("Origin")
	switch {
	case site == "same-origin": // the browser's own word, which no proxy spoils
		return true
	case origin != "":
		return namesHost(origin, r.Host, site == "")
	case site == "" || site == "none":
		return true
	}
	// People follow seat links from their mail and chat.
	return r.Method == http.MethodGet && !strings.HasPrefix(r.URL.Path, s.base+"/api/")
}

// namesHost reports whether an origin is that of the Host header. Some proxies
// drop the port from Host, and over plain HTTP a browser sends no Sec-Fetch-Site
// to settle the matter. With anyPort, the name alone will then do.
func namesHost(origin, host string, anyPort bool) bool {
	u, err := url.Parse(origin)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" {
		return false
	}
	if strings.EqualFold(u.Host, host) {
		return true
	}
	_, _, noPort := net.SplitHostPort(host)
	return anyPort && noPort != nil && hostName(u.Host) == hostName(host)
}
