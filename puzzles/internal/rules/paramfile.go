package rules

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"syscall"
	"unicode/utf8"

	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/lang"
)

// overrideOrRead is override that reads a file where the user typed @path. A text may begin with
// @ too, as a row of a level does, so what is no file and is not spelt like one is taken as typed.
func overrideOrRead(name string, standard lang.Value, typed string) (lang.Value, error) {
	path, named := strings.CutPrefix(strings.TrimSpace(typed), "@")
	if !named || strings.Trim(path, "./") == "" {
		return override(name, standard, typed)
	}
	content, err := text.ReadFile(path, mostBytes)
	if err == nil {
		return readParam(name, standard, content)
	}
	missing := errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENAMETOOLONG)
	if missing && !regexp.MustCompile(`^[^,]*[\pL\d](/[^,]*|\.\pL[\pL\d]*)$`).MatchString(path) {
		if v, failure := override(name, standard, typed); failure == nil {
			return v, nil
		}
	}
	return nil, err
}

// readParam reads a file's content as a value like the default. A list has an item on each line
// that is not empty. Texts are taken as they stand, with their spaces and commas, and a line of
// spaces is one if it is as wide as another, like an empty row of a board.
func readParam(name string, standard lang.Value, content string) (lang.Value, error) {
	content = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(content)
	like, isList := lang.Items(standard)
	if !isList {
		return override(name, standard, strings.Trim(content, "\n"))
	}
	example := "1"
	if len(like) > 0 {
		example = spell(like[0])
	}
	var items []lang.Value
	lines, widths := strings.Split(content, "\n"), map[int]bool{}
	for _, line := range lines {
		if strings.TrimSpace(line) != "" {
			widths[utf8.RuneCountInString(line)] = true
		}
	}
	for i, line := range lines {
		item, ok := readItem(like, line)
		switch {
		case strings.TrimSpace(line) == "" && (!ok || !isText(item) || !widths[len(line)]):
		case !ok:
			return nil, fmt.Errorf("line %d does not fit %s; give one item on each line, such as %s", i+1, name, example)
		default:
			items = append(items, item)
		}
	}
	if items == nil {
		return nil, errors.New("the file is empty; give one item on each line")
	}
	return lang.List(items), nil
}

// readItem reads a line as an item like one of some others. A list of numbers may have spaces for commas.
func readItem(like []lang.Value, line string) (item lang.Value, ok bool) {
	if len(like) == 0 {
		return readScalar(strings.TrimSpace(line))
	}
	for _, standard := range []lang.Value{like[0], like[len(like)-1]} {
		for _, typed := range []string{line, strings.Join(strings.Fields(line), ",")} {
			if item, err := override("", standard, typed); err == nil {
				return item, true
			}
		}
	}
	return nil, false
}
