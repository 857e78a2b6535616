package route

import (
	"errors"
	"fmt"
	"hash/maphash"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/stategraph/stategraph/graph/text"
)

const (
	mostNameBytes = 200
	towards       = "to "
)

// gazetteer numbers places as they appear, and finds them by any spelling.
type gazetteer struct {
	names []string
	ways  []string        // "to Sibiu"; each name is the end of its way
	store strings.Builder // the newest ways, so that they take few allocations

	// slots is a hash table with linear probing, in which all the spellings of a
	// name share a hash. A slot holds that hash above the place's number plus 1.
	slots []uint64
	seed  maphash.Seed
}

// plainly drops the differences that a reader cannot see.
func plainly(name string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, width.Fold.String(name))), " ")
}

// appendKey appends what the spellings of a name share. It leaves out letter
// case, a last full stop, and the .0 that a spreadsheet gives a whole number.
func appendKey(dst []byte, name string) []byte {
	for i := range len(name) {
		if name[i] >= utf8.RuneSelf || name[i] == ' ' {
			name = strings.ToLower(plainly(name))
			break
		}
	}
	if whole, found := strings.CutSuffix(name, ".0"); found && isDigits(whole) {
		name = whole
	}
	for _, c := range []byte(strings.TrimSuffix(name, ".")) {
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		dst = append(dst, c)
	}
	return dst
}

// match is what a search for a name found.
type match struct {
	place int32
	exact bool
	alike int // if it is not exact, how many places are other spellings
	hash  uint32
}

func (g *gazetteer) search(name string) (m match) {
	if g.slots == nil {
		g.slots, g.seed = make([]uint64, 64), maphash.MakeSeed()
	}
	var room, otherRoom [64]byte
	key := appendKey(room[:0], name)
	m.hash = uint32(maphash.Bytes(g.seed, key))
	for mask, i := uint32(len(g.slots)-1), m.hash; g.slots[i&mask] != 0; i++ {
		slot := g.slots[i&mask]
		if uint32(slot>>32) != m.hash {
			continue
		}
		if place := int32(slot) - 1; g.names[place] == name {
			return match{place: place, exact: true}
		} else if string(appendKey(otherRoom[:0], g.names[place])) == string(key) {
			m.place, m.alike = place, m.alike+1
		}
	}
	return m
}

func (g *gazetteer) add(name string, hash uint32) (int32, error) {
	switch {
	case name == "":
		return 0, errors.New("a place has no name; fill it in, or delete what is no road")
	case strings.Contains(name, "\n"):
		return 0, fmt.Errorf("the name that starts %.30q runs over a line's end; close its quote, or put it on one line", name)
	case len(name) > mostNameBytes:
		return 0, fmt.Errorf("the name that starts %.30q is over %d bytes; shorten it", name, mostNameBytes)
	case text.Printable(name) != name:
		return 0, fmt.Errorf("the name %q holds a control character; remove it", name)
	}
	if len(g.names) == cap(g.names) {
		g.grow()
	}
	size := len(towards) + len(name)
	if g.store.Cap()-g.store.Len() < size {
		g.store.Reset()
		g.store.Grow(4096)
	}
	g.store.WriteString(towards)
	g.store.WriteString(name)
	way := g.store.String()[g.store.Len()-size:]
	g.names, g.ways = append(g.names, way[len(towards):]), append(g.ways, way)
	g.insert(uint64(hash)<<32 | uint64(len(g.names)))
	return int32(len(g.names) - 1), nil
}

// grow doubles the room for places, and keeps two slots for each.
func (g *gazetteer) grow() {
	old := g.slots
	g.slots = make([]uint64, 2*len(old))
	g.names, g.ways = append(make([]string, 0, len(old)), g.names...), append(make([]string, 0, len(old)), g.ways...)
	for _, slot := range old {
		if slot != 0 {
			g.insert(slot)
		}
	}
}

func (g *gazetteer) insert(slot uint64) {
	mask, i := uint64(len(g.slots)-1), slot>>32
	for g.slots[i&mask] != 0 {
		i++
	}
	g.slots[i&mask] = slot
}

// place returns the number of a place, which it adds if that spelling is new.
func (g *gazetteer) place(name string) (int32, error) {
	m := g.search(name)
	if m.exact {
		return m.place, nil
	}
	return g.add(name, m.hash)
}

// typedPlace is place for a table, where people vary the spelling of a word.
func (g *gazetteer) typedPlace(name string) (int32, error) {
	m := g.search(name)
	switch {
	case m.exact:
		return m.place, nil
	case m.alike == 0:
		return g.add(name, m.hash)
	}
	known := g.names[m.place]
	switch one, other := plainly(name), plainly(known); {
	case one == other:
	case !strings.EqualFold(one, other):
		return 0, fmt.Errorf("%q and %q differ only in how they end; spell them alike, or rename one", name, known)
	case !isWord(one) || !isWord(other):
		return 0, fmt.Errorf("%q and %q differ only in letter case; spell them alike, or rename one", name, known)
	}
	return m.place, nil
}

// isWord is false for labels such as a, s1 and fWgC, whose letter case may as
// well be meant to tell them apart.
func isWord(name string) bool {
	if utf8.RuneCountInString(name) < 3 || strings.ContainsFunc(name, unicode.IsDigit) {
		return false
	}
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return !unicode.IsLetter(r) }) {
		_, first := utf8.DecodeRuneInString(word)
		if word != strings.ToUpper(word) && word[first:] != strings.ToLower(word[first:]) {
			return false
		}
	}
	return true
}

func (g *gazetteer) lookUp(name string) (int32, bool) {
	m := g.search(name)
	return m.place, m.exact || m.alike == 1
}
