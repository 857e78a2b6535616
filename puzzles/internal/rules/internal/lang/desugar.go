package lang

import (
	"slices"
	"strings"
	"unicode/utf8"

	"go.starlark.net/syntax"

	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/source"
)

// code is a text for the parser, and where it came from.
type code struct {
	snippet *source.Snippet
	written string
	offset  int // of written within the snippet, in characters

	text       string // written, with the edits
	edits      []edit
	marks      map[[2]int32]bool // by line and column in text
	generators map[*syntax.Comprehension]bool
}

func newCode(s *source.Snippet, written string, offset int) *code {
	c := &code{snippet: s, written: written, offset: offset, text: written, edits: editsOf(written)}
	if c.edits == nil {
		return c
	}
	c.marks, c.generators = map[[2]int32]bool{}, map[*syntax.Comprehension]bool{}
	var edited strings.Builder
	position, from := [2]int32{1, 1}, 0
	write := func(s string) {
		edited.WriteString(s)
		for _, r := range s {
			position[1]++
			if r == '\n' {
				position = [2]int32{position[0] + 1, 1}
			}
		}
	}
	for _, e := range c.edits {
		write(written[min(from, e.at):e.at])
		if e.marked {
			c.marks[position] = true
		}
		write(e.inserted)
		from = max(from, e.at+e.removed)
	}
	write(written[from:])
	c.text = edited.String()
	return c
}

// writtenAt returns the offset in written that an offset in text comes from.
func (c *code) writtenAt(offset int) int {
	growth := 0
	for _, e := range c.edits {
		start := e.at + growth
		if offset < start+len(e.inserted) {
			return min(offset-growth, e.at)
		}
		growth += len(e.inserted) - e.removed
	}
	return min(offset-growth, len(c.written))
}

// byteAt returns the offset in text of a position. The zero position is its start.
func (c *code) byteAt(p syntax.Position) int {
	offset := 0
	for line := int32(1); line < p.Line && strings.Contains(c.text[offset:], "\n"); line++ {
		offset += strings.IndexByte(c.text[offset:], '\n') + 1
	}
	for range p.Col - 1 {
		_, size := utf8.DecodeRuneInString(c.text[offset:])
		offset += size
	}
	return offset
}

// errorAt returns an error at an offset in text.
func (c *code) errorAt(offset int, message string) error {
	return c.snippet.ErrorAt(c.offset+utf8.RuneCountInString(c.written[:c.writtenAt(offset)]), message)
}

// takeMark reports whether a position is marked, once.
func (c *code) takeMark(p syntax.Position) bool {
	marked := c.marks[[2]int32{p.Line, p.Col}]
	delete(c.marks, [2]int32{p.Line, p.Col})
	return marked
}

// desugar completes in the tree what the edits began. A chain of comparisons shares its middle
// operands, and evaluates them twice, which no expression can tell.
func (c *code) desugar(root syntax.Node) error {
	var chains []*syntax.BinaryExpr
	var stray *syntax.Comprehension
	syntax.Walk(root, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.File:
			n.Stmts = c.desugarAssignments(n.Stmts)
		case *syntax.IfStmt:
			n.True, n.False = c.desugarAssignments(n.True), c.desugarAssignments(n.False)
		case *syntax.ForStmt:
			n.Body = c.desugarAssignments(n.Body)
		case *syntax.BinaryExpr:
			if n.Op == syntax.STAR && c.takeMark(n.OpPos) {
				n.Op = syntax.STARSTAR
			} else if n.Op == syntax.AND && c.takeMark(n.OpPos) {
				chains = append(chains, n)
			}
		case *syntax.CallExpr:
			c.desugarCall(n)
		case *syntax.Comprehension:
			if c.takeMark(n.Lbrack) && stray == nil {
				stray = n
			}
		case *syntax.WhileStmt: // which Walk may not know, and checkSubset refuses
			return false
		}
		return true
	})
	if stray != nil {
		return place{c, stray.Lbrack}.errorf("only %s take a bare comprehension; put this one in square brackets",
			text.Series(strings.Fields(generatorUsers), "and"))
	}
	for _, chain := range chains {
		before, _ := chain.X.(*syntax.BinaryExpr)
		if before != nil && before.Op == syntax.AND {
			before, _ = before.Y.(*syntax.BinaryExpr)
		}
		after, _ := chain.Y.(*syntax.BinaryExpr)
		if before == nil || after == nil {
			return place{c, chain.OpPos}.errorf("this comparison is not understood; add brackets")
		}
		after.X = before.Y
	}
	return nil
}

// generatorUsers use up a generator at once, so that it cannot see later assignments.
const generatorUsers = "all any sum min max next sorted list tuple join"

func (c *code) desugarCall(call *syntax.CallExpr) {
	name, _ := call.Fn.(*syntax.Ident)
	if method, ok := call.Fn.(*syntax.DotExpr); ok {
		name = method.Name
		if module, ok := method.X.(*syntax.Ident); ok && module.Name == "math" && name.Name == "sqrt" {
			call.Fn = name
		}
	}
	if name == nil || len(call.Args) == 0 || len(c.marks) == 0 || !slices.Contains(strings.Fields(generatorUsers), name.Name) {
		return
	}
	if items, ok := unparen(call.Args[0]).(*syntax.Comprehension); ok && c.takeMark(items.Lbrack) {
		c.generators[items] = true
	}
}

// desugarAssignments completes `a **= b`, and turns `a = b = c` into `v = c; a = v; b = v`.
func (c *code) desugarAssignments(statements []syntax.Stmt) (all []syntax.Stmt) {
	var waiting []*syntax.AssignStmt
	for _, statement := range statements {
		s, isAssignment := statement.(*syntax.AssignStmt)
		switch marked := isAssignment && c.takeMark(s.OpPos); {
		case marked && s.Op == syntax.EQ:
			waiting = append(waiting, s)
			continue
		case marked:
			s.Op, s.RHS = syntax.EQ, &syntax.BinaryExpr{X: s.LHS, OpPos: s.OpPos, Op: syntax.STARSTAR, Y: s.RHS}
		case isAssignment && waiting != nil:
			value := &syntax.Ident{NamePos: syntax.Start(s.RHS), Name: "the value assigned"}
			all = append(all, &syntax.AssignStmt{OpPos: s.OpPos, Op: syntax.EQ, LHS: value, RHS: s.RHS})
			for _, earlier := range waiting {
				earlier.RHS, all = value, append(all, earlier)
			}
			s.RHS, waiting = value, nil
		}
		all = append(all, statement)
	}
	return all
}
