package dot

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

type kind uint8

const (
	endOfFile kind = iota
	symbol         // punctuation, an edge operator, or a keyword in lower case
	bareID         // a name or a numeral
	quotedID
	htmlID
)

type token struct {
	kind kind
	text string
}

// scanner splits DOT into tokens. After an error it yields only endOfFile, so
// that the parser's loops end without a check at each step.
type scanner struct {
	source string
	token  token
	start  int // the offset of the token
	next   int // the offset after it
	line   int // the token's, from 1
	err    error
}

// fail records the first error, at the current token.
func (s *scanner) fail(format string, args ...any) {
	if s.err == nil {
		before := s.source[:s.start]
		column := 1 + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
		s.err = fmt.Errorf("line %d, column %d %s", s.line, column, fmt.Sprintf(format, args...))
	}
	s.token = token{}
}

func (s *scanner) invalid(format string, args ...any) { s.fail("is not valid DOT: "+format, args...) }

// advance moves to the next token.
func (s *scanner) advance() {
	if s.err != nil {
		return
	}
	s.skipSpace()
	s.line += strings.Count(s.source[s.start:s.next], "\n")
	s.start = s.next
	rest := s.source[s.start:]
	switch {
	case rest == "":
		s.token = token{}
	case rest[0] == '"':
		s.scanQuoted(rest)
	case rest[0] == '<':
		s.scanHTML(rest)
	case strings.HasPrefix(rest, "/*"):
		s.invalid("the comment never ends; close it with */")
	case strings.HasPrefix(rest, "->") || strings.HasPrefix(rest, "--"):
		s.take(symbol, rest[:2])
	case isLetter(rest[0]):
		s.scanName(rest)
	case isDigit(rest[0]) || rest[0] == '-' || rest[0] == '.':
		s.scanNumeral(rest)
	default:
		s.take(symbol, rest[:1])
	}
}

func (s *scanner) take(k kind, text string) {
	s.token = token{k, text}
	s.next += len(text)
}

// skipSpace also skips comments, but for one that never ends.
func (s *scanner) skipSpace() {
	for s.next < len(s.source) {
		switch rest := s.source[s.next:]; {
		case rest[0] == ' ' || rest[0] == '\t' || rest[0] == '\n' || rest[0] == '\r':
			s.next++
		case rest[0] == '#' || strings.HasPrefix(rest, "//"):
			comment, _, _ := strings.Cut(rest, "\n")
			s.next += len(comment)
		case strings.HasPrefix(rest, "/*") && strings.Contains(rest[2:], "*/"):
			s.next += strings.Index(rest[2:], "*/") + len("/**/")
		default:
			return
		}
	}
}

func (s *scanner) scanName(rest string) {
	end := 1
	for end < len(rest) && (isLetter(rest[end]) || isDigit(rest[end])) {
		end++
	}
	s.take(bareID, rest[:end])
	for _, keyword := range [...]string{"node", "edge", "graph", "digraph", "subgraph", "strict"} {
		if end == len(keyword) && strings.EqualFold(rest[:end], keyword) {
			s.token = token{symbol, keyword}
		}
	}
}

// scanNumeral refuses 1a and 1.2.3, which Graphviz splits in two with a warning.
func (s *scanner) scanNumeral(rest string) {
	end := 1
	for end < len(rest) && (isLetter(rest[end]) || isDigit(rest[end]) || rest[end] == '.') {
		end++
	}
	digits := strings.Replace(strings.TrimPrefix(rest[:end], "-"), ".", "", 1)
	if digits == "" || strings.ContainsFunc(digits, func(r rune) bool { return r < '0' || r > '9' }) {
		s.invalid("%.40q is neither a name nor a number; put it in quotes", rest[:end])
		return
	}
	s.take(bareID, rest[:end])
}

// scanQuoted decodes an escaped quote and an escaped line end, and keeps other escapes.
func (s *scanner) scanQuoted(rest string) {
	for end := 1; end < len(rest); end++ {
		switch rest[end] {
		case '\\':
			end++
		case '"':
			value := rest[1:end]
			if strings.Contains(value, `\`) {
				value = strings.NewReplacer(`\\`, `\\`, `\"`, `"`, "\\\n", "").Replace(value)
			}
			s.token = token{quotedID, value}
			s.next += end + 1
			return
		}
	}
	s.invalid(`the string never ends; close it with "`)
}

func (s *scanner) scanHTML(rest string) {
	depth := 0
	for end := range len(rest) {
		switch rest[end] {
		case '<':
			depth++
		case '>':
			depth--
		}
		if depth == 0 {
			s.token = token{htmlID, rest[1:end]}
			s.next += end + 1
			return
		}
	}
	s.invalid("the HTML string never ends; close it with >")
}

func isLetter(c byte) bool { return c == '_' || c >= utf8.RuneSelf || 'a' <= c|0x20 && c|0x20 <= 'z' }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
