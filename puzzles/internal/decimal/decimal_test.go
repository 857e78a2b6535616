package decimal_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/internal/decimal"
)

func TestParseCost(t *testing.T) {
	for text, want := range map[string]string{
		"0": "0", "17": "17", "0.1": "0.1", ".5": "0.5", "1e3": "1000", "+2.500000": "2.5", "0.000001": "0.000001",
		"010": "10", "1000000000000": "1000000000000", "-0": "0",
		"-1": "negative", "0.0000001": "finer", "1e-999999": "finer", "1e999999": "beyond", "1000000000000.000001": "beyond",
		"": "not a number", "NaN": "not a number", "0x10": "not a number", "1/2": "not a number", "1_0": "not a number",
	} {
		c, err := decimal.ParseCost(text)
		if err == nil && c.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("ParseCost(%q) = %v, %v; want %s", text, c, err, want)
		}
	}
}

func TestAnEstimateRoundsDown(t *testing.T) {
	for text, want := range map[string]string{"0.0000019": "0.000001", "-0.0000011": "-0.000002", "-3": "-3"} {
		if c, err := decimal.ParseEstimate(text); fmt.Sprint(c, err) != want+" <nil>" {
			t.Errorf("ParseEstimate(%q) = %v, %v; want %s", text, c, err, want)
		}
	}
}

func TestACostReadsBackAndNeverWraps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := graph.Cost(rapid.Int64Range(0, int64(graph.MaxCost)).Draw(t, "cost"))
		if back, err := decimal.ParseCost(c.String()); back != c || err != nil {
			t.Fatalf("%v reads back as %v, %v", c, back, err)
		}
		if sum := graph.Overflow.Plus(c); sum != graph.Overflow {
			t.Fatalf("Overflow + %v = %v", c, sum)
		}
	})
}
