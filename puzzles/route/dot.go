package route

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"github.com/stategraph/stategraph/graph"
)

// The limits are lower than for tables, since the parser keeps the whole syntax
// tree and recurses along chains and subgraphs.
const (
	mostDOTBytes  = 64 << 20
	mostDOTArrows = 2_000_000
	mostNesting   = 1000
)

func isDOT(path, content string) bool {
	if extension := strings.ToLower(filepath.Ext(path)); extension == ".dot" || extension == ".gv" {
		return true
	}
	opening := regexp.MustCompile(`(?is)^(\s|//[^\n]*\n|#[^\n]*\n|/\*.*?\*/)*(strict\s+)?(di)?graph\b[^\n]*\s*\{`)
	return opening.MatchString(content[:min(len(content), 1<<14)])
}

// attributes are those of a node or an edge that a map uses, as written.
type attributes struct {
	cost, weight, label, xlabel, dir, style string
	h, start, goal                          string
}

func (at attributes) with(list []*ast.Attr) attributes {
	for _, attr := range list {
		value := unquote(attr.Val)
		switch strings.ToLower(unquote(attr.Key)) {
		case "cost":
			at.cost = value
		case "weight":
			at.weight = value
		case "label":
			at.label = value
		case "xlabel":
			at.xlabel = value
		case "style":
			at.style = value
		case "dir":
			at.dir = strings.ToLower(value)
		case "h":
			at.h = value
		case "start":
			at.start = value
		case "goal":
			at.goal = value
		}
	}
	return at
}

func unquote(id string) string {
	if len(id) >= 2 && (id[0] == '"' || id[0] == '<') {
		id = strings.ReplaceAll(id[1:len(id)-1], `\"`, `"`)
	}
	return strings.TrimSpace(id)
}

// scope holds the defaults that node [...] and edge [...] have set.
type scope struct{ node, edge attributes }

type dotReader struct {
	*atlas
	numbers
	nodes  []attributes
	merged map[[2]int32]int // for a strict graph, the road between two places
}

// readDOT reads a graph whose edges have a cost, a weight or a numeric label,
// and whose nodes may have start=true, goal=true and an estimate h.
func readDOT(content string) (*atlas, error) {
	if strings.TrimSpace(content) == "" {
		return nil, errors.New("the file is empty; write a graph like digraph { S -> A [cost=2] }")
	}
	if len(content) > mostDOTBytes || strings.Count(content, "->")+strings.Count(content, "--") > mostDOTArrows || nesting(content) > mostNesting {
		return nil, errors.New("the DOT is over 64 MiB, 2,000,000 edges or 1,000 braces deep; give the map as rows of from, to and cost")
	}
	file, err := dot.ParseString(content + "\n")
	if err != nil {
		return nil, syntaxError(err)
	}
	if len(file.Graphs) != 1 {
		return nil, fmt.Errorf("there are %d graphs; keep one", len(file.Graphs))
	}
	d := dotReader{atlas: &atlas{labels: map[string]int32{}}}
	d.undirected = !file.Graphs[0].Directed
	if file.Graphs[0].Strict {
		d.merged = map[[2]int32]int{}
	}
	if _, err := d.readStatements(file.Graphs[0].Stmts, scope{}); err != nil {
		return nil, err
	}
	if len(d.names) == 0 {
		return nil, errors.New("the graph has no nodes; add edges like S -> A [cost=2]")
	}
	for place, at := range d.nodes {
		if err := d.readNode(int32(place), at); err != nil {
			return nil, fmt.Errorf("node %q: %w", d.names[place], err)
		}
	}
	return d.atlas, nil
}

// syntaxError rewords the parser's message, whose type is not exported.
func syntaxError(err error) error {
	place, fault, found := strings.Cut(err.Error(), ": error: ")
	if !found {
		return fmt.Errorf("not valid DOT: %w", err)
	}
	fault = strings.NewReplacer("graphx", "graph", "; got:", ", but found").Replace(fault)
	return fmt.Errorf("line %s is not valid DOT: %.300s", strings.Replace(place, ":", ", column ", 1), fault)
}

func nesting(content string) int {
	depth, deepest := 0, 0
	for _, b := range []byte(content) {
		switch b {
		case '{':
			depth++
			deepest = max(deepest, depth)
		case '}':
			depth = max(0, depth-1)
		}
	}
	return deepest
}

// readStatements returns the places that the statements mention.
func (d *dotReader) readStatements(statements []ast.Stmt, in scope) (places []int32, err error) {
	for _, statement := range statements {
		var mentioned []int32
		switch s := statement.(type) {
		case *ast.AttrStmt:
			switch s.Kind {
			case ast.NodeKind:
				in.node = in.node.with(s.Attrs)
			case ast.EdgeKind:
				in.edge = in.edge.with(s.Attrs)
			}
		case *ast.NodeStmt:
			if mentioned, err = d.readVertex(s.Node, in); err == nil {
				d.nodes[mentioned[0]] = d.nodes[mentioned[0]].with(s.Attrs)
			}
		case *ast.Subgraph:
			mentioned, err = d.readVertex(s, in)
		case *ast.EdgeStmt:
			mentioned, err = d.readEdges(s, in)
		}
		if err != nil {
			return nil, err
		}
		places = append(places, mentioned...)
	}
	return places, nil
}

func (d *dotReader) readVertex(vertex ast.Vertex, in scope) ([]int32, error) {
	if subgraph, ok := vertex.(*ast.Subgraph); ok {
		places, err := d.readStatements(subgraph.Stmts, in)
		seen := make(map[int32]bool, len(places))
		return slices.DeleteFunc(places, func(place int32) (repeat bool) {
			repeat, seen[place] = seen[place], true
			return repeat
		}), err
	}
	place, err := d.place(unquote(vertex.(*ast.Node).ID))
	if len(d.nodes) < len(d.names) {
		d.nodes = append(d.nodes, in.node)
	}
	return []int32{place}, err
}

// readEdges reads a chain such as A -> {B C} -> D.
func (d *dotReader) readEdges(chain *ast.EdgeStmt, in scope) ([]int32, error) {
	at := in.edge.with(chain.Attrs)
	tails, err := d.readVertex(chain.From, in)
	if err != nil {
		return nil, err
	}
	mentioned := slices.Clone(tails)
	for link := chain.To; link != nil; link = link.To {
		heads, err := d.readVertex(link.Vertex, in)
		if err != nil {
			return nil, err
		}
		for _, from := range tails {
			for _, to := range heads {
				if err := d.readEdge(road{from: from, to: to, twoWay: !link.Directed && !d.undirected}, at); err != nil {
					return nil, fmt.Errorf("the edge from %q to %q: %w", d.names[from], d.names[to], err)
				}
			}
		}
		tails, mentioned = heads, append(mentioned, heads...)
	}
	return mentioned, nil
}

func (d *dotReader) readEdge(r road, at attributes) (err error) {
	if strings.Contains(at.style, "invis") { // it only steers the layout
		return nil
	}
	cost := cmp.Or(at.cost, at.weight)
	if label := cmp.Or(at.label, at.xlabel); cost == "" && looksNumeric(strings.Trim(label, "()")) {
		cost = strings.Trim(label, "()")
	}
	if cost, err = d.read(cost); err != nil {
		return err
	}
	if !d.undirected && at.dir == "back" {
		r.from, r.to = r.to, r.from
	}
	r.twoWay = r.twoWay || !d.undirected && (at.dir == "both" || at.dir == "none")
	if d.merged != nil {
		ends := [2]int32{r.from, r.to}
		if d.undirected {
			slices.Sort(ends[:])
		}
		if earlier, ok := d.merged[ends]; ok {
			if cost != "" {
				d.roads[earlier].cost, err = graph.ParseCost(cost)
			}
			return err
		}
		d.merged[ends] = len(d.roads)
	}
	return d.addRoad(r, cost)
}

func (d *dotReader) readNode(place int32, at attributes) error {
	for _, mark := range []struct {
		value string
		list  *[]int32
	}{{at.start, &d.starts}, {at.goal, &d.goals}} {
		switch strings.ToLower(mark.value) {
		case "true", "yes", "1":
			*mark.list = append(*mark.list, place)
		case "", "false", "no", "0":
		default:
			return fmt.Errorf("start and goal are true or false, not %q", mark.value)
		}
	}
	if _, shared := d.labels[at.label]; shared {
		d.labels[at.label] = -1
	} else if at.label != "" {
		d.labels[at.label] = place
	}
	if at.h == "" {
		return nil
	}
	return d.addEstimate(place, at.h, &d.numbers)
}
