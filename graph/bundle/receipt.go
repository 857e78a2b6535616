package bundle

import (
	"path/filepath"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/document"
	"github.com/stategraph/stategraph/graph/internal/prose"
	"github.com/stategraph/stategraph/graph/report"
	"github.com/stategraph/stategraph/graph/text"
)

// Report says what the export found and wrote. Stop is the error that ended it, if any.
func (e *Exported) Report(stop error) *report.Report {
	facts := document.SizeFacts(e.Summary)
	if path := e.Shortest.Path; path != nil && stop == nil {
		facts = append(facts, document.Fact{Name: "Shortest", Value: e.length(path)}, document.Fact{Name: "Solutions", Value: e.solutionCount()})
	}
	r := document.New(e.puzzle, "export", facts...)
	if e.Shortest.Proof != nil && e.puzzle.Describe().Goal != "" {
		r.Add(document.Paragraph("Unsolvable. " + prose.Proof(e.Shortest.Proof)))
	}
	summary, names := e.Summary, []string{}
	if summary.Complete = summary.Complete && stop == nil; !summary.Complete {
		r.Add(document.Notice(prose.Incomplete(e.options, stop)))
	}
	if stop == nil {
		r.Add(document.Heading("Wrote "+filepath.Clean(e.Dir)+string(filepath.Separator)), e.fileList())
	}
	for _, f := range e.Files {
		names = append(names, f.Name)
	}
	r.JSON = document.JSONOf(struct {
		graph.Summary
		Folder string   `json:"folder"`
		Files  []string `json:"files"`
	}{summary, e.Dir, names})
	return (*report.Report)(r)
}

func (e *Exported) length(path *graph.Path) string {
	length := text.Count(path.Len(), "move")
	if e.puzzle.Describe().Weighted {
		length += ", cost " + path.Cost.String()
	}
	if !e.Shortest.Complete {
		length += "; a longer solution may cost less"
	}
	return length
}

func (e *Exported) solutionCount() string {
	switch t := e.Solutions; {
	case t.Complete:
		return text.Number(t.Count)
	case t.Total != nil:
		return text.Number(t.Total)
	case t.More:
		return "more than " + text.Number(t.Count)
	default:
		return "at least " + text.Number(t.Count)
	}
}

// fileList has a line for each content, with the files that hold it.
func (e *Exported) fileList() (lines document.Facts) {
	for _, f := range e.Files {
		if last := len(lines) - 1; last >= 0 && lines[last].Value == f.Content {
			lines[last].Name += ", " + f.Name
		} else {
			lines = append(lines, document.Fact{Name: f.Name, Value: f.Content})
		}
	}
	return lines
}
