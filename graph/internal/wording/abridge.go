package wording

import "strings"

// Abridge joins count items with semicolons. It keeps the first head and the last tail,
// and in place of two or more between them writes omitted, filled in with their number.
func Abridge(count, head, tail int, omitted Message, item func(i int) string) string {
	var shown []string
	for i := 0; i < count; i++ {
		if left := count - head - tail; i == head && left > 1 {
			shown = append(shown, omitted.Text(left))
			i += left - 1
		} else {
			shown = append(shown, item(i))
		}
	}
	return strings.Join(shown, "; ")
}
