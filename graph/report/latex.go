package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/stategraph/stategraph/graph/text"
)

// LaTeX writes r as a whole document. Text outside Latin needs xelatex or lualatex.
func LaTeX(w io.Writer, r *Report) error {
	out := bufio.NewWriter(w)
	return render(out, latex{page{out}}, r)
}

type latex struct{ page }

func (l latex) begin(title string) {
	l.put("\\documentclass{article}\n", text.LaTeXFonts,
		"\\usepackage[margin=2cm]{geometry}\n\\usepackage{array,booktabs,longtable}\n",
		"\\setlength{\\parindent}{0pt}\\setlength{\\parskip}{0.6em}\\setlength{\\LTleft}{0pt}\\setcounter{LTchunksize}{250}\n",
		"\\begin{document}\n\\raggedright\n\\section*{", text.LaTeX(title), "}\n")
}

func (l latex) end() { l.put("\n\\end{document}\n") }

func (l latex) heading(h Heading) { l.put("\n\\subsection*{", text.LaTeX(string(h)), "}\n") }

func (l latex) paragraph(p Paragraph) { l.put("\n", text.LaTeX(string(p)), "\n") }

func (l latex) notice(n Notice) { l.put("\n\\textbf{", text.LaTeX(string(n)), "}\n") }

func (l latex) list(items List) {
	if len(items) == 0 {
		return
	}
	l.put("\n\\begin{itemize}\n")
	for _, item := range items {
		l.put("\\item ", text.LaTeX(item), "\n")
	}
	l.put("\\end{itemize}\n")
}

func (l latex) facts(facts Facts) {
	l.put("\n\\begin{longtable}{@{}l", wrappedColumn(0.72), "@{}}\n")
	for _, f := range facts {
		l.put("\\textbf{", text.LaTeX(f.Name), "} & ", text.LaTeX(f.Value), " \\\\\n")
	}
	l.put("\\end{longtable}\n")
}

func wrappedColumn(share float64) string {
	return fmt.Sprintf(">{\\raggedright\\arraybackslash}p{%.2f\\linewidth}", share)
}

func (l latex) bars(b Bars) {
	t := b.table(text.Number, func(part float64) string { return fmt.Sprintf("\\rule{%.2fmm}{1.4ex}", 80*part) })
	l.rows(t, 2)
}

func (l latex) stream(s Stream) error {
	return l.numbered(s, text.LaTeX, "\\hangindent=2em\\textbf{", ".} ", "\\par\n")
}

func (l latex) table(t Table) error {
	l.rows(t, len(t.Columns))
	return nil
}

// rows writes a table whose cells from the column plain on are already LaTeX.
func (l latex) rows(t Table, plain int) {
	const pageRows = 50
	row := func(cells []string) {
		escaped := append([]string(nil), cells...)
		for i := range min(plain, len(cells)) {
			escaped[i] = text.LaTeX(cells[i])
		}
		l.put(strings.Join(escaped, " & "), " \\\\\n")
	}
	l.put("\n{\\small\\begin{longtable}{@{}", columnFormats(t), "@{}}\n\\toprule\n")
	row(t.titles())
	l.put("\\midrule\n")
	if len(t.Rows) > pageRows { // a header that repeats lines up only on LaTeX's second run
		l.put("\\endhead\n")
	}
	for _, cells := range t.Rows {
		row(cells)
	}
	l.put("\\bottomrule\n\\end{longtable}}\n")
}

// columnFormats shares out what the other columns leave of the page among the long ones.
func columnFormats(t Table) string {
	const lineCharacters, gap = 108, 3
	widths, fixed, long := make([]int, len(t.Columns)), 0, 0
	for i, c := range t.Columns {
		widths[i] = max(1, text.Width(c.Title))
		for _, row := range t.Rows {
			widths[i] = max(widths[i], text.Width(row[i]))
		}
		if fixed += gap; c.Long {
			widths[i] = min(widths[i], lineCharacters)
			long += widths[i]
		} else {
			fixed += widths[i]
		}
	}
	var formats strings.Builder
	for i, c := range t.Columns {
		switch {
		case c.Long && fixed+long > lineCharacters:
			room := max(0.3, 1-float64(fixed)/lineCharacters)
			formats.WriteString(wrappedColumn(room * float64(widths[i]) / float64(long)))
		case c.Numeric:
			formats.WriteByte('r')
		default:
			formats.WriteByte('l')
		}
	}
	return formats.String()
}
