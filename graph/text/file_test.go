package text

import (
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for name, data := range map[string]string{
		"plain":       "a\n羊\n",
		"Windows":     "\xef\xbb\xbfa\r\n羊\r\n",
		"classic Mac": "a\r羊\r",
		"UTF-16":      "\xff\xfea\x00\r\x00\n\x00\x8a\x7f\r\x00\n\x00",
	} {
		if got, err := decode([]byte(data)); got != "a\n羊\n" || err != nil {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
	if _, err := decode([]byte("a\nK\xf6ln")); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("Latin-1 gave %v", err)
	}
}
