// Package dot reads the DOT language into the nodes, edges and attributes that
// Graphviz would make of it.
package dot

import (
	"html"
	"iter"
	"slices"
	"strings"
)

// Graph lists nodes and edges in the order of their creation. Subgraphs have
// had their effect on both, and are gone.
type Graph struct {
	Name     string
	Directed bool
	Nodes    []Node
	Edges    []Edge
}

// Node is a node and the attributes that it has at the end of the file.
type Node struct {
	ID string
	Attributes
}

// Edge joins two nodes, given as indices into Graph.Nodes.
type Edge struct {
	Tail, Head int32
	Line       int // where the edge's statement ends
	Attributes
}

// Attribute is a name and its value, without quotes.
type Attribute struct {
	Name, Value string
	isHTML      bool
}

// Attributes are those of one node or edge. Both lists are shared, and never changed.
type Attributes struct{ own, defaults []Attribute }

// All yields each attribute that has a value, once.
func (a Attributes) All() iter.Seq[Attribute] {
	return func(yield func(Attribute) bool) {
		for i, list := range [...][]Attribute{a.own, a.defaults} {
			for _, attribute := range list {
				overridden := i > 0 && index(a.own, attribute.Name) >= 0
				if attribute.Value != "" && !overridden && !yield(attribute) {
					return
				}
			}
		}
	}
}

// Get returns the attribute of that name in any letter case, and whether it is set.
func (a Attributes) Get(name string) (Attribute, bool) {
	for _, list := range [...][]Attribute{a.own, a.defaults} {
		if i := index(list, name); i >= 0 {
			return list[i], true
		}
	}
	return Attribute{}, false
}

// Text returns the [Attribute.Text] of the attribute of that name, or "".
func (a Attributes) Text(name string) string {
	attribute, _ := a.Get(name)
	return attribute.Text()
}

// Text returns the value as a label shows it: without HTML tags, and with
// entities and line breaks decoded. Escapes that stand for a name, such as \N, stay.
func (a Attribute) Text() string {
	s := a.Value
	if a.isHTML {
		s = stripTags(s)
	}
	if strings.Contains(s, `\`) {
		s = strings.NewReplacer(`\\`, `\`, `\n`, "\n", `\l`, "\n", `\r`, "\n").Replace(s)
	}
	return strings.TrimSpace(html.UnescapeString(s))
}

// stripTags puts a line break in place of <br/> and after each table cell.
func stripTags(s string) string {
	var plain strings.Builder
	for s != "" {
		var before, tag string
		before, s, _ = strings.Cut(s, "<")
		tag, s, _ = strings.Cut(s, ">")
		plain.WriteString(strings.ReplaceAll(before, "\n", ""))
		if tag := strings.ToLower(tag); strings.HasPrefix(tag, "br") || tag == "/td" {
			plain.WriteByte('\n')
		}
	}
	return plain.String()
}

func index(list []Attribute, name string) int {
	return slices.IndexFunc(list, func(a Attribute) bool { return len(a.Name) == len(name) && strings.EqualFold(a.Name, name) })
}

// override returns the attributes of both lists, with the newer value where both have one.
func override(older, newer []Attribute) []Attribute {
	if len(older) == 0 {
		return newer
	}
	if len(newer) == 0 {
		return older
	}
	kept := slices.DeleteFunc(slices.Clone(older), func(a Attribute) bool { return index(newer, a.Name) >= 0 })
	return append(kept, newer...)
}
