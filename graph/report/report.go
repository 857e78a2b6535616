// Package report turns results into documents. A [Report] is built once, and
// each [Format] renders it.
package report

import (
	"io"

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
