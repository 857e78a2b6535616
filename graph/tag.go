package graph

// Tag classifies a node. The first of Illegal, Goal, Duplicate and Valid that
// fits is the node's tag.
type Tag uint8

// The tags.
const (
	Valid     Tag = iota // none of the others
	Illegal              // the state breaks a rule
	Duplicate            // in a tree: the state is a repeat
	Goal                 // the state passes the goal test
)

// Tags lists every tag, in the order of legends and reports.
var Tags = [...]Tag{Valid, Illegal, Duplicate, Goal}

func (t Tag) String() string {
	return [...]string{"valid", "illegal", "duplicate", "goal"}[t]
}

// MarshalText writes the tag's name.
func (t Tag) MarshalText() ([]byte, error) { return []byte(t.String()), nil }
