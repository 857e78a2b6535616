package crossing

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/stategraph/stategraph/graph"
)

// ShortMoveName gives "+S" for taking the sheep over, "−S" for bringing it back, and the
// farmer's own initial for a trip alone.
func (p *farmer) ShortMoveName(_ graph.State, m graph.Move) string {
	load := p.loads[m/2]
	if load != 1 {
		load &^= 1
	}
	name := [2]string{"+", "−"}[m%2]
	for _, member := range p.members(load) {
		name += p.initials(member)
	}
	return name
}

// initials returns the shortest beginning of a name that no other has, with a capital.
func (p *farmer) initials(name string) string {
	letters := []rune(name)
	shared := func(length int) bool {
		return slices.ContainsFunc(p.names, func(other string) bool {
			return other != name && strings.HasPrefix(strings.ToLower(other), strings.ToLower(string(letters[:length])))
		})
	}
	length := 1
	for length < len(letters) && shared(length) {
		length++
	}
	return string(unicode.ToUpper(letters[0])) + string(letters[1:length])
}

// ShortMoveName gives the load, as in "2H" and "1W1H". The states show which way it goes.
func (p *wolves) ShortMoveName(_ graph.State, m graph.Move) (name string) {
	for k, n := range p.loads[m/2] {
		if n > 0 {
			name += strconv.Itoa(n) + p.kinds[k].letter
		}
	}
	return name
}
