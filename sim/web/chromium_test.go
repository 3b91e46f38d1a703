package web

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// startChromium returns a context whose children are tabs.
func startChromium(t *testing.T) context.Context {
	path, err := exec.LookPath(cmp.Or(os.Getenv("HEIST_CHROMIUM"), "chromium"))
	require.NoError(t, err, "no browser: put chromium on PATH, or its path in HEIST_CHROMIUM")
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(longWait),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-sync", true),
		// Walking pieces would only slow the tests down.
		chromedp.Flag("force-prefers-reduced-motion", true),
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	browser, stopBrowser := chromedp.NewContext(allocator)
	t.Cleanup(func() {
		stopBrowser()
		stopAllocator()
	})
	require.NoError(t, chromedp.Do(browser))
	return browser
}

type tab struct {
	*testing.T
	ctx context.Context
}

// screen is a width and a height.
type screen [2]int64

var phone, desktop = screen{390, 780}, screen{1280, 800}

// newTab opens a page. An exception in it, or a breach of its policy, fails the test.
func newTab(t *testing.T, browser context.Context, url string, size screen) tab {
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithNewWindow(true))
	require.NoError(t, chromedp.Do(ctx))
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range messages {
			if err != nil {
				return
			}
			// The network's complaints are the refusals that the tests ask for.
			assert.False(t, m.IsException() || m.Type == "error" && m.Source != "network", "the page's console: %v", m)
		}
	}()
	t.Cleanup(func() {
		closeTab()
		<-done
	})
	b := tab{t, ctx}
	b.do(chromedp.EmulateViewport(size[0], size[1]), chromedp.Navigate(url))
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ask(b, chromedp.Steps(steps...))
}

func ask[T any](b tab, action chromedp.Action[T]) T {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, longWait)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	require.NoError(b, err)
	return value
}

func eval[T any](b tab, format string, args ...any) T {
	b.Helper()
	return ask(b, chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise))
}

// await waits for a script to give true. Unlike chromedp.Poll, it lasts through a change of page.
func (b tab) await(format string, args ...any) {
	b.Helper()
	script := fmt.Sprintf("Boolean("+format+")", args...)
	require.Eventually(b, func() bool {
		ok, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](script))
		return ok
	}, longWait, 25*time.Millisecond, script)
}

func (b tab) see(selector string) {
	b.Helper()
	b.await(`document.querySelector(%q)`, selector)
}

func (b tab) text(selector string) string {
	b.Helper()
	b.see(selector)
	return eval[string](b, `document.querySelector(%q).textContent`, selector)
}

// centre scrolls to an element, and returns its middle. It waits for a frame
// first, since Chromium drops the input that comes before a page is painted.
func (b tab) centre(selector string) (x, y float64) {
	b.Helper()
	b.await(`document.querySelector(%q)?.checkVisibility()`, selector)
	eval[chromedp.Void](b, `new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(() => painted())))`)
	at := eval[[2]float64](b, `{
		const node = document.querySelector(%q);
		node.scrollIntoView({block: 'center', inline: 'center'});
		const box = node.getBoundingClientRect();
		[box.x + box.width / 2, box.y + box.height / 2];
	}`, selector)
	return at[0], at[1]
}

// gestures counts the gestures so far. Each is stamped a second after the last,
// so that the page tells two of them from a double click with no wait between.
var gestures atomic.Int64

// clickAt sends one click for each count, all of them as one gesture.
func (b tab) clickAt(x, y float64, between func(), counts ...int) {
	b.Helper()
	when := input.TimeSinceEpoch(time.Now().Unix() + gestures.Add(1))
	for _, count := range counts {
		b.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(count), func(p *input.DispatchMouseEventParams) { p.Timestamp = when }))
		between()
	}
}

// click uses the mouse, so whatever covers the element gets the click instead.
func (b tab) click(selector string) {
	b.Helper()
	x, y := b.centre(selector)
	b.clickAt(x, y, func() {}, 1)
}

// set gives a field a value, as if it were typed or chosen.
func (b tab) set(name, value string) {
	b.Helper()
	b.see(fmt.Sprintf(`[name=%q]`, name))
	eval[chromedp.Void](b, `{
		const field = document.getElementsByName(%q)[0];
		field.value = %q;
		for (const kind of ['input', 'change']) field.dispatchEvent(new Event(kind, {bubbles: true}));
	}`, name, value)
}

func (b tab) count(selector string) int {
	b.Helper()
	return eval[int](b, `document.querySelectorAll(%q).length`, selector)
}

// says waits until an element has some words in it.
func (b tab) says(selector, words string) {
	b.Helper()
	b.await(`document.querySelector(%q)?.textContent.includes(%q)`, selector, words)
}

func (b tab) gone(selector string) {
	b.Helper()
	b.await(`!document.querySelector(%q)`, selector)
}

// script returns a function that a file of testdata holds.
func (b tab) script(name string) string {
	data, err := os.ReadFile("testdata/" + name)
	require.NoError(b, err)
	return strings.TrimRight(string(data), ";\r\n")
}

// fitsAPhone measures the text and the targets.
func (b tab) fitsAPhone() {
	b.Helper()
	assert.Empty(b, eval[[]string](b, "(%s)()", b.script("inspector.js")))
}

func (b tab) press(keys string) {
	b.Helper()
	b.do(chromedp.KeyEvent(keys))
}

func (b tab) awaitTurn(turn int) {
	b.Helper()
	b.see(fmt.Sprintf(`#page[data-turn="%d"]:not([aria-busy])`, turn))
}
