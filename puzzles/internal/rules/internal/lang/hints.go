package lang

import (
	"fmt"
	"strings"
)

// hint explains a syntax error that comes from another language's habits. The
// offset is that of the cause, or -1 if the parser's place is as good.
func hint(code, complaint string) (offset int, message string) {
	blanked := []byte(strings.Repeat("_", len(code)))
	comment := false
	for i, b := range outsideStrings(code) {
		comment = b == '#' || comment && b != '\n'
		if !comment {
			blanked[i] = b
		}
	}
	bare := strings.ReplaceAll(string(blanked), "!=", "__")
	for _, habit := range [][2]string{
		{"&&", "there is no &&; write and"},
		{"||", "there is no ||; write or"},
		{"===", "there is no ===; write =="},
		{"!", "there is no !; write not"},
		{"++", "there is no ++; write += 1"},
		{"?", "there is no ?; write a if condition else b"},
		{" is ", "there is no is; compare with == or !="},
		{":=", "there is no :=; assign with =, in do"},
		{"<>", "there is no <>; write !="},
		{"≠", "there is no ≠; write !="},
		{"≤", "there is no ≤; write <="},
		{"≥", "there is no ≥; write >="},
		{" AND ", "there is no AND; write and"},
		{" OR ", "there is no OR; write or"},
		{"NOT ", "there is no NOT; write not"},
		{"else if ", "there is no else if; write elif"},
		{"..", "there is no ..; write range(first, last + 1)"},
	} {
		if at := strings.Index(bare, habit[0]); at >= 0 {
			return at + len(habit[0]) - len(strings.TrimLeft(habit[0], " ")), habit[1]
		}
	}
	got, _, _ := strings.Cut(strings.TrimPrefix(complaint, "got "), ", want")
	got, _, _ = strings.Cut(got, " after expression")
	switch {
	case strings.HasPrefix(complaint, "unexpected input character"):
		message = complaint + "; type plain ASCII quotes, spaces, commas and brackets"
	case got == "indent" || strings.Contains(complaint, "unindent"):
		message = "this line is indented wrongly; line it up with the other lines of its block"
	case strings.HasSuffix(complaint, "want indent"):
		message = "this line is not indented; indent the lines under if, else and for"
	case got == "return":
		message = "there is no return; write just the expression"
	case got == "del":
		message = fixedLength
	case got == "string literal" && (strings.Contains(code, `f"`) || strings.Contains(code, "f'")):
		message = `there are no f-strings; write "%s of %s" % (a, b)`
	case got == "for":
		message = "a comprehension needs brackets; write [x for x in a], or all(x for x in a)"
	case got == "'='":
		message = "= assigns, and only in do; compare with =="
	case strings.Contains(" load from as class del pass with global import lambda yield raise try ", " "+got+" "):
		message = fmt.Sprintf("%s is a reserved word; choose another name, such as %s_", got, got)
	case strings.Contains(bare, "{") && strings.HasSuffix(complaint, "want ':'") && got != "newline":
		message = "there are no sets; write a list in square brackets"
	}
	return -1, message
}

const fixedLength = "a list cannot change its length; assign to its cells, or make a new one with + and slices"

// substitute tells what to write for a function or a method that only Python has.
func substitute(name string) string {
	cure := ""
	switch name {
	case "append", "pop", "remove", "insert", "extend":
		return fixedLength
	case "set", "frozenset":
		return "there are no sets; to test that the items of a differ, write all([a.count(v) == 1 for v in a])"
	case "sort":
		cure = "write a = sorted(a)"
	case "reverse":
		cure = "write a = a[::-1]"
	case "copy":
		cure = "write list(a)"
	case "map", "filter", "product":
		cure = "write a comprehension, such as [f(v) for v in a if v > 0]"
	case "float":
		cure = "/ gives a decimal already"
	case "round", "floor", "ceil":
		cure = "a // b rounds down, and -(-a // b) up"
	case "format":
		cure = `write "%s of %s" % (a, b)`
	case "print":
		cure = "to see a value, put it in label"
	default:
		return ""
	}
	return fmt.Sprintf("there is no %s; %s", name, cure)
}
