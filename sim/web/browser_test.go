package web

import (
	"context"
	_ "embed"
	"fmt"
	"net"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
)

//go:embed testdata/player.js
var playerScript string

// played is what player.js reports.
type played struct {
	Moves   []string `json:"moves"`
	OnBoard int      `json:"onBoard"`
}

// play makes a few more moves, so that no one call runs long on a slow machine.
// It reports whether the game is still going.
func (p *played) play(b tab) bool {
	b.Helper()
	const most = 10
	more := eval[played](b, "(%s)(%d, %d)", playerScript, most, most)
	p.Moves, p.OnBoard = append(p.Moves, more.Moves...), p.OnBoard+more.OnBoard
	return len(more.Moves) == most
}

// markup is a name that would show if it were ever taken for HTML.
const markup = `<img src=x onerror=alert(1)>&amp;"'`

func TestBrowser(t *testing.T) {
	browser := startChromium(t)
	for _, game := range fiveGames {
		if testing.Short() && game != "rabbit" {
			continue
		}
		t.Run(game+" to its end", func(t *testing.T) { playToTheEnd(t, browser, game) })
	}
	t.Run("mouse and keyboard", func(t *testing.T) { mouseAndKeyboard(t, browser) })
	t.Run("a bad option", func(t *testing.T) { badOption(t, browser) })
	t.Run("a restart", func(t *testing.T) { restart(t, browser) })
}

// playToTheEnd goes from the lobby to the review, on a phone, in the first
// seat against the default bots.
func playToTheEnd(t *testing.T, browser context.Context, game string) {
	var sent tap
	c, _ := open(t, site{Chance: seeded, BotTime: longWait}, sent.wrap)
	b := newTab(t, browser, c.url, 360, 740)
	fits := func() {
		t.Helper()
		assert.LessOrEqual(t, eval[int](b, `document.documentElement.scrollWidth`), 360, "nothing sticks out of a phone")
	}
	b.click(fmt.Sprintf(`input[value=%q]`, game))
	b.click(`[name="name-0"]`)
	b.press(markup)
	fits()
	b.click(`.setup .primary`)
	b.see(`.links`)
	fits()
	m := decode[hosting](t, c.do("GET", "/api/v1/matches/"+eval[string](b, `location.pathname.split('/')[2]`), ""))
	require.Equal(t, game, m.Game.Name)
	b.click(`.links .primary`)
	b.see(`.surface svg.drawing`)

	var clicked played
	for clicked.play(b) {
		fits()
		if game == "burglebros" {
			b.await(`document.querySelector('[data-slot=forecast]:not(.stale)')?.textContent.includes('Chance of losing') || document.querySelector('.review')`)
		}
	}
	match := c.finished(m.Players[0].Key)
	var made []string
	for _, step := range match.Record().Steps {
		if step.Seat == 0 {
			made = append(made, step.Move)
		}
	}
	assert.Equal(t, clicked.Moves, made, "each click made the move that was meant")
	assert.True(t, clicked.OnBoard > 0 || len(made) < 5, "moves are made on the board, and not by buttons alone")
	assert.Contains(t, b.text(`.status`), match.Status().Ending)
	assert.Equal(t, markup, b.text(`.player bdi`))
	assert.Zero(t, eval[int](b, `document.querySelectorAll('main img').length`))
	events, err := match.Events(0, 0)
	require.NoError(t, err)
	assert.Equal(t, len(events), eval[int](b, `document.querySelectorAll('.log p').length`), "the log has each event once")
	fits()

	b.click(`[aria-label="First move"]`)
	b.awaitTurn(0)
	b.press(kb.ArrowRight)
	b.awaitTurn(1)
	first, err := match.At(1)
	require.NoError(t, err)
	b.click(`.extras summary`)
	b.see(`.extras pre:not(:empty)`)
	assert.Equal(t, first.ViewText(0), b.text(`.extras pre`))
	assert.Equal(t, match.Record().String(), eval[string](b, `fetch(document.querySelector('a[download]').href).then((r) => r.text())`))

	b.do(chromedp.Navigate(c.url + "/table/" + m.SpectatorKey))
	b.awaitTurn(match.Turn())
	sent.audit(c, m, heist.Spectator, match)
	t.Logf("%d moves, %d of them the page's, with %d clicks on the board; %d secrets kept",
		match.Turn(), len(made), clicked.OnBoard, sent.audit(c, m, 0, match))
}

func mouseAndKeyboard(t *testing.T, browser context.Context) {
	c, _ := open(t, site{Chance: seeded})
	m := c.create(`{"game":"legocity"}`)
	b := newTab(t, browser, c.url+"/table/"+m.Players[0].Key, 1280, 800)
	b.awaitTurn(0)
	assert.Len(t, c.update(m.Players[0].Key).Moves, eval[int](b, `document.querySelectorAll('.legal').length`), "each station is marked")

	b.click(`.legal[data-spot="A4"]`)
	b.awaitTurn(1)
	assert.Contains(t, b.text(`.log li:last-child`), "A4")

	b.press(kb.ArrowDown + kb.ArrowDown)
	focused := eval[string](b, `document.activeElement.dataset.spot`)
	b.press(kb.Enter)
	b.awaitTurn(2)
	assert.Contains(t, b.text(`.log li:last-child`), focused)

	// Unlike a real keyboard, chromedp types the slash although the page cancels it.
	b.press("/" + kb.Backspace + "place A4" + kb.Enter)
	refusal := c.refused(c.move(m.Players[0].Key, 2, "place A4"), 422, "bad-target")
	assert.Equal(t, refusal.Message+" ("+refusal.Rule+")", b.text(`.refusal`))

	b.click(`.hint`)
	b.see(`.notice button:focus`)
	b.press(kb.Enter)
	b.awaitTurn(3)

	// A move from elsewhere arrives by itself.
	decode[update](t, c.move(m.Players[0].Key, 3, c.update(m.Players[0].Key).Moves[0].Text))
	b.awaitTurn(4)

	b.click(`.legal[data-spot="figure:t1"]`)
	b.see(`.chosen`)
	b.press(kb.Escape)
	b.await(`!document.querySelector('.chosen')`)
	b.press(kb.Enter)
	b.see(`.chosen[data-spot="figure:t1"]`)
	b.press(kb.Enter)
	b.await(`document.getElementById('page').dataset.turn === '5'`)
}

func badOption(t *testing.T, browser context.Context) {
	c, _ := open(t, site{})
	b := newTab(t, browser, c.url, 1280, 800)
	b.click(`input[value="rabbit"]`)
	set := func(players int) {
		eval[chromedp.Void](b, `{ const input = document.querySelector('[name=players]'); input.value = %d; input.dispatchEvent(new Event('change', {bubbles: true})); }`, players)
	}
	set(9)
	assert.Contains(t, b.text(`.refusal`), "2 to 6")
	set(6)
	b.await(`document.querySelectorAll('.seat-row').length === 6 && !document.querySelector('.refusal')`)
}

func restart(t *testing.T, browser context.Context) {
	options := site{Games: pigWith(nil), Data: t.TempDir()}
	c, stop := open(t, options)
	m := c.create(twoPeople)
	b := newTab(t, browser, c.url+"/table/"+m.Players[0].Key, 1280, 800)
	b.click(`[data-move="hold"]`)
	b.awaitTurn(1)
	stop()
	b.await(`document.querySelector('.actions').textContent.includes('connection is lost')`)

	s, closeSite := options.start(t)
	var err error
	again := httptest.NewUnstartedServer(s)
	require.NoError(t, again.Listener.Close())
	again.Listener, err = net.Listen("tcp", strings.TrimPrefix(c.url, "http://"))
	require.NoError(t, err)
	again.Start()
	defer again.Close()
	defer closeSite()

	decode[update](t, c.move(m.Players[1].Key, 1, "hold"))
	b.awaitTurn(2)
	assert.Equal(t, 2, eval[int](b, `document.querySelectorAll('.log p').length`))

	c.do("DELETE", "/api/v1/matches/"+m.HostKey, "")
	b.await(`document.querySelector('.actions').textContent.includes('no longer on the server')`)
}
