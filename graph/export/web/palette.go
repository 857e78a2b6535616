package web

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/appearance"
	"github.com/stategraph/stategraph/graph/internal/vector"
)

// twice holds something for the light setting, and then for the dark one.
type twice[T any] [2]T

// palette names each pair of a light and a dark colour by a CSS variable, so
// that one picture serves both settings.
type palette struct {
	themes twice[*appearance.Theme]
	pairs  []twice[vector.Color]
	names  map[twice[vector.Color]]vector.Color
}

// newPalette uses one theme for both settings, unless that is nil.
func newPalette(theme *appearance.Theme) *palette {
	p := &palette{themes: twice[*appearance.Theme]{theme, theme}, names: map[twice[vector.Color]]vector.Color{{}: ""}}
	if theme == nil {
		p.themes = twice[*appearance.Theme]{appearance.Light(), appearance.Dark()}
	}
	return p
}

func (p *palette) variable(light, dark vector.Color) vector.Color {
	pair := twice[vector.Color]{light, dark}
	name, known := p.names[pair]
	if !known {
		name = vector.Color(fmt.Sprintf("var(--c%d)", len(p.pairs)))
		p.pairs, p.names[pair] = append(p.pairs, pair), name
	}
	return name
}

// blend gives a light group the variables for it and its dark twin.
func (p *palette) blend(light *vector.Group, dark vector.Group) {
	var twins []vector.Color
	recolour(dark.Shapes, func(c *vector.Color) { twins = append(twins, *c) })
	light.Shapes = recolour(light.Shapes, func(c *vector.Color) {
		*c, twins = p.variable(*c, twins[0]), twins[1:]
	})
}

// recolour returns copies of the shapes, with each colour passed to change.
func recolour(shapes []vector.Shape, change func(*vector.Color)) []vector.Shape {
	paint := func(p *vector.Paint) {
		change(&p.Fill)
		change(&p.Stroke)
	}
	shapes = slices.Clone(shapes)
	for i, shape := range shapes {
		switch s := shape.(type) {
		case vector.Box:
			paint(&s.Paint)
			shapes[i] = s
		case vector.Disc:
			paint(&s.Paint)
			shapes[i] = s
		case vector.Polygon:
			paint(&s.Paint)
			shapes[i] = s
		case vector.Path:
			paint(&s.Paint)
			shapes[i] = s
		case vector.Discs:
			change(&s.Fill)
			shapes[i] = s
		case vector.Text:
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
