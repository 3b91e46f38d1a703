package sim

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/sim/internal/words"
)

// header says which run a count belongs to. It is part of the shard format.
type header struct {
	Game     string          `json:"game"`
	Title    string          `json:"title"`
	Rules    int             `json:"rules"`
	Config   json.RawMessage `json:"config"`
	Plan     Plan            `json:"plan"`
	Settings []settingInfo   `json:"settings"`
	// BotVersions is left out if empty, so that older shards keep their ids.
	BotVersions botVersions `json:"bot_versions,omitempty"`

	id string
}

// settingInfo is what is known of one setting before any game is played.
type settingInfo struct {
	Values      []string        `json:"values,omitempty"`
	Config      json.RawMessage `json:"config"`
	Seats       int             `json:"seats"`
	Cooperative bool            `json:"cooperative"`
	Bots        []string        `json:"bots"`
	Roles       bool            `json:"roles"`
	Scored      bool            `json:"scored"`
	Measures    []string        `json:"measures,omitempty"`
	Board       *heist.Board    `json:"board,omitempty"`
	Cards       *cardsInfo      `json:"cards,omitempty"`
}

// withID checks the header and gives it its id. It passes through JSON, so that
// a fresh header is just like one that was read from a shard.
func (h header) withID() (header, error) {
	data, err := json.Marshal(h)
	if err != nil {
		return h, fmt.Errorf("the game's config is not JSON: %w", err)
	}
	var read header
	if err := json.Unmarshal(data, &read); err != nil {
		return h, err
	}
	data, _ = json.Marshal(read) // it came from JSON
	read.id = checksum(data)[:12]
	return read, read.check()
}

func checksum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

func (h header) check() error {
	if err := h.Plan.checkAxes(); err != nil {
		return err
	}
	if err := h.Plan.checkSizes(); err != nil {
		return err
	}
	if len(h.Settings) != h.Plan.settings() {
		return errors.New("its settings do not fit its plan")
	}
	for _, l := range h.Settings {
		if l.Seats < 1 || l.Seats > heist.MaxSeats || len(l.Bots) != l.Seats || len(l.Values) != len(h.Plan.Vary) {
			return errors.New("a setting does not fit its plan")
		}
		if err := checkBoard(l.Board); err != nil {
			return err
		}
	}
	return h.Plan.checkLineups(h.Settings[0])
}

// widestBoard bounds a board's layers and coordinates, which size its picture.
const widestBoard = 1000

func checkBoard(b *heist.Board) error {
	if b == nil {
		return nil
	}
	if len(b.Layers) > widestBoard {
		return fmt.Errorf("the board has %d layers, and the limit is %d", len(b.Layers), widestBoard)
	}
	for _, s := range b.Spaces {
		if min(s.Layer, s.X, s.Y) < 0 || s.Layer >= len(b.Layers) || max(s.X, s.Y) >= widestBoard {
			return fmt.Errorf("the space %.40q is off the board: it needs one of the layers, and an X and Y from 0 to %d", s.ID, widestBoard-1)
		}
	}
	return nil
}

// firstDifference names the first way in which another run differs from this one.
func (h header) firstDifference(other header) string {
	theirs := other.traits()
	for i, mine := range h.traits() {
		if mine != theirs[i] {
			// Configs can be long, so show where they part.
			a, b, skipped := []rune(theirs[i].value), []rune(mine.value), ""
			for min(len(a), len(b)) > 60 && slices.Equal(a[:30], b[:30]) {
				a, b, skipped = a[1:], b[1:], "..."
			}
			return words.Plain(fmt.Sprintf("%s %s%s, not %s%s", mine.name, skipped, words.Shorten(string(a), 80), skipped, words.Shorten(string(b), 80)))
		}
	}
	return "another board or title, so it was made by another version of the game"
}

// isRemakeOf reports whether another run has this one's game and plan, and was
// played by other rules or bots.
func (h header) isRemakeOf(other header) bool {
	samePlan := h.Game == other.Game && bytes.Equal(h.Config, other.Config) && reflect.DeepEqual(h.Plan, other.Plan)
	return samePlan && (h.Rules != other.Rules || !maps.Equal(h.BotVersions, other.BotVersions))
}

type trait struct{ name, value string }

func (h header) traits() []trait {
	vary, _ := json.Marshal(append([]Axis{}, h.Plan.Vary...)) // withID saw this succeed
	var configs []string
	for _, l := range h.Settings {
		configs = append(configs, string(l.Config))
	}
	return []trait{
		{"game", h.Game},
		{"rules version", fmt.Sprint(h.Rules)},
		{"seed", fmt.Sprint(h.Plan.Seed)},
		{"sweep", string(vary)},
		{"games", fmt.Sprint(h.Plan.Games)},
		{"config", string(h.Config)},
		{"bots", strings.Join(h.Plan.Bots, ",")},
		{"bot versions", h.BotVersions.String()},
		{"rotation", fmt.Sprint(h.Plan.Rotate)},
		{"cards counted", fmt.Sprint(h.Plan.Cards)},
		{"max moves", fmt.Sprint(h.Plan.MaxMoves)},
		{"whole config", strings.Join(configs, " ")},
		{"measures", fmt.Sprintf("%q", h.Settings[0].Measures)},
	}
}

// recordName names the file of a game's record. The run's id is in it, so one
// run never writes over another's.
func (h header) recordName(at gameKey) string {
	name := fmt.Sprintf("%s-%s-%0*d", fileWord(h.Game), h.id, len(fmt.Sprint(h.Plan.Games)), at.game)
	if len(h.Settings) > 1 {
		name += fmt.Sprintf("-s%d", at.setting+1)
	}
	return name + ".json"
}

func fileWord(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return '_'
	}, strings.ToLower(words.Shorten(text, 40)))
}

// copy returns a header that shares no memory with this one.
func (h header) copy() header {
	h, _ = h.withID() // it passed once
	return h
}
