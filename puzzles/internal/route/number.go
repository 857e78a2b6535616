package route

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/internal/decimal"
)

const units = "km mi mile miles m min mins minutes h hr hrs hours s sec $ € £ ¥"

// numbers reads the numbers of one column, which must agree on their decimal
// mark and their unit.
type numbers struct {
	unit           string
	withComma      string // a number with a decimal comma
	doubtful       string // a number such as 1.234, whose point may mark thousands
	decimal        bool   // some point cannot mark thousands
	tens, hundreds bool   // some whole number has two digits, or three
	rounded        bool
}

// read returns a number as decimal.ParseCost reads it: with a decimal point and no unit.
func (n *numbers) read(cell string) (string, error) {
	if isDigits(cell) {
		n.tens, n.hundreds = n.tens || len(cell) == 2, n.hundreds || len(cell) == 3
		return cell, nil
	}
	if utf8.RuneCountInString(cell) < len(cell) {
		cell = width.Fold.String(cell)
	}
	cell, unit := cutUnit(cell)
	if unit != "" && n.unit != "" && unit != n.unit {
		return "", fmt.Errorf("some numbers are in %s and some in %s; use one unit", n.unit, unit)
	} else if unit != "" {
		n.unit = unit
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
	default:
		n.decimal = true
	}
	if n.withComma != "" && n.doubtful != "" {
		return "", fmt.Errorf("%q has a decimal comma, so the point of %q may mark thousands; use one decimal mark, and none for thousands",
			n.withComma, n.doubtful)
	}
	return cell, nil
}

// checkPoints refuses a column in which every point may mark thousands, if there is a
// sign that it does: semicolons, as where that is the custom; hundreds, in a file without
// commas; or a last zero, as in 1.200, beside large numbers that have no decimals.
func (n *numbers) checkPoints(separator string) error {
	isPadded := n.hundreds && strings.HasSuffix(n.doubtful, "0") || n.tens && strings.HasSuffix(n.doubtful, "00")
	isLikely := separator == ";" || n.hundreds && separator != "," || isPadded
	if n.doubtful == "" || n.decimal || !isLikely {
		return nil
	}
	return fmt.Errorf("the point of %q may mark thousands or decimals; write %s or %[1]s0", n.doubtful, strings.Replace(n.doubtful, ".", "", 1))
}

// cost reads a cost. It rounds to six decimals, where that keeps four digits.
func (n *numbers) cost(cell string) (graph.Cost, error) {
	cell, err := n.read(cell)
	if err != nil {
		return 0, err
	}
	if _, fraction, _ := strings.Cut(cell, "."); len(fraction) > 6 {
		if value, err := strconv.ParseFloat(cell, 64); err == nil && value >= 0.001 && value < 1e9 {
			cost := graph.Cost(math.Round(value * float64(graph.Unit)))
			n.rounded = n.rounded || cost.Float() != value
			return cost, nil
		}
	}
	return decimal.ParseCost(cell)
}

// cutUnit splits "5 km" and "$5". It leaves "2m" whole, which may as well name a move.
func cutUnit(cell string) (number, unit string) {
	if cell != "" && cell[0] != '$' && cell[0] < utf8.RuneSelf && startsWithDigit(cell[len(cell)-1:]) {
		return cell, ""
	}
	number = strings.TrimLeft(cell, "$€£¥")
	if number != cell {
		return strings.TrimSpace(number), cell[:len(cell)-len(number)]
	}
	end := strings.LastIndexAny(cell, "0123456789") + 1
	if unit := strings.TrimSpace(cell[end:]); end > 0 && len(cell)-end > 1 && among(units, unit) {
		return cell[:end], unit
	}
	return cell, ""
}

// looksNumeric reports whether a cell is meant as a number, readable or not.
func looksNumeric(cell string) bool {
	return startsWithDigit(cell) || startsWithDigit(strings.TrimLeft(cell, "+-−.$€£¥"))
}

// isNumber reports whether a cell is a number and no more, but for a unit.
func isNumber(cell string) bool {
	if isDigits(cell) {
		return true
	}
	number, _ := cutUnit(cell)
	_, err := strconv.ParseFloat(strings.Replace(number, ",", ".", 1), 64)
	return err == nil && looksNumeric(number)
}

func startsWithDigit(s string) bool { return s != "" && '0' <= s[0] && s[0] <= '9' }

func isDigits(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return r < '0' || r > '9' })
}
