package web

// Browser tests of what the table teaches, and how it takes a pick.

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/burglebros"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/wire"
	"example.com/heist/legocity"
	"example.com/heist/robnrun"
)

func spot(kind explain.PickKind, id string) string {
	return fmt.Sprintf(`[data-spot="%s:%s"]`, kind, id)
}

// settle waits for a move to be made, and agrees to any risk on the way.
func (b tab) settle(turn int) {
	b.Helper()
	b.see(fmt.Sprintf(`[data-confirm], #page[data-turn="%d"]`, turn))
	if b.count(`[data-confirm]`) > 0 {
		b.click(`[data-confirm]`)
	}
	b.awaitTurn(turn)
}

func mouseAndKeyboard(t *testing.T, browser context.Context) {
	c, _ := open(t, site{Chance: seeded, BotTime: longWait})
	m := c.create(`{"game":"legocity","settings":{"take_back":true,"clock":3600}}`)
	key := m.Players[0].Key
	b := newTab(t, browser, c.table(key), desktop)
	b.awaitTurn(0)
	assert.Len(t, c.update(key).Moves, b.count(`.legal`), "each station is marked")
	assert.Contains(t, b.text(`.status`), c.update(key).Prompt.Text.String())
	assert.Regexp(t, `^(1 h 0 min|5\d:\d\d)$`, b.text(`.status .clock`))

	b.click(spot("space", "A4"))
	b.settle(1)
	assert.Contains(t, b.text(`.log li:last-child`), "A4")
	b.click(`.take-back`)
	b.awaitTurn(0)
	assert.Zero(t, b.count(`.log li[data-turn="1"]`), "the log loses what was taken back")
	b.click(spot("space", "A4"))
	b.settle(1)

	b.press(kb.ArrowDown + kb.ArrowDown)
	focused := eval[string](b, `document.activeElement.dataset.spot.split(':')[1]`)
	b.press(kb.Enter)
	b.settle(2)
	assert.Contains(t, b.text(`.log li:last-child`), focused)

	// Unlike a real keyboard, chromedp types the slash although the page cancels it.
	b.press("/" + kb.Backspace + "place A4" + kb.Enter)
	refusal := c.refused(c.move(key, 2, "place A4"), 422, "bad-target")
	assert.Equal(t, refusal.Message+" "+refusal.Rule, b.text(`.refusal`))

	b.click(`.hint`)
	b.see(`.advised:focus`)
	b.await(`/\d%%|busy/.test(document.querySelector('.hints').textContent)`)
	b.press(kb.Enter)
	b.settle(3)

	// A move from elsewhere arrives by itself.
	decode[update](t, c.move(key, 3, c.update(key).Moves[0].Text))
	b.awaitTurn(4)

	b.click(`.legal` + spot("space", "A4"))
	b.see(`.chosen`)
	b.press(kb.Escape)
	b.gone(`.chosen`)
	b.press(kb.Enter)
	b.see(`.lifted[data-piece=t1]`)
	b.press(kb.Enter)
	b.settle(5)

	type typed struct{ Written, Read, Loose, Word string }
	assert.Equal(t, typed{"activate Ada Lee's b", "activate P1b", "offer P1 99", "pass"}, eval[typed](b, `import('/static/names.js').then(({ Names }) => {
		const names = new Names([{ name: 'Ada Lee' }, { name: 'pass' }]);
		const moves = [{ text: 'activate P1b' }, { text: 'pass' }];
		return { Written: names.write('activate P1b'), Read: names.read('Activate ada lee’s b', moves), Loose: names.read('offer Ada Lee 99', moves), Word: names.read('pass', moves) };
	})`))
}

const walledCity = `
+------+------+------+------+------+
| bank | S      .    | S      shop |
+      +      +      +      +------+
| .      .    | .      .      .    |
+      +------+      +      +      +
| S      P      .    | P    | cafe |
+      +      +      +      +      +
| J      .      S      .      .    |
+------+------+------+------+------+`

func crowdedSpaces(t *testing.T, browser context.Context) {
	c, _ := open(t, site{Chance: counted()})
	const city = `{"game":"legocity"}`
	var from, to string
	key, u := c.reach(city, anyMove, func(u update) bool {
		where, crowd := map[string]string{}, map[string]int{}
		for _, item := range u.Items {
			if item.Entry == "thief" {
				where[item.ID] = item.Space
				crowd[item.Space]++
			}
		}
		return slices.ContainsFunc(u.Moves, func(m wire.Move) bool {
			picks := m.Explained.Picks
			from, to = where[picks[0].ID], picks[len(picks)-1].ID
			return from != "" && crowd[from] == 1 && crowd[to] == 1
		})
	})
	b := newTab(t, browser, c.table(key), phone)
	b.awaitTurn(u.Turn)
	b.click(spot("space", from))
	b.click(spot("space", to))
	b.settle(u.Turn + 1)
	assert.Regexp(t, from+" to "+to, b.text(`.log li:last-child`), "a thief joins another of his side")

	key, u = c.reach(city, anyMove, func(u update) bool {
		view := viewOf[legocity.View](t, u)
		return view.Phase == legocity.PhaseAlarm && view.Helicopter != "bank"
	})
	b.do(chromedp.Navigate(c.table(key)))
	b.click(`.legal` + spot("space", "A2"))
	b.settle(u.Turn + 1)
	assert.Equal(t, "bank", viewOf[legocity.View](t, c.update(key)).Helicopter, "any cell of a building will do")

	b.do(chromedp.Navigate(c.table(c.create(fmt.Sprintf(`{"game":"legocity","config":{"map":%q}}`, walledCity)).SpectatorKey)))
	b.awaitTurn(0)
	assert.Equal(t, 7, b.count(`.wall`))
	b.click(spot("space", "A1"))
	b.says(`dialog[open] h4`, "Bank")
}

func walkingPieces(t *testing.T, browser context.Context) {
	c, _ := open(t, site{Chance: counted()})
	const steps = 4
	key, u := c.reach(`{"game":"legocity"}`, anyMove, func(u update) bool {
		view := viewOf[legocity.View](t, u)
		return view.Phase == legocity.PhaseMove && view.Brick == steps && len(u.Moves[0].Explained.Picks) == 2
	})
	b := newTab(t, browser, c.table(key), desktop)
	b.awaitTurn(u.Turn)
	motion := &emulation.MediaFeature{Name: "prefers-reduced-motion", Value: "no-preference"}
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{motion}})
	require.NoError(t, err)
	b.await(`!matchMedia('(prefers-reduced-motion: reduce)').matches`)
	eval[chromedp.Void](b, `{
		window.walks = {};
		performance.now = () => 0; // a slow machine must not be too late for the walk
		SVGElement.prototype.animate = function ({ translate }) { walks[this.dataset.piece] = translate.length; return {}; };
	}`)
	decode[update](t, c.move(key, u.Turn, u.Moves[0].Text))
	b.awaitTurn(u.Turn + 1)
	assert.Equal(t, steps+1, eval[map[string]int](b, `walks`)[u.Moves[0].Explained.Picks[0].ID], "it passes through each space of its path")
}

func theGuide(t *testing.T, browser context.Context) {
	c, _ := open(t, site{Chance: seeded, BotTime: longWait})
	m := c.create(`{"game":"quake","config":{"no_havoc":true}}`)
	key, u := c.advance(m, nil, func(update) bool { return true })
	guide := decode[explain.Guide](t, c.get(key, "/guide"))
	b := newTab(t, browser, c.table(key), phone)
	shows := func(text string) {
		t.Helper()
		b.says(`dialog[open]`, text)
		b.fitsAPhone()
		b.click(`dialog .close`)
		b.gone(`dialog[open]`)
	}
	textOf := func(id string) string {
		entry, ok := guide.Entry(id)
		require.True(t, ok, id)
		return entry.Text
	}

	b.click(`.how-to`)
	b.says(`.variants`, "Cry Havoc is off")
	shows(guide.HowToPlay.Goal)

	rule, _ := guide.Rule(u.Prompt.Rule)
	b.click(`.status .rule`)
	shows(rule.Clauses[0].Text)

	assert.Equal(t, 7, b.count(`.seismic li`), "the whole scale")
	b.click(`.seismic li:nth-child(4)`)
	shows(textOf("level-56"))
	assert.Equal(t, []int{16, 0}, []int{b.count(`.exit.waiting`), b.count(`.exit.usable`)}, "no exit looks open before level 56")

	chest := u.Items[slices.IndexFunc(u.Items, func(item explain.Item) bool { return item.Kind == explain.ItemToken })]
	b.click(spot("space", chest.Space))
	shows(textOf(chest.Entry))

	offer := u.Moves[0].Explained.Picks[0]
	b.click(`.ask`)
	b.click(spot(offer.Kind, offer.ID))
	shows(textOf(offer.Entry))
	b.press("?")
	b.do(chromedp.Focus(chromedp.CSS(spot(offer.Kind, offer.ID))))
	b.press(kb.Enter)
	shows(textOf(offer.Entry))
	b.press(kb.Escape)
	b.gone(`.asking`)
	assert.Zero(t, b.count(`.chosen`)+c.update(key).Turn, "asking picks nothing")

	wide := func() bool {
		return eval[bool](b, `{ const v = document.querySelector('.viewport'); v.scrollWidth > v.clientWidth + 1 }`)
	}
	assert.True(t, wide(), "the district pans on a phone")
	b.click(`[aria-label="Zoom out"]`)
	assert.False(t, wide(), "or is seen whole")
}

func aRobbery(t *testing.T, browser context.Context) {
	c, _ := open(t, site{Chance: counted(), BotTime: longWait})
	const setup = `{"game":"robnrun","config":{"players":3,"scenario":7,"clues":[1,2,3,4,5,14]},"players":[{"name":"Ada"},{"name":"Bo"},{"name":"Cy"}]}`
	m := c.create(setup)
	c.advance(m, anyMove, func(u update) bool {
		return slices.ContainsFunc(u.Moves, func(m wire.Move) bool { return m.Text == "clue 14" })
	})
	decode[update](t, c.move(m.Players[0].Key, c.update(m.SpectatorKey).Turn, "clue 14"))
	key, _ := c.advance(m, anyMove, func(u update) bool {
		view := viewOf[robnrun.View](t, u)
		return slices.ContainsFunc(view.Passes, func(p robnrun.Pass) bool { return p.To == view.Seat })
	})
	b := newTab(t, browser, c.table(key), desktop)
	b.says(`.player.due`, "received from")

	key, u := c.advance(m, nil, func(u update) bool { return viewOf[robnrun.View](t, u).Last != nil })
	last := viewOf[robnrun.View](t, u).Last
	b.do(chromedp.Navigate(c.table(key)))
	b.says(`.surface`, map[bool]string{true: "Succeeded", false: "Failed"}[last.Succeeded])
	assert.NotContains(t, b.text(`.surface`), "nothing yet")
	assert.NotContains(t, b.text(spot("card", "clue-14")), "shelved")
}

func theWidestBuilding(t *testing.T, browser context.Context) {
	c, _ := open(t, site{Chance: seeded, BotTime: longWait})
	m := c.create(`{"game":"burglebros","config":{"job":"fort-knox","players":4}}`)
	var own burglebros.Room
	key, u := c.advance(m, nil, func(u update) bool {
		own = viewOf[burglebros.View](t, u).Burglars[u.Status.Due.First()].At
		return slices.ContainsFunc(u.Moves, func(m wire.Move) bool {
			room, isWalk := strings.CutPrefix(m.Text, "go ")
			return isWalk && room[0] < own.String()[0]
		})
	})
	b := newTab(t, browser, c.table(key), phone)
	b.awaitTurn(u.Turn)
	assert.True(t, eval[bool](b, `document.querySelector(%q).getBoundingClientRect().bottom <= document.querySelector('.dock').getBoundingClientRect().top + 1`,
		spot("space", own.String())), "the burglar's floor is in view, though a room below is marked too")
	b.fitsAPhone()
}

func theForecast(t *testing.T, browser context.Context) {
	c, _ := open(t, site{Chance: counted(), BotTime: longWait})
	var end wire.Move
	key, u := c.reach(`{"game":"burglebros","config":{"players":1},"players":[{"name":"Ada"}]}`, anyMove, func(u update) bool {
		i := slices.IndexFunc(u.Moves, func(m wire.Move) bool { return m.Text == "end" })
		if i < 0 || viewOf[burglebros.View](t, u).Burglars[0].Stealth < 3 {
			return false
		}
		end = u.Moves[i]
		return slices.ContainsFunc(end.Explained.Warnings, func(w explain.Warning) bool { return w.Harm == "seen" && w.Certain() })
	})
	b := newTab(t, browser, c.table(key), desktop)
	b.says(`[data-slot=forecast]`, "Ada is seen: 100%")
	assert.Zero(t, b.count(`[data-slot=forecast] .good`))

	const button = `[data-step="choice:end"]`
	assert.Contains(t, b.text(button+` .warning.certain`), "Ada", "the warning is on the button")
	b.doubleClick(button, 2)
	b.see(`[data-confirm]`)
	b.click(`.back`)
	b.gone(`[data-confirm]`)
	b.press("/" + kb.Backspace + string(end.JSON) + kb.Enter) // a spelling that the page cannot know
	b.see(`[data-confirm]`)
	b.click(`.back`)
	b.gone(`[data-confirm]`)
	assert.Equal(t, u.Turn, c.update(key).Turn, "certain harm is asked about first, however the move is given")
	b.click(button)
	b.settle(u.Turn + 1)
}
