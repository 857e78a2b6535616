package document

import (
	"bytes"
	"encoding/json"
	"io"

	"github.com/stategraph/stategraph/graph/internal/escape"
)

// JSONOf returns a Document.JSON that writes v.
func JSONOf[T any](v T) func(io.Writer) error {
	return func(w io.Writer) error {
		var encoded bytes.Buffer
		encoder := json.NewEncoder(&encoded)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		if err := encoder.Encode(v); err != nil {
			return err
		}
		_, err := w.Write(escape.JSONControls(encoded.Bytes()))
		return err
	}
}
