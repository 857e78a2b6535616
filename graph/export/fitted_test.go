package export_test

import (
	"bytes"
	"image/png"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/builtin"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/graph/internal/layout"
)

// numbersIn returns the groups of each match of a pattern, in order.
func numbersIn(source, pattern string) (numbers []float64) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(source, -1) {
		for _, group := range match[1:] {
			number, _ := strconv.ParseFloat(group, 64)
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func TestGraphvizDrawsAFittedFigureAsWeDo(t *testing.T) {
	need(t, "dot")
	for _, name := range []string{"farmer", "wolves", "hanoi", "pancakes", "route"} {
		f := graphOf(t, builtin.Open(name), graph.Options{}, diagram.Style{Fit: diagram.Slide, Title: `"a" <b> &amp; \N \\ c\`})
		ours, theirs := write(t, "svg", f), throughDot(t, f)
		if size := numbersIn(theirs, `<svg width="(\d+)pt" height="(\d+)pt"`); !slices.Equal(size, []float64{1440, 810}) {
			t.Fatalf("%s measures %v points", name, size)
		}
		pixels := numbersIn(theirs, `scale\(([\d.]+)`)[0] * 96 / 72 // to a point of the layout
		if smallest := slices.Min(numbersIn(theirs, `font-size="([\d.]+)"`)) * pixels; smallest < 18 {
			t.Errorf("%s has text of %.2f pixels", name, smallest)
		}
		ourThings, _ := contentOf(t, ours)
		theirThings, texts := contentOf(t, theirs)
		if len(ourThings) != len(theirThings) || !slices.Contains(texts, f.Title) || !slices.Contains(texts, "start") {
			t.Errorf("%s has %d nodes and edges, not %d, or lacks its title or legend in %q", name, len(theirThings), len(ourThings), texts)
		}
		scale := 1920 / numbersIn(ours, `viewBox="0 0 ([\d.]+)`)[0]
		origin := numbersIn(ours, `id="n0"[^>]*translate\(([\d.]+) ([\d.]+)\)`)
		height := numbersIn(theirs, `translate\(0 ([\d.]+)\)`)[0]
		places, err := f.Arrange(t.Context())
		check(t, err)
		outlines := regexp.MustCompile(`(?s)class="node.*?<(?:path|polygon)[^>]* (?:d|points)="([^"]*)"`).FindAllStringSubmatch(theirs, -1)
		for i, box := range places.Nodes {
			xs, ys := numbersIn(outlines[i][1], `([\d.]+),`), numbersIn(outlines[i][1], `,(-?[\d.]+)`)
			got := layout.Point{X: (slices.Min(xs) + slices.Max(xs)) / 2, Y: height + (slices.Min(ys)+slices.Max(ys))/2}.Times(pixels)
			want := box.Centre().Plus(layout.Point{X: origin[0], Y: origin[1]}).Times(scale)
			if got.Minus(want).Length() > 10 { // Graphviz rounds its scale
				t.Errorf("%s: %s is at %v, not %v", name, f.Nodes[i].Text, got, want)
			}
		}
	}
}

func TestAFittedPNGHasThePixelsAskedFor(t *testing.T) {
	need(t, "dot")
	for fit, want := range map[string][2]int{"slide": {1920, 1080}, "1000x700": {1000, 700}} {
		picture := write(t, "png", graphOf(t, builtin.Open("route"), graph.Options{}, diagram.Style{Fit: fit}))
		size, err := png.DecodeConfig(bytes.NewReader([]byte(picture)))
		if err != nil || [2]int{size.Width, size.Height} != want {
			t.Errorf("%s gives %dx%d, %v", fit, size.Width, size.Height, err)
		}
	}
}
