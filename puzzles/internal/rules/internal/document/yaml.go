package document

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/source"
)

// reader walks the nodes of one file. It keeps the first fault, after which its
// methods give results that have no meaning.
type reader struct {
	file    *source.File
	lines   []string
	inLists map[*yaml.Node]bool // the scalars within [ ] or { }
	room    int                 // for text and nodes, which aliases multiply
	err     error
}

// newReader parses the YAML, and returns its root with the aliases resolved.
func newReader(file *source.File) (r *reader, root *yaml.Node) {
	const mostExpanded = 4 << 20
	r = &reader{file: file, lines: strings.Split(file.Text, "\n"), inLists: map[*yaml.Node]bool{}, room: mostExpanded}
	var first, second yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(withoutVersion(file.Text)))
	err := decoder.Decode(&first)
	if err == nil {
		err = decoder.Decode(&second)
	}
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		r.err = r.explain(err)
	case len(first.Content) == 0 || isEmpty(first.Content[0]):
		r.fail(nil, `the file is empty; write state and moves, or copy the source of a built-in puzzle such as jugs`)
	case len(second.Content) > 0 && !isEmpty(second.Content[0]):
		r.fail(&second, "a second document begins here; keep one puzzle in a file, and remove the ---")
	default:
		root = r.resolve(first.Content[0], 0)
	}
	if r.err != nil {
		return r, nil
	}
	return r, root
}

// withoutVersion turns a %YAML 1.2 directive into a comment. The parser reads that
// version, but takes only 1.1 in the directive.
func withoutVersion(file string) string {
	offset := 0
	for line := range strings.Lines(file) {
		words := strings.Fields(line)
		switch {
		case len(words) >= 2 && words[0] == "%YAML" && words[1] == "1.2":
			return file[:offset] + "#" + file[offset+1:]
		case len(words) > 0 && !strings.ContainsAny(words[0][:1], "#%"):
			return file
		}
		offset += len(line)
	}
	return file
}

// resolve replaces the aliases within n, and refuses tags.
func (r *reader) resolve(n *yaml.Node, depth int) *yaml.Node {
	const mostDepth = 100
	if n.Kind == yaml.AliasNode {
		n = n.Alias
	}
	r.room -= 1 + len(n.Value)
	switch {
	case r.room < 0:
		r.fail(n, "the aliases make this file too large; use for, or define, in their place")
	case depth > mostDepth:
		r.fail(n, "this is nested more than %d deep, or contains itself; flatten it", mostDepth)
	case n.Style&yaml.TaggedStyle != 0 && n.Tag != "!!str", n.Tag == "!":
		r.fail(n, "YAML reads a value that starts with ! as a tag; write not for !, or put the value in quotes")
	}
	for i := 0; i < len(n.Content) && r.err == nil; i++ {
		n.Content[i] = r.resolve(n.Content[i], depth+1)
		if n.Style&yaml.FlowStyle != 0 {
			r.inLists[n.Content[i]] = true
		}
	}
	return n
}

// fail records a fault at a node, or with nil at the file's start.
func (r *reader) fail(n *yaml.Node, format string, args ...any) {
	if r.err != nil {
		return
	}
	e := &source.Error{File: r.file, Line: 1, Column: 1, Message: fmt.Sprintf(format, args...)}
	r.err = e
	if n != nil {
		e.Line, e.Column = n.Line, n.Column
	}
}

// snippet returns a node's text and place.
func (r *reader) snippet(n *yaml.Node) *source.Snippet {
	s := &source.Snippet{File: r.file, Line: n.Line, Column: n.Column, Text: n.Value}
	switch {
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 && n.Value != "":
		s.Line, s.Column = n.Line+1, 1
	case isQuoted(n):
		s.Column++
	}
	s.Advice = func() string { return r.advice(n) }
	return s
}

func isQuoted(n *yaml.Node) bool { return n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 }

func isPlain(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Style == 0 }

func isEmpty(n *yaml.Node) bool { return isPlain(n) && n.Value == "" }

// scalar returns the text of a node that must be one, or nil.
func (r *reader) scalar(n *yaml.Node) *source.Snippet {
	switch {
	case n == nil:
	case isEmpty(n):
		r.fail(n, noValue)
	case n.Kind == yaml.ScalarNode:
		return r.snippet(n)
	case n.Style&yaml.FlowStyle != 0:
		r.fail(n, "%s", startsWith(map[yaml.Kind]byte{yaml.SequenceNode: '[', yaml.MappingNode: '{'}[n.Kind]))
	case n.Kind == yaml.SequenceNode:
		r.fail(n, "this is a list, where one text is wanted; remove each -, and write | after the key for several lines")
	default:
		r.fail(n, holdsColon)
	}
	return nil
}

// prose is scalar for a text that would still make sense if a comment cut it short.
func (r *reader) prose(n *yaml.Node) *source.Snippet {
	if n != nil && isPlain(n) && len(n.LineComment) > 1 && strings.ContainsAny(n.LineComment[1:2], "{0123456789") {
		r.fail(n, holdsHash)
	}
	return r.scalar(n)
}

type entry struct{ key, value *yaml.Node }

// comment returns the comment on the entry's line.
func (e entry) comment() string {
	return strings.TrimSpace(strings.TrimLeft(e.key.LineComment+e.value.LineComment, "#"))
}

// entries returns those of a map. What and example are for messages.
func (r *reader) entries(n *yaml.Node, what, example string) (entries []entry) {
	if n == nil || isEmpty(n) {
		return nil
	}
	if n.Kind != yaml.MappingNode {
		r.fail(n, "%s must be a map; write lines like %q, with a space after the colon", what, example)
		return nil
	}
	lines := map[string]int{}
	for pair := range slices.Chunk(n.Content, 2) {
		key := pair[0]
		if line, repeated := lines[key.Value]; repeated {
			r.fail(key, "the key %q is repeated, from line %d; remove or rename one, or begin a new rule with -", key.Value, line)
		} else if isPlain(key) && key.Value == "<<" {
			r.fail(key, "there are no merge keys; write the keys out, or alias a whole value")
		}
		r.scalar(key)
		lines[key.Value], entries = key.Line, append(entries, entry{key, pair[1]})
	}
	return entries
}

// fields returns the values of a map with fixed keys.
func (r *reader) fields(n *yaml.Node, s section) map[string]*yaml.Node {
	fields, keys := map[string]*yaml.Node{}, s.keys()
	for _, e := range r.entries(n, s.noun, keys[0]+": ...") {
		switch key := e.key.Value; {
		case slices.Contains(keys, key):
			fields[key] = e.value
		case r.inLists[e.key] && isEmpty(e.value):
			r.fail(e.key, "unknown key %q in %s; within { }, a value that holds a comma needs quotes", key, s.noun)
		default:
			r.fail(e.key, "unknown key %q in %s; %s", key, s.noun, text.Suggest(key, keys))
		}
	}
	for key := range strings.FieldsSeq(s.required) {
		if fields[key] == nil {
			r.fail(n, "%s needs the key %q; add it", s.noun, key)
		}
	}
	return fields
}
