package web

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"strings"

	"github.com/stategraph/stategraph/graph/text"
)

// column holds a number for each node, move, row or cell. -1 stands for none.
type column []int32

func (c *column) add(value int32) { *c = append(*c, value) }

// end returns the index that the next value will have.
func (c column) end() int32 { return int32(len(c)) }

// packed is a column as script/data.js reads it: zigzag varints, compressed.
type packed struct {
	Length int    `json:"length"`
	Deltas bool   `json:"deltas"` // each number is the step from the one before
	Bytes  []byte `json:"bytes"`
}

func (c column) pack() packed {
	var values, steps []byte
	var before int32
	for _, value := range c {
		values, steps = binary.AppendVarint(values, int64(value)), binary.AppendVarint(steps, int64(value-before))
		before = value
	}
	if len(steps) < len(values) {
		return packed{len(c), true, compressed(steps)}
	}
	return packed{len(c), false, compressed(values)}
}

func compressed(data []byte) []byte {
	var b bytes.Buffer
	w, _ := zlib.NewWriterLevel(&b, zlib.BestSpeed) // the level is valid, and a buffer never fails
	_, _ = w.Write(data)
	_ = w.Close()
	return b.Bytes()
}

// lines is a list of texts, each on a line of its own.
type lines []byte

func (l *lines) add(s string) { *l = append(append(*l, text.Printable(s)...), '\n') }

// stringTable numbers texts, so that a column can hold them. Word 0 is empty.
type stringTable struct {
	lines
	numbers map[string]int32
}

func newStringTable() *stringTable {
	return &stringTable{lines: lines("\n"), numbers: map[string]int32{"": 0}}
}

func (v *stringTable) number(word string) int32 {
	n, known := v.numbers[word]
	if !known {
		n = int32(len(v.numbers))
		v.numbers[word] = n
		v.add(strings.ReplaceAll(word, "\n", " "))
	}
	return n
}

func flag(set bool) int32 {
	if set {
		return 1
	}
	return 0
}
