package dot

import (
	"fmt"
	"slices"
	"strings"

	"github.com/emicklei/dot"

	"github.com/stategraph/stategraph/graph/internal/appearance"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/graph/internal/vector"
	"github.com/stategraph/stategraph/graph/text"
)

const bareTable = `<table border="0" cellspacing="0" cellpadding="0"`

// label returns a plain string where that is enough, and else an HTML table.
func (b *builder) label(face diagram.Face) dot.Literal {
	badged := face.Badge != "" && b.places == nil // dot might put one outside beside the wrong node
	if face.Grid == nil && len(face.Notes) == 0 && !face.Cut && !badged {
		return quote(strings.Join(face.Lines, "\n"))
	}
	state := lines(face.Lines, "", diagram.StateSize, face.Ink)
	if face.Grid != nil {
		state = gridTable(face.Grid)
	}
	rows := "<tr><td>" + state + "</td></tr>"
	if badged {
		rows = `<tr><td height="2"></td></tr><tr><td>` + b.badge(face.Badge) + `</td></tr><tr><td height="2"></td></tr>` + rows
	}
	if len(face.Notes) > 0 {
		rows += `<tr><td height="2"></td></tr><tr><td>` + lines(face.Notes, "", diagram.NoteSize, face.NoteColor) + "</td></tr>"
	}
	if face.Cut {
		rows = fmt.Sprintf(`<tr><td height="%.0f"></td></tr>%s<tr><td>%s</td></tr>`, b.Style.Padding(), rows, b.cutMark())
	}
	return dot.Literal("<" + bareTable + ">" + rows + "</table>>")
}

func (b *builder) badge(badge string) string {
	theme := b.Style.Theme
	return fmt.Sprintf(`<table border="0" cellspacing="0" cellpadding="0" style="rounded" bgcolor="%s" fixedsize="true" width="%[2]d" height="16"><tr><td width="%[2]d" height="16">%s</td></tr></table>`,
		theme.Ink, max(16, 5+7*text.Width(badge)), lines([]string{badge}, "b", diagram.NoteSize, theme.Background))
}

// cutMark returns an ellipsis as tall as a node's padding. It is made of cells,
// since text would take more room and rise into the picture.
func (b *builder) cutMark() string {
	dot := fmt.Sprintf(`<td width="3" height="2" bgcolor="%s"></td>`, b.Style.Theme.Ink)
	return `<table border="0" cellspacing="2" cellpadding="0" fixedsize="true" width="17" height="6"><tr>` + strings.Repeat(dot, 3) + "</tr></table>"
}

// lines sets text in one size and colour, inside a tag such as "b" if one is given.
func lines(all []string, tag string, size int, color vector.Color) string {
	escaped := make([]string, len(all))
	for i, line := range all {
		escaped[i] = inHTML(line)
	}
	content := strings.Join(escaped, "<br/>")
	if strings.TrimSpace(strings.Join(all, "")) == "" {
		return "" // Graphviz refuses an empty font element
	}
	if tag != "" {
		content = "<" + tag + ">" + content + "</" + tag + ">"
	}
	return fmt.Sprintf(`<font point-size="%d" color="%s">%s</font>`, size, color, content)
}

func gridTable(g *diagram.Grid) string {
	var t strings.Builder
	t.WriteString(bareTable + ">")
	// Cells of no thickness hold the rows and columns that only blocks cross.
	tall := slices.ContainsFunc(g.Rows, func(row []diagram.GridCell) bool {
		return slices.ContainsFunc(row, func(c diagram.GridCell) bool { return c.Rows > 1 })
	})
	if !slices.ContainsFunc(g.Rows, func(row []diagram.GridCell) bool { return len(row) == len(g.Widths) }) || tall {
		t.WriteString("<tr>")
		if tall {
			t.WriteString("<td></td>")
		}
		for _, width := range g.Widths {
			fmt.Fprintf(&t, `<td width="%.0f"></td>`, width)
		}
		t.WriteString("</tr>")
	}
	for r, row := range g.Rows {
		t.WriteString("\n\t\t<tr>")
		if tall {
			fmt.Fprintf(&t, `<td height="%.0f"></td>`, g.Heights[r])
		}
		for _, c := range row {
			fmt.Fprintf(&t, `<td width="%.0f" height="%.0f"`, c.W, c.H)
			if c.Span > 1 {
				fmt.Fprintf(&t, ` colspan="%d"`, c.Span)
			}
			if c.Rows > 1 {
				fmt.Fprintf(&t, ` rowspan="%d"`, c.Rows)
			}
			if c.Fill != "" {
				fmt.Fprintf(&t, ` bgcolor="%s"`, c.Fill)
			}
			if c.Piece {
				fmt.Fprintf(&t, ` border="1" color="%s"`, c.Rim())
			}
			t.WriteString(">" + lines([]string{c.Text}, "", diagram.CellSize, c.Ink) + "</td>")
		}
		t.WriteString("</tr>")
	}
	return t.String() + "</table>"
}

func (b *builder) edgeLabel(a diagram.Arrow) dot.Literal {
	tag, backing := "", ` cellpadding="0" cellspacing="3"`
	if a.Bold {
		tag = "b"
	}
	if b.places != nil { // the label lies on its edge, not beside it
		backing = fmt.Sprintf(` cellpadding="1" cellspacing="0" bgcolor="%s"`, b.Style.Theme.Background)
	}
	content := lines(a.Lines, tag, diagram.MoveSize, a.Ink)
	if len(a.UndoLines) > 0 {
		content += "<br/>" + lines(a.UndoLines, "", diagram.NoteSize, a.UndoInk)
	}
	return dot.Literal(`<<table border="0"` + backing + "><tr><td>" + content + "</td></tr></table>>")
}

// heading returns the title, the caption and the legend.
func (b *builder) heading() dot.HTML {
	const width = 660
	theme, font := b.Style.Theme, b.Style.Family()
	var t strings.Builder
	row := func(content string) {
		t.WriteString("\n\t\t" + `<tr><td align="left" balign="left">` + content + "</td></tr>")
	}
	t.WriteString(`<table border="0" cellspacing="0" cellpadding="2">`)
	row(lines(font.Wrap(b.Title, vector.Type{Size: diagram.TitleSize, Bold: true}, width), "b", diagram.TitleSize, theme.Ink))
	if !b.Style.NoCaption {
		row(lines(font.Wrap(strings.Join(b.Caption, "\n"), vector.Type{Size: diagram.CaptionSize}, width), "", diagram.CaptionSize, theme.Muted))
	}
	for _, keys := range diagram.LegendRows(b.Legend(), font, width) {
		cells := ""
		for _, key := range keys {
			cells += b.sign(key) + `<td align="left">` + lines([]string{key.Text}, "", diagram.CaptionSize, theme.Ink) + `</td><td width="4"></td>`
		}
		// The last cell takes up the slack, which Graphviz would spread among the keys.
		row(fmt.Sprintf(`<table border="0" cellspacing="2" cellpadding="1"><tr>%s<td width="%.0f"></td></tr></table>`,
			cells, width+20-diagram.LegendWidth(keys, font)))
	}
	fmt.Fprintf(&t, `<tr><td width="%d" height="14"></td></tr></table>`, width+30)
	return dot.HTML(t.String())
}

// sign returns the table cell that shows a key's sample.
func (b *builder) sign(key diagram.Key) string {
	look := key.Look
	switch key.Sign {
	case diagram.LineSign:
		return fmt.Sprintf(`<td>%s><tr><td height="7"></td></tr><tr><td width="24" height="3" bgcolor="%s"></td></tr><tr><td height="7"></td></tr></table></td>`, bareTable, look.Stroke)
	case diagram.TwoWaySign:
		return "<td>" + lines([]string{"↔"}, "", 16, look.Stroke) + "</td>"
	case diagram.NoSign:
		return ""
	case diagram.CutSign:
		return "<td>" + b.cutMark() + "</td>"
	}
	style := outlineStyles(look)
	box := func(width, height int, content string) string {
		styleAttribute := ""
		if style != nil {
			styleAttribute = ` style="` + strings.Join(style, ",") + `"`
		}
		return fmt.Sprintf(`<table border="%.0f" color="%s" bgcolor="%s"%s cellborder="0" cellspacing="0" cellpadding="2" width="%d" height="%d"><tr><td>%s</td></tr></table>`,
			max(look.Width, 1), look.Stroke, look.Fill, styleAttribute, width, height, content)
	}
	width, inner := 26, ""
	if key.Sign == diagram.DotSign || key.Sign == diagram.TileSign {
		width = 16
	}
	if look.Outline == appearance.Double {
		inner = box(width-6, 10, "")
	}
	return "<td>" + box(width, 16, inner) + "</td>"
}
