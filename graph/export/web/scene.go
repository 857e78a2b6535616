package web

import (
	"context"
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/figure/canvas"
	"github.com/stategraph/stategraph/graph/internal/appearance"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/graph/internal/slice"
	"github.com/stategraph/stategraph/graph/internal/vector"
	"github.com/stategraph/stategraph/graph/internal/writer/svg"
)

// scene is the picture of a region: node by node, or else an overview.
type scene struct {
	First int32         `json:"first"`
	End   int32         `json:"end"`
	Drawn bool          `json:"drawn"`
	Name  string        `json:"name"`
	SVG   template.HTML `json:"-"`
}

// key is an entry of a legend.
type key struct {
	Class, Text string
	Style       template.CSS
}

// darkTwin returns a figure and its copy for the dark setting, with one layout.
func (p *Page) darkTwin(ctx context.Context, f *diagram.Figure) (twice[*diagram.Figure], error) {
	_, err := f.Arrange(ctx)
	both := twice[*diagram.Figure]{f.Clone(), f.Clone()}
	for setting, theme := range p.palette.themes {
		both[setting].Style.Theme = theme
	}
	return both, err
}

// draw returns the shapes of a figure, for both settings at once.
func (p *Page) draw(ctx context.Context, figures twice[*diagram.Figure]) (*canvas.Drawing, error) {
	return p.blended(func(setting int) (*canvas.Drawing, error) { return figures[setting].Draw(ctx) })
}

func (p *Page) overview(s *slice.Slice) *canvas.Drawing {
	d, _ := p.blended(func(setting int) (*canvas.Drawing, error) { return diagram.DepthChart(s, p.styleFor(setting)), nil })
	return d
}

func (p *Page) styleFor(setting int) diagram.Style {
	style := p.style
	style.Theme = p.palette.themes[setting]
	return style
}

// blended draws for each setting and makes one drawing of the two. It leaves out
// the title, the caption and the legend, which the page sets as text.
func (p *Page) blended(draw func(setting int) (*canvas.Drawing, error)) (_ *canvas.Drawing, err error) {
	var both twice[*canvas.Drawing]
	for setting := range both {
		if both[setting], err = draw(setting); err != nil {
			return nil, err
		}
		both[setting].Groups = slices.DeleteFunc(both[setting].Groups, func(g vector.Group) bool {
			return g.Class == "title" || g.Class == "caption" || g.Class == "legend"
		})
	}
	d := both[0]
	d.Background = ""
	for i := range d.Groups {
		d.Groups[i].Origin.X, d.Groups[i].Origin.Y = 0, 0
		p.palette.blend(&d.Groups[i], both[1].Groups[i])
	}
	return d, nil
}

// inline returns a drawing as an element. The SVG writer escapes users' text.
func inline(d *canvas.Drawing) template.HTML {
	for i := range d.Groups {
		d.Groups[i].ID = "" // several drawings share the page
	}
	var b strings.Builder
	_ = svg.Write(&b, d) // a Builder never fails
	return template.HTML(b.String())
}

// legend returns a figure's keys.
func (p *Page) legend(figures twice[*diagram.Figure]) []key {
	var keys []key
	dark := figures[1].Legend()
	for i, k := range figures[0].Legend() {
		class := "sign"
		switch k.Sign {
		case diagram.LineSign:
			class = "line"
		case diagram.TwoWaySign:
			class = "two-way"
		case diagram.CutSign:
			class = "cut"
		}
		fill, stroke := p.palette.variable(k.Look.Fill, dark[i].Look.Fill), p.palette.variable(k.Look.Stroke, dark[i].Look.Stroke)
		style := fmt.Sprintf("--fill:%s;--stroke:%s;--width:%spx", fill, stroke, vector.Length(k.Look.Width))
		class += " " + [...]string{appearance.Angular: "illegal", appearance.Double: "goal"}[k.Look.Outline] + " " + string(k.Look.Dash)
		keys = append(keys, key{class, k.Text, template.CSS(style)})
	}
	return keys
}

// number gives the groups of a drawing the numbers of their nodes and moves, and
// each edge the tags of its ends. It returns each group's node: for an edge its
// target, and else NoNode.
func (r *region) number(d *canvas.Drawing, f *diagram.Figure) []graph.NodeID {
	edges := make(map[string]*diagram.Edge, len(f.Edges))
	for i := range f.Edges {
		edges["e"+strconv.Itoa(int(f.Edges[i].ID))] = &f.Edges[i]
	}
	owners := slices.Repeat([]graph.NodeID{graph.NoNode}, len(d.Groups))
	for i := range d.Groups {
		g := &d.Groups[i]
		if e := edges[g.ID]; e != nil {
			owners[i], g.Data = f.Nodes[e.To].ID, []vector.Datum{{Name: "move", Value: int(r.move(e.ID))}}
			if e.TwoWay {
				g.Data = append(g.Data, vector.Datum{Name: "undo", Value: int(r.move(e.UndoID))})
			}
			g.Class += " " + f.Nodes[e.From].Tag.String() + " " + f.Nodes[e.To].Tag.String()
		} else if id, err := strconv.Atoi(strings.TrimPrefix(g.ID, "n")); err == nil {
			owners[i] = graph.NodeID(id)
			g.Data = []vector.Datum{{Name: "node", Value: int(r.node(owners[i]))}}
		}
	}
	return owners
}
