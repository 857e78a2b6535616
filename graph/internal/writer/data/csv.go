package data

import (
	"context"
	"io"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/escape"
)

// CSV writes the edges of s as one table and its nodes as another. Nodes may be
// nil. A value that does not exist is an empty cell. CSV has no place for a
// caption, so the tables of an incomplete space end in a column "complete" that
// is false in every row.
func CSV(ctx context.Context, edges, nodes io.Writer, s *graph.Space, o Options) error {
	v := newView(s, o)
	headEnd, rowEnd := "\n", "\n"
	if !v.whole() {
		headEnd, rowEnd = ",complete\n", ",false\n"
	}
	if nodes != nil {
		if err := nodesCSV(newStream(ctx, nodes, v), headEnd, rowEnd); err != nil {
			return err
		}
	}
	out := newStream(ctx, edges, v)
	out.write([]byte("source,target,move,cost" + headEnd))
	out.writeEdges(0, edgeSyntax{between: ",", tail: func(dst []byte, name string, cost graph.Cost) []byte {
		dst = escape.AppendCSV(append(dst, ','), name)
		return append(cost.Append(append(dst, ',')), rowEnd...)
	}})
	return out.err
}

func nodesCSV(out *stream, headEnd, rowEnd string) error {
	fields, err := fieldsOf(out.view)
	if err != nil {
		return err
	}
	head := []byte("id")
	for _, f := range fields {
		head = escape.AppendCSV(append(head, ','), f.name)
	}
	out.write(append(head, headEnd...))
	out.writeNodes(0, nodeSyntax{
		end: rowEnd, escape: escape.AppendCSV[[]byte],
		around: func(int, field) (string, string) { return ",", "" },
	}.formatter(fields))
	return out.err
}
