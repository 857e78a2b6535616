package data_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/builtin"
	"github.com/stategraph/stategraph/graph/internal/writer/data"
)

// loaded is what testdata/load.py finds in one file with one library.
type loaded struct {
	Nodes, Edges int
	Cost         float64 // of all edges
	Complete     bool
	States       []string
	Moves        []string // sorted
	// Wrong names each node whose depth or distance is not what the library computes.
	Wrong []string
}

// pythonWithLibraries prefers the system's Python, which has the system's packages.
func pythonWithLibraries(t *testing.T) string {
	for _, python := range []string{"/usr/bin/python3", "python3"} {
		if exec.Command(python, "-c", "import networkx, igraph").Run() == nil {
			return python
		}
	}
	t.Skip("no Python with networkx and igraph")
	return ""
}

func TestNetworkxAndIgraphLoadEveryFormat(t *testing.T) {
	python, dir := pythonWithLibraries(t), t.TempDir()
	spaces := map[string]*graph.Space{
		"wolves":      explore(t, builtin.Open("wolves"), graph.Options{}),
		"sliding":     explore(t, builtin.Open("sliding", "size=2x3"), graph.Options{}),
		"awkward":     explore(t, newAwkward(), graph.Options{}),
		"cut":         explore(t, builtin.Open("wolves"), graph.Options{Depth: graph.AtMost(11)}),
		"unreachable": explore(t, builtin.Open("wolves"), graph.Options{Unreachable: true}),
		"dfs":         grow(t, builtin.Open("farmer"), graph.DepthFirst).Space,
		"bfs":         grow(t, builtin.Open("wolves"), graph.BreadthFirst).Space,
	}
	arguments, want := []string{"testdata/load.py"}, map[string]loaded{}
	for name, s := range spaces {
		for extension, content := range writeAll(t, s, data.Options{}) {
			if err := os.WriteFile(filepath.Join(dir, name+extension), []byte(content), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		arguments = append(arguments, filepath.Join(dir, name))
		for _, reader := range []string{"networkx graphml", "igraph graphml", "networkx json", "networkx csv"} {
			want[name+" "+reader] = expected(s)
		}
	}
	command := exec.Command(python, arguments...)
	command.Stderr = t.Output()
	output, err := command.Output()
	var got map[string]loaded
	if err == nil {
		err = json.Unmarshal(output, &got)
	}
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func expected(s *graph.Space) loaded {
	l := loaded{Nodes: s.Len(), Edges: s.EdgeCount(), Complete: s.Complete(), Wrong: []string{}}
	for n := range graph.NodeID(s.Len()) {
		l.States = append(l.States, s.Text(n))
		for e, end := s.Out(n); e < end; e++ {
			l.Moves, l.Cost = append(l.Moves, s.MoveName(n, e)), l.Cost+s.Cost(e).Float()
		}
	}
	slices.Sort(l.Moves)
	return l
}

func TestGraphvizReadsPlainDOT(t *testing.T) {
	if _, err := exec.LookPath("dot"); err != nil {
		t.Skip("no Graphviz")
	}
	s := explore(t, newAwkward(), graph.Options{})
	command := exec.Command("dot", "-Tsvg")
	command.Stdin = strings.NewReader(writeAll(t, s, data.Options{})[".dot"])
	output, err := command.CombinedOutput()
	var drawing struct {
		Groups []struct {
			Class string   `xml:"class,attr"`
			Texts []string `xml:"text"`
		} `xml:"g>g"`
	}
	if err == nil {
		err = xml.Unmarshal(output, &drawing)
	}
	if err != nil || !bytes.HasPrefix(output, []byte("<?xml")) {
		t.Fatalf("%v\n%s", err, output)
	}
	var labels, moves []string
	for _, g := range drawing.Groups {
		if drawn := strings.Join(g.Texts, "\n"); g.Class == "edge" {
			moves = append(moves, drawn)
		} else {
			labels = append(labels, drawn)
		}
	}
	want := expected(s)
	for i, state := range want.States {
		want.States[i] = "at " + state
	}
	if diff := cmp.Diff([][]string{want.States, want.Moves}, [][]string{labels, moves}, cmpopts.SortSlices(strings.Compare)); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}
