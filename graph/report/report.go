// Package report turns results into documents. A [Report] is built once, and
// each [Format] renders it.
package report

import (
	"bufio"
	"encoding/json"
	"io"
	"iter"

	"github.com/stategraph/stategraph/graph"
)

// Report is a document for people together with its JSON for programs. All its
// text is plain; the formats escape it.
type Report struct {
	Title  string
	Blocks []Block
	// JSON writes one object.
	JSON func(w io.Writer) error
}

// New begins a report on p, with its start and goal and the conventions that
// every report states. Further facts follow those.
func New(p graph.Puzzle, subject string, facts ...Fact) *Report {
	d := p.Describe()
	head := Facts{{"Start", graph.Text(p, p.Start())}, {"Goal", d.Goal}}
	if d.Goal == "" {
		head[1].Value = "none"
	}
	for _, note := range d.Notes {
		head = append(head, Fact{"Note", note})
	}
	return &Report{Title: d.Title() + ": " + subject, Blocks: []Block{append(head, facts...)}}
}

// Add appends blocks.
func (r *Report) Add(blocks ...Block) { r.Blocks = append(r.Blocks, blocks...) }

// JSONOf returns a Report.JSON that writes v.
func JSONOf[T any](v T) func(io.Writer) error {
	return func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		return encoder.Encode(v)
	}
}

// Block is a part of a Report: one of the types below.
type Block interface{ block() }

type (
	// Heading begins a section.
	Heading string
	// Paragraph is running text.
	Paragraph string
	// Notice is a paragraph that must not be missed, such as what was left out.
	Notice string
	// List is a list of points.
	List []string
	// Facts are named values.
	Facts []Fact
	// Later makes blocks when the ones before it have been written.
	Later func() []Block
)

// Fact is a named value.
type Fact struct{ Name, Value string }

// Table is rows under a header.
type Table struct {
	Columns []Column
	// Rows may make each row as it is asked for, so that a long table is never
	// held. A format may go through them twice.
	Rows iter.Seq2[int, []string]
	// Joined, if not nil, says of each row whether it continues the one above.
	Joined []bool
	// ToFillIn asks for room to write in by hand.
	ToFillIn bool
	// Picture, if not nil, draws a row's state in the formats that can show it.
	Picture func(row int) (graph.Picture, error)
}

// Column describes a column of a Table.
type Column struct {
	Title   string
	Numeric bool // aligned right
	Long    bool // may be wrapped where the page is narrow
}

// Bars is a bar chart.
type Bars struct {
	Label, Value string // the titles of the two columns
	Bars         []Bar
}

// Bar is one bar of a chart.
type Bar struct {
	Label string
	Value int64
}

// Stream is a numbered list too long to hold. It calls add with each item, which
// it has passed through escape, piece by piece, so that it can reuse the pieces.
type Stream func(escape func(string) string, add func(item []byte) error) error

func (Heading) block()   {}
func (Paragraph) block() {}
func (Notice) block()    {}
func (List) block()      {}
func (Facts) block()     {}
func (Later) block()     {}
func (Table) block()     {}
func (Bars) block()      {}
func (Stream) block()    {}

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
