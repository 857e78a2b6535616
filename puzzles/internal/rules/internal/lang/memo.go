package lang

import (
	"encoding/binary"
	"math/big"
	"reflect"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// memo remembers the results of one operation in the code, by its operands. It makes the
// operations on strings, decimals and constant tables quick, with no second definition of them.
type memo struct {
	operands   []*node
	leastSteps int // a cheaper result is not kept
	results    map[string]memoEntry
	credit     int // falls with each miss and rises with each hit
}

type memoEntry struct {
	value   Value
	dynamic bool
	steps   int
}

const (
	mostMemoised  = 1 << 16 // by one machine
	mostTextSteps = 1000    // which bound the length of a text
	longestKey    = 96
	initialCredit = 4096
)

func newMemo(leastSteps int, operands ...*node) *memo {
	return &memo{operands: operands, leastSteps: leastSteps, credit: initialCredit}
}

// memoised returns run(m, args), where the args are the values of the memo's operands. A result
// from the memo takes as many steps, so that no limit depends on what was asked before.
func (m *machine) memoised(o *memo, args []Value, run func(*machine, []Value) Value) Value {
	if !m.memoising || o.credit <= 0 {
		return run(m, args)
	}
	var buffer [longestKey + 32]byte
	key := buffer[:0]
	for i, operand := range o.operands {
		if operand != nil && operand.constant == nil {
			key = appendKey(key, args[i])
		}
	}
	if known, ok := o.results[string(key)]; ok {
		o.credit++
		m.spend(known.steps)
		if known.dynamic {
			return m.markDynamic(known.value)
		}
		return known.value
	}
	o.credit--
	reads, steps := m.reads, m.steps
	v := run(m, args)
	steps -= m.steps
	_, isNumber := v.(number)
	small := isNumber || steps <= mostTextSteps && !isCompound(unwrap(v))
	if small && len(key) <= longestKey && m.reads == reads && steps >= o.leastSteps && m.memoEntries < mostMemoised {
		if o.results == nil {
			o.results = map[string]memoEntry{}
		}
		o.results[string(key)] = memoEntry{unwrap(v), isDynamic(v), steps}
		m.memoEntries++
	}
	return v
}

// appendKey appends bytes that only a value just like v has, or else makes the key too long.
func appendKey(key []byte, v Value) []byte {
	if len(key) > longestKey {
		return key
	}
	switch v := v.(type) {
	case number:
		return binary.AppendVarint(append(key, byte(v.form)<<1|byte(term.Bit(v.dynamic))), v.n)
	case str:
		if len(v.s) < longestKey-len(key) {
			return append(append(key, 's'+byte(term.Bit(v.dynamic)), byte(len(v.s))), v.s...)
		}
	case *choice:
		return appendKey(append(key, '?'), v.options[0])
	case *list:
		if len(v.items) < longestKey {
			key = binary.AppendUvarint(append(key, '[', byte(len(v.items))), uint64(reflect.ValueOf(v.keys).Pointer()))
			for _, item := range v.items {
				key = appendKey(key, item)
			}
			return key
		}
	case decimal:
		key = appendBig(append(key, '/'), v.Num())
		if v.IsInt() {
			return append(key, '.')
		}
		return appendBig(key, v.Denom())
	}
	return key[:longestKey+1]
}

func appendBig(key []byte, n *big.Int) []byte {
	key = append(key, byte(n.Sign()), byte(len(n.Bits())))
	for _, word := range n.Bits() {
		key = binary.AppendUvarint(key, uint64(word))
	}
	return key
}
