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
		if got := writtenRoads(m); !slices.Equal(got, want) {
			t.Errorf("%q: got %q", content, got)
		}
	}
}

func writtenRoads(m *roadMap) (roads []string) {
	for _, r := range m.roads {
		roads = append(roads, fmt.Sprintf("%s>%s:%v", m.names[r.from], m.names[r.to], r.cost))
	}
	return roads
}

// A map may be refused, but never misread, whatever its notation. Some start with a road apart from the others.
func TestOddMapsAreReadRightlyOrRefused(t *testing.T) {
	nameSets := []string{
		"S|A|B|C|G|X|Y", "0|1|2|3|4|5|6", "Arad|Sibiu|Zerind|Iasi|Neamt|Lugoj|Cluj-Napoca", "(0,0)|(0,1)|(1,0)|(1,1)|(2,1)|(2,2)|(3,0)",
		"Total Recall|Map Room|Bath|Mile End|Ayr|El Paso|York", "Room 1|Room 2|Room 3|Room 10|Hall|Gate 4|Gate 5", "Source|Sink|Table|Sum|Note|Map|Hall",
	}
	formats := strings.Split("FROM,TO¦FROM;TO;COST¦FROM -> TO¦FROM -> TO COST¦FROM: TO¦FROM-TO COST¦FROM-TO: COST¦FROM-TO (COST)¦FROM-TO,COST¦"+
		"FROM–TO COST¦FROM/TO COST¦FROM>TO COST¦(FROM, TO): COST¦(FROM,TO) = COST¦c(FROM,TO) = COST¦FROM to TO: COST¦from FROM to TO, COST¦"+
		"FROM,TO COST¦FROM,TO: COST¦FROM, TO = COST¦FROM TO: COST¦FROM -COST- TO¦FROM -->|COST| TO¦COST: FROM -> TO¦FROM -> TO w=COST¦"+
		"FROM,TO // road¦edge(FROM, TO, COST).¦FROM --- TO", "¦")
	frames := []string{"%s", "%s", "Exercise 7\n%s", "Smith, John\n%s", "%sGood luck\n", "Name: Jo Smith\n%s"}
	read := 0
	for seed := range uint64(2000) {
		r := rand.New(rand.NewPCG(seed, 1))
		names, format := strings.Split(nameSets[r.IntN(len(nameSets))], "|"), formats[r.IntN(len(formats))]
		r.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		content, want := writeMap(r, names[:3+r.IntN(3)], format)
		if r.IntN(3) == 0 {
			apart, roads := writeMap(r, names[5:], format)
			first, _, _ := strings.Cut(apart, "\n")
			content, want = first+"\n"+content, append(roads[:1], want...)
		}
		content = fmt.Sprintf(frames[r.IntN(len(frames))], content)
		if m, err := readMap("", content, choices{}); err == nil {
			read++
			if got := writtenRoads(m); !slices.Equal(got, want) {
				t.Errorf("%q: got %q", content, got)
			}
		}
	}
	if read < 300 {
		t.Errorf("only %d maps were read", read)
	}
}
