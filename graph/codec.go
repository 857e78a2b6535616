package graph

import (
	"math/bits"
	"reflect"
	"sync"
	"unsafe"
)

// codec packs values of a comparable type into states. A value made only of
// integers and booleans is its own memory, less the padding. Any other value is
// numbered when it is first seen.
type codec[S comparable] struct {
	mask []uint64 // the bits of each word that count; nil if values are numbered

	mutex   sync.Mutex // guards the numbering, which the forks of a puzzle share
	numbers map[S]uint64
	values  []S
}

func newCodec[S comparable]() *codec[S] {
	t := reflect.TypeFor[S]()
	mask := make([]uint64, max(1, (t.Size()+7)/8))
	if maskType(unsafe.Slice((*byte)(unsafe.Pointer(&mask[0])), 8*len(mask)), t) {
		return &codec[S]{mask: mask}
	}
	return &codec[S]{numbers: map[S]uint64{}}
}

// maskType sets the bytes that == compares in a value of type t. It reports
// whether equal values are exactly those in which these bytes are equal.
func maskType(mask []byte, t reflect.Type) bool {
	switch kind := t.Kind(); {
	case kind >= reflect.Bool && kind <= reflect.Uintptr:
		for i := range t.Size() {
			mask[i] = 0xff
		}
		return true
	case kind == reflect.Array:
		for i := range t.Len() {
			if !maskType(mask[uintptr(i)*t.Elem().Size():], t.Elem()) {
				return false
			}
		}
		return t.Len() > 0
	case kind == reflect.Struct:
		for field := range t.Fields() {
			if field.Name == "_" || !maskType(mask[field.Offset:], field.Type) {
				return false
			}
		}
		return true
	}
	return false
}

// bits returns Description.Bits.
func (c *codec[S]) bits() int {
	if len(c.mask) != 1 {
		return 0
	}
	return bits.Len64(c.mask[0])
}

func (c *codec[S]) append(words []uint64, v S) []uint64 {
	if c.mask == nil {
		return append(words, c.number(v))
	}
	at := len(words)
	for range c.mask {
		words = append(words, 0)
	}
	*(*S)(unsafe.Pointer(&words[at])) = v
	for i, mask := range c.mask {
		words[at+i] &= mask
	}
	return words
}

func (c *codec[S]) value(s State) S {
	if c.mask == nil {
		return c.numbered(s[0])
	}
	return *(*S)(unsafe.Pointer(&s[:len(c.mask)][0]))
}

func (c *codec[S]) number(v S) uint64 {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	n, known := c.numbers[v]
	if !known {
		n = uint64(len(c.values))
		c.numbers[v], c.values = n, append(c.values, v)
	}
	return n
}

func (c *codec[S]) numbered(n uint64) S {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.values[n]
}
