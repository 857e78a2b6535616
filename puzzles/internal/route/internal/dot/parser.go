package dot

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph/text"
)

const (
	maxEdges      = 2_000_000
	maxNesting    = 1000
	maxAttributes = 250 // of one node or edge, or one set of defaults
)

// Opens reports whether the source starts like a graph, up to its first brace.
func Opens(source string) bool {
	p := newParser(source)
	p.header()
	return p.err == nil
}

// Parse reads a file that holds one graph, by recursive descent. It builds no syntax tree.
func Parse(source string) (*Graph, error) {
	p := newParser(source)
	p.header()
	p.statements(&subgraph{}, defaults{})
	p.accept(";")
	if p.at("graph") || p.at("digraph") || p.at("strict") {
		p.fail("starts a second graph; keep one")
	}
	if p.token.kind != endOfFile {
		p.unexpected("the end of the file")
	}
	if p.err != nil {
		return nil, p.err
	}
	return &p.graph, nil
}

type parser struct {
	scanner
	graph    Graph
	strict   bool
	nodes    map[string]int32
	edges    map[edgeKey]int // those that a later statement can name again
	depth    int             // of subgraphs
	mentions []int32         // the nodes named inside subgraphs, in order
}

// edgeKey identifies an edge by its ends and its attribute "key".
type edgeKey struct {
	tail, head int32
	key        string
}

// defaults are what the statements node [...] and edge [...] have set.
type defaults struct{ node, edge []Attribute }

// subgraph is what lasts of a subgraph when it is opened again under its name.
type subgraph struct {
	defaults
	children map[string]*subgraph
	spans    [][2]int // its bodies, as ranges of parser.mentions
}

// operand is one side of an edge operator: a list of nodes, or a subgraph.
type operand struct {
	nodes    []int32
	subgraph *subgraph
}

func newParser(source string) *parser {
	p := &parser{scanner: scanner{source: source, line: 1}, nodes: map[string]int32{}, edges: map[edgeKey]int{}}
	p.advance()
	return p
}

func (p *parser) at(s string) bool { return p.token.kind == symbol && p.token.text == s }

func (p *parser) atID() bool { return p.token.kind >= bareID }

func (p *parser) accept(s string) bool {
	found := p.at(s)
	if found {
		p.advance()
	}
	return found
}

func (p *parser) expect(s string) {
	if !p.accept(s) {
		p.unexpected(fmt.Sprintf("%q", s))
	}
}

func (p *parser) unexpected(wanted string) {
	if p.token.kind == endOfFile {
		p.invalid("expected %s, but the file ends", wanted)
	} else {
		p.invalid("expected %s, but found %.40q", wanted, p.token.text)
	}
}

// id reads an ID, and joins strings that have + between them.
func (p *parser) id() token {
	id := p.token
	if !p.atID() {
		p.unexpected("a name, a number or a quoted string")
	}
	p.advance()
	if id.kind == bareID || !p.at("+") {
		return id
	}
	parts := []string{id.text}
	for p.accept("+") {
		if p.token.kind < quotedID {
			p.unexpected("a quoted string")
		}
		parts = append(parts, p.token.text)
		p.advance()
	}
	return token{quotedID, strings.Join(parts, "")}
}

func (p *parser) header() {
	p.strict = p.accept("strict")
	p.graph.Directed = p.accept("digraph")
	if !p.graph.Directed && !p.accept("graph") {
		p.unexpected(`"digraph" or "graph"`)
	}
	if p.atID() {
		p.graph.Name = p.id().text
	}
	if !p.at("{") {
		p.unexpected(`"{"`)
	}
}

// statements reads a body in braces, in which the subgraph's own defaults override the inherited.
func (p *parser) statements(in *subgraph, inherited defaults) {
	current := defaults{p.override(inherited.node, in.node), p.override(inherited.edge, in.edge)}
	p.expect("{")
	for p.token.kind != endOfFile && !p.at("}") {
		switch {
		case p.accept("graph"):
			p.requiredAttributes()
		case p.accept("node"):
			list := p.requiredAttributes()
			in.node, current.node = p.override(in.node, list), p.override(current.node, list)
		case p.accept("edge"):
			list := p.requiredAttributes()
			in.edge, current.edge = p.override(in.edge, list), p.override(current.edge, list)
		default:
			p.statement(in, current)
		}
		p.accept(";")
	}
	p.expect("}")
}

// statement reads name=value, or operands with edge operators between them and attributes after.
func (p *parser) statement(in *subgraph, current defaults) {
	chain := append(make([]operand, 0, 2), p.operand(in, current))
	for p.at("->") || p.at("--") {
		if p.graph.Directed && p.at("--") {
			p.invalid("a digraph's edges are written ->; add [dir=both] to one that runs both ways")
		} else if !p.graph.Directed && p.at("->") {
			p.invalid("a graph's edges are written --; for arrows, start the file with digraph")
		}
		p.advance()
		chain = append(chain, p.operand(in, current))
	}
	line := p.line
	if !p.at("[") {
		line -= strings.Count(p.source[len(strings.TrimRight(p.source[:p.start], " \t\n")):p.start], "\n")
	}
	list := p.attributes()
	if len(chain) == 1 {
		for _, n := range chain[0].nodes {
			p.graph.Nodes[n].own = p.override(p.graph.Nodes[n].own, list)
		}
	}
	for i := 1; i < len(chain); i++ {
		heads := p.members(chain[i])
		for _, tail := range p.members(chain[i-1]) {
			for j := 0; j < len(heads) && p.err == nil; j++ {
				p.addEdge(Edge{tail, heads[j], line, Attributes{list, current.edge}})
			}
		}
	}
}

// operand returns nothing for name=value, which is an attribute of the graph.
func (p *parser) operand(in *subgraph, current defaults) (o operand) {
	if p.at("subgraph") || p.at("{") {
		return operand{subgraph: p.subgraph(in, current)}
	}
	for more := true; more; more = p.accept(",") {
		id := p.id()
		if o.nodes == nil && p.accept("=") {
			p.id()
			return o
		}
		for range 2 { // a port and a compass point
			if p.accept(":") {
				p.id()
			}
		}
		o.nodes = append(o.nodes, p.node(id.text, current.node))
	}
	return o
}

func (p *parser) subgraph(parent *subgraph, inherited defaults) *subgraph {
	s := &subgraph{}
	if p.accept("subgraph") && p.atID() {
		name := p.id().text
		if parent.children == nil {
			parent.children = map[string]*subgraph{}
		}
		if known := parent.children[name]; known != nil {
			s = known
		}
		parent.children[name] = s
	}
	if p.depth == maxNesting {
		p.fail("is over %s braces deep; nest fewer subgraphs", text.Number(maxNesting))
		return s
	}
	first := len(p.mentions)
	p.depth++
	p.statements(s, inherited)
	p.depth--
	s.spans = append(s.spans, [2]int{first, len(p.mentions)})
	return s
}

// members returns a subgraph's nodes in the order of their creation, or a list as it stands.
func (p *parser) members(o operand) []int32 {
	if o.subgraph == nil {
		return o.nodes
	}
	var nodes []int32
	for _, span := range o.subgraph.spans {
		nodes = append(nodes, p.mentions[span[0]:span[1]]...)
	}
	slices.Sort(nodes)
	return slices.Compact(nodes)
}

// node returns the index of a node. Only a new one takes the defaults.
func (p *parser) node(id string, defaults []Attribute) int32 {
	n, known := p.nodes[id]
	if !known {
		n = int32(len(p.graph.Nodes))
		p.nodes[id] = n
		p.graph.Nodes = append(p.graph.Nodes, Node{id, Attributes{defaults: defaults}})
	}
	if p.depth > 0 {
		p.mentions = append(p.mentions, n)
	}
	return n
}

// addEdge adds an edge, unless it names an earlier one by its key or, in a strict
// graph, by its ends. That one then takes its attributes, but not the defaults.
func (p *parser) addEdge(e Edge) {
	id := edgeKey{tail: e.Tail, head: e.Head}
	if !p.graph.Directed {
		id = edgeKey{tail: min(e.Tail, e.Head), head: max(e.Tail, e.Head)}
	}
	ends := id
	if i := index(e.own, "key"); i >= 0 {
		id.key = e.own[i].Value
	}
	if p.strict || id.key != "" {
		if earlier, found := p.edges[id]; found {
			p.graph.Edges[earlier].own = p.override(p.graph.Edges[earlier].own, e.own)
			return
		}
		if _, found := p.edges[ends]; found { // a strict graph has no room for a second key
			return
		}
		p.edges[id] = len(p.graph.Edges)
	}
	if p.strict {
		p.edges[ends] = len(p.graph.Edges)
	}
	if len(p.graph.Edges) == maxEdges {
		p.fail("takes the DOT over %s edges; give the map as rows of from, to and cost", text.Number(maxEdges))
	}
	p.graph.Edges = append(p.graph.Edges, e)
}

func (p *parser) requiredAttributes() []Attribute {
	if !p.at("[") {
		p.unexpected(`"["`)
	}
	return p.attributes()
}

// attributes reads any number of lists in brackets.
func (p *parser) attributes() (list []Attribute) {
	for p.accept("[") {
		for p.atID() {
			name := p.id().text
			p.expect("=")
			value := p.id()
			if i := index(list, name); i >= 0 {
				list = slices.Delete(list, i, i+1)
			}
			list = p.bounded(append(list, Attribute{name, value.text, value.kind == htmlID}))
			if !p.accept(",") {
				p.accept(";")
			}
		}
		p.expect("]")
	}
	return list
}

func (p *parser) override(older, newer []Attribute) []Attribute {
	return p.bounded(override(older, newer))
}

func (p *parser) bounded(list []Attribute) []Attribute {
	if len(list) > maxAttributes {
		p.fail("has over %d attributes; remove those that a map does not need", maxAttributes)
	}
	return list
}
