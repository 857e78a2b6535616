package diagram

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph/figure/canvas"
	"github.com/stategraph/stategraph/graph/internal/layout"
	"github.com/stategraph/stategraph/graph/internal/vector"
)

// The named values of Style.Fit.
const (
	Slide = "slide"
	Page  = "page"
)

// Sheet is what a figure is fitted to. Its lengths are in pixels, 96 to the inch.
type Sheet struct {
	layout.Size
	// Legible is the least size of text that can be read on it.
	Legible float64
}

// ParseSheet reads a value of Style.Fit: a name, or a width and a height. Two small
// numbers, as in 4x3, are a shape whose shorter side is that of a slide.
func ParseSheet(fit string) (Sheet, error) {
	const shortest, longest, slideHeight = 200, 8000, 1080
	fit = strings.ToLower(strings.TrimSpace(fit))
	switch fit {
	case Slide:
		return Sheet{layout.Size{W: 1920, H: slideHeight}, 18}, nil
	case Page: // A4, with text of 9 points
		return Sheet{layout.Size{W: 794, H: 1123}, 12}, nil
	}
	width, height, _ := strings.Cut(strings.NewReplacer("×", "x", ":", "x", " ", "").Replace(fit), "x")
	w, errW := strconv.ParseFloat(width, 64)
	h, errH := strconv.ParseFloat(height, 64)
	if errW != nil || errH != nil || !(w > 0 && h > 0) {
		return Sheet{}, fmt.Errorf("%q is no shape; choose slide, page, or a width and a height such as 1024x768 or 4x3", fit)
	}
	if max(w, h) < 100 {
		w, h = w*slideHeight/min(w, h), h*slideHeight/min(w, h)
	}
	if min(w, h) < shortest || max(w, h) > longest {
		return Sheet{}, fmt.Errorf("%s would be %.0f by %.0f pixels; each side must have from %d to %d", fit, w, h, shortest, longest)
	}
	return Sheet{layout.Size{W: math.Round(w), H: math.Round(h)}, 18}, nil
}

// sheet returns the sheet of a style that is valid and has a Fit.
func (s Style) sheet() Sheet {
	sheet, _ := ParseSheet(s.Fit)
	return sheet
}

// legibleScale returns the pixels to a point at which the smallest text is legible. It has
// a little to spare, since Graphviz rounds its scale to hundredths.
func (s Sheet) legibleScale() float64 { return 1.005 * s.Legible / smallestSize }

// scaleFor returns the scale of text that is so many pixels high on a slide, and in
// proportion on this sheet, but at least legible.
func (s Sheet) scaleFor(pixels float64) float64 {
	return max(s.legibleScale(), pixels/smallestSize*min(s.W, s.H)/1080)
}

// The largest that the smallest text gets on a slide, in pixels.
const (
	largestBodyText    = 44
	largestHeadingText = 24
)

// heading is the title, the legend and the caption on a sheet, in pixels.
type heading struct {
	groups []vector.Group
	room   layout.Rect // what is left for the body
	scale  float64
}

// headingAt sets the heading at a scale, or smaller if it would crowd the body out.
func (p *page) headingAt(sheet Sheet, scale float64) heading {
	for {
		h := p.setHeading(sheet, scale)
		if h.room.H >= 0.55*sheet.H || scale < 0.1 {
			return h
		}
		scale *= 0.9
	}
}

// setHeading puts the title at the top and the caption at the bottom. The legend goes beside
// the title if it fits there, and else above the caption.
func (p *page) setHeading(sheet Sheet, scale float64) heading {
	const side, edge, gap = 16, 9, 7
	font, theme := p.style.Family(), p.style.Theme
	width := sheet.W/scale - 2*side
	h := heading{scale: scale}
	add := func(g vector.Group, x, y float64) {
		if len(g.Shapes) > 0 {
			g.Origin, g.Scale = layout.Point{X: side + x, Y: y}.Times(scale), scale
			h.groups = append(h.groups, g)
		}
	}
	title, large := vector.Group{Class: "title"}, vector.Type{Size: TitleSize, Bold: true}
	lines := font.Wrap(p.title, large, width)
	top := edge + drawLines(&title, lines, vector.Text{Align: vector.Left, Type: large, Color: theme.Ink})
	add(title, 0, edge)

	caption, small := vector.Group{Class: "caption"}, vector.Type{Size: CaptionSize}
	drawLines(&caption, font.Wrap(p.briefCaption(width), small, width), vector.Text{Align: vector.Left, Type: small, Color: theme.Muted})
	bottom := sheet.H/scale - edge - float64(len(caption.Shapes))*small.Leading()
	add(caption, 0, bottom)

	legend, height := p.drawLegend(width)
	if x := width - LegendWidth(p.legend, font) + keyGap; len(lines) == 1 && x >= font.Width(lines[0], large)+2*keyGap {
		add(legend, x, edge-2)
	} else {
		bottom -= height + 2
		add(legend, 0, bottom-2)
	}
	if status, height := p.status.draw(p.style, width); height > 0 {
		bottom -= height + 2
		add(status, 0, bottom)
	}
	h.room = layout.Rect{X: side * scale, Y: (top + gap) * scale, W: width * scale, H: (bottom - top - 2*gap) * scale}
	return h
}

// briefCaption returns as many of the caption's entries as fit on one line. Those that
// the figure would mislead without are kept even so.
func (p *page) briefCaption(width float64) string {
	if p.style.NoCaption {
		return ""
	}
	kept := slices.Clone(p.caption)
	for i := len(kept) - 1; i >= 0; i-- {
		if len(kept) > 1 && p.style.Family().Width(strings.Join(kept, " "), vector.Type{Size: CaptionSize}) > width && !slices.Contains(p.essential, kept[i]) {
			kept = slices.Delete(kept, i, i+1)
		}
	}
	return strings.Join(kept, " ")
}

// composeOnSheet centres the body in the room that the heading leaves, as large as fits. The
// drawing keeps the body's unit, and is shown at the size of the sheet.
func (p *page) composeOnSheet(body []vector.Group, size layout.Size) *canvas.Drawing {
	sheet := p.style.sheet()
	if p.fitted == nil {
		h := p.headingAt(sheet, sheet.legibleScale())
		p.fitted = &fitted{headingScale: h.scale, room: h.room, scale: min(h.room.W/(size.W+2*overhang), h.room.H/(size.H+2*overhang), sheet.scaleFor(largestBodyText))}
	}
	h, scale := p.setHeading(sheet, p.fitted.headingScale), p.fitted.scale
	d := p.newDrawing()
	d.Size, d.Pixels = layout.Size{W: sheet.W / scale, H: sheet.H / scale}, sheet.Size
	for _, g := range h.groups {
		g.Origin, g.Scale = g.Origin.Times(1/scale), math.Ceil(g.Scale/scale*1000)/1000
		d.Groups = append(d.Groups, g)
	}
	box := size.Around(p.fitted.room.Centre().Times(1 / scale))
	for _, g := range body {
		g.Origin = g.Origin.Plus(layout.Point{X: box.X, Y: box.Y + p.fitted.headroom/2})
		d.Groups = append(d.Groups, g)
	}
	return d
}

// TakeHeadingOf gives the figure all that a frame has round its picture, and so its room.
func (f *Figure) TakeHeadingOf(frame *Figure) {
	f.Caption, f.essential, f.legend, f.status, f.frozen = slices.Clone(frame.Caption), frame.essential, frame.legend, frame.status, true
}
