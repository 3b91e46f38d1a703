package store

import (
	"context"
	"encoding/json"
	"sync"
)

// Memory is a Store whose matches end with the process. Get one from [NewMemory].
type Memory struct {
	mu      sync.RWMutex
	matches catalog[text]
}

// text is a match as lines of JSON, which is small and shares nothing with a caller.
type text struct {
	head, entries []byte
}

// NewMemory returns an empty store.
func NewMemory() *Memory { return &Memory{matches: newCatalog[text]()} }

// Create adds a match.
func (s *Memory) Create(_ context.Context, m Match) error {
	head, err := json.Marshal(m.Head)
	if err != nil {
		return err
	}
	entries, err := appendLines(nil, m.Entries...)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.matches.add(&card[text]{
		Summary: Summary{ID: m.ID, Revision: len(m.Entries), Updated: m.Updated()},
		keys:    fingerprints(m.Head), body: text{head, entries},
	})
}

// change runs do on a match, with the store locked.
func (s *Memory) change(id string, do func(*card[text]) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	match := s.matches.all[id]
	if match == nil {
		return ErrNotFound
	}
	return do(match)
}

// Append adds an entry if the match is at the revision.
func (s *Memory) Append(_ context.Context, id string, revision int, e Entry) error {
	line, err := appendLines(nil, e)
	if err != nil {
		return err
	}
	return s.change(id, func(match *card[text]) error {
		if match.Revision != revision {
			return ErrConflict
		}
		match.body.entries = append(match.body.entries, line...)
		match.Revision++
		match.Updated = e.At
		return nil
	})
}

// Finish notes that the match is over.
func (s *Memory) Finish(_ context.Context, id string) error {
	return s.change(id, func(match *card[text]) error {
		s.matches.finish(match)
		return nil
	})
}

// Delete removes a match.
func (s *Memory) Delete(_ context.Context, id string) error {
	return s.change(id, func(match *card[text]) error {
		s.matches.remove(match)
		return nil
	})
}

// Load returns a match without its first skip entries.
func (s *Memory) Load(_ context.Context, id string, skip int) (m Match, err error) {
	var body text
	err = s.change(id, func(match *card[text]) error {
		body = match.body
		return nil
	})
	if err != nil {
		return Match{}, err
	}
	if m.Head, err = decodeHead(body.head); err != nil {
		return Match{}, err
	}
	m.Entries, err = decodeLines(body.entries, skip)
	return m, err
}

// Find returns the ID of the match that has the key.
func (s *Memory) Find(_ context.Context, key string) (string, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.matches.find(key)
}

// List returns the matches that the filter lets through.
func (s *Memory) List(_ context.Context, f Filter) ([]Summary, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.matches.list(f), nil
}
