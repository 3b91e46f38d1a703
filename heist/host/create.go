package host

// This file begins and ends a match's life: Create, Rematch and Delete.

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/heist/heist"
	"example.com/heist/heist/host/store"
	"example.com/heist/heist/wire"
)

// Setup describes a new match. Only Game is needed.
type Setup struct {
	// Game is the game's name.
	Game   string
	Config json.RawMessage
	// Players has one for each seat. If it is nil, a person sits in each.
	Players []Player
	// OtherSeats names a bot for each seat beyond Players, which may then be short.
	OtherSeats string
	Settings   Settings
}

// Player is a person, or with Bot a bot. An empty name becomes "Player 1" or "Bot 2".
type Player struct {
	Name string `json:"name"`
	Bot  string `json:"bot,omitempty"`
}

// Settings are a table's customs: its clock, take-backs and forced moves.
type Settings = store.Settings

// Create starts a match. A fault in the config, the players or the settings is
// a *heist.ConfigError that names the field.
func (h *Host) Create(ctx context.Context, setup Setup) (m Match, err error) {
	if m, err = h.prepare(setup); err != nil {
		return Match{}, err
	}
	err = h.write(ctx, func(ctx context.Context) error {
		if err := h.reserve(); err != nil {
			return err
		}
		defer h.release()
		if err := h.store.Create(ctx, store.Match{Head: m.Head}); err != nil {
			if !errors.Is(err, store.ErrExists) {
				_ = h.store.Delete(ctx, m.ID) // in case only the answer was lost: nobody has its keys
			}
			return notSaved(m.ID, err)
		}
		h.admit(m)
		return nil
	})
	if err != nil {
		return Match{}, err
	}
	return m, nil
}

// unfitForID matches what a game's name may have, and a file's name or an address may not.
var unfitForID = regexp.MustCompile(`[^a-zA-Z0-9_-]+`)

func (h *Host) prepare(setup Setup) (Match, error) {
	game, err := h.games.Find(setup.Game)
	if err != nil {
		return Match{}, err
	}
	rules, err := game.New(setup.Config)
	if err != nil {
		return Match{}, err
	}
	players := setup.seat(rules.Info().Seats)
	if err := cmp.Or(checkNames(players), checkSeating(rules, players), checkSettings(setup.Settings)); err != nil {
		return Match{}, err
	}
	match, err := rules.Start(h.options.Chance())
	if err != nil {
		return Match{}, err
	}
	return newMatch(store.Head{
		ID: unfitForID.ReplaceAllString(rules.Info().Name, "_") + "-" + newKey()[:12], Created: now(),
		HostKey: newKey(), SpectatorKey: newKey(), Players: players, Settings: setup.Settings, Record: match.Record(),
	}, match), nil
}

func (s Setup) seat(seats int) []store.Player {
	wanted := slices.Clone(s.Players)
	if wanted == nil || s.OtherSeats != "" {
		for len(wanted) < seats {
			wanted = append(wanted, Player{Bot: s.OtherSeats})
		}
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

// checkNames is for new matches alone, so that a stricter check never shuts a stored one.
func checkNames(players []store.Player) error {
	for i, p := range players {
		if err := heist.CheckName(fmt.Sprintf("players[%d].name", i), p.Name); err != nil {
			return err
		}
		if p.Bot == "" {
			continue
		}
		if err := heist.CheckName(fmt.Sprintf("players[%d].bot", i), p.Bot); err != nil {
			return err
		}
	}
	return nil
}

func checkSeating(rules *wire.Rules, players []store.Player) error {
	if seats := rules.Info().Seats; len(players) != seats {
		return &heist.ConfigError{Field: "players", Err: fmt.Errorf("the list has %d, and this config has %d seats", len(players), seats)}
	}
	for i, p := range players {
		if p.Bot == "" {
			continue
		}
		if err := rules.CheckBot(p.Bot); err != nil {
			return &heist.ConfigError{Field: fmt.Sprintf("players[%d].bot", i), Err: err}
		}
	}
	return nil
}

func checkSettings(s Settings) error {
	switch {
	case s.Clock != 0 && (s.Clock < time.Millisecond || s.Clock > MaxClock):
		return &heist.ConfigError{Field: "settings.clock", Err: fmt.Errorf("%v is out of range: use 1ms to a year, or 0 for no clock", s.Clock)}
	case s.ClockBot && s.Clock == 0:
		return &heist.ConfigError{Field: "settings.clock_bot", Err: errors.New("there is no clock to run out")}
	}
	return nil
}

// reserve takes a place under MaxMatches. A full host turns a match away rather
// than drop one that somebody may still want.
func (h *Host) reserve() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	taken := h.creating
	for _, t := range h.tables {
		if !t.shown.Load().over {
			taken++
		}
	}
	if taken >= h.options.MaxMatches {
		return fmt.Errorf("%w: the limit is %d", ErrFull, h.options.MaxMatches)
	}
	h.creating++
	return nil
}

func (h *Host) release() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.creating--
}

var errRematched = errors.New("somebody else has begun the rematch")

// Rematch starts a finished match again, with the same players, config and
// settings, and new keys. The old match's Rematch names it, which tells the
// other seats. However many of them ask, they all get the same one.
func (h *Host) Rematch(ctx context.Context, id string) (Match, error) {
	old, err := h.Get(ctx, id)
	if err != nil {
		return Match{}, err
	}
	if !old.Status().Over() {
		return Match{}, heist.Refuse(ErrNotOver, "", "A rematch must wait until this match is over.")
	}
	if old.Rematch != "" {
		if next, err := h.Get(ctx, old.Rematch); !errors.Is(err, ErrNotFound) {
			return next, err
		}
	}
	next, err := h.Create(ctx, old.Setup())
	if err != nil {
		return Match{}, err
	}
	linked, err := h.commit(ctx, id, func(m Match, _ heist.Chance) (Match, store.Entry, error) {
		if m.Rematch != old.Rematch {
			return m, store.Entry{}, errRematched
		}
		return m, store.Entry{Kind: store.KindRematch, Seat: heist.Spectator, Next: next.ID}, nil
	})
	if err == nil {
		return next, nil
	}
	_ = h.Delete(context.WithoutCancel(ctx), next.ID) // nobody has its keys
	if errors.Is(err, errRematched) {
		return h.Get(ctx, linked.Rematch)
	}
	return Match{}, err
}

// Setup returns what the match was made from.
func (m Match) Setup() Setup {
	setup := Setup{Game: m.Record.Game, Config: m.Record.Config, Settings: m.Settings}
	for _, p := range m.Players {
		setup.Players = append(setup.Players, Player{Name: p.Name, Bot: p.Bot})
	}
	return setup
}

// Delete removes a match for good, and ends its subscriptions.
func (h *Host) Delete(ctx context.Context, id string) error {
	return h.write(ctx, func(ctx context.Context) error {
		if err := h.store.Delete(ctx, id); err != nil {
			return notSaved(id, err)
		}
		if t := h.cached(id); t != nil {
			t.mu.Lock()
			defer t.mu.Unlock()
			h.drop(t)
		}
		return nil
	})
}
