package web

// Browser tests of a server or a network that fails.

import (
	"context"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const hold = `[data-step="choice:hold"]`

// slot is one address at which servers come and go. While it is empty, connections are cut.
type slot struct{ server atomic.Pointer[Server] }

func (s *slot) wrap(http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		server := s.server.Load()
		if server == nil {
			panic(http.ErrAbortHandler)
		}
		server.ServeHTTP(w, r)
	})
}

// start puts a server in the slot, and returns a function that stops it.
func (s *slot) start(t *testing.T, data string) func() {
	server, closeSite := site{Games: pigWith(nil), Data: data}.start(t)
	s.server.Store(server)
	stop := func() {
		if s.server.CompareAndSwap(server, nil) {
			closeSite()
		}
	}
	t.Cleanup(stop)
	return stop
}

func restarts(t *testing.T, browser context.Context) {
	var address slot
	data, older := t.TempDir(), t.TempDir()
	c, _ := open(t, site{Games: pigWith(nil)}, address.wrap)
	stop := address.start(t, data)
	m := c.create(twoPeople)
	hostPage := newTab(t, browser, c.url+"/host/"+m.HostKey, desktop)
	hostPage.see(`.links`)
	b := newTab(t, browser, c.table(m.Players[0].Key), desktop)
	b.awaitTurn(0)

	stop()
	require.NoError(t, os.CopyFS(older, os.DirFS(data)))
	b.says(`.notice`, "connection is lost")
	b.click(hold)
	b.says(`.refusal`, "does not answer")

	stop = address.start(t, "")
	b.says(`.notice`, "no longer on the server")
	hostPage.do(chromedp.Reload())
	hostPage.see(`.missing`)

	stop()
	stop = address.start(t, data)
	b.await(`document.querySelector('.notice').textContent === ''`)
	b.click(hold)
	b.awaitTurn(1)
	decode[update](t, c.move(m.Players[1].Key, 1, "hold"))
	b.awaitTurn(2)
	assert.Equal(t, 2, b.count(`.log p`))
	hostPage.says(`.status`, "Moves so far: 2")
	hostPage.do(chromedp.Navigate(c.url))
	hostPage.see(`.recent a[href$="` + m.HostKey + `"]`)

	stop()
	address.start(t, older)
	b.awaitTurn(0)
	assert.Zero(t, b.count(`.log p`), "an older folder starts the page afresh")
	b.click(hold)
	b.awaitTurn(1)
	assert.Equal(t, 1, b.count(`.log p`))
}

// muffled drops what is written once its relay has gone quiet.
type muffled struct {
	http.ResponseWriter
	quiet *atomic.Bool
}

func (w muffled) Write(p []byte) (int, error) {
	if w.quiet.Load() {
		return len(p), nil
	}
	return w.ResponseWriter.Write(p)
}

func (w muffled) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func silentRelay(t *testing.T, browser context.Context) {
	var streams atomic.Int32
	var quiet atomic.Bool
	c, _ := open(t, site{Games: pigWith(nil)}, func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, "/live") && streams.Add(1) == 1 {
				w = muffled{w, &quiet}
			}
			next.ServeHTTP(w, r)
		})
	})
	m := c.create(twoPeople)
	b := newTab(t, browser, c.table(m.SpectatorKey), desktop)
	b.awaitTurn(0)
	eval[chromedp.Void](b, `{
		const notice = document.querySelector('.notice');
		new MutationObserver(() => { window.noticed ||= notice.textContent; }).observe(notice, { subtree: true, childList: true });
	}`)
	decode[update](t, c.move(m.Players[0].Key, 0, "hold"))
	b.awaitTurn(1)

	quiet.Store(true)
	decode[update](t, c.move(m.Players[1].Key, 1, "hold"))
	b.awaitTurn(2)
	b.await(`window.noticed?.includes('gone quiet') && document.querySelector('.notice').textContent === ''`)
	decode[update](t, c.move(m.Players[0].Key, 2, "hold"))
	b.awaitTurn(3)
	assert.Equal(t, 3, b.count(`.log p`))
}

func sixWindows(t *testing.T, browser context.Context) {
	c := openPig(t)
	key := c.create(twoPeople).Players[0].Key
	var windows []tab
	for range 6 {
		b := newTab(t, browser, c.table(key), desktop)
		b.awaitTurn(0)
		require.False(t, eval[bool](b, `document.hidden`), "a hidden window would hold no stream anyway")
		windows = append(windows, b)
	}
	windows[2].click(hold)
	for _, b := range windows {
		b.awaitTurn(1)
	}
}
