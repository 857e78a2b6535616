// Package bundle writes the folder of a puzzle's standard figures and reports.
package bundle

import (
	"context"
	"io"

	"github.com/stategraph/stategraph/graph/atomicfile"
)

// WriteFile writes one file whole or not at all. The writer is buffered, and fails
// once the context ends.
func WriteFile(ctx context.Context, path string, write func(io.Writer) error) error {
	return atomicfile.Write(ctx, path, write)
}
