package web

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// chromium is driven by its DevTools protocol, which can also emulate a phone and print.
type chromium struct{ ctx context.Context }

// startChromium fails the test if a page logs anything or makes a request.
func startChromium(t *testing.T) browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(installed(t, "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")),
		chromedp.StartTimeout(patience), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	for name := range strings.FieldsSeq("disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync") {
		options = append(options, chromedp.Flag(name, true))
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	faults := make(chan string, 100)
	ctx, closeBrowser := chromedp.NewContext(allocator, chromedp.WithListener(func(event any) {
		if fault := faultIn(event); fault != "" && len(faults) < cap(faults) {
			faults <- fault
		}
	}))
	t.Cleanup(func() {
		closeBrowser()
		stop()
		for len(faults) > 0 {
			t.Error(<-faults)
		}
	})
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return chromium{ctx}
}

func faultIn(event any) string {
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
		if !strings.HasPrefix(e.Request.URL, "file:") || e.Type != network.ResourceTypeDocument {
			return "request: " + e.Request.URL
		}
	}
	return ""
}

func (c chromium) do(actions ...chromedp.Action[chromedp.Void]) error {
	ctx, cancel := context.WithTimeout(c.ctx, 2*patience)
	defer cancel()
	return chromedp.Do(ctx, actions...)
}

func (c chromium) navigate(address string) error { return c.do(chromedp.Navigate(address)) }
func (c chromium) reload() error                 { return c.do(chromedp.Reload()) }
func (c chromium) click(x, y float64) error      { return c.do(chromedp.MouseClickXY(x, y)) }
func (c chromium) press(keys string) error       { return c.do(chromedp.KeyEvent(keys)) }

func (c chromium) evaluate(promise string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string](promise, chromedp.EvalAwaitPromise))
}

func (c chromium) resize(size screen) error {
	if size == phone {
		return c.do(chromedp.EmulateViewport(size.width, size.height, chromedp.EmulateMobile, chromedp.EmulateTouch))
	}
	return c.do(chromedp.EmulateViewport(size.width, size.height))
}

// prefer sets the system's colour scheme.
func (c chromium) prefer(scheme string) {
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	must(chromedp.Call(c.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}))
}
