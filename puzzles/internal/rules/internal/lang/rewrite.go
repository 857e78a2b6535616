package lang

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// Starlark's parser lacks some forms of Python. They are rewritten token by token into forms that
// it has, with a mark (^) by which desugar.go completes them in the tree:
//
//	0 <= r < n        (0 <= r  and _ < n)
//	                           ^
//	sum(x for x in a) sum([x for x in a])
//	                      ^
//	x ** 2            (x * 2)
//	                     ^
//	a = b = c         a = _; b = c
//	                    ^
//	1_000             1000

// edit replaces some bytes of the code.
type edit struct {
	at, removed int
	inserted    string
	marked      bool // its first token is
}

// bracket is what the rewriter knows of the code within one pair of brackets, or outside all.
type bracket struct {
	opening     int // the offset of (, or -1 for any other
	operand     int // where the latest operand begins, with its indexes and calls
	comparison  int // where the comparison at hand begins, or -1
	comparisons int // its operators so far
	powers      int // that wait for their exponent to end
	assignment  int // the offset of the statement's latest =, or -1
	inTargets   bool
	isGenerator bool
}

type rewriter struct {
	code     string
	edits    []edit
	brackets []bracket
	previous string // token
	end      int    // of that
	// afterOperand tells a binary operator from a unary one, and an index from a list.
	afterOperand bool
}

// editsOf returns the edits that some code needs, in order.
func editsOf(code string) []edit {
	r := &rewriter{code: code, brackets: []bracket{{opening: -1, comparison: -1, assignment: -1}}}
	for at := 0; at < len(code); {
		token := code[at : at+tokenLength(code[at:])]
		if first := token[0]; first != ' ' && first != '\t' && first != '\r' && first != '#' && first != '\\' && (first != '\n' || len(r.brackets) == 1) {
			r.take(token, at)
			r.previous, r.end = token, at+len(token)
		}
		at += len(token)
	}
	r.endComparison(&r.brackets[len(r.brackets)-1])
	// At one place, what ends the token before comes first, then any (, and then a new token.
	rank := func(e edit) int64 { return term.Bit(e.inserted == "(") + 2*term.Bit(e.removed > 0) }
	slices.SortStableFunc(r.edits, func(a, b edit) int { return cmp.Or(a.at-b.at, int(rank(a)-rank(b))) })
	return r.edits
}

// tokenLength returns the length of the token, comment or space that some code begins with.
func tokenLength(code string) int {
	inWord := func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
	first, size := utf8.DecodeRuneInString(code)
	switch {
	case first == '"' || first == '\'':
		quote := code[:1]
		if strings.HasPrefix(code, quote+quote+quote) {
			quote = code[:3]
		}
		for i := len(quote); i < len(code); i++ {
			if strings.HasPrefix(code[i:], quote) {
				return i + len(quote)
			} else if code[i] == '\\' {
				i++
			}
		}
		return len(code)
	case first == '#':
		return len(code) - len(strings.TrimLeftFunc(code, func(r rune) bool { return r != '\n' }))
	case first == '\\':
		return min(2, len(code))
	case isDigit(code[0]) || first == '.' && len(code) > 1 && isDigit(code[1]):
		n := 1
		for n < len(code) && (code[n] == '.' || code[n] < utf8.RuneSelf && inWord(rune(code[n])) ||
			(code[n] == '-' || code[n] == '+') && code[n-1]|0x20 == 'e' && code[1]|0x20 != 'x') {
			n++
		}
		return n
	case inWord(first):
		return len(code) - len(strings.TrimLeftFunc(code, inWord))
	case strings.ContainsRune("*/<>", first) && len(code) > 1 && code[1] == code[0]:
		size = 2
	}
	if strings.ContainsRune("+-*/%&|^<>=!", first) && strings.HasPrefix(code[size:], "=") {
		size++
	}
	return size
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func (r *rewriter) insert(at int, text string, marked bool) {
	r.edits = append(r.edits, edit{at, 0, text, marked})
}

func (r *rewriter) take(token string, at int) {
	b, wasAfterOperand := &r.brackets[len(r.brackets)-1], r.afterOperand
	r.afterOperand = false
	switch token {
	case ")", "]", "}":
		r.close(b, at)
	case "**", "**=":
		if wasAfterOperand {
			r.edits = append(r.edits, edit{at, len(token), token[1:], true})
		}
		if wasAfterOperand && token == "**" {
			r.insert(b.operand, "(", false)
			b.powers++
		}
	case "<", "<=", ">", ">=", "==", "!=", "in", "not":
		r.comparator(b, token, at, wasAfterOperand)
	case "and", "or", "if", "elif", "else", "for", "lambda", ",", ":", ";", "\n", "=",
		"+=", "-=", "*=", "/=", "//=", "%=", "&=", "|=", "^=", "<<=", ">>=":
		r.separator(b, token, at)
	case "+", "-", "*", "/", "//", "%", "&", "|", "^", "~", "<<", ">>":
		if wasAfterOperand {
			r.endPowers(b)
		} else if b.comparison < 0 {
			b.comparison = at
		}
	default:
		if !wasAfterOperand && r.previous != "." {
			b.operand = at
		}
		if b.comparison < 0 {
			b.comparison = at
		}
		r.operand(token, at)
	}
}

// operand takes a token that begins or continues one.
func (r *rewriter) operand(token string, at int) {
	switch {
	case token == "(":
		r.brackets = append(r.brackets, bracket{opening: at, comparison: -1, assignment: -1})
	case token == "[" || token == "{":
		r.brackets = append(r.brackets, bracket{opening: -1, comparison: -1, assignment: -1})
	case token != ".":
		r.afterOperand = true
		if (isDigit(token[0]) || token[0] == '.') && strings.Contains(token, "_") && groupsDigits(token) {
			r.edits = append(r.edits, edit{at, len(token), strings.ReplaceAll(token, "_", ""), false})
		}
	}
}

// groupsDigits reports whether each _ in a number stands where Python allows one.
func groupsDigits(number string) bool {
	digits, prefix := "0123456789", strings.ToLower(number[:2])
	if prefix == "0x" {
		digits += "abcdefABCDEF"
	}
	for i := range len(number) {
		afterPrefix := i == 2 && (prefix == "0x" || prefix == "0o" || prefix == "0b")
		if number[i] == '_' && (i+1 == len(number) || !strings.Contains(digits, number[i+1:i+2]) || !afterPrefix && !strings.Contains(digits, number[i-1:i])) {
			return false
		}
	}
	return true
}

func (r *rewriter) close(b *bracket, at int) {
	r.endComparison(b)
	if b.isGenerator {
		r.insert(at, "]", false)
	}
	r.brackets, r.afterOperand = r.brackets[:max(1, len(r.brackets)-1)], true
}

func (r *rewriter) comparator(b *bracket, token string, at int, afterOperand bool) {
	switch {
	case token == "in" && r.previous == "not":
	case token == "in" && b.inTargets, !afterOperand:
		r.endComparison(b)
		b.inTargets = false
	default:
		r.endPowers(b)
		b.comparisons++
		if b.comparisons > 1 {
			r.insert(at, " ", false)
			r.insert(at, "and _ ", true)
		}
	}
}

func (r *rewriter) separator(b *bracket, token string, at int) {
	r.endComparison(b)
	switch token {
	case "for":
		b.inTargets = true
		if b.opening >= 0 && !b.isGenerator {
			b.isGenerator = true
			r.insert(b.opening+1, "[", true)
		}
	case "=":
		if b.assignment >= 0 && len(r.brackets) == 1 {
			r.edits = append(r.edits, edit{b.assignment, 1, "= _; ", true})
		}
		b.assignment = at
	case ";", "\n", ":":
		b.assignment = -1
	}
}

func (r *rewriter) endPowers(b *bracket) {
	if b.powers > 0 {
		r.insert(r.end, strings.Repeat(")", b.powers), false)
		b.powers = 0
	}
}

func (r *rewriter) endComparison(b *bracket) {
	r.endPowers(b)
	if b.comparisons > 1 && b.comparison >= 0 {
		r.insert(b.comparison, "(", false)
		r.insert(r.end, ")", false)
	}
	b.comparison, b.comparisons = -1, 0
}
