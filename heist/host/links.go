package host

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/host/store"
)

// Link is what a secret key opens. An app with accounts of its own needs no
// keys: it keeps each user's match ID and seat.
type Link struct {
	ID string
	// Seat is heist.Spectator for the spectators' key and the host's.
	Seat heist.Seat
	// Host marks the key of whoever made the match, and hands out the others.
	Host bool
}

// keyHash stands for a key in a map, so that a look-up's timing tells nothing of it.
type keyHash [sha256.Size]byte

func hashOf(key string) keyHash { return sha256.Sum256([]byte(key)) }

// keyLength is 26 characters, which hold 130 random bits.
const keyLength = 26

func newKey() string { return strings.ToLower(rand.Text()) }

func checkKeys(head store.Head) error {
	if slices.ContainsFunc(head.Keys(), func(key string) bool { return len(key) < keyLength }) {
		return errors.New("one of its keys is too short")
	}
	return nil
}

func linksOf(head store.Head) map[keyHash]Link {
	links := map[keyHash]Link{
		hashOf(head.HostKey):      {ID: head.ID, Seat: heist.Spectator, Host: true},
		hashOf(head.SpectatorKey): {ID: head.ID, Seat: heist.Spectator},
	}
	for seat, p := range head.Players {
		if p.Bot == "" {
			links[hashOf(p.Key)] = Link{ID: head.ID, Seat: heist.Seat(seat)}
		}
	}
	return links
}

// Key returns this match's key for the same holder as a link's, which may be a
// link of the match before a rematch.
func (m Match) Key(l Link) string {
	switch {
	case l.Host:
		return m.HostKey
	case m.hasSeat(l.Seat):
		return m.Players[l.Seat].Key
	}
	return m.SpectatorKey
}

// Find returns what a key opens, or ErrNotFound.
func (h *Host) Find(ctx context.Context, key string) (Link, error) {
	h.mu.Lock()
	link, ok := h.links[hashOf(key)]
	h.mu.Unlock()
	if ok {
		return link, nil
	}
	ctx, cancel := context.WithTimeout(ctx, storePatience)
	defer cancel()
	id, err := h.store.Find(ctx, key)
	if err != nil {
		return Link{}, unavailable(err)
	}
	t, err := h.freshTable(ctx, id)
	if err != nil {
		return Link{}, unavailable(err)
	}
	if link, ok = linksOf(t.match().Head)[hashOf(key)]; !ok {
		return Link{}, ErrNotFound
	}
	return link, nil
}
