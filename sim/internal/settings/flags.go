package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"example.com/heist/heist"
	"example.com/heist/heist/words"
)

// Flags holds --config, --set and --players, which apply in that order.
type Flags struct {
	file    string
	sets    []string
	players string
}

// Register adds the flags to a command.
func (f *Flags) Register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.file, "config", "", "read the game's options from a YAML or JSON `file` (see \"heist config\")")
	cmd.Flags().StringArrayVar(&f.sets, "set", nil, "set one option, as `key=value`; may be repeated (see \"heist games\")")
	cmd.Flags().StringVar(&f.players, "players", "", "the `number` of players; short for --set players=N")
}

// Given reports whether any of the flags was used.
func (f *Flags) Given() bool { return f.file != "" || len(f.sets) > 0 || f.players != "" }

// Resolve returns the config that the flags ask for, which the game accepts.
func (f *Flags) Resolve(s *Spec) (json.RawMessage, error) {
	config, lines := s.Defaults(), map[string]int{}
	if f.file != "" {
		data, err := ReadFile(f.file, maxBytes)
		if err != nil {
			return nil, err
		}
		if config, lines, err = s.read(data); err != nil {
			return nil, fmt.Errorf("%s: %w", f.file, err)
		}
	}
	sets := f.sets
	if f.players != "" {
		sets = append(sets[:len(sets):len(sets)], "players="+f.players)
	}
	for _, set := range sets {
		key, value, ok := strings.Cut(set, "=")
		if !ok {
			return nil, fmt.Errorf("--set %.40q: write key=value", set)
		}
		var err error
		if config, err = s.Set(config, strings.TrimSpace(key), value); err != nil {
			return nil, fmt.Errorf("%s: %w", s.info.Name, err)
		}
		for path := range lines {
			if strings.HasPrefix(words.Fold(path), words.Fold(key)) {
				delete(lines, path) // the file is no longer where it comes from
			}
		}
	}
	_, err := s.build(config)
	var refused *heist.ConfigError
	switch {
	case errors.As(err, &refused) && lineOf(lines, refused.Field) > 0:
		return nil, fmt.Errorf("%s: line %d: %w", f.file, lineOf(lines, refused.Field), err)
	case err != nil:
		return nil, fmt.Errorf("%s: %w", s.info.Name, err)
	}
	return config, nil
}

// ReadFile reads a file up to one byte past a limit, which is enough for the
// caller to refuse it, however large it is.
func ReadFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	return data, errors.Join(err, file.Close())
}
