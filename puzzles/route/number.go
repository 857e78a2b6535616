package route

import (
	"fmt"
	"strings"

	"golang.org/x/text/width"
)

// numbers reads the numbers of one file, which may have decimal commas.
type numbers struct {
	withComma string // one that has a decimal comma
	doubtful  string // one such as 1.234, whose point would then mark thousands
}

// read rewrites a decimal comma as a point. It refuses what reads two ways.
func (n *numbers) read(cell string) (string, error) {
	if !startsWithDigit(cell) {
		cell = width.Fold.String(cell)
	}
	at := strings.IndexAny(cell, ",.")
	if at < 0 {
		return cell, nil
	}
	whole, fraction := cell[:at], cell[at+1:]
	digits := strings.TrimPrefix(whole, "-")
	if !isDigits(fraction) || digits != "" && !isDigits(digits) {
		return cell, nil
	}
	thousands := len(fraction) == 3 && len(digits) <= 3 && digits != "0" && digits != ""
	switch {
	case cell[at] == ',' && thousands:
		return "", fmt.Errorf("%q may be %s%s or %[2]s.%[3]s; write the one that is meant", cell, whole, fraction)
	case cell[at] == ',':
		n.withComma, cell = cell, whole+"."+fraction
	case thousands:
		n.doubtful = cell
	}
	if n.withComma != "" && n.doubtful != "" {
		return "", fmt.Errorf("%q has a decimal comma, so the point of %q may mark thousands; use one decimal mark, and none for thousands",
			n.withComma, n.doubtful)
	}
	return cell, nil
}

// looksNumeric reports whether a cell is meant as a number, readable or not.
func looksNumeric(cell string) bool { return startsWithDigit(strings.TrimLeft(cell, "+-−.$€£")) }

func startsWithDigit(s string) bool { return s != "" && '0' <= s[0] && s[0] <= '9' }

func isDigits(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return r < '0' || r > '9' })
}
