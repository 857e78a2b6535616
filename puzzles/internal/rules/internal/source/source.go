// Package source ties the pieces of a rule file to their places in it, so that
// an error can show the line at fault.
package source

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/stategraph/stategraph/graph/text"
)

// File is a text and the name that errors give it.
type File struct{ Name, Text string }

// Line returns the line with that number, from 1, or "".
func (f *File) Line(number int) string {
	for line := range strings.Lines(f.Text) {
		number--
		if number == 0 {
			return strings.TrimSuffix(line, "\n")
		}
	}
	return ""
}

// Error is a fault at a place in a file. Lines and columns count from 1.
type Error struct {
	File         *File
	Line, Column int
	// Message gives the cause, a semicolon and the cure.
	Message string
}

// Error gives the place and the message, then the line with a mark under it.
func (e *Error) Error() string {
	const reach = 70 // of a long line, so many characters each side are shown
	line := []rune(strings.ReplaceAll(e.File.Line(e.Line), "\t", " "))
	at := max(0, min(e.Column-1, len(line)))
	before := text.Printable(string(line[max(0, at-reach):at]))
	after := text.Printable(string(line[at:min(len(line), at+reach)]))
	return fmt.Sprintf("%s:%d:%d: %s\n    %s%s\n    %s^", text.Printable(e.File.Name), e.Line, e.Column,
		text.Printable(e.Message), before, after, strings.Repeat(" ", text.Width(before)))
}

// Snippet is a value from a file, without its quotes and indentation.
type Snippet struct {
	File *File
	// Line and Column are at or before the first character of Text.
	Line, Column int
	Text         string
	// Advice, if not nil, gives the cure for a syntax error that YAML may have
	// caused, or "".
	Advice func() string
}

// Whole returns a snippet that is all of a text, such as a goal that a user typed.
func Whole(name, content string) *Snippet {
	return &Snippet{File: &File{Name: name, Text: content}, Line: 1, Column: 1, Text: content}
}

// Errorf returns an error at the start of the snippet.
func (s *Snippet) Errorf(format string, args ...any) *Error {
	return s.ErrorAt(0, fmt.Sprintf(format, args...))
}

// ErrorAt returns an error at an offset in Text, counted in characters. YAML
// folds and indents text, so the place is found by matching what is not space.
func (s *Snippet) ErrorAt(offset int, message string) *Error {
	e := &Error{File: s.File, Line: s.Line, Column: s.Column, Message: message}
	var wanted []rune
	pastEnd := true
	for i, r := range []rune(s.Text) {
		if !unicode.IsSpace(r) && pastEnd {
			wanted, pastEnd = append(wanted, r), i < offset
		}
	}
	line, column := 1, 0
	for _, r := range s.File.Text {
		column++
		if len(wanted) == 0 {
			break
		}
		if r == wanted[0] && (line > s.Line || line == s.Line && column >= s.Column) {
			e.Line, e.Column, wanted = line, column, wanted[1:]
			if pastEnd {
				e.Column++
			}
		}
		if r == '\n' {
			line, column = line+1, 0
		}
	}
	if len(wanted) > 0 { // escapes have changed the text
		e.Line, e.Column = s.Line, s.Column
	}
	return e
}
