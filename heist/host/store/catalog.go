package store

import (
	"crypto/sha256"
	"encoding/binary"
	"maps"
	"slices"
)

// fingerprint stands for a key, so that a look-up's timing tells nothing of
// it. It only finds the match: a host then compares the whole key.
type fingerprint uint64

func fingerprintOf(key string) fingerprint {
	hash := sha256.Sum256([]byte(key))
	return fingerprint(binary.BigEndian.Uint64(hash[:]))
}

func fingerprints(h Head) []fingerprint {
	var prints []fingerprint
	for _, key := range h.Keys() {
		prints = append(prints, fingerprintOf(key))
	}
	return prints
}

// card is one match in a catalog, with whatever else its store keeps of it.
type card[T any] struct {
	Summary
	keys []fingerprint
	body T
}

// catalog finds matches by ID and by key, for the stores that have no database
// to do it. The caller holds a lock.
type catalog[T any] struct {
	all   map[string]*card[T]
	live  map[string]*card[T]
	byKey map[fingerprint]*card[T]
}

func newCatalog[T any]() catalog[T] {
	return catalog[T]{map[string]*card[T]{}, map[string]*card[T]{}, map[fingerprint]*card[T]{}}
}

func (c *catalog[T]) add(match *card[T]) error {
	if c.all[match.ID] != nil || slices.ContainsFunc(match.keys, func(key fingerprint) bool { return c.byKey[key] != nil }) {
		return ErrExists
	}
	c.all[match.ID] = match
	if !match.Finished {
		c.live[match.ID] = match
	}
	for _, key := range match.keys {
		c.byKey[key] = match
	}
	return nil
}

func (c *catalog[T]) finish(match *card[T]) {
	match.Finished = true
	delete(c.live, match.ID)
}

func (c *catalog[T]) remove(match *card[T]) {
	delete(c.all, match.ID)
	delete(c.live, match.ID)
	for _, key := range match.keys {
		delete(c.byKey, key)
	}
}

func (c *catalog[T]) find(key string) (id string, err error) {
	match := c.byKey[fingerprintOf(key)]
	if match == nil {
		return "", ErrNotFound
	}
	return match.ID, nil
}

func (c *catalog[T]) list(f Filter) []Summary {
	from := c.all
	if f.Live {
		from = c.live
	}
	if len(f.IDs) == 0 {
		list := make([]Summary, 0, len(from))
		for match := range maps.Values(from) {
			list = append(list, match.Summary)
		}
		return list
	}
	var list []Summary
	for _, id := range distinct(f.IDs) {
		if match := from[id]; match != nil {
			list = append(list, match.Summary)
		}
	}
	return list
}

func distinct(ids []string) []string { return slices.Compact(slices.Sorted(slices.Values(ids))) }
