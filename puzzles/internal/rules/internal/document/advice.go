package document

import (
	"errors"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/source"
)

// What YAML makes of text that looks plain, and the cures.
const (
	quoteIt    = "put the whole value in quotes, or write | after the key and the value on the next line"
	holdsColon = `a value that holds ": " needs quotes in YAML; ` + quoteIt
	holdsHash  = `a value that holds " #" needs quotes, since YAML reads the rest as a comment; ` + quoteIt
	noValue    = "there is no value here; write one, in quotes if it starts with #"
)

func startsWith(first byte) string {
	return fmt.Sprintf("a value that starts with %c needs quotes in YAML; %s", first, quoteIt)
}

// advice returns the cure for a syntax error in a scalar that YAML may have cut
// or folded, or "".
func (r *reader) advice(n *yaml.Node) string {
	switch {
	case r.inLists[n] && isPlain(n):
		return "YAML splits a value that starts with [ or { at its commas, so it needs quotes: " + quoteIt
	case isPlain(n) && n.LineComment != "" && strings.Count(n.Value, `"`)%2+strings.Count(n.Value, "'")%2 > 0:
		return holdsHash
	case n.Style&yaml.FoldedStyle != 0, isPlain(n) && !strings.Contains(r.line(n.Line), n.Value):
		return "YAML joins these lines into one, so write | after the key to keep them apart"
	}
	return ""
}

func (r *reader) line(number int) string { return r.lines[max(1, min(number, len(r.lines)))-1] }

// explain turns the YAML library's error into one with a place and a cure.
func (r *reader) explain(err error) error {
	e := &source.Error{File: r.file, Line: 1, Column: 1}
	cause, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		cause = &yaml.LoadError{Message: err.Error()}
	}
	at := cause.Mark
	switch {
	case at.Line == 0: // a bad character has only an offset
		at.Line = 1 + strings.Count(r.file.Text[:min(at.Index, len(r.file.Text))], "\n")
	case cause.ContextMark.Line > 0 && (strings.Contains(cause.ContextMsg, "flow") ||
		strings.Contains(cause.ContextMsg, "quoted") || strings.Contains(cause.ContextMsg, "simple key")):
		at = cause.ContextMark // where what was left open begins
	}
	e.Line, e.Column = min(at.Line, len(r.lines)), max(at.Column, 1)
	e.Message = fmt.Sprintf("bad YAML (%s): %s", cause.Message, r.cure(e.Line, cause.Message))
	return e
}

// cure guesses from a line why YAML refused it.
func (r *reader) cure(number int, complaint string) string {
	line := r.line(number)
	content := strings.TrimLeft(line, " \t-")
	_, value, hasKey := strings.Cut(content, ": ")
	value = strings.TrimSpace(value)
	switch {
	case strings.Contains(line[:len(line)-len(content)], "\t"):
		return "a tab cannot indent a line; use spaces"
	case strings.ContainsAny(r.line(number-1)+line, "\u00a0\u3000："):
		return "this line or the one above holds a no-break space, or a wide space or colon; type plain ones"
	case strings.HasPrefix(content, "```"):
		return "this is a Markdown fence; remove the ``` lines"
	case strings.Contains(complaint, "control characters"):
		return "the line holds a control character; remove it"
	case strings.Contains(complaint, "escape"):
		return `a backslash is special within double quotes; use single quotes`
	case strings.HasPrefix(value, "{") && strings.Contains(value, ": "):
		return "within { }, a value that holds a comma or a bracket needs quotes; add them, or give each key a line of its own"
	case value != "" && strings.ContainsAny(value[:1], "[{!*&%@`\"'|>,"):
		return startsWith(value[0]) + ", and check that its brackets and quotes are closed"
	case strings.Contains(value, ": ") || strings.HasSuffix(value, ":"):
		return holdsColon
	case !hasKey && !strings.HasSuffix(content, ":"):
		return `this is not a line like "key: value"; put a space after the colon, or | after the key above for several lines of code`
	}
	return "the line does not fit its neighbours; indent it as far as the keys that it belongs with"
}
