package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	fencedBlock = regexp.MustCompile("(?ms)^```(\\w*)\\n(.*?)^```\\n*")
	shellWord   = regexp.MustCompile(`(?:'[^']*'|"[^"]*"|[^\s'"])+`)
	quotedPart  = regexp.MustCompile(`'[^']*'|"[^"]*"`)
	exitComment = regexp.MustCompile(`#.*exits (\d)`)
	pageLink    = regexp.MustCompile(`\]\(([^)#:]+)(#[^)]*)?\)`)
)

func manualPages(t *testing.T) []string {
	pages, err := filepath.Glob("../../docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("no pages: %v", err)
	}
	deeper, _ := filepath.Glob("../../docs/*/*.md")
	return slices.Concat(pages, deeper, []string{"../../README.md"})
}

// TestTheManualsCommands runs each stategraph command and each whole Go program of a
// page, in a folder with the examples. A text block right after one is its output.
func TestTheManualsCommands(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs every command of the manual")
	}
	for _, page := range manualPages(t) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			source, err := os.ReadFile(page)
			if err != nil {
				t.Fatal(err)
			}
			if err := os.CopyFS(dir, os.DirFS("../../docs/examples")); err != nil {
				t.Fatal(err)
			}
			var outputs []string
			previousEnd := 0
			for _, at := range fencedBlock.FindAllSubmatchIndex(source, -1) {
				language, body := string(source[at[2]:at[3]]), string(source[at[4]:at[5]])
				if language == "text" && at[0] == previousEnd && len(outputs) == 1 {
					if want := strings.TrimSuffix(body, "...\n"); !strings.HasPrefix(outputs[0], want) {
						t.Errorf("the page shows\n%s\nbut the output is\n%s", want, outputs[0])
					}
				}
				outputs, previousEnd = nil, at[1]
				if language == "go" && strings.HasPrefix(body, "package main\n") {
					outputs = append(outputs, runProgram(t, dir, body))
				}
				for line := range strings.Lines(strings.ReplaceAll(body, "\\\n", " ")) {
					line = strings.Replace(line, "go run ./cmd/stategraph ", "stategraph ", 1)
					if language == "sh" && strings.HasPrefix(line, "stategraph ") {
						outputs = append(outputs, runLine(t, dir, line))
					}
				}
			}
		})
	}
}

// runLine runs a command that may have quotes, "> file" and a comment.
func runLine(t *testing.T, dir, line string) string {
	words, redirect := shellWord.FindAllString(line, -1), ""
	if i := slices.Index(words, "#"); i >= 0 {
		words = words[:i]
	}
	if i := slices.Index(words, ">"); i >= 0 {
		words, redirect = words[:i], words[i+1]
	}
	for i, word := range words {
		words[i] = quotedPart.ReplaceAllStringFunc(word, func(s string) string { return s[1 : len(s)-1] })
	}
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &stdout, &stderr
	_ = cmd.Run()
	want := "0"
	if comment := exitComment.FindStringSubmatch(line); comment != nil {
		want = comment[1]
	}
	if _, err := exec.LookPath("dot"); err != nil && strings.Contains(stderr.String(), "install Graphviz") {
		t.Logf("skipped without Graphviz: %s", line)
	} else if got := strconv.Itoa(cmd.ProcessState.ExitCode()); got != want {
		t.Errorf("%sexits %s, want %s\n%s", line, got, want, &stderr)
	}
	if redirect != "" {
		if err := os.WriteFile(filepath.Join(dir, redirect), stdout.Bytes(), 0o666); err != nil {
			t.Error(err)
		}
	}
	return stdout.String()
}

func runProgram(t *testing.T, dir, source string) string {
	file, program := filepath.Join(dir, "main.go"), filepath.Join(dir, "main.exe")
	if err := os.WriteFile(file, []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-o", program, file).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	cmd := exec.CommandContext(t.Context(), program)
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Errorf("%v\n%s", err, output)
	}
	return string(output)
}

func TestTheManualsLinks(t *testing.T) {
	for _, page := range manualPages(t) {
		source, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, link := range pageLink.FindAllSubmatch(fencedBlock.ReplaceAll(source, nil), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), string(link[1]))); err != nil {
				t.Errorf("%s links to %s, which is not there", page, link[1])
			}
		}
	}
}
