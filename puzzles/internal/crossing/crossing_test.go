package crossing

import (
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/graph/analysis"
	"github.com/stategraph/stategraph/puzzles/internal/puzzletest"
)

var (
	openFarmer       = puzzletest.Opener(NewFarmer)
	openWolves       = puzzletest.Opener(NewWolves)
	openMissionaries = puzzletest.Opener(NewMissionaries)
)

func TestFarmerMovesInOrder(t *testing.T) {
	puzzletest.Equal(t, "over", puzzletest.Moves(openFarmer.Open(t, "items=a,b,c", "boat=2", "farmer=F")),
		"go over alone: a,b,c|F; take a over: b,c|F,a; take b over: a,c|F,b; take c over: a,b|F,c; "+
			"take a and b over: c|F,a,b; take a and c over: b|F,a,c; take b and c over: a|F,b,c")
	puzzletest.Equal(t, "back", puzzletest.Moves(openFarmer.Open(t, "--start=Vegetable wolf | sheep, FARMER")),
		"come back alone: farmer,wolf,vegetable|sheep; bring sheep back: farmer,wolf,sheep,vegetable|")
}

func TestEats(t *testing.T) {
	for want, words := range map[string][]string{
		"[狼 eats 羊 羊 eats 菜]":  {"items=狼，羊，菜"},
		"[狼 eats 菜]":           {"items=狼、羊、菜", "eats=狼：菜"},
		`[a:b eats <b>& "c\"]`: {`items=a:b,<b>& "c\",a`, `eats=a:b:<b>& "c\"`},
		"[]":                   {"eats=none"},
		"[sheep eats wolf]":    {"eats=Sheep : wolf,wolf:sheep"},
	} {
		p := openFarmer.Open(t, words...)
		puzzletest.Equal(t, "rules", p.Describe().Rules, want)
		puzzletest.Conform(t, p, 100)
	}
	puzzletest.Equal(t, "title", openFarmer.Open(t, "items=a,b,c", "eats=A:b, b:c").Describe().Title(), "farmer items=a,b,c")
}

func TestWolvesMoveInOrder(t *testing.T) {
	puzzletest.Equal(t, "wolves", puzzletest.Moves(openWolves.Open(t)),
		"1 wolf over: 2,3,0; 2 wolves over: 1,3,0; 1 human over: 3,2,0; 2 humans over: 3,1,0; 1 wolf and 1 human over: 2,2,0")
	puzzletest.Equal(t, "no two cannibals with one missionary", puzzletest.Moves(openMissionaries.Open(t, "missionaries=2", "cannibals=2", "boat=3", "--start=(0, 0, 0)")),
		"1 missionary back: 1,0,1; 2 missionaries back: 2,0,1; 1 cannibal back: 0,1,1; 2 cannibals back: 0,2,1; "+
			"1 missionary and 1 cannibal back: 1,1,1; 2 missionaries and 1 cannibal back: 2,1,1")
}

func TestPictures(t *testing.T) {
	puzzletest.Equal(t, "wolves", puzzletest.Sketch(openWolves.Open(t), "3,3,1", "2,2,0"), " WW~BW*  / HH~~H*  ")
	puzzletest.Equal(t, "many", puzzletest.Sketch(openWolves.Open(t, "humans=12"), "3,10,0", "3,12,1"), " 3 WB~    /12 H*~~    ")
	puzzletest.Equal(t, "farmer", puzzletest.Sketch(openFarmer.Open(t, "items=a,b", "farmer=F"), "F,a,b|", "b|F,a"), " ~BF*/ ~~a*/b~~ ")
}

func TestOnlyTheFirstHeuristicIsAdmissible(t *testing.T) {
	p := openMissionaries.Open(t, "missionaries=5", "cannibals=5", "boat=3")
	audits := puzzletest.Must(analysis.Analyze(t.Context(), p, graph.Options{})).Heuristics
	for i, h := range ability.Heuristics(p) {
		admissible := audits[i].Admissible == analysis.Yes
		if admissible != (i == 0) {
			t.Errorf("%s: admissible is %v", h.Name, admissible)
		}
		puzzletest.Equal(t, h.Name, puzzletest.Must(h.Estimate(p.Start())), []string{"8", "10"}[i])
	}
}

func TestBadInput(t *testing.T) {
	for message, words := range map[string][]string{
		`"shep" is no item; did you mean "sheep"?`: {"eats=wolf:shep"},
		`"farmer" is no item`:                      {"eats=wolf:farmer"},
		`write "wolf" as eater:eaten`:              {"eats=wolf"},
		"cannot eat itself":                        {"eats=wolf:wolf"},
		`"A" is used twice`:                        {"items=a,A"},
		"holds a bar":                              {"items=a|b"},
		"give from 1 to 63 names":                  {"items="},
		"would name two loads":                     {"items=a,b,a and b", "boat=2"},
		"boat=-1: give a whole number":             {"boat=-1"},
		"more than 100,000 ways":                   {"items=a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q", "boat=17"},
		"is illegal (wolf eats sheep)":             {"--start=wolf,sheep|farmer,vegetable"},
		"the goal: neither bank holds sheep":       {"--goal=|farmer,wolf,vegetable"},
		`"wolf" appears twice`:                     {"--start=wolf|wolf"},
		"is not two banks":                         {"--start=0000"},
	} {
		openFarmer.Refuses(t, message, words...)
	}
	for message, words := range map[string][]string{
		"wolves=-1: give a whole number":                            {"wolves=-1"},
		"4,3,1 is illegal (wolves outnumber humans on the starting": {"wolves=4"},
		"goal 1,2,0 is illegal (wolves outnumber humans on the far": {"--goal=120"},
		`"4" cannot be the number of humans; give 0 to 3`:           {"--start=3,4,1"},
		`"2" cannot be the boat`:                                    {"--start=3,3,2"},
		"is not three numbers":                                      {"--start=3,3"},
		"more than 100,000 ways":                                    {"wolves=1000000", "humans=1000000", "boat=1000000"},
	} {
		openWolves.Refuses(t, message, words...)
	}
}

func FuzzFarmer(f *testing.F) {
	f.Add("wolf,sheep", "wolf:sheep", "wolf|farmer sheep")
	f.Add("a:b,c d,狼", "a:b:c d", "")
	f.Fuzz(func(t *testing.T, items, eats, start string) {
		if p, err := NewFarmer(puzzletest.Settings("items="+items, "eats="+eats, "--start="+start)); err == nil {
			puzzletest.Conform(t, p, 20)
		}
	})
}

func FuzzWolves(f *testing.F) {
	f.Add("3", "5", "(2, 2, 0)")
	f.Add("0", "0", "")
	f.Fuzz(func(t *testing.T, wolves, humans, start string) {
		if p, err := NewWolves(puzzletest.Settings("wolves="+wolves, "humans="+humans, "boat=3", "--start="+start)); err == nil {
			puzzletest.Conform(t, p, 60)
		}
	})
}
