package web

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// startChromium returns a context whose children are tabs.
func startChromium(t *testing.T) context.Context {
	path, err := exec.LookPath(cmp.Or(os.Getenv("HEIST_CHROMIUM"), "chromium"))
	if err != nil {
		const advice = "no browser: put chromium on PATH, or its path in HEIST_CHROMIUM"
		require.Empty(t, os.Getenv("CI"), "%s: %v", advice, err)
		t.Skip(advice)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(longWait),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-sync", true),
		// A piece that is still sliding would dodge a click.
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

// newTab opens a page. An exception in it, or a breach of its policy, fails the test.
func newTab(t *testing.T, browser context.Context, url string, width, height int64) tab {
	ctx, closeTab := chromedp.NewContext(browser)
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
	b.do(chromedp.EmulateViewport(width, height), chromedp.Navigate(url))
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
	}, longWait, 20*time.Millisecond, script)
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

// click uses the mouse, so whatever covers the element gets the click instead.
func (b tab) click(selector string) {
	b.Helper()
	b.see(selector)
	at := eval[[2]float64](b, `{
		const node = document.querySelector(%q);
		node.scrollIntoView({block: 'center'});
		const box = node.getBoundingClientRect();
		[box.x + box.width / 2, box.y + box.height / 2];
	}`, selector)
	b.do(chromedp.MouseClickXY(at[0], at[1]))
}

func (b tab) press(keys string) {
	b.Helper()
	b.do(chromedp.KeyEvent(keys))
}

func (b tab) awaitTurn(turn int) {
	b.Helper()
	b.see(fmt.Sprintf(`#page[data-turn="%d"]:not([aria-busy])`, turn))
}
