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

// lightDark holds something for the light colour scheme, and then for the dark one.
type lightDark[T any] [2]T

// palette names each pair of a light and a dark colour by a CSS variable, so
// that one picture serves both schemes.
type palette struct {
	themes lightDark[*appearance.Theme]
	pairs  []lightDark[vector.Color]
	names  map[lightDark[vector.Color]]vector.Color
}

// newPalette uses one theme for both schemes, unless that is nil.
func newPalette(theme *appearance.Theme) *palette {
	p := &palette{themes: lightDark[*appearance.Theme]{theme, theme}, names: map[lightDark[vector.Color]]vector.Color{{}: ""}}
	if theme == nil {
		p.themes = lightDark[*appearance.Theme]{appearance.Light(), appearance.Dark()}
	}
	return p
}

func (p *palette) variable(light, dark vector.Color) vector.Color {
	pair := lightDark[vector.Color]{light, dark}
	name, known := p.names[pair]
	if !known {
		name = vector.Color(fmt.Sprintf("var(--c%d)", len(p.pairs)))
		p.pairs, p.names[pair] = append(p.pairs, pair), name
	}
	return name
}

// merge replaces each colour of a light group by the variable for it and the dark group's.
func (p *palette) merge(light *vector.Group, dark vector.Group) {
	var darkColours []vector.Color
	recolour(dark.Shapes, func(c *vector.Color) { darkColours = append(darkColours, *c) })
	light.Shapes = recolour(light.Shapes, func(c *vector.Color) {
		*c, darkColours = p.variable(*c, darkColours[0]), darkColours[1:]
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
	var rules lightDark[string]
	for scheme, theme := range p.themes {
		var b strings.Builder
		name := "light"
		if theme.Background.Lightness() < 0.5 {
			name = "dark"
		}
		fmt.Fprintf(&b, ":root{color-scheme:%s;--background:%s;--ink:%s;--muted:%s;--line:%s;--accent:%s;",
			name, theme.Background, theme.Ink, theme.Muted, theme.Line, theme.Accent)
		for _, tag := range graph.Tags {
			fmt.Fprintf(&b, "--%[1]s-fill:%[2]s;--%[1]s:%[3]s;", tag, theme.Tags[tag].Fill, theme.Tags[tag].Stroke)
		}
		for i, pair := range p.pairs {
			fmt.Fprintf(&b, "--c%d:%s;", i, pair[scheme])
		}
		rules[scheme] = b.String() + "}"
	}
	return template.CSS("\n" + rules[0] + "\n@media screen and (prefers-color-scheme:dark){" + rules[1] + "}\n")
}
