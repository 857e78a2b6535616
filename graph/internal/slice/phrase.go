package slice

import (
	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/wording"
)

// Phrase is a sentence or label as data: a message and its arguments. It becomes text
// only where it is shown.
type Phrase struct {
	Message wording.Message
	Args    []any
}

// Say returns the phrase of a message.
func Say(m wording.Message, args ...any) Phrase { return Phrase{m, args} }

func (p Phrase) String() string { return p.Message.Text(p.Args...) }

// Length returns the cost of a path or, where every move costs 1, its number of moves.
func Length(p graph.Puzzle, path graph.Path) Phrase {
	if p.Describe().Weighted {
		return Say(wording.SliceCost, path.Cost)
	}
	return Say(wording.Moves, path.Len())
}

// Note adds a sentence about what is left out.
func (s *Slice) Note(m wording.Message, args ...any) { s.Notes = append(s.Notes, Say(m, args...)) }

// Caption returns the notes as sentences.
func (s *Slice) Caption() (sentences []string) {
	for _, note := range s.Notes {
		sentences = append(sentences, note.String())
	}
	return sentences
}

// Size says how large the slice is, such as "12 states and 30 moves".
func (s *Slice) Size() string {
	if s.Space.IsTree() {
		return wording.Nodes.Text(s.Len())
	}
	sum := s.Summary()
	return wording.SliceSize.Text(sum.States, sum.Moves)
}
