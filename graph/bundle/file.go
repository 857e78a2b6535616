// Package bundle writes the folder of a puzzle's standard figures and reports.
package bundle

import (
	"context"
	"io"

	"github.com/stategraph/stategraph/graph/internal/atomicfile"
)

// WriteFile writes one file whole or not at all. The writer is buffered, and fails
// once the context ends.
func WriteFile(ctx context.Context, path string, write func(io.Writer) error) error {
	return atomicfile.Write(ctx, path, write)
}

// NewWriter returns a writer that fails once the context ends, and whose errors name
// the destination, as those of [WriteFile] do.
func NewWriter(ctx context.Context, name string, w io.Writer) io.Writer {
	return atomicfile.NewWriter(ctx, name, w)
}

// Protect returns a context under which no file that this module writes replaces one of
// the inputs, by any path or link, nor an earlier output. The error is the one that
// writing output would then give, so that a program can refuse before its work; the
// other results are good even so.
//
// Abandon removes the temporary files of all unfinished writes under the context, and
// makes later writes fail. It is for a program that must exit while it is still writing.
func Protect(ctx context.Context, output string, inputs ...string) (_ context.Context, abandon func(), err error) {
	protected, abandon := atomicfile.Protect(ctx, inputs...)
	return protected, abandon, atomicfile.Check(protected, output)
}
