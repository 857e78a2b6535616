package wording

import (
	"math/big"
	"testing"
)

func TestText(t *testing.T) {
	for _, test := range []struct {
		message Message
		args    []any
		want    string
	}{
		{"no placeholder", nil, "no placeholder"},
		{Moves, []any{1}, "1 move"},
		{Moves, []any{0}, "0 moves"},
		{Nodes, []any{int64(181440)}, "181,440 nodes"},
		{Nodes, []any{big.NewInt(1)}, "1 node"},
		{"{2} {1:is|are} in {1} {1:place|places}.", []any{2, "{1}"}, "{1} are in 2 places."},
	} {
		if got := test.message.Text(test.args...); got != test.want {
			t.Errorf("%q with %v = %q, want %q", test.message, test.args, got, test.want)
		}
	}
}
