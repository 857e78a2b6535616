package report

import (
	"bufio"
	"context"
	"io"
	"math/big"
	"strconv"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/document"
	"github.com/stategraph/stategraph/graph/internal/escape"
	"github.com/stategraph/stategraph/graph/internal/prose"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/graph/text"
)

// Listing is a report of solutions. It searches while it is written, so its Tally
// and its Stop are known only afterwards.
type Listing struct {
	*Report
	Tally search.Tally

	ctx       context.Context
	puzzle    graph.Puzzle
	solutions *search.Solutions
}

// Solutions reports the solutions, one to a line.
func Solutions(ctx context.Context, p graph.Puzzle, s *search.Solutions) *Listing {
	l := &Listing{ctx: ctx, puzzle: p, solutions: s, Tally: search.Tally{Count: new(big.Int)}}
	r := l.head()
	r.Add(document.Stream(l.lines), document.Later(func() []document.Block { return l.outcome("listed") }))
	r.JSON = l.listJSON
	l.Report = finish(r, nil)
	return l
}

// Count counts the solutions without listing them, and returns the [Listing.Outcome].
func (l *Listing) Count() *Report {
	if err := l.keep(l.solutions.Count(l.ctx)); err != nil {
		return &Report{Stop: err}
	}
	return l.Outcome()
}

// Outcome reports how many solutions were found, without the list.
func (l *Listing) Outcome() *Report {
	r := l.head()
	r.Add(l.outcome("found")...)
	r.JSON = func(w io.Writer) error {
		_, err := w.Write(l.appendOutcome([]byte("{\n")))
		return err
	}
	return finish(r, l.Stop)
}

func (l *Listing) head() *document.Document {
	s := l.solutions
	subject := "solutions"
	if s.Query.Shortest {
		subject = "shortest solutions"
	}
	if s.Query.MaxLength.IsSet() {
		subject += " of at most " + boundOf(s.Query.MaxLength)
	}
	return document.New(l.puzzle, subject)
}

// keep stores the outcome, and returns an error unless it only stopped the search.
func (l *Listing) keep(t search.Tally, err error) error {
	if l.Tally = t; graph.Stopped(err) {
		l.Stop, err = err, nil
	}
	return err
}

func (l *Listing) outcome(verb string) []document.Block {
	t, q := l.Tally, l.solutions.Query
	noun := "solution"
	if q.Shortest {
		noun = "shortest solution"
	}
	count := text.Number(t.Count) + " " + noun
	if t.Count.BitLen() != 1 {
		count += "s"
	}
	switch {
	case t.Proof != nil:
		return []document.Block{document.Paragraph("Unsolvable. " + prose.Proof(t.Proof))}
	case t.Complete:
		return []document.Block{document.Paragraph(count + " in all.")}
	case t.Count.Sign() == 0:
		return []document.Block{nothingFound(noun, q.MaxLength, l.Stop)}
	case l.Stop != nil:
		return []document.Block{document.Notice("Incomplete: " + count + " " + verb + ", then " + prose.Stop(l.Stop) + ".")}
	case t.Total != nil:
		return []document.Block{document.Notice("Incomplete: " + count + " " + verb + ". There are more: " + text.Number(t.Total) + " in all.")}
	case t.More:
		return []document.Block{document.Notice("Incomplete: " + count + " " + verb + ". There are more.")}
	}
	return []document.Block{document.Notice("Incomplete: " + count + " " + verb + ". Any of more than " + boundOf(q.MaxLength) + " are left out.")}
}

// trail is the text of a route, piece by piece. Routes that follow each other
// begin alike, so only the pieces that differ are made again.
type trail struct {
	graph *graph.Space
	piece func(dst []byte, from graph.NodeID, e graph.EdgeID) []byte
	cache map[graph.EdgeID][]byte
	text  []byte
	ends  []int // of the text after each move
}

func (t *trail) follow(route []graph.EdgeID, shared int) []byte {
	const mostCached = 1 << 16
	if t.ends == nil {
		t.ends, t.cache = []int{len(t.text)}, map[graph.EdgeID][]byte{}
	}
	t.ends = t.ends[:shared+1]
	t.text = t.text[:t.ends[shared]]
	for i := shared; i < len(route); i++ {
		piece, known := t.cache[route[i]]
		if !known {
			from := graph.NodeID(0)
			if i > 0 {
				from = t.graph.Target(route[i-1])
			}
			if piece = t.piece(nil, from, route[i]); len(t.cache) == mostCached {
				clear(t.cache)
			}
			t.cache[route[i]] = piece
		}
		t.text = append(t.text, piece...)
		t.ends = append(t.ends, len(t.text))
	}
	return t.text
}

func routeCost(g *graph.Space, route []graph.EdgeID) graph.Cost {
	var cost graph.Cost
	for _, e := range route {
		cost = cost.Plus(g.Cost(e))
	}
	return cost
}

func (l *Listing) lines(escape func(string) string, add func([]byte) error) error {
	g, weighted := l.solutions.Graph, l.puzzle.Describe().Weighted
	moves := trail{graph: g, piece: func(dst []byte, from graph.NodeID, e graph.EdgeID) []byte {
		return append(append(dst, "; "...), escape(g.MoveName(from, e))...)
	}}
	var line []byte
	return l.keep(l.solutions.List(l.ctx, func(route []graph.EdgeID, shared int) error {
		line = append(strconv.AppendInt(line[:0], int64(len(route)), 10), " moves"...)
		if len(route) == 1 {
			line = line[:len(line)-1]
		}
		if weighted {
			line = routeCost(g, route).Append(append(line, ", cost "...))
		}
		if len(route) == 0 {
			return add(append(line, ": the start is a goal"...))
		}
		line = append(append(line, ':'), moves.follow(route, shared)[1:]...)
		return add(line)
	}))
}

func (l *Listing) listJSON(w io.Writer) error {
	g, out := l.solutions.Graph, bufio.NewWriter(w)
	moves := trail{graph: g, piece: func(dst []byte, from graph.NodeID, e graph.EdgeID) []byte {
		return escape.AppendJSON(append(dst, ", "...), g.MoveName(from, e))
	}}
	states := trail{graph: g, text: escape.AppendJSON(nil, graph.Text(l.puzzle, l.puzzle.Start())),
		piece: func(dst []byte, _ graph.NodeID, e graph.EdgeID) []byte {
			return escape.AppendJSON(append(dst, ", "...), g.Text(g.Target(e)))
		}}
	line, separator := []byte("{\n  \"solutions\": ["), "\n"
	err := l.keep(l.solutions.List(l.ctx, func(route []graph.EdgeID, shared int) error {
		line = append(append(line, separator...), `    {"solvable": true, "length": `...)
		line = append(strconv.AppendInt(line, int64(len(route)), 10), `, "cost": `...)
		line = append(routeCost(g, route).Append(line), `, "states": [`...)
		line = append(append(line, states.follow(route, shared)...), `], "moves": [`...)
		if len(route) > 0 {
			line = append(line, moves.follow(route, shared)[2:]...)
		}
		_, err := out.Write(append(line, "]}"...))
		line, separator = line[:0], ",\n"
		return err
	}))
	if err != nil {
		return err
	}
	document.Writer{Writer: out}.Put(string(l.appendOutcome(append(line, "\n  ],\n"...))))
	return out.Flush()
}

// appendOutcome appends the last keys of the JSON object, and closes it.
func (l *Listing) appendOutcome(dst []byte) []byte {
	t, solvable := l.Tally, "null"
	if t.Count.Sign() > 0 || t.Proof != nil {
		solvable = strconv.FormatBool(t.Proof == nil)
	}
	dst = append(dst, `  "complete": `+strconv.FormatBool(t.Complete)+",\n"+`  "solvable": `+solvable+",\n"...)
	if t.Proof != nil {
		dst = append(escape.AppendJSON(append(dst, `  "reason": `...), prose.Proof(t.Proof)), ",\n"...)
	}
	return append(dst, `  "count": "`+t.Count.String()+"\"\n}\n"...)
}
