package settings

// This file serves sweeps, which take whole configs and single values from files.

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// ResolveFile is Resolve with a file in the place of --config.
func (f *Flags) ResolveFile(s *Spec, path string) (json.RawMessage, error) {
	if f.file != "" {
		return nil, errors.New("--config names a file already")
	}
	other := *f
	other.file = path
	return other.Resolve(s)
}

// SetFromFile is Set for a value that a file holds: text as it stands, such as a
// map, or a list or a group as YAML or JSON.
func (s *Spec) SetFromFile(config json.RawMessage, key, path string) (json.RawMessage, error) {
	data, err := ReadFile(path, maxBytes)
	if err != nil {
		return nil, err
	}
	if len(data) > maxBytes {
		return nil, fmt.Errorf("%s is larger than 1 MB, which is the limit for a config", path)
	}
	config, err = s.setFromText(config, key, string(Plain(data)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return config, nil
}

func (s *Spec) setFromText(config json.RawMessage, key, content string) (json.RawMessage, error) {
	if strings.TrimSpace(content) == "" {
		return nil, errors.New("the file is empty")
	}
	root, err := s.decode(config)
	if err != nil {
		return nil, err
	}
	v, path, err := locate(root, key)
	if err != nil {
		return nil, err
	}
	switch shape := typeName(v.Type()); {
	case shape == text && strings.Contains(strings.TrimSpace(content), "\n"):
		return s.Set(config, key, content)
	case shape != list && shape != group:
		return s.Set(config, key, strings.TrimSpace(content))
	}
	node, err := parse([]byte(content))
	if err != nil {
		return nil, err
	}
	if node == nil {
		return nil, errors.New("the file has no value")
	}
	config, _, err = s.apply(root, v, node, path)
	return config, err
}
