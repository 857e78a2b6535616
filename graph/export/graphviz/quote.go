package graphviz

import (
	"strings"

	"github.com/emicklei/dot"
)

// Graphviz reads users' text in three ways. It expands entities and backslashes
// in all of them, and fails on a run of more than 16 KB.
const longestRun = 2_000 // characters, before escaping

// quote returns s as a DOT string that Graphviz draws as it stands.
func quote(s string) dot.Literal { return dot.Literal(`"` + escape(s, `\"`, `\n`, "\\\n") + `"`) }

// tooltip is like quote for a tooltip, whose backslashes are expanded twice.
func tooltip(s string) dot.Literal { return quote(strings.ReplaceAll(s, `\`, `\\`)) }

// inHTML returns one line of text for an HTML label.
func inHTML(s string) string {
	return strings.NewReplacer("<", "&lt;", ">", "&gt;").Replace(escape(s, "&quot;", " ", "\n"))
}

// escape writes a pause, which Graphviz ignores, after each long run.
func escape(s, quotationMark, newline, pause string) string {
	var b strings.Builder
	run := 0
	for _, r := range s {
		switch r {
		case '\\':
			b.WriteString(`\\`)
		case '&':
			b.WriteString("&amp;")
		case '"':
			b.WriteString(quotationMark)
		case '\n':
			b.WriteString(newline)
		default:
			b.WriteRune(r)
		}
		if run++; run%longestRun == 0 {
			b.WriteString(pause)
		}
	}
	return b.String()
}
