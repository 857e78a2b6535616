package text

import (
	"encoding/json"
	"unicode/utf8"
)

// AppendJSON appends s as a JSON string. Most texts need no escape, and so no
// allocation.
func AppendJSON[T Chars](dst []byte, s T) []byte {
	start, plain, bits := len(dst), true, byte(0)
	dst = append(append(dst, '"'), s...)
	for _, c := range dst[start+1:] {
		plain, bits = plain && c >= ' ' && c != '"' && c != '\\', bits|c
	}
	if plain && (bits < utf8.RuneSelf || utf8.Valid(dst[start:])) {
		return append(dst, '"')
	}
	quoted, _ := json.Marshal(string(s)) // a string always has a JSON form
	return append(dst[:start], quoted...)
}
