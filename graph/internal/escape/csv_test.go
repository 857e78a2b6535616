package escape

import (
	"encoding/csv"
	"strings"
	"testing"
)

func TestAppendCSV(t *testing.T) {
	for cell, want := range map[string]string{
		"":          "",
		"狼 wolf":    "狼 wolf",
		"3,3,1":     `"3,3,1"`,
		`say "hi"`:  `"say ""hi"""`,
		"a\nb":      "\"a\nb\"",
		"a;=1":      `"a;=1"`,
		"=1+1":      "'=1+1",
		"+1":        "'+1",
		"@home":     "'@home",
		"-3":        "-3",
		"-0.5":      "-0.5",
		"-3+A1":     "'-3+A1",
		"-":         "'-",
		" =1":       "' =1",
		"\t=1":      "\"'\t=1\"",
		"'=1":       "''=1",
		"'tis":      "'tis",
		"=SUM(1,2)": `"'=SUM(1,2)"`,
	} {
		got := string(AppendCSV(nil, cell))
		if got != want || string(AppendCSV(nil, []byte(cell))) != want {
			t.Errorf("AppendCSV(%q) = %q, want %q", cell, got, want)
		}
		row, err := csv.NewReader(strings.NewReader(got + ",end")).Read()
		if err != nil || len(row) != 2 || row[0] != cell && row[0] != "'"+cell {
			t.Errorf("%q reads back as %q, %v", cell, row, err)
		}
	}
}
