package web

// This file has the routes from which a form for a game's config is made.

import (
	"encoding/json"
	"errors"
	"net/http"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/heist/heist"
	"example.com/heist/sim/internal/schema"
	"example.com/heist/sim/internal/settings"
)

// showSchema describes the config. One whose type has no fixed shape gets a
// schema that says so and allows anything, so its game can still be started.
func (s *Server) showSchema(w http.ResponseWriter, r *http.Request) error {
	game, err := s.findGame(r.PathValue("game"))
	if err != nil {
		return err
	}
	document, err := schema.Config(game)
	if err != nil {
		document = &jsonschema.Schema{Description: "This config cannot be described: " + err.Error() + "."}
	}
	return writeJSON(w, http.StatusOK, document)
}

type fileRequest struct {
	File string `json:"file" doc:"The text of a config file, in YAML or JSON."`
}

type configFile struct {
	Config json.RawMessage `json:"config" game:"config"`
	File   string          `json:"file"`
}

// readConfigFile reads a file as --config does, and writes it out as "heist
// config" does. It does not ask whether the game accepts it, so that a form can
// open a faulty file and mark the fault.
func (s *Server) readConfigFile(w http.ResponseWriter, r *http.Request) error {
	request, err := readJSON[fileRequest](w, r)
	if err != nil {
		return err
	}
	game, err := s.findGame(r.PathValue("game"))
	if err != nil {
		return err
	}
	spec, ok := settings.SpecOf(game)
	if !ok {
		return problemf(http.StatusBadRequest, "bad-config", "This game's config has no keys, so it has no file.")
	}
	config, err := spec.Read([]byte(request.File))
	if err != nil {
		return badFile(err)
	}
	file, err := spec.Template(config)
	if err != nil {
		return badFile(err)
	}
	return writeJSON(w, http.StatusOK, configFile{config, file})
}

// badFile keeps the line's number, which badField would drop.
func badFile(err error) *problem {
	p := problemf(http.StatusBadRequest, "bad-config", "%.600v", err)
	if fault, ok := errors.AsType[*heist.ConfigError](err); ok {
		p.Field = fault.Field
	}
	return p
}
