package web

// The browser tests share one Chromium. This file lists them, and plays each game.

import (
	"context"
	"flag"
	"fmt"
	"path"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/gems"
	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/house"
	"example.com/heist/heist/wire"
	"example.com/heist/legocity"
	"example.com/heist/sim/games"
)

var useBrowser = flag.Bool("browser", false, "run the browser tests, which need Chromium")

type browserTest func(*testing.T, context.Context)

func TestBrowser(t *testing.T) {
	if !*useBrowser {
		t.Skip("these take minutes: ask for them with -browser")
	}
	browser := startChromium(t)
	run := func(name string, test browserTest) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, browser)
		})
	}
	run("rabbit on a phone", playOnAPhone("rabbit"))
	if testing.Short() {
		return
	}
	run("a silent relay", silentRelay)
	for _, game := range []string{"burglebros", "legocity", "quake", "robnrun"} {
		run(game+" on a phone", playOnAPhone(game))
	}
	for name, test := range map[string]browserTest{
		"games of a user's own": ownGames,
		"mouse and keyboard":    mouseAndKeyboard,
		"crowded spaces":        crowdedSpaces,
		"walking pieces":        walkingPieces,
		"a clock":               aClock,
		"the widest building":   theWidestBuilding,
		"the guide":             theGuide,
		"a robbery":             aRobbery,
		"the forecast":          theForecast,
		"double clicks":         doubleClicks,
		"the end":               theEnd,
		"the lobby's options":   lobbyOptions,
		"the lobby's files":     lobbyFiles,
		"restarts":              restarts,
		"six windows":           sixWindows,
	} {
		run(name, test)
	}
}

// played is what player.js reports.
type played struct {
	Moves   []string `json:"moves"`
	OnBoard int      `json:"onBoard"`
}

// play makes up to so many moves, a few at a time, so that no one call runs long on a slow machine.
func (b tab) play(most int) (all played) {
	b.Helper()
	const batch, strayEvery = 6, 6
	for len(all.Moves) < most {
		more := eval[played](b, "(%s)(%d, %d, %s)", b.script("player.js"), batch, strayEvery, b.script("inspector.js"))
		all.Moves, all.OnBoard = append(all.Moves, more.Moves...), all.OnBoard+more.OnBoard
		if len(more.Moves) < batch {
			break
		}
	}
	return all
}

// markup is a name that would show if it were ever taken for HTML.
const markup = `<img src=x onerror=alert(1)>&amp;"'`

// movesTapped is how many moves of a game are made by tapping, before a bot takes over.
const movesTapped = 18

// playOnAPhone goes from the lobby to the end, under a base path, in the first
// seat against the default bots.
func playOnAPhone(game string) browserTest {
	return func(t *testing.T, browser context.Context) {
		var sent tap
		c, _ := open(t, site{Chance: seeded, BotTime: longWait, Options: Options{BasePath: "/club"}}, sent.wrap)
		c.url += "/club"
		b := newTab(t, browser, c.url, phone)
		b.pickGame(game)
		b.set("name-0", markup)
		b.fitsAPhone()
		m := b.startMatch(c)
		require.Equal(t, game, m.Game.Name)
		b.fitsAPhone()
		b.click(`.links .primary`)
		b.see(`.surface svg.drawing`)

		tapped := b.play(movesTapped)
		logged := eval[[2]int](b, `[Number(document.getElementById('page').dataset.turn), document.querySelectorAll('.log p').length]`)

		// A bot finishes the game unwatched, which spares the page hundreds of redraws.
		b.do(chromedp.Navigate("about:blank"))
		c.post(m.Players[0].Key, "/resign", "") // it is refused if the game is over
		c.until(m.SpectatorKey, over)
		b.do(chromedp.Navigate(c.table(m.Players[0].Key)))
		b.see(`.stepper`)
		match := c.finished(m.Players[0].Key)
		var made []string
		for _, step := range match.Record().Steps {
			if step.Seat == 0 && len(made) < len(tapped.Moves) {
				made = append(made, step.Move)
			}
		}
		assert.Equal(t, tapped.Moves, made, "each tap made the move that was meant")
		assert.True(t, tapped.OnBoard > 0 || len(made) < 5 || game == "rabbit", "moves are made on the board, and not by buttons alone")
		assert.Equal(t, markup, b.text(`.player bdi`))
		assert.Zero(t, b.count(`main img`))
		then, err := match.At(logged[0])
		require.NoError(t, err)
		events, err := then.Events(0, 0)
		require.NoError(t, err)
		assert.Len(t, events, logged[1], "the log has each event once")
		result, _ := match.Result(0)
		showsTheScores(b, result)
		b.fitsAPhone()

		b.click(`[aria-label="First move"]`)
		b.awaitTurn(0)
		b.press(kb.ArrowRight)
		b.awaitTurn(1)
		first, err := match.At(1)
		require.NoError(t, err)
		b.click(`.as-text summary`)
		assert.Equal(t, first.ViewText(0), b.text(`.as-text pre:not(:empty)`))
		assert.Equal(t, match.Record().String(), eval[string](b, `fetch(document.querySelector('a[download]').href).then((r) => r.text())`))

		t.Logf("%d moves, %d of them the page's, with %d taps on the board; %d secrets kept",
			match.Turn(), len(made), tapped.OnBoard, sent.audit(c, m, 0, match))
	}
}

func showsTheScores(b tab, result explain.Result) {
	want := []string{}
	for _, score := range result.Scores {
		var points []int
		for _, part := range score.Parts {
			points = append(points, part.Points)
		}
		want = append(want, fmt.Sprint(append(points, score.Total)))
	}
	got := eval[[]string](b, `[...document.querySelectorAll('.score')].map((table) => '[' + [...table.rows].map((row) => row.lastChild.textContent).join(' ') + ']')`)
	assert.ElementsMatch(b, want, got)
	assert.Equal(b, len(result.TieBreak) > 0, b.count(`.tie-break`) > 0)
}

func (b tab) pickGame(game string) {
	b.Helper()
	b.see(`.setup`)
	b.click(fmt.Sprintf(`input[value=%q]`, game))
	b.see(fmt.Sprintf(`.setup[data-game=%q]`, game))
}

// startMatch presses the lobby's button, and returns the match whose host page opens.
func (b tab) startMatch(c client) hosting {
	b.Helper()
	b.click(`.start`)
	b.see(`.links`)
	return decode[hosting](c, c.do("GET", "/api/v1/matches/"+path.Base(eval[string](b, `location.pathname`)), ""))
}

func (c client) table(key string) string { return c.url + "/table/" + key }

// unknownCity is a game with a Board, items and picks, for which the page has no script.
type unknownCity struct{ *legocity.Game }

func (g unknownCity) Info() heist.Info {
	info := g.Game.Info()
	info.Name = "unknown-city"
	return info
}

func ownGames(t *testing.T, browser context.Context) {
	must := func(game *wire.Game, err error) *wire.Game {
		require.NoError(t, err)
		return game
	}
	type variant = house.Game[*legocity.Game, legocity.State, legocity.Move, legocity.View, legocity.Event]
	c, _ := open(t, site{Chance: seeded, BotTime: longWait, Games: append(pigWith(nil),
		must(games.Define(gems.New).Wire()),
		must(games.Define(func(config legocity.Config) (unknownCity, error) {
			g, err := legocity.New(config)
			return unknownCity{g}, err
		}).Wire()),
		must(games.Define(func(config legocity.Config) (*variant, error) {
			g, err := legocity.New(config)
			if err != nil {
				return nil, err
			}
			return house.Variant(g, "our-city", "Our City"), nil
		}).Wire()))})

	b := newTab(t, browser, c.url, phone)
	for _, game := range []string{"gems", "our-city"} {
		b.pickGame(game)
		assert.Equal(t, []int{2, 0}, []int{b.count(`.seat-row`), b.count(`.refusal`)}, game)
	}
	for game, shown := range map[string]string{
		"pig": `.as-text[open] pre:not(:empty)`, "gems": `.as-text[open] pre:not(:empty)`,
		"unknown-city": `.surface.plain [data-piece=o1]`, "our-city": `.surface.legocity [data-piece=o1]`,
	} {
		m := c.create(fmt.Sprintf(`{"game":%q,"players":[{},{"bot":"random"}]}`, game))
		b.do(chromedp.Navigate(c.table(m.Players[0].Key)))
		b.see(shown)
		tapped := b.play(6)
		assert.GreaterOrEqual(t, len(tapped.Moves), 3, game)
		assert.Equal(t, game == "unknown-city" || game == "our-city", tapped.OnBoard > 0, game)
	}
}
