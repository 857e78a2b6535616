package crossing

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

// crew is a boat's load as typed.
type crew struct {
	words []string
	back  bool
	// loose says that only spaces or commas part the words, so that they may as
	// well be several trips.
	loose bool
}

// readCrew reads who crosses, and the direction if one is given before or after.
func readCrew(from graph.State, item string) crew {
	c := crew{back: from[0]&1 == far}
	item = strings.ToLower(item)
	for i, way := range []string{"→", ">", " over", "←", "<", " back", "return with ", " returns", "return"} {
		if rest := strings.TrimSuffix(strings.TrimPrefix(item, way), way); rest != item {
			item, c.back = rest, i >= 3
			if rest == "" && c.back { // a lone → more likely parts two trips
				item = "alone"
			}
			break
		}
	}
	c.words = strings.FieldsFunc(strings.ReplaceAll(item, " and ", "+"), func(r rune) bool { return strings.ContainsRune(" ,+&", r) })
	c.loose = len(c.words) > 1+strings.Count(item, "+")+strings.Count(item, "&")+strings.Count(item, " and ")
	return c
}

// ReadNotation reads a load by initials, counts or words: "MC", "2C", "1M 1C",
// "cannibal and missionary", "(1,1)" in the order of a state, each with "over", "back" or an arrow if wished.
func (p *wolves) ReadNotation(from graph.State, item string) []string {
	c := readCrew(from, item)
	if len(c.words) == 2 && c.loose && strings.Trim(c.words[0]+c.words[1], "0123456789") == "" {
		c.words = []string{c.words[0] + p.kinds[0].one + c.words[1] + p.kinds[1].one}
		c.loose = false
	}
	var load party
	groups, plural := 0, false
	for rest := strings.Join(c.words, " "); rest != ""; groups++ {
		letters := strings.TrimLeft(rest, "0123456789")
		count, err := strconv.Atoi(rest[:len(rest)-len(letters)])
		k, after := p.cutKind(strings.TrimLeft(letters, " "))
		if k < 0 || count > mostOfAKind || err != nil && strings.HasPrefix(rest, p.kinds[k].many) {
			return nil
		}
		if err != nil {
			count, plural = 1, plural || after != "" && after[0] != ' '
		}
		load[k] += count
		rest = strings.TrimLeft(after, " ")
	}
	if load == (party{}) || c.loose && groups > 1 && (plural || !slices.Contains(p.loads, load) || p.spellsTrips(c)) {
		return nil
	}
	kinds := p.groups(load)
	if c.back {
		return []string{strings.Join(kinds, " and ") + " back"}
	}
	return []string{strings.Join(kinds, " and ") + " over"}
}

// spellsTrips reports whether a kind is counted twice, as in "2C, 1C".
func (p *wolves) spellsTrips(c crew) bool {
	joined := strings.Join(c.words, "")
	return strings.ContainsAny(joined, "0123456789") && slices.ContainsFunc(p.kinds[:], func(k kind) bool {
		return strings.Count(joined, strings.ToLower(k.letter)) > 1
	})
}

// cutKind splits off the word or the initial of a kind, or returns -1.
func (p *wolves) cutKind(s string) (int, string) {
	for k, kind := range p.kinds {
		for _, word := range []string{kind.many, kind.one, strings.ToLower(kind.letter)} {
			if rest, ok := strings.CutPrefix(s, word); ok {
				return k, rest
			}
		}
	}
	return -1, s
}

// ReadNotation reads who is in the boat, by names or initials, with or without the
// farmer: "FS", "farmer and sheep", "S". A trip alone is "F", "-" or "nothing".
func (p *farmer) ReadNotation(from graph.State, item string) []string {
	c := readCrew(from, item)
	var load uint64
	for _, word := range c.words {
		members := p.named(word)
		if members == 0 || load&members != 0 {
			return nil
		}
		load |= members
	}
	if load == 0 || c.loose && (p.find(c.words[0]) != 0 || !slices.Contains(p.loads, load)) {
		return nil
	}
	switch cargo := text.Series(p.members(load&^1), "and"); {
	case cargo == "" && c.back:
		return []string{"come back alone"}
	case cargo == "":
		return []string{"go over alone"}
	case c.back:
		return []string{"bring " + cargo + " back"}
	default:
		return []string{"take " + cargo + " over"}
	}
}

// named returns the set that a name or a run of initials stands for, or 0. An
// initial that two names share stands for neither.
func (p *farmer) named(word string) (set uint64) {
	if bit := p.find(word); bit >= 0 {
		return 1 << bit
	}
	if slices.Contains([]string{"-", "alone", "nothing", "none", "empty"}, word) {
		return 1
	}
	for _, letter := range word {
		var members uint64
		for bit, name := range p.names {
			if initial, _ := utf8.DecodeRuneInString(strings.ToLower(name)); initial == letter {
				members |= 1 << bit
			}
		}
		if members == 0 || members&(members-1) != 0 || set&members != 0 {
			return 0
		}
		set |= members
	}
	return set
}
