package wire

import (
	"runtime"
	"sync"
	"weak"
)

// shared finds the rules that are in use, by the text of their config. A game's
// tables can take hundreds of kilobytes, which a thousand matches should not
// each pay for. It keeps no rules alive.
type shared struct {
	mu    sync.Mutex
	rules map[string]weak.Pointer[Rules]
}

func (s *shared) get(config string) *Rules {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.rules[config].Value()
}

func (s *shared) put(config string, r *Rules) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rules[config] = weak.Make(r)
	runtime.AddCleanup(r, s.forget, config)
}

func (s *shared) forget(config string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.rules[config].Value() == nil {
		delete(s.rules, config)
	}
}

// sharing returns configure, with its results shared while they are in use.
func sharing(configure func(config []byte) (*Rules, error)) func(config []byte) (*Rules, error) {
	s := &shared{rules: map[string]weak.Pointer[Rules]{}}
	return func(config []byte) (*Rules, error) {
		if r := s.get(string(config)); r != nil {
			return r, nil
		}
		r, err := configure(config)
		if err == nil {
			s.put(string(config), r)
		}
		return r, err
	}
}
