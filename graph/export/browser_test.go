package export_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/builtin"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/puzzles"
)

// measuring replaces the page by the texts that stick out of their node, label or picture.
const measuring = `<script>
const texts = [...document.querySelectorAll("text")];
const clipped = texts.filter(text => {
  const home = text.closest(".node")?.querySelector("rect, polygon") ?? text.closest(".edge")?.querySelector("rect") ?? text.closest("svg");
  const inner = text.getBoundingClientRect(), outer = home.getBoundingClientRect();
  return inner.left < outer.left - 1 || inner.right > outer.right + 1;
});
document.body.textContent = "measured " + texts.length + ", clipped: [" + clipped.map(text => text.textContent) + "]";
</script>`

// Our widths come from a table, so a browser with real fonts checks them.
func TestTextFitsInABrowser(t *testing.T) {
	if testing.Short() {
		t.Skip("a browser is slow")
	}
	need(t, "chromium")
	page, near := `<!doctype html><meta charset="utf-8"><body>`, graph.Options{Depth: graph.AtMost(1)}
	for _, name := range puzzles.Names() {
		page += write(t, "svg", graphOf(t, builtin.Open(name), near, diagram.Style{}))
	}
	wide := hostileChain([]string{"农夫带着狼、羊和白菜过河，船很小", "WWWWWWWW MMMMMMMM @@@@", "Щука жуёт ШАШЛЫК", "늑대와 양 おおかみ", "ÆØÅ æœß ÉÈ", "end"})
	for _, style := range []diagram.Style{{}, {Nodes: diagram.Texts}, {Font: "DejaVu Sans"}, {Font: "monospace", Nodes: diagram.Texts}} {
		page += write(t, "svg", graphOf(t, wide, graph.Options{}, style))
	}
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "page.html"), []byte(page+measuring), 0o666))
	dom, err := exec.CommandContext(t.Context(), "chromium", "--headless", "--no-sandbox", "--user-data-dir="+dir, "--dump-dom", filepath.Join(dir, "page.html")).Output()
	check(t, err)
	if !regexp.MustCompile(`measured \d{3,}, clipped: \[\]`).Match(dom) {
		t.Errorf("%.600s", dom)
	}
}
