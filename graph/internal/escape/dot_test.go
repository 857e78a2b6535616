package escape

import (
	"strings"
	"testing"
)

func TestAppendDOT(t *testing.T) {
	long := strings.Repeat("x", dotPiece)
	for s, want := range map[string]string{
		"":          `""`,
		"3,3,1":     `"3,3,1"`,
		`a"b\N`:     `"a\"b\\N"`,
		"<b>&amp;":  `"<b>&amp;amp;"`,
		"狼\u3000羊":  "\"狼\u3000羊\"",
		"a\nb\n":    `"a\nb\n"`,
		"a\x1bb":    `"a\\x1bb"`,
		long:        `"` + long + `"`,
		long + `"y`: `"` + long + `" + "\"y"`,
	} {
		if got := string(AppendDOT(nil, s)); got != want {
			t.Errorf("AppendDOT(%q) = %s, want %s", s, got, want)
		}
	}
}
