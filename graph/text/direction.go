package text

import "strings"

// Direction returns "up", "down", "left" or "right" for that word in any letter
// case, its initial, its arrow or its Han character, and otherwise "".
func Direction(word string) string {
	switch strings.ToLower(word) {
	case "up", "u", "↑", "上":
		return "up"
	case "down", "d", "↓", "下":
		return "down"
	case "left", "l", "←", "左":
		return "left"
	case "right", "r", "→", "右":
		return "right"
	}
	return ""
}
