package document

import (
	"bufio"
	"io"
	"strings"

	"github.com/stategraph/stategraph/graph/text"
)

// Markdown writes d as GitHub-flavoured Markdown.
func Markdown(w io.Writer, d *Document) error {
	return render(markdown{Writer{bufio.NewWriter(w)}}, d)
}

type markdown struct{ Writer }

func escapeMarkdown(s string) string {
	var b strings.Builder
	for _, r := range text.Printable(s) {
		if strings.ContainsRune("\\`*_[]<>|&~#$", r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}

func (m markdown) begin(title string) { m.Put("# ", escapeMarkdown(title), "\n") }

func (m markdown) end() {}

func (m markdown) heading(h Heading) { m.Put("\n## ", escapeMarkdown(string(h)), "\n") }

func (m markdown) paragraph(p Paragraph) { m.Put("\n", escapeMarkdown(string(p)), "\n") }

func (m markdown) notice(n Notice) { m.Put("\n> ", escapeMarkdown(string(n)), "\n") }

func (m markdown) list(l List) {
	m.Put("\n")
	for _, item := range l {
		m.Put("- ", escapeMarkdown(item), "\n")
	}
}

func (m markdown) facts(facts Facts) {
	m.Put("\n")
	for _, f := range facts {
		if f.Name == "" {
			m.Put("  - ", escapeMarkdown(f.Value), "\n")
		} else {
			m.Put("- **", escapeMarkdown(f.Name), ":** ", escapeMarkdown(f.Value), "\n")
		}
	}
}

func (m markdown) bars(b Bars) { _ = m.table(b.table(text.Number, blockBar)) }

func (m markdown) stream(s Stream) error { return m.numbered(s, escapeMarkdown, "", ". ", "\n") }

func (m markdown) table(t Table) error {
	row := func(cells []string) {
		for _, cell := range cells {
			m.Put("| ", escapeMarkdown(cell), " ")
		}
		m.Put("|\n")
	}
	m.Put("\n")
	row(t.titles())
	for _, c := range t.Columns {
		if c.Numeric {
			m.Put("|--:")
		} else {
			m.Put("|---")
		}
	}
	m.Put("|\n")
	for _, cells := range t.Rows {
		row(cells)
	}
	return nil
}
