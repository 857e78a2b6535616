// Package wording is the catalogue of every sentence and label in reports, figures
// and the page. Results are data; they become text only through a [Message], and no
// code reads that text back. Error messages and help are not in the catalogue.
//
// A message is a whole sentence or label, never a fragment that relies on English
// word order, so that it can be translated on its own.
package wording

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/stategraph/stategraph/graph/text"
)

// Message is a text with placeholders, which number its arguments from 1 to 9:
//
//	{1}             the first argument; a whole number has thousands separators
//	{1:move|moves}  the singular if the first argument is the number 1, else the plural
type Message string

// Text fills in the placeholders. An argument is a string, a whole number, a
// *big.Int or a fmt.Stringer.
func (m Message) Text(args ...any) string {
	before, rest, found := strings.Cut(string(m), "{")
	if !found {
		return before
	}
	var b strings.Builder
	b.Grow(len(m) + 16) // most arguments are short
	for found {
		placeholder, after, _ := strings.Cut(rest, "}")
		value := format(args[placeholder[0]-'1'])
		if singular, plural, agrees := strings.Cut(placeholder[1:], "|"); agrees && value == "1" {
			value = singular[len(":"):]
		} else if agrees {
			value = plural
		}
		b.WriteString(before)
		b.WriteString(value)
		before, rest, found = strings.Cut(after, "{")
	}
	b.WriteString(before)
	return b.String()
}

func format(arg any) string {
	switch v := arg.(type) {
	case string:
		return v
	case int:
		return text.Number(v)
	case int32:
		return text.Number(v)
	case int64:
		return text.Number(v)
	case *big.Int:
		return text.Number(v)
	}
	return fmt.Sprint(arg)
}
