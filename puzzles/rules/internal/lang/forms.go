package lang

import (
	"fmt"
	"math/big"
	"strings"

	"go.starlark.net/syntax"

	"github.com/stategraph/stategraph/graph/text"
)

const powerHint = "there is no **; write x * x for a square, and 1 << n for 2 ** n"

// hint explains a syntax error that comes from another language's habits. The
// offset is that of the cause, or -1 if the parser's place is as good.
func hint(code, complaint string) (offset int, message string) {
	blanked := []byte(strings.Repeat("_", len(code)))
	comment := false
	for i, b := range outsideStrings(code) {
		if comment = b == '#' || comment && b != '\n'; !comment {
			blanked[i] = b
		}
	}
	bare := strings.ReplaceAll(string(blanked), "!=", "__")
	for _, habit := range [][2]string{
		{"&&", "there is no &&; write and"},
		{"||", "there is no ||; write or"},
		{"**", powerHint},
		{"===", "there is no ===; write =="},
		{"!", "there is no !; write not"},
		{"++", "there is no ++; write += 1"},
		{"?", "there is no ?; write a if condition else b"},
		{" is ", "there is no is; compare with == or !="},
		{":=", "there is no :=; assign with =, in do"},
		{"<>", "there is no <>; write !="},
		{"≠", "there is no ≠; write !="},
		{"≤", "there is no ≤; write <="},
		{"≥", "there is no ≥; write >="},
		{" AND ", "there is no AND; write and"},
		{" OR ", "there is no OR; write or"},
		{"NOT ", "there is no NOT; write not"},
		{"else if ", "there is no else if; write elif"},
		{"..", "there is no ..; write range(first, last + 1)"},
	} {
		if at := strings.Index(bare, habit[0]); at >= 0 {
			return at + len(habit[0]) - len(strings.TrimLeft(habit[0], " ")), habit[1]
		}
	}
	got, _, _ := strings.Cut(strings.TrimPrefix(complaint, "got "), ", want")
	got, _, _ = strings.Cut(got, " after expression")
	switch {
	case strings.Contains(complaint, "does not associate"):
		message = "comparisons do not chain; write 0 < a < b as 0 < a and a < b"
	case strings.HasPrefix(complaint, "unexpected input character"):
		message = complaint + "; type plain ASCII quotes, spaces, commas and brackets"
	case got == "indent" || strings.Contains(complaint, "unindent"):
		message = "this line is indented wrongly; line it up with the other lines of its block"
	case strings.HasSuffix(complaint, "want indent"):
		message = "this line is not indented; indent the lines under if, else and for"
	case got == "return":
		message = "there is no return; write just the expression"
	case got == "del":
		message = fixedLength
	case got == "string literal" && (strings.Contains(code, `f"`) || strings.Contains(code, "f'")):
		message = `there are no f-strings; write "%s of %s" % (a, b)`
	case got == "for":
		message = "a comprehension needs square brackets; write all(x for ...) as all([x for ...])"
	case got == "'='":
		message = "= assigns, once to a line and only in do; compare with =="
	case strings.Contains(" load from as class del pass with global import lambda yield raise try ", " "+got+" "):
		message = fmt.Sprintf("%s is a reserved word; choose another name, such as %s_", got, got)
	case strings.Contains(bare, "{") && strings.HasSuffix(complaint, "want ':'") && got != "newline":
		message = "there are no sets; write a list in square brackets"
	}
	return -1, message
}

// checkForms refuses what Starlark's parser takes and this language lacks, and
// gives each literal its [Value].
func (c *code) checkForms(root syntax.Node) (err error) {
	const mostDepth = mostNesting / 2
	depth := 0
	syntax.Walk(root, func(n syntax.Node) bool {
		if n == nil {
			depth--
			return false
		}
		if err != nil {
			return false
		}
		if depth++; depth > mostDepth {
			err = c.snippet.Errorf("this is nested more than %s deep; use sum, all or any over a list", text.Number(mostDepth))
		} else if message := refusal(n); message != "" {
			err = place{c, syntax.Start(n)}.errorf("%s", message)
		} else if literal, ok := n.(*syntax.Literal); ok {
			literal.Value = valueOf(literal)
		}
		return err == nil
	})
	return err
}

func valueOf(literal *syntax.Literal) Value {
	switch v := literal.Value.(type) {
	case int64:
		return whole(v)
	case string:
		return str{s: v}
	}
	v, _ := Decimal(literal.Raw)
	return v
}

func refusal(n syntax.Node) string {
	switch n := n.(type) {
	case *syntax.Literal:
		if _, huge := n.Value.(*big.Int); huge {
			return "overflow: this number does not fit in 64 bits; keep it below 1 << 63"
		}
		if n.Token == syntax.BYTES {
			return "there are no bytes; remove the b"
		}
		if n.Token == syntax.FLOAT {
			if _, ok := Decimal(n.Raw); !ok {
				return "this decimal has too many digits; round it"
			}
		}
	case *syntax.UnaryExpr:
		if n.Op == syntax.STAR || n.Op == syntax.STARSTAR {
			return "arguments cannot be spread with *; write them out"
		}
	case *syntax.Comprehension:
		if _, pairs := n.Body.(*syntax.DictEntry); n.Curly && !pairs {
			return "there are no sets; write a list in square brackets"
		}
	case *syntax.ForClause:
		return targetRefusal(n.Vars, false)
	case *syntax.ForStmt:
		return targetRefusal(n.Vars, false)
	case *syntax.AssignStmt:
		if _, parts := targetParts(n.LHS); parts != nil && n.Op != syntax.EQ {
			return fmt.Sprintf("%s takes one target; write a line for each", n.Op)
		}
		return targetRefusal(n.LHS, true)
	case *syntax.ExprStmt:
		if _, isCall := n.X.(*syntax.CallExpr); !isCall {
			return noEffect
		}
	case *syntax.LambdaExpr, *syntax.DefStmt:
		return "a function cannot be made here; put it under define, as name(x): expression"
	case *syntax.WhileStmt:
		return "there is no while; write for _ in range(limit), with break"
	case *syntax.ReturnStmt:
		return "there is no return; put the rest under if, or the condition under when"
	case *syntax.LoadStmt:
		return "a rule file cannot read other files; put the data under params"
	}
	return ""
}

const noEffect = "this line changes nothing; assign with a single ="

func targetRefusal(target syntax.Expr, cells bool) string {
	target, parts := targetParts(target)
	for _, part := range parts {
		if message := targetRefusal(part, cells); message != "" {
			return message
		}
	}
	_, isName := target.(*syntax.Ident)
	if root, _ := rootOf(target); len(parts) > 0 || isName || cells && root != nil {
		return ""
	}
	return "this cannot be assigned to; give a name, a cell such as a[i], or several with commas"
}

// rootOf returns the name in an expression such as a[i][1:], or nil, and how
// many indexes follow it.
func rootOf(e syntax.Expr) (name *syntax.Ident, indexes int) {
	for {
		switch x := e.(type) {
		case *syntax.Ident:
			return x, indexes
		case *syntax.ParenExpr:
			e = x.X
		case *syntax.SliceExpr:
			e = x.X
		case *syntax.IndexExpr:
			e, indexes = x.X, indexes+1
		default:
			return nil, 0
		}
	}
}
