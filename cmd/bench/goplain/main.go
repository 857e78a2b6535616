// Command goplain is the loop that a Go programmer would write by hand: packed
// states, a map and flat slices. It is the benchmark's baseline.
//
//	goplain sliding3x3|sliding2x5|hanoi4x11|hanoi3x13 [DOT-FILE]
package main

import (
	"bufio"
	"errors"
	"fmt"
	"log"
	"os"
	"strconv"
)

type puzzle struct {
	start uint64
	next  func(s uint64, out []uint64) []uint64
	name  func(s uint64) string
}

// slide packs a tile into every four bits.
func slide(rows, columns int) puzzle {
	var start uint64
	for i := range rows * columns {
		start |= uint64(i) << (4 * i)
	}
	return puzzle{start, func(s uint64, out []uint64) []uint64 {
		blank := 0
		for s>>(4*blank)&15 != 0 {
			blank++
		}
		move := func(ok bool, t int) {
			if ok {
				v := s >> (4 * t) & 15
				out = append(out, s^v<<(4*t)^v<<(4*blank))
			}
		}
		move(blank >= columns, blank-columns)
		move(blank < (rows-1)*columns, blank+columns)
		move(blank%columns > 0, blank-1)
		move(blank%columns < columns-1, blank+1)
		return out
	}, func(s uint64) string {
		b := make([]byte, rows*columns)
		for i := range b {
			b[i] = '0' + byte(s>>(4*i)&15)
		}
		return string(b)
	}}
}

// hanoi packs the discs of each peg as a set of sixteen bits.
func hanoi(pegs, discs int) puzzle {
	return puzzle{1<<discs - 1, func(s uint64, out []uint64) []uint64 {
		for a := range pegs {
			x := s >> (16 * a) & 0xffff
			low := x & -x
			for b := range pegs {
				if x != 0 && a != b && s>>(16*b)&(low-1) == 0 {
					out = append(out, s^low<<(16*a)^low<<(16*b))
				}
			}
		}
		return out
	}, func(s uint64) string { return strconv.FormatUint(s, 16) }}
}

func bfs(p puzzle, node func(id int32, s uint64), edge func(a, b int32)) {
	edges := 0
	ids, queue := map[uint64]int32{p.start: 0}, []uint64{p.start}
	node(0, p.start)
	var buf []uint64
	for i := 0; i < len(queue); i++ {
		buf = p.next(queue[i], buf[:0])
		for _, t := range buf {
			id, ok := ids[t]
			if !ok {
				id = int32(len(queue))
				ids[t], queue = id, append(queue, t)
				node(id, t)
			}
			edge(int32(i), id)
			edges++
		}
	}
	fmt.Println("states", len(queue), "edges", edges)
}

func writeDOT(path string, p puzzle, states []uint64, edges [][2]int32) error {
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	w := bufio.NewWriterSize(f, 1<<20)
	fmt.Fprintln(w, "digraph G {")
	for i, s := range states {
		fmt.Fprintf(w, "%d [label=\"%s\"];\n", i, p.name(s))
	}
	for _, e := range edges {
		fmt.Fprintf(w, "%d -> %d;\n", e[0], e[1])
	}
	fmt.Fprintln(w, "}")
	return errors.Join(w.Flush(), f.Close())
}

func main() {
	p := map[string]puzzle{
		"sliding3x3": slide(3, 3), "sliding2x5": slide(2, 5), "hanoi4x11": hanoi(4, 11), "hanoi3x13": hanoi(3, 13),
	}[os.Args[1]]
	var states []uint64
	var edges [][2]int32
	bfs(p, func(_ int32, s uint64) { states = append(states, s) }, func(a, b int32) { edges = append(edges, [2]int32{a, b}) })
	if len(os.Args) > 2 {
		if err := writeDOT(os.Args[2], p, states, edges); err != nil {
			log.Fatal(err)
		}
	}
}
