// Package text handles the words that users type and read: decoding,
// measuring, counting and suggesting.
package text

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
	"github.com/rivo/uniseg"
)

// Width returns the number of terminal columns that s takes.
func Width(s string) int {
	if isPlainASCII(s) {
		return len(s)
	}
	return uniseg.StringWidth(s)
}

// Printable returns s with control characters and invalid bytes written as
// escapes, so that it stays on one line and cannot command a terminal.
func Printable(s string) string {
	if isPlainASCII(s) {
		return s
	}
	var b strings.Builder
	for _, r := range s {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == 0xFFFE || r == 0xFFFF {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

func isPlainASCII(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] >= utf8.RuneSelf-1 {
			return false
		}
	}
	return true
}

// Integer is a whole number of things.
type Integer interface{ ~int | ~int32 | ~int64 }

// Number writes n with thousands separators.
func Number[N Integer](n N) string { return humanize.Comma(int64(n)) }

// Count writes "1 state" or "1,024 states". The noun's plural must end in s.
func Count[N Integer](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%s %ss", Number(n), noun)
}

// Series writes "a, b or c", with the given last conjunction.
func Series(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// Big writes n with thousands separators.
func Big(n *big.Int) string {
	// humanize.BigComma takes time with the square of the digits.
	digits := n.String()
	grouped := make([]byte, 0, len(digits)*4/3)
	for i, digit := range []byte(digits) {
		if i > 0 && digits[i-1] != '-' && (len(digits)-i)%3 == 0 {
			grouped = append(grouped, ',')
		}
		grouped = append(grouped, digit)
	}
	return string(grouped)
}
