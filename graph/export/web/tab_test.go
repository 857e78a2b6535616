package web

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience is how long a busy machine may take over any one thing.
const patience = 60 * time.Second

// startBrowser returns the context of a headless Chromium, or skips the test.
func startBrowser(t *testing.T) context.Context {
	if testing.Short() {
		t.Skip("the browser tests are not short")
	}
	names := []string{"chromium", "chromium-browser", "google-chrome"}
	found := slices.IndexFunc(names, func(name string) bool { _, err := exec.LookPath(name); return err == nil })
	if found < 0 {
		t.Skip("chromium is not on the PATH, so the page is not tried in a browser")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(names[found]), chromedp.StartTimeout(patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	for _, name := range strings.Fields("disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync") {
		options = append(options, chromedp.Flag(name, true))
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	browser, closeBrowser := chromedp.NewContext(allocator)
	t.Cleanup(closeBrowser)
	if err := chromedp.Do(browser); err != nil {
		t.Fatal(err)
	}
	return browser
}

// tab shows one page. Its test fails if the page logs anything or makes a request.
type tab struct {
	*testing.T
	ctx     context.Context
	address string
}

func newTab(t *testing.T, browser context.Context, page *Page) tab {
	path := filepath.Join(t.TempDir(), "page.html")
	must(0, os.WriteFile(path, written(page), 0o600))
	address := (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()

	var lock sync.Mutex
	var faults []string
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithListener(func(event any) {
		if fault := faultIn(event, address); fault != "" {
			lock.Lock()
			defer lock.Unlock()
			faults = append(faults, fault)
		}
	}))
	t.Cleanup(func() {
		closeTab()
		lock.Lock()
		defer lock.Unlock()
		for _, fault := range faults {
			t.Error(fault)
		}
	})
	must(0, chromedp.Do(ctx))
	b := tab{t, ctx, address}
	b.do(chromedp.EmulateViewport(1366, 768))
	b.prefer("light")
	return b
}

func faultIn(event any, address string) string {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		return fmt.Sprintf("exception: %s %+v", e.ExceptionDetails.Text, e.ExceptionDetails.Exception)
	case *runtime.EventConsoleAPICalled:
		return "the page called console." + string(e.Type)
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" {
			return "console: " + e.Entry.Text
		}
	case *network.EventRequestWillBeSent:
		if e.Request.URL != address {
			return "request: " + e.Request.URL
		}
	}
	return ""
}

func (b tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, 2*patience)
	defer cancel()
	if err := chromedp.Do(ctx, actions...); err != nil {
		b.Fatal(err)
	}
}

// prefer sets the system's colour scheme. Nothing glides, so no click can miss.
func (b tab) prefer(scheme string) {
	must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}}))
}

// open loads the page afresh.
func (b tab) open(fragment string) {
	b.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.address+fragment))
	b.until(`!$("#loading")`)
}

// scripted gives an expression $, for one element, and texts, for the text of many.
func scripted(expression string) string {
	return `(() => {
		const $ = (selector) => document.querySelector(selector);
		const texts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent).join(" | ");
		return ` + expression + `})()`
}

func evaluate[T any](b tab, expression string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](scripted(expression)))
	if err != nil {
		b.Fatalf("%s: %v", expression, err)
	}
	return value
}

// await tries a condition on every frame. chromedp.Poll may still ask the page
// before the last navigation.
func (b tab) await(condition string) error {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	loop := `(async () => { while (!` + scripted("("+condition+")") + `) await new Promise(requestAnimationFrame) })()`
	return chromedp.Do(ctx, chromedp.Evaluate[chromedp.Void](loop, chromedp.EvalAwaitPromise))
}

func (b tab) until(condition string) {
	b.Helper()
	if err := b.await(condition); err != nil {
		b.Fatalf("%s: %v", condition, err)
	}
}

// is waits for an expression to have a value.
func (b tab) is(expression, want string) {
	b.Helper()
	if b.await(fmt.Sprintf("String(%s) === %q", expression, want)) != nil {
		b.Fatalf("%s is %q, want %q", expression, evaluate[string](b, "String("+expression+")"), want)
	}
}

// reads waits for the elements that a selector matches to have these texts.
func (b tab) reads(selector string, want ...string) {
	b.Helper()
	b.is(fmt.Sprintf("texts(%q)", selector), strings.Join(want, " | "))
}

func (b tab) count(selector string, want int) {
	b.Helper()
	b.is(fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((e) => e.checkVisibility({visibilityProperty: true})).length`, selector), fmt.Sprint(want))
}

type box struct{ X, Y, Width, Height float64 }

func (r box) centre() (x, y float64) { return r.X + r.Width/2, r.Y + r.Height/2 }

func (b tab) box(selector string) box {
	b.Helper()
	return evaluate[box](b, fmt.Sprintf(`((r) => ({X: r.x, Y: r.y, Width: r.width, Height: r.height}))($(%q).getBoundingClientRect())`, selector))
}

// click uses the mouse, so it fails on what is covered or out of view.
func (b tab) click(selector string) {
	b.Helper()
	b.do(chromedp.MouseClickXY(b.box(selector).centre()))
}

func (b tab) press(keys string) {
	b.Helper()
	b.do(chromedp.KeyEvent(keys))
}
