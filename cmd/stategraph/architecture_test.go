package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const modulePrefix = "github.com/stategraph/stategraph/"

// sourceFiles parses the module's code, without its tests, by package.
func sourceFiles(t *testing.T) map[string][]*ast.File {
	packages := map[string][]*ast.File{}
	err := fs.WalkDir(os.DirFS("../.."), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") || strings.HasPrefix(name, "out/") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join("../..", name), nil, parser.SkipObjectResolution)
		packages[path.Dir(name)] = append(packages[path.Dir(name)], file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return packages
}

// tableRows returns the names in backquotes in one column of the table under a heading.
func tableRows(t *testing.T, page, heading string, column int) (rows [][]string) {
	source, err := os.ReadFile(filepath.Join("../../docs", page))
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(source), "## "+heading)
	section, _, _ = strings.Cut(section, "\n## ")
	for line := range strings.Lines(section) {
		if cells := strings.Split(line, "|"); len(cells) > 2 {
			var names []string
			for _, match := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(cells[column], -1) {
				names = append(names, match[1])
			}
			rows = append(rows, names)
		}
	}
	return rows
}

func TestImportsFollowTheArchitecture(t *testing.T) {
	rows := tableRows(t, "architecture.md", "Packages", 2)
	place := func(pkg string) (row int, family string) {
		short := strings.Replace(pkg, "graph/internal/", "internal/", 1)
		for row, names := range rows {
			for _, name := range names {
				if prefix, many := strings.CutSuffix(name, "…"); short == name || many && strings.HasPrefix(short, prefix) {
					return row, name
				}
			}
		}
		t.Fatalf("docs/architecture.md lacks the package %s", pkg)
		return 0, ""
	}
	for pkg, files := range sourceFiles(t) {
		row, family := place(pkg)
		for _, file := range files {
			for _, spec := range file.Imports {
				imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), modulePrefix)
				if !ours {
					continue
				}
				if its, itsFamily := place(imported); its >= row && itsFamily != family {
					t.Errorf("%s imports %s, which is not above it", pkg, imported)
				}
			}
		}
	}
}

func TestTheManualListsThePublicPackages(t *testing.T) {
	listed := slices.Concat(tableRows(t, "library.md", "The public packages", 1)...)
	public := slices.DeleteFunc(slices.Sorted(maps.Keys(sourceFiles(t))), func(pkg string) bool {
		return strings.Contains(pkg, "internal") || strings.HasPrefix(pkg, "cmd/")
	})
	slices.Sort(listed)
	if !slices.Equal(listed, public) {
		t.Errorf("the manual lists %v, but these are public: %v", listed, public)
	}
}

func TestOnlyTheCommandNamesFlags(t *testing.T) {
	var names []string
	for _, command := range commands() {
		for _, flag := range command.Flags {
			names = append(names, flag.Names()[0])
		}
	}
	flag := regexp.MustCompile(`(^|[ "])--(` + strings.Join(names, "|") + `)( |$)`)
	for pkg, files := range sourceFiles(t) {
		for _, file := range files {
			ast.Inspect(file, func(n ast.Node) bool {
				if literal, ok := n.(*ast.BasicLit); ok && !strings.HasPrefix(pkg, "cmd/") && path.Base(pkg) != "puzzletest" {
					if text, _ := strconv.Unquote(literal.Value); flag.MatchString(text) {
						t.Errorf("%s names a flag: %s", pkg, literal.Value)
					}
				}
				return true
			})
		}
	}
}
