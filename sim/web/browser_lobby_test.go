package web

// Browser tests of the lobby.

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist/explain"
)

// marks waits for a refusal at a field, and checks that it can be seen.
func (b tab) marks(field, words string) {
	b.Helper()
	b.says(`[data-field="`+field+`"] .fault`, words)
	b.await(`(({ top, bottom }) => top >= 0 && bottom > top && bottom <= innerHeight)(document.querySelector('.fault').getBoundingClientRect())`)
	assert.Equal(b, 1, b.count(`[aria-invalid]`))
}

func (c client) configOf(m hosting) string {
	return string(decode[about](c, c.get(m.SpectatorKey, "/about")).Config)
}

func lobbyOptions(t *testing.T, browser context.Context) {
	c, _ := open(t, site{BotPause: longWait})
	b := newTab(t, browser, c.url, phone)
	b.pickGame("burglebros")
	b.set("name-0", "Ada")
	b.set("stealth", "0")
	b.marks("stealth", "0 is out of range: use 1 to 20")
	b.click(`.start`)
	b.marks("stealth", "0 is out of range")
	b.set("stealth", "5")
	b.set("players", "2")
	b.await(`document.querySelectorAll('.seat-row').length === 2 && !document.querySelector('.fault')`)
	b.set("characters[1]", "hawk")
	hawk, _ := decode[explain.Guide](t, c.do("POST", "/api/v1/games/burglebros/guide", `{}`)).Entry("hawk")
	b.says(`[data-field="characters[1]"]`, hawk.Text)
	b.gone(`.setup[aria-busy]`)
	b.click(`.how-to`)
	b.says(`dialog .variants`, "5 stealth")
	b.click(`dialog .close`)

	b.pickGame("robnrun")
	b.set("scenario", "7")
	b.click(`[data-field=clues] summary`)
	b.says(`[data-field=clues]`, "Clue 16")
	b.gone(`.setup[aria-busy]`)
	for _, clue := range []string{"1", "2", "3", "4", "5", "14"} {
		eval[chromedp.Void](b, `document.getElementsByName('clue-%s')[0].click()`, clue)
	}
	b.await(`!document.querySelector('.fault, .setup[aria-busy]')`)
	b.fitsAPhone()
	assert.Contains(t, c.configOf(b.startMatch(c)), `"clues":[1,2,3,4,5,14]`)

	eval[chromedp.Void](b, `setTimeout(() => history.back())`)
	b.see(`.setup[data-game=robnrun]`)
	b.pickGame("burglebros")
	m := b.startMatch(c)
	assert.Equal(t, "Ada", m.Players[0].Name, "names and options outlast Back and another game")
	assert.True(t, m.Settings.TakeBack)
	assert.Contains(t, c.configOf(m), `"stealth":5,"characters":["random","hawk"]`)
}

func lobbyFiles(t *testing.T, browser context.Context) {
	c, _ := open(t, site{BotPause: longWait})
	b := newTab(t, browser, c.url, desktop)
	openFile := func(text string) {
		file := filepath.Join(t.TempDir(), "ours.yaml")
		require.NoError(t, os.WriteFile(file, []byte(text), 0o600))
		b.do(chromedp.SetUploadFiles(chromedp.CSS(`input[type=file]`), []string{file}))
	}

	b.pickGame("quake")
	openFile("players: 3\nskills:\n  - {name: A, effect: extra-dice, amount: 1}\n  - {name: B, effect: extra-dice, amount: 9}\n  - {name: C, effect: extra-dice, amount: 1}\n  - {name: D, effect: extra-dice, amount: 1}\n")
	b.marks("skills[1].amount", "9")
	b.set("skills[1].amount", "2")
	b.await(`document.querySelectorAll('.seat-row').length === 3 && !document.querySelector('.fault')`)
	openFile("plyers: 2")
	b.says(`.refusal`, "ours.yaml: line 1")
	assert.Equal(t, 3, b.count(`.seat-row`), "a file that cannot be read changes nothing")

	b.pickGame("legocity")
	b.click(`.options > .fold > summary`)
	b.set("map", walledCity)
	b.await(`document.querySelectorAll('.preview .spot').length === 20 && document.querySelector('.preview .wall')`)
	eval[chromedp.Void](b, `HTMLAnchorElement.prototype.click = function () { window.saved = decodeURIComponent(this.href.slice(this.href.indexOf(',') + 1)); }`)
	b.click(`.save`)
	b.await(`window.saved`)
	b.click(`.reset`)
	b.await(`document.querySelectorAll('.preview .spot').length === 64`)
	openFile(eval[string](b, `window.saved`))
	b.says(`.setup`, "ours.yaml is open")
	assert.Contains(t, c.configOf(b.startMatch(c)), "cafe", "a saved file opens again")
}
