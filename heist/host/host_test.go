package host_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
	"example.com/heist/heist/host"
	"example.com/heist/heist/host/store"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/bot"
)

// Most tests here run in a synctest bubble, whose clock moves only when every
// goroutine waits. A sleep there takes no real time, and lets all that is due happen.

type pigBot = heist.Bot[pig.Move, pig.State]

// pigWith offers Pig, with the random bot and any others.
func pigWith(bots map[string]pigBot) wire.Games {
	def := wire.Define(pig.New)
	def.Bots = []string{"random"}
	def.NewBot = func(g *pig.Game, name string) (pigBot, error) {
		if b, ok := bots[name]; ok {
			return b, nil
		}
		return bot.Named(g, nil, name)
	}
	game, _ := def.Game() // Pig accepts its zero config
	return wire.Games{game}
}

// room is a host under test.
type room struct {
	*testing.T
	*host.Host
}

func openWith(t *testing.T, games wire.Games, options host.Options) room {
	options.Log = cmp.Or(options.Log, log.New(io.Discard, "", 0))
	h := host.New(games, options)
	t.Cleanup(h.Close)
	return room{t, h}
}

func open(t *testing.T, options host.Options) room { return openWith(t, pigWith(nil), options) }

// start begins a game of Pig that is too long to end by accident.
func (r room) start(settings host.Settings, players ...host.Player) string {
	r.Helper()
	m, err := r.Create(r.Context(), host.Setup{Game: "pig", Config: json.RawMessage(`{"goal":1000}`), Players: players, Settings: settings})
	require.NoError(r, err)
	return m.ID
}

func (r room) get(id string) host.Match {
	r.Helper()
	m, err := r.Get(r.Context(), id)
	require.NoError(r, err)
	return m
}

func (r room) update(id string, seat heist.Seat) host.Update {
	r.Helper()
	u, err := r.get(id).Update(seat, 0)
	require.NoError(r, err)
	return u
}

func (r room) play(id string, seat heist.Seat, text string) host.Match {
	r.Helper()
	m, err := r.Play(r.Context(), id, seat, r.update(id, seat).Move(text))
	require.NoError(r, err)
	return m
}

// finish makes a match that is over.
func (r room) finish() host.Match {
	r.Helper()
	m, err := r.Abandon(r.Context(), r.start(host.Settings{}), 0)
	require.NoError(r, err)
	return m
}

func errOf[T any](_ T, err error) error { return err }

func sixes() heist.Chance { return heist.Scripted(6, 6, 6, 6, 6, 6, 6, 6) }

// notices is a log that a test may read while the host writes.
type notices struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (n *notices) Write(p []byte) (int, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.text.Write(p)
}

func (n *notices) String() string {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.text.String()
}

func (n *notices) logger() *log.Logger { return log.New(n, "", 0) }

// flaky is a store that can go away, or lose its answer to a write.
type flaky struct {
	store.Store
	down, mute atomic.Bool
	loads      atomic.Int32
}

var errDown = errors.New("the store is down")

func newFlaky() *flaky { return &flaky{Store: store.NewMemory()} }

func (f *flaky) write(do func() error) error {
	if f.down.Load() {
		return errDown
	}
	if err := do(); err != nil || !f.mute.Load() {
		return err
	}
	return errDown
}

func (f *flaky) Create(ctx context.Context, m store.Match) error {
	return f.write(func() error { return f.Store.Create(ctx, m) })
}

func (f *flaky) Append(ctx context.Context, id string, revision int, e store.Entry) error {
	return f.write(func() error { return f.Store.Append(ctx, id, revision, e) })
}

func (f *flaky) Load(ctx context.Context, id string, skip int) (store.Match, error) {
	if f.loads.Add(1); f.down.Load() {
		return store.Match{}, errDown
	}
	return f.Store.Load(ctx, id, skip)
}

func (f *flaky) List(ctx context.Context, filter store.Filter) ([]store.Summary, error) {
	if f.down.Load() {
		return nil, errDown
	}
	return f.Store.List(ctx, filter)
}

// aPoll is long enough for a host to have looked at its store.
const aPoll = 250 * time.Millisecond
