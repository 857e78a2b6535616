package dot

import (
	"strings"

	"github.com/emicklei/dot"

	"github.com/stategraph/stategraph/graph/internal/escape"
)

// quote returns s as a DOT string that Graphviz draws as it stands.
func quote(s string) dot.Literal { return dot.Literal(escape.AppendDOT(nil, s)) }

// tooltip is like quote for a tooltip, whose backslashes are expanded twice.
func tooltip(s string) dot.Literal { return quote(strings.ReplaceAll(s, `\`, `\\`)) }

// inHTML returns one printable line for an HTML label. Graphviz expands
// backslashes there too, and fails on a run of more than 16 KB.
func inHTML(s string) string {
	var b strings.Builder
	run := 0
	for _, r := range s {
		if i := strings.IndexRune(`\&"<>`, r); i >= 0 {
			b.WriteString([...]string{`\\`, "&amp;", "&quot;", "&lt;", "&gt;"}[i])
		} else {
			b.WriteRune(r)
		}
		run++
		if run%2000 == 0 {
			b.WriteByte('\n') // which Graphviz ignores
		}
	}
	return b.String()
}
