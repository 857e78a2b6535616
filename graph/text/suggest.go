package text

import (
	"fmt"
	"strings"

	"github.com/xrash/smetrics"
)

// Nearest returns the known name that word is most likely a slip for, or "".
func Nearest(word string, known []string) string {
	word = strings.ToLower(word)
	if word == "" || len(word) > 200 {
		return ""
	}
	best, least := "", max(2, (len(word)+2)/3)+1
	for _, name := range known {
		lower := strings.ToLower(name)
		edits := smetrics.WagnerFischer(word, lower[:min(len(lower), 400)], 1, 1, 1)
		if len(word) >= 3 && strings.Contains(lower, word) || len(word) > 4 && strings.HasPrefix(lower, word[:len(word)-1]) {
			edits = min(edits, 2)
		}
		if edits < least && edits < max(len(word), len(lower)) {
			best, least = name, edits
		}
	}
	return best
}

// Suggest returns the cure for an unknown word, to follow a semicolon: the
// nearest known name, or else the choices.
func Suggest(word string, known []string) string {
	const mostListed = 24
	switch near := Nearest(word, known); {
	case near != "":
		return fmt.Sprintf("did you mean %q?", near)
	case len(known) == 0:
		return "there are none"
	case len(known) > mostListed:
		return fmt.Sprintf("choose from %s and %s more",
			strings.Join(known[:mostListed], ", "), Number(len(known)-mostListed))
	}
	return "choose " + Series(known, "or")
}
