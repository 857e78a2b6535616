package web

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/figure"
	"github.com/stategraph/stategraph/graph/internal/builtin"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/graph/internal/fit"
	"github.com/stategraph/stategraph/graph/report"
	"github.com/stategraph/stategraph/graph/search"
)

func TestInABrowser(t *testing.T) {
	browser := startBrowser(t)
	farmer := func() *Page { return wholePage(builtin.Open("farmer")) }
	for _, story := range []struct {
		name string
		page func() *Page
		tell func(tab)
	}{
		{"click a state", farmer, clickAState},
		{"pan and zoom", farmer, panAndZoom},
		{"touch", farmer, touch},
		{"step through a solution", farmer, stepThroughASolution},
		{"play", farmer, play},
		{"play for the least cost", func() *Page { return wholePage(builtin.Open("route")) }, playForTheLeastCost},
		{"tree", func() *Page { return treePage(builtin.Open("farmer"), graph.DepthFirst, graph.Options{}) }, walkATree},
		{"trace", func() *Page { return pageOfTrace("route", "astar") }, followATrace},
		{"iterations", func() *Page { return pageOfTrace("farmer", "ids") }, followIterations},
		{"hostile names", hostilePage, readHostileNames},
		{"no explorer", pageOfParts, readParts},
		{"klotski", func() *Page { return wholePage(builtin.Open("klotski")) }, exploreKlotski},
		{"8-puzzle", func() *Page { return wholePage(builtin.Open("sliding")) }, exploreTheEightPuzzle},
	} {
		t.Run(story.name, func(t *testing.T) { story.tell(newTab(t, browser, story.page())) })
	}
}

func pageOfTrace(name string, strategy search.Strategy) *Page {
	page, _ := tracePage(builtin.Line(name), search.Conventions{Strategy: strategy})
	return page
}

func clickAState(b tab) {
	b.open("")
	b.is(`[...document.querySelectorAll("button, input, select")].filter((e) => !(e.ariaLabel || e.textContent || e.labels.length)).length`, "0")
	b.click(`[data-node="6"]`)
	b.reads("#state-panel :is(code, .chip, dd)", "vegetable|farmer,wolf,sheep", "valid", "3", "4 moves")
	b.reads("#state-panel .verdict", "illegal", "further", "closer")
	b.reads("#state-panel .picture text:not(:has(*))", strings.Fields(evaluate[string](b, `texts('[data-node="6"] text').replaceAll("|", "")`))...)
	b.count(".trail", 3)
	b.is("decodeURIComponent(location.hash)", "#state=vegetable|farmer,wolf,sheep")

	b.open(evaluate[string](b, "location.hash"))
	b.click("#state-panel .move")
	b.reads("#state-panel .rule", "Breaks a rule: wolf eats sheep")

	b.count("g.node", 16)
	b.click("#tags .illegal")
	b.count("g.node", 10)
	b.count("g.edge", 10)
	b.press("/Farmer Wolf Sheep Vegetable|" + kb.Enter)
	b.reads("#state-panel dd", "0", "7 moves")
	b.press("/nobody")
	b.reads("#finder li", "No state on this page has that text.")

	colours := `getComputedStyle(document.documentElement).backgroundColor + getComputedStyle($("g.node.valid rect")).fill`
	b.is(colours, "rgb(255, 255, 255)rgb(255, 255, 255)")
	b.prefer("dark")
	b.until(`(` + colours + `).match(/\d+/g).every((channel) => channel < 80)`)

	b.open("#node=999&solution=x&play=9.9") // a mangled link still opens
	b.count("#state-panel .heading", 1)
}

const startNode = `[data-node="0"]`

// grew waits for the start node to be so many times as wide as it was.
func (b tab) grew(before box, least, most float64) {
	b.Helper()
	b.until(fmt.Sprintf(`((w) => w > %v && w < %v)($(%q).getBoundingClientRect().width / %v)`, least, most, startNode, before.Width))
}

func (b tab) movedRight(before box, least, most float64) {
	b.Helper()
	b.until(fmt.Sprintf(`((x) => x > %v && x < %v)($(%q).getBoundingClientRect().x - %v)`, least, most, startNode, before.X))
}

func panAndZoom(b tab) {
	b.open("")
	fitted := b.box(startNode)
	b.press("+")
	b.grew(fitted, 1.39, 1.41)
	b.click("#whole .fit")
	b.grew(fitted, 0.99, 1.01)

	x, y := b.box(`[data-node="6"]`).centre()
	b.do(chromedp.MouseEvent("mousePressed", x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent("mouseMoved", x+60, y, chromedp.ButtonLeft),
		chromedp.MouseEvent("mouseReleased", x+60, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	b.movedRight(fitted, 59, 61)
	b.reads("#state-panel dd", "0", "7 moves") // a drag is no click
	b.press("f")
	b.movedRight(fitted, -1, 1)
	b.do(chromedp.KeyEvent(kb.ArrowLeft, chromedp.KeyModifiers(kb.ModifierShift)))
	b.movedRight(fitted, 20, 400)
	must(chromedp.Call(b.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: x, Y: y, DeltaX: 1, DeltaY: -120}))
	b.grew(fitted, 1.1, 2)
}

func touch(b tab) {
	b.do(chromedp.EmulateViewport(390, 780, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.open("")
	b.is("document.documentElement.scrollWidth", "390")
	b.do(chromedp.TapXY(b.box(`[data-node="6"]`).centre()))
	b.reads("#state-panel dd", "3", "4 moves")

	before := b.box(startNode)
	x, y := b.box("#whole").centre()
	fingers := func(kind input.DispatchTouchEventType, apart float64) {
		points := []*input.TouchPoint{{X: x - apart, Y: y, ID: new(1.0)}, {X: x + apart, Y: y, ID: new(2.0)}}
		must(chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points}))
	}
	fingers("touchStart", 40)
	fingers("touchMove", 80)
	fingers("touchEnd", 80)
	b.grew(before, 1.9, 2.1)
}

func stepThroughASolution(b tab) {
	b.open("")
	b.click("#solutions-tab")
	b.reads("#solution option", "Solution 1: 7 moves", "Solution 2: 7 moves")
	b.press(strings.Repeat(kb.ArrowRight, 4) + kb.ArrowLeft)
	b.reads(".step.current", "3take wolf over")
	b.is("location.hash", "#solution=1&step=3")

	b.open("#solution=2&step=3")
	b.reads(".step.current", "3take vegetable over")
	slider := b.box(".stepper input")
	b.do(chromedp.MouseClickXY(slider.X+slider.Width*0.7, slider.Y+slider.Height/2))
	b.reads("output", "Step 5 of 7")
	b.click(".play")
	b.reads("#solution-state .chip", "goal")
	b.count(".trail:not(.toGoal)", 7)
	b.is(`$(".play").ariaLabel`, "Play")
}

func play(b tab) {
	b.open("")
	b.click("#play-tab")
	b.count("#play-moves .verdict", 0)
	b.click("#play-moves .move")
	b.reads("#play-status", "That move breaks a rule. Undo it to go on.")
	b.click("#undo")
	b.click(`[data-node="3"]`)
	b.reads("#play-status", "1 move made.")
	b.click("#hint")
	b.reads("#play-status", "Try “come back alone”. To the goal: 6 moves.")
	b.click(".move:has(.hint)")
	for range 5 {
		b.press("h")
		b.click(".move:has(.hint)")
	}
	b.reads("#play-status", "Solved in 7 moves! It cannot be done in fewer.")
	b.until(`location.hash.split(".").length === 7`)
	b.open(evaluate[string](b, "location.hash"))
	b.reads("#play-state .chip", "goal")
	b.click("#restart")
	b.reads("#play-status", "Choose a move.")
}

func playForTheLeastCost(b tab) {
	b.open("#play=")
	for _, town := range []string{"Sibiu", "Fagaras", "Bucharest"} {
		b.press(evaluate[string](b, `[...document.querySelectorAll("#play-moves .move")].find((m) => m.textContent.includes("`+town+`")).firstChild.textContent`))
	}
	b.reads("#play-status", "Solved in 3 moves, at a cost of 450! It can be done for 418.")
}

func walkATree(b tab) {
	b.open("")
	b.reads("#tags small", "15", "11", "16", "2")
	b.click("g.node.duplicate")
	b.count(".pointer", 1)
	b.reads("#state-panel dd", "2", "7 moves", "the node at depth 0")
	b.click("#state-panel .link")
	b.is("location.hash", "#node=0")
	b.click("#tags .duplicate")
	b.count("g.node", 28)
}

func followATrace(b tab) {
	b.open("")
	b.reads("#open code", "Arad")
	b.count("g.node", 1)
	b.press(strings.Repeat(kb.ArrowRight, 4))
	b.reads("#open code", "Pitesti", "Timisoara", "Zerind", "Bucharest", "Craiova", "Oradea")
	b.reads("#closed code", "Arad", "Sibiu", "Rimnicu", "Fagaras")
	b.count("g.node", 13)
	b.count("#outcome", 0)
	b.is("location.hash", "#step=4")

	b.open("#step=5")
	b.reads("#open li:first-child :is(code, small)", "Bucharest", "g=418 h=0 f=418")
	b.press(" ")
	b.count("#outcome.goal", 1)
	b.count(".trail", 4)
	b.press(kb.Home)
	b.count("g.node", 1)
}

func followIterations(b tab) {
	b.open("#step=2")
	b.reads("#iteration", "Iteration 2 of 8, depth limit 1.")
	b.count("g.node", 5)
	b.press(kb.End)
	b.reads("#iteration", "Iteration 8 of 8, depth limit 7.")
	b.count(".trail", 7)
}

const hostile = `</script><img src=x onerror="document.title='run'"><!-- {{.}} &amp;`

// hostilePage has that text wherever a user can put any.
func hostilePage() *Page {
	p := graph.Define(graph.Spec[int]{
		Name:    hostile,
		Moves:   func(n int, move func(string, int)) { move(hostile, 1); move("slip", 2) },
		Illegal: func(n int) string { return map[int]string{2: hostile}[n] },
		Goal:    func(n int) bool { return n == 1 },
		Text:    func(n int) string { return fmt.Sprint(hostile, n) },
		Picture: func(int) graph.Picture { return graph.Picture{{{Text: hostile, Fill: graph.FillTile}}} },
	})
	ctx, o := context.Background(), graph.Options{}
	page := wholePage(p)
	page.Notice = hostile
	must(0, page.AddFigure(ctx, "Tree", (*figure.Figure)(must(fit.PreviewTree(ctx, p, o, diagram.Style{Font: hostile})))))
	must(0, page.AddReport("Steps", report.Solve(p, must(search.Solve(ctx, p, o)), o, nil)))
	return must(page, page.AddReport("Solutions", report.Solutions(ctx, p, must(search.Prepare(ctx, p, search.Query{}, o))).Report))
}

func readHostileNames(b tab) {
	b.open("")
	b.reads("title:not(svg *), h1, body > .notice", hostile, hostile, hostile)
	b.reads("#state-panel :is(.picture, code, .name)", hostile, hostile+"0", hostile, "slip")
	b.press("2")
	b.reads("#state-panel .rule", "Breaks a rule: "+hostile)
	b.until(`location.hash.endsWith("2")`)
	b.open(evaluate[string](b, "location.hash"))
	b.reads("#state-panel code", hostile+"2")

	b.click(`nav [href="#tree"]`)
	b.count("section", 1)
	b.count("#tree g.node", 3)
	b.click(`nav [href="#steps"]`)
	b.count("#steps td svg", 2)
	b.reads("#steps tr:last-child td", "1", hostile, hostile+"1", evaluate[string](b, `$("#steps td[aria-hidden]").textContent`))
	b.reads("#solutions li", "1 move: "+hostile)
	b.click(`nav [href="#explorer"]`)
	b.count("#state-panel .rule", 1)
	b.is("document.images.length + document.title", "0"+hostile)
}

func pageOfParts() *Page {
	p, ctx, o := builtin.Open("wolves"), context.Background(), graph.Options{}
	page := NewPage(p, o, figure.Style{})
	must(0, page.AddFigure(ctx, "Tree", (*figure.Figure)(must(fit.PreviewTree(ctx, p, o, diagram.Style{})))))
	return must(page, page.AddReport("Counts", report.Count(p, must(graph.Count(ctx, p, o)), o, nil)))
}

func readParts(b tab) {
	b.open("")
	b.count("#tree g.node", 91)
	b.until(`$(".content").style.transform`)
	fitted := b.box("#tree svg")
	b.click(".zoom-in")
	b.until(fmt.Sprintf(`$("#tree svg").getBoundingClientRect().width > %v`, 1.3*fitted.Width))
	b.open("#counts")
	b.count(".bars i", 13)
	b.reads(`nav [aria-current="page"]`, "Counts")
}

func exploreKlotski(b tab) {
	b.open("")
	b.reads("#state-panel dd", "0", "81 moves")
	b.count("#neighbourhood .card.current", 1)
	b.click(`.level[data-depth="39"]`)
	b.reads("#state-panel dd:first-of-type", "39")
	b.click("#solutions-tab")
	b.press(kb.End)
	b.reads("#solution-state .chip, output", "Step 81 of 81", "goal")
}

func exploreTheEightPuzzle(b tab) {
	b.open("#state=867254301")
	b.reads("#state-panel dd:last-of-type", "31 moves")
	b.count(".level", 32)
	b.press("/1 2 3 4 5 6 7 0 8" + kb.Enter)
	b.click("#neighbourhood .card.goal")
	b.reads("#state-panel :is(code, dd)", "123456780", "22", "0 moves")
	b.click("#play-tab")
	for range 22 {
		b.press("h")
		b.press(evaluate[string](b, `$("#play-moves .move:has(.hint) kbd").textContent`))
	}
	b.reads("#play-status", "Solved in 22 moves! It cannot be done in fewer.")
}
