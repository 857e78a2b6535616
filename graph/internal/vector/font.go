package vector

import (
	"math"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/stategraph/stategraph/graph/internal/layout"
	"github.com/stategraph/stategraph/graph/text"
)

// Font is the name of a font family. The default, "", is Helvetica or one of
// the fonts with its widths.
type Font string

// Type is a size and weight of text.
type Type struct {
	Size float64
	Bold bool
}

// Leading returns the distance from one line to the next.
func (t Type) Leading() float64 { return math.Ceil(t.Size * 1.2) }

// helvetica holds the widths of ' ' to '~', in hundredths of the type size.
var helvetica = [...]uint8{
	28, 28, 36, 56, 56, 89, 67, 20, 34, 34, 39, 59, 28, 34, 28, 28,
	56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 28, 28, 59, 59, 59, 56,
	102, 67, 67, 73, 73, 67, 62, 78, 73, 28, 50, 67, 56, 84, 73, 78,
	67, 78, 73, 67, 62, 73, 67, 95, 67, 67, 62, 28, 28, 28, 47, 56,
	34, 56, 56, 50, 56, 56, 28, 56, 56, 23, 23, 50, 23, 84, 56, 56,
	56, 56, 34, 50, 28, 56, 50, 73, 50, 50, 50, 34, 26, 34, 59,
}

// Width returns the room that one line needs. No font is read, so it errs on
// the wide side for other fonts and for characters beyond ASCII.
func (f Font) Width(line string, t Type) float64 {
	hundredths := 0
	for _, r := range line {
		w := runeWidth(r)
		if t.Bold && w > 0 && w < 100 {
			w += 6
		}
		if f != "" && w > 0 && r < 0x2000 {
			w = max(w*116/100, 62) // as wide as Verdana, and as a typewriter
		}
		hundredths += w
	}
	return float64(hundredths) * t.Size / 100
}

func runeWidth(r rune) int {
	switch {
	case r >= ' ' && r <= '~':
		return int(helvetica[r-' '])
	case unicode.In(r, unicode.Mn, unicode.Cf):
		return 0
	case r >= 0x1F000 && r < 0x20000, r >= 0x2600 && r < 0x2C00: // emoji
		return 128
	case r >= 0x2000, unicode.IsUpper(r), text.Width(string(r)) > 1:
		return 102
	case r < 0x250:
		return 62
	}
	return 76
}

// Block returns the room that the lines need.
func (f Font) Block(lines []string, t Type) layout.Size {
	size := layout.Size{H: t.Leading() * float64(len(lines))}
	for _, line := range lines {
		size.W = max(size.W, math.Ceil(f.Width(line, t)))
	}
	return size
}

// Wrap breaks s into printable lines of about equal length, none wider than
// width. It keeps the line breaks in s, and returns no lines for "".
func (f Font) Wrap(s string, t Type, width float64) []string {
	var lines []string
	for line := range strings.Lines(s) {
		line = text.Printable(strings.TrimSuffix(line, "\n"))
		whole := f.Width(line, t)
		if whole <= width {
			lines = append(lines, line)
			continue
		}
		pieces := f.pieces(line, t, width)
		best := f.fill(pieces, t, width)
		for narrower := whole / float64(len(best)); narrower < width; narrower += t.Size {
			if even := f.fill(pieces, t, narrower); len(even) == len(best) {
				best = even
				break
			}
		}
		lines = append(lines, best...)
	}
	return lines
}

// pieces splits a line where it may break: between words, and within a word
// that is wider than width.
func (f Font) pieces(line string, t Type, width float64) []string {
	var pieces []string
	for state := -1; line != ""; {
		var word string
		word, line, _, state = uniseg.FirstLineSegmentInString(line, state)
		if f.Width(word, t) <= width {
			pieces = append(pieces, word)
			continue
		}
		for letters := uniseg.NewGraphemes(word); letters.Next(); {
			pieces = append(pieces, letters.Str())
		}
	}
	return pieces
}

func (f Font) fill(pieces []string, t Type, width float64) []string {
	var lines []string
	line, used := "", 0.0
	for _, piece := range pieces {
		if line != "" && used+f.Width(strings.TrimRight(piece, " "), t) > width {
			lines, line, used = append(lines, strings.TrimRight(line, " ")), "", 0
		}
		line, used = line+piece, used+f.Width(piece, t)
	}
	return append(lines, line)
}
