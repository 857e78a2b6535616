package lang

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"go.starlark.net/syntax"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/source"
)

// place is a position in some code. The zero position is its start.
type place struct {
	*code
	position syntax.Position
}

func (p place) errorf(format string, args ...any) error {
	return p.errorAt(p.byteAt(p.position), fmt.Sprintf(format, args...))
}

// Expr is an expression: parsed text, a constant, or a YAML list of expressions.
type Expr struct {
	code     *code
	tree     syntax.Expr
	constant Value
	items    []*Expr
}

func (e *Expr) start() place { return place{code: e.code} }

// Text returns the expression as it was written, on one line.
func (e *Expr) Text() string {
	var lines []string
	for line := range strings.Lines(e.code.snippet.Text) {
		lines = append(lines, strings.TrimSpace(line))
	}
	return strings.TrimSpace(strings.Join(lines, " "))
}

// Constant returns an expression that gives v.
func Constant(at *source.Snippet, v Value) *Expr { return &Expr{code: &code{snippet: at}, constant: v} }

// ListOf returns an expression that gives a list of what the items give.
func ListOf(at *source.Snippet, items []*Expr) *Expr {
	return &Expr{code: &code{snippet: at}, items: items}
}

// ParseExpr reads an expression, which may take several lines.
func ParseExpr(s *source.Snippet) (*Expr, error) { return parseExpr(s, s.Text, 0) }

func parseExpr(s *source.Snippet, text string, offset int) (*Expr, error) {
	trimmed := strings.TrimSpace(text)
	offset += utf8.RuneCountInString(text[:strings.Index(text, trimmed)])
	if trimmed == "" {
		return nil, s.ErrorAt(offset, "the expression is empty; write one")
	}
	if strings.Contains(trimmed, "\n") {
		trimmed, offset = "("+trimmed+"\n)", offset-1
	}
	return newCode(s, trimmed, offset).parseExpr()
}

func (c *code) parseExpr() (*Expr, error) {
	tree, err := new(syntax.FileOptions).ParseExpr("", c.text, 0)
	if err != nil {
		return nil, c.syntaxError(err)
	}
	return &Expr{code: c, tree: tree}, c.checkSubset(tree)
}

// Loop is the tail of a comprehension: `i in range(n) if i != 2`.
type Loop struct {
	code    *code
	clauses []syntax.Node
}

// ParseLoop reads the `for` of a rule.
func ParseLoop(s *source.Snippet) (*Loop, error) {
	opening := "[0 for "
	if strings.HasPrefix(s.Text, "for ") {
		opening = "[0 "
	}
	e, err := newCode(s, opening+s.Text+"\n]", -len(opening)).parseExpr()
	if err != nil {
		return nil, err
	}
	comprehension, ok := e.tree.(*syntax.Comprehension)
	if !ok {
		return nil, s.Errorf("the brackets do not match; write it like i in range(n) for j in range(n) if i != j")
	}
	return &Loop{e.code, comprehension.Clauses}, nil
}

// Block is the statements of a `do`.
type Block struct {
	code       *code
	statements []syntax.Stmt
	locals     []string // found by [Scope.CheckBlock]
}

// ParseBlock reads statements.
func ParseBlock(s *source.Snippet) (*Block, error) {
	c := newCode(s, s.Text, 0)
	file, err := new(syntax.FileOptions).Parse("", c.text, 0)
	if err != nil {
		return nil, c.syntaxError(err)
	}
	err = c.checkSubset(file)
	return &Block{code: c, statements: file.Stmts}, err
}

// Template is a text in which {expression} is replaced.
type Template struct {
	code  *code
	parts []*Expr
}

// ParseTemplate reads a template. {{ and }} stand for braces.
func ParseTemplate(s *source.Snippet) (*Template, error) {
	t := &Template{code: &code{snippet: s}}
	rest, offset := strings.TrimRight(s.Text, "\n"), 0
	for rest != "" {
		length := strings.IndexAny(rest+"{", "{}")
		part := Constant(s, str{s: rest[:length]})
		switch {
		case length > 0:
		case len(rest) > 1 && rest[0] == rest[1]:
			part, length = Constant(s, str{s: rest[:1]}), 2
		default:
			length = fieldLength(rest)
			if length == 0 {
				return nil, s.ErrorAt(offset, "this brace has no partner; write {expression}, or double it for a plain brace")
			}
			var err error
			part, err = parseField(s, rest[1:length-1], offset+1)
			if err != nil {
				return nil, err
			}
		}
		t.parts = append(t.parts, part)
		rest, offset = rest[length:], offset+utf8.RuneCountInString(rest[:length])
	}
	return t, nil
}

// parseField reads what stands between the braces of a template.
func parseField(s *source.Snippet, field string, offset int) (*Expr, error) {
	e, err := parseExpr(s, field, offset)
	if colon := strings.LastIndexByte(field, ':'); err != nil && colon > 0 {
		if _, err := parseExpr(s, field[:colon], offset); err == nil {
			return nil, s.ErrorAt(offset+utf8.RuneCountInString(field[:colon]), "a field takes no format; write {x:2d} as {'%2d' % x}")
		}
	}
	return e, err
}

// fieldLength returns the length of the {expression} that s starts with, or 0.
func fieldLength(s string) int {
	depth := 0
	for i, b := range outsideStrings(s) {
		switch b {
		case '{':
			depth++
		case '}':
			depth--
			if depth == 0 {
				return i + 1
			}
		}
		if depth < 0 {
			break
		}
	}
	return 0
}

// outsideStrings yields the bytes of some code that are not within quotes.
func outsideStrings(s string) func(yield func(int, byte) bool) {
	return func(yield func(int, byte) bool) {
		var quote byte
		for i := 0; i < len(s); i++ {
			switch b := s[i]; {
			case quote != 0 && b == '\\':
				i++
			case b == quote:
				quote = 0
			case quote != 0:
			case b == '"' || b == '\'':
				quote = b
			case !yield(i, b):
				return
			}
		}
	}
}

// IsName reports whether a text can be written as a name in an expression.
func IsName(text string) bool {
	e, _ := new(syntax.FileOptions).ParseExpr("", text, 0)
	name, ok := e.(*syntax.Ident)
	return ok && name.Name == text
}

func (c *code) syntaxError(err error) error {
	parsed, _ := errors.AsType[syntax.Error](err)
	at, advice := place{c, parsed.Pos}, ""
	if c.snippet.Advice != nil {
		advice = c.snippet.Advice()
	}
	if offset, message := hint(c.text, parsed.Msg); offset >= 0 {
		return c.errorAt(offset, message)
	} else if message != "" && advice == "" {
		return at.errorf("%s", message)
	}
	cure := cmp.Or(advice, "write it as in Python, and check the brackets, quotes and colons")
	return at.errorf("syntax error: %s; %s", strings.ReplaceAll(parsed.Msg, "primary expression", "a value"), cure)
}
