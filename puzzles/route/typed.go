package route

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// keepRows empties comments and ruled lines, which keeps the numbers of the
// others, and unwraps rows that are written as tuples.
func keepRows(content string) string {
	var kept strings.Builder
	kept.Grow(len(content))
	for line := range strings.Lines(strings.ReplaceAll(content, "，", ",")) {
		line = strings.TrimSuffix(line, "\n")
		if start := strings.TrimSpace(line); !isRemark(start) {
			kept.WriteString(untuple(dropComment(line)))
		}
		kept.WriteByte('\n')
	}
	return kept.String()
}

// isRemark takes "#1" for a name, not a comment.
func isRemark(line string) bool {
	if line == "" {
		return true
	}
	switch line[0] {
	case '#':
		return !startsWithDigit(line[1:])
	case '%':
		return !startsWithDigit(line[1:]) && (len(line) == 1 || line[1] == ' ' || line[1] == '%')
	case '/':
		return strings.HasPrefix(line, "//")
	case 's':
		return strings.HasPrefix(line, "sep=")
	case '-', '=', '+', '|', ':', '`', '[', ']':
		return strings.HasPrefix(line, "```") || strings.Trim(line, "-=+|:[] ") == ""
	}
	return false
}

// dropComment cuts a line at a # with a space on each side, unless that is in
// quotes or a name such as "Gate # 2".
func dropComment(line string) string {
	if at := strings.IndexByte(line, '#'); at > 0 && (line[at-1] == ' ' || line[at-1] == '\t') &&
		strings.HasPrefix(line[at:], "# ") && !startsWithDigit(line[at+2:]) && strings.Count(line[:at], `"`)%2 == 0 {
		return line[:at]
	}
	return line
}

// untuple turns ('A', 'B', 5), into "A", "B", 5.
func untuple(line string) string {
	start := strings.TrimSpace(line)
	if start == "" || start[0] != '(' && start[0] != '[' {
		return line
	}
	start = strings.TrimRight(start, ", ")
	inner := strings.TrimRight(strings.TrimLeft(start, "(["), ")]")
	if strings.HasSuffix(start, inner) || strings.ContainsAny(inner, "()[]") || !strings.Contains(inner, ",") {
		return line
	}
	if strings.HasPrefix(inner, "'") && !strings.Contains(inner, `"`) {
		return strings.ReplaceAll(inner, "'", `"`)
	}
	return inner
}

// linkReader splits a line that has a mark between its first two cells. The cells
// are nil for any other.
type linkReader func(line string) (cells []string, link string)

// splitEstimate reads a line such as "A: 5" or "h(A) = 5".
func splitEstimate(line string) (cells []string, link string) {
	for _, link := range [...]string{"->", "→", "=", ":"} {
		if at := strings.LastIndex(line, link); at > 0 {
			value := strings.Trim(line[at+len(link):], " \t,;")
			if looksNumeric(value) && !strings.ContainsAny(value, " \t;|") && (!strings.Contains(value, ",") || line[at+len(link)] == ' ') {
				return []string{unquote(strings.TrimSpace(line[:at])), value}, link
			}
		}
	}
	return nil, ""
}

// splitRoad reads a line such as "A -> B 5", "A-B: 5" or "A → B (5)".
func splitRoad(line string) (cells []string, link string) {
	for _, link := range [...]string{"<->", "↔", "-->", "->", "→", "=>", " -- ", " - ", " – ", ": ", "--", "–", "-"} {
		from, to, found := strings.Cut(line, link)
		if !found || strings.Count(from, `"`)%2 == 1 {
			continue
		}
		from, to = strings.TrimSpace(from), strings.Trim(to, " \t,;")
		cost := ""
		if end := strings.LastIndexAny(to, " \t:=("); end >= 0 && looksNumeric(to[end+1:]) {
			to, cost = strings.TrimRight(to[:end], " \t:=(,;"), strings.TrimSuffix(to[end+1:], ")")
		} else if end := strings.IndexAny(to, ",;"); end >= 0 && looksNumeric(to[end+1:]) {
			to, cost = to[:end], to[end+1:]
		}
		// Dashes and colons are also parts of names.
		switch {
		case from == "" || to == "" || strings.ContainsAny(from, ",;|\t") || strings.Contains(to+strings.TrimPrefix(cost, "-"), link):
		case link == ": " && looksNumeric(to) && hasShortEnds(from):
		case !strings.ContainsAny(link, ">↔→") && (strings.ContainsAny(to, ";|\t") || strings.Count(to, ",") > strings.Count(to, ", ")):
		case !strings.ContainsAny(link, ">↔→ ") && (cost == "" || strings.ContainsAny(from+to, " ,") || looksNumeric(to) && strings.Contains(cost, ",")):
		default:
			return []string{unquote(from), unquote(to), cost}, link
		}
	}
	return nil, ""
}

// hasShortEnds tells the road A-B from the place Cluj-Napoca.
func hasShortEnds(name string) bool {
	return areLabels(strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '–' }))
}

func areLabels(words []string) bool {
	return len(words) > 1 && !slices.ContainsFunc(words, func(word string) bool { return utf8.RuneCountInString(word) > 2 })
}

// areLinks reports whether most of the lines are like A -> B.
func areLinks(lines []string, split linkReader) bool {
	count := 0
	for _, line := range lines {
		if cells, _ := split(line); cells != nil {
			count++
		}
	}
	return 2*count > len(lines)
}

// splitAtLinks splits a line with no link, such as a header, at its spaces.
func (t *table) splitAtLinks(yield func(row, error) bool) {
	var r row
	for line := range strings.Lines(t.content) {
		line = strings.TrimSpace(line)
		cells, link := t.links(line)
		r = row{line: r.line + 1, cells: cells, twoWay: link == "<->" || link == "↔"}
		var err error
		if cells == nil {
			r.cells = strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == ',' })
		} else if to := cells[1]; !strings.Contains(line, `"`) && !looksNumeric(to) &&
			(strings.ContainsAny(to, ",;[{") || areLabels(strings.Fields(to)) || link == ": " && strings.Contains(to, " ")) {
			err = r.fault(fmt.Errorf("%.60q may list several places; write one road a line, or put quotes round one name", to))
		}
		if !yield(r, err) {
			return
		}
	}
}
