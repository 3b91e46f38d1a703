package web

// This file has the routes of whoever hosts a match.

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"example.com/heist/heist"
	"example.com/heist/heist/host"
)

// customs is host.Settings as the routes write it.
type customs struct {
	// Clock is in seconds.
	Clock      float64 `json:"clock" doc:"The seconds that a person has for each move, or 0 for no clock."`
	ClockBot   bool    `json:"clock_bot"`
	TakeBack   bool    `json:"take_back"`
	PlayForced bool    `json:"play_forced"`
}

func customsOf(s host.Settings) customs {
	return customs{Clock: s.Clock.Seconds(), ClockBot: s.ClockBot, TakeBack: s.TakeBack, PlayForced: s.PlayForced}
}

func (c customs) settings() (host.Settings, error) {
	if most := host.MaxClock.Seconds(); c.Clock != 0 && (c.Clock < 1 || c.Clock > most) {
		err := fmt.Errorf("%g is out of range: use 1 to %.0f seconds, or 0 for no clock", c.Clock, most)
		return host.Settings{}, &heist.ConfigError{Field: "settings.clock", Err: err}
	}
	clock := time.Duration(c.Clock * float64(time.Second))
	return host.Settings{Clock: clock, ClockBot: c.ClockBot, TakeBack: c.TakeBack, PlayForced: c.PlayForced}, nil
}

type newMatch struct {
	Game   string          `json:"game"`
	Config json.RawMessage `json:"config" game:"config"`
	// Players may be left out, which puts a person in each seat.
	Players  []host.Player `json:"players"`
	Settings customs       `json:"settings"`
}

func (s *Server) createMatch(w http.ResponseWriter, r *http.Request) error {
	if err := s.mayCreate(r); err != nil {
		return err
	}
	request, err := readJSON[newMatch](w, r)
	if err != nil {
		return err
	}
	if _, err := s.rulesFor(request.Game, request.Config); err != nil {
		return err
	}
	setup := host.Setup{Game: request.Game, Config: request.Config, Players: request.Players}
	if setup.Settings, err = request.Settings.settings(); err != nil {
		return badSetup(err)
	}
	m, err := s.host.Create(r.Context(), setup)
	if err != nil {
		return badSetup(err)
	}
	w.Header().Set("Location", askedPath(r)+"/"+m.HostKey)
	return writeJSON(w, http.StatusCreated, s.hostingOf(r, m))
}

func (s *Server) mayCreate(r *http.Request) error {
	if s.options.MayCreate == nil {
		return nil
	}
	if err := s.options.MayCreate(r); err != nil {
		return problemf(http.StatusForbidden, "not-allowed", "%v", err)
	}
	return nil
}

// nextMatch returns a link's rematch. To begin one is to create a match, but
// anybody may follow to one that has begun.
func (s *Server) nextMatch(r *http.Request, l host.Link) (host.Match, error) {
	m, err := s.host.Get(r.Context(), l.ID)
	if err == nil && s.rematchKey(r, m, l) == "" {
		err = s.mayCreate(r)
	}
	if err != nil {
		return host.Match{}, err
	}
	return s.host.Rematch(r.Context(), l.ID)
}

// badSetup gives a fault in the players or the settings its code, and leaves other errors.
func badSetup(err error) error {
	fault, ok := errors.AsType[*heist.ConfigError](err)
	switch {
	case !ok:
		return err
	case strings.HasPrefix(fault.Field, "settings."):
		return badField("bad-settings", err)
	}
	return badField("bad-players", err)
}

// hosting is a match as its host sees it: every key, and nothing of the game
// that a spectator does not know.
type hosting struct {
	ID           string           `json:"id"`
	Created      time.Time        `json:"created"`
	Game         heist.Info       `json:"game"`
	Turn         int              `json:"turn"`
	Revision     int              `json:"revision"`
	Cursor       host.Cursor      `json:"cursor"`
	Status       heist.Status     `json:"status"`
	Roles        []string         `json:"roles"`
	Seats        []host.SeatState `json:"seats"`
	Settings     customs          `json:"settings"`
	HostKey      string           `json:"host_key"`
	SpectatorKey string           `json:"spectator_key"`
	Players      []playerWithKey  `json:"players"`
	// Rematch is the host's key of the next match.
	Rematch string `json:"rematch,omitempty"`
}

type playerWithKey struct {
	host.Player
	Key string `json:"key,omitempty"`
}

func (s *Server) hostingOf(r *http.Request, m host.Match) hosting {
	h := hosting{
		ID: m.ID, Created: m.Created.Truncate(time.Second), Game: m.Game.Rules().Info(),
		Turn: m.Game.Turn(), Revision: m.Revision(), Cursor: m.Cursor(),
		Status: m.Status(), Roles: orEmpty(m.Game.Roles()), Seats: m.Seats(), Settings: customsOf(m.Settings),
		HostKey: m.HostKey, SpectatorKey: m.SpectatorKey, Rematch: s.rematchKey(r, m, host.Link{Host: true}),
	}
	for _, p := range m.Players {
		h.Players = append(h.Players, playerWithKey{host.Player{Name: p.Name, Bot: p.Bot}, p.Key})
	}
	return h
}

func (s *Server) showMatch(w http.ResponseWriter, r *http.Request, l host.Link) error {
	m, err := s.poll(w, r, l)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, s.hostingOf(r, m))
}

func (s *Server) rematchForHost(w http.ResponseWriter, r *http.Request, l host.Link) error {
	next, err := s.nextMatch(r, l)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, s.hostingOf(r, next))
}

func (s *Server) deleteMatch(w http.ResponseWriter, r *http.Request, l host.Link) error {
	if err := s.host.Delete(r.Context(), l.ID); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}
