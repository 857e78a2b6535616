package wording

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"iter"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// source is the module's code, but for its tests.
type source struct {
	positions *token.FileSet
	messages  map[string]string // the catalogue, by name
	users     []*ast.File       // the files outside this package
	own       []*ast.File       // those of this package
}

func parseModule(t *testing.T) source {
	t.Helper()
	s := source{positions: token.NewFileSet(), messages: map[string]string{}}
	err := filepath.WalkDir(filepath.Join("..", "..", ".."), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == "testdata" || entry.Name() == ".git") {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(s.positions, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		if file.Name.Name == "wording" {
			s.own = append(s.own, file)
			return s.addMessages(file)
		}
		s.users = append(s.users, file)
		return nil
	})
	if err != nil || len(s.messages) == 0 {
		t.Fatalf("found %d messages: %v", len(s.messages), err)
	}
	return s
}

func (s source) addMessages(file *ast.File) error {
	for node := range ast.Preorder(file) {
		spec, ok := node.(*ast.ValueSpec)
		if !ok || !isName(spec.Type, "Message") {
			continue
		}
		for i, value := range spec.Values {
			var whole strings.Builder
			for part := range ast.Preorder(value) { // a long message is a sum of literals
				if literal, ok := part.(*ast.BasicLit); ok {
					unquoted, err := strconv.Unquote(literal.Value)
					if err != nil {
						return err
					}
					whole.WriteString(unquoted)
				}
			}
			s.messages[spec.Names[i].Name] = whole.String()
		}
	}
	return nil
}

func isName(e ast.Expr, name string) bool {
	identifier, ok := e.(*ast.Ident)
	return ok && identifier.Name == name
}

// named returns the names of the messages that code mentions.
func (s source) named(code ast.Node) (names []string) {
	for node := range ast.Preorder(code) {
		if selector, ok := node.(*ast.SelectorExpr); ok && isName(selector.X, "wording") {
			if _, known := s.messages[selector.Sel.Name]; known {
				names = append(names, selector.Sel.Name)
			}
		}
	}
	return names
}

var placeholder = regexp.MustCompile(`\{([1-9])(:[^{}|]*\|[^{}|]*)?\}`)

// arguments returns how many arguments a message takes, or -1 if it is not well formed:
// if it has a brace outside a placeholder, or skips a number.
func arguments(message string) int {
	numbers, highest := map[string]bool{}, 0
	for _, match := range placeholder.FindAllStringSubmatch(message, -1) {
		numbers[match[1]] = true
		highest = max(highest, int(match[1][0]-'0'))
	}
	if len(numbers) < highest || strings.ContainsAny(placeholder.ReplaceAllString(message, ""), "{}") {
		return -1
	}
	return highest
}

func TestPlaceholdersAreWellFormed(t *testing.T) {
	for message, want := range map[string]int{
		"none": 0, "{2} {1} {1:a|b}": 2, "{2}": -1, "{0}": -1, "{1": -1, "{1:a}": -1, "{1:a|b|c}": -1, "{name}": -1,
	} {
		if got := arguments(message); got != want {
			t.Errorf("%q takes %d arguments, want %d", message, got, want)
		}
	}
	for name, message := range parseModule(t).messages {
		if message == "" || arguments(message) < 0 {
			t.Errorf("%s is not well formed: %q", name, message)
		}
	}
}

func TestEveryMessageIsUsed(t *testing.T) {
	s := parseModule(t)
	used := map[string]bool{}
	for _, file := range s.users {
		for _, name := range s.named(file) {
			used[name] = true
		}
	}
	for _, file := range s.own { // a function here may hand messages to the page
		for _, declaration := range file.Decls {
			if function, ok := declaration.(*ast.FuncDecl); ok {
				for node := range ast.Preorder(function) {
					if identifier, ok := node.(*ast.Ident); ok {
						used[identifier.Name] = true
					}
				}
			}
		}
	}
	for name := range s.messages {
		if !used[name] {
			t.Errorf("%s is not used", name)
		}
	}
}

// textCalls yields the calls of a method named Text in code, with their receivers.
func textCalls(code ast.Node) iter.Seq2[*ast.CallExpr, ast.Expr] {
	return func(yield func(*ast.CallExpr, ast.Expr) bool) {
		for node := range ast.Preorder(code) {
			if call, ok := node.(*ast.CallExpr); ok && !call.Ellipsis.IsValid() {
				if method, ok := call.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "Text" && !yield(call, method.X) {
					return
				}
			}
		}
	}
}

// held returns the messages that a function assigns to a variable or, if it is a
// parameter, that the function's package passes for it.
func (s source) held(variable string, function *ast.FuncDecl, pkg string) (names []string) {
	for node := range ast.Preorder(function) {
		if assignment, ok := node.(*ast.AssignStmt); ok && len(assignment.Lhs) == len(assignment.Rhs) {
			for i, target := range assignment.Lhs {
				if isName(target, variable) {
					names = append(names, s.named(assignment.Rhs[i])...)
				}
			}
		}
	}
	var parameters []string
	for _, field := range function.Type.Params.List {
		for _, name := range field.Names {
			parameters = append(parameters, name.Name)
		}
	}
	position := slices.Index(parameters, variable)
	for _, file := range s.users {
		if position < 0 || file.Name.Name != pkg {
			continue
		}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok && position < len(call.Args) && calls(call, function.Name.Name) {
				names = append(names, s.named(call.Args[position])...)
			}
		}
	}
	return names
}

func calls(call *ast.CallExpr, name string) bool {
	method, ok := call.Fun.(*ast.SelectorExpr)
	return isName(call.Fun, name) || ok && method.Sel.Name == name
}

// A receiver that names its messages must fit each exactly. Of those that a variable
// or a table may hold, some may leave the last arguments unused.
func TestTextIsGivenAnArgumentForEachPlaceholder(t *testing.T) {
	s := parseModule(t)
	for _, file := range s.users {
		for _, declaration := range file.Decls {
			for call, receiver := range textCalls(declaration) {
				names := s.named(receiver)
				variable, isVariable := receiver.(*ast.Ident)
				_, isLookup := receiver.(*ast.IndexExpr)
				if function, ok := declaration.(*ast.FuncDecl); ok && isVariable {
					names = s.held(variable.Name, function, file.Name.Name)
				}
				for _, name := range names {
					if want, given := arguments(s.messages[name]), len(call.Args); given < want || given > want && !isVariable && !isLookup {
						t.Errorf("%s: %s takes %d arguments, and is given %d", s.positions.Position(call.Pos()), name, want, given)
					}
				}
			}
		}
	}
}
