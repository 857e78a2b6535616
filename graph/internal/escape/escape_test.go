package escape_test

import (
	"encoding/json"
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stategraph/stategraph/graph/internal/escape"
	"github.com/stategraph/stategraph/graph/text"
)

func TestControlsAreEscapedInEveryFormat(t *testing.T) {
	for r := rune(0x7F); r < 0x3000; r++ {
		name := "é" + string(r) + "z"
		control := unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
		asJSON, asXML := escape.AppendJSON(nil, name), escape.XMLControls([]byte("<a>"+name+"</a>"))
		for _, written := range [][]byte{asJSON, asXML, escape.AppendCSV(nil, name), escape.AppendDOT(nil, name)} {
			if strings.Contains(string(written), name) == control {
				t.Errorf("%U is written as %q", r, written)
			}
		}
		var fromJSON, fromXML string
		if json.Unmarshal(asJSON, &fromJSON) != nil || xml.Unmarshal(asXML, &fromXML) != nil || fromJSON != name || fromXML != name {
			t.Errorf("%U reads back as %q and %q", r, fromJSON, fromXML)
		}
	}
}

func TestLaTeXWriterNamesTheEngine(t *testing.T) {
	for _, c := range []struct {
		name  string
		times int
		named bool
	}{{"Łódź", 2, false}, {"Ħamrun", 2, true}, {"狼", 1, true}, {strings.Repeat("long ", 1000), 1000, true}} {
		var got strings.Builder
		w := &escape.LaTeXWriter{To: &got}
		for range c.times {
			_, _ = w.Write([]byte(escape.LaTeX(c.name)))
		}
		err := w.Close()
		body, named := strings.CutPrefix(got.String(), escape.XeLaTeXLine)
		if err != nil || named != c.named || body != strings.Repeat(escape.LaTeX(c.name), c.times) {
			t.Errorf("%.10s: got %.60q, %v", c.name, &got, err)
		}
	}
}

func TestPDFLaTeXHasEveryCharacterLeftToIt(t *testing.T) {
	if _, err := exec.LookPath("pdflatex"); err != nil || testing.Short() {
		t.Skip("this needs pdflatex, and is slow")
	}
	source := `\documentclass{article}` + escape.LaTeXFonts + `\begin{document}`
	for r := range rune(0x10000) {
		if s := escape.LaTeX(string(r)); !escape.NeedsXeLaTeX([]byte(s)) {
			source += s + "\n"
		}
	}
	tex := exec.CommandContext(t.Context(), "pdflatex", "-interaction=nonstopmode", "-halt-on-error", "all.tex")
	tex.Dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(tex.Dir, "all.tex"), []byte(source+`\end{document}`), 0o666); err != nil {
		t.Fatal(err)
	}
	if log, err := tex.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, log)
	}
}

func FuzzTextStaysText(f *testing.F) {
	for _, seed := range []string{"plain", "\x1b[31m\n", "羊\u202e", "\xff\"\\"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		if shown := text.Printable(s); !utf8.ValidString(shown) || strings.ContainsFunc(shown, unicode.IsControl) {
			t.Errorf("Printable(%q) = %q", s, shown)
		}
		var back string
		if err := json.Unmarshal(escape.AppendJSON(nil, s), &back); err != nil || utf8.ValidString(s) && back != s {
			t.Errorf("%q reads back from JSON as %q, %v", s, back, err)
		}
	})
}
