package report

import (
	"bufio"
	"io"
	"math"
	"strings"

	"github.com/stategraph/stategraph/graph/text"
)

// Text writes r for a terminal or a plain file.
func Text(w io.Writer, r *Report, colour bool) error {
	out := bufio.NewWriter(w)
	return render(out, terminal{page{out}, palette(colour)}, r)
}

// palette is whether to write a terminal's colour codes.
type palette bool

const (
	bold   = "1"
	faint  = "2"
	yellow = "1;33"
)

func (colour palette) paint(code, s string) string {
	if !colour || code == "" || s == "" {
		return s
	}
	return "\x1b[" + code + "m" + s + "\x1b[0m"
}

type terminal struct {
	page
	palette
}

func (t terminal) begin(title string) { t.put(t.paint(bold, text.Printable(title)), "\n") }

func (t terminal) end() {}

func (t terminal) heading(h Heading) { t.put("\n", t.paint(bold, text.Printable(string(h))), "\n") }

func (t terminal) paragraph(p Paragraph) { t.put("\n", text.Printable(string(p)), "\n") }

func (t terminal) notice(n Notice) { t.put("\n", t.paint(yellow, text.Printable(string(n))), "\n") }

func (t terminal) list(l List) {
	t.put("\n")
	for _, item := range l {
		t.put("- ", text.Printable(item), "\n")
	}
}

func (t terminal) facts(facts Facts) {
	width := 0
	for _, f := range facts {
		width = max(width, text.Width(text.Printable(f.Name)))
	}
	t.put("\n")
	for _, f := range facts {
		t.put(t.paint(faint, pad(text.Printable(f.Name), width, false)), "  ", text.Printable(f.Value), "\n")
	}
}

func (t terminal) bars(b Bars) { _ = t.table(b.table(text.Number, blockBar)) }

// blockBar draws a bar to an eighth of a character. Only zero has none.
func blockBar(part float64) string {
	const width = 40
	eighths := int(math.Ceil(part * width * 8))
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

func (t terminal) stream(s Stream) error { return t.numbered(s, text.Printable, "", ". ", "\n") }

func (t terminal) table(table Table) error {
	widths := make([]int, len(table.Columns))
	for row := range table.lines() {
		for i, cell := range row {
			widths[i] = max(widths[i], text.Width(text.Printable(cell)))
		}
	}
	line := func(row []string) string {
		var b strings.Builder
		for i, cell := range row {
			b.WriteString(pad(text.Printable(cell), widths[i], table.Columns[i].Numeric))
			b.WriteString("  ")
		}
		return b.String()
	}
	t.put("\n")
	if header := strings.TrimRight(line(table.titles()), " "); header != "" {
		t.put(t.paint(faint, header), "\n")
	}
	for i, row := range table.Rows {
		drawn := []string{""}
		if table.Picture != nil {
			picture, err := table.Picture(i)
			if err != nil {
				return err
			}
			if len(picture) > 0 {
				drawn = t.draw(picture)
			}
		}
		if len(drawn) > 1 && i > 0 {
			t.put("\n")
		}
		left := line(row)
		for _, right := range drawn {
			if _, err := t.WriteString(strings.TrimRight(left+right, " ") + "\n"); err != nil {
				return err
			}
			left = strings.Repeat(" ", text.Width(left))
		}
	}
	return nil
}

func pad(s string, width int, right bool) string {
	blank := strings.Repeat(" ", max(0, width-text.Width(s)))
	if right {
		return blank + s
	}
	return s + blank
}
