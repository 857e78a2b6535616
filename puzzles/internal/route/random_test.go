package route

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// writeMap writes a connected map of random roads in one format, and lists them as
// from>to:cost. A format has a road's ends and its cost, or only its ends.
func writeMap(r *rand.Rand, names []string, format string) (content string, roads []string) {
	for i := range 2*len(names) - 2 {
		from, to, cost := r.IntN(i%(len(names)-1)+1), i%(len(names)-1)+1, 1
		if i >= len(names)-1 {
			from, to = to, from
		}
		line := strings.NewReplacer("FROM", names[from], "TO", names[to]).Replace(format)
		if strings.Contains(format, "COST") {
			cost = 1 + r.IntN(150)
		}
		content += strings.Replace(line, "COST", fmt.Sprint(cost), 1) + "\n"
		roads = append(roads, fmt.Sprintf("%s>%s:%d", names[from], names[to], cost))
	}
	return content, roads
}

func TestRandomMapsLoseAndInventNothing(t *testing.T) {
	nameSets := []string{
		"S,A,B,C,G,X", "0,1,2,3,4,5", "s0,s1,s2,s10,s11,q", "Arad,Sibiu,Zerind,Iasi,Neamt,Lugoj", "Start,A,B,Goal,End,Total",
		"Map,Hall,Lab,Table,exit,Note", "北京,上海,乌鲁木齐,广州,西安,哈尔滨", "New York,The Hague,Isle of Man,Ayr,York,El Paso",
		"Room 1,Room 2,Room 3,Room 10,Hall,Gate 4",
	}
	formats := []string{
		"FROM,TO,COST", "FROM;TO", "FROM\tTO\tCOST", "FROM -> TO COST", "FROM -> TO", "FROM → TO (COST)", "FROM - TO: COST", "FROM: TO",
		"('FROM', 'TO', COST)", "FROM TO COST", "FROM TO", "FROM TO {'weight': COST}",
	}
	frames := []string{"%s", "Exercise 7\n%s", "%sEND OF INPUT\n", "Distances between towns, 2024\n\n%s"}
	for seed := range uint64(2000) {
		r := rand.New(rand.NewPCG(seed, 0))
		set, format := nameSets[r.IntN(len(nameSets))], formats[r.IntN(len(formats))]
		if strings.Contains(set, " ") && strings.Contains(format, "FROM TO") {
			continue
		}
		names := strings.Split(set, ",")
		r.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		content, want := writeMap(r, names[:3+r.IntN(4)], format)
		content = fmt.Sprintf(frames[r.IntN(len(frames))], content)
		m, err := readMap("", content, choices{})
		if err != nil && set[0] == '0' && format == "FROM TO" && strings.Contains(err.Error(), "count the places") {
			continue // a true ambiguity
		}
		if err != nil {
			t.Errorf("%q: %v", content, err)
			continue
		}
		var got []string
		for _, road := range m.roads {
			got = append(got, fmt.Sprintf("%s>%s:%v", m.names[road.from], m.names[road.to], road.cost))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q", content, got)
		}
	}
}
