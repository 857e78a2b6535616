package wording

import (
	"strconv"
	"testing"
)

func TestAbridge(t *testing.T) {
	for _, test := range []struct {
		count, head, tail int
		want              string
	}{
		{0, 1, 1, ""},
		{3, 3, 2, "0; 1; 2"},
		{4, 2, 1, "0; 1; 2; 3"}, // to leave one out would save nothing
		{5, 2, 1, "0; 1; (2); 4"},
		{9, 1, 0, "0; (8)"},
	} {
		if got := Abridge(test.count, test.head, test.tail, "({1})", strconv.Itoa); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
