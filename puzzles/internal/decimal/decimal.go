// Package decimal reads costs and estimates exactly.
package decimal

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph"
)

// ParseCost reads the decimal cost of a move: zero or more, in whole millionths.
func ParseCost(text string) (graph.Cost, error) {
	c, exact, err := parseDecimal(text)
	switch {
	case err != nil:
		return 0, err
	case c < 0:
		return 0, fmt.Errorf("the cost %s is negative; costs are zero or more", text)
	case !exact:
		return 0, fmt.Errorf("the cost %s is finer than a millionth; round it to six decimals", text)
	}
	return c, nil
}

// ParseEstimate reads a decimal estimate, which may be negative and rounds down.
func ParseEstimate(text string) (graph.Cost, error) {
	c, _, err := parseDecimal(text)
	return c, err
}

// parsePlain reads the usual forms, such as 12 and 0.5, far faster than big.Rat.
func parsePlain(text string) (c graph.Cost, ok bool) {
	whole, fraction, _ := strings.Cut(text, ".")
	if whole == "" || len(whole) > 12 || len(fraction) > 6 {
		return 0, false
	}
	for _, digits := range [...]string{whole, fraction, "000000"[len(fraction):]} {
		for _, digit := range []byte(digits) {
			if digit < '0' || digit > '9' {
				return 0, false
			}
			c = 10*c + graph.Cost(digit-'0')
		}
	}
	return c, true
}

func parseDecimal(text string) (c graph.Cost, exact bool, err error) {
	if c, ok := parsePlain(text); ok {
		return c, true, nil
	}
	// The float screens out what big.Rat would spend long on, such as 1e999999.
	rough, err := strconv.ParseFloat(text, 64)
	if errors.Is(err, strconv.ErrSyntax) || strings.Trim(text, "0123456789+-.eE") != "" {
		return 0, false, fmt.Errorf("%q is not a number; write it like 12 or 0.5", text)
	}
	tooGreat := func() error { return fmt.Errorf("%s is beyond 1,000,000,000,000; use a larger unit of cost", text) }
	if math.Abs(rough) > graph.MaxCost.Float() {
		return 0, false, tooGreat()
	}
	if rough == 0 {
		digits, _, _ := strings.Cut(strings.ToLower(text), "e")
		return 0, !strings.ContainsAny(digits, "123456789"), nil
	}
	r, ok := new(big.Rat).SetString(text)
	if !ok {
		return 0, false, fmt.Errorf("%q has too many digits", text)
	}
	r.Mul(r, big.NewRat(int64(graph.Unit), 1))
	c = graph.Cost(new(big.Int).Div(r.Num(), r.Denom()).Int64())
	if max(c, -c) > graph.MaxCost {
		return 0, false, tooGreat()
	}
	return c, r.IsInt(), nil
}
