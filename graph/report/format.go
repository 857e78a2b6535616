package report

import (
	"bufio"
	"io"
	"strconv"
)

// Format is a way to write a Report.
type Format struct {
	Name      string
	Extension string
	// Write writes r. Only the text format has a use for colour.
	Write func(w io.Writer, r *Report, colour bool) error
}

// Formats lists the formats, the default first.
func Formats() []Format {
	return []Format{
		{"text", ".txt", Text},
		{"markdown", ".md", func(w io.Writer, r *Report, _ bool) error { return Markdown(w, r) }},
		{"latex", ".tex", func(w io.Writer, r *Report, _ bool) error { return LaTeX(w, r) }},
		{"json", ".json", func(w io.Writer, r *Report, _ bool) error { return r.JSON(w) }},
		{"csv", ".csv", func(w io.Writer, r *Report, _ bool) error { return CSV(w, r) }},
	}
}

// renderer is a format for people. Its writer keeps the first error for Flush.
type renderer interface {
	begin(title string)
	heading(Heading)
	paragraph(Paragraph)
	notice(Notice)
	list(List)
	facts(Facts)
	table(Table) error
	bars(Bars)
	stream(Stream) error
	end()
}

func render(w *bufio.Writer, to renderer, r *Report) error {
	to.begin(r.Title)
	if err := renderBlocks(to, r.Blocks); err != nil {
		return err
	}
	to.end()
	return w.Flush()
}

func renderBlocks(to renderer, blocks []Block) (err error) {
	for _, block := range blocks {
		switch b := block.(type) {
		case Heading:
			to.heading(b)
		case Paragraph:
			to.paragraph(b)
		case Notice:
			to.notice(b)
		case List:
			to.list(b)
		case Facts:
			to.facts(b)
		case Bars:
			to.bars(b)
		case Table:
			err = to.table(b)
		case Stream:
			err = to.stream(b)
		case Later:
			err = renderBlocks(to, b())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// page is a writer that keeps its first error for Flush.
type page struct{ *bufio.Writer }

func (p page) put(parts ...string) {
	for _, part := range parts {
		_, _ = p.WriteString(part)
	}
}

// numbered writes a Stream with each item's number before it.
func (p page) numbered(s Stream, escape func(string) string, before, between, after string) error {
	var n int64
	return s(escape, func(item []byte) error {
		if n++; n == 1 {
			p.put("\n")
		}
		line := strconv.AppendInt(append(p.AvailableBuffer(), before...), n, 10)
		_, err := p.Write(append(append(append(line, between...), item...), after...))
		return err
	})
}
