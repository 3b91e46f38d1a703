// Mount is a club's site with the web table inside it, under /games/. Only a
// member may start a match, and anybody with a link may play.
package main

import (
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"io"
	"log"
	"net/http"
	"time"

	"example.com/heist/heist/host"
	"example.com/heist/sim/games"
	"example.com/heist/sim/web"
)

const home = `<!doctype html><title>The club</title><h1>The club</h1>
<iframe src="/games/" title="The table" width="100%" height="800"></iframe>`

func main() {
	matches := host.New(games.Wire(), host.Options{BotPause: 400 * time.Millisecond})
	password := rand.Text()
	site, err := newSite(matches, password)
	if err != nil {
		log.Fatal(err)
	}
	log.Print("Members sign in at http://127.0.0.1:8080/sign-in/", password)
	server := &http.Server{Addr: "127.0.0.1:8080", Handler: site, ReadHeaderTimeout: 30 * time.Second}
	log.Fatal(server.ListenAndServe())
}

func newSite(matches *host.Host, password string) (http.Handler, error) {
	table, err := web.New(matches, web.Options{
		BasePath:       "/games/",
		FrameAncestors: []string{"self"},
		MayCreate: func(r *http.Request) error {
			cookie, err := r.Cookie("member")
			if err != nil || subtle.ConstantTimeCompare([]byte(cookie.Value), []byte(password)) != 1 {
				return errors.New("only members may start a match")
			}
			return nil
		},
	})
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.Handle("/games/", table)
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, home) })
	mux.HandleFunc("GET /sign-in/{password}", func(w http.ResponseWriter, r *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: "member", Value: r.PathValue("password"), Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
		http.Redirect(w, r, "/", http.StatusSeeOther)
	})
	return mux, nil
}
