package vector

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stategraph/stategraph/graph/text"
)

func TestWrapEvensItsLines(t *testing.T) {
	for s, want := range map[string][]string{
		"":                            nil,
		"pour the 5 into the 3 again": {"pour the 5 into", "the 3 again"},
		"a\nb":                        {"a", "b"},
		"农夫带着狼和羊过河去":                  {"农夫带着狼", "和羊过河去"},
	} {
		if got := Font("").Wrap(s, Type{Size: 10}, 95); !slices.Equal(got, want) {
			t.Errorf("Wrap(%q) = %q, want %q", s, got, want)
		}
	}
}

func TestWrapLosesNothingAndFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.StringOf(rapid.RuneFrom([]rune("aiW ,-狼。é\t"))).Draw(t, "s")
		width, size := float64(rapid.IntRange(30, 200).Draw(t, "width")), Type{Size: 12}
		lines := Font("").Wrap(s, size, width)
		for _, line := range lines {
			if got := Font("").Width(strings.TrimRight(line, " "), size); got > width+0.01 {
				t.Fatalf("%q takes %v", line, got)
			}
		}
		if strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.ReplaceAll(text.Printable(s), " ", "") {
			t.Fatalf("got %q", lines)
		}
	})
}

func TestLength(t *testing.T) {
	for v, want := range map[float64]string{0: "0", 12: "12", 1.25: "1.3", -0.04: "0", -2.36: "-2.4", 9.99: "10"} {
		if got := Length(v); got != want {
			t.Errorf("Length(%v) = %s, want %s", v, got, want)
		}
	}
}
