package web

// Browser tests of what the table forgives, and of how a match ends.

import (
	"context"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist/explain"
	"example.com/heist/heist/host"
	"example.com/heist/heist/wire"
)

// doubleClick lets the page answer the first click before the second comes,
// which is the worst case. A mouse counts the second as 2, and some phones as 1.
func (b tab) doubleClick(selector string, secondCount int) {
	b.Helper()
	x, y := b.centre(selector)
	b.clickAt(x, y, func() { b.gone(`#page[aria-busy]`) }, 1, secondCount)
}

func doubleClicks(t *testing.T, browser context.Context) {
	c, _ := open(t, site{Chance: counted(), Games: append(pigWith(nil), theFive()...)})
	key := c.create(`{"game":"pig","config":{"goal":1000},"settings":{"take_back":true}}`).Players[0].Key
	b := newTab(t, browser, c.table(key), desktop)
	for i, secondCount := range []int{2, 1} {
		if !c.update(key).Status.Due.Has(0) {
			break // a 1 was rolled
		}
		b.doubleClick(`[data-step="choice:roll"]`, secondCount)
		assert.Equal(t, i+1, c.update(key).Turn, "a button")
	}

	// A pick of each kind that is a whole move, with no warning to stop at.
	for kind, setup := range map[explain.PickKind]string{
		explain.PickSpace: `{"game":"legocity"}`, explain.PickPiece: `{"game":"quake"}`,
		explain.PickCard: `{"game":"quake"}`, explain.PickSeat: `{"game":"rabbit"}`,
	} {
		var pick explain.Pick
		key, u := c.reach(setup, anyMove, func(u update) bool {
			return slices.ContainsFunc(u.Moves, func(m wire.Move) bool {
				pick = m.Explained.Picks[0]
				return len(m.Explained.Picks) == 1 && pick.Kind == kind && len(m.Explained.Warnings) == 0
			})
		})
		target := spot(kind, pick.ID)
		if kind == explain.PickPiece {
			target = spot(explain.PickSpace, u.Items[slices.IndexFunc(u.Items, func(item explain.Item) bool { return item.ID == pick.ID })].Space)
		}
		b.do(chromedp.Navigate(c.table(key)))
		b.doubleClick(`.legal`+target, 2)
		assert.Equal(t, u.Turn+1, c.update(key).Turn, kind)
		assert.Zero(t, b.count(`.chosen, dialog[open], .refusal`), "the second click does nothing at all: %v", kind)
	}

	key = c.create(`{"game":"legocity","settings":{"take_back":true}}`).Players[0].Key
	decode[update](t, c.move(key, 0, "place A4"))
	decode[update](t, c.move(key, 1, "place A6"))
	b.do(chromedp.Navigate(c.table(key)))
	b.doubleClick(`.take-back`, 2)
	assert.Equal(t, 1, c.update(key).Turn, "a take-back")
}

func aClock(t *testing.T, browser context.Context) {
	c, _ := open(t, site{Games: pigWith(nil), BotPause: longWait})
	key := c.create(`{"game":"pig","settings":{"clock":1,"clock_bot":true}}`).Players[0].Key
	b := newTab(t, browser, c.table(key), phone)
	b.says(`.players`, "away: a bot plays")
	away := c.update(key)
	b.click(`.rejoin`)
	c.until(key, func(u update) bool { return u.Revision > away.Revision })
	assert.Zero(t, c.update(key).Turn, "the person is back before the bot has moved")
}

func theEnd(t *testing.T, browser context.Context) {
	c, _ := open(t, site{Games: pigWith(nil), Chance: seeded})
	m := c.create(`{"game":"pig","config":{"goal":15},"players":[{"name":"Ada"},{"name":"Bo"}],"settings":{"take_back":true}}`)
	hostPage := newTab(t, browser, c.url+"/host/"+m.HostKey, desktop)
	hostPage.says(`.status`, "Waiting for")
	bo := newTab(t, browser, c.table(m.Players[1].Key), desktop)
	bo.click(`.leave`)
	bo.click(`dialog .resign`)
	assert.Empty(t, c.update(m.SpectatorKey).Seats[1].Absence, "resigning is asked about first")
	bo.click(`dialog .danger`)
	bo.says(`.players`, "resigned")
	assert.Equal(t, host.Resigned, c.update(m.SpectatorKey).Seats[1].Absence)
	hostPage.says(`.links`, "resigned")

	ada := newTab(t, browser, c.table(m.Players[0].Key), phone)
	ada.play(host.MaxTurns)
	hostPage.says(`.status`, "wins")

	ada.click(`.start-review`)
	ada.see(`.curve`)
	last := c.update(m.SpectatorKey).Turn
	assert.Equal(t, last+1, eval[int](ada, `document.querySelector('.chance').points.length`), "a point for the start and each move")
	ada.fitsAPhone()
	ada.click(`.curve`)
	ada.await(`Math.abs(document.getElementById('page').dataset.turn - %d / 2) <= 0.5`, last)

	bo.see(`.stepper`)
	ada.click(`.rematch .primary`)
	ada.await(`!location.pathname.endsWith(%q)`, m.Players[0].Key)
	next := c.update(m.Players[1].Key).Rematch
	require.NotEmpty(t, next)
	bo.await(`location.pathname.endsWith(%q)`, next)
	bo.says(`#heading`, "Bo")
	hostPage.says(`.rematch`, "Go to the rematch")
}
