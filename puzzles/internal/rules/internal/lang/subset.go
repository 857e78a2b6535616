package lang

import (
	"fmt"
	"math/big"

	"go.starlark.net/syntax"

	"github.com/stategraph/stategraph/graph/text"
)

// checkSubset refuses what Starlark's parser takes and this language lacks, and
// gives each literal its [Value].
func (c *code) checkSubset(root syntax.Node) (err error) {
	const mostDepth = mostNesting / 2
	if err := c.desugar(root); err != nil {
		return err
	}
	depth, visits := 0, 16*len(c.text) // a chain's middle operands are visited twice
	syntax.Walk(root, func(n syntax.Node) bool {
		if n == nil {
			depth--
			return false
		}
		if err != nil {
			return false
		}
		depth++
		visits--
		if visits < 0 {
			err = c.snippet.Errorf("too many chains of comparisons are within one another; name the inner ones under define")
		} else if depth > mostDepth {
			err = c.snippet.Errorf("this is nested more than %s deep; use sum, all or any over a list", text.Number(mostDepth))
		} else if message := refusal(n); message != "" {
			err = place{c, syntax.Start(n)}.errorf("%s", message)
		} else if literal, ok := n.(*syntax.Literal); ok {
			literal.Value = valueOf(literal)
		}
		return err == nil
	})
	if err == nil && len(c.marks) > 0 {
		return c.snippet.Errorf("this is not understood; end its lines with plain newlines, and add brackets")
	}
	return err
}

func valueOf(literal *syntax.Literal) Value {
	switch v := literal.Value.(type) {
	case Value:
		return v
	case int64:
		return whole(v)
	case string:
		return String(v)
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
	if root := rootOf(target); len(parts) > 0 || isName || cells && root != nil {
		return ""
	}
	return "this cannot be assigned to; give a name, a cell such as a[i], or several with commas"
}

// rootOf returns the name in an expression such as a[i][1:], or nil.
func rootOf(e syntax.Expr) *syntax.Ident {
	switch e := unparen(e).(type) {
	case *syntax.Ident:
		return e
	case *syntax.SliceExpr:
		return rootOf(e.X)
	case *syntax.IndexExpr:
		return rootOf(e.X)
	}
	return nil
}
