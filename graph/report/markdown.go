package report

import (
	"bufio"
	"io"
	"strings"

	"github.com/stategraph/stategraph/graph/text"
)

// Markdown writes r as GitHub-flavoured Markdown.
func Markdown(w io.Writer, r *Report) error {
	out := bufio.NewWriter(w)
	return render(out, markdown{page{out}}, r)
}

type markdown struct{ page }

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

func (m markdown) begin(title string) { m.put("# ", escapeMarkdown(title), "\n") }

func (m markdown) end() {}

func (m markdown) heading(h Heading) { m.put("\n## ", escapeMarkdown(string(h)), "\n") }

func (m markdown) paragraph(p Paragraph) { m.put("\n", escapeMarkdown(string(p)), "\n") }

func (m markdown) notice(n Notice) { m.put("\n> ", escapeMarkdown(string(n)), "\n") }

func (m markdown) list(l List) {
	m.put("\n")
	for _, item := range l {
		m.put("- ", escapeMarkdown(item), "\n")
	}
}

func (m markdown) facts(facts Facts) {
	m.put("\n")
	for _, f := range facts {
		if f.Name == "" {
			m.put("  - ", escapeMarkdown(f.Value), "\n")
		} else {
			m.put("- **", escapeMarkdown(f.Name), ":** ", escapeMarkdown(f.Value), "\n")
		}
	}
}

func (m markdown) bars(b Bars) { _ = m.table(b.table(text.Number, blockBar)) }

func (m markdown) stream(s Stream) error { return m.numbered(s, escapeMarkdown, "", ". ", "\n") }

func (m markdown) table(t Table) error {
	row := func(cells []string) {
		for _, cell := range cells {
			m.put("| ", escapeMarkdown(cell), " ")
		}
		m.put("|\n")
	}
	m.put("\n")
	row(t.titles())
	for _, c := range t.Columns {
		if c.Numeric {
			m.put("|--:")
		} else {
			m.put("|---")
		}
	}
	m.put("|\n")
	for _, cells := range t.Rows {
		row(cells)
	}
	return nil
}
