package text_test

import (
	"encoding/json"
	"math/big"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stategraph/stategraph/graph/text"
)

func TestDecode(t *testing.T) {
	for name, data := range map[string]string{
		"plain":       "a\n羊\n",
		"Windows":     "\xef\xbb\xbfa\r\n羊\r\n",
		"classic Mac": "a\r羊\r",
		"UTF-16":      "\xff\xfea\x00\r\x00\n\x00\x8a\x7f\r\x00\n\x00",
	} {
		if got, err := text.Decode([]byte(data)); got != "a\n羊\n" || err != nil {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
	if _, err := text.Decode([]byte("a\nK\xf6ln")); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("Latin-1 gave %v", err)
	}
}

func TestNearest(t *testing.T) {
	known := []string{"farmer", "sliding", "lights-out", "n"}
	for word, want := range map[string]string{"framer": "farmer", "SLIDE": "sliding", "lights": "lights-out", "chess": "", "x": "", "": ""} {
		if got := text.Nearest(word, known); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}

func FuzzTextStaysText(f *testing.F) {
	for _, seed := range []string{"plain", "\x1b[31m\n", "羊\u202e", "\xff\"\\"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		if shown := text.Printable(s); !utf8.ValidString(shown) || strings.ContainsFunc(shown, unicode.IsControl) {
			t.Errorf("Printable(%q) = %q", s, shown)
		}
		var back string
		if err := json.Unmarshal(text.AppendJSON(nil, s), &back); err != nil || utf8.ValidString(s) && back != s {
			t.Errorf("%q reads back from JSON as %q, %v", s, back, err)
		}
	})
}

func TestBigGroupsDigits(t *testing.T) {
	for n, want := range map[int64]string{0: "0", 999: "999", -123456: "-123,456", 4112640000: "4,112,640,000"} {
		if got := text.Big(big.NewInt(n)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
