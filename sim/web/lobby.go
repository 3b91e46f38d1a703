package web

import (
	"encoding/json"
	"errors"
	"net/http"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/internal/settings"
)

type offer struct {
	heist.Info
	Bots    []string          `json:"bots"`
	Options []settings.Option `json:"options"`
}

func (s *Server) listGames(w http.ResponseWriter, _ *http.Request) error {
	offers := make([]offer, len(s.host.Games()))
	for i, g := range s.host.Games() {
		offers[i] = offer{g.Info(), orEmpty(g.Bots()), orEmpty(settings.OptionsOf(g))}
	}
	return writeJSON(w, http.StatusOK, gamesReply{offers})
}

type gamesReply struct {
	Games []offer `json:"games"`
}

type configRequest struct {
	Config json.RawMessage `json:"config" game:"config"`
}

type checkReply struct {
	Seats  int             `json:"seats"`
	Roles  []string        `json:"roles" doc:"The roles that the config fixes. One that chance deals is empty."`
	Config json.RawMessage `json:"config,omitempty" game:"config"`
	Board  *heist.Board    `json:"board,omitempty"`
}

// checkConfig tells a form whether its options hold, and what seats and board they give.
func (s *Server) checkConfig(w http.ResponseWriter, r *http.Request) error {
	rules, err := s.readRules(w, r)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, checkReply{rules.Info().Seats, fixedRoles(rules), json.RawMessage(rules.Info().Config), boardOf(rules)})
}

func (s *Server) gameGuide(w http.ResponseWriter, r *http.Request) error {
	rules, err := s.readRules(w, r)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, rules.Guide())
}

// readRules returns the route's game under the request's config.
func (s *Server) readRules(w http.ResponseWriter, r *http.Request) (*wire.Rules, error) {
	request, err := readJSON[configRequest](w, r)
	if err != nil {
		return nil, err
	}
	return s.rulesFor(r.PathValue("game"), request.Config)
}

func (s *Server) findGame(name string) (*wire.Game, error) {
	game, err := s.host.Games().Find(name)
	if err != nil {
		return nil, problemf(http.StatusBadRequest, "unknown-game", "%v", err)
	}
	return game, nil
}

func (s *Server) rulesFor(name string, config json.RawMessage) (*wire.Rules, error) {
	game, err := s.findGame(name)
	if err != nil {
		return nil, err
	}
	rules, err := game.New(config)
	if err != nil {
		return nil, badField("bad-config", err)
	}
	return rules, nil
}

func badField(code string, err error) *problem {
	p := problemf(http.StatusBadRequest, code, "%.600v", err)
	if config, ok := errors.AsType[*heist.ConfigError](err); ok {
		p.Field, p.Rule, p.Message = config.Field, config.Rule, (&heist.ConfigError{Field: config.Field, Err: config.Err}).Error()
	}
	return p
}

// fixedRoles names the roles that the config settles, so that people can pick
// a side. One that changes over some trial setups is dealt by chance, and is
// left empty.
func fixedRoles(rules *wire.Rules) []string {
	const trials = 24
	fixed := make([]string, rules.Info().Seats)
	for seed := range uint64(trials) {
		match, _ := rules.Start(heist.Seeded(seed)) // a failed start has no roles
		for seat, role := range match.Roles() {
			if seed == 0 {
				fixed[seat] = role
			} else if fixed[seat] != role {
				fixed[seat] = ""
			}
		}
	}
	return fixed
}

// orEmpty keeps null out of the JSON, so that a client can always range over a list.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
