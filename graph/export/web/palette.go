package web

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/figure"
	"github.com/stategraph/stategraph/graph/figure/canvas"
)

// twice holds something for the light setting, and then for the dark one.
type twice[T any] [2]T

// palette names each pair of a light and a dark colour by a CSS variable, so
// that one picture serves both settings.
type palette struct {
	themes twice[*figure.Theme]
	pairs  []twice[canvas.Color]
	names  map[twice[canvas.Color]]canvas.Color
}

// newPalette uses one theme for both settings, unless that is nil.
func newPalette(theme *figure.Theme) *palette {
	p := &palette{themes: twice[*figure.Theme]{theme, theme}, names: map[twice[canvas.Color]]canvas.Color{{}: ""}}
	if theme == nil {
		p.themes = twice[*figure.Theme]{figure.Light(), figure.Dark()}
	}
	return p
}

func (p *palette) variable(light, dark canvas.Color) canvas.Color {
	pair := twice[canvas.Color]{light, dark}
	name, known := p.names[pair]
	if !known {
		name = canvas.Color(fmt.Sprintf("var(--c%d)", len(p.pairs)))
		p.pairs, p.names[pair] = append(p.pairs, pair), name
	}
	return name
}

// blend gives a light group the variables for it and its dark twin.
func (p *palette) blend(light *canvas.Group, dark canvas.Group) {
	var twins []canvas.Color
	recolour(dark.Shapes, func(c *canvas.Color) { twins = append(twins, *c) })
	light.Shapes = recolour(light.Shapes, func(c *canvas.Color) {
		*c, twins = p.variable(*c, twins[0]), twins[1:]
	})
}

// recolour returns copies of the shapes, with each colour passed to change.
func recolour(shapes []canvas.Shape, change func(*canvas.Color)) []canvas.Shape {
	paint := func(p *canvas.Paint) {
		change(&p.Fill)
		change(&p.Stroke)
	}
	shapes = slices.Clone(shapes)
	for i, shape := range shapes {
		switch s := shape.(type) {
		case canvas.Box:
			paint(&s.Paint)
			shapes[i] = s
		case canvas.Disc:
			paint(&s.Paint)
			shapes[i] = s
		case canvas.Polygon:
			paint(&s.Paint)
			shapes[i] = s
		case canvas.Path:
			paint(&s.Paint)
			shapes[i] = s
		case canvas.Discs:
			change(&s.Fill)
			shapes[i] = s
		case canvas.Text:
			change(&s.Color)
			shapes[i] = s
		}
	}
	return shapes
}

// css defines the variables, and those that the style sheets use.
func (p *palette) css() template.CSS {
	var rules twice[string]
	for setting, theme := range p.themes {
		var b strings.Builder
		scheme := "light"
		if theme.Background.Lightness() < 0.5 {
			scheme = "dark"
		}
		fmt.Fprintf(&b, ":root{color-scheme:%s;--background:%s;--ink:%s;--muted:%s;--line:%s;--accent:%s;",
			scheme, theme.Background, theme.Ink, theme.Muted, theme.Line, theme.Accent)
		for _, tag := range graph.Tags {
			fmt.Fprintf(&b, "--%[1]s-fill:%[2]s;--%[1]s:%[3]s;", tag, theme.Tags[tag].Fill, theme.Tags[tag].Stroke)
		}
		for i, pair := range p.pairs {
			fmt.Fprintf(&b, "--c%d:%s;", i, pair[setting])
		}
		rules[setting] = b.String() + "}"
	}
	return template.CSS("\n" + rules[0] + "\n@media screen and (prefers-color-scheme:dark){" + rules[1] + "}\n")
}
