package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// findBrowser skips the test if there is none, unless skipping is forbidden.
func findBrowser(t *testing.T) string {
	for _, name := range []string{os.Getenv("L5RBATTLE_BROWSER"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	const missing = "the page is not tested: put chromium on the PATH, or name a browser in L5RBATTLE_BROWSER"
	require.Empty(t, os.Getenv("L5RBATTLE_NO_SKIP"), missing)
	t.Skip(missing)
	return ""
}

// launch starts a headless browser with an empty profile.
func launch(t *testing.T, path string) context.Context {
	options := []chromedp.ExecAllocatorOption{chromedp.ExecPath(path), chromedp.WindowSize(1280, 900), chromedp.Flag("no-sandbox", os.Geteuid() == 0)}
	for _, name := range []string{"headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking", "disable-component-update", "disable-sync"} {
		options = append(options, chromedp.Flag(name, true))
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(release)
	browser, quit := chromedp.NewContext(allocator)
	t.Cleanup(quit)
	require.NoError(t, chromedp.Do(browser))
	return browser
}

// host runs the real server, and returns the address that it prints.
func host(t *testing.T) string {
	printed, out := io.Pipe()
	stopped := make(chan error, 1)
	go func() {
		err := serve(t.Context(), 0, out)
		out.CloseWithError(err)
		stopped <- err
	}()
	line, err := bufio.NewReader(printed).ReadString('\n')
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, <-stopped) })
	return regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(line)
}

type tab struct {
	t   *testing.T
	ctx context.Context
}

func openTab(t *testing.T, browser context.Context, address string) *tab {
	ctx, shut := chromedp.NewContext(browser, chromedp.WithNewWindow(true))
	t.Cleanup(shut)
	require.NoError(t, chromedp.Do(ctx))
	b := &tab{t, ctx}
	b.do(chromedp.Navigate(address))
	return b
}

// do takes the steps, and waits for the page to settle.
func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, time.Minute)
	defer cancel()
	require.NoError(b.t, chromedp.Do(ctx, steps...))
	b.await(`body:not([data-view="loading"], [aria-busy="true"])`)
}

func (b *tab) await(selector string) {
	b.t.Helper()
	_, err := chromedp.Run(b.ctx, chromedp.Poll[bool](fmt.Sprintf("!!document.querySelector(%q)", selector),
		chromedp.WithPollingInterval(5*time.Millisecond), chromedp.WithPollingTimeout(time.Minute)))
	require.NoError(b.t, err, selector)
}

func (b *tab) click(selector string) {
	b.t.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

func (b *tab) press(selector, keys string) {
	b.t.Helper()
	b.do(chromedp.SendKeys(chromedp.CSS(selector), keys))
}

func eval[T any](b *tab, format string, args ...any) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...)))
	require.NoError(b.t, err)
	return value
}

// texts returns the text of every element that matches.
func (b *tab) texts(selector string) []string {
	b.t.Helper()
	return eval[[]string](b, "[...document.querySelectorAll(%q)].map((e) => e.textContent)", selector)
}

func (b *tab) chronicle() []string { return b.texts("#events button") }

// write puts a scenario in the editor, as pasting does.
func (b *tab) write(scenario string) {
	eval[bool](b, `Object.assign(document.getElementById("scenario"), {value: %q}).dispatchEvent(new Event("input"))`, scenario)
}

func (b *tab) start(scenario string) {
	b.write(scenario)
	b.await("#start:enabled")
	b.press("#seed", "7")
	b.click("#start")
}

func (b *tab) fillStorage() {
	eval[bool](b, `{
		let filler = "";
		for (let size = 1 << 23; size; size >>= 1) {
			try { localStorage.setItem("filler", filler + "x".repeat(size)); filler += "x".repeat(size); } catch {}
		}
		true
	}`)
}

func (b *tab) questionsLeaving() bool {
	return !eval[bool](b, `dispatchEvent(new Event("beforeunload", {cancelable: true}))`)
}
