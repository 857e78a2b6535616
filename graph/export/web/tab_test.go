package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// patience is how long a busy machine may take over any one thing.
const patience = 60 * time.Second

// browser has one tab, and is used as a person would use it.
type browser interface {
	navigate(address string) error
	reload() error
	resize(screen) error
	click(x, y float64) error
	// press takes characters, and the keys of package kb.
	press(keys string) error
	// evaluate returns the string that a promise gives.
	evaluate(promise string) (string, error)
}

type screen struct{ width, height int64 }

var (
	projector = screen{1920, 1080}
	laptop    = screen{1280, 720}
	phone     = screen{390, 720}
)

// installed returns the first of some programs that is on the PATH, or skips the test.
func installed(t *testing.T, names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skipf("%s is not on the PATH", names[0])
	return ""
}

// site writes each page to disk once, for all browsers.
type site struct {
	folder    string
	visits    atomic.Int64
	addresses sync.Map // by name: a function that returns it
}

func (s *site) address(name string) string {
	once, _ := s.addresses.LoadOrStore(name, sync.OnceValue(func() string {
		file := must(os.CreateTemp(s.folder, "*.html"))
		must(0, pageNamed(name).Write(file))
		must(0, file.Close())
		return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file.Name()), "/")}).String()
	}))
	return once.(func() string)()
}

// tab is what a story acts on. Each check waits for the page to agree, and else ends the test.
type tab struct {
	*testing.T
	browser browser
	site    *site
}

func (b tab) check(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// open loads a page afresh, which a new query in its address makes sure of. A fragment may follow its name.
func (b tab) open(link string) {
	b.Helper()
	name, fragment, _ := strings.Cut(link, "#")
	address := fmt.Sprintf("%s?%d#%s", b.site.address(name), b.site.visits.Add(1), fragment)
	b.load(func() error { return b.browser.navigate(strings.TrimSuffix(address, "#")) })
}

func (b tab) reload() {
	b.Helper()
	b.load(b.browser.reload)
}

// load has an action replace the document, and waits for the new one and its script. It
// stops all gliding, so that no click can miss. An exception then fails every later check.
func (b tab) load(action func() error) {
	b.Helper()
	b.run(`document.documentElement.dataset.replaced = true`)
	b.check(action())
	retry(b.T, func() (string, error) { // a busy browser may answer before the old document has gone
		answer, err := b.browser.evaluate(`Promise.resolve(document.documentElement.dataset.replaced ?? document.readyState)`)
		if err == nil && answer != "complete" {
			err = errors.New("the page has not loaded")
		}
		return answer, err
	})
	b.until(`!$("#loading") && $("section:not([hidden])")`)
	b.run(`document.head.insertAdjacentHTML("beforeend", "<style>* { transition: none !important }</style>"),
		addEventListener("error", ({ message }) => document.body.replaceChildren(message))`)
}

// helpers are for the expressions in tests: $ finds one element and all every one that shows.
// inView tells whether no edge of an element is hidden by the window or by what it scrolls in.
const helpers = `
	const $ = (selector) => document.querySelector(selector);
	const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.getClientRects().length && getComputedStyle(e).visibility === "visible");
	const texts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent).join(" | ");
	const inView = (e) => {
		const r = e.getBoundingClientRect();
		const holds = (o) => r.left >= o.left - 1 && r.top >= o.top - 1 && r.right <= o.right + 1 && r.bottom <= o.bottom + 1;
		for (let p = e.parentElement; p; p = p.parentElement) {
			if (getComputedStyle(p).overflowY !== "visible" && !holds(p.getBoundingClientRect())) return false;
		}
		return r.width > 0 && holds(new DOMRect(0, 0, innerWidth, innerHeight));
	};`

func evaluate[T any](b tab, expression string) (value T) {
	b.Helper()
	text, err := b.browser.evaluate(`(async () => {` + helpers + `return JSON.stringify(await (` + expression + `)) ?? "null"})()`)
	if err != nil || json.Unmarshal([]byte(text), &value) != nil {
		b.Fatalf("%s: %s %v", expression, text, err)
	}
	return value
}

func (b tab) run(expression string) {
	b.Helper()
	evaluate[any](b, "("+expression+"), null")
}

// is waits for an expression to have a value.
func (b tab) is(expression, want string) {
	b.Helper()
	got := evaluate[string](b, fmt.Sprintf(`(async () => {
		const value = () => { try { return String(%s) } catch (error) { return String(error) } };
		for (const end = Date.now() + %d; value() !== %q && Date.now() < end; ) await new Promise((wake) => setTimeout(wake, 10));
		return value() })()`, expression, patience.Milliseconds(), want))
	if got != want {
		b.Fatalf("%s is %q, want %q", expression, got, want)
	}
}

func (b tab) until(condition string) {
	b.Helper()
	b.is("Boolean("+condition+")", "true")
}

// reads waits for the elements that a selector matches to have these texts.
func (b tab) reads(selector string, want ...string) {
	b.Helper()
	b.is(fmt.Sprintf("texts(%q)", selector), strings.Join(want, " | "))
}

// count counts only what shows.
func (b tab) count(selector string, want int) {
	b.Helper()
	b.is(fmt.Sprintf(`all(%q).length`, selector), fmt.Sprint(want))
}

// sees waits for each selector to match something, all of which is in view.
func (b tab) sees(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		b.until(fmt.Sprintf(`all(%[1]q).length > 0 && all(%[1]q).every(inView)`, selector))
	}
}

func (b tab) isAt(fragment string) {
	b.Helper()
	b.is("decodeURIComponent(location.hash)", fragment)
}

type box struct{ X, Y, Width, Height float64 }

func (r box) centre() (x, y float64) { return r.X + r.Width/2, r.Y + r.Height/2 }

// box measures the first element that a selector matches and that shows.
func (b tab) box(selector string) box {
	b.Helper()
	return evaluate[box](b, fmt.Sprintf(`((r) => ({X: r.x, Y: r.y, Width: r.width, Height: r.height}))(all(%q)[0].getBoundingClientRect())`, selector))
}

// click uses the mouse, so it fails on what is covered or out of view.
func (b tab) click(selector string) {
	b.Helper()
	b.check(b.browser.click(b.box(selector).centre()))
}

func (b tab) press(keys string) {
	b.Helper()
	b.check(b.browser.press(keys))
}

// clickNode shows the whole drawing if it has to, and clicks a node there.
func (b tab) clickNode(selector string) {
	b.Helper()
	if !evaluate[bool](b, `$("#whole").matches(".whole")`) {
		b.click("#whole .fit")
	}
	b.click(selector)
}

// chromium returns the browser, for a story that only it is given.
func (b tab) chromium() chromium { return b.browser.(chromium) }
