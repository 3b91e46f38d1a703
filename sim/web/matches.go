package web

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/web/internal/store"
)

// player is a seat as everybody may know it.
type player struct {
	Name string `json:"name"`
	Bot  string `json:"bot,omitempty"`
}

type newMatch struct {
	Game   string          `json:"game"`
	Config json.RawMessage `json:"config"`
	// Players may be left out, which puts a person in each seat.
	Players []player `json:"players"`
}

func (s *Server) createMatch(w http.ResponseWriter, r *http.Request) error {
	request, err := readJSON[newMatch](w, r)
	if err != nil {
		return err
	}
	rules, err := s.rulesFor(request.Game, request.Config)
	if err != nil {
		return err
	}
	players := seatPlayers(rules, request.Players)
	if err := checkPlayers(rules, players); err != nil {
		return badField("bad-players", err)
	}
	t, err := s.start(rules, players)
	if err != nil {
		return err
	}
	w.Header().Set("Location", "/api/v1/matches/"+t.hostKey)
	return writeJSON(w, http.StatusCreated, t.hosting())
}

func seatPlayers(rules *wire.Rules, wanted []player) []store.Player {
	if wanted == nil {
		wanted = make([]player, rules.Info().Seats)
	}
	players := make([]store.Player, len(wanted))
	for i, p := range wanted {
		kind, key := "Bot", ""
		if p.Bot == "" {
			kind, key = "Player", newKey()
		}
		players[i] = store.Player{Name: cmp.Or(strings.TrimSpace(p.Name), fmt.Sprintf("%s %d", kind, i+1)), Bot: p.Bot, Key: key}
	}
	return players
}

func checkPlayers(rules *wire.Rules, players []store.Player) error {
	if seats := rules.Info().Seats; len(players) != seats {
		return &heist.ConfigError{Field: "players", Err: fmt.Errorf("the list has %d, and this config has %d seats", len(players), seats)}
	}
	for i, p := range players {
		if err := heist.CheckName(fmt.Sprintf("players[%d].name", i), p.Name); err != nil {
			return err
		}
		if p.Bot == "" {
			continue
		}
		field := fmt.Sprintf("players[%d].bot", i)
		if err := heist.CheckName(field, p.Bot); err != nil {
			return err
		}
		if err := rules.CheckBot(p.Bot); err != nil {
			return &heist.ConfigError{Field: field, Err: err}
		}
	}
	return nil
}

// reserve takes a place under MaxMatches. A full server turns a match away
// rather than drop one that somebody may still want.
func (s *Server) reserve() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.closing.Err() != nil:
		return errClosing
	case s.matches >= s.options.MaxMatches:
		return problemf(http.StatusTooManyRequests, "too-many-matches",
			"The server is at its limit of %d matches. Delete one from its host page, or raise --max-matches.", s.options.MaxMatches)
	}
	s.matches++
	return nil
}

func (s *Server) release() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.matches--
}

func (s *Server) start(rules *wire.Rules, players []store.Player) (_ *table, err error) {
	if err := s.reserve(); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			s.release()
		}
	}()
	match, err := rules.Start(s.options.Chance())
	if err != nil {
		return nil, err
	}
	stored := store.Match{
		ID: rules.Info().Name + "-" + newKey()[:12], Created: time.Now().UTC().Truncate(time.Second),
		HostKey: newKey(), SpectatorKey: newKey(), Players: players, Record: match.Record(),
	}
	if s.store != nil {
		if err := s.store.Create(stored); err != nil {
			return nil, s.notSaved(stored.ID, err)
		}
	}
	t := s.newTable(stored, match)
	return t, s.register(t)
}

// hosting is a match as its host sees it: every key, and nothing of the game
// that a spectator does not know.
type hosting struct {
	ID           string          `json:"id"`
	Created      time.Time       `json:"created"`
	Game         heist.Info      `json:"game"`
	Turn         int             `json:"turn"`
	Status       heist.Status    `json:"status"`
	Roles        []string        `json:"roles"`
	HostKey      string          `json:"host_key"`
	SpectatorKey string          `json:"spectator_key"`
	Players      []playerWithKey `json:"players"`
}

type playerWithKey struct {
	player
	Key string `json:"key,omitempty"`
}

func (t *table) hosting() hosting {
	match, _ := t.now()
	h := hosting{
		ID: t.id, Created: t.created, Game: t.rules.Info(), Turn: match.Turn(), Status: match.Status(), Roles: orEmpty(match.Roles()),
		HostKey: t.hostKey, SpectatorKey: t.spectatorKey,
	}
	for _, p := range t.players {
		h.Players = append(h.Players, playerWithKey{player{p.Name, p.Bot}, p.Key})
	}
	return h
}

func showMatch(w http.ResponseWriter, _ *http.Request, l *link) error {
	return writeJSON(w, http.StatusOK, l.table.hosting())
}

func (s *Server) deleteMatch(w http.ResponseWriter, _ *http.Request, l *link) error {
	if err := s.remove(l.table); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}
