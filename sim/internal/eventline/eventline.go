// Package eventline writes an event as a line of JSON, the same way for a run
// and for a replay.
package eventline

import (
	"encoding/json"
	"io"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// Line is one event.
type Line struct {
	// Run, Game and Setting say which game of a run it is from. They count from 1.
	Run     string `json:"run,omitempty"`
	Game    int    `json:"game,omitempty"`
	Setting int    `json:"setting,omitempty"`
	// Turn is the move that caused it, or 0 for the setup.
	Turn  int             `json:"turn"`
	Kind  string          `json:"kind"`
	Seat  *heist.Seat     `json:"seat,omitempty"`
	Entry string          `json:"entry,omitempty"`
	Dealt bool            `json:"dealt,omitempty"`
	Text  string          `json:"text"`
	JSON  json.RawMessage `json:"json"`
}

// Of returns the line of an event, given its telling and its own JSON.
func Of(turn int, told explain.Event, own json.RawMessage) Line {
	line := Line{Turn: turn, Kind: told.Kind, Entry: told.Entry, Dealt: told.Dealt, Text: told.Text.String(), JSON: own}
	if told.Seat != heist.Spectator {
		line.Seat = &told.Seat
	}
	return line
}

// Write writes the line, with its line break.
func (l Line) Write(to io.Writer) error { return json.NewEncoder(to).Encode(l) }
